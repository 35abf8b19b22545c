namespace tables {
__constant__ int primes[4] = {2, 3, 5, 7};
__device__ int calls = 100;

__device__ int prime(int index) {
    atomicAdd(&calls, 1);
    return primes[index];
}
} // namespace tables
