/* Compiles only if lib/nvidia/cuda_api.h agrees with NVIDIA's own headers. test_toolkits.py
 * compiles it against each installation that is at hand. */
#include <cuda.h>
#include <nvJitLink.h>
#include <nvrtc.h>

#define KILN_REAL_NVIDIA_HEADERS
#include "nvidia/cuda_api.h"

/* What older headers do not have yet. */
#if CUDA_VERSION < 12080
enum { CUDA_ERROR_CONTAINED = 226, CUDA_ERROR_TENSOR_MEMORY_LEAK = 721 };
#endif

/* Since 12.8 the header prefers a second version, which older drivers lack. */
#ifdef cuEventElapsedTime
#undef cuEventElapsedTime
CUresult cuEventElapsedTime(float *milliseconds, CUevent start, CUevent end);
_Static_assert(__builtin_types_compatible_p(__typeof__(cuEventElapsedTime),
                                            __typeof__(cuEventElapsedTime_v2)),
               "cuEventElapsedTime");
#endif

#define SAME_VALUE(name, value) _Static_assert((name) == (value), #name);
NVIDIA_CONSTANTS(SAME_VALUE)

#define EXPANDED_TEXT(name) #name
#define SAME_FUNCTION(result, name, suffix, parameters) \
    _Static_assert(__builtin_types_compatible_p(__typeof__(name), result parameters), #name); \
    _Static_assert(__builtin_strcmp(EXPANDED_TEXT(name), #name #suffix) == 0, #name " symbol");
DRIVER_FUNCTIONS(SAME_FUNCTION)
NVRTC_FUNCTIONS(SAME_FUNCTION)
NVJITLINK_FUNCTIONS(SAME_FUNCTION)
#if CUDA_VERSION >= 12080
NEWER_NVRTC_FUNCTIONS(SAME_FUNCTION)
#endif

#define SAME_TYPE(theirs, ours) _Static_assert(__builtin_types_compatible_p(theirs, ours), #theirs)
SAME_TYPE(CUresult, unsigned);
SAME_TYPE(nvrtcResult, unsigned);
SAME_TYPE(nvJitLinkResult, unsigned);
SAME_TYPE(CUdevice, int);
SAME_TYPE(CUdeviceptr, unsigned long long);
SAME_TYPE(CUtexObject, unsigned long long);
SAME_TYPE(CUsurfObject, unsigned long long);
SAME_TYPE(CUstream, struct CUstream_st *);
SAME_TYPE(CUevent, struct CUevent_st *);

#define SAME_SIZE _Static_assert(sizeof(struct OURS) == sizeof(THEIRS), "a struct's size")
#define SAME_FIELD(ours, theirs) \
    _Static_assert(offsetof(struct OURS, ours) == offsetof(THEIRS, theirs) && \
                       sizeof(((struct OURS *)0)->ours) == sizeof(((THEIRS *)0)->theirs), \
                   #theirs)

#define OURS cuda_launch_attribute
#define THEIRS CUlaunchAttribute
SAME_SIZE;
SAME_FIELD(id, id);
SAME_FIELD(value[0], value.cooperative);
SAME_FIELD(value[0], value.priority);
SAME_FIELD(value[0], value.programmaticStreamSerializationAllowed);
SAME_FIELD(value[0], value.clusterDim.x);
SAME_FIELD(value[2], value.clusterDim.z);
#undef OURS
#undef THEIRS

#define OURS cuda_launch_config
#define THEIRS CUlaunchConfig
SAME_SIZE;
SAME_FIELD(grid[0], gridDimX);
SAME_FIELD(grid[2], gridDimZ);
SAME_FIELD(block[0], blockDimX);
SAME_FIELD(block[2], blockDimZ);
SAME_FIELD(shared_bytes, sharedMemBytes);
SAME_FIELD(stream, hStream);
SAME_FIELD(attributes, attrs);
SAME_FIELD(attribute_count, numAttrs);
#undef OURS
#undef THEIRS

#define OURS cuda_array_shape
#define THEIRS CUDA_ARRAY3D_DESCRIPTOR
SAME_SIZE;
SAME_FIELD(width, Width);
SAME_FIELD(height, Height);
SAME_FIELD(depth, Depth);
SAME_FIELD(format, Format);
SAME_FIELD(channels, NumChannels);
SAME_FIELD(flags, Flags);
#undef OURS
#undef THEIRS

#define OURS cuda_copy_3d
#define THEIRS CUDA_MEMCPY3D
SAME_SIZE;
SAME_FIELD(from.x_bytes, srcXInBytes);
SAME_FIELD(from.memory_type, srcMemoryType);
SAME_FIELD(from.host, srcHost);
SAME_FIELD(from.device, srcDevice);
SAME_FIELD(from.pitch, srcPitch);
SAME_FIELD(from.height, srcHeight);
SAME_FIELD(to.x_bytes, dstXInBytes);
SAME_FIELD(to.memory_type, dstMemoryType);
SAME_FIELD(to.array, dstArray);
SAME_FIELD(width_bytes, WidthInBytes);
SAME_FIELD(height, Height);
SAME_FIELD(depth, Depth);
#undef OURS
#undef THEIRS

#define OURS cuda_resource
#define THEIRS CUDA_RESOURCE_DESC
SAME_SIZE;
SAME_FIELD(type, resType);
SAME_FIELD(as.array, res.array.hArray);
SAME_FIELD(as.memory.pointer, res.linear.devPtr);
SAME_FIELD(as.memory.format, res.linear.format);
SAME_FIELD(as.memory.channels, res.linear.numChannels);
SAME_FIELD(as.memory.width, res.linear.sizeInBytes);
SAME_FIELD(as.memory.pointer, res.pitch2D.devPtr);
SAME_FIELD(as.memory.format, res.pitch2D.format);
SAME_FIELD(as.memory.channels, res.pitch2D.numChannels);
SAME_FIELD(as.memory.width, res.pitch2D.width);
SAME_FIELD(as.memory.height, res.pitch2D.height);
SAME_FIELD(as.memory.pitch, res.pitch2D.pitchInBytes);
SAME_FIELD(flags, flags);
#undef OURS
#undef THEIRS

_Static_assert(sizeof(struct cuda_tensor_map) == sizeof(CUtensorMap) &&
                   _Alignof(struct cuda_tensor_map) >= _Alignof(CUtensorMap),
               "CUtensorMap");
_Static_assert(CU_TENSOR_MAP_SWIZZLE_32B == 1 && CU_TENSOR_MAP_SWIZZLE_128B == 3 &&
                   CU_TENSOR_MAP_L2_PROMOTION_L2_64B == 1 &&
                   CU_TENSOR_MAP_L2_PROMOTION_L2_256B == 3,
               "a tensor map's choices");

#define OURS cuda_sampling
#define THEIRS CUDA_TEXTURE_DESC
SAME_SIZE;
SAME_FIELD(address, addressMode);
SAME_FIELD(filter, filterMode);
SAME_FIELD(flags, flags);
