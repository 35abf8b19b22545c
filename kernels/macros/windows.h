/* The macros of nvcc with MSVC on x64. common.h describes the format.
 *
 * Kiln does not imitate one release of MSVC, so whatever depends on the release is unknown. The
 * macros in GCC's style and the classes of floating-point numbers keep the values of Kiln 1.0. */

// from: cuda_runtime.h
#define _WIN32 1
#define _WIN64 1
#define _M_X64 100
#define _M_AMD64 100
#define _INTEGRAL_MAX_BITS 64
#define _NATIVE_WCHAR_T_DEFINED 1
#define _WCHAR_T_DEFINED 1
#define __STDC_HOSTED__ 1
#define __STDCPP_THREADS__ 1
#define __STDCPP_DEFAULT_NEW_ALIGNMENT__ 16ULL
#define __noinline__ __noinline__
#define NULL 0
#define CHAR_MIN (-128)
#define CHAR_MAX 127
#define LONG_MIN (-2147483647L - 1)
#define LONG_MAX 2147483647L
#define ULONG_MAX 4294967295UL
#define SIZE_MAX 18446744073709551615ULL
#define MB_LEN_MAX 5
#define _I64_MIN (-9223372036854775807LL - 1)
#define _I64_MAX 9223372036854775807LL
#define _UI64_MAX 18446744073709551615ULL
#define RAND_MAX 32767
#define CLOCKS_PER_SEC 1000L
#define _MAX_PATH 260
#define BUFSIZ 512
#define FILENAME_MAX 260
#define errno errno
#define MAXFLOAT 3.40282347e+38F
#define FP_NAN 0
#define FP_INFINITE 1
#define FP_ZERO 2
#define FP_SUBNORMAL 3
#define FP_NORMAL 4
#define __ORDER_LITTLE_ENDIAN__ 1234
#define __ORDER_BIG_ENDIAN__ 4321
#define __ORDER_PDP_ENDIAN__ 3412
#define __BYTE_ORDER__ 1234
#define __FLOAT_WORD_ORDER__ 1234
#define __CHAR_BIT__ 8
#define __SIZEOF_SHORT__ 2
#define __SIZEOF_INT__ 4
#define __SIZEOF_LONG_LONG__ 8
#define __SIZEOF_POINTER__ 8
#define __SIZEOF_SIZE_T__ 8
#define __INT_MAX__ 0x7fffffff
#define __FLT_MAX__ 3.40282347e+38F
#define __DBL_MAX__ 1.7976931348623157e+308
#define EPERM 1
#define ENOENT 2
#define ESRCH 3
#define EINTR 4
#define EIO 5
#define ENXIO 6
#define E2BIG 7
#define ENOEXEC 8
#define EBADF 9
#define ECHILD 10
#define EAGAIN 11
#define ENOMEM 12
#define EACCES 13
#define EFAULT 14
#define EBUSY 16
#define EEXIST 17
#define EXDEV 18
#define ENODEV 19
#define ENOTDIR 20
#define EISDIR 21
#define EINVAL 22
#define ENFILE 23
#define EMFILE 24
#define ENOTTY 25
#define EFBIG 27
#define ENOSPC 28
#define ESPIPE 29
#define EROFS 30
#define EMLINK 31
#define EPIPE 32
#define EDOM 33
#define ERANGE 34
#define EDEADLK 36
#define ENAMETOOLONG 38
#define ENOLCK 39
#define ENOSYS 40
#define ENOTEMPTY 41
#define EILSEQ 42
#define _MSVC_LANG __cplusplus
#define __cpp_alias_templates 200704L
#define __cpp_decltype 200707L
#define __cpp_initializer_lists 200806L
#define __cpp_lambdas 200907L
#define __cpp_rvalue_references 200610L
#define __cpp_variadic_templates 200704L
#if __cplusplus >= 201402L
#define __cpp_generic_lambdas 201304L
#define __cpp_variable_templates 201304L
#endif
#if __cplusplus >= 201703L
#define __cpp_deduction_guides 201703L
#define __cpp_fold_expressions 201603L
#define __cpp_if_constexpr 201606L
#define __cpp_inline_variables 201606L
#define __cpp_structured_bindings 201606L
#endif
#pragma kiln unknown _MSC_VER _MSC_FULL_VER _MSC_BUILD _MSC_EXTENSIONS _MSVC_STL_* _MSVC_TRADITIONAL
#pragma kiln unknown _CPPLIB_VER _CPPRTTI _CPPUNWIND _MT _DLL _UCRT _HAS_* _INC_*
#pragma kiln unknown _ITERATOR_DEBUG_LEVEL __cpp_* __min __max _countof

// from: stdint.h cstdint inttypes.h cinttypes cuda.h cublas.h cublas_v2.h cublasLt.h cusparse.h
// from: cusparse_v2.h cusolverDn.h cusolverSp.h algorithm array atomic bitset chrono complex deque
// from: fstream functional iomanip ios iostream istream list map memory mutex ostream queue random
// from: set sstream stack stdexcept string string_view thread unordered_map unordered_set vector
// from: cub/* cuda/* thrust/* cooperative_groups*
#define _STDINT
#define INT8_C(value) value
#define INT16_C(value) value
#define INT32_C(value) value
#define UINT8_C(value) value
#define UINT16_C(value) value
#define UINT32_C(value) value##U
#define INT64_C(value) value##LL
#define UINT64_C(value) value##ULL
#define INTMAX_C(value) value##LL
#define UINTMAX_C(value) value##ULL
#define INT8_MIN (-128)
#define INT8_MAX 127
#define UINT8_MAX 255
#define INT_LEAST8_MIN (-128)
#define INT_LEAST8_MAX 127
#define UINT_LEAST8_MAX 255
#define INT_FAST8_MIN (-128)
#define INT_FAST8_MAX 127
#define UINT_FAST8_MAX 255
#define INT16_MIN (-32768)
#define INT16_MAX 32767
#define UINT16_MAX 65535
#define INT_LEAST16_MIN (-32768)
#define INT_LEAST16_MAX 32767
#define UINT_LEAST16_MAX 65535
#define INT_FAST16_MIN (-2147483647 - 1)
#define INT_FAST16_MAX 2147483647
#define UINT_FAST16_MAX 4294967295U
#define INT32_MIN (-2147483647 - 1)
#define INT32_MAX 2147483647
#define UINT32_MAX 4294967295U
#define INT_LEAST32_MIN (-2147483647 - 1)
#define INT_LEAST32_MAX 2147483647
#define UINT_LEAST32_MAX 4294967295U
#define INT_FAST32_MIN (-2147483647 - 1)
#define INT_FAST32_MAX 2147483647
#define UINT_FAST32_MAX 4294967295U
#define INT64_MIN (-9223372036854775807LL - 1)
#define INT64_MAX 9223372036854775807LL
#define UINT64_MAX 18446744073709551615ULL
#define INT_LEAST64_MIN (-9223372036854775807LL - 1)
#define INT_LEAST64_MAX 9223372036854775807LL
#define UINT_LEAST64_MAX 18446744073709551615ULL
#define INT_FAST64_MIN (-9223372036854775807LL - 1)
#define INT_FAST64_MAX 9223372036854775807LL
#define UINT_FAST64_MAX 18446744073709551615ULL
#define INTPTR_MIN (-9223372036854775807LL - 1)
#define INTPTR_MAX 9223372036854775807LL
#define UINTPTR_MAX 18446744073709551615ULL
#define INTMAX_MIN (-9223372036854775807LL - 1)
#define INTMAX_MAX 9223372036854775807LL
#define UINTMAX_MAX 18446744073709551615ULL
#define PTRDIFF_MIN (-9223372036854775807LL - 1)
#define PTRDIFF_MAX 9223372036854775807LL
#define WCHAR_MIN 0
#define WCHAR_MAX 65535
#define WINT_MIN 0
#define WINT_MAX 65535

// from: stdint.h cstdint inttypes.h cinttypes
#define PRId8 "d"
#define PRIi8 "i"
#define PRIu8 "u"
#define PRIx8 "x"
#define PRIX8 "X"
#define PRId16 "d"
#define PRIi16 "i"
#define PRIu16 "u"
#define PRIx16 "x"
#define PRIX16 "X"
#define PRId32 "d"
#define PRIi32 "i"
#define PRIu32 "u"
#define PRIx32 "x"
#define PRIX32 "X"
#define PRId64 "lld"
#define PRIi64 "lli"
#define PRIu64 "llu"
#define PRIx64 "llx"
#define PRIX64 "llX"

// from: inttypes.h cinttypes
#define PRIdMAX "lld"
#define PRIiMAX "lli"
#define PRIuMAX "llu"
#define PRIxMAX "llx"
#define PRIXMAX "llX"
#define PRIdPTR "lld"
#define PRIiPTR "lli"
#define PRIuPTR "llu"
#define PRIxPTR "llx"
#define PRIXPTR "llX"
#pragma kiln unknown PRId* PRIi* PRIo* PRIu* PRIx* PRIX* SCNd* SCNi* SCNo* SCNu* SCNx*

// from: float.h cfloat limits algorithm array atomic bitset chrono complex deque fstream functional
// from: iomanip ios iostream istream list map memory mutex ostream queue random set sstream stack
// from: stdexcept string string_view thread unordered_map unordered_set vector cub/* cuda/*
// from: thrust/* cooperative_groups*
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
#define FLT_DECIMAL_DIG 9
#define DBL_DECIMAL_DIG 17
#define DECIMAL_DIG 17
#define LDBL_MANT_DIG 53
#define LDBL_DIG 15
#define LDBL_MAX 1.7976931348623157e+308L
#define LDBL_MIN 2.2250738585072014e-308L
#define LDBL_EPSILON 2.2204460492503131e-16L
#pragma kiln unknown LDBL_* FLT_HAS_SUBNORM DBL_HAS_SUBNORM

// from: stdbool.h cstdbool
#define __bool_true_false_are_defined 1

// from: wchar.h cwchar wctype.h cwctype
#define WCHAR_MIN 0
#define WCHAR_MAX 65535
#define WEOF ((unsigned short)65535)

// from: fenv.h cfenv
#pragma kiln unknown FE_*

// from: locale.h clocale locale
#pragma kiln unknown LC_*

// from: signal.h csignal
#pragma kiln unknown SIG_* SIGABRT SIGBREAK SIGFPE SIGILL SIGINT SIGSEGV SIGTERM NSIG

// from: fcntl.h io.h sys/stat.h
#pragma kiln unknown O_* _O_* S_IF* _S_I* S_IREAD S_IWRITE S_IEXEC

// from: windows.h Windows.h winsock2.h
#define _WINDOWS_
#define TRUE 1
#define FALSE 0
#define MAX_PATH 260
#define WINAPI
#define CALLBACK
#define APIENTRY
#ifndef NOMINMAX
#pragma kiln unknown min max
#endif
#pragma kiln unknown WIN32 WINVER _WIN32_WINNT* _WIN32_IE NTDDI_* WINAPI_* _WINSOCK* ERROR ERROR_*
#pragma kiln unknown INFINITE INVALID_HANDLE_VALUE INVALID_SOCKET CONST VOID IN OUT OPTIONAL FAR
#pragma kiln unknown NEAR far near small interface FORCEINLINE LOWORD HIWORD LOBYTE HIBYTE MAKEWORD
#pragma kiln unknown MAKELONG RGB TEXT SUCCEEDED FAILED S_OK ARRAYSIZE UNREFERENCED_PARAMETER

// from: tchar.h
#pragma kiln unknown _T _TEXT _tcs* _tmain _tprintf

// from: immintrin.h emmintrin.h xmmintrin.h x86intrin.h intrin.h
#pragma kiln unknown _MM_* _CMP_* _mm*

// from: assert.h complex.h ctype.h errno.h fenv.h float.h inttypes.h iso646.h limits.h locale.h
// from: math.h setjmp.h signal.h stdalign.h stdarg.h stdatomic.h stdbool.h stddef.h stdint.h
// from: stdio.h stdlib.h string.h tgmath.h threads.h time.h uchar.h wchar.h wctype.h cassert
// from: ccomplex cctype cerrno cfenv cfloat cinttypes ciso646 climits clocale cmath csetjmp csignal
// from: cstdalign cstdarg cstdbool cstddef cstdint cstdio cstdlib cstring ctgmath ctime cuchar
// from: cwchar cwctype algorithm any array atomic barrier bit bitset charconv chrono codecvt
// from: compare complex concepts condition_variable coroutine deque exception execution expected
// from: filesystem forward_list fstream functional future initializer_list iomanip ios iosfwd
// from: iostream istream iterator latch limits list locale map memory memory_resource mutex new
// from: numbers numeric optional ostream queue random ranges ratio regex scoped_allocator semaphore
// from: set shared_mutex source_location span sstream stack stdexcept stop_token streambuf string
// from: string_view syncstream system_error thread tuple type_traits typeindex typeinfo
// from: unordered_map unordered_set utility valarray variant vector version format print conio.h
// from: direct.h malloc.h memory.h omp.h process.h sys/timeb.h sys/types.h
