/* Opens NVIDIA's driver, and turns its results into Kiln's. */
#ifndef KILN_NVIDIA_DRIVER_H
#define KILN_NVIDIA_DRIVER_H

#include "base/error.h"
#include "nvidia/cuda_api.h"
#include "os/process.h"
#include "os/thread.h"

/* Filled once driver_start() has succeeded. */
extern struct driver {
    DRIVER_FUNCTIONS(NVIDIA_POINTER)
    uint32_t version;
    unsigned fork_count; /* process_fork_count when cuInit ran. */
} driver;

/* Loads the driver and initialises it. KILN_ERROR_NO_DEVICE means that there is no GPU at all. */
kiln_status driver_start(void);
bool driver_is_started(void);

/* The driver's CUDA version, or 0 without a usable one. Initialises nothing, and logs no failure.
 */
uint32_t driver_version_or_zero(void);

static inline bool driver_was_forked(void) {
    return driver.fork_count != process_fork_count;
}
kiln_status driver_fork_failure(void);

/* Reports a failed `result` of what `doing` describes, such as "launching add". */
kiln_status driver_failure(CUresult result, const char *doing, ...) PRINTF_LIKE(2, 3);

/* Logs a failure to release `what`, for calls that return no status. */
void driver_note_release(CUresult result, const char *what);

static inline kiln_status driver_check(CUresult result, const char *doing) {
    return result == CUDA_SUCCESS ? KILN_OK : driver_failure(result, "%s", doing);
}

#define VERSION_FORMAT "%u.%u"
#define VERSION_PARTS(version) (unsigned)(version) / 1000, (unsigned)(version) % 1000 / 10

#endif
