#include "foo.h"

namespace doubling {

__global__ void twice(int *value) {
    *value *= 2;
}

inline int foo(int value) {
    int *shared;
    if (cudaMallocManaged(&shared, sizeof value) != cudaSuccess) return -1;

    *shared = value;
    twice<<<1, 1>>>(shared);
    bool has_run = cudaGetLastError() == cudaSuccess && cudaDeviceSynchronize() == cudaSuccess;
    int result = has_run ? *shared : -1;
    cudaFree(shared);
    return result;
}

} // namespace doubling
