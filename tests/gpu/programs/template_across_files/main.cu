#include "../host.h"
#include "mix.cuh"

int main() {
    cudaStream_t stream;
    check(cudaStreamCreate(&stream));
    mix<128><<<2, 128, 512, stream>>>(12345, Output<uint32_t>(2));
    mix<256><<<2, 256, 1024, stream>>>(12345, Output<uint32_t>(2));
}
