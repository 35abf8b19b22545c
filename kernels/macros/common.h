/* The macros that nvcc's host preprocessor has on every system: what ISO C, C++ and CUDA fix.
 *
 * Kiln reads this table, then the system's, then on Linux the processor's. Each is a list of groups.
 * A group starts with lines that name headers, where a final * matches any ending. Its directives
 * run once, when the first of those headers is included. Every file includes cuda_runtime.h first.
 *
 *   #define NAME NAME               NAME is defined. It stays as it is in code, and has no value.
 *   #pragma kiln unknown PATTERN    Testing an undefined macro that matches is reported.
 *   #pragma kiln toolkit            The toolkit's own headers may see this group's macros.
 *   #pragma kiln optional           This group's headers may be missing. Any other group's exist.
 *
 * Kiln itself defines assert, and the macros that depend on the toolkit's version or on an option:
 * __cplusplus, __STRICT_ANSI__ (with any -std), __CUDA_ARCH__ and their kin.
 *
 * After a change here, run scripts/record-host-macros. */

// from: cuda_runtime.h
#pragma kiln toolkit
#define __host__ __host__
#define __device__ __device__
#define __global__ __global__
#define __shared__ __shared__
#define __constant__ __constant__
#define __managed__ __managed__
#define __forceinline__ __forceinline__
#define __inline_hint__ __inline_hint__
#define __align__ __align__
#define __builtin_align__ __builtin_align__
#define __launch_bounds__ __launch_bounds__
#define __maxnreg__ __maxnreg__
#define __local_maxnreg__ __local_maxnreg__
#define __grid_constant__ __grid_constant__
#define __cluster_dims__ __cluster_dims__
#define __block_size__ __block_size__
#define __nv_pure__ __nv_pure__
#define __tile__ __tile__
#define __tile_global__ __tile_global__
#define __tile_builtin__ __tile_builtin__
#define __no_return__ __no_return__
#define __thread__ __thread__
#define __annotate__ __annotate__
#define __location__ __location__
#define __device_builtin__ __device_builtin__
#define __device_builtin_texture_type__ __device_builtin_texture_type__
#define __device_builtin_surface_type__ __device_builtin_surface_type__
#define __cudart_builtin__ __cudart_builtin__
#define __CUDA_RUNTIME_H__
#define __HOST_CONFIG_H__
#define __DEVICE_TYPES_H__
#define __HOST_DEFINES_H__
#define __DRIVER_TYPES_H__
#define __VECTOR_TYPES_H__
#define __SURFACE_TYPES_H__
#define __TEXTURE_TYPES_H__
#define __LIBRARY_TYPES_H__
#define __CHANNEL_DESCRIPTOR_H__
#define __CUDA_RUNTIME_API_H__
#define __CUDA_DEVICE_RUNTIME_API_H__
#define __DRIVER_FUNCTIONS_H__
#define __VECTOR_FUNCTIONS_H__
#define __VECTOR_FUNCTIONS_HPP__
#define __COMMON_FUNCTIONS_H__
#define __MATH_FUNCTIONS_H__
#define __MATH_FUNCTIONS_HPP__
#define __DEVICE_FUNCTIONS_H__
#define __DEVICE_FUNCTIONS_HPP__
#define __DEVICE_ATOMIC_FUNCTIONS_H__
#define __DEVICE_ATOMIC_FUNCTIONS_HPP__
#define __DEVICE_DOUBLE_FUNCTIONS_H__
#define __DEVICE_DOUBLE_FUNCTIONS_HPP__
#define __SM_20_ATOMIC_FUNCTIONS_H__
#define __SM_20_ATOMIC_FUNCTIONS_HPP__
#define __SM_32_ATOMIC_FUNCTIONS_H__
#define __SM_32_ATOMIC_FUNCTIONS_HPP__
#define __SM_35_ATOMIC_FUNCTIONS_H__
#define __SM_60_ATOMIC_FUNCTIONS_H__
#define __SM_60_ATOMIC_FUNCTIONS_HPP__
#define __SM_20_INTRINSICS_H__
#define __SM_20_INTRINSICS_HPP__
#define __SM_30_INTRINSICS_H__
#define __SM_30_INTRINSICS_HPP__
#define __SM_32_INTRINSICS_H__
#define __SM_32_INTRINSICS_HPP__
#define __SM_35_INTRINSICS_H__
#define __SM_61_INTRINSICS_H__
#define __SM_61_INTRINSICS_HPP__
#define __SM_70_RT_H__
#define __SM_70_RT_HPP__
#define __SM_80_RT_H__
#define __SM_80_RT_HPP__
#define __SM_90_RT_H__
#define __SM_90_RT_HPP__
#define __SM_100_RT_H__
#define __SM_100_RT_HPP__
#define __TEXTURE_INDIRECT_FUNCTIONS_H__
#define __SURFACE_INDIRECT_FUNCTIONS_H__
#define __DEVICE_LAUNCH_PARAMETERS_H__
#define cudaHostAllocDefault 0x00
#define cudaHostAllocPortable 0x01
#define cudaHostAllocMapped 0x02
#define cudaHostAllocWriteCombined 0x04
#define cudaHostRegisterDefault 0x00
#define cudaHostRegisterPortable 0x01
#define cudaHostRegisterMapped 0x02
#define cudaHostRegisterIoMemory 0x04
#define cudaHostRegisterReadOnly 0x08
#define cudaPeerAccessDefault 0x00
#define cudaStreamDefault 0x00
#define cudaStreamNonBlocking 0x01
#define cudaStreamLegacy ((cudaStream_t)0x1)
#define cudaStreamPerThread ((cudaStream_t)0x2)
#define cudaEventDefault 0x00
#define cudaEventBlockingSync 0x01
#define cudaEventDisableTiming 0x02
#define cudaEventInterprocess 0x04
#define cudaEventRecordDefault 0x00
#define cudaEventRecordExternal 0x01
#define cudaEventWaitDefault 0x00
#define cudaEventWaitExternal 0x01
#define cudaDeviceScheduleAuto 0x00
#define cudaDeviceScheduleSpin 0x01
#define cudaDeviceScheduleYield 0x02
#define cudaDeviceScheduleBlockingSync 0x04
#define cudaDeviceBlockingSync 0x04
#define cudaDeviceScheduleMask 0x07
#define cudaDeviceMapHost 0x08
#define cudaDeviceLmemResizeToMax 0x10
#define cudaDeviceSyncMemops 0x80
#define cudaDeviceMask 0xff
#define cudaArrayDefault 0x00
#define cudaArrayLayered 0x01
#define cudaArraySurfaceLoadStore 0x02
#define cudaArrayCubemap 0x04
#define cudaArrayTextureGather 0x08
#define cudaArrayColorAttachment 0x20
#define cudaArraySparse 0x40
#define cudaArrayDeferredMapping 0x80
#define cudaIpcMemLazyEnablePeerAccess 0x01
#define cudaMemAttachGlobal 0x01
#define cudaMemAttachHost 0x02
#define cudaMemAttachSingle 0x04
#define cudaOccupancyDefault 0x00
#define cudaOccupancyDisableCachingOverride 0x01
#define cudaCpuDeviceId ((int)-1)
#define cudaInvalidDeviceId ((int)-2)
#define cudaInitDeviceFlagsAreValid 0x01
#define cudaArraySparsePropertiesSingleMipTail 0x1
#define cudaMemPoolCreateUsageHwDecompress 0x2
#define cudaExternalMemoryDedicated 0x1
#define cudaExternalSemaphoreSignalSkipNvSciBufMemSync 0x01
#define cudaExternalSemaphoreWaitSkipNvSciBufMemSync 0x02
#define cudaNvSciSyncAttrSignal 0x1
#define cudaNvSciSyncAttrWait 0x2
#define cudaGraphKernelNodePortDefault 0
#define cudaGraphKernelNodePortProgrammatic 1
#define cudaGraphKernelNodePortLaunchCompletion 2
#define cudaStreamAttrID cudaLaunchAttributeID
#define cudaStreamAttributeAccessPolicyWindow cudaLaunchAttributeAccessPolicyWindow
#define cudaStreamAttributeSynchronizationPolicy cudaLaunchAttributeSynchronizationPolicy
#define cudaStreamAttributeMemSyncDomainMap cudaLaunchAttributeMemSyncDomainMap
#define cudaStreamAttributeMemSyncDomain cudaLaunchAttributeMemSyncDomain
#define cudaStreamAttributePriority cudaLaunchAttributePriority
#define cudaStreamAttrValue cudaLaunchAttributeValue
#define cudaKernelNodeAttrID cudaLaunchAttributeID
#define cudaKernelNodeAttributeAccessPolicyWindow cudaLaunchAttributeAccessPolicyWindow
#define cudaKernelNodeAttributeCooperative cudaLaunchAttributeCooperative
#define cudaKernelNodeAttributePriority cudaLaunchAttributePriority
#define cudaKernelNodeAttributeClusterDimension cudaLaunchAttributeClusterDimension
#define cudaKernelNodeAttributeClusterSchedulingPolicyPreference cudaLaunchAttributeClusterSchedulingPolicyPreference
#define cudaKernelNodeAttributeMemSyncDomainMap cudaLaunchAttributeMemSyncDomainMap
#define cudaKernelNodeAttributeMemSyncDomain cudaLaunchAttributeMemSyncDomain
#define cudaKernelNodeAttributePreferredSharedMemoryCarveout cudaLaunchAttributePreferredSharedMemoryCarveout
#define cudaKernelNodeAttributeDeviceUpdatableKernelNode cudaLaunchAttributeDeviceUpdatableKernelNode
#define cudaKernelNodeAttributeNvlinkUtilCentricScheduling cudaLaunchAttributeNvlinkUtilCentricScheduling
#define cudaKernelNodeAttrValue cudaLaunchAttributeValue
#define cudaSurfaceType1D 0x01
#define cudaSurfaceType2D 0x02
#define cudaSurfaceType3D 0x03
#define cudaSurfaceTypeCubemap 0x0C
#define cudaSurfaceType1DLayered 0xF1
#define cudaSurfaceType2DLayered 0xF2
#define cudaSurfaceTypeCubemapLayered 0xFC
#define cudaTextureType1D 0x01
#define cudaTextureType2D 0x02
#define cudaTextureType3D 0x03
#define cudaTextureTypeCubemap 0x0C
#define cudaTextureType1DLayered 0xF1
#define cudaTextureType2DLayered 0xF2
#define cudaTextureTypeCubemapLayered 0xFC
#define cudaStreamGraphTailLaunch (cudaStream_t)0x0100000000000000
#define cudaStreamGraphFireAndForget (cudaStream_t)0x0200000000000000
#define cudaStreamGraphFireAndForgetAsSibling (cudaStream_t)0x0300000000000000
#define cudaStreamTailLaunch ((cudaStream_t)0x3)
#define cudaStreamFireAndForget ((cudaStream_t)0x4)
#define CUDARTAPI
#define CUDARTAPI_CDECL
#define CUDART_CB
#define CUDART_DEVICE __device__
#define CUDA_IPC_HANDLE_SIZE 64
#define CU_UUID_HAS_BEEN_DEFINED
#define CUDA_DOUBLE_MATH_FUNCTIONS 1
#define __NVCC_DIAG_PRAGMA_SUPPORT__ 1
#define __CUDACC_DEVICE_ATOMIC_BUILTINS__ 1
#define __CUDACC_VER__ __CUDACC_VER__
#define __CUDA_AND_AT_LEAST_SM_70__
#define __CUDA_AND_AT_LEAST_SM_75__
#define __cdecl
#define __import__
#define __export__
#define __specialization_static
#define _CRTIMP
#define _ACRTIMP
#define __CUDART_API_PTDS(function) function
#define __CUDART_API_PTSZ(function) function
#define __NV_SILENCE_HOST_DEPRECATION_BEGIN __NV_SILENCE_HOST_DEPRECATION_BEGIN
#define __NV_SILENCE_HOST_DEPRECATION_END __NV_SILENCE_HOST_DEPRECATION_END
#define __NV_SILENCE_DEPRECATION_BEGIN __NV_SILENCE_DEPRECATION_BEGIN
#define __NV_SILENCE_DEPRECATION_END __NV_SILENCE_DEPRECATION_END
#ifndef __CUDA_ARCH_HAS_FEATURE__
#define __CUDA_ARCH_HAS_FEATURE__(feature) __CUDA_ARCH_FEAT_##feature
#endif
#ifdef __CUDA_ARCH_SPECIFIC__
#define __CUDA_HAS_ARCH_SPECIFIC(arch) ((arch) * 10 == __CUDA_ARCH_SPECIFIC__)
#else
#define __CUDA_HAS_ARCH_SPECIFIC(arch) 0
#endif
#ifndef __CUDA_ARCH_FAMILY_SPECIFIC__
#define __CUDA_HAS_ARCH_FAMILY_SPECIFIC(arch) 0
#elif __CUDA_ARCH_FAMILY_SPECIFIC__ == 1010
#define __CUDA_HAS_ARCH_FAMILY_SPECIFIC(arch) ((arch) == 101)
#else
#define __CUDA_HAS_ARCH_FAMILY_SPECIFIC(arch) ((arch) != 101 && (arch) <= __CUDA_ARCH_FAMILY_SPECIFIC__ / 10 && (arch) > __CUDA_ARCH_FAMILY_SPECIFIC__ / 10 - 10)
#endif
#pragma kiln unknown __cudaCDP2* __cudaGet_* __NV_ATOMIC_ADDRESSOF __NV_ATOMIC_ALIGNOF
#pragma kiln unknown __NV_ATOMIC_RE* __NV_ATOMIC_T* __NV_GLIBC* __CUDA_MATH_CRTIMP __DELETE_THROW
#pragma kiln unknown __PTR _NV_RSQRT_SPECIFIER __CLZ_* __CLZLL_* __NV_TL_* __experimental_foreign_*
#pragma kiln unknown cudaDevSmResourceGroupLocalityDomainIdAny

// from: cuda_runtime.h
#define offsetof(type, member) ((size_t)__INTADDR__(&((type *)0)->member))
#define CHAR_BIT 8
#define SCHAR_MIN (-128)
#define SCHAR_MAX 127
#define UCHAR_MAX 255
#define SHRT_MIN (-32768)
#define SHRT_MAX 32767
#define USHRT_MAX 65535
#define INT_MIN (-2147483647 - 1)
#define INT_MAX 2147483647
#define UINT_MAX 4294967295U
#define LLONG_MIN (-9223372036854775807LL - 1)
#define LLONG_MAX 9223372036854775807LL
#define ULLONG_MAX 18446744073709551615ULL
#define INFINITY __INFINITY__
#define NAN __NAN__
#define HUGE_VAL ((double)__INFINITY__)
#define HUGE_VALF __INFINITY__
#define HUGE_VALL ((long double)__INFINITY__)
#define EXIT_SUCCESS 0
#define EXIT_FAILURE 1
#define EOF (-1)
#define SEEK_SET 0
#define SEEK_CUR 1
#define SEEK_END 2
#define stdin stdin
#define stdout stdout
#define stderr stderr
#define M_E 2.7182818284590452354
#define M_LOG2E 1.4426950408889634074
#define M_LOG10E 0.43429448190325182765
#define M_LN2 0.69314718055994530942
#define M_LN10 2.30258509299404568402
#define M_PI 3.14159265358979323846
#define M_PI_2 1.57079632679489661923
#define M_PI_4 0.78539816339744830962
#define M_1_PI 0.31830988618379067154
#define M_2_PI 0.63661977236758134308
#define M_2_SQRTPI 1.12837916709551257390
#define M_SQRT2 1.41421356237309504880
#define M_SQRT1_2 0.70710678118654752440
#ifndef __has_include
#define __has_include __has_include
#endif
#ifndef __has_cpp_attribute
#define __has_cpp_attribute __has_cpp_attribute
#endif

// from: stdint.h cstdint inttypes.h cinttypes cublas.h cublas_v2.h cublasLt.h cusparse.h
// from: cusparse_v2.h cusolverDn.h cusolverSp.h
#define INT8_C(value) value
#define INT16_C(value) value
#define INT32_C(value) value
#define UINT8_C(value) value
#define UINT16_C(value) value
#define UINT32_C(value) value##U
#define INT8_MIN (-128)
#define INT8_MAX 127
#define UINT8_MAX 255
#define INT16_MIN (-32768)
#define INT16_MAX 32767
#define UINT16_MAX 65535
#define INT32_MIN (-2147483647 - 1)
#define INT32_MAX 2147483647
#define UINT32_MAX 4294967295U

// from: float.h cfloat
#define FLT_RADIX 2
#define FLT_ROUNDS 1
#define FLT_EVAL_METHOD 0
#define FLT_MANT_DIG 24
#define FLT_DIG 6
#define FLT_MIN_EXP (-125)
#define FLT_MAX_EXP 128
#define FLT_MIN_10_EXP (-37)
#define FLT_MAX_10_EXP 38
#define FLT_MAX 3.40282347e+38F
#define FLT_MIN 1.17549435e-38F
#define FLT_TRUE_MIN 1.40129846e-45F
#define FLT_EPSILON 1.19209290e-7F
#define DBL_MANT_DIG 53
#define DBL_DIG 15
#define DBL_MIN_EXP (-1021)
#define DBL_MAX_EXP 1024
#define DBL_MIN_10_EXP (-307)
#define DBL_MAX_10_EXP 308
#define DBL_MAX 1.7976931348623157e+308
#define DBL_MIN 2.2250738585072014e-308
#define DBL_TRUE_MIN 4.9406564584124654e-324
#define DBL_EPSILON 2.2204460492503131e-16

// from: stdarg.h cstdarg
#define va_start va_start
#define va_arg va_arg
#define va_copy va_copy
#define va_end va_end

// from: cuda_runtime_api.h device_launch_parameters.h device_functions.h device_types.h
// from: device_atomic_functions.h device_double_functions.h builtin_types.h driver_types.h
// from: driver_functions.h vector_types.h vector_functions.h math_functions.h common_functions.h
// from: host_defines.h host_config.h crt/host_* channel_descriptor.h texture_types.h
// from: surface_types.h library_types.h sm_* cuda_device_runtime_api.h
// from: texture_indirect_functions.h surface_indirect_functions.h

// from: kiln/kiln.h kiln/builtin.h kiln/dynload.h
#pragma kiln optional
#pragma kiln unknown KILN_*

// from: mpi.h
#pragma kiln optional
#pragma kiln unknown MPI_* MPIX_* OMPI_* OPEN_MPI MPICH* MVAPICH* I_MPI_*

// from: numa.h
#pragma kiln optional
#pragma kiln unknown LIBNUMA_* NUMA_NUM_NODES _NUMA_H

// from: Python.h pybind11/* torch/*
#pragma kiln optional
#pragma kiln unknown PY_* Py* PYTHON_API_* PYTHON_ABI_* METH_*

// from: pybind11/* torch/*
#pragma kiln optional
#pragma kiln unknown PYBIND11_*

// from: torch/*
#pragma kiln optional
#pragma kiln unknown TORCH_API TORCH_CHECK* TORCH_VERSION* TORCH_INTERNAL_* TORCH_LIBRARY*
#pragma kiln unknown TORCH_WARN* TORCH_CUDA_* AT_* C10_* CAFFE2_* CUDA_KERNEL_ASSERT

// from: gtest/*
#pragma kiln optional
#pragma kiln unknown GTEST_* GOOGLETEST_* TEST TEST_F TEST_P TYPED_TEST* EXPECT_* ASSERT_EQ
#pragma kiln unknown ASSERT_NE ASSERT_LT ASSERT_LE ASSERT_GT ASSERT_GE ASSERT_TRUE ASSERT_FALSE
#pragma kiln unknown ASSERT_NEAR ASSERT_FLOAT_EQ ASSERT_DOUBLE_EQ FAIL SUCCEED

// from: opencv2/*
#pragma kiln optional
#pragma kiln unknown CV_* OPENCV_* HAVE_OPENCV_* MIN MAX

// from: GL/* GLES* GLFW/* OpenGL/* GLUT/* cuda_gl_interop.h cudaGL*
#pragma kiln optional
#pragma kiln unknown GL_* GLU_* GLUT_* GLX_* GLEW_* GLFW_* FREEGLUT* GLAPI* APIENTRY* __gl_h_
#pragma kiln unknown __GL_H__ __glew_h__ __CUDA_GL_INTEROP_H__ CUDAGL_H

// from: EGL/* KHR/* cuda_egl_interop.h cudaEGL*
#pragma kiln optional
#pragma kiln unknown EGL_* EGLAPI* KHRONOS_* CUDA_EGL_* MAX_PLANES

// from: X11/*
#pragma kiln optional
#pragma kiln unknown X_* XK_* XlibSpecificationRelease _X11_* None Bool Status True False Success

// from: vulkan/*
#pragma kiln optional
#pragma kiln unknown VK_API_* VK_VERSION_* VK_HEADER_* VK_MAKE_* VK_MAX_* VK_KHR_* VK_EXT_* VK_NV_*
#pragma kiln unknown VK_NULL_HANDLE VK_TRUE VK_FALSE VK_WHOLE_SIZE VKAPI_* VULKAN_H_ VULKAN_CORE_H_

// from: d3d* dxgi* cuda_d3d* cudaD3D*
#pragma kiln optional
#pragma kiln unknown D3D* DXGI_*

// from: cuda_vdpau_interop.h
#pragma kiln optional
#pragma kiln unknown VDP_* VDPAU_*

// from: cuda.h cudaTypedefs.h
#pragma kiln optional
#pragma kiln unknown CUDA_VERSION CUDAAPI CUDA_CB CU_* __cuda_cuda_h__

// from: cublas*
#pragma kiln optional
#pragma kiln unknown CUBLAS*

// from: cusparse*
#pragma kiln optional
#pragma kiln unknown CUSPARSE*

// from: cusolver*
#pragma kiln optional
#pragma kiln unknown CUSOLVER* CUDENSEAPI

// from: cufft*
#pragma kiln optional
#pragma kiln unknown CUFFT* _CUFFT_H_ MAX_CUFFT_ERROR

// from: curand.h
#pragma kiln optional
#pragma kiln unknown CURAND*

// from: cudnn*
#pragma kiln optional
#pragma kiln unknown CUDNN*

// from: nccl.h
#pragma kiln optional
#pragma kiln unknown NCCL_*

// from: npp*
#pragma kiln optional
#pragma kiln unknown NPP_* NV_NPP*

// from: nvjpeg.h
#pragma kiln optional
#pragma kiln unknown NVJPEG*

// from: nvToolsExt* nvtx3/*
#pragma kiln optional
#pragma kiln unknown NVTX_VERSION* NVTX_API NVTX_DECLSPEC NVTX_INLINE_STATIC NVTX_EVENT_*
#pragma kiln unknown NVTX_RESOURCE_* NVTX_SUCCESS NVTX_FAIL NVTX_ERR_* NVTX3_*

// from: nvml.h
#pragma kiln optional
#pragma kiln unknown NVML_*

// from: cupti*
#pragma kiln optional
#pragma kiln unknown CUPTI*

// from: nvrtc.h
#pragma kiln optional
#pragma kiln unknown __NVRTC_H__

// from: nvJitLink.h
#pragma kiln optional
#pragma kiln unknown nvJitLink*

// from: cuda_profiler_api.h cudaProfiler.h
#pragma kiln optional
#pragma kiln unknown __CUDA_PROFILER_API_H__ cuda_profiler_H

// from: cuda_occupancy.h
#pragma kiln optional
#pragma kiln unknown __CUDA_OCC*
