namespace doubling {

__global__ void twice(int value, int *result) {
    *result = 2 * value;
}

// Host code may stay in the file. Kiln leaves it out, and gpu_doubling_twice() takes its place.
inline void launch_twice(int value, int *result) {
    twice<<<1, 1>>>(value, result);
    cudaDeviceSynchronize();
}

} // namespace doubling
