/* What the library and the command both know of CUDA's releases. CUDA counts 13.1 as 13010. */
#ifndef KILN_BASE_CUDA_VERSIONS_H
#define KILN_BASE_CUDA_VERSIONS_H

enum { OLDEST_ARCH_OF_13 = 75 };

/* Older ones address shared memory with 64 bits, where nvcc takes 32. */
enum { FIRST_NVRTC_AS_FAST_AS_NVCC = 13010 };

/* Kiln takes all parts from the place where NVRTC is, so a wheel of one part alone is no use. */
static inline const char *toolkit_install_command(unsigned major) {
    return major == 12 ? "pip install nvidia-cuda-nvrtc-cu12 nvidia-nvjitlink-cu12 "
                         "nvidia-cuda-runtime-cu12 nvidia-cuda-cccl-cu12 nvidia-cuda-nvcc-cu12"
                       : "pip install \"cuda-toolkit[nvrtc,nvjitlink,cudart,cccl,crt]>=13.1,<14\"";
}

#endif
