/* Kiln without linking it: a table of every function, filled through dlopen or LoadLibrary.
 *
 *     kiln_dynload api;
 *     if (kiln_dynload_open(&api, NULL) != KILN_OK) return puts(api.error), 1;
 *     api.kiln_double_value(NULL, 5, &ten);
 *     api.kiln_launch(kernel, KILN_SHAPE(.threads = n), KILN_ARGS(in, out, n));
 *
 * This header is all of it. With a glibc older than 2.34, link with -ldl.
 */
#ifndef KILN_DYNLOAD_H
#define KILN_DYNLOAD_H

#include "builtin.h"
#include "kiln.h"
#include "tune.h"

#include <stdio.h>
#include <string.h>

#ifdef _WIN32
#include <windows.h>
#define KILN_LIBRARY_NAME "kiln.dll"
#else
#include <dlfcn.h>
#define KILN_LIBRARY_NAME "libkiln.so.1"
#endif

/** X(result, name, parameters) for each function that the library exports. */
#define KILN_FUNCTIONS(X) \
    X(uint32_t, kiln_version, (void)) \
    X(const char *, kiln_status_name, (kiln_status)) \
    X(const char *, kiln_last_error, (void)) \
    X(void, kiln_set_log, (kiln_log_fn, void *, kiln_log_level)) \
    X(kiln_status, kiln_compiler_get_info, (kiln_compiler_info *)) \
    X(kiln_status, kiln_driver_version, (uint32_t *)) \
    X(kiln_status, kiln_cache_get_info, (kiln_cache_info *)) \
    X(kiln_status, kiln_cache_clear, (void)) \
    X(kiln_status, kiln_program_create, (kiln_program **)) \
    X(void, kiln_program_destroy, (kiln_program *)) \
    X(kiln_status, kiln_program_add_file, (kiln_program *, const char *)) \
    X(kiln_status, kiln_program_add_source, (kiln_program *, const char *, const char *)) \
    X(kiln_status, kiln_program_add_header, (kiln_program *, const char *, const char *)) \
    X(kiln_status, kiln_program_add_option, (kiln_program *, const char *)) \
    X(kiln_status, kiln_program_add_kernel, (kiln_program *, const char *)) \
    X(kiln_status, kiln_image_build, (const kiln_program *, const char *, kiln_image **)) \
    X(kiln_status, kiln_image_open, (const char *, kiln_image **)) \
    X(kiln_status, kiln_image_from_memory, (const void *, size_t, kiln_image **)) \
    X(kiln_status, kiln_image_save, (const kiln_image *, const char *)) \
    X(const kiln_image_info *, kiln_image_get_info, (const kiln_image *)) \
    X(kiln_status, kiln_target_kernel, \
      (const kiln_target *, const char *, const kiln_kernel_info **)) \
    X(void, kiln_image_destroy, (kiln_image *)) \
    X(kiln_status, kiln_gpu_count, (int32_t *)) \
    X(kiln_status, kiln_device_get, (const char *, kiln_device **)) \
    X(kiln_status, kiln_device_get_info, (kiln_device *, kiln_device_info *)) \
    X(kiln_status, kiln_device_available_bytes, (kiln_device *, size_t *)) \
    X(kiln_status, kiln_device_synchronize, (kiln_device *)) \
    X(kiln_status, kiln_device_cuda_context, (kiln_device *, void **)) \
    X(kiln_status, kiln_stream_create, (kiln_device *, kiln_stream *)) \
    X(kiln_status, kiln_stream_synchronize, (kiln_device *, kiln_stream)) \
    X(kiln_status, kiln_stream_wait, (kiln_device *, kiln_stream, kiln_event)) \
    X(void, kiln_stream_destroy, (kiln_stream)) \
    X(kiln_status, kiln_event_create, (kiln_device *, kiln_event *)) \
    X(kiln_status, kiln_event_record, (kiln_device *, kiln_event, kiln_stream)) \
    X(kiln_status, kiln_event_synchronize, (kiln_device *, kiln_event)) \
    X(kiln_status, kiln_event_elapsed, (kiln_device *, kiln_event, kiln_event, double *)) \
    X(void, kiln_event_destroy, (kiln_event)) \
    X(kiln_status, kiln_alloc, (kiln_device *, size_t, void **)) \
    X(kiln_status, kiln_alloc_pinned, (kiln_device *, size_t, void **)) \
    X(kiln_status, kiln_free, (void *)) \
    X(kiln_status, kiln_stream_alloc, (kiln_device *, kiln_stream, size_t, void **)) \
    X(kiln_status, kiln_stream_free, (kiln_device *, kiln_stream, void *)) \
    X(kiln_status, kiln_memory_get_kind, (kiln_device *, const void *, kiln_memory_kind *)) \
    X(kiln_status, kiln_copy, (kiln_device *, void *, const void *, size_t, kiln_stream)) \
    X(kiln_status, kiln_fill, (kiln_device *, void *, uint8_t, size_t, kiln_stream)) \
    X(kiln_status, kiln_texture_create, \
      (kiln_device *, const kiln_texture_options *, kiln_texture *)) \
    X(void, kiln_texture_destroy, (kiln_device *, kiln_texture)) \
    X(kiln_status, kiln_module_load, (kiln_device *, const kiln_image *, kiln_module **)) \
    X(kiln_status, kiln_module_build, (kiln_device *, const kiln_program *, kiln_module **)) \
    X(void, kiln_module_destroy, (kiln_module *)) \
    X(const kiln_image *, kiln_module_image, (const kiln_module *)) \
    X(const kiln_target *, kiln_module_target, (const kiln_module *)) \
    X(kiln_device *, kiln_module_device, (const kiln_module *)) \
    X(kiln_status, kiln_module_kernel, (kiln_module *, const char *, kiln_kernel **)) \
    X(kiln_status, kiln_module_variable, (kiln_module *, const char *, void **, size_t *)) \
    X(kiln_status, kiln_module_write, \
      (kiln_module *, const char *, const void *, size_t, kiln_stream)) \
    X(kiln_status, kiln_module_read, (kiln_module *, const char *, void *, size_t, kiln_stream)) \
    X(kiln_status, kiln_kernel_build, (kiln_device *, const char *, const char *, kiln_kernel **)) \
    X(void, kiln_kernel_destroy, (kiln_kernel *)) \
    X(const kiln_kernel_info *, kiln_kernel_get_info, (const kiln_kernel *)) \
    X(kiln_module *, kiln_kernel_module, (const kiln_kernel *)) \
    X(kiln_status, kiln_kernel_cuda_handles, (kiln_kernel *, void **, void **)) \
    X(kiln_status, kiln_kernel_get_usage, (kiln_kernel *, uint32_t, size_t, kiln_kernel_usage *)) \
    X(kiln_status, kiln_launch, (kiln_kernel *, const kiln_shape *, const kiln_arg *, size_t)) \
    X(kiln_status, kiln_launch_packed, (kiln_kernel *, const kiln_shape *, const void *, size_t)) \
    X(kiln_status, kiln_launch_flat, (const kiln_flat_launch *)) \
    X(kiln_status, kiln_launch_unchecked, (kiln_kernel *, const kiln_shape *, void *const *)) \
    X(kiln_status, kiln_binding_module, (kiln_binding *, kiln_device *, kiln_module **)) \
    X(kiln_status, kiln_binding_launch, \
      (kiln_binding *, size_t, const kiln_shape *, const void *const *)) \
    X(kiln_status, kiln_double_value, (kiln_device *, int32_t, int32_t *)) \
    X(kiln_status, kiln_double_i32, (kiln_device *, const int32_t *, int32_t *, size_t)) \
    X(kiln_status, kiln_double_i32_with, \
      (kiln_device *, const int32_t *, int32_t *, size_t, const kiln_builtin_options *)) \
    X(kiln_status, kiln_add_f32, (kiln_device *, const float *, const float *, float *, size_t)) \
    X(kiln_status, kiln_add_f32_with, \
      (kiln_device *, const float *, const float *, float *, size_t, \
       const kiln_builtin_options *)) \
    X(kiln_status, kiln_shabal256, (kiln_device *, const void *, size_t, size_t, void *)) \
    X(kiln_status, kiln_shabal256_with, \
      (kiln_device *, const void *, size_t, size_t, void *, const kiln_builtin_options *)) \
    X(kiln_status, kiln_shabal256_varying, \
      (kiln_device *, const void *, const uint64_t *, size_t, void *)) \
    X(kiln_status, kiln_shabal256_varying_with, \
      (kiln_device *, const void *, const uint64_t *, size_t, void *, \
       const kiln_builtin_options *)) \
    X(kiln_status, kiln_nonces, \
      (kiln_device *, uint64_t, uint64_t, size_t, kiln_nonce_format, void *)) \
    X(kiln_status, kiln_nonces_with, \
      (kiln_device *, uint64_t, uint64_t, size_t, kiln_nonce_format, void *, \
       const kiln_builtin_options *)) \
    X(kiln_status, kiln_cc_add, (const void *)) \
    X(void, kiln_cc_remove, (const void *)) \
    X(kiln_status, kiln_cc_load, (const void *, void **)) \
    X(const kiln_image *, kiln_kernel_image, (const kiln_kernel *)) \
    X(kiln_status, kiln_build_start, (const kiln_program *, const char *, kiln_build **)) \
    X(int32_t, kiln_build_is_done, (const kiln_build *)) \
    X(kiln_status, kiln_build_wait, (const kiln_build *, kiln_image **)) \
    X(void, kiln_build_destroy, (kiln_build *)) \
    X(kiln_status, kiln_launch_timed, \
      (kiln_kernel *, const kiln_shape *, const kiln_arg *, size_t, kiln_timing *)) \
    X(kiln_status, kiln_tune, \
      (kiln_device *, const kiln_program *, const kiln_tune_options *, const kiln_tuning **)) \
    X(void, kiln_tuning_destroy, (const kiln_tuning *)) \
    X(int32_t, kiln_stream_is_done, (kiln_device *, kiln_stream)) \
    X(kiln_status, kiln_device_get_limit, (kiln_device *, kiln_limit, size_t *)) \
    X(kiln_status, kiln_device_set_limit, (kiln_device *, kiln_limit, size_t)) \
    X(kiln_status, kiln_alloc_managed, (kiln_device *, size_t, void **)) \
    X(kiln_status, kiln_texture_surface, (kiln_device *, kiln_texture, kiln_surface *)) \
    X(kiln_status, kiln_texture_read, (kiln_device *, kiln_texture, void *, size_t, kiln_stream)) \
    X(kiln_status, kiln_tensor_map_init, (kiln_device *, const kiln_tensor_map_options *, void *)) \
    X(kiln_status, kiln_arg_convert, \
      (kiln_device *, const kiln_type *, const kiln_arg *, kiln_stream, void *)) \
    X(kiln_status, kiln_xla_add, (int64_t, const kiln_flat_launch *, const size_t *, size_t)) \
    X(kiln_xla_fn, kiln_xla_handler, (int32_t, int32_t))

/* NOLINTNEXTLINE(bugprone-macro-parentheses): it takes types. */
#define KILN_MEMBER_(result, name, parameters) result(*name) parameters;

/** Each function is a member of the same name. */
typedef struct kiln_dynload {
    void *library;
    char error[1024]; /**< Why kiln_dynload_open() failed. */
    KILN_FUNCTIONS(KILN_MEMBER_)
} kiln_dynload;

#ifdef _WIN32

static inline void kiln_dynload_load_(kiln_dynload *api, const char *path, char *cause, int room) {
    wchar_t wide[4096], full[4096];
    DWORD places = LOAD_LIBRARY_SEARCH_DEFAULT_DIRS; /* Not the current folder, nor the PATH. */
    if (MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, wide, 4096)) {
        /* As for dlopen, a path with a folder in it starts from the current one. */
        DWORD length = strpbrk(path, "/\\") ? GetFullPathNameW(wide, 4096, full, NULL) : 0;
        api->library = LoadLibraryExW(length && length < 4096 ? full : wide, NULL, places);
    }
    if (!api->library) (void)snprintf(cause, (size_t)room, "Windows error %lu", GetLastError());
}
#define KILN_SYMBOL_(library, name) GetProcAddress((HMODULE)(library), name)
#define KILN_UNLOAD_(library) FreeLibrary((HMODULE)(library))
typedef FARPROC kiln_symbol_;

#else

static inline void kiln_dynload_load_(kiln_dynload *api, const char *path, char *cause, int room) {
    api->library = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    if (!api->library) (void)snprintf(cause, (size_t)room, "%s", dlerror());
}
#define KILN_SYMBOL_(library, name) dlsym(library, name)
#define KILN_UNLOAD_(library) dlclose(library)
typedef void *kiln_symbol_;

#endif

/** Empties the table and lets go of the library. Destroy Kiln's handles first. */
static inline void kiln_dynload_close(kiln_dynload *api) {
    if (!api) return;
    if (api->library) KILN_UNLOAD_(api->library);
    memset(api, 0, sizeof *api);
}

/* ISO C has no cast between what dlsym returns and a function pointer, so the bytes are copied. */
static inline void kiln_dynload_find_(void *library, const char *name, void *member,
                                      const char **missing) {
    kiln_symbol_ symbol = KILN_SYMBOL_(library, name);
    memcpy(member, &symbol, sizeof symbol);
    if (!symbol && !*missing) *missing = name;
}
#define KILN_FIND_(result, name, parameters) \
    kiln_dynload_find_(api->library, #name, &api->name, &missing);

/** Fills the table from the library at `path`; NULL lets the system find KILN_LIBRARY_NAME. The
 *  library must have the major version of these headers, and at least their minor one.
 *  A failure leaves only `api->error`, and is KILN_ERROR_FILE if nothing could be loaded,
 *  KILN_ERROR_UNSUPPORTED for another version, or KILN_ERROR_FORMAT if a function is missing. */
static inline kiln_status kiln_dynload_open(kiln_dynload *api, const char *path) {
    char cause[512] = "";
    const char *missing = NULL;
    kiln_status status = KILN_ERROR_FILE;
    unsigned wanted = KILN_VERSION / 100, found = 0;
    if (!api) return KILN_ERROR_ARGUMENT;
    memset(api, 0, sizeof *api);
    if (!path) path = KILN_LIBRARY_NAME;
    kiln_dynload_load_(api, path, cause, sizeof cause);
    if (api->library) {
        KILN_FUNCTIONS(KILN_FIND_)
        found = api->kiln_version ? api->kiln_version() / 100 : wanted;
        if (found / 100 != wanted / 100 || found < wanted) {
            status = KILN_ERROR_UNSUPPORTED;
            (void)snprintf(cause, sizeof cause, "it is Kiln %u.%u", found / 100, found % 100);
        } else if (missing) {
            status = KILN_ERROR_FORMAT;
            (void)snprintf(cause, sizeof cause, "it has no function %s", missing);
        } else {
            return KILN_OK;
        }
    }
    kiln_dynload_close(api);
    (void)snprintf(api->error, sizeof api->error,
                   "cannot use %.300s: %s. Install Kiln %u.%u or a later %u.x, or give the path of "
                   "its library",
                   path, cause, wanted / 100, wanted % 100, wanted / 100);
    return status;
}

#endif
