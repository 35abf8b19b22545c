/* Whatever comes first must load the code. The argument says what that is. */
#include "check.h"

#include <cstring>
#include <thread>
#include <vector>

__device__ int offset = 1;
__global__ void add(int *p, int value) {
    atomicAdd(p, value + offset - 1);
}

static int *zeroed() {
    CUDA(cudaMemset(cell(), 0, sizeof(int)));
    return cell();
}

static int *target, five = 5;
static void *arguments[] = {&target, &five};

static void run(cudaGraph_t graph) {
    cudaGraphExec_t runnable;
    CUDA(cudaGraphInstantiate(&runnable, graph));
    CUDA(cudaGraphLaunch(runnable, 0));
}

static void in_a_capture() {
    cudaStream_t stream;
    cudaGraph_t graph;
    CUDA(cudaStreamCreate(&stream));
    CUDA(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
    add<<<1, 1, 0, stream>>>(target, 5);
    CUDA(cudaStreamEndCapture(stream, &graph));
    CHECK(result() == 0);
    run(graph);
}

static void as_a_kernel_node() {
    cudaGraph_t graph;
    cudaGraphNode_t node;
    cudaKernelNodeParams given = {(void *)add, 1, 1, 0, arguments, nullptr}, kept;
    CUDA(cudaGraphCreate(&graph, 0));
    CUDA(cudaGraphAddKernelNode(&node, graph, nullptr, 0, &given));
    CUDA(cudaGraphKernelNodeGetParams(node, &kept));
    CHECK(kept.func == (void *)add);
    run(graph);
}

static void as_any_node() {
    cudaGraph_t graph;
    cudaGraphNode_t node;
    cudaGraphNodeParams params = {};
    params.type = cudaGraphNodeTypeKernel;
    params.kernel.func = (void *)add;
    params.kernel.gridDim = params.kernel.blockDim = dim3(1);
    params.kernel.kernelParams = arguments;
    CUDA(cudaGraphCreate(&graph, 0));
#if CUDART_VERSION >= 13000
    CUDA(cudaGraphAddNode(&node, graph, nullptr, nullptr, 0, &params));
#else
    CUDA(cudaGraphAddNode(&node, graph, nullptr, 0, &params));
#endif
    run(graph);
}

static void with_a_config() {
    cudaLaunchConfig_t config = {};
    config.gridDim = config.blockDim = 1;
    CUDA(cudaLaunchKernelEx(&config, add, target, 5));
}

static void from_threads() {
    std::vector<std::thread> threads;
    for (int i = 0; i < 5; i++)
        threads.emplace_back([] {
            add<<<1, 1>>>(target, 1);
            CUDA(cudaStreamSynchronize(0));
        });
    for (auto &thread : threads)
        thread.join();
}

static void with_an_attribute() {
    enum { MUCH = 60000 };
    CUDA(cudaFuncSetAttribute(add, cudaFuncAttributeMaxDynamicSharedMemorySize, MUCH));
    add<<<1, 1, MUCH>>>(target, 5);
}

static void with_a_question() {
    int grid = 0, block = 0;
    CUDA(cudaOccupancyMaxPotentialBlockSize(&grid, &block, add));
    CHECK(grid > 0 && block >= 32);
    add<<<1, 1>>>(target, 5);
}

static void on_every_gpu() {
    int count = 0;
    CUDA(cudaGetDeviceCount(&count));
    for (int device = count - 1; device >= 0; device--) {
        int value = 0;
        CUDA(cudaSetDevice(device));
        CUDA(cudaMemcpyFromSymbol(&value, offset, sizeof value));
        CHECK(value == 1);
    }
    add<<<1, 1>>>(target, 5);
}

static void reset_after_use() {
    int two = 2;
    CUDA(cudaMemcpyToSymbol(offset, &two, sizeof two));
    CUDA(cudaDeviceReset());
}

static const struct way {
    const char *name;
    void (*add_five)();
} ways[] = {
    {"capture", in_a_capture},
    {"kernel_node", as_a_kernel_node},
    {"any_node", as_any_node},
    {"config", with_a_config},
    {"address", [] { CUDA(cudaLaunchKernel((void *)add, 1, 1, arguments, 0, 0)); }},
    {"cooperative", [] { CUDA(cudaLaunchCooperativeKernel((void *)add, 1, 1, arguments, 0, 0)); }},
    {"threads", from_threads},
    {"attribute", with_an_attribute},
    {"occupancy", with_a_question},
    {"gpus", on_every_gpu},
    {"reset", [] { add<<<1, 1>>>(target, 5); }},
    {"constructor", [] {}},
};

static struct early {
    early() {
        if (std::getenv("LAUNCH_EARLY")) add<<<1, 1>>>(zeroed(), 5);
    }
} before_main;

int main(int count, char **words) {
    CHECK(count == 2);
    if (!std::strcmp(words[1], "reset")) reset_after_use();
    if (!std::getenv("LAUNCH_EARLY")) target = zeroed();
    for (const way &each : ways)
        if (!std::strcmp(words[1], each.name)) each.add_five();
    CHECK(result() == 5);
    std::puts("ok");
}
