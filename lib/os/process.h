/* This process: its environment, and the libraries in it. */
#ifndef KILN_OS_PROCESS_H
#define KILN_OS_PROCESS_H

#include "base/text.h"
#include "os/system.h"

/* NULL if it is unset or empty. Valid until this thread's next call. */
const char *environment_peek(const char *name);

static inline const char *environment_get(arena *a, const char *name) {
    const char *value = environment_peek(name);
    return value ? text_copy(a, value) : NULL;
}

/* The bytes of a setting that counts in MiB. */
static inline uint64_t environment_mebibytes(const char *name, uint64_t usual) {
    const char *setting = environment_peek(name);
    uint64_t mib = usual;
    if (!setting || (text_to_u64(setting, &mib) && !(mib >> 40))) return mib << 20;
    log_message(KILN_LOG_WARNING, "ignoring %s=%s: not a size", name, setting);
    return usual << 20;
}

/* Where this user's caches belong; NULL if the environment does not say. */
const char *user_cache_folder(arena *a);

/* Whether the system has NVIDIA's kernel driver with a GPU, whatever libraries are installed. */
bool system_has_nvidia_gpu(void);

/* Loads a library for good. A name without a folder is one of the system's. On failure gives NULL,
 * and library_error() says why. */
void *library_open(const char *path);
const char *library_error(void);
bool library_is_loaded(const char *path);

typedef void (*any_function)(void);
any_function library_function(void *library, const char *name);

/* The paths of the loaded libraries whose file names start with `prefix`. */
string_list libraries_loaded(arena *a, const char *prefix);

/* The paths of Kiln's own library and of the program; empty if unknown. */
const char *own_library_path(arena *a);
const char *program_path(arena *a);

/* The program's path with the links that it was started through; else program_path(). */
const char *program_path_as_started(arena *a);

/* Text that changes when the library at `path` does, found without loading it. */
const char *library_identity(arena *a, const char *path);

#endif
