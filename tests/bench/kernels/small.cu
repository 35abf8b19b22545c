// Every file here has this kernel, which sums `value` over the block.
extern "C" __global__ void block_total(int *total, int value) {
    atomicAdd(total, value);
}
