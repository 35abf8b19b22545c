// version-1.kiln was made from this file with NVRTC 12.4, and must never be made again:
//   kiln compile sample.cu --kernel 'ns::scale<3>' --arch sm_75 --arch sm_90 -o version-1.kiln
#warning a stored warning

__device__ float offset;

namespace ns {
template <int FACTOR> __global__ void scale(const float *in, float *out, short count) {
    if (threadIdx.x < count) out[threadIdx.x] = FACTOR * in[threadIdx.x] + offset;
}
} // namespace ns

extern "C" __global__ void k(int *p) {
    *p = 1;
}
