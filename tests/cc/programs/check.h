/* Each program here checks itself, and prints "ok". nvcc builds them too, as the judge. */
#pragma once
#include <cstdio>
#include <cstdlib>
#include <cuda_runtime.h>

#define CHECK(condition) \
    ((condition) ? (void)0 \
                 : (std::printf("%s:%d: %s (%s)\n", __FILE__, __LINE__, #condition, \
                                cudaGetErrorName(cudaPeekAtLastError())), \
                    std::exit(1)))
#define CUDA(call) CHECK((call) == cudaSuccess)

static inline int *cell() {
    static int *memory;
    if (!memory) CUDA(cudaMalloc(&memory, 64 * sizeof *memory));
    return memory;
}

/* What the kernels so far have left in cell(). */
static inline int result() {
    int value = 0;
    CUDA(cudaGetLastError());
    CUDA(cudaDeviceSynchronize());
    CUDA(cudaMemcpy(&value, cell(), sizeof value, cudaMemcpyDeviceToHost));
    return value;
}
