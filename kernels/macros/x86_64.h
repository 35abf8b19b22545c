/* The macros of GCC 12, glibc and libstdc++ under nvcc that are particular to x86-64.
 * Recorded by scripts/record-host-macros: do not edit. */

// from: cuda_runtime.h
#pragma kiln unknown _GLIBCXX_X86_RDRAND _GLIBCXX_X86_RDSEED
#define CHAR_MAX 0x7f
#define CHAR_MIN (-0x7f - 1)
#define FP_ILOGB0 (-2147483647 - 1)
#define FP_ILOGBNAN (-2147483647 - 1)
#define FP_LLOGB0 (-0x7fffffffffffffffL - 1)
#define FP_LLOGBNAN (-0x7fffffffffffffffL - 1)
#define _GLIBCXX_USE_FLOAT128 1
#define __ATOMIC_HLE_ACQUIRE 65536
#define __ATOMIC_HLE_RELEASE 131072
#define __DECIMAL_BID_FORMAT__ 1
#define __DECIMAL_DIG__ 21
#define __DEC_EVAL_METHOD__ 2
#define __FXSR__ 1
#define __GCC_DESTRUCTIVE_SIZE 64
#define __LDBL_DECIMAL_DIG__ 21
#define __LDBL_DENORM_MIN__ 3.64519953188247460252840593361941982e-4951L
#define __LDBL_DIG__ 18
#define __LDBL_EPSILON__ 1.08420217248550443400745280086994171e-19L
#define __LDBL_HAS_DENORM__ 1
#define __LDBL_HAS_INFINITY__ 1
#define __LDBL_HAS_QUIET_NAN__ 1
#define __LDBL_IS_IEC_60559__ 2
#define __LDBL_MANT_DIG__ 64
#define __LDBL_MAX_10_EXP__ 4932
#define __LDBL_MAX_EXP__ 16384
#define __LDBL_MAX__ 1.18973149535723176502126385303097021e+4932L
#define __LDBL_MIN_10_EXP__ (-4931)
#define __LDBL_MIN_EXP__ (-16381)
#define __LDBL_MIN__ 3.36210314311209350626267781732175260e-4932L
#define __LDBL_NORM_MAX__ 1.18973149535723176502126385303097021e+4932L
#define __MMX_WITH_SSE__ 1
#define __MMX__ 1
#define __SEG_FS 1
#define __SEG_GS 1
#define __SIZEOF_FLOAT128__ 16
#define __SIZEOF_FLOAT80__ 16
#define __SSE2_MATH__ 1
#define __SSE2__ 1
#define __SSE_MATH__ 1
#define __SSE__ 1
#define __WCHAR_MAX__ 0x7fffffff
#define __WCHAR_MIN__ (-0x7fffffff - 1)
#define __WCHAR_TYPE__ int
#define __amd64 1
#define __amd64__ 1
#define __code_model_small__ 1
#define __k8 1
#define __k8__ 1
#define __x86_64 1
#define __x86_64__ 1

// from: atomic bits/stdc++.h bitset ccomplex chrono cinttypes codecvt complex complex.h
// from: condition_variable cooperative_groups.h cooperative_groups/* cstdint ctgmath cub/*
// from: cub/cub.cuh cublas.h cublasLt.h cublas_v2.h cuchar cuda.h cuda/* cuda_pipeline.h
// from: cusolverDn.h cusolverSp.h cusparse.h cusparse_v2.h cwchar experimental/filesystem fstream
// from: future inttypes.h iomanip ios iosfwd iostream istream iterator locale memory mutex
// from: netinet/tcp.h ostream random ratio regex sstream stdexcept stdint.h streambuf string
// from: system_error tgmath.h thread thrust/* thrust/device_vector.h wchar.h
#define WCHAR_MAX 0x7fffffff
#define WCHAR_MIN (-0x7fffffff - 1)

// from: barrier latch ranges semaphore stop_token syncstream
#if __cplusplus >= 202002L
#define WCHAR_MAX 0x7fffffff
#define WCHAR_MIN (-0x7fffffff - 1)
#endif

// from: bits/stdc++.h cfenv fenv.h
#define FE_ALL_EXCEPT (0x20 | 0x04 | 0x10 | 0x08 | 0x01)
#define FE_DFL_ENV FE_DFL_ENV
#define FE_DFL_MODE FE_DFL_MODE
#define FE_DIVBYZERO 0x04
#define FE_DOWNWARD 0x400
#define FE_INEXACT 0x20
#define FE_INVALID 0x01
#define FE_NOMASK_ENV FE_NOMASK_ENV
#define FE_OVERFLOW 0x08
#define FE_TONEAREST 0
#define FE_TOWARDZERO 0xc00
#define FE_UNDERFLOW 0x10
#define FE_UPWARD 0x800

// from: bits/stdc++.h cfloat cooperative_groups.h cooperative_groups/* cub/* cub/cub.cuh cuda/*
// from: float.h thrust/* thrust/device_vector.h values.h
#define DECIMAL_DIG 21
#define LDBL_DIG 18
#define LDBL_EPSILON 1.08420217248550443400745280086994171e-19L
#define LDBL_MANT_DIG 64
#define LDBL_MAX 1.18973149535723176502126385303097021e+4932L
#define LDBL_MAX_10_EXP 4932
#define LDBL_MAX_EXP 16384
#define LDBL_MIN 3.36210314311209350626267781732175260e-4932L
#define LDBL_MIN_10_EXP (-4931)
#define LDBL_MIN_EXP (-16381)
#if __cplusplus >= 201703L
#define LDBL_DECIMAL_DIG 21
#define LDBL_HAS_SUBNORM 1
#define LDBL_TRUE_MIN 3.64519953188247460252840593361941982e-4951L
#endif

// from: bits/stdc++.h csignal signal.h sys/param.h sys/wait.h
#define FP_XSTATE_MAGIC1 0x46505853U
#define FP_XSTATE_MAGIC2 0x46505845U
#define FP_XSTATE_MAGIC2_SIZE sizeof (0x46505845U)
#define NGREG 23
#define REG_CR2 REG_CR2
#define REG_CSGSFS REG_CSGSFS
#define REG_EFL REG_EFL
#define REG_ERR REG_ERR
#define REG_OLDMASK REG_OLDMASK
#define REG_R10 REG_R10
#define REG_R11 REG_R11
#define REG_R12 REG_R12
#define REG_R13 REG_R13
#define REG_R14 REG_R14
#define REG_R15 REG_R15
#define REG_R8 REG_R8
#define REG_R9 REG_R9
#define REG_RAX REG_RAX
#define REG_RBP REG_RBP
#define REG_RBX REG_RBX
#define REG_RCX REG_RCX
#define REG_RDI REG_RDI
#define REG_RDX REG_RDX
#define REG_RIP REG_RIP
#define REG_RSI REG_RSI
#define REG_RSP REG_RSP
#define REG_TRAPNO REG_TRAPNO

// from: cub/* thrust/*
#pragma kiln unknown O_DIRECT O_DIRECTORY O_NOFOLLOW O_TMPFILE

// from: cub/cub.cuh fcntl.h sys/file.h thrust/device_vector.h
#define O_DIRECT 040000
#define O_DIRECTORY 0200000
#define O_NOFOLLOW 0400000
#define O_TMPFILE (020000000 | 0200000)

// from: execution filesystem memory_resource string_view
#if __cplusplus >= 201703L
#define WCHAR_MAX 0x7fffffff
#define WCHAR_MIN (-0x7fffffff - 1)
#endif

// from: shared_mutex
#if __cplusplus >= 201402L
#define WCHAR_MAX 0x7fffffff
#define WCHAR_MIN (-0x7fffffff - 1)
#endif

// from: sys/mman.h
#define MAP_32BIT 0x40

// from: sys/param.h
#define EXEC_PAGESIZE 4096

// from: emmintrin.h immintrin.h mmintrin.h nmmintrin.h pmmintrin.h smmintrin.h tmmintrin.h
// from: x86intrin.h xmmintrin.h
#pragma kiln unknown _MM_* _CMP_* _SIDD_* _mm* _MMINTRIN_* _XMMINTRIN_* _EMMINTRIN_* _IMMINTRIN_*
#pragma kiln unknown _X86INTRIN_* _AVX*

// from: cpuid.h
#pragma kiln unknown bit_* signature_* __cpuid* _CPUID_H_INCLUDED
