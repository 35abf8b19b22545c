#include "host.h"

__global__ void sum_shared(int count, int *out) {
    extern __shared__ int values[];
    for (int i = threadIdx.x; i < count; i += blockDim.x)
        values[i] = i + blockIdx.x;
    __syncthreads();
    for (int i = threadIdx.x; i < count; i += blockDim.x)
        atomicAdd(&out[blockIdx.x], values[count - 1 - i]);
}

int main() {
    const int bytes = 60000;
    check(cudaFuncSetAttribute(sum_shared, cudaFuncAttributeMaxDynamicSharedMemorySize, bytes));
    sum_shared<<<2, 128, bytes>>>(bytes / sizeof(int), Output<int>(2));
}
