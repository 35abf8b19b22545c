/* The macros of GCC 12, glibc and libstdc++ under nvcc that are particular to 64-bit ARM.
 * This table answers x86_64.h name for name. common.h describes the format. */

// from: cuda_runtime.h
#define __aarch64__ 1
#define __AARCH64EL__ 1
#define __AARCH64_CMODEL_SMALL__ 1
#define __ARM_64BIT_STATE 1
#define __ARM_ARCH 8
#define __ARM_ARCH_8A 1
#define __ARM_ARCH_ISA_A64 1
#define __ARM_ARCH_PROFILE 65
#define __ARM_ALIGN_MAX_PWR 28
#define __ARM_ALIGN_MAX_STACK_PWR 16
#define __ARM_FEATURE_CLZ 1
#define __ARM_FEATURE_FMA 1
#define __ARM_FEATURE_IDIV 1
#define __ARM_FEATURE_NUMERIC_MAXMIN 1
#define __ARM_FEATURE_UNALIGNED 1
#define __ARM_FP 14
#define __ARM_FP16_ARGS 1
#define __ARM_FP16_FORMAT_IEEE 1
#define __ARM_NEON 1
#define __ARM_PCS_AAPCS64 1
#define __ARM_SIZEOF_MINIMAL_ENUM 4
#define __ARM_SIZEOF_WCHAR_T 4
#define __CHAR_UNSIGNED__ 1
#define CHAR_MIN 0
#define CHAR_MAX 255
#define __WCHAR_UNSIGNED__ 1
#define __WCHAR_TYPE__ unsigned int
#define __WCHAR_MIN__ 0U
#define __WCHAR_MAX__ 0xffffffffU
#define __GCC_DESTRUCTIVE_SIZE 256
#define __GCC_HAVE_SYNC_COMPARE_AND_SWAP_16 1
#define __FP_FAST_FMA 1
#define __FP_FAST_FMAF 1
#define FP_FAST_FMA 1
#define FP_FAST_FMAF 1
#define FP_ILOGB0 (-2147483647)
#define FP_ILOGBNAN 2147483647
#define FP_LLOGB0 (-9223372036854775807L)
#define FP_LLOGBNAN 9223372036854775807L
#define __DECIMAL_DIG__ 36
#define __DEC_EVAL_METHOD__ 2
#define __LDBL_MANT_DIG__ 113
#define __LDBL_DIG__ 33
#define __LDBL_MIN_EXP__ (-16381)
#define __LDBL_MIN_10_EXP__ (-4931)
#define __LDBL_MAX_EXP__ 16384
#define __LDBL_MAX_10_EXP__ 4932
#define __LDBL_MAX__ 1.18973149535723176508575932662800702e+4932L
#define __LDBL_MIN__ 3.36210314311209350626267781732175260e-4932L
#define __LDBL_EPSILON__ 1.92592994438723585305597794258492732e-34L
#define __LDBL_DECIMAL_DIG__ 36
#define __LDBL_NORM_MAX__ 1.18973149535723176508575932662800702e+4932L
#define __LDBL_DENORM_MIN__ 6.47517511943802511092443895822764655e-4966L
#define __LDBL_HAS_DENORM__ 1
#define __LDBL_HAS_INFINITY__ 1
#define __LDBL_HAS_QUIET_NAN__ 1
#define __LDBL_IS_IEC_60559__ 2
#pragma kiln unknown __FP_FAST_FMAF32* __FP_FAST_FMAF64 WCHAR_MIN WCHAR_MAX

// from: stdint.h cstdint inttypes.h cinttypes wchar.h cwchar atomic chrono complex fstream iomanip
// from: ios iostream istream memory mutex ostream random sstream string string_view thread cuda.h
// from: cub/* cuda/* thrust/*
#define WCHAR_MIN 0U
#define WCHAR_MAX 0xffffffffU

// from: float.h cfloat bits/stdc++.h cub/* cuda/* thrust/*
#define LDBL_MANT_DIG 113
#define LDBL_DIG 33
#define LDBL_MIN_EXP (-16381)
#define LDBL_MIN_10_EXP (-4931)
#define LDBL_MAX_EXP 16384
#define LDBL_MAX_10_EXP 4932
#define LDBL_MAX 1.18973149535723176508575932662800702e+4932L
#define LDBL_MIN 3.36210314311209350626267781732175260e-4932L
#define LDBL_EPSILON 1.92592994438723585305597794258492732e-34L
#define DECIMAL_DIG 36
#if __cplusplus >= 201703L
#define LDBL_DECIMAL_DIG 36
#define LDBL_HAS_SUBNORM 1
#define LDBL_TRUE_MIN 6.47517511943802511092443895822764655e-4966L
#endif

// from: fenv.h cfenv bits/stdc++.h
#define FE_INVALID 1
#define FE_DIVBYZERO 2
#define FE_OVERFLOW 4
#define FE_UNDERFLOW 8
#define FE_INEXACT 16
#define FE_ALL_EXCEPT 31
#define FE_TONEAREST 0
#define FE_UPWARD 0x400000
#define FE_DOWNWARD 0x800000
#define FE_TOWARDZERO 0xc00000
#define FE_DFL_ENV FE_DFL_ENV
#define FE_DFL_MODE FE_DFL_MODE
#define FE_NOMASK_ENV FE_NOMASK_ENV

// from: fcntl.h sys/file.h
#define O_DIRECTORY 040000
#define O_NOFOLLOW 0100000
#define O_DIRECT 0200000
#define O_TMPFILE 020040000

// from: sys/param.h
#define EXEC_PAGESIZE 65536

// from: signal.h csignal sys/param.h sys/wait.h
#pragma kiln unknown NGREG ELF_NGREG SVE_* FPSIMD_MAGIC

// from: sys/mman.h
#define PROT_BTI 0x10
#define PROT_MTE 0x20

// from: arm_neon.h
#pragma kiln unknown _AARCH64_NEON_H_ __aarch64_v*
