// nvcc takes these without -rdc.
#include <alloca.h>

__global__ void dependent(long long *o) {
#if __CUDA_ARCH__ >= 900
    cudaGridDependencySynchronize();
    o[0] /= o[1];
    cudaTriggerProgrammaticLaunchCompletion();
#endif
}
__global__ void graph(cudaGraphConditionalHandle handle, cudaGraphDeviceNode_t node, int *o) {
    cudaGraphSetConditional(handle, o[0]);
    cudaGraphKernelNodeSetEnabled(node, true);
    cudaGraphKernelNodeSetParam(node, 0, o[1]);
    cudaGraphLaunch(cudaGetCurrentGraphExec(), nullptr);
}
__global__ void on_the_stack(int *o, int n) {
    int *p = (int *)alloca(n * sizeof(int));
    for (int i = 0; i < n; i++)
        p[i] = i;
    o[0] = p[o[1]];
}
