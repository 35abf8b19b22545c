/* For cc.py: prints the seconds before main(), those to the first result, and those of a launch. */
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>

template <class T> __global__ void add(T *total, T value) {
    *total += value;
}

static double now() {
    auto time = std::chrono::steady_clock::now().time_since_epoch();
    return std::chrono::duration<double>(time).count();
}

static void expect(const int *total, int expected) {
    int value = 0;
    cudaMemcpy(&value, total, sizeof value, cudaMemcpyDeviceToHost);
    if (value != expected || cudaGetLastError() != cudaSuccess) std::exit(1);
}

/* The arguments are the time at which it was started, and the number of batches. */
int main(int, char **words) {
    enum { BATCH = 500 }; /* Fewer than fill the GPU's queue. */
    double before_main = now() - std::atof(words[1]);
    int batches = std::atoi(words[2]), *total;

    /* Starting CUDA is the same work in every build, and varies by more than the rest takes. */
    cudaMalloc(&total, sizeof *total);
    cudaMemset(total, 0, sizeof *total);
    expect(total, 0);

    double start = now();
    add<<<1, 1>>>(total, 1);
    expect(total, 1);
    double first = now() - start, launch = 1;

    for (int batch = 1; batch <= batches; batch++) {
        start = now();
        for (int i = 0; i < BATCH; i++)
            add<<<1, 1>>>(total, 1);
        launch = std::min(launch, (now() - start) / BATCH);
        expect(total, 1 + batch * BATCH);
    }
    std::printf("%.9f %.9f %.9f\n", before_main, first, launch);
}
