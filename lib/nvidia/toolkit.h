/* One consistent installation of NVRTC, nvJitLink and the CUDA headers. */
#ifndef KILN_NVIDIA_TOOLKIT_H
#define KILN_NVIDIA_TOOLKIT_H

#include "base/cuda_versions.h"
#include "base/text.h"
#include "nvidia/cuda_api.h"

#include <stdatomic.h>

typedef struct nvrtc_api {
    NVRTC_FUNCTIONS(NVIDIA_POINTER)
    NEWER_NVRTC_FUNCTIONS(NVIDIA_POINTER) /* NULL where missing. */
    uint32_t version;
    int arch_count, archs[64]; /* Such as 90, rising. */
} nvrtc_api;

typedef struct nvjitlink_api {
    NVJITLINK_FUNCTIONS(NVIDIA_POINTER)
} nvjitlink_api;

typedef struct toolkit {
    unsigned major;
    unsigned version; /* As CUDA counts, from the name of the builtins; 0 without those. */
    const char *nvrtc;
    const char *builtins, *nvjitlink, *headers, *cccl, *device_runtime; /* NULL where missing. */
    unsigned long runtime_version;                                      /* Of those headers. */
    unsigned long cub_version;                                          /* 200400 for 2.4.0. */
    string_list include_folders;
    const char *identity; /* Changes when any part does. */
    nvrtc_api compiler;   /* Filled by toolkit_compiler(). */
    nvjitlink_api linker; /* Filled by toolkit_linker(). */
    atomic_bool has_compiler, has_linker;
} toolkit;

/* The installation for an architecture such as 90. Found once in a process, and nothing is loaded.
 */
toolkit *toolkit_find(arena *a, unsigned arch);

const nvrtc_api *toolkit_compiler(arena *a, toolkit *kit);
const nvjitlink_api *toolkit_linker(arena *a, toolkit *kit);

/* The file name of a library, or of NVRTC's companion, in this system's style. */
const char *toolkit_library_name(arena *a, const char *stem, unsigned major);
const char *toolkit_builtins_name(arena *a, unsigned major, unsigned minor);

/* Runs work that calls NVRTC or nvJitLink. In a child that was forked while another thread was in
 * one of them, their locks are held for good, so there it throws. */
void toolkit_call(arena *a, void (*work)(arena *, void *), void *context);

/* The paths of those that the process has loaded already. */
string_list toolkit_loaded(arena *a);

/* The folders that may hold NVRTC, best first. */
string_list toolkit_places(arena *a);

/* Where else a pip on the PATH may have installed it. Slower to list, so kept for last. */
string_list toolkit_last_places(arena *a, string_list tried);

#endif
