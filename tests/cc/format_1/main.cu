/* With part.cu, the source of the objects beside it, which `kiln cc -dc -fPIC -O1` wrote in format 1
 * on x86-64. They must never be written again. */
#include <cstdio>

__device__ int scaled(int value);
template <int N> __global__ void store(int value);
extern __managed__ int stored;
__constant__ int offset;

__global__ void add() {
    stored += scaled(offset);
}

int main() {
    int one = 1;
    cudaMemcpyToSymbol(offset, &one, sizeof one);
    store<4><<<1, 1>>>(8);
    add<<<1, 1>>>();
    cudaDeviceSynchronize();
    std::printf("%d\n", stored);
}
