#include "../host.h"

namespace tables {
extern __constant__ int primes[4];
extern __device__ int calls;
extern __device__ int prime(int index);
} // namespace tables

__global__ void look_up(int *out) {
    out[threadIdx.x] = tables::prime(threadIdx.x) * tables::primes[3];
    __syncthreads();
    if (threadIdx.x == 0) out[4] = atomicAdd(&tables::calls, 0);
}

int main() {
    look_up<<<1, 4>>>(Output<int>(5));
}
