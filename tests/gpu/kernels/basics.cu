#include <cstdio>

__device__ int counter = 7;
namespace tables {
__constant__ int weights[3] = {1, 2, 3};
}

__global__ void store(int value, int *out) {
    *out = value;
}

__global__ void add_to(int value, int *out) {
    atomicAdd(out, value);
}

// Long enough that work which fails to wait for it sees the old value.
__global__ void store_late(int value, int *out) {
    for (long long start = clock64(); clock64() - start < 40000000;)
        __nanosleep(10000);
    *out = value;
}

__global__ void count_up() {
    counter++;
}

__global__ void weigh(int *out) {
    *out = tables::weights[0] + 10 * tables::weights[1] + 100 * tables::weights[2];
}

__global__ void compiled_for(int *out) {
    *out = __CUDA_ARCH__ / 10;
}

__global__ void greet(int number) {
    printf("thread %u has %d\n", threadIdx.x, number);
}

template <int FACTOR> __global__ void tally(int *out) {
    counter *= FACTOR;
    *out = counter;
}
