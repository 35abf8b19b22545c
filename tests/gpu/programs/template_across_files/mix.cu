#include "mix.cuh"

template <int32_t BLOCK_SIZE> __global__ void mix(uint32_t seed, uint32_t *out) {
    extern __shared__ uint32_t words[];
    words[threadIdx.x] = seed * (threadIdx.x + 1) + blockIdx.x;
    for (int32_t half = BLOCK_SIZE / 2; half > 0; half /= 2) {
        __syncthreads();
        if (threadIdx.x < half)
            words[threadIdx.x] = words[threadIdx.x] * 31 ^ words[threadIdx.x + half];
    }
    if (threadIdx.x == 0) out[blockIdx.x] = words[0];
}

// nvcc's link fails without these; Kiln does without them.
#ifdef INSTANTIATE_BY_HAND
template __global__ void mix<128>(uint32_t, uint32_t *);
template __global__ void mix<256>(uint32_t, uint32_t *);
#endif
