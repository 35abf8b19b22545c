// No kernel, and no CUDA include.
#include "mixed.h"

#include <iostream>

bool allocate_on_gpu() {
    void *memory;
    cudaError_t error = cudaMalloc(&memory, 1000);
    if (error != cudaSuccess) {
        std::cerr << cudaGetErrorString(error) << '\n';
        return false;
    }
    std::cout << "1000 bytes on the GPU at " << memory << '\n';
    return cudaFree(memory) == cudaSuccess;
}
