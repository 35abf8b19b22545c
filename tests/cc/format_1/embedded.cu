/* The source of embedded.o, which release 1.1 wrote on x86-64 with
 * `kiln cc -c -fPIC -O1 -arch=sm_90 -lineinfo`. It must never be written again. */
#include <cstdio>

__device__ int total = 2;

template <int N> __global__ void add(int value) {
    total += N * value;
}

int main() {
    int found = 0;
    add<4><<<1, 1>>>(10);
    cudaMemcpyFromSymbol(&found, total, sizeof found);
    std::printf("%d\n", found);
}
