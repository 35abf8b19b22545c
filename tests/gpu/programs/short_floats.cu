#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include "host.h"

__global__ void halves(__half scale, const __half *in, __half2 *out) {
    __half x = in[threadIdx.x];
    out[threadIdx.x] = __hfma2(__halves2half2(x, -x), __half2half2(scale), __float2half2_rn(1));
}

__global__ void brain_floats(__nv_bfloat16 scale, const __nv_bfloat16 *in, __nv_bfloat16 *out) {
    out[threadIdx.x] =
        __float2bfloat16(__bfloat162float(in[threadIdx.x]) * __bfloat162float(scale));
}

int main() {
    halves<<<1, 4>>>(__half(0.1), list<__half>({1.5, 2049.0, 1e-7, -0.3}), Output<__half2>(4));
    brain_floats<<<1, 3>>>(__nv_bfloat16(3.3), list<__nv_bfloat16>({1.5, 259.0, -1e30}),
                           Output<__nv_bfloat16>(3));
}
