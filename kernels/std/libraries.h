/* What Thrust and CUB expect of a host compiler, where Kiln reads them as nvcc does. */

/* Their host code calls these. Any real declaration is a better match, and no call of one links. */
template <class = void> cudaError_t cudaDeviceGetAttribute(...);
template <class = void> cudaError_t cudaFuncGetAttributes(...);
template <class = void> cudaError_t cudaGetDevice(...);
template <class = void> cudaError_t cudaGetDeviceCount(...);
template <class = void> cudaError_t cudaGetLastError(...);
template <class = void> cudaError_t cudaMemcpyAsync(...);
template <class = void> cudaError_t cudaMemsetAsync(...);
template <class = void> cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessor(...);
template <class = void> cudaError_t cudaPeekAtLastError(...);
template <class = void> cudaError_t cudaSetDevice(...);
template <class = void> cudaError_t cudaStreamSynchronize(...);
template <class = void> const char *cudaGetErrorName(...);
template <class = void> const char *cudaGetErrorString(...);

/* These two are also arguments of templates. */
template <class = void> cudaError_t cudaMalloc(void **, size_t);
template <class = void> cudaError_t cudaFree(void *);

/* Under nvcc, libcu++'s iterator tags are those of std. */
#if __has_include(<cuda/std/__iterator/iterator_traits.h>)
#include <cuda/std/__iterator/iterator_traits.h>
#define KILN_HAS_CCCL_ITERATOR_TAGS
#endif
