// Kernels whose parameters have parts.
#include <cuda.h>
#include <cuda/std/complex>
#include <cuda_fp16.h>
#include <cuda_fp8.h>
#include <kiln/view.h>

struct range {
    short first;
    double step;
};

struct job {
    float *out;
    const float *in;
    int count;
    range span;
    float weights[2];
};

struct pair {
    float *out;
    const float *in;
    int count;
    range span;
};

union word {
    int whole;
    float real;
};

class sealed {
    int secret;
};

// As PyTorch declares it, with its fields out of reach.
namespace at {
template <class T> struct RestrictPtrTraits {};
template <class T, size_t N, template <class> class Traits, class Index>
class GenericPackedTensorAccessor {
  protected:
    T *data_;
    Index sizes_[N], strides_[N];
};
} // namespace at

using accessor = at::GenericPackedTensorAccessor<float, 2, at::RestrictPtrTraits, int>;
using matrix = kiln::view<float, 2>;
using row = kiln::view<const float, 1>;

// Each gives back the bytes that it was given.
#define ECHO(name, type) \
    __global__ void echo_##name(unsigned char *out, type value) { memcpy(out, &value, sizeof value); }
ECHO(job, job)
ECHO(pair, pair)
ECHO(word, word)
ECHO(sealed, sealed)
ECHO(int3, int3)
ECHO(complex, cuda::std::complex<float>)
ECHO(double2, double2)
ECHO(matrix, matrix)
ECHO(row, row)
ECHO(accessor, accessor)
ECHO(pointer, float *)
ECHO(e4m3, const __nv_fp8_e4m3 *)
ECHO(anything, void *)
ECHO(map, const __grid_constant__ CUtensorMap)

__global__ void gather(float *out, const float *const *rows, int count) {
    for (int i = 0; i < count; i++) out[i] = *rows[i];
}

__global__ void scale_pair(pair p) {
    if (threadIdx.x < p.count) p.out[threadIdx.x] = p.span.step * p.in[threadIdx.x];
}

__global__ void scale_view(matrix out, kiln::view<const float, 2> in, float factor) {
    for (long long i = threadIdx.x; i < out.size(); i += blockDim.x) out[i] = factor * in[i];
}

__global__ void split(float *low, const float *in, float *high) {
    low[threadIdx.x] = in[threadIdx.x] - 1;
    high[threadIdx.x] = in[threadIdx.x] + 1;
}
