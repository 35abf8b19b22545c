#include <cstdio>

template <class T> __global__ void saxpy(T a, const T *x, T *y) {
    y[threadIdx.x] += a * x[threadIdx.x];
}

__managed__ float x[] = {1, 2, 3}, y[] = {10, 20, 30};

int main() {
    saxpy<<<1, 3>>>(2.0F, x, y);
    cudaError_t error = cudaDeviceSynchronize();
    if (error) return std::printf("%s\n", cudaGetErrorString(error)), 1;
    std::printf("%g %g %g\n", y[0], y[1], y[2]);
}
