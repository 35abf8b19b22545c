/* Device variables, and each call that takes a symbol. */
#include "check.h"

#include <thread>

__device__ int counter = 5, spare[4];
static __constant__ float weights[4];
namespace tables {
__constant__ const int primes[] = {2, 3, 5};
namespace {
__device__ struct point {
    int x, y;
} origin = {1, 2};
} // namespace
} // namespace tables
__constant__ struct {
    int steps;
} settings;
__managed__ struct {
    int steps;
} progress;
#ifdef __CUDACC_RDC__
namespace tables {
extern __constant__ int last;
}
__constant__ int tables::last = 1;
#else
namespace tables {
__constant__ int last = 1;
}
#endif
template <class T> __device__ T limit = T(9);
__managed__ int shared_count = 3, shared_list[8];
static __device__ __managed__ double ratio;
__shared__ int tile[32];

__device__ int plus_one(int x) {
    return x + 1;
}
__device__ int (*operation)(int) = plus_one;

__global__ void gather(int *p, int (*f)(int)) {
    tile[0] = counter + spare[2] + (int)weights[1] + tables::primes[2] + tables::origin.y;
    *p = f(tile[0] + limit<int> + (int)limit<double>);
}
__global__ void bump() {
    shared_list[7] = ++shared_count;
    ratio *= 2;
}

__global__ void advance() {
    progress.steps = settings.steps + tables::last;
}

static void use_odd_declarations() {
    int four = 4;
    CUDA(cudaMemcpyToSymbol(settings, &four, sizeof four));
    CUDA(cudaMemcpyToSymbol(tables::last, &four, sizeof four));
    advance<<<1, 1>>>();
    CUDA(cudaDeviceSynchronize());
    CHECK(progress.steps == 8);
}

static void use_managed() {
    CHECK(shared_count == 3);
    ratio = 1.5;
    bump<<<1, 1>>>();
    CUDA(cudaDeviceSynchronize());
    CHECK(shared_count == 4 && shared_list[7] == 4 && ratio == 3);
    static_assert(sizeof shared_list == 8 * sizeof(int), "");

    int local = 0;
    std::thread([&] { local = shared_count; }).join();
    CHECK(local == 4);
    CUDA(cudaMemcpyFromSymbol(&local, shared_list, sizeof local, 7 * sizeof local));
    CHECK(local == 4);
    for (int shared_count = 0; shared_count < 1; shared_count++)
        CHECK(::shared_count == 4);
}

static void use_graphs() {
    int in = 77, out = 0;
    cudaGraph_t graph;
    cudaGraphNode_t write, read;
    cudaGraphExec_t runnable;
    CUDA(cudaGraphCreate(&graph, 0));
    CUDA(cudaGraphAddMemcpyNodeToSymbol(&write, graph, nullptr, 0, counter, &in, sizeof in, 0,
                                        cudaMemcpyHostToDevice));
    CUDA(cudaGraphAddMemcpyNodeFromSymbol(&read, graph, &write, 1, &out, counter, sizeof out, 0,
                                          cudaMemcpyDeviceToHost));
    CUDA(cudaGraphInstantiate(&runnable, graph));
    CUDA(cudaGraphLaunch(runnable, 0));
    CUDA(cudaDeviceSynchronize());
    CHECK(out == 77);
}

int main() {
    use_managed();
    use_odd_declarations();

    int hundred = 100, (*f)(int) = nullptr;
    float thousand = 1000;
    double twenty = 20;
    size_t size = 0;
    void *address = nullptr;
    CUDA(cudaMemcpyToSymbol(spare, &hundred, sizeof hundred, 2 * sizeof hundred));
    CUDA(cudaMemcpyToSymbolAsync(weights, &thousand, sizeof thousand, sizeof thousand));
    CUDA(cudaMemcpyToSymbol(limit<double>, &twenty, sizeof twenty));
    CUDA(cudaMemcpyFromSymbol(&f, operation, sizeof f));
    gather<<<1, 1>>>(cell(), f);
    CHECK(result() == 5 + 100 + 1000 + 5 + 2 + 9 + 20 + 1);

    CUDA(cudaGetSymbolSize(&size, tables::primes));
    CHECK(size == 3 * sizeof(int));
    CUDA(cudaGetSymbolAddress(&address, tables::origin));
    CUDA(cudaMemcpy(cell(), address, sizeof(int), cudaMemcpyDefault));
    CHECK(result() == 1);
    CUDA(cudaMemcpyFromSymbol(&size, limit<size_t>, sizeof size));
    CHECK(size == 9);

    CHECK(cudaMemcpyToSymbol(counter, &twenty, sizeof twenty) == cudaErrorInvalidValue);
    CHECK(cudaMemcpyToSymbol(hundred, &hundred, sizeof hundred) == cudaErrorInvalidSymbol);
    cudaGetLastError();
    use_graphs();
    std::puts("ok");
}
