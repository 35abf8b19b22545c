#include <cub/block/block_reduce.cuh>

extern "C" __global__ void block_total(int *total, int value) {
    using reduce = cub::BlockReduce<int, 64>;
    __shared__ reduce::TempStorage storage;
    int sum = reduce(storage).Sum(value);
    if (threadIdx.x == 0) *total = sum;
}
