#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>

#include "host.h"

namespace cg = cooperative_groups;

__global__ void tile_sums(int *out) {
    cg::thread_block block = cg::this_thread_block();
    cg::thread_block_tile<16> tile = cg::tiled_partition<16>(block);
    int rank = block.thread_rank();
    int sum = cg::reduce(tile, rank * rank, cg::plus<int>()) + tile.shfl(rank, 3);
    block.sync();
    if (tile.thread_rank() == 0) out[tile.meta_group_rank()] = sum;
}

int main() {
    tile_sums<<<1, dim3(32, 2)>>>(Output<int>(4));
}
