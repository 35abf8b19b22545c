/* For kernel_speed.py. A program prints a line of seconds and a name for each thing that it times,
 * and exits with 1 if a result is wrong. */
#pragma once
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <vector>

static void require(bool holds, const char *name) {
    cudaError_t error = cudaDeviceSynchronize();
    if (error == cudaSuccess) error = cudaGetLastError();
    if (holds && error == cudaSuccess) return;
    std::fprintf(stderr, "%s is wrong (%s)\n", name, cudaGetErrorName(error));
    std::exit(1);
}

/* `prepare` runs before each turn, and is not timed. The first turn warms up. */
template <class Prepare, class Work, class Check>
static void measure(const char *name, Prepare prepare, Work work, Check is_right) {
    enum { TURNS = 11 };
    cudaEvent_t start, end;
    cudaEventCreate(&start);
    cudaEventCreate(&end);

    std::vector<float> milliseconds(1 + TURNS);
    for (float &taken : milliseconds) {
        prepare();
        cudaEventRecord(start);
        work();
        cudaEventRecord(end);
        cudaEventSynchronize(end);
        cudaEventElapsedTime(&taken, start, end);
    }
    require(is_right(), name);

    std::sort(milliseconds.begin() + 1, milliseconds.end());
    std::printf("%.9f %s\n", milliseconds[1 + TURNS / 2] / 1e3, name);
}

template <class Work, class Check>
static void measure(const char *name, Work work, Check is_right) {
    measure(
        name, [] {}, work, is_right);
}
