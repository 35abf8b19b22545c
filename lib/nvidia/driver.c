#include "nvidia/driver.h"

#include "os/file.h"
#include "os/thread.h"

#include <stdio.h>

enum { OLDEST_VERSION = 12000 };

struct driver driver;
static atomic_bool is_loaded, is_started;
static atomic_uint first_loaded_in; /* A process's id, or 0 if the driver was there before Kiln. */

static kiln_status explain(const struct driver *api, CUresult result, const char *what);

static kiln_status load(void) {
    if (is_loaded) return KILN_OK;
    const char *chosen = environment_peek("KILN_DRIVER");
    const char *path = chosen ? chosen : OS_IS_WINDOWS ? "nvcuda.dll" : "libcuda.so.1";
    if (!library_is_loaded(path)) first_loaded_in = process_id();
    void *library = library_open(path);
    if (!library && chosen)
        return fail(KILN_ERROR_DRIVER, "cannot load the driver that KILN_DRIVER names: %s",
                    library_error());
    if (!library)
        return fail(system_has_nvidia_gpu() ? KILN_ERROR_DRIVER : KILN_ERROR_NO_DEVICE,
                    "no NVIDIA driver: %s. Install driver 525 or newer, or give the container "
                    "access to it",
                    library_error());
    struct driver found = {0};
    const char *missing = NULL;
#define LOOK_UP(result, name, suffix, parameters) \
    found.name = (__typeof__(found.name))library_function(library, #name #suffix); \
    if (!found.name) missing = #name #suffix;
    DRIVER_FUNCTIONS(LOOK_UP)
    int version = 0;
    CUresult result = found.cuDriverGetVersion ? found.cuDriverGetVersion(&version) : 0;
    if (result == CUDA_ERROR_STUB_LIBRARY)
        return fail(system_has_nvidia_gpu() ? KILN_ERROR_DRIVER : KILN_ERROR_NO_DEVICE,
                    "%s is the toolkit's stub, not a driver; take its folder off the library path",
                    path);
    if (version && version < OLDEST_VERSION)
        return fail(KILN_ERROR_UNSUPPORTED,
                    "the NVIDIA driver is too old: it runs CUDA " VERSION_FORMAT
                    " and Kiln needs 12.0. Install driver 525 or newer",
                    VERSION_PARTS(version));
    if (missing)
        return fail(KILN_ERROR_DRIVER, "%s is not a whole NVIDIA driver: it lacks %s. Reinstall it",
                    path, missing);
    if (result) return explain(&found, result, "asking for the driver's version");
    found.version = (uint32_t)version;
    publish_once(&is_loaded, &driver, &found, sizeof found);
    return KILN_OK;
}

kiln_status kiln_driver_version(uint32_t *version) {
    REQUIRE_RESULT(version);
    TRY(load());
    *version = driver.version;
    return KILN_OK;
}

uint32_t driver_version_or_zero(void) {
    uint32_t version;
    bool was_muted = error_mute(true);
    kiln_driver_version(&version);
    error_mute(was_muted);
    return version;
}

kiln_status driver_fork_failure(void) {
    return fail(KILN_ERROR_FORKED,
                "CUDA cannot be used after a fork if the parent had already used it. Fork before "
                "the first GPU call, or start a new program (multiprocessing's \"spawn\")");
}

static kiln_status initialise(void) {
    if (is_started) return KILN_OK;
    CUresult result = driver.cuInit(0);
    if (result == CUDA_ERROR_NO_DEVICE || result == CUDA_ERROR_STUB_LIBRARY)
        return fail(KILN_ERROR_NO_DEVICE,
                    "the NVIDIA driver finds no GPU; check nvidia-smi and CUDA_VISIBLE_DEVICES");
    if (result == CUDA_ERROR_NOT_INITIALIZED && first_loaded_in != process_id())
        return driver_fork_failure();
    if (result == CUDA_ERROR_NOT_INITIALIZED)
        return fail(KILN_ERROR_DRIVER,
                    "the NVIDIA driver does not start (CUDA_ERROR_NOT_INITIALIZED, 3). Check "
                    "nvidia-smi, that the module nvidia-uvm is loaded, and that you may open "
                    "/dev/nvidia*");
    TRY(driver_check(result, "starting the driver"));
    driver.fork_count = process_fork_count;
    is_started = true;
    return KILN_OK;
}

kiln_status driver_start(void) {
    if (is_started) return driver_was_forked() ? driver_fork_failure() : KILN_OK;
    TRY(load());
    lock_take(LOCK_DRIVER);
    kiln_status status = initialise();
    lock_drop(LOCK_DRIVER);
    return status;
}

bool driver_is_started(void) {
    return is_started;
}

static bool is_fault(CUresult result) {
    return (result >= CUDA_ERROR_HARDWARE_STACK_ERROR && result <= CUDA_ERROR_LAUNCH_FAILED) ||
           result == CUDA_ERROR_CONTAINED || result == CUDA_ERROR_ILLEGAL_ADDRESS ||
           result == CUDA_ERROR_LAUNCH_TIMEOUT || result == CUDA_ERROR_ASSERT ||
           result == CUDA_ERROR_TENSOR_MEMORY_LEAK || result == CUDA_ERROR_MPS_CLIENT_TERMINATED ||
           result == CUDA_ERROR_EXTERNAL_DEVICE;
}

void driver_note_release(CUresult result, const char *what) {
    /* After a fault every call fails, and the first of them has said so. */
    if (result == CUDA_SUCCESS || is_fault(result)) return;
    const char *name = NULL;
    driver.cuGetErrorName(result, &name);
    log_message(KILN_LOG_WARNING, "cannot release %s (%s, %u)", what, name ? name : "error",
                result);
}

static kiln_status explain(const struct driver *api, CUresult result, const char *what) {
    const char *name = NULL, *meaning = NULL, *remedy = "";
    api->cuGetErrorName(result, &name);
    api->cuGetErrorString(result, &meaning);
    kiln_status status = KILN_ERROR_DRIVER;
    if (is_fault(result)) {
        status = KILN_ERROR_FAULT;
        remedy = ". An earlier kernel faulted, and this call was the one to see it. The process "
                 "must restart to use the GPU again; compute-sanitizer can find the fault";
    } else if (result == CUDA_ERROR_OUT_OF_MEMORY) {
        status = KILN_ERROR_NO_MEMORY;
        remedy = ". Free some memory, or work in smaller parts";
    } else if (result == CUDA_ERROR_UNSUPPORTED_PTX_VERSION) {
        status = KILN_ERROR_UNSUPPORTED;
        remedy = ". Update the driver, or build for this GPU's own architecture";
    } else if (result == CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE) {
        status = KILN_ERROR_ARGUMENT;
        remedy = ". All blocks must run at once; kiln_kernel_get_usage() says how many fit";
    } else if (result == CUDA_ERROR_SYSTEM_DRIVER_MISMATCH) {
        remedy = ". The driver's library and its kernel module differ; restart the machine";
    } else if (result == CUDA_ERROR_SYSTEM_NOT_READY) {
        remedy =
            ". GPUs with NVSwitch need the service nvidia-fabricmanager, in the driver's version";
    } else if (result == CUDA_ERROR_COMPAT_NOT_SUPPORTED_ON_DEVICE) {
        remedy = ". The libraries of cuda-compat do not suit this GPU; take their folder off the "
                 "library path";
    }
    return fail(status, "%s: %s (%s, %u)%s", what, meaning ? meaning : "the driver failed",
                name ? name : "error", result, remedy);
}

kiln_status driver_failure(CUresult result, const char *doing, ...) {
    char what[1024];
    va_list args;
    va_start(args, doing);
    (void)vsnprintf(what, sizeof what, doing, args);
    va_end(args);
    return explain(&driver, result, what);
}
