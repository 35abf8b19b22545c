#include <mma.h>

#include "host.h"

using namespace nvcuda;

static const int side = 16;

__global__ void multiply(float *product) {
    __shared__ __align__(32) half left[side * side], right[side * side];
    for (int i = threadIdx.x; i < side * side; i += blockDim.x) {
        left[i] = __int2half_rn(i % 7 - 2);
        right[i] = __int2half_rn(i % 5 + 1);
    }
    __syncthreads();
    wmma::fragment<wmma::matrix_a, side, side, side, half, wmma::row_major> a;
    wmma::fragment<wmma::matrix_b, side, side, side, half, wmma::col_major> b;
    wmma::fragment<wmma::accumulator, side, side, side, float> sum;
    wmma::fill_fragment(sum, 0.5f);
    wmma::load_matrix_sync(a, left, side);
    wmma::load_matrix_sync(b, right, side);
    wmma::mma_sync(sum, a, b, sum);
    wmma::store_matrix_sync(product, sum, side, wmma::mem_row_major);
}

int main() {
    multiply<<<1, 32>>>(Output<float>(side * side));
}
