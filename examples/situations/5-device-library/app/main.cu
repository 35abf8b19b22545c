#include "cuda_runtime.h"
#include "device_launch_parameters.h"

#include <iostream>

#include "add.h"

__global__ void add_pair(float a, float b, float *out) {
    *out = add(a, b);
}

int main() {
    float *out = nullptr, sum = 0;
    cudaMalloc(&out, sizeof sum);
    add_pair << <1, 1>> >(5, 5, out);
    cudaMemcpy(&sum, out, sizeof sum, cudaMemcpyDeviceToHost);
    cudaFree(out);
    std::cout << "on the host " << add(5, 5) << ", on the GPU " << sum << '\n';
    return cudaGetLastError() != cudaSuccess;
}
