/* A driver for tests without a GPU, which KILN_DRIVER selects. It runs no kernel, and its device
 * memory is host memory. It aborts on what the real one may let pass: a call with no context, a
 * dead or foreign handle, or a call from a forked child. */
#ifndef KILN_TESTS_STAND_IN_DRIVER_H
#define KILN_TESTS_STAND_IN_DRIVER_H

#include "nvidia/cuda_api.h"

#include <stdbool.h>

enum { STAND_IN_GPU_LIMIT = 4, STAND_IN_ARGUMENT_LIMIT = 100 };
enum { STAND_IN_USUAL_SHARED = 49152, STAND_IN_MOST_SHARED = 232448 };

typedef struct stand_in_launch {
    unsigned grid[3], block[3], cluster[3], shared_bytes;
    bool is_cooperative;
    int gpu;
    CUstream stream;
    uint64_t arguments[STAND_IN_ARGUMENT_LIMIT];
    int priority, carveout;
    bool is_dependent;
} stand_in_launch;

/* It stands where the driver's own encoding would. */
typedef struct stand_in_tensor_map {
    void *data;
    uint64_t extents[5], strides[4];
    uint32_t box[5];
    uint8_t type, rank, swizzle, l2, fill;
} stand_in_tensor_map;

extern struct stand_in {
    /* Settings. STAND_IN_VERSION, STAND_IN_GPUS and STAND_IN_ARCH give the first three.
     * STAND_IN_START_ERROR is what cuInit() gives, and STAND_IN_REFUSED_ARCH a cubin that does not
     * load. */
    int version, gpu_count, arch;
    bool reaches_pageable, lacks_pools, is_capturing;
    bool reuses_handles; /* As the real one does. A dead handle may then pass for a live one. */
    int max_block_threads, static_shared_bytes;
    size_t memory_bytes;
    /* How much of each argument a launch records. One of over 8 bytes fills several places. */
    size_t argument_bytes[STAND_IN_ARGUMENT_LIMIT];

    /* If set, it is asked before each call, which fails unless it gives CUDA_SUCCESS. */
    CUresult (*verdict)(const char *function);
    /* If set, it plays each kernel, and gives the milliseconds that events are to measure. */
    float (*play)(const stand_in_launch *launch);
    CUresult fault; /* What every call in a context returns, as after a kernel's fault. */

    /* What happened. */
    int calls, starts, live_objects, cubin_loads, ptx_loads, launches, waits;
    stand_in_launch launch;
    struct cuda_resource texels;
    struct cuda_sampling sampling;
    bool has_spoilt_capture;
} stand_in;

/* Like cudaDeviceReset(): ends the GPU's primary context and everything in it. */
void stand_in_reset(int gpu);

/* How many contexts are on this thread's stack. */
size_t stand_in_context_depth(void);

/* Makes current a context on `gpu` that is not its primary one. */
CUcontext stand_in_enter_other_context(int gpu);

/* NOLINTNEXTLINE(bugprone-macro-parentheses) */
#define STAND_IN_PROTOTYPE(result, name, suffix, parameters) result name##suffix parameters;
DRIVER_FUNCTIONS(STAND_IN_PROTOTYPE)

#endif
