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
 *   #pragma kiln has TEST N NAME    TEST(NAME) is N.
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
#pragma kiln unknown __PTR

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
#pragma kiln has __has_attribute 1 abi_tag access alias aligned alloc_align alloc_size always_inline
#pragma kiln has __has_attribute 1 artificial assume_aligned cdecl cleanup cold common const
#pragma kiln has __has_attribute 1 constructor copy designated_init destructor error
#pragma kiln has __has_attribute 1 externally_visible fastcall flatten force_align_arg_pointer
#pragma kiln has __has_attribute 1 format format_arg gcc_struct gnu_inline hot ifunc init_priority
#pragma kiln has __has_attribute 1 interrupt leaf malloc may_alias mode ms_abi ms_struct naked
#pragma kiln has __has_attribute 1 no_address_safety_analysis no_icf no_instrument_function
#pragma kiln has __has_attribute 1 no_profile_instrument_function no_reorder no_sanitize
#pragma kiln has __has_attribute 1 no_sanitize_address no_sanitize_coverage no_sanitize_thread
#pragma kiln has __has_attribute 1 no_sanitize_undefined no_split_stack no_stack_limit
#pragma kiln has __has_attribute 1 no_stack_protector nocf_check noclone nocommon noinit noinline
#pragma kiln has __has_attribute 1 noipa nonnull nonstring noplt nothrow optimize packed
#pragma kiln has __has_attribute 1 patchable_function_entry persistent pure regparm retain
#pragma kiln has __has_attribute 1 returns_nonnull returns_twice scalar_storage_order section
#pragma kiln has __has_attribute 1 sentinel simd stack_protect stdcall symver sysv_abi tainted_args
#pragma kiln has __has_attribute 1 target target_clones thiscall tls_model transparent_union
#pragma kiln has __has_attribute 1 unavailable uninitialized unused used vector_size visibility
#pragma kiln has __has_attribute 1 volatile warn_if_not_aligned warn_unused warn_unused_result
#pragma kiln has __has_attribute 1 warning weak weakref zero_call_used_regs
#pragma kiln has __has_attribute 200809 noreturn
#pragma kiln has __has_attribute 201309 deprecated
#pragma kiln has __has_attribute 201603 fallthrough maybe_unused
#pragma kiln has __has_attribute 201803 likely no_unique_address unlikely
#pragma kiln has __has_attribute 201907 nodiscard
#pragma kiln has __has_cpp_attribute 1 abi_tag access alias aligned alloc_align alloc_size
#pragma kiln has __has_cpp_attribute 1 always_inline artificial assume_aligned cdecl cleanup cold
#pragma kiln has __has_cpp_attribute 1 common const constructor copy designated_init destructor
#pragma kiln has __has_cpp_attribute 1 error externally_visible fastcall flatten
#pragma kiln has __has_cpp_attribute 1 force_align_arg_pointer format format_arg gcc_struct
#pragma kiln has __has_cpp_attribute 1 gnu::abi_tag gnu::access gnu::alias gnu::aligned
#pragma kiln has __has_cpp_attribute 1 gnu::alloc_align gnu::alloc_size gnu::always_inline
#pragma kiln has __has_cpp_attribute 1 gnu::artificial gnu::assume_aligned gnu::cdecl gnu::cleanup
#pragma kiln has __has_cpp_attribute 1 gnu::cold gnu::common gnu::const gnu::constructor gnu::copy
#pragma kiln has __has_cpp_attribute 1 gnu::deprecated gnu::designated_init gnu::destructor
#pragma kiln has __has_cpp_attribute 1 gnu::error gnu::externally_visible gnu::fallthrough
#pragma kiln has __has_cpp_attribute 1 gnu::fastcall gnu::flatten gnu::force_align_arg_pointer
#pragma kiln has __has_cpp_attribute 1 gnu::format gnu::format_arg gnu::gcc_struct gnu::gnu_inline
#pragma kiln has __has_cpp_attribute 1 gnu::hot gnu::ifunc gnu::init_priority gnu::interrupt
#pragma kiln has __has_cpp_attribute 1 gnu::leaf gnu::malloc gnu::may_alias gnu::mode gnu::ms_abi
#pragma kiln has __has_cpp_attribute 1 gnu::ms_struct gnu::naked gnu::no_address_safety_analysis
#pragma kiln has __has_cpp_attribute 1 gnu::no_icf gnu::no_instrument_function
#pragma kiln has __has_cpp_attribute 1 gnu::no_profile_instrument_function gnu::no_reorder
#pragma kiln has __has_cpp_attribute 1 gnu::no_sanitize gnu::no_sanitize_address
#pragma kiln has __has_cpp_attribute 1 gnu::no_sanitize_coverage gnu::no_sanitize_thread
#pragma kiln has __has_cpp_attribute 1 gnu::no_sanitize_undefined gnu::no_split_stack
#pragma kiln has __has_cpp_attribute 1 gnu::no_stack_limit gnu::no_stack_protector gnu::nocf_check
#pragma kiln has __has_cpp_attribute 1 gnu::noclone gnu::nocommon gnu::noinit gnu::noinline
#pragma kiln has __has_cpp_attribute 1 gnu::noipa gnu::nonnull gnu::nonstring gnu::noplt
#pragma kiln has __has_cpp_attribute 1 gnu::noreturn gnu::nothrow gnu::optimize gnu::packed
#pragma kiln has __has_cpp_attribute 1 gnu::patchable_function_entry gnu::persistent gnu::pure
#pragma kiln has __has_cpp_attribute 1 gnu::regparm gnu::retain gnu::returns_nonnull
#pragma kiln has __has_cpp_attribute 1 gnu::returns_twice gnu::scalar_storage_order gnu::section
#pragma kiln has __has_cpp_attribute 1 gnu::sentinel gnu::simd gnu::stack_protect gnu::stdcall
#pragma kiln has __has_cpp_attribute 1 gnu::symver gnu::sysv_abi gnu::tainted_args gnu::target
#pragma kiln has __has_cpp_attribute 1 gnu::target_clones gnu::thiscall gnu::tls_model
#pragma kiln has __has_cpp_attribute 1 gnu::transparent_union gnu::unavailable gnu::uninitialized
#pragma kiln has __has_cpp_attribute 1 gnu::unused gnu::used gnu::vector_size gnu::visibility
#pragma kiln has __has_cpp_attribute 1 gnu::volatile gnu::warn_if_not_aligned gnu::warn_unused
#pragma kiln has __has_cpp_attribute 1 gnu::warn_unused_result gnu::warning gnu::weak gnu::weakref
#pragma kiln has __has_cpp_attribute 1 gnu::zero_call_used_regs gnu_inline hot ifunc init_priority
#pragma kiln has __has_cpp_attribute 1 interrupt leaf malloc may_alias mode ms_abi ms_struct naked
#pragma kiln has __has_cpp_attribute 1 no_address_safety_analysis no_icf no_instrument_function
#pragma kiln has __has_cpp_attribute 1 no_profile_instrument_function no_reorder no_sanitize
#pragma kiln has __has_cpp_attribute 1 no_sanitize_address no_sanitize_coverage no_sanitize_thread
#pragma kiln has __has_cpp_attribute 1 no_sanitize_undefined no_split_stack no_stack_limit
#pragma kiln has __has_cpp_attribute 1 no_stack_protector nocf_check noclone nocommon noinit
#pragma kiln has __has_cpp_attribute 1 noinline noipa nonnull nonstring noplt nothrow optimize
#pragma kiln has __has_cpp_attribute 1 packed patchable_function_entry persistent pure regparm
#pragma kiln has __has_cpp_attribute 1 retain returns_nonnull returns_twice scalar_storage_order
#pragma kiln has __has_cpp_attribute 1 section sentinel simd stack_protect stdcall symver sysv_abi
#pragma kiln has __has_cpp_attribute 1 tainted_args target target_clones thiscall tls_model
#pragma kiln has __has_cpp_attribute 1 transparent_union unavailable uninitialized unused used
#pragma kiln has __has_cpp_attribute 1 vector_size visibility volatile warn_if_not_aligned
#pragma kiln has __has_cpp_attribute 1 warn_unused warn_unused_result warning weak weakref
#pragma kiln has __has_cpp_attribute 1 zero_call_used_regs
#pragma kiln has __has_cpp_attribute 200809 noreturn
#pragma kiln has __has_cpp_attribute 201309 deprecated
#pragma kiln has __has_cpp_attribute 201603 fallthrough maybe_unused
#pragma kiln has __has_cpp_attribute 201803 likely no_unique_address unlikely
#pragma kiln has __has_cpp_attribute 201907 nodiscard
#pragma kiln has __has_builtin 1 __atomic_add_fetch __atomic_always_lock_free
#pragma kiln has __has_builtin 1 __atomic_compare_exchange __atomic_compare_exchange_n
#pragma kiln has __has_builtin 1 __atomic_exchange __atomic_exchange_n __atomic_fetch_add
#pragma kiln has __has_builtin 1 __atomic_fetch_and __atomic_fetch_or __atomic_fetch_sub
#pragma kiln has __has_builtin 1 __atomic_fetch_xor __atomic_is_lock_free __atomic_load
#pragma kiln has __has_builtin 1 __atomic_load_n __atomic_signal_fence __atomic_store
#pragma kiln has __has_builtin 1 __atomic_store_n __atomic_sub_fetch __atomic_thread_fence
#pragma kiln has __has_builtin 1 __builtin_FILE __builtin_FUNCTION __builtin_LINE __builtin_abort
#pragma kiln has __has_builtin 1 __builtin_abs __builtin_acos __builtin_acosf __builtin_acosh
#pragma kiln has __has_builtin 1 __builtin_acoshf __builtin_acoshl __builtin_acosl
#pragma kiln has __has_builtin 1 __builtin_add_overflow __builtin_add_overflow_p __builtin_addressof
#pragma kiln has __has_builtin 1 __builtin_alloca __builtin_alloca_with_align __builtin_asin
#pragma kiln has __has_builtin 1 __builtin_asinf __builtin_asinh __builtin_asinhf __builtin_asinhl
#pragma kiln has __has_builtin 1 __builtin_asinl __builtin_assoc_barrier __builtin_assume_aligned
#pragma kiln has __has_builtin 1 __builtin_atan __builtin_atan2 __builtin_atan2f __builtin_atan2l
#pragma kiln has __has_builtin 1 __builtin_atanf __builtin_atanh __builtin_atanhf __builtin_atanhl
#pragma kiln has __has_builtin 1 __builtin_atanl __builtin_bit_cast __builtin_bswap128
#pragma kiln has __has_builtin 1 __builtin_bswap16 __builtin_bswap32 __builtin_bswap64
#pragma kiln has __has_builtin 1 __builtin_cbrt __builtin_cbrtf __builtin_cbrtl __builtin_ceil
#pragma kiln has __has_builtin 1 __builtin_ceilf __builtin_ceill __builtin_clear_padding
#pragma kiln has __has_builtin 1 __builtin_clrsb __builtin_clrsbl __builtin_clrsbll __builtin_clz
#pragma kiln has __has_builtin 1 __builtin_clzl __builtin_clzll __builtin_constant_p
#pragma kiln has __has_builtin 1 __builtin_convertvector __builtin_copysign __builtin_copysignf
#pragma kiln has __has_builtin 1 __builtin_copysignf128 __builtin_copysignl __builtin_cos
#pragma kiln has __has_builtin 1 __builtin_cosf __builtin_cosh __builtin_coshf __builtin_coshl
#pragma kiln has __has_builtin 1 __builtin_cosl __builtin_ctz __builtin_ctzl __builtin_ctzll
#pragma kiln has __has_builtin 1 __builtin_dynamic_object_size __builtin_erf __builtin_erfc
#pragma kiln has __has_builtin 1 __builtin_erfcf __builtin_erfcl __builtin_erff __builtin_erfl
#pragma kiln has __has_builtin 1 __builtin_exp __builtin_exp10 __builtin_exp10f __builtin_exp10l
#pragma kiln has __has_builtin 1 __builtin_exp2 __builtin_exp2f __builtin_exp2l __builtin_expect
#pragma kiln has __has_builtin 1 __builtin_expect_with_probability __builtin_expf __builtin_expl
#pragma kiln has __has_builtin 1 __builtin_expm1 __builtin_expm1f __builtin_expm1l __builtin_fabs
#pragma kiln has __has_builtin 1 __builtin_fabsf __builtin_fabsf128 __builtin_fabsl __builtin_fdim
#pragma kiln has __has_builtin 1 __builtin_fdimf __builtin_fdiml __builtin_ffs __builtin_ffsl
#pragma kiln has __has_builtin 1 __builtin_ffsll __builtin_floor __builtin_floorf __builtin_floorl
#pragma kiln has __has_builtin 1 __builtin_fma __builtin_fmaf __builtin_fmal __builtin_fmax
#pragma kiln has __has_builtin 1 __builtin_fmaxf __builtin_fmaxl __builtin_fmin __builtin_fminf
#pragma kiln has __has_builtin 1 __builtin_fminl __builtin_fmod __builtin_fmodf __builtin_fmodl
#pragma kiln has __has_builtin 1 __builtin_fpclassify __builtin_frame_address __builtin_free
#pragma kiln has __has_builtin 1 __builtin_frexp __builtin_frexpf __builtin_frexpl
#pragma kiln has __has_builtin 1 __builtin_has_attribute __builtin_huge_val __builtin_huge_valf
#pragma kiln has __has_builtin 1 __builtin_huge_valf128 __builtin_huge_valf16 __builtin_huge_vall
#pragma kiln has __has_builtin 1 __builtin_hypot __builtin_hypotf __builtin_hypotl __builtin_ilogb
#pragma kiln has __has_builtin 1 __builtin_ilogbf __builtin_ilogbl __builtin_inf __builtin_inff
#pragma kiln has __has_builtin 1 __builtin_infl __builtin_is_constant_evaluated
#pragma kiln has __has_builtin 1 __builtin_is_corresponding_member
#pragma kiln has __has_builtin 1 __builtin_is_pointer_interconvertible_with_class __builtin_isfinite
#pragma kiln has __has_builtin 1 __builtin_isgreater __builtin_isgreaterequal __builtin_isinf
#pragma kiln has __has_builtin 1 __builtin_isinff __builtin_isinfl __builtin_isless
#pragma kiln has __has_builtin 1 __builtin_islessequal __builtin_islessgreater __builtin_isnan
#pragma kiln has __has_builtin 1 __builtin_isnanf __builtin_isnanl __builtin_isnormal
#pragma kiln has __has_builtin 1 __builtin_isunordered __builtin_labs __builtin_launder
#pragma kiln has __has_builtin 1 __builtin_ldexp __builtin_ldexpf __builtin_ldexpl __builtin_lgamma
#pragma kiln has __has_builtin 1 __builtin_lgammaf __builtin_lgammal __builtin_llabs
#pragma kiln has __has_builtin 1 __builtin_llrint __builtin_llrintf __builtin_llrintl
#pragma kiln has __has_builtin 1 __builtin_llround __builtin_llroundf __builtin_llroundl
#pragma kiln has __has_builtin 1 __builtin_log __builtin_log10 __builtin_log10f __builtin_log10l
#pragma kiln has __has_builtin 1 __builtin_log1p __builtin_log1pf __builtin_log1pl __builtin_log2
#pragma kiln has __has_builtin 1 __builtin_log2f __builtin_log2l __builtin_logb __builtin_logbf
#pragma kiln has __has_builtin 1 __builtin_logbl __builtin_logf __builtin_logl __builtin_lrint
#pragma kiln has __has_builtin 1 __builtin_lrintf __builtin_lrintl __builtin_lround
#pragma kiln has __has_builtin 1 __builtin_lroundf __builtin_lroundl __builtin_malloc
#pragma kiln has __has_builtin 1 __builtin_memchr __builtin_memcmp __builtin_memcpy
#pragma kiln has __has_builtin 1 __builtin_memmove __builtin_memset __builtin_modf __builtin_modff
#pragma kiln has __has_builtin 1 __builtin_modfl __builtin_mul_overflow __builtin_mul_overflow_p
#pragma kiln has __has_builtin 1 __builtin_nan __builtin_nanf __builtin_nanf128 __builtin_nanf16
#pragma kiln has __has_builtin 1 __builtin_nanl __builtin_nans __builtin_nansf __builtin_nansf128
#pragma kiln has __has_builtin 1 __builtin_nansf16 __builtin_nansl __builtin_nearbyint
#pragma kiln has __has_builtin 1 __builtin_nearbyintf __builtin_nearbyintl __builtin_nextafter
#pragma kiln has __has_builtin 1 __builtin_nextafterf __builtin_nextafterl __builtin_nexttoward
#pragma kiln has __has_builtin 1 __builtin_nexttowardf __builtin_nexttowardl __builtin_object_size
#pragma kiln has __has_builtin 1 __builtin_offsetof __builtin_parity __builtin_parityl
#pragma kiln has __has_builtin 1 __builtin_parityll __builtin_popcount __builtin_popcountl
#pragma kiln has __has_builtin 1 __builtin_popcountll __builtin_pow __builtin_powf __builtin_powi
#pragma kiln has __has_builtin 1 __builtin_powif __builtin_powil __builtin_powl __builtin_prefetch
#pragma kiln has __has_builtin 1 __builtin_printf __builtin_remainder __builtin_remainderf
#pragma kiln has __has_builtin 1 __builtin_remainderl __builtin_remquo __builtin_remquof
#pragma kiln has __has_builtin 1 __builtin_remquol __builtin_return_address __builtin_rint
#pragma kiln has __has_builtin 1 __builtin_rintf __builtin_rintl __builtin_round __builtin_roundf
#pragma kiln has __has_builtin 1 __builtin_roundl __builtin_sadd_overflow __builtin_saddl_overflow
#pragma kiln has __has_builtin 1 __builtin_saddll_overflow __builtin_scalbln __builtin_scalblnf
#pragma kiln has __has_builtin 1 __builtin_scalblnl __builtin_scalbn __builtin_scalbnf
#pragma kiln has __has_builtin 1 __builtin_scalbnl __builtin_shuffle __builtin_shufflevector
#pragma kiln has __has_builtin 1 __builtin_signbit __builtin_signbitf __builtin_signbitl
#pragma kiln has __has_builtin 1 __builtin_sin __builtin_sincos __builtin_sincosf __builtin_sincosl
#pragma kiln has __has_builtin 1 __builtin_sinf __builtin_sinh __builtin_sinhf __builtin_sinhl
#pragma kiln has __has_builtin 1 __builtin_sinl __builtin_smul_overflow __builtin_smull_overflow
#pragma kiln has __has_builtin 1 __builtin_smulll_overflow __builtin_source_location __builtin_sqrt
#pragma kiln has __has_builtin 1 __builtin_sqrtf __builtin_sqrtl __builtin_ssub_overflow
#pragma kiln has __has_builtin 1 __builtin_ssubl_overflow __builtin_ssubll_overflow __builtin_strchr
#pragma kiln has __has_builtin 1 __builtin_strcmp __builtin_strcpy __builtin_strlen
#pragma kiln has __has_builtin 1 __builtin_strncmp __builtin_sub_overflow __builtin_sub_overflow_p
#pragma kiln has __has_builtin 1 __builtin_tan __builtin_tanf __builtin_tanh __builtin_tanhf
#pragma kiln has __has_builtin 1 __builtin_tanhl __builtin_tanl __builtin_tgamma __builtin_tgammaf
#pragma kiln has __has_builtin 1 __builtin_tgammal __builtin_trap __builtin_trunc __builtin_truncf
#pragma kiln has __has_builtin 1 __builtin_truncl __builtin_uadd_overflow __builtin_uaddl_overflow
#pragma kiln has __has_builtin 1 __builtin_uaddll_overflow __builtin_umul_overflow
#pragma kiln has __has_builtin 1 __builtin_umull_overflow __builtin_umulll_overflow
#pragma kiln has __has_builtin 1 __builtin_unreachable __builtin_usub_overflow
#pragma kiln has __has_builtin 1 __builtin_usubl_overflow __builtin_usubll_overflow
#pragma kiln has __has_builtin 1 __builtin_va_copy __builtin_va_end __builtin_va_start
#pragma kiln has __has_builtin 1 __has_nothrow_assign __has_nothrow_constructor __has_nothrow_copy
#pragma kiln has __has_builtin 1 __has_trivial_assign __has_trivial_constructor __has_trivial_copy
#pragma kiln has __has_builtin 1 __has_trivial_destructor __has_unique_object_representations
#pragma kiln has __has_builtin 1 __has_virtual_destructor __integer_pack __is_abstract
#pragma kiln has __has_builtin 1 __is_aggregate __is_assignable __is_base_of __is_class
#pragma kiln has __has_builtin 1 __is_constructible __is_empty __is_enum __is_final
#pragma kiln has __has_builtin 1 __is_layout_compatible __is_literal_type __is_pod
#pragma kiln has __has_builtin 1 __is_pointer_interconvertible_base_of __is_polymorphic __is_same
#pragma kiln has __has_builtin 1 __is_same_as __is_standard_layout __is_trivial
#pragma kiln has __has_builtin 1 __is_trivially_assignable __is_trivially_constructible
#pragma kiln has __has_builtin 1 __is_trivially_copyable __is_union __sync_bool_compare_and_swap
#pragma kiln has __has_builtin 1 __sync_fetch_and_add __sync_synchronize __sync_val_compare_and_swap
#pragma kiln has __has_builtin 1 __underlying_type
#pragma kiln has __has_builtin 0 __builtin_COLUMN __builtin_FILE_NAME __builtin_FUNCSIG
#pragma kiln has __has_builtin 0 __builtin_addc __builtin_addcl __builtin_addcll
#pragma kiln has __has_builtin 0 __builtin_align_down __builtin_align_up __builtin_assume
#pragma kiln has __has_builtin 0 __builtin_bitreverse16 __builtin_bitreverse32
#pragma kiln has __has_builtin 0 __builtin_bitreverse64 __builtin_bitreverse8 __builtin_char_memchr
#pragma kiln has __has_builtin 0 __builtin_choose_expr __builtin_clzg __builtin_clzs
#pragma kiln has __has_builtin 0 __builtin_common_type __builtin_complex __builtin_coro_noop
#pragma kiln has __has_builtin 0 __builtin_ctzg __builtin_ctzs __builtin_debugtrap
#pragma kiln has __has_builtin 0 __builtin_dump_struct __builtin_elementwise_abs
#pragma kiln has __has_builtin 0 __builtin_elementwise_add_sat __builtin_elementwise_max
#pragma kiln has __has_builtin 0 __builtin_elementwise_min __builtin_elementwise_sub_sat
#pragma kiln has __has_builtin 0 __builtin_invoke __builtin_is_aligned
#pragma kiln has __has_builtin 0 __builtin_is_cpp_trivially_relocatable
#pragma kiln has __has_builtin 0 __builtin_is_implicit_lifetime __builtin_is_virtual_base_of
#pragma kiln has __has_builtin 0 __builtin_is_within_lifetime __builtin_isfpclass
#pragma kiln has __has_builtin 0 __builtin_issignaling __builtin_memcpy_inline
#pragma kiln has __has_builtin 0 __builtin_memset_inline __builtin_nontemporal_load
#pragma kiln has __has_builtin 0 __builtin_nontemporal_store __builtin_operator_delete
#pragma kiln has __has_builtin 0 __builtin_operator_new __builtin_popcountg
#pragma kiln has __has_builtin 0 __builtin_readcyclecounter __builtin_reduce_add
#pragma kiln has __has_builtin 0 __builtin_rotateleft16 __builtin_rotateleft32
#pragma kiln has __has_builtin 0 __builtin_rotateleft64 __builtin_rotateleft8
#pragma kiln has __has_builtin 0 __builtin_rotateright16 __builtin_rotateright32
#pragma kiln has __has_builtin 0 __builtin_rotateright64 __builtin_rotateright8
#pragma kiln has __has_builtin 0 __builtin_structured_binding_size __builtin_subc __builtin_subcl
#pragma kiln has __has_builtin 0 __builtin_subcll __builtin_types_compatible_p
#pragma kiln has __has_builtin 0 __builtin_unpredictable __builtin_va_arg __builtin_verbose_trap
#pragma kiln has __has_builtin 0 __builtin_wcslen __builtin_wmemchr __builtin_wmemcmp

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
