/* The part of NVIDIA's interfaces that Kiln calls, so that it builds without their headers.
 * tests/nvidia/nvidia_headers.c holds these lists against the real ones. */
#ifndef KILN_NVIDIA_CUDA_API_H
#define KILN_NVIDIA_CUDA_API_H

#include <stddef.h>
#include <stdint.h>

#define NVIDIA_CONSTANTS(X) \
    X(CUDA_SUCCESS, 0) \
    X(CUDA_ERROR_INVALID_VALUE, 1) \
    X(CUDA_ERROR_OUT_OF_MEMORY, 2) \
    X(CUDA_ERROR_NOT_INITIALIZED, 3) \
    X(CUDA_ERROR_DEINITIALIZED, 4) \
    X(CUDA_ERROR_STUB_LIBRARY, 34) \
    X(CUDA_ERROR_NO_DEVICE, 100) \
    X(CUDA_ERROR_INVALID_CONTEXT, 201) \
    X(CUDA_ERROR_NO_BINARY_FOR_GPU, 209) \
    X(CUDA_ERROR_UNSUPPORTED_PTX_VERSION, 222) \
    X(CUDA_ERROR_CONTAINED, 226) \
    X(CUDA_ERROR_NOT_FOUND, 500) \
    X(CUDA_ERROR_NOT_READY, 600) \
    X(CUDA_ERROR_ILLEGAL_ADDRESS, 700) \
    X(CUDA_ERROR_LAUNCH_TIMEOUT, 702) \
    X(CUDA_ERROR_CONTEXT_IS_DESTROYED, 709) \
    X(CUDA_ERROR_ASSERT, 710) \
    X(CUDA_ERROR_HARDWARE_STACK_ERROR, 714) \
    X(CUDA_ERROR_LAUNCH_FAILED, 719) \
    X(CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE, 720) \
    X(CUDA_ERROR_TENSOR_MEMORY_LEAK, 721) \
    X(CUDA_ERROR_SYSTEM_NOT_READY, 802) \
    X(CUDA_ERROR_SYSTEM_DRIVER_MISMATCH, 803) \
    X(CUDA_ERROR_COMPAT_NOT_SUPPORTED_ON_DEVICE, 804) \
    X(CUDA_ERROR_MPS_CLIENT_TERMINATED, 810) \
    X(CUDA_ERROR_EXTERNAL_DEVICE, 911) \
    X(CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_BLOCK, 1) \
    X(CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT, 16) \
    X(CU_DEVICE_ATTRIBUTE_L2_CACHE_SIZE, 38) \
    X(CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_MULTIPROCESSOR, 39) \
    X(CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR, 75) \
    X(CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR, 76) \
    X(CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_MULTIPROCESSOR, 81) \
    X(CU_DEVICE_ATTRIBUTE_PAGEABLE_MEMORY_ACCESS, 88) \
    X(CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN, 97) \
    X(CU_DEVICE_ATTRIBUTE_MEMORY_POOLS_SUPPORTED, 115) \
    X(CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK, 0) \
    X(CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES, 1) \
    X(CU_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES, 3) \
    X(CU_FUNC_ATTRIBUTE_NUM_REGS, 4) \
    X(CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, 8) \
    X(CU_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT, 9) \
    X(CU_SHAREDMEM_CARVEOUT_DEFAULT, -1) \
    X(CU_FUNC_ATTRIBUTE_NON_PORTABLE_CLUSTER_SIZE_ALLOWED, 14) \
    X(CU_POINTER_ATTRIBUTE_MEMORY_TYPE, 2) \
    X(CU_POINTER_ATTRIBUTE_DEVICE_POINTER, 3) \
    X(CU_POINTER_ATTRIBUTE_IS_MANAGED, 8) \
    X(CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL, 9) \
    X(CU_MEMORYTYPE_HOST, 1) \
    X(CU_MEMORYTYPE_DEVICE, 2) \
    X(CU_MEMORYTYPE_ARRAY, 3) \
    X(CU_MEMORYTYPE_UNIFIED, 4) \
    X(CU_MEMHOSTALLOC_PORTABLE, 1) \
    X(CU_MEMHOSTALLOC_DEVICEMAP, 2) \
    X(CU_MEM_ATTACH_GLOBAL, 1) \
    X(CU_LIMIT_STACK_SIZE, 0) \
    X(CU_LIMIT_PRINTF_FIFO_SIZE, 1) \
    X(CU_LIMIT_MALLOC_HEAP_SIZE, 2) \
    X(CU_STREAM_CAPTURE_STATUS_NONE, 0) \
    X(CU_STREAM_CAPTURE_MODE_RELAXED, 2) \
    X(CU_LAUNCH_ATTRIBUTE_COOPERATIVE, 2) \
    X(CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION, 4) \
    X(CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_STREAM_SERIALIZATION, 6) \
    X(CU_LAUNCH_ATTRIBUTE_PRIORITY, 8) \
    X(CUDA_ARRAY3D_SURFACE_LDST, 2) \
    X(CU_AD_FORMAT_UNSIGNED_INT8, 1) \
    X(CU_AD_FORMAT_UNSIGNED_INT16, 2) \
    X(CU_AD_FORMAT_UNSIGNED_INT32, 3) \
    X(CU_AD_FORMAT_SIGNED_INT8, 8) \
    X(CU_AD_FORMAT_SIGNED_INT16, 9) \
    X(CU_AD_FORMAT_SIGNED_INT32, 10) \
    X(CU_AD_FORMAT_HALF, 16) \
    X(CU_AD_FORMAT_FLOAT, 32) \
    X(CU_RESOURCE_TYPE_ARRAY, 0) \
    X(CU_RESOURCE_TYPE_LINEAR, 2) \
    X(CU_RESOURCE_TYPE_PITCH2D, 3) \
    X(CU_TR_ADDRESS_MODE_WRAP, 0) \
    X(CU_TR_ADDRESS_MODE_CLAMP, 1) \
    X(CU_TR_ADDRESS_MODE_MIRROR, 2) \
    X(CU_TR_ADDRESS_MODE_BORDER, 3) \
    X(CU_TR_FILTER_MODE_LINEAR, 1) \
    X(CU_TRSF_READ_AS_INTEGER, 1) \
    X(CU_TRSF_NORMALIZED_COORDINATES, 2) \
    X(CU_TENSOR_MAP_DATA_TYPE_UINT8, 0) \
    X(CU_TENSOR_MAP_DATA_TYPE_UINT16, 1) \
    X(CU_TENSOR_MAP_DATA_TYPE_UINT32, 2) \
    X(CU_TENSOR_MAP_DATA_TYPE_INT32, 3) \
    X(CU_TENSOR_MAP_DATA_TYPE_UINT64, 4) \
    X(CU_TENSOR_MAP_DATA_TYPE_INT64, 5) \
    X(CU_TENSOR_MAP_DATA_TYPE_FLOAT16, 6) \
    X(CU_TENSOR_MAP_DATA_TYPE_FLOAT32, 7) \
    X(CU_TENSOR_MAP_DATA_TYPE_FLOAT64, 8) \
    X(CU_TENSOR_MAP_DATA_TYPE_BFLOAT16, 9) \
    X(CU_TENSOR_MAP_INTERLEAVE_NONE, 0) \
    X(CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE, 0) \
    X(CU_TENSOR_MAP_FLOAT_OOB_FILL_NAN_REQUEST_ZERO_FMA, 1) \
    X(NVRTC_SUCCESS, 0) \
    X(NVRTC_ERROR_OUT_OF_MEMORY, 1) \
    X(NVRTC_ERROR_INVALID_OPTION, 5) \
    X(NVRTC_ERROR_COMPILATION, 6) \
    X(NVJITLINK_SUCCESS, 0) \
    X(NVJITLINK_ERROR_UNRECOGNIZED_OPTION, 1) \
    X(NVJITLINK_INPUT_CUBIN, 1) \
    X(NVJITLINK_INPUT_PTX, 2) \
    X(NVJITLINK_INPUT_LTOIR, 3) \
    X(NVJITLINK_INPUT_FATBIN, 4) \
    X(NVJITLINK_INPUT_OBJECT, 5) \
    X(NVJITLINK_INPUT_LIBRARY, 6)

#ifndef KILN_REAL_NVIDIA_HEADERS
#define NVIDIA_ENUMERATOR(name, value) name = (value),
enum { NVIDIA_CONSTANTS(NVIDIA_ENUMERATOR) };

typedef unsigned CUresult, nvrtcResult, nvJitLinkResult;
typedef int CUdevice;
typedef unsigned long long CUdeviceptr, CUtexObject, CUsurfObject;
typedef struct CUctx_st *CUcontext;
typedef struct CUmod_st *CUmodule;
typedef struct CUfunc_st *CUfunction;
typedef struct CUstream_st *CUstream;
typedef struct CUevent_st *CUevent;
typedef struct CUarray_st *CUarray;
typedef struct _nvrtcProgram *nvrtcProgram; /* NOLINT: NVIDIA's name. */
typedef struct nvJitLink *nvJitLinkHandle;
typedef struct cuda_launch_config CUlaunchConfig;
typedef struct cuda_array_shape CUDA_ARRAY3D_DESCRIPTOR;
typedef struct cuda_copy_3d CUDA_MEMCPY3D;
typedef struct cuda_resource CUDA_RESOURCE_DESC;
typedef struct cuda_sampling CUDA_TEXTURE_DESC;
typedef struct cuda_resource_view CUDA_RESOURCE_VIEW_DESC;
typedef struct cuda_tensor_map CUtensorMap;
#endif

struct cuda_tensor_map {
    _Alignas(128) uint64_t opaque[16];
};

struct cuda_launch_attribute {
    unsigned id;
    _Alignas(8) unsigned value[16];
};

struct cuda_launch_config {
    unsigned grid[3], block[3], shared_bytes;
    CUstream stream;
    struct cuda_launch_attribute *attributes;
    unsigned attribute_count;
};

struct cuda_array_shape {
    size_t width, height, depth;
    unsigned format, channels, flags;
};

struct cuda_copy_3d {
    struct {
        size_t x_bytes, y, z, level;
        unsigned memory_type;
        const void *host;
        CUdeviceptr device;
        CUarray array;
        void *reserved;
        size_t pitch, height;
    } from, to;
    size_t width_bytes, height, depth;
};

struct cuda_resource {
    unsigned type;
    union {
        int reserved[32];
        CUarray array;
        struct {
            CUdeviceptr pointer;
            unsigned format, channels;
            size_t width, height, pitch; /* A linear resource has its size in bytes as `width`. */
        } memory;
    } as;
    unsigned flags;
};

struct cuda_sampling {
    unsigned address[3], filter, flags;
    unsigned unused[21];
};

/* X(result, name, suffix of the exported symbol, parameters). CUDA 12.0 has all of these. */
#define DRIVER_FUNCTIONS(X) \
    X(CUresult, cuDriverGetVersion, , (int *)) \
    X(CUresult, cuInit, , (unsigned)) \
    X(CUresult, cuGetErrorName, , (CUresult, const char **)) \
    X(CUresult, cuGetErrorString, , (CUresult, const char **)) \
    X(CUresult, cuDeviceGetCount, , (int *)) \
    X(CUresult, cuDeviceGet, , (CUdevice *, int)) \
    X(CUresult, cuDeviceGetName, , (char *, int, CUdevice)) \
    X(CUresult, cuDeviceGetAttribute, , (int *, unsigned, CUdevice)) \
    X(CUresult, cuDeviceTotalMem, _v2, (size_t *, CUdevice)) \
    X(CUresult, cuDevicePrimaryCtxRetain, , (CUcontext *, CUdevice)) \
    X(CUresult, cuCtxGetCurrent, , (CUcontext *)) \
    X(CUresult, cuCtxGetDevice, , (CUdevice *)) \
    X(CUresult, cuCtxGetId, , (CUcontext, unsigned long long *)) \
    X(CUresult, cuCtxPushCurrent, _v2, (CUcontext)) \
    X(CUresult, cuCtxPopCurrent, _v2, (CUcontext *)) \
    X(CUresult, cuCtxSynchronize, , (void)) \
    X(CUresult, cuCtxGetLimit, , (size_t *, unsigned)) \
    X(CUresult, cuCtxSetLimit, , (unsigned, size_t)) \
    X(CUresult, cuMemGetInfo, _v2, (size_t *, size_t *)) \
    X(CUresult, cuMemAlloc, _v2, (CUdeviceptr *, size_t)) \
    X(CUresult, cuMemAllocManaged, , (CUdeviceptr *, size_t, unsigned)) \
    X(CUresult, cuMemFree, _v2, (CUdeviceptr)) \
    X(CUresult, cuMemHostAlloc, , (void **, size_t, unsigned)) \
    X(CUresult, cuMemFreeHost, , (void *)) \
    X(CUresult, cuMemAllocAsync, , (CUdeviceptr *, size_t, CUstream)) \
    X(CUresult, cuMemFreeAsync, , (CUdeviceptr, CUstream)) \
    X(CUresult, cuMemcpyAsync, , (CUdeviceptr, CUdeviceptr, size_t, CUstream)) \
    X(CUresult, cuMemcpy3DAsync, _v2, (const CUDA_MEMCPY3D *, CUstream)) \
    X(CUresult, cuMemsetD8Async, , (CUdeviceptr, unsigned char, size_t, CUstream)) \
    X(CUresult, cuPointerGetAttribute, , (void *, unsigned, CUdeviceptr)) \
    X(CUresult, cuPointerGetAttributes, , (unsigned, unsigned *, void **, CUdeviceptr)) \
    X(CUresult, cuStreamCreate, , (CUstream *, unsigned)) \
    X(CUresult, cuStreamDestroy, _v2, (CUstream)) \
    X(CUresult, cuStreamQuery, , (CUstream)) \
    X(CUresult, cuStreamSynchronize, , (CUstream)) \
    X(CUresult, cuStreamWaitEvent, , (CUstream, CUevent, unsigned)) \
    X(CUresult, cuStreamIsCapturing, , (CUstream, unsigned *)) \
    X(CUresult, cuThreadExchangeStreamCaptureMode, , (unsigned *)) \
    X(CUresult, cuEventCreate, , (CUevent *, unsigned)) \
    X(CUresult, cuEventDestroy, _v2, (CUevent)) \
    X(CUresult, cuEventRecord, , (CUevent, CUstream)) \
    X(CUresult, cuEventSynchronize, , (CUevent)) \
    X(CUresult, cuEventElapsedTime, , (float *, CUevent, CUevent)) \
    X(CUresult, cuModuleLoadData, , (CUmodule *, const void *)) \
    X(CUresult, cuModuleUnload, , (CUmodule)) \
    X(CUresult, cuModuleGetFunction, , (CUfunction *, CUmodule, const char *)) \
    X(CUresult, cuModuleGetGlobal, _v2, (CUdeviceptr *, size_t *, CUmodule, const char *)) \
    X(CUresult, cuFuncGetAttribute, , (int *, unsigned, CUfunction)) \
    X(CUresult, cuFuncSetAttribute, , (CUfunction, unsigned, int)) \
    X(CUresult, cuOccupancyMaxActiveBlocksPerMultiprocessor, , (int *, CUfunction, int, size_t)) \
    X(CUresult, cuLaunchKernelEx, , (const CUlaunchConfig *, CUfunction, void **, void **)) \
    X(CUresult, cuArray3DCreate, _v2, (CUarray *, const CUDA_ARRAY3D_DESCRIPTOR *)) \
    X(CUresult, cuArrayDestroy, , (CUarray)) \
    X(CUresult, cuTexObjectCreate, , \
      (CUtexObject *, const CUDA_RESOURCE_DESC *, const CUDA_TEXTURE_DESC *, \
       const CUDA_RESOURCE_VIEW_DESC *)) \
    X(CUresult, cuTexObjectDestroy, , (CUtexObject)) \
    X(CUresult, cuSurfObjectCreate, , (CUsurfObject *, const CUDA_RESOURCE_DESC *)) \
    X(CUresult, cuSurfObjectDestroy, , (CUsurfObject)) \
    X(CUresult, cuTensorMapEncodeTiled, , \
      (CUtensorMap *, unsigned, uint32_t, void *, const uint64_t *, const uint64_t *, \
       const uint32_t *, const uint32_t *, unsigned, unsigned, unsigned, unsigned))

#define NVRTC_FUNCTIONS(X) \
    X(nvrtcResult, nvrtcVersion, , (int *, int *)) \
    X(const char *, nvrtcGetErrorString, , (nvrtcResult)) \
    X(nvrtcResult, nvrtcGetNumSupportedArchs, , (int *)) \
    X(nvrtcResult, nvrtcGetSupportedArchs, , (int *)) \
    X(nvrtcResult, nvrtcCreateProgram, , \
      (nvrtcProgram *, const char *, const char *, int, const char *const *, const char *const *)) \
    X(nvrtcResult, nvrtcDestroyProgram, , (nvrtcProgram *)) \
    X(nvrtcResult, nvrtcAddNameExpression, , (nvrtcProgram, const char *)) \
    X(nvrtcResult, nvrtcCompileProgram, , (nvrtcProgram, int, const char *const *)) \
    X(nvrtcResult, nvrtcGetLoweredName, , (nvrtcProgram, const char *, const char **)) \
    X(nvrtcResult, nvrtcGetProgramLogSize, , (nvrtcProgram, size_t *)) \
    X(nvrtcResult, nvrtcGetProgramLog, , (nvrtcProgram, char *)) \
    X(nvrtcResult, nvrtcGetCUBINSize, , (nvrtcProgram, size_t *)) \
    X(nvrtcResult, nvrtcGetCUBIN, , (nvrtcProgram, char *)) \
    X(nvrtcResult, nvrtcGetPTXSize, , (nvrtcProgram, size_t *)) \
    X(nvrtcResult, nvrtcGetPTX, , (nvrtcProgram, char *)) \
    X(nvrtcResult, nvrtcGetLTOIRSize, , (nvrtcProgram, size_t *)) \
    X(nvrtcResult, nvrtcGetLTOIR, , (nvrtcProgram, char *))

/* CUDA 12.8 brought these. */
#define NEWER_NVRTC_FUNCTIONS(X) \
    X(nvrtcResult, nvrtcGetPCHHeapSize, , (size_t *)) \
    X(nvrtcResult, nvrtcSetPCHHeapSize, , (size_t)) \
    X(nvrtcResult, nvrtcSetFlowCallback, , (nvrtcProgram, int (*)(void *, void *), void *))

#define NVJITLINK_FUNCTIONS(X) \
    X(nvJitLinkResult, nvJitLinkCreate, , (nvJitLinkHandle *, uint32_t, const char **)) \
    X(nvJitLinkResult, nvJitLinkDestroy, , (nvJitLinkHandle *)) \
    X(nvJitLinkResult, nvJitLinkAddData, , \
      (nvJitLinkHandle, unsigned, const void *, size_t, const char *)) \
    X(nvJitLinkResult, nvJitLinkComplete, , (nvJitLinkHandle)) \
    X(nvJitLinkResult, nvJitLinkGetErrorLogSize, , (nvJitLinkHandle, size_t *)) \
    X(nvJitLinkResult, nvJitLinkGetErrorLog, , (nvJitLinkHandle, char *)) \
    X(nvJitLinkResult, nvJitLinkGetLinkedCubinSize, , (nvJitLinkHandle, size_t *)) \
    X(nvJitLinkResult, nvJitLinkGetLinkedCubin, , (nvJitLinkHandle, void *)) \
    X(nvJitLinkResult, nvJitLinkGetLinkedPtxSize, , (nvJitLinkHandle, size_t *)) \
    X(nvJitLinkResult, nvJitLinkGetLinkedPtx, , (nvJitLinkHandle, char *))

/* NOLINTNEXTLINE(bugprone-macro-parentheses) */
#define NVIDIA_POINTER(result, name, suffix, parameters) result(*name) parameters;

#endif
