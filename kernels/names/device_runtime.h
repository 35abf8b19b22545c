/* The parts of the device runtime that nvcc takes without -rdc. NVRTC declares them only with it.
 * The driver supplies those that have no body here when it loads the code. */

// provides: ::cudaGridDependencySynchronize
// flags: everywhere
#ifndef __CUDA_DEVICE_RUNTIME_API_H__
inline void cudaGridDependencySynchronize() {
    asm volatile("griddepcontrol.wait;" ::: "memory");
}
#endif

// provides: ::cudaTriggerProgrammaticLaunchCompletion
// flags: everywhere
#ifndef __CUDA_DEVICE_RUNTIME_API_H__
inline void cudaTriggerProgrammaticLaunchCompletion() {
    asm volatile("griddepcontrol.launch_dependents;");
}
#endif

// provides: ::cudaGetCurrentGraphExec
// flags: everywhere
#ifndef __CUDA_DEVICE_RUNTIME_API_H__
inline struct CUgraphExec_st *cudaGetCurrentGraphExec() {
    CUgraphExec_st *graph;
    asm("mov.u64 %0, %%current_graph_exec;" : "=l"(graph));
    return graph;
}
#endif

// provides: ::cudaGraphLaunch
// flags: everywhere
#ifndef __CUDA_DEVICE_RUNTIME_API_H__
extern "C" __device__ __cudart_builtin__ cudaError_t cudaGraphLaunch(struct CUgraphExec_st *,
                                                                     cudaStream_t);
#endif

// provides: ::cudaGraphSetConditional
// flags: everywhere
#ifndef __CUDA_DEVICE_RUNTIME_API_H__
extern "C" __device__ __cudart_builtin__ void cudaGraphSetConditional(cudaGraphConditionalHandle,
                                                                      unsigned);
#endif

// provides: ::cudaGraphKernelNodeSetParam
// flags: everywhere
#ifndef __CUDA_DEVICE_RUNTIME_API_H__
extern "C" __device__ __cudart_builtin__ cudaError_t
cudaGraphKernelNodeSetParam(cudaGraphDeviceNode_t, size_t, const void *, size_t);
template <class T>
inline cudaError_t cudaGraphKernelNodeSetParam(cudaGraphDeviceNode_t node, size_t offset,
                                               const T &value) {
    return cudaGraphKernelNodeSetParam(node, offset, &value, sizeof(T));
}
#endif

// provides: ::cudaGraphKernelNodeSetEnabled
// flags: everywhere
#ifndef __CUDA_DEVICE_RUNTIME_API_H__
extern "C" __device__ __cudart_builtin__ cudaError_t
cudaGraphKernelNodeSetEnabled(cudaGraphDeviceNode_t, bool);
#endif

// provides: ::cudaGraphKernelNodeSetGridDim
// flags: everywhere
#ifndef __CUDA_DEVICE_RUNTIME_API_H__
extern "C" __device__
    __cudart_builtin__ cudaError_t cudaGraphKernelNodeSetGridDim(cudaGraphDeviceNode_t, dim3);
#endif

// provides: ::cudaGraphKernelNodeUpdatesApply
// flags: everywhere
#ifndef __CUDA_DEVICE_RUNTIME_API_H__
extern "C" __device__ __cudart_builtin__ cudaError_t
cudaGraphKernelNodeUpdatesApply(const cudaGraphKernelNodeUpdate *, size_t);
#endif
