/* The driver, as the other CUDA code in a user's process would call it. */
#ifndef KILN_TESTS_GPU_CUDA_CALLS_H
#define KILN_TESTS_GPU_CUDA_CALLS_H

#include <kiln/kiln.h>

#include <dlfcn.h>
#include <stdlib.h>

#define CUDA_CALLS(X) \
    X(cuCtxCreate_v2, (void **context, unsigned flags, int device)) \
    X(cuCtxDestroy_v2, (void *context)) \
    X(cuCtxGetCurrent, (void **context)) \
    X(cuCtxPopCurrent_v2, (void **context)) \
    X(cuCtxPushCurrent_v2, (void *context)) \
    X(cuDeviceGetAttribute, (int *value, int attribute, int device)) \
    X(cuDevicePrimaryCtxRelease_v2, (int device)) \
    X(cuDevicePrimaryCtxReset_v2, (int device)) \
    X(cuDevicePrimaryCtxRetain, (void **context, int device)) \
    X(cuFuncGetAttribute, (int *value, int attribute, void *function)) \
    X(cuGraphDestroy, (void *graph)) \
    X(cuGraphExecDestroy, (void *runnable)) \
    X(cuGraphInstantiateWithFlags, (void **runnable, void *graph, unsigned long long flags)) \
    X(cuGraphGetNodes, (void *graph, void **nodes, size_t *count)) \
    X(cuGraphKernelNodeGetAttribute, (void *node, int attribute, void *value)) \
    X(cuGraphLaunch, (void *runnable, kiln_stream stream)) \
    X(cuLaunchKernel, (void *function, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, \
                       unsigned shared_bytes, kiln_stream stream, void **args, void **extra)) \
    X(cuMemAllocManaged, (void **pointer, size_t bytes, unsigned flags)) \
    X(cuMemAlloc_v2, (void **pointer, size_t bytes)) \
    X(cuMemFree_v2, (void *pointer)) \
    X(cuModuleGetFunction, (void **function, void *module, const char *symbol)) \
    X(cuStreamBeginCapture_v2, (kiln_stream stream, int mode)) \
    X(cuStreamCreate, (kiln_stream * stream, unsigned flags)) \
    X(cuStreamDestroy_v2, (kiln_stream stream)) \
    X(cuStreamEndCapture, (kiln_stream stream, void **graph))

enum {
    CU_DEVICE_ATTRIBUTE_PAGEABLE_MEMORY_ACCESS = 88,
    CU_FUNC_ATTRIBUTE_NUM_REGS = 4,
    CU_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT = 9,
    CU_LAUNCH_ATTRIBUTE_PRIORITY = 8,
    CU_MEM_ATTACH_GLOBAL = 1,
    CU_STREAM_CAPTURE_MODE_GLOBAL = 0,
    CU_STREAM_NON_BLOCKING = 1
};

#define CUDA_MEMBER(name, parameters) \
    int(*name) parameters; /* NOLINT(bugprone-macro-parentheses) */
typedef struct cuda_calls {
    CUDA_CALLS(CUDA_MEMBER)
} cuda_calls;

/* Call it once Kiln has found a GPU. */
static inline cuda_calls cuda_calls_open(void) {
    const char *chosen = getenv("KILN_DRIVER");
    void *library = dlopen(chosen && *chosen ? chosen : "libcuda.so.1", RTLD_NOW);
    cuda_calls calls;
#define CUDA_FIND(name, parameters) calls.name = (__typeof__(calls.name))dlsym(library, #name);
    CUDA_CALLS(CUDA_FIND)
    return calls;
}

#endif
