/* What host code may use of CUDA, and what device code must not trouble the host compiler with. */
#include "check.h"

#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>
#include <cub/block/block_reduce.cuh>
#include <cuda/atomic>
#include <cuda/std/tuple>
#include <cuda_bf16.h>
#include <iostream>
#include <mma.h>
#include <regex>

#ifdef CUDART_PI
#error "math_constants.h was not included"
#endif
#include <math_constants.h>

__host__ __device__ inline int where() {
#ifdef __CUDA_ARCH__
    return 100;
#else
    return 1;
#endif
}

__host__ __device__ int marked_twice(int);
__device__ int marked_twice(int x) {
    return x + 1;
}

struct lane {
    unsigned index;
    __device__ lane();
    __device__ ~lane() {
    }
    __device__ virtual unsigned get() const;
};
inline __device__ lane::lane() : index(threadIdx.x) {
}
__device__ unsigned lane::get() const {
    unsigned id;
    asm("mov.u32 %0, %%laneid;" : "=r"(id));
    return id + index;
}

__device__ auto deduced(int x) {
    return __popc(x) + threadIdx.x;
}
__device__ constexpr int squared(int x) {
    return x * x;
}
static __device__ __noinline__ int unused_on_host(int x) {
    int total = 0;
#pragma unroll 4
    for (int i = 0; i < x; i++)
        total += i;
    return total;
}

template <class T> struct held {
    T value;
    __host__ __device__ held(T given) : value(given) {
    }
};
template <class T> __host__ __device__ held(T) -> held<T>;

__global__ void everything(int *p, cuda::std::tuple<char, int> pair, __nv_bfloat16 half) {
    using reduce = cub::BlockReduce<int, 32>;
    __shared__ reduce::TempStorage storage;
    auto warp = cooperative_groups::tiled_partition<32>(cooperative_groups::this_thread_block());
    int total = reduce(storage).Sum(1) + cooperative_groups::reduce(warp, 1, cooperative_groups::plus<int>());
    auto local = [&] __device__(int x) { return x + unused_on_host(3); };
    if (threadIdx.x) return;

    int rest = where() + (int)lane().get() + (int)deduced(7) + squared(2) + held(1).value;
    cuda::atomic_ref<int>(*p).store(local(total + rest) + cuda::std::get<1>(pair) + (int)half);
}

int main() {
    everything<<<1, 32>>>(cell(), {'a', 1000}, __float2bfloat16(2));
    CHECK(result() == 64 + 100 + 3 + 4 + 1 + 3 + 1000 + 2);
    CHECK(where() == 1 && held(2).value == 2 && std::regex_match("ab", std::regex("a.")));
    CHECK(marked_twice(1) == 2);
    CHECK(rsqrtf(4) == 0.5F && min(1, 2) == 1 && max(1.5, 2.0F) == 2 && umin(3, 4) == 3);
    CHECK(normcdf(0.0) == 0.5 && cospi(1.0) == -1 && CUDART_PI > 3 && isnan(NAN));
    std::cout << "ok" << std::endl;
}
