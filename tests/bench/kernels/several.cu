extern "C" __global__ void block_total(int *total, int value) {
    atomicAdd(total, value);
}

struct range {
    float low, high;
};

namespace filters {

__global__ void clamp(float *values, range limits, unsigned count) {
    unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < count) values[i] = fminf(fmaxf(values[i], limits.low), limits.high);
}

} // namespace filters

__global__ void scale(const double *in, double *out, double factor, size_t count) {
    size_t i = blockIdx.x * (size_t)blockDim.x + threadIdx.x;
    if (i < count) out[i] = factor * in[i];
}
