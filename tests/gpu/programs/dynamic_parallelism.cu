#include "host.h"

__global__ void child(int base, int *out) {
    out[threadIdx.x] = base + threadIdx.x;
}

__global__ void parent(int *out) {
    child<<<1, 4>>>(100 * (threadIdx.x + 1), out + 4 * threadIdx.x);
}

int main() {
    parent<<<1, 3>>>(Output<int>(12));
}
