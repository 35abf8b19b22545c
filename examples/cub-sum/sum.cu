#include <cub/cub.cuh>

constexpr int BLOCK_THREADS = 256;

// Adds the values to *total. Any number of blocks will do, each of BLOCK_THREADS threads.
__global__ void sum(const unsigned *values, size_t count, unsigned long long *total) {
    using Reduce = cub::BlockReduce<unsigned long long, BLOCK_THREADS>;
    __shared__ Reduce::TempStorage storage;
    size_t first = blockIdx.x * size_t{BLOCK_THREADS} + threadIdx.x;
    unsigned long long own = 0;
    for (size_t i = first; i < count; i += gridDim.x * size_t{BLOCK_THREADS})
        own += values[i];
    unsigned long long of_block = Reduce(storage).Sum(own);
    if (threadIdx.x == 0) atomicAdd(total, of_block);
}
