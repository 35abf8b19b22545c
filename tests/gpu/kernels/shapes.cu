#include <cooperative_groups.h>

namespace cg = cooperative_groups;

__global__ void describe(int *out) {
    atomicAdd(&out[0], 1);
    out[1] = gridDim.x, out[2] = gridDim.y, out[3] = gridDim.z;
    out[4] = blockDim.x, out[5] = blockDim.y, out[6] = blockDim.z;
}

__global__ void __launch_bounds__(64) narrow(int *out) {
    atomicAdd(out, 1);
}

// With 4 threads, gives 6 plus the number of dynamic bytes.
__global__ void count_shared(int bytes, int *out) {
    __shared__ int fixed[4];
    extern __shared__ char dynamic[];
    fixed[threadIdx.x] = threadIdx.x;
    for (int i = threadIdx.x; i < bytes; i += 4)
        dynamic[i] = 1;
    __syncthreads();
    int sum = fixed[3 - threadIdx.x];
    for (int i = 3 - threadIdx.x; i < bytes; i += 4)
        sum += dynamic[i];
    atomicAdd(out, sum);
}

// out[1] counts the blocks that saw every other block's arrival.
__global__ void meet(int *out) {
    cg::grid_group grid = cg::this_grid();
    if (threadIdx.x == 0) atomicAdd(&out[0], 1);
    grid.sync();
    if (threadIdx.x == 0 && atomicAdd(&out[0], 0) == gridDim.x) atomicAdd(&out[1], 1);
}

// Each block reads the shared memory of the next one in its cluster.
__global__ void read_neighbour(int *out) {
#if __CUDA_ARCH__ >= 900
    __shared__ int mine;
    cg::cluster_group cluster = cg::this_cluster();
    mine = 10 * (blockIdx.x + 1);
    cluster.sync();
    int next = (cluster.block_rank() + 1) % cluster.num_blocks();
    out[blockIdx.x] = *cluster.map_shared_rank(&mine, next);
    cluster.sync();
#endif
}

#if __CUDA_ARCH__ >= 900
__global__ void __cluster_dims__(3) in_threes(int *out) {
    atomicAdd(out, cg::this_cluster().num_blocks());
}
#endif
