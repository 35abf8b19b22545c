#include "compile/preprocess/host_headers.h"

#define BLAS_HEADERS \
    "cublas.h cublas_v2.h cublasLt.h cusparse.h cusparse_v2.h cusolverDn.h cusolverSp.h"

static const struct {
    header_class class;
    const char *headers;
} classes[] = {
    /* C */
    {HOST_HEADER, "assert.h complex.h ctype.h errno.h fenv.h float.h inttypes.h iso646.h limits.h "
                  "locale.h math.h setjmp.h signal.h stdalign.h stdarg.h stdatomic.h stdbool.h "
                  "stddef.h stdint.h stdio.h stdlib.h string.h threads.h time.h uchar.h wchar.h "
                  "wctype.h"},
    {HOST_HEADER, "cassert ccomplex cctype cerrno cfenv cfloat cinttypes ciso646 climits clocale "
                  "cmath csetjmp csignal cstdarg cstdbool cstddef cstdint cstdio cstdlib cstring "
                  "ctgmath ctime cuchar cwchar cwctype"},
    /* C++ */
    {HOST_HEADER, "algorithm any array atomic barrier bit bitset charconv chrono codecvt compare "
                  "complex concepts condition_variable coroutine deque exception execution "
                  "expected filesystem format forward_list fstream functional future "
                  "initializer_list iomanip ios iosfwd iostream istream iterator latch limits list "
                  "locale map memory memory_resource mutex new numbers numeric optional ostream "
                  "print queue random ranges ratio regex scoped_allocator semaphore set "
                  "shared_mutex source_location span sstream stack stdexcept stop_token streambuf "
                  "string string_view system_error thread tuple type_traits typeindex typeinfo "
                  "unordered_map unordered_set utility valarray variant vector version bits/* "
                  "experimental/* ext/* parallel/* tr1/*"},
    /* Operating systems and processors */
    {HOST_HEADER, "aio.h alloca.h argp.h arpa/* byteswap.h cpuid.h cxxabi.h dirent.h dlfcn.h "
                  "endian.h err.h error.h execinfo.h fcntl.h features.h fnmatch.h ftw.h getopt.h "
                  "glob.h grp.h ifaddrs.h libgen.h linux/* malloc.h memory.h net/* netdb.h "
                  "netinet/* numa.h poll.h pthread.h pwd.h regex.h sched.h semaphore.h spawn.h "
                  "strings.h sys/* sysexits.h syslog.h termios.h unistd.h utime.h values.h"},
    {HOST_HEADER, "windows.h Windows.h winsock2.h conio.h direct.h io.h process.h tchar.h intrin.h "
                  "immintrin.h mmintrin.h xmmintrin.h emmintrin.h pmmintrin.h tmmintrin.h "
                  "smmintrin.h nmmintrin.h x86intrin.h mm_malloc.h arm_neon.h"},
    /* Common host libraries */
    {HOST_HEADER, "omp.h mpi.h Python.h pybind11/* torch/* gtest/* opencv2/* GL/* GLES* GLFW/* "
                  "EGL/* KHR/* OpenGL/* GLUT/* X11/* vulkan/* d3d* dxgi* kiln/kiln.h "
                  "kiln/builtin.h kiln/dynload.h"},

    {RUNTIME_HEADER, "cuda_runtime.h cuda_runtime_api.h device_launch_parameters.h "
                     "device_functions.h device_types.h device_atomic_functions.h "
                     "device_double_functions.h builtin_types.h driver_types.h driver_functions.h "
                     "vector_types.h vector_functions.h math_functions.h common_functions.h "
                     "host_defines.h host_config.h crt/host_* channel_descriptor.h texture_types.h "
                     "surface_types.h texture_indirect_functions.h surface_indirect_functions.h "
                     "sm_* cuda_device_runtime_api.h"},

    {OTHER_HEADER, "thrust/version.h"},
    {NVIDIA_FOR_HOST, "thrust/* cub/device/* cub/util_allocator.cuh cuda_gl_interop.h "
                      "cuda_egl_interop.h cuda_vdpau_interop.h cuda_d3d* cudaGL* cudaEGL* cudaD3D* "
                      "cuda_profiler_api.h cudaProfiler.h cuda_occupancy.h nvToolsExt* nvtx3/* "
                      "nvrtc.h nvJitLink.h nvml.h cupti*"},
    {NVIDIA_LIBRARY,
     "cuda.h cudaTypedefs.h cufft* cudnn* curand.h npp* nccl.h nvjpeg.h " BLAS_HEADERS},
};

header_class header_class_of(const char *header) {
    for (size_t i = 0; i < COUNT_OF(classes); i++)
        if (text_among(header, classes[i].headers)) return classes[i].class;
    return OTHER_HEADER;
}

bool header_is_nvidias(const char *header) {
    return text_among(header, "cuda_* cuda/* cub/* thrust/* nv/* cooperative_groups* mma.h "
                              "cuComplex.h math_constants.h curand_*");
}

/* The two folders of libcu++ serve CUB's host code, and NVRTC refuses them. */
bool header_is_of_library(const char *header) {
    return text_among(header, "thrust/* cub/* cuda/__stream/* cuda/__memory_resource/* torch/*");
}

bool file_is_pytorchs(const char *path) {
    static const char *const folders[] = {"include/ATen/", "include/c10/", "include/pybind11/",
                                          "include/torch/"};
    for (size_t i = 0; i < COUNT_OF(folders); i++)
        if (strstr(path, folders[i])) return true;
    return false;
}

bool header_is_second_half(const char *header) {
    return text_among(header, "cuda_fp16.hpp cuda_bf16.hpp");
}

bool header_may_be_absent(const char *header) {
    return text_among(header, "ATen/* c10/* THC/*");
}

bool is_library_namespace(const char *word) {
    return text_among(word, "thrust torch at c10");
}

typedef struct demand {
    const char *headers;
    const char *words; /* A word is served if it is among these... */
    const char *part;  /* ...or has this in it. */
} demand;

#define LIBRARY_TYPES "cudaDataType* libraryPropertyType* CUDA_R_* CUDA_C_*"

static const demand demands[] = {
    {"cuda_fp16.h", "", "half"},
    {"cuda_bf16.h", "", "bfloat16"},
    {"cuda_fp8.h", "__NV_*", "fp8"},
    {"cuComplex.h", "cuC*", "Complex"},
    {"mma.h", "nvcuda", NULL},
    {"cub/*", "cub cuda thrust", NULL},
    {"curand_kernel.h", "curand* _curand* CURAND_* skipahead* mtgp32*", NULL},
    {"cuda.h cudaTypedefs.h", "CU* cuuint* PFN_cu*", NULL},
    {"curand.h", "curand* CURAND_*", NULL},
    {"cufft*", "cufft* CUFFT_* fftw* " LIBRARY_TYPES, NULL},
    {"cudnn*", "cudnn* CUDNN_*", NULL},
    {"npp*", "Npp* npp* NPP*", NULL},
    {"nccl.h", "nccl*", NULL},
    {"nvjpeg.h", "nvjpeg* NVJPEG_*", NULL},
    {BLAS_HEADERS, "cublas* CUBLAS* cusparse* CUSPARSE* cusolver* CUSOLVER* " LIBRARY_TYPES, NULL},
};

static const demand *demand_for(const char *header) {
    for (size_t i = 0; i < COUNT_OF(demands); i++)
        if (text_among(header, demands[i].headers)) return &demands[i];
    return NULL;
}

bool header_is_on_demand(const char *header) {
    return demand_for(header) != NULL;
}

bool header_serves(const char *header, const char *word) {
    const demand *d = demand_for(header);
    return d && (text_among(word, d->words) || (d->part && strstr(word, d->part)));
}

bool header_is_passed_on(const char *header) {
    return text_among(header, "cuda_fp16.h cuda_bf16.h cuda_fp8.h cuComplex.h cuda.h curand.h");
}

bool is_host_library_namespace(const char *word) {
    return text_among(word, "at c10 torch cv py pybind11 testing MPI __gnu_cxx __gnu_parallel");
}

bool is_toolkit_namespace(const char *word) {
    return text_among(word, "cuda cub thrust nv nvcuda nvstd wmma cooperative_groups experimental "
                            "precision ptx");
}
