#include <cub/block/block_reduce.cuh>
#include <cub/block/block_scan.cuh>

#include "host.h"

template <int THREADS> __global__ void scan_and_sum(int *out) {
    using Scan = cub::BlockScan<int, THREADS>;
    using Reduce = cub::BlockReduce<int, THREADS>;
    __shared__ typename Scan::TempStorage scan_space;
    __shared__ typename Reduce::TempStorage reduce_space;
    int prefix;
    Scan(scan_space).InclusiveSum(int(threadIdx.x * 7 % 11), prefix);
    int total = Reduce(reduce_space).Sum(prefix);
    out[threadIdx.x] = threadIdx.x == 0 ? total : prefix;
}

int main() {
    scan_and_sum<96><<<1, 96>>>(Output<int>(96));
}
