__managed__ int stored;

__device__ int scaled(int value) {
    return 10 * value;
}

template <int N> __global__ void store(int value) {
    stored = N * value;
}
