/* The macros of GCC 12, glibc and libstdc++ under nvcc, on any processor.
 * Recorded by scripts/record-host-macros: do not edit. */

// from: cuda_runtime.h
#pragma kiln unknown ADJ_ESTERROR ADJ_FREQUENCY ADJ_MAXERROR ADJ_MICRO ADJ_NANO ADJ_OFFSET
#pragma kiln unknown ADJ_OFFSET_SINGLESHOT ADJ_OFFSET_SS_READ ADJ_SETOFFSET ADJ_STATUS ADJ_TAI
#pragma kiln unknown ADJ_TICK ADJ_TIMECONST HUGE_VAL_F32 HUGE_VAL_F32X HUGE_VAL_F64 HUGE_VAL_F64X
#pragma kiln unknown MOD_CLKA MOD_CLKB MOD_ESTERROR MOD_FREQUENCY MOD_MAXERROR MOD_MICRO MOD_NANO
#pragma kiln unknown MOD_OFFSET MOD_STATUS MOD_TAI MOD_TIMECONST M_1_PIf32x M_1_PIf64x M_2_PIf32x
#pragma kiln unknown M_2_PIf64x M_2_SQRTPIf32x M_2_SQRTPIf64x M_Ef32x M_Ef64x M_LN10f32x M_LN10f64x
#pragma kiln unknown M_LN2f32x M_LN2f64x M_LOG10Ef32x M_LOG10Ef64x M_LOG2Ef32x M_LOG2Ef64x
#pragma kiln unknown M_PI_2f32x M_PI_2f64x M_PI_4f32x M_PI_4f64x M_PIf32x M_PIf64x M_SQRT1_2f32x
#pragma kiln unknown M_SQRT1_2f64x M_SQRT2f32x M_SQRT2f64x SNANF32 SNANF32X SNANF64 SNANF64X STA_CLK
#pragma kiln unknown STA_CLOCKERR STA_DEL STA_FLL STA_FREQHOLD STA_INS STA_MODE STA_NANO STA_PLL
#pragma kiln unknown STA_PPSERROR STA_PPSFREQ STA_PPSJITTER STA_PPSSIGNAL STA_PPSTIME STA_PPSWANDER
#pragma kiln unknown STA_RONLY STA_UNSYNC _ANSI_STDDEF_H _ASSERT_H_DECLS _BITS_ATOMIC_WIDE_COUNTER_H
#pragma kiln unknown _BITS_BYTESWAP_H _BITS_ENDIANNESS_H _BITS_ENDIAN_H _BITS_FLOATN_COMMON_H
#pragma kiln unknown _BITS_FLOATN_H _BITS_LIBM_SIMD_DECL_STUBS_H _BITS_POSIX1_LIM_H
#pragma kiln unknown _BITS_POSIX2_LIM_H _BITS_PTHREADTYPES_ARCH_H _BITS_PTHREADTYPES_COMMON_H
#pragma kiln unknown _BITS_STDINT_INTN_H _BITS_STDIO_LIM_H _BITS_TIME64_H _BITS_TIMEX_H _BITS_TIME_H
#pragma kiln unknown _BITS_TYPES* _BITS_UINTN_IDENTITY_H _BITS_UIO_LIM_H _BSD_PTRDIFF_T_
#pragma kiln unknown _BSD_SIZE_T_ _BSD_SIZE_T_DEFINED_ _CONCEPT_CHECK_H _CPP_TYPE_TRAITS_H
#pragma kiln unknown _DYNAMIC_STACK_SIZE_SOURCE _EXCEPTION_DEFINES_H _EXT_NUMERIC_TRAITS
#pragma kiln unknown _EXT_TYPE_TRAITS _FUNCTEXCEPT_H _GCC_MAX_ALIGN_T _GCC_PTRDIFF_T _GCC_SIZE_T
#pragma kiln unknown _GCC_WCHAR_T _GLIBCXX1* _GLIBCXX2* _GLIBCXX98_* _GLIBCXX_ABI_TAG_CXX11
#pragma kiln unknown _GLIBCXX_ATOMIC_* _GLIBCXX_BEGIN_* _GLIBCXX_BITS_SPECFUN_H
#pragma kiln unknown _GLIBCXX_BITS_STD_ABS_H _GLIBCXX_CONST _GLIBCXX_CPU_DEFINES
#pragma kiln unknown _GLIBCXX_CXX_CONFIG_H _GLIBCXX_DARWIN_USE_64_BIT_INODE _GLIBCXX_DEBUG_ASSERT
#pragma kiln unknown _GLIBCXX_DEBUG_ASSERTIONS_H _GLIBCXX_DEBUG_MACRO_SWITCH_H _GLIBCXX_DEBUG_ONLY
#pragma kiln unknown _GLIBCXX_DEBUG_PEDASSERT _GLIBCXX_DEFAULT_ABI_TAG _GLIBCXX_DEPRECATED
#pragma kiln unknown _GLIBCXX_DEPRECATED_SUGGEST _GLIBCXX_DOUBLE_IS_IEEE_BINARY64 _GLIBCXX_END_*
#pragma kiln unknown _GLIBCXX_EXTERN_TEMPLATE _GLIBCXX_FAST_MATH _GLIBCXX_FLOAT_IS_IEEE_BINARY32
#pragma kiln unknown _GLIBCXX_FORWARD _GLIBCXX_FULLY_DYNAMIC_STRING _GLIBCXX_FWDREF
#pragma kiln unknown _GLIBCXX_GTHREAD_USE_WEAK _GLIBCXX_HAS_NESTED_TYPE _GLIBCXX_HAVE_*
#pragma kiln unknown _GLIBCXX_ICONV_CONST _GLIBCXX_INLINE_VERSION _GLIBCXX_LT_OBJDIR
#pragma kiln unknown _GLIBCXX_MAKE_MOVE_IF_NOEXCEPT_ITERATOR _GLIBCXX_MAKE_MOVE_ITERATOR
#pragma kiln unknown _GLIBCXX_MANGLE_SIZE_T _GLIBCXX_MOVE _GLIBCXX_MOVE3 _GLIBCXX_MOVE_BACKWARD3
#pragma kiln unknown _GLIBCXX_NAMESPACE_* _GLIBCXX_NATIVE_THREAD_ID _GLIBCXX_NODISCARD
#pragma kiln unknown _GLIBCXX_NOEXCEPT_IF _GLIBCXX_NOEXCEPT_PARM _GLIBCXX_NOEXCEPT_QUAL
#pragma kiln unknown _GLIBCXX_NORETURN _GLIBCXX_NOTHROW _GLIBCXX_NO_OBSOLETE_ISINF_ISNAN_DYNAMIC
#pragma kiln unknown _GLIBCXX_NUMERIC_LIMITS _GLIBCXX_OS_DEFINES _GLIBCXX_PACKAGE*
#pragma kiln unknown _GLIBCXX_PREDEFINED_OPS_H _GLIBCXX_PSEUDO_VISIBILITY _GLIBCXX_PURE
#pragma kiln unknown _GLIBCXX_RES_LIMITS _GLIBCXX_STDC_HEADERS _GLIBCXX_STDIO_EOF
#pragma kiln unknown _GLIBCXX_STDIO_SEEK_CUR _GLIBCXX_STDIO_SEEK_END _GLIBCXX_STD_A _GLIBCXX_STD_C
#pragma kiln unknown _GLIBCXX_SYMVER _GLIBCXX_SYMVER_GNU _GLIBCXX_SYNCHRONIZATION_HAPPENS_AFTER
#pragma kiln unknown _GLIBCXX_SYNCHRONIZATION_HAPPENS_BEFORE _GLIBCXX_THROW _GLIBCXX_THROW_OR_ABORT
#pragma kiln unknown _GLIBCXX_TR1_* _GLIBCXX_TXN_SAFE _GLIBCXX_TXN_SAFE_DYN
#pragma kiln unknown _GLIBCXX_USE_ALLOCATOR_NEW _GLIBCXX_USE_C11_UCHAR_CXX11 _GLIBCXX_USE_C99*
#pragma kiln unknown _GLIBCXX_USE_CHAR8_T _GLIBCXX_USE_CLOCK_MONOTONIC _GLIBCXX_USE_CLOCK_REALTIME
#pragma kiln unknown _GLIBCXX_USE_CONSTEXPR _GLIBCXX_USE_DECIMAL_FLOAT _GLIBCXX_USE_DEV_RANDOM
#pragma kiln unknown _GLIBCXX_USE_DUAL_ABI _GLIBCXX_USE_FCHMOD _GLIBCXX_USE_FCHMODAT
#pragma kiln unknown _GLIBCXX_USE_GETTIMEOFDAY _GLIBCXX_USE_GET_NPROCS _GLIBCXX_USE_LFS
#pragma kiln unknown _GLIBCXX_USE_LSTAT _GLIBCXX_USE_NANOSLEEP _GLIBCXX_USE_NLS
#pragma kiln unknown _GLIBCXX_USE_PTHREAD_COND_CLOCKWAIT _GLIBCXX_USE_PTHREAD_MUTEX_CLOCKLOCK
#pragma kiln unknown _GLIBCXX_USE_PTHREAD_RWLOCK_CLOCKLOCK _GLIBCXX_USE_PTHREAD_RWLOCK_T
#pragma kiln unknown _GLIBCXX_USE_RANDOM_TR1 _GLIBCXX_USE_REALPATH _GLIBCXX_USE_SCHED_YIELD
#pragma kiln unknown _GLIBCXX_USE_SC_NPROCESSORS_ONLN _GLIBCXX_USE_SENDFILE
#pragma kiln unknown _GLIBCXX_USE_STD_SPEC_FUNCS _GLIBCXX_USE_ST_MTIM _GLIBCXX_USE_TBB_PAR_BACKEND
#pragma kiln unknown _GLIBCXX_USE_TMPNAM _GLIBCXX_USE_UCHAR_C8RTOMB_MBRTOC8_CXX20
#pragma kiln unknown _GLIBCXX_USE_UCHAR_C8RTOMB_MBRTOC8_FCHAR8_T _GLIBCXX_USE_UTIME
#pragma kiln unknown _GLIBCXX_USE_UTIMENSAT _GLIBCXX_USE_WEAK_REF _GLIBCXX_UTILITY_H
#pragma kiln unknown _GLIBCXX_VERBOSE _GLIBCXX_VERBOSE_ASSERT _GLIBCXX_WEAK_DEFINITION
#pragma kiln unknown _GXX_NULLPTR_T _IO_EOF_SEEN _IO_ERR_SEEN _IO_USER_LOCK _ISOC2X_SOURCE
#pragma kiln unknown _ISOC95_SOURCE _ISbit _ITERATOR_CONCEPTS_H _MOVE_H _PRINTF_NAN_LEN_MAX _PSTL_*
#pragma kiln unknown _PTRDIFF_T_ _PTRDIFF_T_DECLARED _PTR_TRAITS_H _RANGES_CMP_H _RWLOCK_INTERNAL_H
#pragma kiln unknown _SIGSET_NWORDS _SIZET_ _SIZE_T_ _SIZE_T_DECLARED _SIZE_T_DEFINED_
#pragma kiln unknown _STDC_PREDEF_H _STL_ALGOBASE_H _STL_CONSTRUCT_H _STL_ITERATOR_BASE_FUNCS_H
#pragma kiln unknown _STL_ITERATOR_BASE_TYPES_H _STL_ITERATOR_H _STL_PAIR_H _STL_RELOPS_H
#pragma kiln unknown _SYS_SIZE_T_H _THREAD_MUTEX_INTERNAL_H _THREAD_SHARED_TYPES_H _T_PTRDIFF
#pragma kiln unknown _T_PTRDIFF_ _T_SIZE _T_SIZE_ _T_WCHAR _T_WCHAR_ _WCHAR_T_ _WCHAR_T_DECLARED
#pragma kiln unknown _WCHAR_T_DEFINED_ _WCHAR_T_H _XOPEN_IOV_MAX _XOPEN_LIM_H __ASMNAME __ASMNAME2
#pragma kiln unknown __ASSERT_FUNCTION __ASSERT_VOID_CAST __BLKCNT64_T_TYPE __BLKCNT_T_TYPE
#pragma kiln unknown __BLKSIZE_T_TYPE __CFLOAT32 __CFLOAT32X __CFLOAT64 __CFLOAT64X __CLOCKID_T_TYPE
#pragma kiln unknown __CLOCK_T_TYPE __COMPAR_FN_T __CORRECT_ISO_CPP_STRINGS_H_PROTO
#pragma kiln unknown __CORRECT_ISO_CPP_STRING_H_PROTO __CPU_MASK_TYPE __DADDR_T_TYPE __DEC128_*
#pragma kiln unknown __DEC32_* __DEC64_* __DECL_SIMD_* __DEFINED_ptrdiff_t __DEFINED_size_t
#pragma kiln unknown __DEFINED_wchar_t __DEV_T_TYPE __EXCEPTION_H __FDS_BITS __FD_* __FILE_defined
#pragma kiln unknown __FLT128_* __FLT16_* __FLT32* __FLT64* __FP_LOGB0_IS_MIN __FP_LOGBNAN_IS_MIN
#pragma kiln unknown __FP_LONG_MAX __FSBLKCNT64_T_TYPE __FSBLKCNT_T_TYPE __FSFILCNT64_T_TYPE
#pragma kiln unknown __FSFILCNT_T_TYPE __FSID_T_TYPE __FSWORD_T_TYPE __GCC_ATOMIC_* __GID_T_TYPE
#pragma kiln unknown __GLIBCXX_BITSIZE_INT_N_0 __GLIBCXX_TYPE_INT_N_0 __GLIBC_FLT_EVAL_METHOD
#pragma kiln unknown __GLIBC_USE* __GNUC_VA_LIST __HAVE_DISTINCT_* __HAVE_FLOAT*
#pragma kiln unknown __HAVE_GENERIC_SELECTION __ID_T_TYPE __INO64_T_TYPE __INO_T_MATCHES_INO64_T
#pragma kiln unknown __INO_T_TYPE __INTMAX_WIDTH__ __INTPTR_WIDTH__ __INT_FAST* __INT_LEAST*
#pragma kiln unknown __INT_WCHAR_T_H __INT_WIDTH__ __IOV_MAX __KERNEL_OLD_TIMEVAL_MATCHES_TIMEVAL64
#pragma kiln unknown __KERNEL_STRICT_NAMES __KEY_T_TYPE __LDBL_REDIR*
#pragma kiln unknown __LDOUBLE_REDIRECTS_TO_FLOAT128_ABI __LEAF __LEAF_ATTR __LOCK_ALIGNMENT
#pragma kiln unknown __LONG_LONG_PAIR __LONG_LONG_WIDTH__ __LONG_WIDTH__ __MATHCALL* __MATHDECL*
#pragma kiln unknown __MATHREDIR __MATH_DECLARE_LDOUBLE __MATH_EVAL_FMT2 __MATH_TG __MODE_T_TYPE __N
#pragma kiln unknown __NFDBITS __NLINK_T_TYPE __NO_CTYPE __NTH __NTHNL __OFF64_T_TYPE
#pragma kiln unknown __OFF_T_MATCHES_OFF64_T __OFF_T_TYPE __ONCE_ALIGNMENT __ONCE_FLAG_INIT
#pragma kiln unknown __PID_T_TYPE __PMT __PTHREAD_* __PTRDIFF_T __PTRDIFF_WIDTH__ __REDIRECT*
#pragma kiln unknown __RLIM64_T_TYPE __RLIM_T_MATCHES_RLIM64_T __RLIM_T_TYPE __S16_TYPE __S32_TYPE
#pragma kiln unknown __S64_TYPE __SCHAR_WIDTH__ __SC_THREAD_STACK_MIN_VALUE __SHRT_WIDTH__
#pragma kiln unknown __SIG_ATOMIC_WIDTH__ __SIMD_DECL __SIZEOF_PTHREAD_* __SIZE_T __SIZE_T__
#pragma kiln unknown __SIZE_WIDTH__ __SLONG32_TYPE __SLONGWORD_TYPE __SQUAD_TYPE __SSIZE_T_TYPE
#pragma kiln unknown __STATFS_MATCHES_STATFS64 __SUSECONDS64_T_TYPE __SUSECONDS_T_TYPE __SWORD_TYPE
#pragma kiln unknown __SYSCALL_SLONG_TYPE __SYSCALL_ULONG_TYPE __SYSCALL_WORDSIZE __THROWNL
#pragma kiln unknown __TIME64_T_TYPE __TIMER_T_TYPE __TIMESIZE __TIME_T_TYPE __U16_TYPE __U32_TYPE
#pragma kiln unknown __U64_TYPE __UID_T_TYPE __UINT_FAST* __UINT_LEAST* __ULONG32_TYPE
#pragma kiln unknown __ULONGWORD_TYPE __UQUAD_TYPE __USECONDS_T_TYPE __USE_ATFILE
#pragma kiln unknown __USE_DYNAMIC_STACK_SIZE __USE_FORTIFY_LEVEL __USE_ISOC11 __USE_ISOC95
#pragma kiln unknown __USE_ISOCXX11 __USE_LARGEFILE __USE_LARGEFILE64 __USE_POSIX199506 __USE_POSIX2
#pragma kiln unknown __USE_UNIX98 __USE_XOPEN2K8 __USE_XOPEN2K8XSI __USE_XOPEN2KXSI
#pragma kiln unknown __USE_XOPEN_EXTENDED __UWORD_TYPE __WALL __WCHAR_T __WCHAR_T__ __WCHAR_WIDTH__
#pragma kiln unknown __WCLONE __WCOREDUMP __WCOREFLAG __WEXITSTATUS __WIF* __WINT_WIDTH__
#pragma kiln unknown __WNOTHREAD __WORDSIZE_TIME64_COMPAT32 __WSTOPSIG __WTERMSIG __W_CONTINUED
#pragma kiln unknown __W_EXITCODE __W_STOPCODE ____FILE_defined _____fpos64_t_defined
#pragma kiln unknown _____fpos_t_defined ____mbstate_t_defined ____sigset_t_defined
#pragma kiln unknown ___int_ptrdiff_t_h ___int_size_t_h ___int_wchar_t_h __attr_* __attribute_a*
#pragma kiln unknown __attribute_const__ __attribute_copy__ __attribute_d* __attribute_f*
#pragma kiln unknown __attribute_m* __attribute_n* __attribute_pure__ __attribute_returns_twice__
#pragma kiln unknown __attribute_used__ __attribute_warn_unused_result__ __blkcnt_t_defined
#pragma kiln unknown __blksize_t_defined __bos __bos0 __catch __clock_t_defined __clockid_t_defined
#pragma kiln unknown __cookie_io_functions_t_defined __daddr_t_defined __dev_t_defined __errordecl
#pragma kiln unknown __exctype __exctype_l __extern_always_inline __extern_inline __f32 __f32x __f64
#pragma kiln unknown __f64x __feof_unlocked_body __ferror_unlocked_body __flexarr
#pragma kiln unknown __fortified_attr_access __fortify_function __fsblkcnt_t_defined
#pragma kiln unknown __fsfilcnt_t_defined __getc_unlocked_body __gid_t_defined __glibc_* __glibcxx_*
#pragma kiln unknown __have_pthread_attr_t __id_t_defined __ino64_t_defined __ino_t_defined
#pragma kiln unknown __isalnum_l __isalpha_l __isascii __isascii_l __isblank_l __iscanonical
#pragma kiln unknown __iscanonicalf __iscntrl_l __isctype_l __isdigit_l __isgraph_l __isleap
#pragma kiln unknown __islower_l __isprint_l __ispunct_l __isspace_l __isupper_l __isxdigit_l
#pragma kiln unknown __itimerspec_defined __key_t_defined __ldiv_t_defined __lldiv_t_defined
#pragma kiln unknown __mode_t_defined __nlink_t_defined __off64_t_defined __off_t_defined
#pragma kiln unknown __pid_t_defined __ptr_t __putc_unlocked_body __restrict_arr __returns_nonnull
#pragma kiln unknown __sigset_t_defined __size_t __size_t__ __struct_FILE_defined
#pragma kiln unknown __struct_tm_defined __stub_* __suseconds_t_defined __throw_exception_again
#pragma kiln unknown __time_t_defined __timer_t_defined __timeval_defined __toascii __toascii_l
#pragma kiln unknown __tobody __try __u_char_defined __uid_t_defined __useconds_t_defined
#pragma kiln unknown __va_arg_pack __va_arg_pack_len __warnattr __wchar_t__ _tolower _toupper
#pragma kiln unknown isalnum_l isalpha_l isascii_l isblank_l iscntrl_l isdigit_l isgraph_l islower_l
#pragma kiln unknown isprint_l ispunct_l isspace_l isupper_l isxdigit_l toascii_l
#define AIO_PRIO_DELTA_MAX 20
#define BC_BASE_MAX 99
#define BC_DIM_MAX 2048
#define BC_SCALE_MAX 99
#define BC_STRING_MAX 1000
#define BIG_ENDIAN 4321
#define BOOL_MAX 1
#define BOOL_WIDTH 1
#define BUFSIZ 8192
#define BYTE_ORDER 1234
#define CHARCLASS_NAME_MAX 2048
#define CHAR_WIDTH 8
#define CLOCKS_PER_SEC 1000000L
#define CLOCK_BOOTTIME 7
#define CLOCK_BOOTTIME_ALARM 9
#define CLOCK_MONOTONIC 1
#define CLOCK_MONOTONIC_COARSE 6
#define CLOCK_MONOTONIC_RAW 4
#define CLOCK_PROCESS_CPUTIME_ID 2
#define CLOCK_REALTIME 0
#define CLOCK_REALTIME_ALARM 8
#define CLOCK_REALTIME_COARSE 5
#define CLOCK_TAI 11
#define CLOCK_THREAD_CPUTIME_ID 3
#define COLL_WEIGHTS_MAX 255
#define DELAYTIMER_MAX 2147483647
#define EXPR_NEST_MAX 32
#define FD_CLR FD_CLR
#define FD_ISSET FD_ISSET
#define FD_SET FD_SET
#define FD_SETSIZE 1024
#define FD_ZERO FD_ZERO
#define FILENAME_MAX 4096
#define FOPEN_MAX 16
#define FP_INFINITE 1
#define FP_INT_DOWNWARD 1
#define FP_INT_TONEAREST 4
#define FP_INT_TONEARESTFROMZERO 3
#define FP_INT_TOWARDZERO 2
#define FP_INT_UPWARD 0
#define FP_NAN 0
#define FP_NORMAL 4
#define FP_SUBNORMAL 3
#define FP_ZERO 2
#define HOST_NAME_MAX 64
#define INT_WIDTH 32
#define IOV_MAX 1024
#define LINE_MAX 2048
#define LITTLE_ENDIAN 1234
#define LLONG_WIDTH 64
#define LOGIN_NAME_MAX 256
#define LONG_BIT 64
#define LONG_LONG_MAX 0x7fffffffffffffffLL
#define LONG_LONG_MIN (-0x7fffffffffffffffLL - 1LL)
#define LONG_MAX 0x7fffffffffffffffL
#define LONG_MIN (-0x7fffffffffffffffL - 1L)
#define LONG_WIDTH 64
#define L_ctermid 9
#define L_cuserid 9
#define L_tmpnam 20
#define MATH_ERREXCEPT 2
#define MATH_ERRNO 1
#define MAXFLOAT 3.40282347e+38F
#define MAX_CANON 255
#define MAX_INPUT 255
#define MB_CUR_MAX MB_CUR_MAX
#define MB_LEN_MAX 16
#define MQ_PRIO_MAX 32768
#define M_1_PIf 0.31830988618379067154f
#define M_1_PIf32 0.318309886183790671537767526745028724f
#define M_1_PIf64 0.318309886183790671537767526745028724
#define M_1_PIl 0.318309886183790671537767526745028724L
#define M_2_PIf 0.63661977236758134308f
#define M_2_PIf32 0.636619772367581343075535053490057448f
#define M_2_PIf64 0.636619772367581343075535053490057448
#define M_2_PIl 0.636619772367581343075535053490057448L
#define M_2_SQRTPIf 1.12837916709551257390f
#define M_2_SQRTPIf32 1.128379167095512573896158903121545172f
#define M_2_SQRTPIf64 1.128379167095512573896158903121545172
#define M_2_SQRTPIl 1.128379167095512573896158903121545172L
#define M_Ef 2.7182818284590452354f
#define M_Ef32 2.718281828459045235360287471352662498f
#define M_Ef64 2.718281828459045235360287471352662498
#define M_El 2.718281828459045235360287471352662498L
#define M_LN10f 2.30258509299404568402f
#define M_LN10f32 2.302585092994045684017991454684364208f
#define M_LN10f64 2.302585092994045684017991454684364208
#define M_LN10l 2.302585092994045684017991454684364208L
#define M_LN2f 0.69314718055994530942f
#define M_LN2f32 0.693147180559945309417232121458176568f
#define M_LN2f64 0.693147180559945309417232121458176568
#define M_LN2l 0.693147180559945309417232121458176568L
#define M_LOG10Ef 0.43429448190325182765f
#define M_LOG10Ef32 0.434294481903251827651128918916605082f
#define M_LOG10Ef64 0.434294481903251827651128918916605082
#define M_LOG10El 0.434294481903251827651128918916605082L
#define M_LOG2Ef 1.4426950408889634074f
#define M_LOG2Ef32 1.442695040888963407359924681001892137f
#define M_LOG2Ef64 1.442695040888963407359924681001892137
#define M_LOG2El 1.442695040888963407359924681001892137L
#define M_PI_2f 1.57079632679489661923f
#define M_PI_2f32 1.570796326794896619231321691639751442f
#define M_PI_2f64 1.570796326794896619231321691639751442
#define M_PI_2l 1.570796326794896619231321691639751442L
#define M_PI_4f 0.78539816339744830962f
#define M_PI_4f32 0.785398163397448309615660845819875721f
#define M_PI_4f64 0.785398163397448309615660845819875721
#define M_PI_4l 0.785398163397448309615660845819875721L
#define M_PIf 3.14159265358979323846f
#define M_PIf32 3.141592653589793238462643383279502884f
#define M_PIf64 3.141592653589793238462643383279502884
#define M_PIl 3.141592653589793238462643383279502884L
#define M_SQRT1_2f 0.70710678118654752440f
#define M_SQRT1_2f32 0.707106781186547524400844362104849039f
#define M_SQRT1_2f64 0.707106781186547524400844362104849039
#define M_SQRT1_2l 0.707106781186547524400844362104849039L
#define M_SQRT2f 1.41421356237309504880f
#define M_SQRT2f32 1.414213562373095048801688724209698079f
#define M_SQRT2f64 1.414213562373095048801688724209698079
#define M_SQRT2l 1.414213562373095048801688724209698079L
#define NAME_MAX 255
#define NFDBITS 64
#define NGROUPS_MAX 65536
#define NL_ARGMAX 4096
#define NL_LANGMAX 2048
#define NL_MSGMAX 0x7fffffff
#define NL_NMAX 0x7fffffff
#define NL_SETMAX 0x7fffffff
#define NL_TEXTMAX 0x7fffffff
#define NULL 0L
#define NZERO 20
#define PATH_MAX 4096
#define PDP_ENDIAN 3412
#define PIPE_BUF 4096
#define PTHREAD_DESTRUCTOR_ITERATIONS 4
#define PTHREAD_KEYS_MAX 1024
#define PTHREAD_STACK_MIN PTHREAD_STACK_MIN
#define P_tmpdir "/tmp"
#define RAND_MAX 2147483647
#define RENAME_EXCHANGE (1 << 1)
#define RENAME_NOREPLACE (1 << 0)
#define RENAME_WHITEOUT (1 << 2)
#define RE_DUP_MAX (0x7fff)
#define RTSIG_MAX 32
#define SCHAR_WIDTH 8
#define SEEK_DATA 3
#define SEEK_HOLE 4
#define SEM_VALUE_MAX (2147483647)
#define SHRT_WIDTH 16
#define SNAN SNAN
#define SNANF SNANF
#define SNANL SNANL
#define SSIZE_MAX 0x7fffffffffffffffL
#define TIMER_ABSTIME 1
#define TIME_UTC 1
#define TMP_MAX 238328
#define TTY_NAME_MAX 32
#define UCHAR_WIDTH 8
#define UINT_WIDTH 32
#define ULLONG_WIDTH 64
#define ULONG_LONG_MAX (0x7fffffffffffffffLL * 2ULL + 1ULL)
#define ULONG_MAX (0x7fffffffffffffffL * 2UL + 1UL)
#define ULONG_WIDTH 64
#define USHRT_WIDTH 16
#define WCONTINUED 8
#define WEXITED 4
#define WEXITSTATUS WEXITSTATUS
#define WIFCONTINUED WIFCONTINUED
#define WIFEXITED WIFEXITED
#define WIFSIGNALED WIFSIGNALED
#define WIFSTOPPED WIFSTOPPED
#define WNOHANG 1
#define WNOWAIT 0x01000000
#define WORD_BIT 32
#define WSTOPPED 2
#define WSTOPSIG WSTOPSIG
#define WTERMSIG WTERMSIG
#define WUNTRACED 2
#define XATTR_LIST_MAX 65536
#define XATTR_NAME_MAX 255
#define XATTR_SIZE_MAX 65536
#define _ALLOCA_H 1
#define _ASSERT_H 1
#define _ATFILE_SOURCE 1
#define _CTYPE_H 1
#define _DEFAULT_SOURCE 1
#define _ENDIAN_H 1
#define _FEATURES_H 1
#define _GCC_LIMITS_H_
#define _GLIBCXX11_USE_C99_COMPLEX 1
#define _GLIBCXX_BEGIN_NAMESPACE_VERSION
#define _GLIBCXX_CMATH 1
#define _GLIBCXX_CONSTEXPR constexpr
#define _GLIBCXX_CSTDLIB 1
#define _GLIBCXX_END_NAMESPACE_VERSION
#define _GLIBCXX_HAS_GTHREADS 1
#define _GLIBCXX_HOSTED 1
#define _GLIBCXX_MATH_H 1
#define _GLIBCXX_NOEXCEPT noexcept
#define _GLIBCXX_RELEASE 12
#define _GLIBCXX_STDLIB_H 1
#define _GLIBCXX_TYPE_TRAITS 1
#define _GLIBCXX_USE_C99 1
#define _GLIBCXX_USE_C99_MATH 1
#define _GLIBCXX_USE_C99_STDINT_TR1 1
#define _GLIBCXX_USE_CXX11_ABI 1
#define _GLIBCXX_USE_DEPRECATED 1
#define _GLIBCXX_USE_LONG_LONG 1
#define _GLIBCXX_USE_NOEXCEPT noexcept
#define _GLIBCXX_USE_WCHAR_T 1
#define _GLIBCXX_UTILITY 1
#define _GLIBCXX_VISIBILITY _GLIBCXX_VISIBILITY
#define _GNU_SOURCE 1
#define _GTHREAD_USE_MUTEX_TIMEDLOCK 1
#define _INITIALIZER_LIST
#define _IOFBF 0
#define _IOLBF 1
#define _IONBF 2
#define _ISOC11_SOURCE 1
#define _ISOC99_SOURCE 1
#define _LARGEFILE64_SOURCE 1
#define _LARGEFILE_SOURCE 1
#define _LIBC_LIMITS_H_ 1
#define _LIMITS_H___
#define _LINUX_LIMITS_H
#define _LP64 1
#define _MATH_H 1
#define _NEW
#define _POSIX2_BC_BASE_MAX 99
#define _POSIX2_BC_DIM_MAX 2048
#define _POSIX2_BC_SCALE_MAX 99
#define _POSIX2_BC_STRING_MAX 1000
#define _POSIX2_CHARCLASS_NAME_MAX 14
#define _POSIX2_COLL_WEIGHTS_MAX 2
#define _POSIX2_EXPR_NEST_MAX 32
#define _POSIX2_LINE_MAX 2048
#define _POSIX2_RE_DUP_MAX 255
#define _POSIX_AIO_LISTIO_MAX 2
#define _POSIX_AIO_MAX 1
#define _POSIX_ARG_MAX 4096
#define _POSIX_CHILD_MAX 25
#define _POSIX_CLOCKRES_MIN 20000000
#define _POSIX_C_SOURCE 200809L
#define _POSIX_DELAYTIMER_MAX 32
#define _POSIX_FD_SETSIZE 20
#define _POSIX_HIWAT 512
#define _POSIX_HOST_NAME_MAX 255
#define _POSIX_LINK_MAX 8
#define _POSIX_LOGIN_NAME_MAX 9
#define _POSIX_MAX_CANON 255
#define _POSIX_MAX_INPUT 255
#define _POSIX_MQ_OPEN_MAX 8
#define _POSIX_MQ_PRIO_MAX 32
#define _POSIX_NAME_MAX 14
#define _POSIX_NGROUPS_MAX 8
#define _POSIX_OPEN_MAX 20
#define _POSIX_PATH_MAX 256
#define _POSIX_PIPE_BUF 512
#define _POSIX_QLIMIT 1
#define _POSIX_RE_DUP_MAX 255
#define _POSIX_RTSIG_MAX 8
#define _POSIX_SEM_NSEMS_MAX 256
#define _POSIX_SEM_VALUE_MAX 32767
#define _POSIX_SIGQUEUE_MAX 32
#define _POSIX_SOURCE 1
#define _POSIX_SSIZE_MAX 32767
#define _POSIX_STREAM_MAX 8
#define _POSIX_SYMLINK_MAX 255
#define _POSIX_SYMLOOP_MAX 8
#define _POSIX_THREAD_DESTRUCTOR_ITERATIONS 4
#define _POSIX_THREAD_KEYS_MAX 128
#define _POSIX_THREAD_THREADS_MAX 64
#define _POSIX_TIMER_MAX 32
#define _POSIX_TTY_NAME_MAX 9
#define _POSIX_TZNAME_MAX 6
#define _POSIX_UIO_MAXIOV 16
#define _PTRDIFF_T
#define _SIZE_T
#define _SIZE_T_DEFINED
#define _STDDEF_H
#define _STDDEF_H_
#define _STDIO_H 1
#define _STDLIB_H 1
#define _STRINGS_H 1
#define _STRING_H 1
#define _STRUCT_TIMESPEC 1
#define _SYS_CDEFS_H 1
#define _SYS_SELECT_H 1
#define _SYS_TYPES_H 1
#define _TIME_H 1
#define _VA_LIST_DEFINED
#define _WCHAR_T
#define _WCHAR_T_DEFINED
#define _XOPEN_SOURCE 700
#define _XOPEN_SOURCE_EXTENDED 1
#define __ATOMIC_ACQUIRE 2
#define __ATOMIC_ACQ_REL 4
#define __ATOMIC_CONSUME 1
#define __ATOMIC_RELAXED 0
#define __ATOMIC_RELEASE 3
#define __ATOMIC_SEQ_CST 5
#define __BEGIN_DECLS extern "C" {
#define __BIGGEST_ALIGNMENT__ 16
#define __BIG_ENDIAN 4321
#define __BIT_TYPES_DEFINED__ 1
#define __BYTE_ORDER 1234
#define __BYTE_ORDER__ 1234
#define __CHAR16_TYPE__ short unsigned int
#define __CHAR32_TYPE__ unsigned int
#define __CHAR_BIT__ 8
#define __CONCAT(left, right) left##right
#define __DBL_DECIMAL_DIG__ 17
#define __DBL_DENORM_MIN__ 5e-324
#define __DBL_DIG__ 15
#define __DBL_EPSILON__ 2.220446049250313e-16
#define __DBL_HAS_DENORM__ 1
#define __DBL_HAS_INFINITY__ 1
#define __DBL_HAS_QUIET_NAN__ 1
#define __DBL_IS_IEC_60559__ 2
#define __DBL_MANT_DIG__ 53
#define __DBL_MAX_10_EXP__ 308
#define __DBL_MAX_EXP__ 1024
#define __DBL_MAX__ 1.7976931348623157e+308
#define __DBL_MIN_10_EXP__ (-307)
#define __DBL_MIN_EXP__ (-1021)
#define __DBL_MIN__ 2.2250738585072014e-308
#define __DBL_NORM_MAX__ 1.7976931348623157e+308
#define __DEPRECATED 1
#define __ELF__ 1
#define __END_DECLS }
#define __EXCEPTIONS 1
#define __FINITE_MATH_ONLY__ 0
#define __FLOAT_WORD_ORDER 1234
#define __FLOAT_WORD_ORDER__ 1234
#define __FLT16_MANT_DIG__ 11
#define __FLT16_MAX__ __FLT16_MAX__
#define __FLT_DECIMAL_DIG__ 9
#define __FLT_DENORM_MIN__ 1.40129846432481707092372958328991613e-45F
#define __FLT_DIG__ 6
#define __FLT_EPSILON__ 1.19209289550781250000000000000000000e-7F
#define __FLT_EVAL_METHOD_TS_18661_3__ 0
#define __FLT_EVAL_METHOD__ 0
#define __FLT_HAS_DENORM__ 1
#define __FLT_HAS_INFINITY__ 1
#define __FLT_HAS_QUIET_NAN__ 1
#define __FLT_IS_IEC_60559__ 2
#define __FLT_MANT_DIG__ 24
#define __FLT_MAX_10_EXP__ 38
#define __FLT_MAX_EXP__ 128
#define __FLT_MAX__ 3.40282346638528859811704183484516925e+38F
#define __FLT_MIN_10_EXP__ (-37)
#define __FLT_MIN_EXP__ (-125)
#define __FLT_MIN__ 1.17549435082228750796873653722224568e-38F
#define __FLT_NORM_MAX__ 3.40282346638528859811704183484516925e+38F
#define __FLT_RADIX__ 2
#define __GCC_ASM_FLAG_OUTPUTS__ 1
#define __GCC_CONSTRUCTIVE_SIZE 64
#define __GCC_HAVE_DWARF2_CFI_ASM 1
#define __GCC_HAVE_SYNC_COMPARE_AND_SWAP_1 1
#define __GCC_HAVE_SYNC_COMPARE_AND_SWAP_2 1
#define __GCC_HAVE_SYNC_COMPARE_AND_SWAP_4 1
#define __GCC_HAVE_SYNC_COMPARE_AND_SWAP_8 1
#define __GCC_IEC_559 2
#define __GCC_IEC_559_COMPLEX 2
#define __GLIBCXX__ 20220819
#define __GLIBC_MINOR__ 36
#define __GLIBC_PREREQ(x, y) (__GLIBC__ * 1000 + __GLIBC_MINOR__ >= (x) * 1000 + (y))
#define __GLIBC__ 2
#define __GNUC_EXECUTION_CHARSET_NAME "UTF-8"
#define __GNUC_MINOR__ 2
#define __GNUC_PATCHLEVEL__ 0
#define __GNUC_PREREQ(x, y) (__GNUC__ * 1000 + __GNUC_MINOR__ >= (x) * 1000 + (y))
#define __GNUC_STDC_INLINE__ 1
#define __GNUC_WIDE_EXECUTION_CHARSET_NAME "UTF-32LE"
#define __GNUC__ 12
#define __GNUG__ 12
#define __GNU_LIBRARY__ 6
#define __GXX_ABI_VERSION 1017
#define __GXX_EXPERIMENTAL_CXX0X__ 1
#define __GXX_RTTI 1
#define __GXX_WEAK__ 1
#define __HAVE_SPECULATION_SAFE_VALUE 1
#define __INT16_C(value) value
#define __INT16_MAX__ 0x7fff
#define __INT16_TYPE__ short int
#define __INT32_C(value) value
#define __INT32_MAX__ 0x7fffffff
#define __INT32_TYPE__ int
#define __INT64_C(value) value##L
#define __INT64_MAX__ 0x7fffffffffffffffL
#define __INT64_TYPE__ long int
#define __INT8_C(value) value
#define __INT8_MAX__ 0x7f
#define __INT8_TYPE__ signed char
#define __INTMAX_C(value) value##L
#define __INTMAX_MAX__ 0x7fffffffffffffffL
#define __INTMAX_TYPE__ long int
#define __INTPTR_MAX__ 0x7fffffffffffffffL
#define __INTPTR_TYPE__ long int
#define __INT_FAST16_TYPE__ long int
#define __INT_FAST32_TYPE__ long int
#define __INT_FAST64_TYPE__ long int
#define __INT_FAST8_TYPE__ signed char
#define __INT_LEAST16_TYPE__ short int
#define __INT_LEAST32_TYPE__ int
#define __INT_LEAST64_TYPE__ long int
#define __INT_LEAST8_TYPE__ signed char
#define __INT_MAX__ 0x7fffffff
#define __LITTLE_ENDIAN 1234
#define __LONG_LONG_MAX__ 0x7fffffffffffffffLL
#define __LONG_MAX__ 0x7fffffffffffffffL
#define __LP64__ 1
#define __NO_INLINE__ 1
#define __ORDER_BIG_ENDIAN__ 4321
#define __ORDER_LITTLE_ENDIAN__ 1234
#define __ORDER_PDP_ENDIAN__ 3412
#define __P(parameters) parameters
#define __PDP_ENDIAN 3412
#define __PIC__ 2
#define __PIE__ 2
#define __PRAGMA_REDEFINE_EXTNAME 1
#define __PTRDIFF_MAX__ 0x7fffffffffffffffL
#define __PTRDIFF_TYPE__ long int
#define __REGISTER_PREFIX__
#define __SCHAR_MAX__ 0x7f
#define __SHRT_MAX__ 0x7fff
#define __SIG_ATOMIC_MAX__ 0x7fffffff
#define __SIG_ATOMIC_MIN__ (-0x7fffffff - 1)
#define __SIG_ATOMIC_TYPE__ int
#define __SIZEOF_DOUBLE__ 8
#define __SIZEOF_FLOAT__ 4
#define __SIZEOF_INT128__ 16
#define __SIZEOF_INT__ 4
#define __SIZEOF_LONG_DOUBLE__ 16
#define __SIZEOF_LONG_LONG__ 8
#define __SIZEOF_LONG__ 8
#define __SIZEOF_POINTER__ 8
#define __SIZEOF_PTRDIFF_T__ 8
#define __SIZEOF_SHORT__ 2
#define __SIZEOF_SIZE_T__ 8
#define __SIZEOF_WCHAR_T__ 4
#define __SIZEOF_WINT_T__ 4
#define __SIZE_MAX__ 0xffffffffffffffffUL
#define __SIZE_TYPE__ long unsigned int
#define __STDCPP_THREADS__ 1
#define __STDC_HOSTED__ 1
#define __STDC_IEC_559_COMPLEX__ 1
#define __STDC_IEC_559__ 1
#define __STDC_IEC_60559_BFP__ 201404L
#define __STDC_IEC_60559_COMPLEX__ 201404L
#define __STDC_ISO_10646__ 201706L
#define __STDC_UTF_16__ 1
#define __STDC_UTF_32__ 1
#define __STDC__ 1
#define __STRING(text) #text
#define __THROW noexcept (true)
#define __UINT16_C(value) value
#define __UINT16_MAX__ 0xffff
#define __UINT16_TYPE__ short unsigned int
#define __UINT32_C(value) value##U
#define __UINT32_MAX__ 0xffffffffU
#define __UINT32_TYPE__ unsigned int
#define __UINT64_C(value) value##UL
#define __UINT64_MAX__ 0xffffffffffffffffUL
#define __UINT64_TYPE__ long unsigned int
#define __UINT8_C(value) value
#define __UINT8_MAX__ 0xff
#define __UINT8_TYPE__ unsigned char
#define __UINTMAX_C(value) value##UL
#define __UINTMAX_MAX__ 0xffffffffffffffffUL
#define __UINTMAX_TYPE__ long unsigned int
#define __UINTPTR_MAX__ 0xffffffffffffffffUL
#define __UINTPTR_TYPE__ long unsigned int
#define __UINT_FAST16_TYPE__ long unsigned int
#define __UINT_FAST32_TYPE__ long unsigned int
#define __UINT_FAST64_TYPE__ long unsigned int
#define __UINT_FAST8_TYPE__ unsigned char
#define __UINT_LEAST16_TYPE__ short unsigned int
#define __UINT_LEAST32_TYPE__ unsigned int
#define __UINT_LEAST64_TYPE__ long unsigned int
#define __UINT_LEAST8_TYPE__ unsigned char
#define __USER_LABEL_PREFIX__
#define __USE_GNU 1
#define __USE_ISOC99 1
#define __USE_MISC 1
#define __USE_POSIX 1
#define __USE_POSIX199309 1
#define __USE_XOPEN 1
#define __USE_XOPEN2K 1
#define __VERSION__ "12.2.0"
#define __WINT_MAX__ 0xffffffffU
#define __WINT_MIN__ 0U
#define __WINT_TYPE__ unsigned int
#define __WORDSIZE 64
#define __always_inline __forceinline__
#define __bswap_constant_16(x) ((unsigned short)(((unsigned short)(x) >> 0 & 255) << 8 | ((unsigned short)(x) >> 8 & 255) << 0))
#define __bswap_constant_32(x) ((unsigned int)(((unsigned int)(x) >> 0 & 255) << 24 | ((unsigned int)(x) >> 8 & 255) << 16 | ((unsigned int)(x) >> 16 & 255) << 8 | ((unsigned int)(x) >> 24 & 255) << 0))
#define __bswap_constant_64(x) ((unsigned long)(((unsigned long)(x) >> 0 & 255) << 56 | ((unsigned long)(x) >> 8 & 255) << 48 | ((unsigned long)(x) >> 16 & 255) << 40 | ((unsigned long)(x) >> 24 & 255) << 32 | ((unsigned long)(x) >> 32 & 255) << 24 | ((unsigned long)(x) >> 40 & 255) << 16 | ((unsigned long)(x) >> 48 & 255) << 8 | ((unsigned long)(x) >> 56 & 255) << 0))
#define __cpp_alias_templates 200704L
#define __cpp_attributes 200809L
#define __cpp_binary_literals 201304L
#define __cpp_decltype 200707L
#define __cpp_delegating_constructors 200604L
#define __cpp_exceptions 199711L
#define __cpp_hex_float 201603L
#define __cpp_inheriting_constructors 201511L
#define __cpp_initializer_lists 200806L
#define __cpp_lambdas 200907L
#define __cpp_lib_is_null_pointer 201309L
#define __cpp_lib_result_of_sfinae 201210L
#define __cpp_nsdmi 200809L
#define __cpp_raw_strings 200710L
#define __cpp_ref_qualifiers 200710L
#define __cpp_rtti 199711L
#define __cpp_runtime_arrays 198712L
#define __cpp_rvalue_reference 200610L
#define __cpp_rvalue_references 200610L
#define __cpp_threadsafe_static_init 200806L
#define __cpp_unicode_literals 200710L
#define __cpp_user_defined_literals 200809L
#define __cpp_variadic_templates 200704L
#define __glibc_likely(test) __builtin_expect((test), 1)
#define __glibc_unlikely(test) __builtin_expect((test), 0)
#define __gnu_linux__ 1
#define __linux 1
#define __linux__ 1
#define __nonnull(positions)
#define __pic__ 2
#define __pie__ 2
#define __ssize_t_defined
#define __unix 1
#define __unix__ 1
#define __wur
#define alloca alloca
#define assert_perror assert_perror
#define be16toh(x) ([](unsigned short __bytes) { return __bswap_constant_16(__bytes); }(x))
#define be32toh(x) ([](unsigned int __bytes) { return __bswap_constant_32(__bytes); }(x))
#define be64toh(x) ([](unsigned long __bytes) { return __bswap_constant_64(__bytes); }(x))
#define htobe16(x) ([](unsigned short __bytes) { return __bswap_constant_16(__bytes); }(x))
#define htobe32(x) ([](unsigned int __bytes) { return __bswap_constant_32(__bytes); }(x))
#define htobe64(x) ([](unsigned long __bytes) { return __bswap_constant_64(__bytes); }(x))
#define htole16(x) ((unsigned short)(x))
#define htole32(x) ((unsigned int)(x))
#define htole64(x) ((unsigned long)(x))
#define isascii(code) (((code) & -128) == 0)
#define issubnormal issubnormal
#define le16toh(x) ((unsigned short)(x))
#define le32toh(x) ((unsigned int)(x))
#define le64toh(x) ((unsigned long)(x))
#define math_errhandling (1 | 2)
#define strdupa strdupa
#define strndupa strndupa
#define toascii(code) ((code) & 127)
#if !defined __STRICT_ANSI__
#define linux 1
#define unix 1
#endif
#if __cplusplus < 201402L
#define __cpp_constexpr 200704L
#endif
#if __cplusplus < 201703L
#define __cpp_range_based_for 200907L
#define __cpp_static_assert 200410L
#define __cpp_unicode_characters 200704L
#endif
#if __cplusplus >= 201402L
#define __cpp_aggregate_nsdmi 201304L
#define __cpp_decltype_auto 201304L
#define __cpp_digit_separators 201309L
#define __cpp_lib_exchange_function 201304L
#define __cpp_lib_integer_sequence 201304L
#define __cpp_lib_integral_constant_callable 201304L
#define __cpp_lib_is_final 201402L
#define __cpp_lib_transformation_trait_aliases 201304L
#define __cpp_lib_tuple_element_t 201402L
#define __cpp_lib_tuples_by_type 201304L
#define __cpp_return_type_deduction 201304L
#define __cpp_sized_deallocation 201309L
#define __cpp_variable_templates 201304L
#endif
#if __cplusplus >= 201402L && __cplusplus < 201703L
#define __cpp_constexpr 201304L
#endif
#if __cplusplus >= 201402L && __cplusplus < 202002L
#define __cpp_generic_lambdas 201304L
#define __cpp_init_captures 201304L
#endif
#if __cplusplus >= 201703L
#define __STDCPP_DEFAULT_NEW_ALIGNMENT__ 16
#define __STDCPP_MATH_SPEC_FUNCS__ 201003L
#define __cpp_aggregate_bases 201603L
#define __cpp_aligned_new 201606L
#define __cpp_capture_star_this 201603L
#define __cpp_enumerator_attributes 201411L
#define __cpp_fold_expressions 201603L
#define __cpp_guaranteed_copy_elision 201606L
#define __cpp_if_constexpr 201606L
#define __cpp_inline_variables 201606L
#define __cpp_lib_addressof_constexpr 201603L
#define __cpp_lib_as_const 201510L
#define __cpp_lib_bool_constant 201505L
#define __cpp_lib_hardware_interference_size 201703L
#define __cpp_lib_has_unique_object_representations 201606L
#define __cpp_lib_hypot 201603L
#define __cpp_lib_is_aggregate 201703L
#define __cpp_lib_is_invocable 201703L
#define __cpp_lib_is_swappable 201603L
#define __cpp_lib_launder 201606L
#define __cpp_lib_logical_traits 201510L
#define __cpp_lib_make_reverse_iterator 201402L
#define __cpp_lib_math_special_functions 201603L
#define __cpp_lib_robust_nonmodifying_seq_ops 201304L
#define __cpp_lib_type_trait_variable_templates 201510L
#define __cpp_lib_void_t 201411L
#define __cpp_namespace_attributes 201411L
#define __cpp_nested_namespace_definitions 201411L
#define __cpp_noexcept_function_type 201510L
#define __cpp_nontype_template_parameter_auto 201606L
#define __cpp_range_based_for 201603L
#define __cpp_static_assert 201411L
#define __cpp_structured_bindings 201606L
#define __cpp_template_auto 201606L
#define __cpp_template_template_args 201611L
#define __cpp_unicode_characters 201411L
#define __cpp_variadic_using 201611L
#endif
#if __cplusplus >= 201703L && __cplusplus < 202002L
#define __cpp_constexpr 201603L
#define __cpp_deduction_guides 201703L
#define __cpp_lib_array_constexpr 201803L
#define __cpp_nontype_template_args 201411L
#endif
#if __cplusplus >= 202002L
#define _COMPARE
#define _GLIBCXX_CONCEPTS 1
#define __CHAR8_TYPE__ unsigned char
#define __cpp_aggregate_paren_init 201902L
#define __cpp_char8_t 201811L
#define __cpp_concepts 202002L
#define __cpp_conditional_explicit 201806L
#define __cpp_consteval 201811L
#define __cpp_constexpr 202002L
#define __cpp_constexpr_dynamic_alloc 201907L
#define __cpp_constexpr_in_decltype 201711L
#define __cpp_constinit 201907L
#define __cpp_deduction_guides 201907L
#define __cpp_designated_initializers 201707L
#define __cpp_generic_lambdas 201707L
#define __cpp_impl_coroutine 201902L
#define __cpp_impl_destroying_delete 201806L
#define __cpp_impl_three_way_comparison 201907L
#define __cpp_init_captures 201803L
#define __cpp_lib_array_constexpr 201811L
#define __cpp_lib_bounded_array_traits 201902L
#define __cpp_lib_char8_t 201907L
#define __cpp_lib_concepts 202002L
#define __cpp_lib_constexpr_iterator 201811L
#define __cpp_lib_constexpr_memory 201811L
#define __cpp_lib_constexpr_utility 201811L
#define __cpp_lib_destroying_delete 201806L
#define __cpp_lib_integer_comparison_functions 202002L
#define __cpp_lib_interpolate 201902L
#define __cpp_lib_is_constant_evaluated 201811L
#define __cpp_lib_is_layout_compatible 201907L
#define __cpp_lib_is_nothrow_convertible 201806L
#define __cpp_lib_is_pointer_interconvertible 201907L
#define __cpp_lib_ranges 202110L
#define __cpp_lib_remove_cvref 201711L
#define __cpp_lib_three_way_comparison 201907L
#define __cpp_lib_to_address 201711L
#define __cpp_lib_type_identity 201806L
#define __cpp_lib_unwrap_ref 201811L
#define __cpp_nontype_template_args 201911L
#define __cpp_nontype_template_parameter_class 201806L
#define __cpp_using_enum 201907L
#endif

// from: algorithm array bits/stdc++.h bitset ccomplex codecvt complex complex.h condition_variable
// from: ctgmath deque experimental/filesystem forward_list fstream future iomanip ios iostream
// from: istream iterator list locale map memory mutex ostream queue random regex set shared_mutex
// from: sstream stack stdexcept streambuf string system_error tgmath.h unordered_map unordered_set
// from: valarray vector version
#if __cplusplus >= 201402L && __cplusplus < 201703L
#define __cpp_lib_make_reverse_iterator 201402L
#define __cpp_lib_robust_nonmodifying_seq_ops 201304L
#endif

// from: algorithm atomic barrier bits/stdc++.h bitset ccomplex chrono codecvt complex complex.h
// from: condition_variable cooperative_groups.h cooperative_groups/* ctgmath cub/* cub/cub.cuh
// from: cuda/* deque execution experimental/filesystem filesystem fstream functional future iomanip
// from: ios iostream istream iterator latch locale map memory memory_resource mutex optional
// from: ostream queue random ranges regex scoped_allocator semaphore shared_mutex sstream stack
// from: stdexcept stop_token streambuf string syncstream system_error tgmath.h thread thrust/*
// from: thrust/device_vector.h tuple unordered_map unordered_set valarray variant vector
#pragma kiln unknown _GLIBCXX_INVOKE_H

// from: algorithm atomic barrier bits/stdc++.h bitset ccomplex chrono codecvt complex complex.h
// from: condition_variable cooperative_groups.h cooperative_groups/* ctgmath cub/* cub/cub.cuh
// from: cuda/* execution experimental/filesystem filesystem fstream future iomanip ios iostream
// from: istream iterator latch locale memory memory_resource mutex numbers ostream random ranges
// from: regex semaphore shared_mutex span sstream stdexcept stop_token streambuf string string_view
// from: syncstream system_error tgmath.h thread thrust/* thrust/device_vector.h valarray version
#pragma kiln unknown _GLIBCXX_MAX_SIZE_TYPE_H _GLIBCXX_RANGES_BASE_H
#if __cplusplus >= 202002L
#define __cpp_lib_math_constants 201907L
#endif

// from: algorithm atomic barrier bits/stdc++.h bitset ccomplex chrono codecvt complex complex.h
// from: condition_variable cooperative_groups.h cooperative_groups/* ctgmath cub/* cub/cub.cuh
// from: execution experimental/filesystem filesystem fstream future iomanip ios iostream istream
// from: iterator latch locale memory memory_resource mutex ostream random ranges regex semaphore
// from: shared_mutex span sstream stdexcept stop_token streambuf string string_view syncstream
// from: system_error tgmath.h thread thrust/* thrust/device_vector.h valarray
#pragma kiln unknown _RANGES_UTIL_H
#if __cplusplus >= 202002L
#define _GLIBCXX_NUMBERS 1
#endif

// from: algorithm bits/stdc++.h cooperative_groups.h cooperative_groups/* cub/* cub/cub.cuh cuda/*
// from: execution functional regex thrust/* thrust/device_vector.h valarray version
#pragma kiln unknown _GLIBCXX_ALGORITHMFWD_H _STL_ALGO_H
#if __cplusplus >= 201703L
#define __cpp_lib_clamp 201603L
#define __cpp_lib_sample 201603L
#endif
#if __cplusplus >= 202002L
#define __cpp_lib_constexpr_algorithms 201806L
#endif

// from: algorithm bits/stdc++.h cooperative_groups.h cooperative_groups/* cub/* cub/cub.cuh cuda/*
// from: execution memory numeric random thrust/* thrust/device_vector.h valarray version
#pragma kiln unknown _RANGES_ALGOBASE_H
#if __cplusplus >= 201703L
#define __cpp_lib_parallel_algorithm 201603L
#endif

// from: algorithm bits/stdc++.h cooperative_groups.h cooperative_groups/* cub/* cub/cub.cuh cuda/*
// from: execution thrust/* thrust/device_vector.h valarray version
#pragma kiln unknown _RANGES_ALGO_H
#if __cplusplus >= 202002L
#define __cpp_lib_shift 201806L
#endif

// from: algorithm bits/stdc++.h cooperative_groups/* cub/* cub/cub.cuh execution functional memory
// from: regex thrust/* thrust/device_vector.h valarray
#pragma kiln unknown _STL_TEMPBUF_H

// from: algorithm bits/stdc++.h execution functional queue regex valarray
#pragma kiln unknown _STL_HEAP_H

// from: algorithm bits/stdc++.h execution functional random regex valarray
#pragma kiln unknown _GLIBCXX_BITS_UNIFORM_INT_DIST_H

// from: algorithm bits/stdc++.h valarray
#define _GLIBCXX_ALGORITHM 1

// from: alloca.h assert.h cassert cmath cstdlib ctype.h cuComplex.h cuda_bf16.h cuda_fp16.h
// from: cuda_fp8.h cufft.h curand.h endian.h features.h initializer_list limits limits.h
// from: linux/limits.h math.h mma.h new stddef.h stdio.h stdlib.h string.h strings.h sys/cdefs.h
// from: sys/select.h sys/types.h time.h type_traits utility

// from: any
#define _GLIBCXX_ANY 1

// from: any atomic barrier bits/stdc++.h bitset ccomplex chrono codecvt complex complex.h
// from: condition_variable cooperative_groups.h cooperative_groups/* ctgmath cub/* cub/cub.cuh
// from: cuda/* cxxabi.h exception execution experimental/filesystem filesystem fstream functional
// from: future iomanip ios iostream istream iterator latch locale memory memory_resource mutex
// from: optional ostream queue random ranges regex semaphore shared_mutex sstream stdexcept
// from: stop_token streambuf string string_view syncstream system_error tgmath.h thread thrust/*
// from: thrust/device_vector.h typeindex typeinfo unordered_map unordered_set variant vector
#pragma kiln unknown _HASH_BYTES_H

// from: any atomic barrier bits/stdc++.h ccomplex chrono complex complex.h condition_variable
// from: cooperative_groups.h cooperative_groups/* ctgmath cub/* cub/cub.cuh cuda/* cxxabi.h
// from: exception execution experimental/filesystem filesystem fstream functional future iomanip
// from: ios iostream istream iterator latch locale memory memory_resource mutex optional ostream
// from: ranges regex semaphore shared_mutex sstream stdexcept stop_token streambuf syncstream
// from: system_error tgmath.h thread thrust/* thrust/device_vector.h typeindex typeinfo
#pragma kiln unknown __GXX_MERGED_TYPEINFO_NAMES __GXX_TYPEINFO_EQUALITY_INLINE

// from: any bits/stdc++.h cooperative_groups.h cooperative_groups/* cub/* cub/cub.cuh cuda/*
// from: thrust/* thrust/device_vector.h version
#pragma kiln unknown _GLIBCXX_VERSION_INCLUDED
#if __cplusplus >= 201703L
#define __cpp_lib_any 201606L
#endif

// from: any execution filesystem memory_resource optional
#if __cplusplus >= 201703L
#define _TYPEINFO
#endif

// from: arpa/inet.h
#define _ARPA_INET_H 1

// from: arpa/inet.h atomic barrier bits/stdc++.h bitset ccomplex chrono cinttypes codecvt complex
// from: complex.h condition_variable cooperative_groups.h cooperative_groups/* cstdint ctgmath
// from: cub/* cub/cub.cuh cublas.h cublasLt.h cublas_v2.h cuda.h cuda/* cuda_pipeline.h
// from: cusolverDn.h cusolverSp.h cusparse.h cusparse_v2.h execution experimental/filesystem
// from: filesystem fstream future inttypes.h iomanip ios iostream istream iterator latch locale
// from: memory memory_resource mutex netdb.h netinet/in.h netinet/tcp.h ostream random ranges ratio
// from: regex semaphore shared_mutex sstream stdexcept stdint.h stop_token streambuf string
// from: string_view syncstream system_error tgmath.h thread thrust/* thrust/device_vector.h
#pragma kiln unknown _BITS_STDINT_UINTN_H

// from: arpa/inet.h atomic barrier bits/stdc++.h condition_variable cooperative_groups/* csignal
// from: cub/* cub/cub.cuh execution future latch memory netdb.h netinet/in.h netinet/tcp.h
// from: semaphore signal.h stop_token sys/param.h sys/socket.h sys/wait.h thread thrust/*
// from: thrust/device_vector.h unistd.h
#pragma kiln unknown __socklen_t_defined

// from: arpa/inet.h cub/* cub/cub.cuh fcntl.h netdb.h netinet/in.h netinet/tcp.h sys/file.h
// from: sys/socket.h sys/uio.h thrust/* thrust/device_vector.h
#pragma kiln unknown __iovec_defined

// from: arpa/inet.h linux/types.h netdb.h netinet/in.h netinet/tcp.h sys/socket.h sys/stat.h
// from: sys/sysinfo.h
#pragma kiln unknown _ASM_X86_POSIX_TYPES_64_H _LINUX_POSIX_TYPES_H _LINUX_STDDEF_H
#pragma kiln unknown __ASM_GENERIC_BITS_PER_LONG __ASM_GENERIC_POSIX_TYPES_H __ASM_X86_BITSPERLONG_H
#pragma kiln unknown __BITS_PER_LONG __DECLARE_FLEX_ARRAY __kernel_old_dev_t __kernel_old_uid_t
#pragma kiln unknown __struct_group __struct_group_tag

// from: arpa/inet.h netdb.h netinet/in.h
#pragma kiln unknown __USE_KERNEL_IPV6_DEFS
#define GROUP_FILTER_SIZE GROUP_FILTER_SIZE
#define IN6ADDR_ANY_INIT IN6ADDR_ANY_INIT
#define IN6ADDR_LOOPBACK_INIT IN6ADDR_LOOPBACK_INIT
#define IN6_ARE_ADDR_EQUAL IN6_ARE_ADDR_EQUAL
#define IN6_IS_ADDR_LINKLOCAL IN6_IS_ADDR_LINKLOCAL
#define IN6_IS_ADDR_LOOPBACK IN6_IS_ADDR_LOOPBACK
#define IN6_IS_ADDR_MC_GLOBAL IN6_IS_ADDR_MC_GLOBAL
#define IN6_IS_ADDR_MC_LINKLOCAL IN6_IS_ADDR_MC_LINKLOCAL
#define IN6_IS_ADDR_MC_NODELOCAL IN6_IS_ADDR_MC_NODELOCAL
#define IN6_IS_ADDR_MC_ORGLOCAL IN6_IS_ADDR_MC_ORGLOCAL
#define IN6_IS_ADDR_MC_SITELOCAL IN6_IS_ADDR_MC_SITELOCAL
#define IN6_IS_ADDR_MULTICAST IN6_IS_ADDR_MULTICAST
#define IN6_IS_ADDR_SITELOCAL IN6_IS_ADDR_SITELOCAL
#define IN6_IS_ADDR_UNSPECIFIED IN6_IS_ADDR_UNSPECIFIED
#define IN6_IS_ADDR_V4COMPAT IN6_IS_ADDR_V4COMPAT
#define IN6_IS_ADDR_V4MAPPED IN6_IS_ADDR_V4MAPPED
#define INADDR_ALLHOSTS_GROUP INADDR_ALLHOSTS_GROUP
#define INADDR_ALLRTRS_GROUP INADDR_ALLRTRS_GROUP
#define INADDR_ALLSNOOPERS_GROUP INADDR_ALLSNOOPERS_GROUP
#define INADDR_ANY INADDR_ANY
#define INADDR_BROADCAST INADDR_BROADCAST
#define INADDR_DUMMY INADDR_DUMMY
#define INADDR_LOOPBACK INADDR_LOOPBACK
#define INADDR_MAX_LOCAL_GROUP INADDR_MAX_LOCAL_GROUP
#define INADDR_NONE INADDR_NONE
#define INADDR_UNSPEC_GROUP INADDR_UNSPEC_GROUP
#define INET6_ADDRSTRLEN 46
#define INET_ADDRSTRLEN 16
#define IN_BADCLASS IN_BADCLASS
#define IN_CLASSA IN_CLASSA
#define IN_CLASSA_HOST (0xffffffff & ~0xff000000)
#define IN_CLASSA_MAX 128
#define IN_CLASSA_NET 0xff000000
#define IN_CLASSA_NSHIFT 24
#define IN_CLASSB IN_CLASSB
#define IN_CLASSB_HOST (0xffffffff & ~0xffff0000)
#define IN_CLASSB_MAX 65536
#define IN_CLASSB_NET 0xffff0000
#define IN_CLASSB_NSHIFT 16
#define IN_CLASSC IN_CLASSC
#define IN_CLASSC_HOST (0xffffffff & ~0xffffff00)
#define IN_CLASSC_NET 0xffffff00
#define IN_CLASSC_NSHIFT 8
#define IN_CLASSD IN_CLASSD
#define IN_EXPERIMENTAL IN_EXPERIMENTAL
#define IN_LOOPBACKNET 127
#define IN_MULTICAST IN_MULTICAST
#define IPPROTO_AH IPPROTO_AH
#define IPPROTO_BEETPH IPPROTO_BEETPH
#define IPPROTO_COMP IPPROTO_COMP
#define IPPROTO_DCCP IPPROTO_DCCP
#define IPPROTO_DSTOPTS IPPROTO_DSTOPTS
#define IPPROTO_EGP IPPROTO_EGP
#define IPPROTO_ENCAP IPPROTO_ENCAP
#define IPPROTO_ESP IPPROTO_ESP
#define IPPROTO_ETHERNET IPPROTO_ETHERNET
#define IPPROTO_FRAGMENT IPPROTO_FRAGMENT
#define IPPROTO_GRE IPPROTO_GRE
#define IPPROTO_HOPOPTS IPPROTO_HOPOPTS
#define IPPROTO_ICMP IPPROTO_ICMP
#define IPPROTO_ICMPV6 IPPROTO_ICMPV6
#define IPPROTO_IDP IPPROTO_IDP
#define IPPROTO_IGMP IPPROTO_IGMP
#define IPPROTO_IP IPPROTO_IP
#define IPPROTO_IPIP IPPROTO_IPIP
#define IPPROTO_IPV6 IPPROTO_IPV6
#define IPPROTO_MH IPPROTO_MH
#define IPPROTO_MPLS IPPROTO_MPLS
#define IPPROTO_MPTCP IPPROTO_MPTCP
#define IPPROTO_MTP IPPROTO_MTP
#define IPPROTO_NONE IPPROTO_NONE
#define IPPROTO_PIM IPPROTO_PIM
#define IPPROTO_PUP IPPROTO_PUP
#define IPPROTO_RAW IPPROTO_RAW
#define IPPROTO_ROUTING IPPROTO_ROUTING
#define IPPROTO_RSVP IPPROTO_RSVP
#define IPPROTO_SCTP IPPROTO_SCTP
#define IPPROTO_TCP IPPROTO_TCP
#define IPPROTO_TP IPPROTO_TP
#define IPPROTO_UDP IPPROTO_UDP
#define IPPROTO_UDPLITE IPPROTO_UDPLITE
#define IPV6_2292DSTOPTS 4
#define IPV6_2292HOPLIMIT 8
#define IPV6_2292HOPOPTS 3
#define IPV6_2292PKTINFO 2
#define IPV6_2292PKTOPTIONS 6
#define IPV6_2292RTHDR 5
#define IPV6_ADDRFORM 1
#define IPV6_ADDR_PREFERENCES 72
#define IPV6_ADD_MEMBERSHIP 20
#define IPV6_AUTHHDR 10
#define IPV6_AUTOFLOWLABEL 70
#define IPV6_CHECKSUM 7
#define IPV6_DONTFRAG 62
#define IPV6_DROP_MEMBERSHIP 21
#define IPV6_DSTOPTS 59
#define IPV6_FREEBIND 78
#define IPV6_HDRINCL 36
#define IPV6_HOPLIMIT 52
#define IPV6_HOPOPTS 54
#define IPV6_IPSEC_POLICY 34
#define IPV6_JOIN_ANYCAST 27
#define IPV6_JOIN_GROUP 20
#define IPV6_LEAVE_ANYCAST 28
#define IPV6_LEAVE_GROUP 21
#define IPV6_MINHOPCOUNT 73
#define IPV6_MTU 24
#define IPV6_MTU_DISCOVER 23
#define IPV6_MULTICAST_ALL 29
#define IPV6_MULTICAST_HOPS 18
#define IPV6_MULTICAST_IF 17
#define IPV6_MULTICAST_LOOP 19
#define IPV6_NEXTHOP 9
#define IPV6_ORIGDSTADDR 74
#define IPV6_PATHMTU 61
#define IPV6_PKTINFO 50
#define IPV6_PMTUDISC_DO 2
#define IPV6_PMTUDISC_DONT 0
#define IPV6_PMTUDISC_INTERFACE 4
#define IPV6_PMTUDISC_OMIT 5
#define IPV6_PMTUDISC_PROBE 3
#define IPV6_PMTUDISC_WANT 1
#define IPV6_RECVDSTOPTS 58
#define IPV6_RECVERR 25
#define IPV6_RECVERR_RFC4884 31
#define IPV6_RECVFRAGSIZE 77
#define IPV6_RECVHOPLIMIT 51
#define IPV6_RECVHOPOPTS 53
#define IPV6_RECVORIGDSTADDR 74
#define IPV6_RECVPATHMTU 60
#define IPV6_RECVPKTINFO 49
#define IPV6_RECVRTHDR 56
#define IPV6_RECVTCLASS 66
#define IPV6_ROUTER_ALERT 22
#define IPV6_ROUTER_ALERT_ISOLATE 30
#define IPV6_RTHDR 57
#define IPV6_RTHDRDSTOPTS 55
#define IPV6_RTHDR_LOOSE 0
#define IPV6_RTHDR_STRICT 1
#define IPV6_RTHDR_TYPE_0 0
#define IPV6_RXDSTOPTS 59
#define IPV6_RXHOPOPTS 54
#define IPV6_TCLASS 67
#define IPV6_TRANSPARENT 75
#define IPV6_UNICAST_HOPS 16
#define IPV6_UNICAST_IF 76
#define IPV6_V6ONLY 26
#define IPV6_XFRM_POLICY 35
#define IP_ADD_MEMBERSHIP 35
#define IP_ADD_SOURCE_MEMBERSHIP 39
#define IP_BIND_ADDRESS_NO_PORT 24
#define IP_BLOCK_SOURCE 38
#define IP_CHECKSUM 23
#define IP_DEFAULT_MULTICAST_LOOP 1
#define IP_DEFAULT_MULTICAST_TTL 1
#define IP_DROP_MEMBERSHIP 36
#define IP_DROP_SOURCE_MEMBERSHIP 40
#define IP_FREEBIND 15
#define IP_HDRINCL 3
#define IP_IPSEC_POLICY 16
#define IP_MAX_MEMBERSHIPS 20
#define IP_MINTTL 21
#define IP_MSFILTER 41
#define IP_MSFILTER_SIZE IP_MSFILTER_SIZE
#define IP_MTU 14
#define IP_MTU_DISCOVER 10
#define IP_MULTICAST_ALL 49
#define IP_MULTICAST_IF 32
#define IP_MULTICAST_LOOP 34
#define IP_MULTICAST_TTL 33
#define IP_NODEFRAG 22
#define IP_OPTIONS 4
#define IP_ORIGDSTADDR 20
#define IP_PASSSEC 18
#define IP_PKTINFO 8
#define IP_PKTOPTIONS 9
#define IP_PMTUDISC 10
#define IP_PMTUDISC_DO 2
#define IP_PMTUDISC_DONT 0
#define IP_PMTUDISC_INTERFACE 4
#define IP_PMTUDISC_OMIT 5
#define IP_PMTUDISC_PROBE 3
#define IP_PMTUDISC_WANT 1
#define IP_RECVERR 11
#define IP_RECVERR_RFC4884 26
#define IP_RECVFRAGSIZE 25
#define IP_RECVOPTS 6
#define IP_RECVORIGDSTADDR 20
#define IP_RECVRETOPTS 7
#define IP_RECVTOS 13
#define IP_RECVTTL 12
#define IP_RETOPTS 7
#define IP_ROUTER_ALERT 5
#define IP_TOS 1
#define IP_TRANSPARENT 19
#define IP_TTL 2
#define IP_UNBLOCK_SOURCE 37
#define IP_UNICAST_IF 50
#define IP_XFRM_POLICY 17
#define MCAST_BLOCK_SOURCE 43
#define MCAST_EXCLUDE 0
#define MCAST_INCLUDE 1
#define MCAST_JOIN_GROUP 42
#define MCAST_JOIN_SOURCE_GROUP 46
#define MCAST_LEAVE_GROUP 45
#define MCAST_LEAVE_SOURCE_GROUP 47
#define MCAST_MSFILTER 48
#define MCAST_UNBLOCK_SOURCE 44
#define SCM_SRCRT SCM_SRCRT
#define SOL_ICMPV6 58
#define SOL_IP 0
#define SOL_IPV6 41
#define _NETINET_IN_H 1
#define s6_addr s6_addr
#define s6_addr16 s6_addr16
#define s6_addr32 s6_addr32

// from: arpa/inet.h netdb.h netinet/in.h netinet/tcp.h sys/socket.h
#pragma kiln unknown _SS_PADSIZE __ASM_GENERIC_SOCKET_H __ASM_GENERIC_SOCKIOS_H __BITS_SOCKET_H
#pragma kiln unknown __CMSG_PADDING __CONST_SOCKADDR_ARG __osockaddr_defined __ss_aligntype
#define AF_ALG 38
#define AF_APPLETALK 5
#define AF_ASH 18
#define AF_ATMPVC 8
#define AF_ATMSVC 20
#define AF_AX25 3
#define AF_BLUETOOTH 31
#define AF_BRIDGE 7
#define AF_CAIF 37
#define AF_CAN 29
#define AF_DECnet 12
#define AF_ECONET 19
#define AF_FILE 1
#define AF_IB 27
#define AF_IEEE802154 36
#define AF_INET 2
#define AF_INET6 10
#define AF_IPX 4
#define AF_IRDA 23
#define AF_ISDN 34
#define AF_IUCV 32
#define AF_KCM 41
#define AF_KEY 15
#define AF_LLC 26
#define AF_LOCAL 1
#define AF_MAX 46
#define AF_MCTP 45
#define AF_MPLS 28
#define AF_NETBEUI 13
#define AF_NETLINK 16
#define AF_NETROM 6
#define AF_NFC 39
#define AF_PACKET 17
#define AF_PHONET 35
#define AF_PPPOX 24
#define AF_QIPCRTR 42
#define AF_RDS 21
#define AF_ROSE 11
#define AF_ROUTE 16
#define AF_RXRPC 33
#define AF_SECURITY 14
#define AF_SMC 43
#define AF_SNA 22
#define AF_TIPC 30
#define AF_UNIX 1
#define AF_UNSPEC 0
#define AF_VSOCK 40
#define AF_WANPIPE 25
#define AF_X25 9
#define AF_XDP 44
#define CMSG_ALIGN CMSG_ALIGN
#define CMSG_DATA CMSG_DATA
#define CMSG_FIRSTHDR CMSG_FIRSTHDR
#define CMSG_LEN CMSG_LEN
#define CMSG_NXTHDR CMSG_NXTHDR
#define CMSG_SPACE CMSG_SPACE
#define FIOGETOWN 0x8903
#define FIOSETOWN 0x8901
#define MSG_BATCH MSG_BATCH
#define MSG_CMSG_CLOEXEC MSG_CMSG_CLOEXEC
#define MSG_CONFIRM MSG_CONFIRM
#define MSG_CTRUNC MSG_CTRUNC
#define MSG_DONTROUTE MSG_DONTROUTE
#define MSG_DONTWAIT MSG_DONTWAIT
#define MSG_EOR MSG_EOR
#define MSG_ERRQUEUE MSG_ERRQUEUE
#define MSG_FASTOPEN MSG_FASTOPEN
#define MSG_FIN MSG_FIN
#define MSG_MORE MSG_MORE
#define MSG_NOSIGNAL MSG_NOSIGNAL
#define MSG_OOB MSG_OOB
#define MSG_PEEK MSG_PEEK
#define MSG_PROXY MSG_PROXY
#define MSG_RST MSG_RST
#define MSG_SYN MSG_SYN
#define MSG_TRUNC MSG_TRUNC
#define MSG_TRYHARD MSG_TRYHARD
#define MSG_WAITALL MSG_WAITALL
#define MSG_WAITFORONE MSG_WAITFORONE
#define MSG_ZEROCOPY MSG_ZEROCOPY
#define PF_ALG 38
#define PF_APPLETALK 5
#define PF_ASH 18
#define PF_ATMPVC 8
#define PF_ATMSVC 20
#define PF_AX25 3
#define PF_BLUETOOTH 31
#define PF_BRIDGE 7
#define PF_CAIF 37
#define PF_CAN 29
#define PF_DECnet 12
#define PF_ECONET 19
#define PF_FILE 1
#define PF_IB 27
#define PF_IEEE802154 36
#define PF_INET 2
#define PF_INET6 10
#define PF_IPX 4
#define PF_IRDA 23
#define PF_ISDN 34
#define PF_IUCV 32
#define PF_KCM 41
#define PF_KEY 15
#define PF_LLC 26
#define PF_LOCAL 1
#define PF_MAX 46
#define PF_MCTP 45
#define PF_MPLS 28
#define PF_NETBEUI 13
#define PF_NETLINK 16
#define PF_NETROM 6
#define PF_NFC 39
#define PF_PACKET 17
#define PF_PHONET 35
#define PF_PPPOX 24
#define PF_QIPCRTR 42
#define PF_RDS 21
#define PF_ROSE 11
#define PF_ROUTE 16
#define PF_RXRPC 33
#define PF_SECURITY 14
#define PF_SMC 43
#define PF_SNA 22
#define PF_TIPC 30
#define PF_UNIX 1
#define PF_UNSPEC 0
#define PF_VSOCK 40
#define PF_WANPIPE 25
#define PF_X25 9
#define PF_XDP 44
#define SCM_CREDENTIALS SCM_CREDENTIALS
#define SCM_RIGHTS SCM_RIGHTS
#define SCM_TIMESTAMP 29
#define SCM_TIMESTAMPING 37
#define SCM_TIMESTAMPING_OPT_STATS 54
#define SCM_TIMESTAMPING_PKTINFO 58
#define SCM_TIMESTAMPNS 35
#define SCM_TXTIME 61
#define SCM_WIFI_STATUS 41
#define SHUT_RD SHUT_RD
#define SHUT_RDWR SHUT_RDWR
#define SHUT_WR SHUT_WR
#define SIOCATMARK 0x8905
#define SIOCGPGRP 0x8904
#define SIOCGSTAMPNS_OLD 0x8907
#define SIOCGSTAMP_OLD 0x8906
#define SIOCSPGRP 0x8902
#define SOCK_CLOEXEC SOCK_CLOEXEC
#define SOCK_DCCP SOCK_DCCP
#define SOCK_DGRAM SOCK_DGRAM
#define SOCK_NONBLOCK SOCK_NONBLOCK
#define SOCK_PACKET SOCK_PACKET
#define SOCK_RAW SOCK_RAW
#define SOCK_RDM SOCK_RDM
#define SOCK_SEQPACKET SOCK_SEQPACKET
#define SOCK_STREAM SOCK_STREAM
#define SOL_AAL 265
#define SOL_ALG 279
#define SOL_ATM 264
#define SOL_BLUETOOTH 274
#define SOL_CAIF 278
#define SOL_DCCP 269
#define SOL_DECNET 261
#define SOL_IRDA 266
#define SOL_IUCV 277
#define SOL_KCM 281
#define SOL_LLC 268
#define SOL_MCTP 285
#define SOL_MPTCP 284
#define SOL_NETBEUI 267
#define SOL_NETLINK 270
#define SOL_NFC 280
#define SOL_PACKET 263
#define SOL_PNPIPE 275
#define SOL_PPPOL2TP 273
#define SOL_RAW 255
#define SOL_RDS 276
#define SOL_RXRPC 272
#define SOL_SMC 286
#define SOL_SOCKET 1
#define SOL_TIPC 271
#define SOL_TLS 282
#define SOL_X25 262
#define SOL_XDP 283
#define SOMAXCONN 4096
#define SO_ACCEPTCONN 30
#define SO_ATTACH_BPF 50
#define SO_ATTACH_FILTER 26
#define SO_ATTACH_REUSEPORT_CBPF 51
#define SO_ATTACH_REUSEPORT_EBPF 52
#define SO_BINDTODEVICE 25
#define SO_BINDTOIFINDEX 62
#define SO_BPF_EXTENSIONS 48
#define SO_BROADCAST 6
#define SO_BSDCOMPAT 14
#define SO_BUF_LOCK 72
#define SO_BUSY_POLL 46
#define SO_BUSY_POLL_BUDGET 70
#define SO_CNX_ADVICE 53
#define SO_COOKIE 57
#define SO_DEBUG 1
#define SO_DETACH_BPF 27
#define SO_DETACH_FILTER 27
#define SO_DETACH_REUSEPORT_BPF 68
#define SO_DOMAIN 39
#define SO_DONTROUTE 5
#define SO_ERROR 4
#define SO_GET_FILTER 26
#define SO_INCOMING_CPU 49
#define SO_INCOMING_NAPI_ID 56
#define SO_KEEPALIVE 9
#define SO_LINGER 13
#define SO_LOCK_FILTER 44
#define SO_MARK 36
#define SO_MAX_PACING_RATE 47
#define SO_MEMINFO 55
#define SO_NETNS_COOKIE 71
#define SO_NOFCS 43
#define SO_NO_CHECK 11
#define SO_OOBINLINE 10
#define SO_PASSCRED 16
#define SO_PASSSEC 34
#define SO_PEEK_OFF 42
#define SO_PEERCRED 17
#define SO_PEERGROUPS 59
#define SO_PEERNAME 28
#define SO_PEERSEC 31
#define SO_PREFER_BUSY_POLL 69
#define SO_PRIORITY 12
#define SO_PROTOCOL 38
#define SO_RCVBUF 8
#define SO_RCVBUFFORCE 33
#define SO_RCVLOWAT 18
#define SO_RCVMARK 75
#define SO_RCVTIMEO 20
#define SO_RCVTIMEO_NEW 66
#define SO_RCVTIMEO_OLD 20
#define SO_RESERVE_MEM 73
#define SO_REUSEADDR 2
#define SO_REUSEPORT 15
#define SO_RXQ_OVFL 40
#define SO_SECURITY_AUTHENTICATION 22
#define SO_SECURITY_ENCRYPTION_NETWORK 24
#define SO_SECURITY_ENCRYPTION_TRANSPORT 23
#define SO_SELECT_ERR_QUEUE 45
#define SO_SNDBUF 7
#define SO_SNDBUFFORCE 32
#define SO_SNDLOWAT 19
#define SO_SNDTIMEO 21
#define SO_SNDTIMEO_NEW 67
#define SO_SNDTIMEO_OLD 21
#define SO_TIMESTAMP 29
#define SO_TIMESTAMPING 37
#define SO_TIMESTAMPING_NEW 65
#define SO_TIMESTAMPING_OLD 37
#define SO_TIMESTAMPNS 35
#define SO_TIMESTAMPNS_NEW 64
#define SO_TIMESTAMPNS_OLD 35
#define SO_TIMESTAMP_NEW 63
#define SO_TIMESTAMP_OLD 29
#define SO_TXREHASH 74
#define SO_TXTIME 61
#define SO_TYPE 3
#define SO_WIFI_STATUS 41
#define SO_ZEROCOPY 60
#define _SYS_SOCKET_H 1

// from: arpa/inet.h netdb.h netinet/in.h netinet/tcp.h sys/socket.h sys/un.h
#pragma kiln unknown _BITS_SOCKADDR_H _SS_SIZE __SOCKADDR_*

// from: array atomic barrier bits/stdc++.h bitset ccomplex chrono codecvt complex complex.h
// from: condition_variable cooperative_groups.h cooperative_groups/* ctgmath cub/* cub/cub.cuh
// from: cuda/* deque execution experimental/filesystem filesystem forward_list fstream functional
// from: future iomanip ios iostream istream iterator latch list locale map memory memory_resource
// from: mutex ostream queue random ranges regex semaphore set shared_mutex span sstream stack
// from: stdexcept stop_token streambuf string string_view syncstream system_error tgmath.h thread
// from: thrust/* thrust/device_vector.h unordered_map unordered_set vector version
#pragma kiln unknown _GLIBCXX_RANGE_ACCESS_H
#if __cplusplus >= 202002L
#define __cpp_lib_ssize 201902L
#endif

// from: array barrier bits/stdc++.h cooperative_groups.h cooperative_groups/* cub/* cub/cub.cuh
// from: cuda/* execution functional ranges span thrust/* thrust/device_vector.h version
#if __cplusplus >= 202002L
#define __cpp_lib_to_array 201907L
#endif

// from: array bits/stdc++.h bitset ccomplex codecvt complex complex.h condition_variable
// from: cooperative_groups.h cooperative_groups/* ctgmath cub/* cub/cub.cuh cuda/* deque execution
// from: experimental/filesystem filesystem forward_list fstream functional future iomanip ios
// from: iostream istream iterator list locale map memory_resource mutex ostream queue random regex
// from: set shared_mutex sstream stack stdexcept streambuf string string_view system_error tgmath.h
// from: thrust/* thrust/device_vector.h unordered_map unordered_set vector version
#if __cplusplus >= 201703L
#define __cpp_lib_nonmember_container_access 201411L
#endif

// from: array bits/stdc++.h compare cub/cub.cuh thrust/device_vector.h
#if __cplusplus < 202002L
#define _COMPARE
#endif

// from: array bits/stdc++.h cub/cub.cuh thrust/device_vector.h
#define _GLIBCXX_ARRAY 1

// from: atomic barrier bits/stdc++.h bitset ccomplex cerrno charconv chrono codecvt complex
// from: complex.h condition_variable cooperative_groups.h cooperative_groups/* ctgmath cub/*
// from: cub/cub.cuh cuda/* errno.h execution experimental/filesystem filesystem fstream future
// from: iomanip ios iostream istream iterator latch locale memory memory_resource mutex ostream
// from: random ranges regex semaphore shared_mutex sstream stdexcept stop_token streambuf string
// from: syncstream system_error tgmath.h thread thrust/* thrust/device_vector.h
#pragma kiln unknown _ASM_GENERIC_ERRNO_BASE_H _ASM_GENERIC_ERRNO_H _BITS_ERRNO_H __error_t_defined

// from: atomic barrier bits/stdc++.h bitset ccomplex charconv chrono codecvt complex complex.h
// from: condition_variable cooperative_groups.h cooperative_groups/* ctgmath cub/* cub/cub.cuh
// from: cuda/* execution experimental/filesystem filesystem fstream future iomanip ios iostream
// from: istream iterator latch locale memory memory_resource mutex ostream random ranges regex
// from: semaphore shared_mutex sstream stdexcept stop_token streambuf string syncstream
// from: system_error tgmath.h thread thrust/* thrust/device_vector.h
#pragma kiln unknown _GLIBCXX_CHARCONV_H

// from: atomic barrier bits/stdc++.h bitset ccomplex chrono cinttypes codecvt complex complex.h
// from: condition_variable cooperative_groups.h cooperative_groups/* cstdint ctgmath cub/*
// from: cub/cub.cuh cublas.h cublasLt.h cublas_v2.h cuchar cuda.h cuda/* cuda_pipeline.h
// from: cusolverDn.h cusolverSp.h cusparse.h cusparse_v2.h cwchar execution experimental/filesystem
// from: filesystem fstream future inttypes.h iomanip ios iosfwd iostream istream iterator latch
// from: locale memory memory_resource mutex netinet/tcp.h ostream random ranges ratio regex
// from: semaphore shared_mutex sstream stdexcept stdint.h stop_token streambuf string string_view
// from: syncstream system_error tgmath.h thread thrust/* thrust/device_vector.h wchar.h
#pragma kiln unknown _BITS_WCHAR_H __WCHAR_MAX __WCHAR_MIN

// from: atomic barrier bits/stdc++.h bitset ccomplex chrono cinttypes codecvt complex complex.h
// from: condition_variable cooperative_groups.h cooperative_groups/* cstdint ctgmath cub/*
// from: cub/cub.cuh cublas.h cublasLt.h cublas_v2.h cuda.h cuda/* cuda_pipeline.h cusolverDn.h
// from: cusolverSp.h cusparse.h cusparse_v2.h execution experimental/filesystem filesystem fstream
// from: future inttypes.h iomanip ios iostream istream iterator latch locale memory memory_resource
// from: mutex netinet/tcp.h ostream random ranges ratio regex semaphore shared_mutex sstream
// from: stdexcept stdint.h stop_token streambuf string string_view syncstream system_error tgmath.h
// from: thread thrust/* thrust/device_vector.h
#pragma kiln unknown __INT64_C __UINT64_C

// from: atomic barrier bits/stdc++.h bitset ccomplex chrono clocale codecvt complex complex.h
// from: condition_variable cooperative_groups.h cooperative_groups/* ctgmath cub/* cub/cub.cuh
// from: cuda/* execution experimental/filesystem filesystem fstream future iomanip ios iostream
// from: istream iterator latch locale locale.h memory memory_resource mutex ostream random ranges
// from: regex semaphore shared_mutex sstream stdexcept stop_token streambuf string syncstream
// from: system_error tgmath.h thread thrust/* thrust/device_vector.h
#pragma kiln unknown _BITS_LOCALE_H __LC_*

// from: atomic barrier bits/stdc++.h bitset ccomplex chrono codecvt complex complex.h
// from: condition_variable cooperative_groups.h cooperative_groups/* ctgmath cub/* cub/cub.cuh
// from: cuchar cuda/* cwchar cwctype execution experimental/filesystem filesystem fstream future
// from: iomanip ios iosfwd iostream istream iterator latch locale memory memory_resource mutex
// from: ostream random ranges regex semaphore shared_mutex sstream stdexcept stop_token streambuf
// from: string string_view syncstream system_error tgmath.h thread thrust/* thrust/device_vector.h
// from: wchar.h wctype.h
#pragma kiln unknown _WINT_T __wint_t_defined

// from: atomic barrier bits/stdc++.h bitset ccomplex chrono codecvt complex complex.h
// from: condition_variable cooperative_groups.h cooperative_groups/* ctgmath cub/* cub/cub.cuh
// from: cuchar cuda/* cwchar execution experimental/filesystem filesystem fstream future iomanip
// from: ios iosfwd iostream istream iterator latch locale memory memory_resource mutex ostream
// from: random ranges regex semaphore shared_mutex sstream stdexcept stop_token streambuf string
// from: string_view syncstream system_error tgmath.h thread thrust/* thrust/device_vector.h uchar.h
// from: wchar.h
#pragma kiln unknown __mbstate_t_defined

// from: atomic barrier bits/stdc++.h bitset ccomplex chrono codecvt complex complex.h
// from: condition_variable cooperative_groups.h cooperative_groups/* ctgmath cub/* cub/cub.cuh
// from: cuchar cuda/* cwchar execution experimental/filesystem filesystem fstream future iomanip
// from: ios iosfwd iostream istream iterator latch locale memory memory_resource mutex ostream
// from: random ranges regex semaphore shared_mutex sstream stdexcept stop_token streambuf string
// from: string_view syncstream system_error tgmath.h thread thrust/* thrust/device_vector.h wchar.h
#pragma kiln unknown __CORRECT_ISO_CPP_WCHAR_H_PROTO

// from: atomic barrier bits/stdc++.h bitset ccomplex chrono codecvt complex complex.h
// from: condition_variable cooperative_groups.h cooperative_groups/* ctgmath cub/* cub/cub.cuh
// from: cuda/* cxxabi.h execution experimental/filesystem filesystem fstream future iomanip ios
// from: iostream istream iterator latch locale memory memory_resource mutex ostream random ranges
// from: regex semaphore shared_mutex sstream stdexcept stop_token streambuf string string_view
// from: syncstream system_error tgmath.h thread thrust/* thrust/device_vector.h
#pragma kiln unknown _CXXABI_FORCED_H

// from: atomic barrier bits/stdc++.h bitset ccomplex chrono codecvt complex complex.h
// from: condition_variable cooperative_groups.h cooperative_groups/* ctgmath cub/* cub/cub.cuh
// from: cuda/* deque execution experimental/filesystem filesystem forward_list fstream functional
// from: future iomanip ios iosfwd iostream istream iterator latch list locale map memory
// from: memory_resource mutex ostream queue random ranges regex scoped_allocator semaphore set
// from: shared_mutex sstream stack stdexcept stop_token streambuf string string_view syncstream
// from: system_error tgmath.h thread thrust/* thrust/device_vector.h unordered_map unordered_set
// from: vector
#pragma kiln unknown _MEMORYFWD_H

// from: atomic barrier bits/stdc++.h bitset ccomplex chrono codecvt complex complex.h
// from: condition_variable cooperative_groups.h cooperative_groups/* ctgmath cub/* cub/cub.cuh
// from: cuda/* deque execution experimental/filesystem filesystem forward_list fstream functional
// from: future iomanip ios iostream istream iterator latch list locale map memory memory_resource
// from: mutex ostream queue random ranges regex scoped_allocator semaphore set shared_mutex sstream
// from: stack stdexcept stop_token streambuf string syncstream system_error tgmath.h thread
// from: thrust/* thrust/device_vector.h unordered_map unordered_set vector version
#pragma kiln unknown _ALLOCATOR_H _ALLOC_TRAITS_H _GLIBCXX_CXX_ALLOCATOR_H _STD_NEW_ALLOCATOR_H
#if __cplusplus >= 202002L
#define __cpp_lib_constexpr_dynamic_alloc 201907L
#endif

// from: atomic barrier bits/stdc++.h bitset ccomplex chrono codecvt complex complex.h
// from: condition_variable cooperative_groups.h cooperative_groups/* ctgmath cub/* cub/cub.cuh
// from: cuda/* deque execution experimental/filesystem filesystem forward_list fstream functional
// from: future iomanip ios iostream istream iterator latch list locale map memory memory_resource
// from: mutex ostream queue random ranges regex semaphore set shared_mutex sstream stack stdexcept
// from: stop_token streambuf string syncstream system_error tgmath.h thread thrust/*
// from: thrust/device_vector.h unordered_map unordered_set vector version
#pragma kiln unknown _ALLOCATED_PTR_H _EXT_ALLOC_TRAITS_H _GLIBCXX_REFWRAP_H _STL_UNINITIALIZED_H
#if __cplusplus >= 202002L
#define __cpp_lib_erase_if 202002L
#endif

// from: atomic barrier bits/stdc++.h bitset ccomplex chrono codecvt complex complex.h
// from: condition_variable cooperative_groups.h cooperative_groups/* ctgmath cub/* cub/cub.cuh
// from: cuda/* deque execution experimental/filesystem filesystem forward_list fstream functional
// from: future iomanip ios iostream istream iterator latch locale map memory memory_resource mutex
// from: numeric ostream queue random ranges regex semaphore set shared_mutex sstream stack
// from: stdexcept stop_token streambuf string syncstream system_error tgmath.h thread thrust/*
// from: thrust/device_vector.h unordered_map unordered_set vector
#pragma kiln unknown _BACKWARD_BINDERS_H _STL_FUNCTION_H

// from: atomic barrier bits/stdc++.h bitset ccomplex chrono codecvt complex complex.h
// from: condition_variable cooperative_groups.h cooperative_groups/* ctgmath cub/* cub/cub.cuh
// from: cuda/* execution experimental/filesystem filesystem fstream functional future iomanip ios
// from: iostream istream iterator latch locale memory memory_resource mutex optional ostream queue
// from: random ranges regex semaphore shared_mutex sstream stdexcept stop_token streambuf string
// from: string_view syncstream system_error tgmath.h thread thrust/* thrust/device_vector.h
// from: unordered_map unordered_set variant vector
#pragma kiln unknown _FUNCTIONAL_HASH_H

// from: atomic barrier bits/stdc++.h bitset ccomplex chrono codecvt complex complex.h
// from: condition_variable cooperative_groups.h cooperative_groups/* ctgmath cub/* cub/cub.cuh
// from: cuda/* execution experimental/filesystem filesystem fstream future iomanip ios iosfwd
// from: iostream istream iterator latch locale memory memory_resource mutex ostream random ranges
// from: regex semaphore shared_mutex sstream stdexcept stop_token streambuf string string_view
// from: syncstream system_error tgmath.h thread thrust/* thrust/device_vector.h
#pragma kiln unknown _GLIBCXX_POSTYPES_H _STRINGFWD_H

// from: atomic barrier bits/stdc++.h bitset ccomplex chrono codecvt complex complex.h
// from: condition_variable cooperative_groups.h cooperative_groups/* ctgmath cub/* cub/cub.cuh
// from: cuda/* execution experimental/filesystem filesystem fstream future iomanip ios iostream
// from: istream iterator latch locale memory memory_resource mutex ostream random ranges regex
// from: semaphore shared_mutex sstream stdexcept stop_token streambuf string string_view syncstream
// from: system_error tgmath.h thread thrust/* thrust/device_vector.h version
#pragma kiln unknown _CHAR_TRAITS_H _GLIBCXX_ALWAYS_INLINE _GLIBCXX_STRING_VIEW_TCC
#pragma kiln unknown _OSTREAM_INSERT_H
#if __cplusplus >= 202002L
#undef __cpp_lib_constexpr_char_traits
#define __cpp_lib_constexpr_char_traits 201811L
#define __cpp_lib_constexpr_string_view 201811L
#define __cpp_lib_starts_ends_with 201711L
#endif

// from: atomic barrier bits/stdc++.h bitset ccomplex chrono codecvt complex complex.h
// from: condition_variable cooperative_groups.h cooperative_groups/* ctgmath cub/* cub/cub.cuh
// from: cuda/* execution experimental/filesystem filesystem fstream future iomanip ios iostream
// from: istream iterator latch locale memory memory_resource mutex ostream random ranges regex
// from: semaphore shared_mutex sstream stdexcept stop_token streambuf string syncstream
// from: system_error tgmath.h thread thrust/* thrust/device_vector.h version
#pragma kiln unknown _BASIC_IOS_H _BASIC_IOS_TCC _BASIC_STRING_H _BASIC_STRING_TCC
#pragma kiln unknown _GLIBCXX_ATOMICITY_H _GLIBCXX_CHRONO_H _GLIBCXX_CXX_LOCALE_H
#pragma kiln unknown _GLIBCXX_C_LOCALE_GNU _GLIBCXX_GCC_GTHR_H _GLIBCXX_GCC_GTHR_POSIX_H
#pragma kiln unknown _GLIBCXX_MUTEX_H _GLIBCXX_NUM_* _GLIBCXX_READ_MEM_BARRIER
#pragma kiln unknown _GLIBCXX_WRITE_MEM_BARRIER _GLIBXX_STREAMBUF _IOS_BASE_H _ISTREAM_TCC
#pragma kiln unknown _LOCALE_CLASSES_H _LOCALE_CLASSES_TCC _LOCALE_FACETS_H _LOCALE_FACETS_TCC
#pragma kiln unknown _LOCALE_FWD_H _OSTREAM_TCC _SSTREAM_TCC _STREAMBUF_ITERATOR_H _STREAMBUF_TCC
#pragma kiln unknown _STREAM_ITERATOR_H _STRING_CONVERSIONS_H _SYS_SINGLE_THREADED_H __GTHREAD*
#pragma kiln unknown __gthrw*
#if __cplusplus >= 202002L
#undef __cpp_lib_constexpr_string
#define __cpp_lib_constexpr_string 201907L
#endif

// from: atomic barrier bits/stdc++.h ccomplex charconv chrono complex complex.h condition_variable
// from: cooperative_groups.h cooperative_groups/* ctgmath cub/* cub/cub.cuh cuda/* execution
// from: experimental/filesystem filesystem fstream future iomanip ios iostream istream iterator
// from: latch locale memory memory_resource mutex ostream ranges regex semaphore shared_mutex
// from: sstream stop_token streambuf syncstream system_error tgmath.h thread thrust/*
// from: thrust/device_vector.h
#pragma kiln unknown _GLIBCXX_ERROR_CONSTANTS

// from: atomic barrier bits/stdc++.h ccomplex chrono codecvt complex complex.h condition_variable
// from: cooperative_groups.h cooperative_groups/* csetjmp ctgmath cub/* cub/cub.cuh cuda/*
// from: execution experimental/filesystem filesystem fstream future iomanip ios iostream istream
// from: iterator latch locale memory memory_resource mutex ostream pthread.h ranges regex semaphore
// from: setjmp.h shared_mutex sstream stop_token streambuf syncstream tgmath.h thread thrust/*
// from: thrust/device_vector.h
#pragma kiln unknown _BITS_SETJMP_H __jmp_buf_tag_defined

// from: atomic barrier bits/stdc++.h ccomplex chrono codecvt complex complex.h condition_variable
// from: cooperative_groups.h cooperative_groups/* ctgmath cub/* cub/cub.cuh cuda/* execution
// from: experimental/filesystem filesystem fstream future iomanip ios iostream istream iterator
// from: latch locale memory memory_resource mutex ostream pthread.h ranges regex sched.h semaphore
// from: shared_mutex spawn.h sstream stop_token streambuf syncstream tgmath.h thread thrust/*
// from: thrust/device_vector.h
#pragma kiln unknown _BITS_CPU_SET_H _BITS_SCHED_H __CPUELT __CPUMASK __CPU_ALLOC* __CPU_CLR_S
#pragma kiln unknown __CPU_COUNT_S __CPU_EQUAL_S __CPU_FREE __CPU_ISSET_S __CPU_OP_S __CPU_SETSIZE
#pragma kiln unknown __CPU_SET_S __CPU_ZERO_S __NCPUBITS __sched_priority

// from: atomic barrier bits/stdc++.h ccomplex chrono codecvt complex complex.h condition_variable
// from: cooperative_groups.h cooperative_groups/* ctgmath cub/* cub/cub.cuh cuda/* execution
// from: experimental/filesystem filesystem fstream future iomanip ios iostream istream iterator
// from: latch locale memory memory_resource mutex ostream pthread.h ranges regex semaphore
// from: shared_mutex sstream stop_token streambuf syncstream tgmath.h thread thrust/*
// from: thrust/device_vector.h
#pragma kiln unknown __cleanup_fct_attribute

// from: atomic barrier bits/stdc++.h ccomplex chrono complex complex.h condition_variable
// from: cooperative_groups.h cooperative_groups/* ctgmath cub/* cub/cub.cuh cuda/* cxxabi.h
// from: exception execution experimental/filesystem filesystem fstream future iomanip ios iostream
// from: istream iterator latch locale memory memory_resource mutex optional ostream ranges regex
// from: semaphore shared_mutex sstream stdexcept stop_token streambuf syncstream system_error
// from: tgmath.h thread thrust/* thrust/device_vector.h
#pragma kiln unknown _CXXABI_INIT_EXCEPTION_H _GLIBCXX_CDTOR_CALLABI

// from: atomic barrier bits/stdc++.h ccomplex chrono complex complex.h condition_variable
// from: cooperative_groups.h cooperative_groups/* ctgmath cub/* cub/cub.cuh cuda/* exception
// from: execution experimental/filesystem filesystem fstream future iomanip ios iostream istream
// from: iterator latch locale memory memory_resource mutex optional ostream ranges regex semaphore
// from: shared_mutex sstream stdexcept stop_token streambuf syncstream system_error tgmath.h thread
// from: thrust/* thrust/device_vector.h
#pragma kiln unknown _EXCEPTION_PTR_H _GLIBCXX_NESTED_EXCEPTION_H

// from: atomic barrier bits/stdc++.h condition_variable cooperative_groups.h cooperative_groups/*
// from: cub/* cub/cub.cuh cuda/* execution future latch memory semaphore stop_token thread thrust/*
// from: thrust/device_vector.h version
#if __cplusplus >= 202002L
#define __cpp_lib_atomic_flag_test 201907L
#define __cpp_lib_atomic_value_initialization 201911L
#define __cpp_lib_atomic_wait 201907L
#endif

// from: atomic barrier bits/stdc++.h condition_variable cooperative_groups/* csignal cub/*
// from: cub/cub.cuh execution future getopt.h latch memory semaphore signal.h stop_token
// from: sys/param.h sys/wait.h thread thrust/* thrust/device_vector.h unistd.h
#pragma kiln unknown _GETOPT_CORE_H

// from: atomic barrier bits/stdc++.h condition_variable cooperative_groups/* csignal cub/*
// from: cub/cub.cuh execution future latch memory semaphore signal.h stop_token sys/param.h
// from: sys/wait.h thread thrust/* thrust/device_vector.h unistd.h
#pragma kiln unknown _BITS_POSIX_OPT_H _CS_* _GETOPT_POSIX_H _LFS64_ASYNCHRONOUS_IO _LFS64_STDIO
#pragma kiln unknown _LFS_ASYNCHRONOUS_IO _LINUX_CLOSE_RANGE_H _PC_* _SC_* _XBS5_* _XOPEN_ENH_I18N
#pragma kiln unknown _XOPEN_LEGACY _XOPEN_REALTIME _XOPEN_REALTIME_THREADS _XOPEN_SHM
#pragma kiln unknown _XOPEN_XCU_VERSION _XOPEN_XPG2 _XOPEN_XPG3 _XOPEN_XPG4 __ILP32_OFF32_CFLAGS
#pragma kiln unknown __ILP32_OFF32_LDFLAGS __ILP32_OFFBIG_CFLAGS __ILP32_OFFBIG_LDFLAGS
#pragma kiln unknown __LP64_OFF64_CFLAGS __LP64_OFF64_LDFLAGS __POSIX2_THIS_VERSION

// from: atomic barrier bits/stdc++.h condition_variable cooperative_groups/* cub/* cub/cub.cuh
// from: execution future latch memory semaphore stop_token sys/syscall.h thread thrust/*
// from: thrust/device_vector.h
#pragma kiln unknown SYS__* SYS_a* SYS_b* SYS_c* SYS_d* SYS_e* SYS_f* SYS_g* SYS_i* SYS_k* SYS_l*
#pragma kiln unknown SYS_m* SYS_n* SYS_o* SYS_p* SYS_q* SYS_r* SYS_s* SYS_t* SYS_u* SYS_v* SYS_w*
#pragma kiln unknown _ASM_UNISTD_64_H _ASM_X86_UNISTD_H _SYSCALL_H __GLIBC_LINUX_VERSION_CODE __NR_*
#pragma kiln unknown __X32_SYSCALL_BIT

// from: atomic barrier bits/stdc++.h condition_variable cub/* cub/cub.cuh execution future latch
// from: memory semaphore stop_token thread thrust/* thrust/device_vector.h
#pragma kiln unknown _GLIBCXX_THREAD_H
#if __cplusplus >= 202002L
#define ATOMIC_CHAR8_T_LOCK_FREE 2
#endif

// from: atomic barrier chrono latch memory ranges semaphore span stop_token syncstream thread
#if __cplusplus >= 202002L
#define __cpp_lib_nonmember_container_access 201411L
#endif

// from: atomic barrier chrono latch memory ranges semaphore stop_token syncstream
#if __cplusplus >= 202002L
#define E2BIG 7
#define EACCES 13
#define EADDRINUSE 98
#define EADDRNOTAVAIL 99
#define EADV 68
#define EAFNOSUPPORT 97
#define EAGAIN 11
#define EALREADY 114
#define EBADE 52
#define EBADF 9
#define EBADFD 77
#define EBADMSG 74
#define EBADR 53
#define EBADRQC 56
#define EBADSLT 57
#define EBFONT 59
#define EBUSY 16
#define ECANCELED 125
#define ECHILD 10
#define ECHRNG 44
#define ECOMM 70
#define ECONNABORTED 103
#define ECONNREFUSED 111
#define ECONNRESET 104
#define EDEADLK 35
#define EDEADLOCK 35
#define EDESTADDRREQ 89
#define EDOM 33
#define EDOTDOT 73
#define EDQUOT 122
#define EEXIST 17
#define EFAULT 14
#define EFBIG 27
#define EHOSTDOWN 112
#define EHOSTUNREACH 113
#define EHWPOISON 133
#define EIDRM 43
#define EILSEQ 84
#define EINPROGRESS 115
#define EINTR 4
#define EINVAL 22
#define EIO 5
#define EISCONN 106
#define EISDIR 21
#define EISNAM 120
#define EKEYEXPIRED 127
#define EKEYREJECTED 129
#define EKEYREVOKED 128
#define EL2HLT 51
#define EL2NSYNC 45
#define EL3HLT 46
#define EL3RST 47
#define ELIBACC 79
#define ELIBBAD 80
#define ELIBEXEC 83
#define ELIBMAX 82
#define ELIBSCN 81
#define ELNRNG 48
#define ELOOP 40
#define EMEDIUMTYPE 124
#define EMFILE 24
#define EMLINK 31
#define EMSGSIZE 90
#define EMULTIHOP 72
#define ENAMETOOLONG 36
#define ENAVAIL 119
#define ENETDOWN 100
#define ENETRESET 102
#define ENETUNREACH 101
#define ENFILE 23
#define ENOANO 55
#define ENOBUFS 105
#define ENOCSI 50
#define ENODATA 61
#define ENODEV 19
#define ENOENT 2
#define ENOEXEC 8
#define ENOKEY 126
#define ENOLCK 37
#define ENOLINK 67
#define ENOMEDIUM 123
#define ENOMEM 12
#define ENOMSG 42
#define ENONET 64
#define ENOPKG 65
#define ENOPROTOOPT 92
#define ENOSPC 28
#define ENOSR 63
#define ENOSTR 60
#define ENOSYS 38
#define ENOTBLK 15
#define ENOTCONN 107
#define ENOTDIR 20
#define ENOTEMPTY 39
#define ENOTNAM 118
#define ENOTRECOVERABLE 131
#define ENOTSOCK 88
#define ENOTSUP 95
#define ENOTTY 25
#define ENOTUNIQ 76
#define ENXIO 6
#define EOPNOTSUPP 95
#define EOVERFLOW 75
#define EOWNERDEAD 130
#define EPERM 1
#define EPFNOSUPPORT 96
#define EPIPE 32
#define EPROTO 71
#define EPROTONOSUPPORT 93
#define EPROTOTYPE 91
#define ERANGE 34
#define EREMCHG 78
#define EREMOTE 66
#define EREMOTEIO 121
#define ERESTART 85
#define ERFKILL 132
#define EROFS 30
#define ESHUTDOWN 108
#define ESOCKTNOSUPPORT 94
#define ESPIPE 29
#define ESRCH 3
#define ESRMNT 69
#define ESTALE 116
#define ESTRPIPE 86
#define ETIME 62
#define ETIMEDOUT 110
#define ETOOMANYREFS 109
#define ETXTBSY 26
#define EUCLEAN 117
#define EUNATCH 49
#define EUSERS 87
#define EWOULDBLOCK 11
#define EXDEV 18
#define EXFULL 54
#define _ERRNO_H 1
#define _GLIBCXX_CERRNO 1
#define errno errno
#endif

// from: atomic barrier chrono latch memory ranges semaphore stop_token syncstream thread
#if __cplusplus >= 202002L
#define LC_ADDRESS 9
#define LC_ADDRESS_MASK (1 << 9)
#define LC_ALL 6
#define LC_ALL_MASK ((1 << 0) | (1 << 1) | (1 << 2) | (1 << 3) | (1 << 4) | (1 << 5) | (1 << 7) | (1 << 8) | (1 << 9) | (1 << 10) | (1 << 11) | (1 << 12) )
#define LC_COLLATE 3
#define LC_COLLATE_MASK (1 << 3)
#define LC_CTYPE 0
#define LC_CTYPE_MASK (1 << 0)
#define LC_GLOBAL_LOCALE LC_GLOBAL_LOCALE
#define LC_IDENTIFICATION 12
#define LC_IDENTIFICATION_MASK (1 << 12)
#define LC_MEASUREMENT 11
#define LC_MEASUREMENT_MASK (1 << 11)
#define LC_MESSAGES 5
#define LC_MESSAGES_MASK (1 << 5)
#define LC_MONETARY 4
#define LC_MONETARY_MASK (1 << 4)
#define LC_NAME 8
#define LC_NAME_MASK (1 << 8)
#define LC_NUMERIC 1
#define LC_NUMERIC_MASK (1 << 1)
#define LC_PAPER 7
#define LC_PAPER_MASK (1 << 7)
#define LC_TELEPHONE 10
#define LC_TELEPHONE_MASK (1 << 10)
#define LC_TIME 2
#define LC_TIME_MASK (1 << 2)
#define _GLIBCXX_CCTYPE 1
#define _GLIBCXX_CLOCALE 1
#define _GLIBCXX_CSTDIO 1
#define _GLIBCXX_STDEXCEPT 1
#define _GLIBCXX_STRING 1
#define _GLIBCXX_STRING_VIEW 1
#define _GLIBCXX_SYSTEM_ERROR 1
#define _LOCALE_H 1
#define __cpp_lib_string_udls 201304L
#define __cpp_lib_string_view 201803L
#endif

// from: atomic barrier chrono latch ranges semaphore stop_token syncstream
#if __cplusplus >= 202002L
#define CLONE_CHILD_CLEARTID 0x00200000
#define CLONE_CHILD_SETTID 0x01000000
#define CLONE_DETACHED 0x00400000
#define CLONE_FILES 0x00000400
#define CLONE_FS 0x00000200
#define CLONE_IO 0x80000000
#define CLONE_NEWCGROUP 0x02000000
#define CLONE_NEWIPC 0x08000000
#define CLONE_NEWNET 0x40000000
#define CLONE_NEWNS 0x00020000
#define CLONE_NEWPID 0x20000000
#define CLONE_NEWTIME 0x00000080
#define CLONE_NEWUSER 0x10000000
#define CLONE_NEWUTS 0x04000000
#define CLONE_PARENT 0x00008000
#define CLONE_PARENT_SETTID 0x00100000
#define CLONE_PIDFD 0x00001000
#define CLONE_PTRACE 0x00002000
#define CLONE_SETTLS 0x00080000
#define CLONE_SIGHAND 0x00000800
#define CLONE_SYSVSEM 0x00040000
#define CLONE_THREAD 0x00010000
#define CLONE_UNTRACED 0x00800000
#define CLONE_VFORK 0x00004000
#define CLONE_VM 0x00000100
#define CPU_ALLOC CPU_ALLOC
#define CPU_ALLOC_SIZE CPU_ALLOC_SIZE
#define CPU_AND CPU_AND
#define CPU_AND_S CPU_AND_S
#define CPU_CLR CPU_CLR
#define CPU_CLR_S CPU_CLR_S
#define CPU_COUNT CPU_COUNT
#define CPU_COUNT_S CPU_COUNT_S
#define CPU_EQUAL CPU_EQUAL
#define CPU_EQUAL_S CPU_EQUAL_S
#define CPU_FREE CPU_FREE
#define CPU_ISSET CPU_ISSET
#define CPU_ISSET_S CPU_ISSET_S
#define CPU_OR CPU_OR
#define CPU_OR_S CPU_OR_S
#define CPU_SET CPU_SET
#define CPU_SETSIZE 1024
#define CPU_SET_S CPU_SET_S
#define CPU_XOR CPU_XOR
#define CPU_XOR_S CPU_XOR_S
#define CPU_ZERO CPU_ZERO
#define CPU_ZERO_S CPU_ZERO_S
#define CSIGNAL 0x000000ff
#define PTHREAD_ADAPTIVE_MUTEX_INITIALIZER_NP PTHREAD_ADAPTIVE_MUTEX_INITIALIZER_NP
#define PTHREAD_ATTR_NO_SIGMASK_NP (-1)
#define PTHREAD_BARRIER_SERIAL_THREAD -1
#define PTHREAD_CANCELED ((void *) -1)
#define PTHREAD_CANCEL_ASYNCHRONOUS PTHREAD_CANCEL_ASYNCHRONOUS
#define PTHREAD_CANCEL_DEFERRED PTHREAD_CANCEL_DEFERRED
#define PTHREAD_CANCEL_DISABLE PTHREAD_CANCEL_DISABLE
#define PTHREAD_CANCEL_ENABLE PTHREAD_CANCEL_ENABLE
#define PTHREAD_COND_INITIALIZER PTHREAD_COND_INITIALIZER
#define PTHREAD_CREATE_DETACHED PTHREAD_CREATE_DETACHED
#define PTHREAD_CREATE_JOINABLE PTHREAD_CREATE_JOINABLE
#define PTHREAD_ERRORCHECK_MUTEX_INITIALIZER_NP PTHREAD_ERRORCHECK_MUTEX_INITIALIZER_NP
#define PTHREAD_EXPLICIT_SCHED PTHREAD_EXPLICIT_SCHED
#define PTHREAD_INHERIT_SCHED PTHREAD_INHERIT_SCHED
#define PTHREAD_MUTEX_INITIALIZER PTHREAD_MUTEX_INITIALIZER
#define PTHREAD_ONCE_INIT 0
#define PTHREAD_PROCESS_PRIVATE PTHREAD_PROCESS_PRIVATE
#define PTHREAD_PROCESS_SHARED PTHREAD_PROCESS_SHARED
#define PTHREAD_RECURSIVE_MUTEX_INITIALIZER_NP PTHREAD_RECURSIVE_MUTEX_INITIALIZER_NP
#define PTHREAD_RWLOCK_INITIALIZER PTHREAD_RWLOCK_INITIALIZER
#define PTHREAD_RWLOCK_WRITER_NONRECURSIVE_INITIALIZER_NP PTHREAD_RWLOCK_WRITER_NONRECURSIVE_INITIALIZER_NP
#define PTHREAD_SCOPE_PROCESS PTHREAD_SCOPE_PROCESS
#define PTHREAD_SCOPE_SYSTEM PTHREAD_SCOPE_SYSTEM
#define SCHED_BATCH 3
#define SCHED_DEADLINE 6
#define SCHED_FIFO 1
#define SCHED_IDLE 5
#define SCHED_ISO 4
#define SCHED_OTHER 0
#define SCHED_RESET_ON_FORK 0x40000000
#define SCHED_RR 2
#define WEOF (0xffffffffu)
#define _GLIBCXX_CWCHAR 1
#define _GLIBCXX_IOSFWD 1
#define _PTHREAD_H 1
#define _SCHED_H 1
#define _WCHAR_H 1
#define __cpp_lib_transparent_operators 201510L
#define pthread_cleanup_pop pthread_cleanup_pop
#define pthread_cleanup_pop_restore_np pthread_cleanup_pop_restore_np
#define pthread_cleanup_push pthread_cleanup_push
#define pthread_cleanup_push_defer_np pthread_cleanup_push_defer_np
#define sched_priority sched_priority
#endif

// from: atomic barrier chrono latch ranges semaphore stop_token syncstream thread
#if __cplusplus >= 202002L
#define _TYPEINFO
#define __EXCEPTION__
#define __cpp_lib_allocator_traits_is_always_equal 201411L
#define __cpp_lib_incomplete_container_elements 201505L
#define __cpp_lib_uncaught_exceptions 201411L
#endif

// from: atomic barrier condition_variable cub/* execution future latch memory semaphore stop_token
// from: thread thrust/*
#if __cplusplus >= 202002L
#define CLOSE_RANGE_CLOEXEC (1U << 2)
#define CLOSE_RANGE_UNSHARE (1U << 1)
#define F_LOCK 1
#define F_OK 0
#define F_TEST 3
#define F_TLOCK 2
#define F_ULOCK 0
#define L_INCR 1
#define L_SET 0
#define L_XTND 2
#define R_OK 4
#define STDERR_FILENO 2
#define STDIN_FILENO 0
#define STDOUT_FILENO 1
#define TEMP_FAILURE_RETRY TEMP_FAILURE_RETRY
#define W_OK 2
#define X_OK 1
#define _LFS64_LARGEFILE 1
#define _LFS_LARGEFILE 1
#define _POSIX2_CHAR_TERM 200809L
#define _POSIX2_C_BIND 200809L
#define _POSIX2_C_DEV 200809L
#define _POSIX2_C_VERSION 200809L
#define _POSIX2_LOCALEDEF 200809L
#define _POSIX2_SW_DEV 200809L
#define _POSIX2_VERSION 200809L
#define _POSIX_ADVISORY_INFO 200809L
#define _POSIX_ASYNCHRONOUS_IO 200809L
#define _POSIX_ASYNC_IO 1
#define _POSIX_BARRIERS 200809L
#define _POSIX_CHOWN_RESTRICTED 0
#define _POSIX_CLOCK_SELECTION 200809L
#define _POSIX_CPUTIME 0
#define _POSIX_FSYNC 200809L
#define _POSIX_IPV6 200809L
#define _POSIX_JOB_CONTROL 1
#define _POSIX_MAPPED_FILES 200809L
#define _POSIX_MEMLOCK 200809L
#define _POSIX_MEMLOCK_RANGE 200809L
#define _POSIX_MEMORY_PROTECTION 200809L
#define _POSIX_MESSAGE_PASSING 200809L
#define _POSIX_MONOTONIC_CLOCK 0
#define _POSIX_NO_TRUNC 1
#define _POSIX_PRIORITIZED_IO 200809L
#define _POSIX_PRIORITY_SCHEDULING 200809L
#define _POSIX_RAW_SOCKETS 200809L
#define _POSIX_READER_WRITER_LOCKS 200809L
#define _POSIX_REALTIME_SIGNALS 200809L
#define _POSIX_REENTRANT_FUNCTIONS 1
#define _POSIX_REGEXP 1
#define _POSIX_SAVED_IDS 1
#define _POSIX_SEMAPHORES 200809L
#define _POSIX_SHARED_MEMORY_OBJECTS 200809L
#define _POSIX_SHELL 1
#define _POSIX_SPAWN 200809L
#define _POSIX_SPIN_LOCKS 200809L
#define _POSIX_SPORADIC_SERVER -1
#define _POSIX_SYNCHRONIZED_IO 200809L
#define _POSIX_THREADS 200809L
#define _POSIX_THREAD_ATTR_STACKADDR 200809L
#define _POSIX_THREAD_ATTR_STACKSIZE 200809L
#define _POSIX_THREAD_CPUTIME 0
#define _POSIX_THREAD_PRIORITY_SCHEDULING 200809L
#define _POSIX_THREAD_PRIO_INHERIT 200809L
#define _POSIX_THREAD_PRIO_PROTECT 200809L
#define _POSIX_THREAD_PROCESS_SHARED 200809L
#define _POSIX_THREAD_ROBUST_PRIO_INHERIT 200809L
#define _POSIX_THREAD_ROBUST_PRIO_PROTECT -1
#define _POSIX_THREAD_SAFE_FUNCTIONS 200809L
#define _POSIX_THREAD_SPORADIC_SERVER -1
#define _POSIX_TIMEOUTS 200809L
#define _POSIX_TIMERS 200809L
#define _POSIX_TRACE -1
#define _POSIX_TRACE_EVENT_FILTER -1
#define _POSIX_TRACE_INHERIT -1
#define _POSIX_TRACE_LOG -1
#define _POSIX_TYPED_MEMORY_OBJECTS -1
#define _POSIX_V6_LP64_OFF64 1
#define _POSIX_V6_LPBIG_OFFBIG -1
#define _POSIX_V7_LP64_OFF64 1
#define _POSIX_V7_LPBIG_OFFBIG -1
#define _POSIX_VDISABLE '\0'
#define _POSIX_VERSION 200809L
#define _SC_AVPHYS_PAGES _SC_AVPHYS_PAGES
#define _SC_CLK_TCK _SC_CLK_TCK
#define _SC_NPROCESSORS_CONF _SC_NPROCESSORS_CONF
#define _SC_NPROCESSORS_ONLN _SC_NPROCESSORS_ONLN
#define _SC_PAGESIZE _SC_PAGESIZE
#define _SC_PAGE_SIZE _SC_PAGE_SIZE
#define _SC_PHYS_PAGES _SC_PHYS_PAGES
#define _UNISTD_H 1
#define _XOPEN_UNIX 1
#define _XOPEN_VERSION 700
#endif

// from: atomic barrier condition_variable execution future latch memory semaphore stop_token thread
#if __cplusplus >= 202002L
#define _GLIBCXX_CLIMITS 1
#endif

// from: atomic barrier latch memory ranges semaphore stop_token syncstream
#if __cplusplus >= 202002L
#define _GLIBCXX_CSTDINT 1
#endif

// from: atomic bits/stdc++.h bitset ccomplex chrono cinttypes codecvt complex complex.h
// from: condition_variable cooperative_groups.h cooperative_groups/* csignal cstdint ctgmath cub/*
// from: cub/cub.cuh cublas.h cublasLt.h cublas_v2.h cuda.h cuda/* cuda_pipeline.h cusolverDn.h
// from: cusolverSp.h cusparse.h cusparse_v2.h experimental/filesystem fstream future inttypes.h
// from: iomanip ios iostream istream iterator locale memory mutex netinet/tcp.h ostream random
// from: ratio regex signal.h sstream stdexcept stdint.h streambuf string sys/param.h sys/wait.h
// from: system_error tgmath.h thread thrust/* thrust/device_vector.h unistd.h
#define __intptr_t_defined

// from: atomic bits/stdc++.h bitset ccomplex chrono cinttypes codecvt complex complex.h
// from: condition_variable cooperative_groups.h cooperative_groups/* cstdint ctgmath cub/*
// from: cub/cub.cuh cublas.h cublasLt.h cublas_v2.h cuda.h cuda/* cuda_pipeline.h cusolverDn.h
// from: cusolverSp.h cusparse.h cusparse_v2.h experimental/filesystem fstream future inttypes.h
// from: iomanip ios iostream istream iterator locale memory mutex netinet/tcp.h ostream random
// from: ratio regex sstream stdexcept stdint.h streambuf string system_error tgmath.h thread
// from: thrust/* thrust/device_vector.h
#define INT16_C(value) value
#define INT16_MAX 32767
#define INT16_MIN (-32768)
#define INT16_WIDTH 16
#define INT32_C(value) value
#define INT32_MAX 2147483647
#define INT32_MIN (-2147483647 - 1)
#define INT32_WIDTH 32
#define INT64_C(value) value##L
#define INT64_MAX (9223372036854775807L)
#define INT64_MIN (-9223372036854775807L -1)
#define INT64_WIDTH 64
#define INT8_C(value) value
#define INT8_MAX 127
#define INT8_MIN (-128)
#define INT8_WIDTH 8
#define INTMAX_C(value) value##L
#define INTMAX_MAX (9223372036854775807L)
#define INTMAX_MIN (-9223372036854775807L -1)
#define INTMAX_WIDTH 64
#define INTPTR_MAX (9223372036854775807L)
#define INTPTR_MIN (-9223372036854775807L-1)
#define INTPTR_WIDTH 64
#define INT_FAST16_MAX (9223372036854775807L)
#define INT_FAST16_MIN (-9223372036854775807L-1)
#define INT_FAST16_WIDTH 64
#define INT_FAST32_MAX (9223372036854775807L)
#define INT_FAST32_MIN (-9223372036854775807L-1)
#define INT_FAST32_WIDTH 64
#define INT_FAST64_MAX (9223372036854775807L)
#define INT_FAST64_MIN (-9223372036854775807L -1)
#define INT_FAST64_WIDTH 64
#define INT_FAST8_MAX (127)
#define INT_FAST8_MIN (-128)
#define INT_FAST8_WIDTH 8
#define INT_LEAST16_MAX (32767)
#define INT_LEAST16_MIN (-32767-1)
#define INT_LEAST16_WIDTH 16
#define INT_LEAST32_MAX (2147483647)
#define INT_LEAST32_MIN (-2147483647-1)
#define INT_LEAST32_WIDTH 32
#define INT_LEAST64_MAX (9223372036854775807L)
#define INT_LEAST64_MIN (-9223372036854775807L -1)
#define INT_LEAST64_WIDTH 64
#define INT_LEAST8_MAX (127)
#define INT_LEAST8_MIN (-128)
#define INT_LEAST8_WIDTH 8
#define PTRDIFF_MAX (9223372036854775807L)
#define PTRDIFF_MIN (-9223372036854775807L-1)
#define PTRDIFF_WIDTH 64
#define SIG_ATOMIC_MAX (2147483647)
#define SIG_ATOMIC_MIN (-2147483647-1)
#define SIG_ATOMIC_WIDTH 32
#define SIZE_MAX (18446744073709551615UL)
#define SIZE_WIDTH 64
#define UINT16_C(value) value
#define UINT16_MAX 65535
#define UINT16_WIDTH 16
#define UINT32_C(value) value##U
#define UINT32_MAX 4294967295U
#define UINT32_WIDTH 32
#define UINT64_C(value) value##UL
#define UINT64_MAX (18446744073709551615UL)
#define UINT64_WIDTH 64
#define UINT8_C(value) value
#define UINT8_MAX 255
#define UINT8_WIDTH 8
#define UINTMAX_C(value) value##UL
#define UINTMAX_MAX (18446744073709551615UL)
#define UINTMAX_WIDTH 64
#define UINTPTR_MAX (18446744073709551615UL)
#define UINTPTR_WIDTH 64
#define UINT_FAST16_MAX (18446744073709551615UL)
#define UINT_FAST16_WIDTH 64
#define UINT_FAST32_MAX (18446744073709551615UL)
#define UINT_FAST32_WIDTH 64
#define UINT_FAST64_MAX (18446744073709551615UL)
#define UINT_FAST64_WIDTH 64
#define UINT_FAST8_MAX (255)
#define UINT_FAST8_WIDTH 8
#define UINT_LEAST16_MAX (65535)
#define UINT_LEAST16_WIDTH 16
#define UINT_LEAST32_MAX (4294967295U)
#define UINT_LEAST32_WIDTH 32
#define UINT_LEAST64_MAX (18446744073709551615UL)
#define UINT_LEAST64_WIDTH 64
#define UINT_LEAST8_MAX (255)
#define UINT_LEAST8_WIDTH 8
#define WCHAR_WIDTH 32
#define WINT_MAX (4294967295u)
#define WINT_MIN (0u)
#define WINT_WIDTH 32
#define _GCC_WRAP_STDINT_H
#define _STDINT_H 1
#define __STDC_CONSTANT_MACROS
#define __STDC_LIMIT_MACROS

// from: atomic bits/stdc++.h condition_variable cooperative_groups.h cooperative_groups/* cub/*
// from: cub/cub.cuh cuda/* execution future stop_token thread thrust/* thrust/device_vector.h
// from: version
#if __cplusplus >= 202002L
#define __cpp_lib_atomic_float 201711L
#define __cpp_lib_atomic_ref 201806L
#endif

// from: atomic bits/stdc++.h cooperative_groups.h cooperative_groups/* cub/* cub/cub.cuh cuda/*
// from: execution future thrust/* thrust/device_vector.h version
#if __cplusplus >= 201703L
#define __cpp_lib_atomic_is_always_lock_free 201603L
#endif

// from: atomic bits/stdc++.h cub/cub.cuh future memory thrust/device_vector.h
#define ATOMIC_BOOL_LOCK_FREE 2
#define ATOMIC_CHAR16_T_LOCK_FREE 2
#define ATOMIC_CHAR32_T_LOCK_FREE 2
#define ATOMIC_CHAR_LOCK_FREE 2
#define ATOMIC_FLAG_INIT ATOMIC_FLAG_INIT
#define ATOMIC_INT_LOCK_FREE 2
#define ATOMIC_LLONG_LOCK_FREE 2
#define ATOMIC_LONG_LOCK_FREE 2
#define ATOMIC_POINTER_LOCK_FREE 2
#define ATOMIC_SHORT_LOCK_FREE 2
#define ATOMIC_VAR_INIT ATOMIC_VAR_INIT
#define ATOMIC_WCHAR_T_LOCK_FREE 2

// from: atomic bits/stdc++.h cub/cub.cuh future thrust/device_vector.h
#define _GLIBCXX_ATOMIC 1

// from: barrier
#define _GLIBCXX_BARRIER 1

// from: barrier bits/stdc++.h ccomplex chrono complex complex.h condition_variable
// from: cooperative_groups.h cooperative_groups/* ctgmath cub/* cub/cub.cuh cuda/* cwctype
// from: execution experimental/filesystem filesystem fstream future iomanip ios iostream istream
// from: locale memory ostream regex sstream stop_token syncstream tgmath.h thread thrust/*
// from: thrust/device_vector.h wctype.h
#pragma kiln unknown _BITS_WCTYPE_WCHAR_H _ISwbit

// from: barrier bits/stdc++.h condition_variable cooperative_groups.h cooperative_groups/* cub/*
// from: cub/cub.cuh cuda/* execution experimental/filesystem filesystem functional future map
// from: memory memory_resource mutex ranges regex scoped_allocator stop_token thread thrust/*
// from: thrust/device_vector.h tuple unordered_map unordered_set version
#pragma kiln unknown _UNIQUE_PTR_H
#if __cplusplus >= 202002L
#define __cpp_lib_constexpr_tuple 201811L
#endif

// from: barrier bits/stdc++.h condition_variable cooperative_groups/* cub/* cub/cub.cuh execution
// from: experimental/filesystem filesystem functional future map memory memory_resource mutex queue
// from: ranges regex scoped_allocator stack stop_token thread thrust/* thrust/device_vector.h tuple
// from: unordered_map unordered_set
#pragma kiln unknown _USES_ALLOCATOR_H

// from: barrier bits/stdc++.h cooperative_groups.h cooperative_groups/* cub/* cub/cub.cuh cuda/*
// from: thrust/* thrust/device_vector.h version
#if __cplusplus >= 202002L
#define __cpp_lib_barrier 201907L
#endif

// from: barrier chrono condition_variable cooperative_groups.h cooperative_groups/* cub/* execution
// from: future memory stop_token syncstream thread
#if __cplusplus >= 202002L
#define _GLIBCXX_CWCTYPE 1
#define _GLIBCXX_IOS 1
#define _GLIBCXX_OSTREAM 1
#define _WCTYPE_H 1
#endif

// from: barrier condition_variable cub/* latch semaphore stop_token thread thrust/*
#if __cplusplus >= 202002L
#define ATOMIC_BOOL_LOCK_FREE 2
#define ATOMIC_CHAR16_T_LOCK_FREE 2
#define ATOMIC_CHAR32_T_LOCK_FREE 2
#define ATOMIC_CHAR_LOCK_FREE 2
#define ATOMIC_FLAG_INIT ATOMIC_FLAG_INIT
#define ATOMIC_INT_LOCK_FREE 2
#define ATOMIC_LLONG_LOCK_FREE 2
#define ATOMIC_LONG_LOCK_FREE 2
#define ATOMIC_POINTER_LOCK_FREE 2
#define ATOMIC_SHORT_LOCK_FREE 2
#define ATOMIC_VAR_INIT ATOMIC_VAR_INIT
#define ATOMIC_WCHAR_T_LOCK_FREE 2
#endif

// from: barrier cub/* ranges stop_token thrust/*
#if __cplusplus >= 202002L
#define _GLIBCXX_TUPLE 1
#endif

// from: barrier latch ranges semaphore stop_token syncstream
#if __cplusplus >= 202002L
#define INT16_C(value) value
#define INT16_MAX 32767
#define INT16_MIN (-32768)
#define INT16_WIDTH 16
#define INT32_C(value) value
#define INT32_MAX 2147483647
#define INT32_MIN (-2147483647 - 1)
#define INT32_WIDTH 32
#define INT64_C(value) value##L
#define INT64_MAX (9223372036854775807L)
#define INT64_MIN (-9223372036854775807L -1)
#define INT64_WIDTH 64
#define INT8_C(value) value
#define INT8_MAX 127
#define INT8_MIN (-128)
#define INT8_WIDTH 8
#define INTMAX_C(value) value##L
#define INTMAX_MAX (9223372036854775807L)
#define INTMAX_MIN (-9223372036854775807L -1)
#define INTMAX_WIDTH 64
#define INTPTR_MAX (9223372036854775807L)
#define INTPTR_MIN (-9223372036854775807L-1)
#define INTPTR_WIDTH 64
#define INT_FAST16_MAX (9223372036854775807L)
#define INT_FAST16_MIN (-9223372036854775807L-1)
#define INT_FAST16_WIDTH 64
#define INT_FAST32_MAX (9223372036854775807L)
#define INT_FAST32_MIN (-9223372036854775807L-1)
#define INT_FAST32_WIDTH 64
#define INT_FAST64_MAX (9223372036854775807L)
#define INT_FAST64_MIN (-9223372036854775807L -1)
#define INT_FAST64_WIDTH 64
#define INT_FAST8_MAX (127)
#define INT_FAST8_MIN (-128)
#define INT_FAST8_WIDTH 8
#define INT_LEAST16_MAX (32767)
#define INT_LEAST16_MIN (-32767-1)
#define INT_LEAST16_WIDTH 16
#define INT_LEAST32_MAX (2147483647)
#define INT_LEAST32_MIN (-2147483647-1)
#define INT_LEAST32_WIDTH 32
#define INT_LEAST64_MAX (9223372036854775807L)
#define INT_LEAST64_MIN (-9223372036854775807L -1)
#define INT_LEAST64_WIDTH 64
#define INT_LEAST8_MAX (127)
#define INT_LEAST8_MIN (-128)
#define INT_LEAST8_WIDTH 8
#define PTRDIFF_MAX (9223372036854775807L)
#define PTRDIFF_MIN (-9223372036854775807L-1)
#define PTRDIFF_WIDTH 64
#define SIG_ATOMIC_MAX (2147483647)
#define SIG_ATOMIC_MIN (-2147483647-1)
#define SIG_ATOMIC_WIDTH 32
#define SIZE_MAX (18446744073709551615UL)
#define SIZE_WIDTH 64
#define UINT16_C(value) value
#define UINT16_MAX 65535
#define UINT16_WIDTH 16
#define UINT32_C(value) value##U
#define UINT32_MAX 4294967295U
#define UINT32_WIDTH 32
#define UINT64_C(value) value##UL
#define UINT64_MAX (18446744073709551615UL)
#define UINT64_WIDTH 64
#define UINT8_C(value) value
#define UINT8_MAX 255
#define UINT8_WIDTH 8
#define UINTMAX_C(value) value##UL
#define UINTMAX_MAX (18446744073709551615UL)
#define UINTMAX_WIDTH 64
#define UINTPTR_MAX (18446744073709551615UL)
#define UINTPTR_WIDTH 64
#define UINT_FAST16_MAX (18446744073709551615UL)
#define UINT_FAST16_WIDTH 64
#define UINT_FAST32_MAX (18446744073709551615UL)
#define UINT_FAST32_WIDTH 64
#define UINT_FAST64_MAX (18446744073709551615UL)
#define UINT_FAST64_WIDTH 64
#define UINT_FAST8_MAX (255)
#define UINT_FAST8_WIDTH 8
#define UINT_LEAST16_MAX (65535)
#define UINT_LEAST16_WIDTH 16
#define UINT_LEAST32_MAX (4294967295U)
#define UINT_LEAST32_WIDTH 32
#define UINT_LEAST64_MAX (18446744073709551615UL)
#define UINT_LEAST64_WIDTH 64
#define UINT_LEAST8_MAX (255)
#define UINT_LEAST8_WIDTH 8
#define WCHAR_WIDTH 32
#define WINT_MAX (4294967295u)
#define WINT_MIN (0u)
#define WINT_WIDTH 32
#define _GCC_WRAP_STDINT_H
#define _STDINT_H 1
#define __STDC_CONSTANT_MACROS
#define __STDC_LIMIT_MACROS
#define __intptr_t_defined
#endif

// from: barrier ranges span
#if __cplusplus >= 202002L
#define _GLIBCXX_ARRAY 1
#endif

// from: barrier ranges stop_token
#if __cplusplus >= 202002L
#define __cpp_lib_apply 201603L
#define __cpp_lib_make_from_tuple 201606L
#endif

// from: barrier stop_token
#if __cplusplus >= 202002L
#define __cpp_lib_make_unique 201304L
#endif

// from: bit bits/stdc++.h charconv condition_variable cooperative_groups.h cooperative_groups/*
// from: cub/* cub/cub.cuh cuda/* execution experimental/filesystem filesystem future memory
// from: memory_resource numeric random regex thrust/* thrust/device_vector.h version
#if __cplusplus >= 202002L
#define __cpp_lib_bit_cast 201806L
#define __cpp_lib_bitops 201907L
#define __cpp_lib_endian 201907L
#define __cpp_lib_int_pow2 202002L
#endif

// from: bit bits/stdc++.h cub/cub.cuh memory thrust/device_vector.h
#define _GLIBCXX_BIT 1

// from: bits/stdc++.h
#pragma kiln unknown __need___va_list
#if __cplusplus >= 201402L
#define _GLIBCXX_SHARED_MUTEX 1
#endif
#if __cplusplus >= 201703L
#define _GLIBCXX_ANY 1
#define _GLIBCXX_CHARCONV 1
#define _GLIBCXX_FILESYSTEM 1
#define _GLIBCXX_MEMORY_RESOURCE 1
#define _GLIBCXX_OPTIONAL 1
#define _GLIBCXX_VARIANT 1
#endif
#if __cplusplus >= 202002L
#define _GLIBCXX_BARRIER 1
#define _GLIBCXX_COROUTINE 1
#define _GLIBCXX_LATCH 1
#define _GLIBCXX_RANGES 1
#define _GLIBCXX_SYNCSTREAM 1
#define __cpp_lib_execution 201902L
#endif

// from: bits/stdc++.h bitset ccomplex cctype codecvt complex complex.h condition_variable
// from: cooperative_groups.h cooperative_groups/* ctgmath cub/* cub/cub.cuh experimental/filesystem
// from: fstream future iomanip ios iostream istream iterator locale mutex ostream random regex
// from: sstream stdexcept streambuf string system_error tgmath.h thrust/* thrust/device_vector.h
#define _GLIBCXX_CCTYPE 1

// from: bits/stdc++.h bitset ccomplex cerrno codecvt complex complex.h condition_variable
// from: cooperative_groups.h cooperative_groups/* ctgmath cub/* cub/cub.cuh errno.h
// from: experimental/filesystem fstream future iomanip ios iostream istream iterator locale mutex
// from: ostream random regex sstream stdexcept streambuf string system_error tgmath.h thread
// from: thrust/* thrust/device_vector.h
#define E2BIG 7
#define EACCES 13
#define EADDRINUSE 98
#define EADDRNOTAVAIL 99
#define EADV 68
#define EAFNOSUPPORT 97
#define EAGAIN 11
#define EALREADY 114
#define EBADE 52
#define EBADF 9
#define EBADFD 77
#define EBADMSG 74
#define EBADR 53
#define EBADRQC 56
#define EBADSLT 57
#define EBFONT 59
#define EBUSY 16
#define ECANCELED 125
#define ECHILD 10
#define ECHRNG 44
#define ECOMM 70
#define ECONNABORTED 103
#define ECONNREFUSED 111
#define ECONNRESET 104
#define EDEADLK 35
#define EDEADLOCK 35
#define EDESTADDRREQ 89
#define EDOM 33
#define EDOTDOT 73
#define EDQUOT 122
#define EEXIST 17
#define EFAULT 14
#define EFBIG 27
#define EHOSTDOWN 112
#define EHOSTUNREACH 113
#define EHWPOISON 133
#define EIDRM 43
#define EILSEQ 84
#define EINPROGRESS 115
#define EINTR 4
#define EINVAL 22
#define EIO 5
#define EISCONN 106
#define EISDIR 21
#define EISNAM 120
#define EKEYEXPIRED 127
#define EKEYREJECTED 129
#define EKEYREVOKED 128
#define EL2HLT 51
#define EL2NSYNC 45
#define EL3HLT 46
#define EL3RST 47
#define ELIBACC 79
#define ELIBBAD 80
#define ELIBEXEC 83
#define ELIBMAX 82
#define ELIBSCN 81
#define ELNRNG 48
#define ELOOP 40
#define EMEDIUMTYPE 124
#define EMFILE 24
#define EMLINK 31
#define EMSGSIZE 90
#define EMULTIHOP 72
#define ENAMETOOLONG 36
#define ENAVAIL 119
#define ENETDOWN 100
#define ENETRESET 102
#define ENETUNREACH 101
#define ENFILE 23
#define ENOANO 55
#define ENOBUFS 105
#define ENOCSI 50
#define ENODATA 61
#define ENODEV 19
#define ENOENT 2
#define ENOEXEC 8
#define ENOKEY 126
#define ENOLCK 37
#define ENOLINK 67
#define ENOMEDIUM 123
#define ENOMEM 12
#define ENOMSG 42
#define ENONET 64
#define ENOPKG 65
#define ENOPROTOOPT 92
#define ENOSPC 28
#define ENOSR 63
#define ENOSTR 60
#define ENOSYS 38
#define ENOTBLK 15
#define ENOTCONN 107
#define ENOTDIR 20
#define ENOTEMPTY 39
#define ENOTNAM 118
#define ENOTRECOVERABLE 131
#define ENOTSOCK 88
#define ENOTSUP 95
#define ENOTTY 25
#define ENOTUNIQ 76
#define ENXIO 6
#define EOPNOTSUPP 95
#define EOVERFLOW 75
#define EOWNERDEAD 130
#define EPERM 1
#define EPFNOSUPPORT 96
#define EPIPE 32
#define EPROTO 71
#define EPROTONOSUPPORT 93
#define EPROTOTYPE 91
#define ERANGE 34
#define EREMCHG 78
#define EREMOTE 66
#define EREMOTEIO 121
#define ERESTART 85
#define ERFKILL 132
#define EROFS 30
#define ESHUTDOWN 108
#define ESOCKTNOSUPPORT 94
#define ESPIPE 29
#define ESRCH 3
#define ESRMNT 69
#define ESTALE 116
#define ESTRPIPE 86
#define ETIME 62
#define ETIMEDOUT 110
#define ETOOMANYREFS 109
#define ETXTBSY 26
#define EUCLEAN 117
#define EUNATCH 49
#define EUSERS 87
#define EWOULDBLOCK 11
#define EXDEV 18
#define EXFULL 54
#define _ERRNO_H 1
#define errno errno

// from: bits/stdc++.h bitset ccomplex cerrno codecvt complex complex.h condition_variable
// from: cooperative_groups.h cooperative_groups/* ctgmath cub/* cub/cub.cuh experimental/filesystem
// from: fstream future iomanip ios iostream istream iterator locale mutex ostream random regex
// from: sstream stdexcept streambuf string system_error tgmath.h thread thrust/*
// from: thrust/device_vector.h
#define _GLIBCXX_CERRNO 1

// from: bits/stdc++.h bitset ccomplex chrono cinttypes codecvt complex complex.h condition_variable
// from: cooperative_groups.h cooperative_groups/* cstdint ctgmath cub/* cub/cub.cuh cuda/*
// from: experimental/filesystem fstream future iomanip ios iostream istream iterator locale mutex
// from: ostream random ratio regex sstream stdexcept streambuf string system_error tgmath.h thread
// from: thrust/* thrust/device_vector.h
#define _GLIBCXX_CSTDINT 1

// from: bits/stdc++.h bitset ccomplex clocale codecvt complex complex.h condition_variable
// from: cooperative_groups.h cooperative_groups/* ctgmath cub/* cub/cub.cuh experimental/filesystem
// from: fstream future iomanip ios iostream istream iterator locale locale.h mutex ostream random
// from: regex sstream stdexcept streambuf string system_error tgmath.h thrust/*
// from: thrust/device_vector.h
#define LC_ADDRESS 9
#define LC_ADDRESS_MASK (1 << 9)
#define LC_ALL 6
#define LC_ALL_MASK ((1 << 0) | (1 << 1) | (1 << 2) | (1 << 3) | (1 << 4) | (1 << 5) | (1 << 7) | (1 << 8) | (1 << 9) | (1 << 10) | (1 << 11) | (1 << 12) )
#define LC_COLLATE 3
#define LC_COLLATE_MASK (1 << 3)
#define LC_CTYPE 0
#define LC_CTYPE_MASK (1 << 0)
#define LC_GLOBAL_LOCALE LC_GLOBAL_LOCALE
#define LC_IDENTIFICATION 12
#define LC_IDENTIFICATION_MASK (1 << 12)
#define LC_MEASUREMENT 11
#define LC_MEASUREMENT_MASK (1 << 11)
#define LC_MESSAGES 5
#define LC_MESSAGES_MASK (1 << 5)
#define LC_MONETARY 4
#define LC_MONETARY_MASK (1 << 4)
#define LC_NAME 8
#define LC_NAME_MASK (1 << 8)
#define LC_NUMERIC 1
#define LC_NUMERIC_MASK (1 << 1)
#define LC_PAPER 7
#define LC_PAPER_MASK (1 << 7)
#define LC_TELEPHONE 10
#define LC_TELEPHONE_MASK (1 << 10)
#define LC_TIME 2
#define LC_TIME_MASK (1 << 2)
#define _LOCALE_H 1

// from: bits/stdc++.h bitset ccomplex clocale codecvt complex complex.h condition_variable
// from: cooperative_groups.h cooperative_groups/* ctgmath cub/* cub/cub.cuh experimental/filesystem
// from: fstream future iomanip ios iostream istream iterator locale mutex ostream random regex
// from: sstream stdexcept streambuf string system_error tgmath.h thrust/* thrust/device_vector.h
#define _GLIBCXX_CLOCALE 1

// from: bits/stdc++.h bitset ccomplex codecvt complex complex.h condition_variable
// from: cooperative_groups.h cooperative_groups/* cstdio ctgmath cub/* cub/cub.cuh
// from: experimental/filesystem fstream future iomanip ios iostream istream iterator locale mutex
// from: ostream random regex sstream stdexcept streambuf string system_error tgmath.h thrust/*
// from: thrust/device_vector.h
#define _GLIBCXX_CSTDIO 1

// from: bits/stdc++.h bitset ccomplex codecvt complex complex.h condition_variable
// from: cooperative_groups.h cooperative_groups/* ctgmath cub/* cub/cub.cuh cuchar cwchar cwctype
// from: experimental/filesystem fstream future iomanip ios iosfwd iostream istream iterator locale
// from: memory mutex ostream random regex sstream stdexcept streambuf string system_error tgmath.h
// from: thread thrust/* thrust/device_vector.h wchar.h wctype.h
#define WEOF (0xffffffffu)

// from: bits/stdc++.h bitset ccomplex codecvt complex complex.h condition_variable
// from: cooperative_groups.h cooperative_groups/* ctgmath cub/* cub/cub.cuh cuchar cwchar
// from: experimental/filesystem fstream future iomanip ios iosfwd iostream istream iterator locale
// from: memory mutex ostream random regex sstream stdexcept streambuf string system_error tgmath.h
// from: thread thrust/* thrust/device_vector.h
#define _GLIBCXX_CWCHAR 1

// from: bits/stdc++.h bitset ccomplex codecvt complex complex.h condition_variable
// from: cooperative_groups.h cooperative_groups/* ctgmath cub/* cub/cub.cuh cuchar cwchar
// from: experimental/filesystem fstream future iomanip ios iosfwd iostream istream iterator locale
// from: memory mutex ostream random regex sstream stdexcept streambuf string system_error tgmath.h
// from: thread thrust/* thrust/device_vector.h wchar.h
#define _WCHAR_H 1

// from: bits/stdc++.h bitset ccomplex codecvt complex complex.h condition_variable
// from: cooperative_groups.h cooperative_groups/* ctgmath cub/* cub/cub.cuh cuda/* deque
// from: experimental/filesystem forward_list fstream functional future iomanip ios iostream istream
// from: iterator locale map memory mutex ostream queue random regex set shared_mutex sstream stack
// from: stdexcept streambuf string system_error tgmath.h thread thrust/* thrust/device_vector.h
// from: unordered_map unordered_set vector version
#if __cplusplus >= 201402L
#define __cpp_lib_transparent_operators 201510L
#endif

// from: bits/stdc++.h bitset ccomplex codecvt complex complex.h condition_variable
// from: cooperative_groups.h cooperative_groups/* ctgmath cub/* cub/cub.cuh cuda/* deque
// from: experimental/filesystem forward_list fstream future iomanip ios iostream istream iterator
// from: list locale map memory mutex ostream queue random regex scoped_allocator set sstream stack
// from: stdexcept streambuf string system_error tgmath.h thrust/* thrust/device_vector.h
// from: unordered_map unordered_set vector version
#define __cpp_lib_allocator_traits_is_always_equal 201411L
#define __cpp_lib_incomplete_container_elements 201505L

// from: bits/stdc++.h bitset ccomplex codecvt complex complex.h condition_variable
// from: cooperative_groups.h cooperative_groups/* ctgmath cub/* cub/cub.cuh cuda/* execution
// from: experimental/filesystem filesystem fstream future iomanip ios iostream istream iterator
// from: locale memory_resource mutex ostream random regex shared_mutex sstream stdexcept streambuf
// from: string string_view system_error tgmath.h thrust/* thrust/device_vector.h version
#if __cplusplus >= 201703L
#define __cpp_lib_string_view 201803L
#endif
#if __cplusplus >= 201703L && __cplusplus < 202002L
#undef __cpp_lib_constexpr_char_traits
#define __cpp_lib_constexpr_char_traits 201611L
#endif

// from: bits/stdc++.h bitset ccomplex codecvt complex complex.h condition_variable
// from: cooperative_groups.h cooperative_groups/* ctgmath cub/* cub/cub.cuh cuda/* execution
// from: experimental/filesystem filesystem fstream future iomanip ios iostream istream iterator
// from: locale memory_resource mutex ostream random regex shared_mutex sstream stdexcept streambuf
// from: string system_error tgmath.h thrust/* thrust/device_vector.h version
#if __cplusplus >= 201703L && __cplusplus < 202002L
#undef __cpp_lib_constexpr_string
#define __cpp_lib_constexpr_string 201611L
#endif

// from: bits/stdc++.h bitset ccomplex codecvt complex complex.h condition_variable
// from: cooperative_groups.h cooperative_groups/* ctgmath cub/* cub/cub.cuh cuda/*
// from: experimental/filesystem fstream future iomanip ios iostream istream iterator locale mutex
// from: ostream random regex shared_mutex sstream stdexcept streambuf string system_error tgmath.h
// from: thrust/* thrust/device_vector.h version
#if __cplusplus >= 201402L
#define __cpp_lib_string_udls 201304L
#endif

// from: bits/stdc++.h bitset ccomplex codecvt complex complex.h condition_variable
// from: cooperative_groups.h cooperative_groups/* ctgmath cub/* cub/cub.cuh experimental/filesystem
// from: fstream future iomanip ios iosfwd iostream istream iterator locale memory mutex ostream
// from: random regex sstream stdexcept streambuf string system_error tgmath.h thread thrust/*
// from: thrust/device_vector.h
#define _GLIBCXX_IOSFWD 1

// from: bits/stdc++.h bitset ccomplex codecvt complex complex.h condition_variable
// from: cooperative_groups.h cooperative_groups/* ctgmath cub/* cub/cub.cuh experimental/filesystem
// from: fstream future iomanip ios iostream istream iterator locale mutex ostream random regex
// from: sstream stdexcept streambuf string system_error tgmath.h thrust/* thrust/device_vector.h
#define _GLIBCXX_STRING 1

// from: bits/stdc++.h bitset ccomplex codecvt complex complex.h condition_variable ctgmath
// from: execution experimental/filesystem filesystem fstream future iomanip ios iostream istream
// from: iterator locale memory_resource mutex ostream random regex shared_mutex sstream stdexcept
// from: streambuf string system_error tgmath.h
#pragma kiln unknown _CODECVT_H _GLIBCXX_CODECVT_SPECIALIZATION _GLIBCXX_CODECVT_SPECIALIZATION2
#pragma kiln unknown _GLIBCXX_QUOTED_STRING_H _LIBINTL_H _LOCALE_CONV_H _LOCALE_FACETS_NONIO_H
#pragma kiln unknown _LOCALE_FACETS_NONIO_TCC __GNU_GETTEXT_SUPPORTED_REVISION __USE_GNU_GETTEXT
#if __cplusplus >= 201703L
#define _GLIBCXX_STRING_VIEW 1
#endif

// from: bits/stdc++.h bitset regex
#define _GLIBCXX_BITSET 1

// from: bits/stdc++.h ccomplex codecvt complex complex.h condition_variable cooperative_groups.h
// from: cooperative_groups/* ctgmath cub/* cub/cub.cuh experimental/filesystem fstream future
// from: iomanip ios iostream istream iterator locale memory mutex ostream pthread.h regex sched.h
// from: spawn.h sstream streambuf tgmath.h thread thrust/* thrust/device_vector.h
#define CLONE_CHILD_CLEARTID 0x00200000
#define CLONE_CHILD_SETTID 0x01000000
#define CLONE_DETACHED 0x00400000
#define CLONE_FILES 0x00000400
#define CLONE_FS 0x00000200
#define CLONE_IO 0x80000000
#define CLONE_NEWCGROUP 0x02000000
#define CLONE_NEWIPC 0x08000000
#define CLONE_NEWNET 0x40000000
#define CLONE_NEWNS 0x00020000
#define CLONE_NEWPID 0x20000000
#define CLONE_NEWTIME 0x00000080
#define CLONE_NEWUSER 0x10000000
#define CLONE_NEWUTS 0x04000000
#define CLONE_PARENT 0x00008000
#define CLONE_PARENT_SETTID 0x00100000
#define CLONE_PIDFD 0x00001000
#define CLONE_PTRACE 0x00002000
#define CLONE_SETTLS 0x00080000
#define CLONE_SIGHAND 0x00000800
#define CLONE_SYSVSEM 0x00040000
#define CLONE_THREAD 0x00010000
#define CLONE_UNTRACED 0x00800000
#define CLONE_VFORK 0x00004000
#define CLONE_VM 0x00000100
#define CPU_ALLOC CPU_ALLOC
#define CPU_ALLOC_SIZE CPU_ALLOC_SIZE
#define CPU_AND CPU_AND
#define CPU_AND_S CPU_AND_S
#define CPU_CLR CPU_CLR
#define CPU_CLR_S CPU_CLR_S
#define CPU_COUNT CPU_COUNT
#define CPU_COUNT_S CPU_COUNT_S
#define CPU_EQUAL CPU_EQUAL
#define CPU_EQUAL_S CPU_EQUAL_S
#define CPU_FREE CPU_FREE
#define CPU_ISSET CPU_ISSET
#define CPU_ISSET_S CPU_ISSET_S
#define CPU_OR CPU_OR
#define CPU_OR_S CPU_OR_S
#define CPU_SET CPU_SET
#define CPU_SETSIZE 1024
#define CPU_SET_S CPU_SET_S
#define CPU_XOR CPU_XOR
#define CPU_XOR_S CPU_XOR_S
#define CPU_ZERO CPU_ZERO
#define CPU_ZERO_S CPU_ZERO_S
#define CSIGNAL 0x000000ff
#define SCHED_BATCH 3
#define SCHED_DEADLINE 6
#define SCHED_FIFO 1
#define SCHED_IDLE 5
#define SCHED_ISO 4
#define SCHED_OTHER 0
#define SCHED_RESET_ON_FORK 0x40000000
#define SCHED_RR 2
#define _SCHED_H 1
#define sched_priority sched_priority

// from: bits/stdc++.h ccomplex codecvt complex complex.h condition_variable cooperative_groups.h
// from: cooperative_groups/* ctgmath cub/* cub/cub.cuh experimental/filesystem fstream future
// from: iomanip ios iostream istream iterator locale memory mutex ostream pthread.h regex sstream
// from: streambuf tgmath.h thread thrust/* thrust/device_vector.h
#define PTHREAD_ADAPTIVE_MUTEX_INITIALIZER_NP PTHREAD_ADAPTIVE_MUTEX_INITIALIZER_NP
#define PTHREAD_ATTR_NO_SIGMASK_NP (-1)
#define PTHREAD_BARRIER_SERIAL_THREAD -1
#define PTHREAD_CANCELED ((void *) -1)
#define PTHREAD_CANCEL_ASYNCHRONOUS PTHREAD_CANCEL_ASYNCHRONOUS
#define PTHREAD_CANCEL_DEFERRED PTHREAD_CANCEL_DEFERRED
#define PTHREAD_CANCEL_DISABLE PTHREAD_CANCEL_DISABLE
#define PTHREAD_CANCEL_ENABLE PTHREAD_CANCEL_ENABLE
#define PTHREAD_COND_INITIALIZER PTHREAD_COND_INITIALIZER
#define PTHREAD_CREATE_DETACHED PTHREAD_CREATE_DETACHED
#define PTHREAD_CREATE_JOINABLE PTHREAD_CREATE_JOINABLE
#define PTHREAD_ERRORCHECK_MUTEX_INITIALIZER_NP PTHREAD_ERRORCHECK_MUTEX_INITIALIZER_NP
#define PTHREAD_EXPLICIT_SCHED PTHREAD_EXPLICIT_SCHED
#define PTHREAD_INHERIT_SCHED PTHREAD_INHERIT_SCHED
#define PTHREAD_MUTEX_INITIALIZER PTHREAD_MUTEX_INITIALIZER
#define PTHREAD_ONCE_INIT 0
#define PTHREAD_PROCESS_PRIVATE PTHREAD_PROCESS_PRIVATE
#define PTHREAD_PROCESS_SHARED PTHREAD_PROCESS_SHARED
#define PTHREAD_RECURSIVE_MUTEX_INITIALIZER_NP PTHREAD_RECURSIVE_MUTEX_INITIALIZER_NP
#define PTHREAD_RWLOCK_INITIALIZER PTHREAD_RWLOCK_INITIALIZER
#define PTHREAD_RWLOCK_WRITER_NONRECURSIVE_INITIALIZER_NP PTHREAD_RWLOCK_WRITER_NONRECURSIVE_INITIALIZER_NP
#define PTHREAD_SCOPE_PROCESS PTHREAD_SCOPE_PROCESS
#define PTHREAD_SCOPE_SYSTEM PTHREAD_SCOPE_SYSTEM
#define _PTHREAD_H 1
#define pthread_cleanup_pop pthread_cleanup_pop
#define pthread_cleanup_pop_restore_np pthread_cleanup_pop_restore_np
#define pthread_cleanup_push pthread_cleanup_push
#define pthread_cleanup_push_defer_np pthread_cleanup_push_defer_np

// from: bits/stdc++.h ccomplex complex complex.h condition_variable cooperative_groups.h
// from: cooperative_groups/* ctgmath cub/* cub/cub.cuh cuda/* exception execution
// from: experimental/filesystem filesystem fstream future iomanip ios iostream istream iterator
// from: locale memory memory_resource mutex optional ostream regex shared_mutex sstream stdexcept
// from: streambuf system_error tgmath.h thrust/* thrust/device_vector.h version
#if __cplusplus >= 201703L
#define __cpp_lib_uncaught_exceptions 201411L
#endif

// from: bits/stdc++.h ccomplex complex complex.h condition_variable cooperative_groups.h
// from: cooperative_groups/* ctgmath cub/* cub/cub.cuh cxxabi.h exception experimental/filesystem
// from: fstream functional future iomanip ios iostream istream iterator locale memory mutex ostream
// from: regex sstream stdexcept streambuf system_error tgmath.h thrust/* thrust/device_vector.h
// from: typeindex typeinfo
#define _TYPEINFO

// from: bits/stdc++.h ccomplex complex complex.h condition_variable cooperative_groups.h
// from: cooperative_groups/* ctgmath cub/* cub/cub.cuh exception experimental/filesystem fstream
// from: future iomanip ios iostream istream iterator locale memory mutex ostream regex sstream
// from: stdexcept streambuf system_error tgmath.h thrust/* thrust/device_vector.h
#define __EXCEPTION__

// from: bits/stdc++.h ccomplex complex complex.h condition_variable cooperative_groups.h
// from: cooperative_groups/* ctgmath cub/* cub/cub.cuh experimental/filesystem fstream future
// from: iomanip ios iostream istream iterator locale mutex ostream regex sstream stdexcept
// from: streambuf system_error tgmath.h thrust/* thrust/device_vector.h
#define _GLIBCXX_STDEXCEPT 1

// from: bits/stdc++.h ccomplex complex complex.h condition_variable cooperative_groups.h
// from: cooperative_groups/* ctgmath cub/* cub/cub.cuh experimental/filesystem fstream future
// from: iomanip ios iostream istream iterator locale mutex ostream regex sstream streambuf
// from: system_error tgmath.h thrust/* thrust/device_vector.h
#define _GLIBCXX_SYSTEM_ERROR 1

// from: bits/stdc++.h ccomplex complex complex.h cooperative_groups.h cooperative_groups/* ctgmath
// from: cub/* cub/cub.cuh cuda/* tgmath.h thrust/* thrust/device_vector.h version
#if __cplusplus >= 201402L
#define __cpp_lib_complex_udls 201309L
#endif
#if __cplusplus >= 202002L
#define __cpp_lib_constexpr_complex 201711L
#endif

// from: bits/stdc++.h ccomplex complex complex.h ctgmath cub/cub.cuh cwctype
// from: experimental/filesystem fstream iomanip ios iostream istream locale ostream regex sstream
// from: tgmath.h thrust/* thrust/device_vector.h
#define _GLIBCXX_CWCTYPE 1

// from: bits/stdc++.h ccomplex complex complex.h ctgmath cub/cub.cuh cwctype
// from: experimental/filesystem fstream iomanip ios iostream istream locale ostream regex sstream
// from: tgmath.h thrust/* thrust/device_vector.h wctype.h
#define _WCTYPE_H 1

// from: bits/stdc++.h ccomplex complex complex.h ctgmath cub/cub.cuh experimental/filesystem
// from: fstream ios iostream istream ostream regex sstream tgmath.h thrust/* thrust/device_vector.h
#define _GLIBCXX_IOS 1

// from: bits/stdc++.h ccomplex complex complex.h ctgmath cub/cub.cuh experimental/filesystem
// from: fstream iostream istream ostream regex sstream tgmath.h thrust/* thrust/device_vector.h
#define _GLIBCXX_OSTREAM 1

// from: bits/stdc++.h ccomplex complex complex.h ctgmath cub/cub.cuh experimental/filesystem
// from: fstream iostream istream regex sstream tgmath.h thrust/* thrust/device_vector.h
#define _GLIBCXX_ISTREAM 1

// from: bits/stdc++.h ccomplex complex complex.h ctgmath experimental/filesystem regex sstream
// from: tgmath.h
#define _GLIBCXX_SSTREAM 1

// from: bits/stdc++.h ccomplex complex complex.h ctgmath tgmath.h
#define _GLIBCXX_COMPLEX 1

// from: bits/stdc++.h ccomplex complex.h
#define _GLIBCXX_CCOMPLEX 1

// from: bits/stdc++.h cfenv
#define _GLIBCXX_CFENV 1

// from: bits/stdc++.h cfenv fenv.h
#define _FENV_H 1
#define _GLIBCXX_FENV_H 1

// from: bits/stdc++.h cfloat cooperative_groups.h cooperative_groups/* cub/* cub/cub.cuh cuda/*
// from: float.h thrust/* thrust/device_vector.h values.h
#define DBL_DIG 15
#define DBL_EPSILON 2.2204460492503131e-16
#define DBL_MANT_DIG 53
#define DBL_MAX 1.7976931348623157e+308
#define DBL_MAX_10_EXP 308
#define DBL_MAX_EXP 1024
#define DBL_MIN 2.2250738585072014e-308
#define DBL_MIN_10_EXP (-307)
#define DBL_MIN_EXP (-1021)
#define FLT_DIG 6
#define FLT_EPSILON 1.19209290e-7F
#define FLT_EVAL_METHOD 0
#define FLT_MANT_DIG 24
#define FLT_MAX 3.40282347e+38F
#define FLT_MAX_10_EXP 38
#define FLT_MAX_EXP 128
#define FLT_MIN 1.17549435e-38F
#define FLT_MIN_10_EXP (-37)
#define FLT_MIN_EXP (-125)
#define FLT_RADIX 2
#define FLT_ROUNDS 1
#define _FLOAT_H___
#if __cplusplus >= 201703L
#define DBL_DECIMAL_DIG 17
#define DBL_HAS_SUBNORM 1
#define DBL_TRUE_MIN 4.9406564584124654e-324
#define FLT_DECIMAL_DIG 9
#define FLT_HAS_SUBNORM 1
#define FLT_TRUE_MIN 1.40129846e-45F
#endif

// from: bits/stdc++.h cfloat cooperative_groups.h cooperative_groups/* cub/* cub/cub.cuh cuda/*
// from: thrust/* thrust/device_vector.h
#define _GLIBCXX_CFLOAT 1

// from: bits/stdc++.h chrono condition_variable cooperative_groups.h cooperative_groups/* ctime
// from: cub/cub.cuh experimental/filesystem future iomanip locale mutex regex thread
// from: thrust/device_vector.h
#define _GLIBCXX_CTIME 1

// from: bits/stdc++.h chrono condition_variable cooperative_groups.h cooperative_groups/* cub/*
// from: cub/cub.cuh cuda/* experimental/filesystem filesystem future memory_resource mutex
// from: semaphore shared_mutex stop_token thread thrust/* thrust/device_vector.h variant
#pragma kiln unknown _GLIBCXX_PARSE_NUMBERS_H

// from: bits/stdc++.h chrono condition_variable cooperative_groups.h cooperative_groups/* cub/*
// from: cub/cub.cuh cuda/* experimental/filesystem filesystem future memory_resource mutex
// from: shared_mutex thread thrust/* thrust/device_vector.h version
#if __cplusplus >= 201703L
#define __cpp_lib_chrono 201611L
#endif

// from: bits/stdc++.h chrono condition_variable cooperative_groups.h cooperative_groups/* cub/*
// from: cub/cub.cuh cuda/* experimental/filesystem future mutex shared_mutex thread thrust/*
// from: thrust/device_vector.h version
#pragma kiln unknown _GLIBCXX_UNIQUE_LOCK_H
#if __cplusplus >= 201402L
#define __cpp_lib_chrono_udls 201304L
#endif

// from: bits/stdc++.h chrono condition_variable cooperative_groups.h cooperative_groups/*
// from: cub/cub.cuh experimental/filesystem future mutex ratio thread thrust/device_vector.h
#define _GLIBCXX_RATIO 1

// from: bits/stdc++.h chrono cooperative_groups.h cooperative_groups/* cub/cub.cuh
// from: thrust/device_vector.h
#define _GLIBCXX_CHRONO 1

// from: bits/stdc++.h cinttypes
#define _GLIBCXX_CINTTYPES 1

// from: bits/stdc++.h cinttypes cstdint cusolverDn.h cusolverSp.h inttypes.h stdint.h
#define PRIX16 "X"
#define PRIX32 "X"
#define PRIX64 "l" "X"
#define PRIX8 "X"
#define PRId16 "d"
#define PRId32 "d"
#define PRId64 "l" "d"
#define PRId8 "d"
#define PRIi16 "i"
#define PRIi32 "i"
#define PRIi64 "l" "i"
#define PRIi8 "i"
#define PRIu16 "u"
#define PRIu32 "u"
#define PRIu64 "l" "u"
#define PRIu8 "u"
#define PRIx16 "x"
#define PRIx32 "x"
#define PRIx64 "l" "x"
#define PRIx8 "x"

// from: bits/stdc++.h cinttypes cusolverDn.h cusolverSp.h inttypes.h
#pragma kiln unknown __PRI64_PREFIX __PRIPTR_PREFIX ____gwchar_t_defined __gwchar_t
#define PRIXFAST16 "l" "X"
#define PRIXFAST32 "l" "X"
#define PRIXFAST64 "l" "X"
#define PRIXFAST8 "X"
#define PRIXLEAST16 "X"
#define PRIXLEAST32 "X"
#define PRIXLEAST64 "l" "X"
#define PRIXLEAST8 "X"
#define PRIXMAX "l" "X"
#define PRIXPTR "l" "X"
#define PRIdFAST16 "l" "d"
#define PRIdFAST32 "l" "d"
#define PRIdFAST64 "l" "d"
#define PRIdFAST8 "d"
#define PRIdLEAST16 "d"
#define PRIdLEAST32 "d"
#define PRIdLEAST64 "l" "d"
#define PRIdLEAST8 "d"
#define PRIdMAX "l" "d"
#define PRIdPTR "l" "d"
#define PRIiFAST16 "l" "i"
#define PRIiFAST32 "l" "i"
#define PRIiFAST64 "l" "i"
#define PRIiFAST8 "i"
#define PRIiLEAST16 "i"
#define PRIiLEAST32 "i"
#define PRIiLEAST64 "l" "i"
#define PRIiLEAST8 "i"
#define PRIiMAX "l" "i"
#define PRIiPTR "l" "i"
#define PRIo16 "o"
#define PRIo32 "o"
#define PRIo64 "l" "o"
#define PRIo8 "o"
#define PRIoFAST16 "l" "o"
#define PRIoFAST32 "l" "o"
#define PRIoFAST64 "l" "o"
#define PRIoFAST8 "o"
#define PRIoLEAST16 "o"
#define PRIoLEAST32 "o"
#define PRIoLEAST64 "l" "o"
#define PRIoLEAST8 "o"
#define PRIoMAX "l" "o"
#define PRIoPTR "l" "o"
#define PRIuFAST16 "l" "u"
#define PRIuFAST32 "l" "u"
#define PRIuFAST64 "l" "u"
#define PRIuFAST8 "u"
#define PRIuLEAST16 "u"
#define PRIuLEAST32 "u"
#define PRIuLEAST64 "l" "u"
#define PRIuLEAST8 "u"
#define PRIuMAX "l" "u"
#define PRIuPTR "l" "u"
#define PRIxFAST16 "l" "x"
#define PRIxFAST32 "l" "x"
#define PRIxFAST64 "l" "x"
#define PRIxFAST8 "x"
#define PRIxLEAST16 "x"
#define PRIxLEAST32 "x"
#define PRIxLEAST64 "l" "x"
#define PRIxLEAST8 "x"
#define PRIxMAX "l" "x"
#define PRIxPTR "l" "x"
#define SCNd16 "hd"
#define SCNd32 "d"
#define SCNd64 "l" "d"
#define SCNd8 "hhd"
#define SCNdFAST16 "l" "d"
#define SCNdFAST32 "l" "d"
#define SCNdFAST64 "l" "d"
#define SCNdFAST8 "hhd"
#define SCNdLEAST16 "hd"
#define SCNdLEAST32 "d"
#define SCNdLEAST64 "l" "d"
#define SCNdLEAST8 "hhd"
#define SCNdMAX "l" "d"
#define SCNdPTR "l" "d"
#define SCNi16 "hi"
#define SCNi32 "i"
#define SCNi64 "l" "i"
#define SCNi8 "hhi"
#define SCNiFAST16 "l" "i"
#define SCNiFAST32 "l" "i"
#define SCNiFAST64 "l" "i"
#define SCNiFAST8 "hhi"
#define SCNiLEAST16 "hi"
#define SCNiLEAST32 "i"
#define SCNiLEAST64 "l" "i"
#define SCNiLEAST8 "hhi"
#define SCNiMAX "l" "i"
#define SCNiPTR "l" "i"
#define SCNo16 "ho"
#define SCNo32 "o"
#define SCNo64 "l" "o"
#define SCNo8 "hho"
#define SCNoFAST16 "l" "o"
#define SCNoFAST32 "l" "o"
#define SCNoFAST64 "l" "o"
#define SCNoFAST8 "hho"
#define SCNoLEAST16 "ho"
#define SCNoLEAST32 "o"
#define SCNoLEAST64 "l" "o"
#define SCNoLEAST8 "hho"
#define SCNoMAX "l" "o"
#define SCNoPTR "l" "o"
#define SCNu16 "hu"
#define SCNu32 "u"
#define SCNu64 "l" "u"
#define SCNu8 "hhu"
#define SCNuFAST16 "l" "u"
#define SCNuFAST32 "l" "u"
#define SCNuFAST64 "l" "u"
#define SCNuFAST8 "hhu"
#define SCNuLEAST16 "hu"
#define SCNuLEAST32 "u"
#define SCNuLEAST64 "l" "u"
#define SCNuLEAST8 "hhu"
#define SCNuMAX "l" "u"
#define SCNuPTR "l" "u"
#define SCNx16 "hx"
#define SCNx32 "x"
#define SCNx64 "l" "x"
#define SCNx8 "hhx"
#define SCNxFAST16 "l" "x"
#define SCNxFAST32 "l" "x"
#define SCNxFAST64 "l" "x"
#define SCNxFAST8 "hhx"
#define SCNxLEAST16 "hx"
#define SCNxLEAST32 "x"
#define SCNxLEAST64 "l" "x"
#define SCNxLEAST8 "hhx"
#define SCNxMAX "l" "x"
#define SCNxPTR "l" "x"
#define _INTTYPES_H 1

// from: bits/stdc++.h ciso646
#define _GLIBCXX_CISO646

// from: bits/stdc++.h climits cooperative_groups.h cooperative_groups/* cub/* cub/cub.cuh cuda/*
// from: thrust/* thrust/device_vector.h
#define _GLIBCXX_CLIMITS 1

// from: bits/stdc++.h codecvt experimental/filesystem
#define _GLIBCXX_CODECVT 1

// from: bits/stdc++.h condition_variable cooperative_groups.h cooperative_groups/* cub/*
// from: cub/cub.cuh cuda/* execution experimental/filesystem filesystem functional future map
// from: memory memory_resource mutex regex scoped_allocator thread thrust/* thrust/device_vector.h
// from: tuple unordered_map unordered_set version
#pragma kiln unknown _GLIBCXX_STD_FUNCTION_H
#if __cplusplus >= 201703L
#define __cpp_lib_apply 201603L
#define __cpp_lib_make_from_tuple 201606L
#endif

// from: bits/stdc++.h condition_variable cooperative_groups.h cooperative_groups/* cub/*
// from: cub/cub.cuh cuda/* execution experimental/filesystem filesystem future memory
// from: memory_resource regex thrust/* thrust/device_vector.h version
#pragma kiln unknown _GLIBCXX_ALIGN_H
#if __cplusplus >= 202002L
#define __cpp_lib_assume_aligned 201811L
#endif

// from: bits/stdc++.h condition_variable cooperative_groups.h cooperative_groups/* cub/*
// from: cub/cub.cuh cuda/* execution experimental/filesystem filesystem future memory regex
// from: thrust/* thrust/device_vector.h version
#pragma kiln unknown _CONCURRENCE_H _SHARED_PTR_BASE_H _SHARED_PTR_H
#if __cplusplus >= 201703L
#define __cpp_lib_enable_shared_from_this 201603L
#define __cpp_lib_shared_ptr_weak_type 201606L
#endif
#if __cplusplus >= 202002L
#undef __cpp_lib_shared_ptr_arrays
#define __cpp_lib_shared_ptr_arrays 201707L
#define __cpp_lib_smart_ptr_for_overwrite 202002L
#endif

// from: bits/stdc++.h condition_variable cooperative_groups.h cooperative_groups/* cub/*
// from: cub/cub.cuh cuda/* experimental/filesystem future memory regex thread thrust/*
// from: thrust/device_vector.h version
#if __cplusplus >= 201402L
#define __cpp_lib_make_unique 201304L
#endif

// from: bits/stdc++.h condition_variable cooperative_groups.h cooperative_groups/* cub/*
// from: cub/cub.cuh cuda/* experimental/filesystem future memory regex thrust/*
// from: thrust/device_vector.h version
#if __cplusplus < 202002L
#undef __cpp_lib_shared_ptr_arrays
#define __cpp_lib_shared_ptr_arrays 201611L
#endif

// from: bits/stdc++.h condition_variable cooperative_groups.h cooperative_groups/* cub/*
// from: cub/cub.cuh cuda/* future semaphore stop_token thread thrust/* thrust/device_vector.h
// from: version
#if __cplusplus >= 202002L
#define __cpp_lib_semaphore 201907L
#endif

// from: bits/stdc++.h condition_variable cooperative_groups.h cooperative_groups/* cub/*
// from: cub/cub.cuh cuda/* future stop_token thread thrust/* thrust/device_vector.h version
#if __cplusplus >= 202002L
#define __cpp_lib_jthread 201911L
#endif

// from: bits/stdc++.h condition_variable cooperative_groups/* cub/* cub/cub.cuh execution
// from: experimental/filesystem filesystem forward_list functional future list map memory regex set
// from: thrust/* thrust/device_vector.h unordered_map unordered_set variant
#pragma kiln unknown _ALIGNED_BUFFER_H

// from: bits/stdc++.h condition_variable cub/cub.cuh experimental/filesystem functional future map
// from: memory mutex regex scoped_allocator thread thrust/device_vector.h tuple unordered_map
// from: unordered_set
#define _GLIBCXX_TUPLE 1

// from: bits/stdc++.h condition_variable future
#define _GLIBCXX_CONDITION_VARIABLE 1

// from: bits/stdc++.h condition_variable future semaphore semaphore.h stop_token thread
#pragma kiln unknown __SIZEOF_SEM_T

// from: bits/stdc++.h condition_variable future semaphore stop_token thread
#pragma kiln unknown _GLIBCXX_SEMAPHORE_BASE_H _GLIBCXX_THIS_THREAD_SLEEP_H
#if __cplusplus >= 202002L
#define ITIMER_PROF ITIMER_PROF
#define ITIMER_REAL ITIMER_REAL
#define ITIMER_VIRTUAL ITIMER_VIRTUAL
#define SEM_FAILED SEM_FAILED
#define TIMESPEC_TO_TIMEVAL TIMESPEC_TO_TIMEVAL
#define TIMEVAL_TO_TIMESPEC TIMEVAL_TO_TIMESPEC
#define _SEMAPHORE_H 1
#define _SYS_TIME_H 1
#define timeradd timeradd
#define timerclear timerclear
#define timercmp timercmp
#define timerisset timerisset
#define timersub timersub
#endif

// from: bits/stdc++.h condition_variable future stop_token thread
#if __cplusplus >= 202002L
#define _GLIBCXX_SEMAPHORE 1
#endif

// from: bits/stdc++.h condition_variable future thread
#if __cplusplus >= 202002L
#define _GLIBCXX_STOP_TOKEN
#endif

// from: bits/stdc++.h cooperative_groups.h cooperative_groups/* coroutine cub/* cub/cub.cuh cuda/*
// from: thrust/* thrust/device_vector.h version
#if __cplusplus >= 202002L
#define __cpp_lib_coroutine 201902L
#endif

// from: bits/stdc++.h cooperative_groups.h cooperative_groups/* cstddef cub/* cub/cub.cuh cuda/*
// from: execution memory_resource thrust/* thrust/device_vector.h version
#if __cplusplus >= 201703L
#define __cpp_lib_byte 201603L
#endif

// from: bits/stdc++.h cooperative_groups.h cooperative_groups/* cstddef cub/* cub/cub.cuh cuda/*
// from: thrust/* thrust/device_vector.h
#define _GLIBCXX_CSTDDEF 1

// from: bits/stdc++.h cooperative_groups.h cooperative_groups/* cstring cub/* cub/cub.cuh cuda/*
// from: thrust/* thrust/device_vector.h
#define _GLIBCXX_CSTRING 1

// from: bits/stdc++.h cooperative_groups.h cooperative_groups/* cub/* cub/cub.cuh cuda/* deque
// from: execution experimental/filesystem functional memory memory_resource queue random regex
// from: stack thrust/* thrust/device_vector.h vector version
#if __cplusplus >= 201703L
#define __cpp_lib_raw_memory_algorithms 201606L
#endif

// from: bits/stdc++.h cooperative_groups.h cooperative_groups/* cub/* cub/cub.cuh cuda/* execution
// from: experimental/filesystem functional memory_resource queue random regex thrust/*
// from: thrust/device_vector.h vector version
#pragma kiln unknown _GLIBCXX_ASAN_ANNOTATE_BEFORE_DEALLOC _STL_BVECTOR_H _STL_VECTOR_H _VECTOR_TCC
#if __cplusplus >= 202002L
#define __cpp_lib_constexpr_vector 201907L
#endif

// from: bits/stdc++.h cooperative_groups.h cooperative_groups/* cub/* cub/cub.cuh cuda/* execution
// from: functional map regex set thrust/* thrust/device_vector.h unordered_map unordered_set
// from: version
#pragma kiln unknown _GLIBCXX_ERASE_IF_H _NODE_HANDLE
#if __cplusplus >= 201703L
#define __cpp_lib_node_extract 201606L
#endif

// from: bits/stdc++.h cooperative_groups.h cooperative_groups/* cub/* cub/cub.cuh cuda/* execution
// from: functional thrust/* thrust/device_vector.h unordered_map unordered_set version
#pragma kiln unknown _HASHTABLE_H _HASHTABLE_POLICY_H
#if __cplusplus >= 202002L
#define __cpp_lib_generic_unordered_lookup 201811L
#endif

// from: bits/stdc++.h cooperative_groups.h cooperative_groups/* cub/* cub/cub.cuh cuda/* execution
// from: functional thrust/* thrust/device_vector.h unordered_map version
#pragma kiln unknown _UNORDERED_MAP_H
#if __cplusplus >= 201703L
#define __cpp_lib_unordered_map_try_emplace 201411L
#endif

// from: bits/stdc++.h cooperative_groups.h cooperative_groups/* cub/* cub/cub.cuh cuda/* execution
// from: functional thrust/* thrust/device_vector.h version
#if __cplusplus >= 201703L
#define __cpp_lib_boyer_moore_searcher 201603L
#define __cpp_lib_invoke 201411L
#define __cpp_lib_not_fn 201603L
#endif
#if __cplusplus >= 202002L
#define __cpp_lib_bind_front 201907L
#define __cpp_lib_constexpr_functional 201907L
#endif

// from: bits/stdc++.h cooperative_groups.h cooperative_groups/* cub/* cub/cub.cuh cuda/* execution
// from: memory memory_resource scoped_allocator thrust/* thrust/device_vector.h version
#pragma kiln unknown _USES_ALLOCATOR_ARGS
#if __cplusplus >= 202002L
#define __cpp_lib_make_obj_using_allocator 201811L
#endif

// from: bits/stdc++.h cooperative_groups.h cooperative_groups/* cub/* cub/cub.cuh cuda/* execution
// from: memory thrust/* thrust/device_vector.h version
#pragma kiln unknown _BACKWARD_AUTO_PTR_H _RANGES_UNINITIALIZED_H _SHARED_PTR_ATOMIC_H
#pragma kiln unknown _STL_RAW_STORAGE_ITERATOR_H
#if __cplusplus >= 202002L
#define __cpp_lib_atomic_shared_ptr 201711L
#endif

// from: bits/stdc++.h cooperative_groups.h cooperative_groups/* cub/* cub/cub.cuh cuda/* execution
// from: numeric random thrust/* thrust/device_vector.h version
#pragma kiln unknown _STL_NUMERIC_H
#if __cplusplus >= 201703L
#define __cpp_lib_gcd 201606L
#define __cpp_lib_gcd_lcm 201606L
#define __cpp_lib_lcm 201606L
#endif
#if __cplusplus >= 202002L
#define __cpp_lib_constexpr_numeric 201911L
#endif

// from: bits/stdc++.h cooperative_groups.h cooperative_groups/* cub/* cub/cub.cuh cuda/* filesystem
// from: thrust/* thrust/device_vector.h version
#if __cplusplus >= 201703L
#define __cpp_lib_filesystem 201703L
#endif

// from: bits/stdc++.h cooperative_groups.h cooperative_groups/* cub/* cub/cub.cuh cuda/*
// from: forward_list list thrust/* thrust/device_vector.h version
#if __cplusplus >= 202002L
#define __cpp_lib_list_remove_return_type 201806L
#endif

// from: bits/stdc++.h cooperative_groups.h cooperative_groups/* cub/* cub/cub.cuh cuda/* future
// from: mutex thrust/* thrust/device_vector.h version
#if __cplusplus >= 201703L
#define __cpp_lib_scoped_lock 201703L
#endif

// from: bits/stdc++.h cooperative_groups.h cooperative_groups/* cub/* cub/cub.cuh cuda/* iomanip
// from: thrust/* thrust/device_vector.h version
#if __cplusplus >= 201402L
#define __cpp_lib_quoted_string_io 201304L
#endif

// from: bits/stdc++.h cooperative_groups.h cooperative_groups/* cub/* cub/cub.cuh cuda/* iterator
// from: thrust/* thrust/device_vector.h version
#if __cplusplus >= 201402L
#define __cpp_lib_null_iterators 201304L
#endif

// from: bits/stdc++.h cooperative_groups.h cooperative_groups/* cub/* cub/cub.cuh cuda/* latch
// from: thrust/* thrust/device_vector.h version
#if __cplusplus >= 202002L
#define __cpp_lib_latch 201907L
#endif

// from: bits/stdc++.h cooperative_groups.h cooperative_groups/* cub/* cub/cub.cuh cuda/* map regex
// from: set thrust/* thrust/device_vector.h version
#pragma kiln unknown _STL_MULTISET_H _STL_SET_H _STL_TREE_H
#if __cplusplus >= 201402L
#define __cpp_lib_generic_associative_lookup 201304L
#endif

// from: bits/stdc++.h cooperative_groups.h cooperative_groups/* cub/* cub/cub.cuh cuda/* map regex
// from: thrust/* thrust/device_vector.h version
#pragma kiln unknown _STL_MAP_H _STL_MULTIMAP_H
#if __cplusplus >= 201703L
#define __cpp_lib_map_try_emplace 201411L
#endif

// from: bits/stdc++.h cooperative_groups.h cooperative_groups/* cub/* cub/cub.cuh cuda/*
// from: memory_resource shared_mutex thrust/* thrust/device_vector.h version
#pragma kiln unknown _GLIBCXX_GTHRW
#if __cplusplus >= 201703L
#define __cpp_lib_shared_mutex 201505L
#endif

// from: bits/stdc++.h cooperative_groups.h cooperative_groups/* cub/* cub/cub.cuh cuda/*
// from: memory_resource thrust/* thrust/device_vector.h version
#if __cplusplus >= 201703L
#define __cpp_lib_memory_resource 201603L
#endif
#if __cplusplus >= 202002L
#define __cpp_lib_polymorphic_allocator 201902L
#endif

// from: bits/stdc++.h cooperative_groups.h cooperative_groups/* cub/* cub/cub.cuh cuda/* optional
// from: ranges thrust/* thrust/device_vector.h version
#if __cplusplus >= 202002L
#undef __cpp_lib_optional
#define __cpp_lib_optional 202106L
#endif

// from: bits/stdc++.h cooperative_groups.h cooperative_groups/* cub/* cub/cub.cuh cuda/* optional
// from: thrust/* thrust/device_vector.h version
#if __cplusplus >= 201703L && __cplusplus < 202002L
#undef __cpp_lib_optional
#define __cpp_lib_optional 201606L
#endif

// from: bits/stdc++.h cooperative_groups.h cooperative_groups/* cub/* cub/cub.cuh cuda/* ranges
// from: span thrust/* thrust/device_vector.h version
#if __cplusplus >= 202002L
#define __cpp_lib_span 202002L
#endif

// from: bits/stdc++.h cooperative_groups.h cooperative_groups/* cub/* cub/cub.cuh cuda/*
// from: shared_mutex thrust/* thrust/device_vector.h version
#if __cplusplus >= 201402L
#define __cpp_lib_shared_timed_mutex 201402L
#endif

// from: bits/stdc++.h cooperative_groups.h cooperative_groups/* cub/* cub/cub.cuh cuda/*
// from: source_location thrust/* thrust/device_vector.h version
#if __cplusplus >= 202002L
#define __cpp_lib_source_location 201907L
#endif

// from: bits/stdc++.h cooperative_groups.h cooperative_groups/* cub/* cub/cub.cuh cuda/* syncstream
// from: thrust/* thrust/device_vector.h version
#if __cplusplus >= 202002L
#define __cpp_lib_syncbuf 201803L
#endif

// from: bits/stdc++.h cooperative_groups.h cooperative_groups/* cub/* cub/cub.cuh cuda/* thrust/*
// from: thrust/device_vector.h variant version
#if __cplusplus >= 201703L && __cplusplus < 202002L
#undef __cpp_lib_variant
#define __cpp_lib_variant 202102L
#endif
#if __cplusplus >= 202002L
#undef __cpp_lib_variant
#define __cpp_lib_variant 202106L
#endif

// from: bits/stdc++.h cooperative_groups.h cooperative_groups/* cub/* cub/cub.cuh iterator thrust/*
// from: thrust/device_vector.h
#define _GLIBCXX_ITERATOR 1

// from: bits/stdc++.h csetjmp
#define _GLIBCXX_CSETJMP 1

// from: bits/stdc++.h csetjmp setjmp.h
#define _SETJMP_H 1
#define setjmp setjmp
#define sigsetjmp sigsetjmp

// from: bits/stdc++.h csignal
#define _GLIBCXX_CSIGNAL 1

// from: bits/stdc++.h csignal cub/cub.cuh fcntl.h signal.h sys/file.h sys/param.h sys/wait.h
// from: thrust/device_vector.h unistd.h
#define F_LOCK 1
#define F_OK 0
#define F_TEST 3
#define F_TLOCK 2
#define F_ULOCK 0
#define R_OK 4
#define W_OK 2
#define X_OK 1

// from: bits/stdc++.h csignal cub/cub.cuh signal.h sys/file.h sys/param.h sys/wait.h
// from: thrust/device_vector.h unistd.h
#define L_INCR 1
#define L_SET 0
#define L_XTND 2

// from: bits/stdc++.h csignal cub/cub.cuh signal.h sys/param.h sys/wait.h thrust/device_vector.h
// from: unistd.h
#define CLOSE_RANGE_CLOEXEC (1U << 2)
#define CLOSE_RANGE_UNSHARE (1U << 1)
#define STDERR_FILENO 2
#define STDIN_FILENO 0
#define STDOUT_FILENO 1
#define TEMP_FAILURE_RETRY TEMP_FAILURE_RETRY
#define _LFS64_LARGEFILE 1
#define _LFS_LARGEFILE 1
#define _POSIX2_CHAR_TERM 200809L
#define _POSIX2_C_BIND 200809L
#define _POSIX2_C_DEV 200809L
#define _POSIX2_C_VERSION 200809L
#define _POSIX2_LOCALEDEF 200809L
#define _POSIX2_SW_DEV 200809L
#define _POSIX2_VERSION 200809L
#define _POSIX_ADVISORY_INFO 200809L
#define _POSIX_ASYNCHRONOUS_IO 200809L
#define _POSIX_ASYNC_IO 1
#define _POSIX_BARRIERS 200809L
#define _POSIX_CHOWN_RESTRICTED 0
#define _POSIX_CLOCK_SELECTION 200809L
#define _POSIX_CPUTIME 0
#define _POSIX_FSYNC 200809L
#define _POSIX_IPV6 200809L
#define _POSIX_JOB_CONTROL 1
#define _POSIX_MAPPED_FILES 200809L
#define _POSIX_MEMLOCK 200809L
#define _POSIX_MEMLOCK_RANGE 200809L
#define _POSIX_MEMORY_PROTECTION 200809L
#define _POSIX_MESSAGE_PASSING 200809L
#define _POSIX_MONOTONIC_CLOCK 0
#define _POSIX_NO_TRUNC 1
#define _POSIX_PRIORITIZED_IO 200809L
#define _POSIX_PRIORITY_SCHEDULING 200809L
#define _POSIX_RAW_SOCKETS 200809L
#define _POSIX_READER_WRITER_LOCKS 200809L
#define _POSIX_REALTIME_SIGNALS 200809L
#define _POSIX_REENTRANT_FUNCTIONS 1
#define _POSIX_REGEXP 1
#define _POSIX_SAVED_IDS 1
#define _POSIX_SEMAPHORES 200809L
#define _POSIX_SHARED_MEMORY_OBJECTS 200809L
#define _POSIX_SHELL 1
#define _POSIX_SPAWN 200809L
#define _POSIX_SPIN_LOCKS 200809L
#define _POSIX_SPORADIC_SERVER -1
#define _POSIX_SYNCHRONIZED_IO 200809L
#define _POSIX_THREADS 200809L
#define _POSIX_THREAD_ATTR_STACKADDR 200809L
#define _POSIX_THREAD_ATTR_STACKSIZE 200809L
#define _POSIX_THREAD_CPUTIME 0
#define _POSIX_THREAD_PRIORITY_SCHEDULING 200809L
#define _POSIX_THREAD_PRIO_INHERIT 200809L
#define _POSIX_THREAD_PRIO_PROTECT 200809L
#define _POSIX_THREAD_PROCESS_SHARED 200809L
#define _POSIX_THREAD_ROBUST_PRIO_INHERIT 200809L
#define _POSIX_THREAD_ROBUST_PRIO_PROTECT -1
#define _POSIX_THREAD_SAFE_FUNCTIONS 200809L
#define _POSIX_THREAD_SPORADIC_SERVER -1
#define _POSIX_TIMEOUTS 200809L
#define _POSIX_TIMERS 200809L
#define _POSIX_TRACE -1
#define _POSIX_TRACE_EVENT_FILTER -1
#define _POSIX_TRACE_INHERIT -1
#define _POSIX_TRACE_LOG -1
#define _POSIX_TYPED_MEMORY_OBJECTS -1
#define _POSIX_V6_LP64_OFF64 1
#define _POSIX_V6_LPBIG_OFFBIG -1
#define _POSIX_V7_LP64_OFF64 1
#define _POSIX_V7_LPBIG_OFFBIG -1
#define _POSIX_VDISABLE '\0'
#define _POSIX_VERSION 200809L
#define _SC_AVPHYS_PAGES _SC_AVPHYS_PAGES
#define _SC_CLK_TCK _SC_CLK_TCK
#define _SC_NPROCESSORS_CONF _SC_NPROCESSORS_CONF
#define _SC_NPROCESSORS_ONLN _SC_NPROCESSORS_ONLN
#define _SC_PAGESIZE _SC_PAGESIZE
#define _SC_PAGE_SIZE _SC_PAGE_SIZE
#define _SC_PHYS_PAGES _SC_PHYS_PAGES
#define _UNISTD_H 1
#define _XOPEN_UNIX 1
#define _XOPEN_VERSION 700

// from: bits/stdc++.h csignal netdb.h signal.h sys/param.h sys/wait.h
#pragma kiln unknown __SIGEV_MAX_SIZE __SIGEV_PAD_SIZE ____sigval_t_defined __sigevent_t_defined
#define sigev_notify_attributes sigev_notify_attributes
#define sigev_notify_function sigev_notify_function

// from: bits/stdc++.h csignal signal.h sys/param.h sys/wait.h
#pragma kiln unknown _BITS_SIGACTION_H _BITS_SIGCONTEXT_H _BITS_SIGEVENT_CONSTS_H
#pragma kiln unknown _BITS_SIGINFO_ARCH_H _BITS_SIGINFO_CONSTS_ARCH_H _BITS_SIGINFO_CONSTS_H
#pragma kiln unknown _BITS_SIGNUM_ARCH_H _BITS_SIGNUM_GENERIC_H _BITS_SIGSTACK_H _BITS_SIGTHREAD_H
#pragma kiln unknown _BITS_SS_FLAGS_H _SYS_UCONTEXT_H __NGREG __SIGRTMAX __SIGRTMIN __SI_*
#pragma kiln unknown __sig_atomic_t_defined __siginfo_t_defined __sigstack_defined
#pragma kiln unknown __sigval_t_defined __stack_t_defined
#define BUS_ADRALN BUS_ADRALN
#define BUS_ADRERR BUS_ADRERR
#define BUS_MCEERR_AO BUS_MCEERR_AO
#define BUS_MCEERR_AR BUS_MCEERR_AR
#define BUS_OBJERR BUS_OBJERR
#define CLD_CONTINUED CLD_CONTINUED
#define CLD_DUMPED CLD_DUMPED
#define CLD_EXITED CLD_EXITED
#define CLD_KILLED CLD_KILLED
#define CLD_STOPPED CLD_STOPPED
#define CLD_TRAPPED CLD_TRAPPED
#define FPE_CONDTRAP FPE_CONDTRAP
#define FPE_FLTDIV FPE_FLTDIV
#define FPE_FLTINV FPE_FLTINV
#define FPE_FLTOVF FPE_FLTOVF
#define FPE_FLTRES FPE_FLTRES
#define FPE_FLTSUB FPE_FLTSUB
#define FPE_FLTUND FPE_FLTUND
#define FPE_FLTUNK FPE_FLTUNK
#define FPE_INTDIV FPE_INTDIV
#define FPE_INTOVF FPE_INTOVF
#define ILL_BADIADDR ILL_BADIADDR
#define ILL_BADSTK ILL_BADSTK
#define ILL_COPROC ILL_COPROC
#define ILL_ILLADR ILL_ILLADR
#define ILL_ILLOPC ILL_ILLOPC
#define ILL_ILLOPN ILL_ILLOPN
#define ILL_ILLTRP ILL_ILLTRP
#define ILL_PRVOPC ILL_PRVOPC
#define ILL_PRVREG ILL_PRVREG
#define MINSIGSTKSZ MINSIGSTKSZ
#define NSIG (64 + 1)
#define POLL_ERR POLL_ERR
#define POLL_HUP POLL_HUP
#define POLL_IN POLL_IN
#define POLL_MSG POLL_MSG
#define POLL_OUT POLL_OUT
#define POLL_PRI POLL_PRI
#define SA_INTERRUPT 0x20000000
#define SA_NOCLDSTOP 1
#define SA_NOCLDWAIT 2
#define SA_NODEFER 0x40000000
#define SA_NOMASK 0x40000000
#define SA_ONESHOT 0x80000000
#define SA_ONSTACK 0x08000000
#define SA_RESETHAND 0x80000000
#define SA_RESTART 0x10000000
#define SA_SIGINFO 4
#define SA_STACK 0x08000000
#define SEGV_ACCADI SEGV_ACCADI
#define SEGV_ACCERR SEGV_ACCERR
#define SEGV_ADIDERR SEGV_ADIDERR
#define SEGV_ADIPERR SEGV_ADIPERR
#define SEGV_BNDERR SEGV_BNDERR
#define SEGV_MAPERR SEGV_MAPERR
#define SEGV_MTEAERR SEGV_MTEAERR
#define SEGV_MTESERR SEGV_MTESERR
#define SEGV_PKUERR SEGV_PKUERR
#define SIGABRT 6
#define SIGALRM 14
#define SIGBUS 7
#define SIGCHLD 17
#define SIGCLD 17
#define SIGCONT 18
#define SIGEV_NONE SIGEV_NONE
#define SIGEV_SIGNAL SIGEV_SIGNAL
#define SIGEV_THREAD SIGEV_THREAD
#define SIGEV_THREAD_ID SIGEV_THREAD_ID
#define SIGFPE 8
#define SIGHUP 1
#define SIGILL 4
#define SIGINT 2
#define SIGIO 29
#define SIGIOT 6
#define SIGKILL 9
#define SIGPIPE 13
#define SIGPOLL 29
#define SIGPROF 27
#define SIGPWR 30
#define SIGQUIT 3
#define SIGRTMAX SIGRTMAX
#define SIGRTMIN SIGRTMIN
#define SIGSEGV 11
#define SIGSTKFLT 16
#define SIGSTKSZ SIGSTKSZ
#define SIGSTOP 19
#define SIGSYS 31
#define SIGTERM 15
#define SIGTRAP 5
#define SIGTSTP 20
#define SIGTTIN 21
#define SIGTTOU 22
#define SIGURG 23
#define SIGUSR1 10
#define SIGUSR2 12
#define SIGVTALRM 26
#define SIGWINCH 28
#define SIGXCPU 24
#define SIGXFSZ 25
#define SIG_BLOCK 0
#define SIG_DFL SIG_DFL
#define SIG_ERR SIG_ERR
#define SIG_HOLD SIG_HOLD
#define SIG_IGN SIG_IGN
#define SIG_SETMASK 2
#define SIG_UNBLOCK 1
#define SI_ASYNCIO SI_ASYNCIO
#define SI_ASYNCNL SI_ASYNCNL
#define SI_DETHREAD SI_DETHREAD
#define SI_KERNEL SI_KERNEL
#define SI_MESGQ SI_MESGQ
#define SI_QUEUE SI_QUEUE
#define SI_SIGIO SI_SIGIO
#define SI_TIMER SI_TIMER
#define SI_TKILL SI_TKILL
#define SI_USER SI_USER
#define SS_DISABLE SS_DISABLE
#define SS_ONSTACK SS_ONSTACK
#define TRAP_BRANCH TRAP_BRANCH
#define TRAP_BRKPT TRAP_BRKPT
#define TRAP_HWBKPT TRAP_HWBKPT
#define TRAP_TRACE TRAP_TRACE
#define TRAP_UNK TRAP_UNK
#define _NSIG (64 + 1)
#define _SIGNAL_H
#define sa_handler sa_handler
#define sa_sigaction sa_sigaction
#define si_addr si_addr
#define si_addr_lsb si_addr_lsb
#define si_arch si_arch
#define si_band si_band
#define si_call_addr si_call_addr
#define si_fd si_fd
#define si_int si_int
#define si_lower si_lower
#define si_overrun si_overrun
#define si_pid si_pid
#define si_pkey si_pkey
#define si_ptr si_ptr
#define si_status si_status
#define si_stime si_stime
#define si_syscall si_syscall
#define si_timerid si_timerid
#define si_uid si_uid
#define si_upper si_upper
#define si_utime si_utime
#define si_value si_value
#define sigmask sigmask

// from: bits/stdc++.h cstdalign
#define _GLIBCXX_CSTDALIGN 1

// from: bits/stdc++.h cstdalign stdalign.h
#define _STDALIGN_H

// from: bits/stdc++.h cstdarg
#define _GLIBCXX_CSTDARG 1

// from: bits/stdc++.h cstdarg stdarg.h
#pragma kiln unknown _ANSI_STDARG_H_ _VA_LIST _VA_LIST_ _VA_LIST_T_H __va_copy __va_list__
#define _STDARG_H
#define va_arg va_arg
#define va_copy va_copy
#define va_end va_end
#define va_start va_start

// from: bits/stdc++.h cstdbool
#define _GLIBCXX_CSTDBOOL 1

// from: bits/stdc++.h cstdbool stdbool.h
#define _Bool bool
#define _STDBOOL_H
#define __bool_true_false_are_defined 1

// from: bits/stdc++.h ctgmath tgmath.h
#define _GLIBCXX_CTGMATH 1

// from: bits/stdc++.h cub/* cub/cub.cuh execution functional optional ranges thrust/*
// from: thrust/device_vector.h unordered_map unordered_set variant
#pragma kiln unknown _ENABLE_SPECIAL_MEMBERS_H

// from: bits/stdc++.h cub/cub.cuh future mutex
#define _GLIBCXX_MUTEX 1

// from: bits/stdc++.h cub/cub.cuh iostream thrust/device_vector.h
#define _GLIBCXX_IOSTREAM 1

// from: bits/stdc++.h cub/cub.cuh map
#define _GLIBCXX_MAP 1

// from: bits/stdc++.h cub/cub.cuh memory thrust/device_vector.h
#define _GLIBCXX_MEMORY 1

// from: bits/stdc++.h cub/cub.cuh set
#define _GLIBCXX_SET 1

// from: bits/stdc++.h cuchar
#define _GLIBCXX_CUCHAR 1

// from: bits/stdc++.h cuchar uchar.h
#define _UCHAR_H 1

// from: bits/stdc++.h deque queue regex stack
#pragma kiln unknown _DEQUE_TCC _STL_DEQUE_H
#define _GLIBCXX_DEQUE 1

// from: bits/stdc++.h experimental/filesystem iomanip locale regex
#define _GLIBCXX_LOCALE 1

// from: bits/stdc++.h experimental/filesystem queue random thrust/device_vector.h vector
#define _GLIBCXX_VECTOR 1

// from: bits/stdc++.h filesystem
#pragma kiln unknown _GLIBCXX_FS_DIR_H _GLIBCXX_FS_FWD_H _GLIBCXX_FS_OPS_H _GLIBCXX_FS_PATH_H

// from: bits/stdc++.h forward_list
#pragma kiln unknown _FORWARD_LIST_H _FORWARD_LIST_TCC
#define _GLIBCXX_FORWARD_LIST 1

// from: bits/stdc++.h fstream
#pragma kiln unknown _FSTREAM_TCC _GLIBCXX_BASIC_FILE_STDIO_H _GLIBCXX_BUFSIZ _GLIBCXX_CXX_IO_H
#define _GLIBCXX_FSTREAM 1

// from: bits/stdc++.h functional
#define _GLIBCXX_FUNCTIONAL 1

// from: bits/stdc++.h future
#define _GLIBCXX_FUTURE 1

// from: bits/stdc++.h iomanip
#define _GLIBCXX_IOMANIP 1

// from: bits/stdc++.h list
#pragma kiln unknown _LIST_TCC _STL_LIST_H
#define _GLIBCXX_LIST 1

// from: bits/stdc++.h numeric random
#define _GLIBCXX_NUMERIC 1

// from: bits/stdc++.h queue
#pragma kiln unknown _STL_QUEUE_H
#define _GLIBCXX_QUEUE 1

// from: bits/stdc++.h random
#pragma kiln unknown _BITS_OPT_RANDOM_H _RANDOM_H _RANDOM_TCC
#define _GLIBCXX_RANDOM 1

// from: bits/stdc++.h ranges
#if __cplusplus >= 202002L
#define _GLIBCXX_SPAN 1
#endif

// from: bits/stdc++.h regex
#pragma kiln unknown _GLIBCXX_REGEX_STATE_LIMIT
#define _GLIBCXX_REGEX 1

// from: bits/stdc++.h regex stack
#pragma kiln unknown _STL_STACK_H
#define _GLIBCXX_STACK 1

// from: bits/stdc++.h scoped_allocator
#define _SCOPED_ALLOCATOR 1

// from: bits/stdc++.h source_location
#pragma kiln unknown _GLIBCXX_SRCLOC

// from: bits/stdc++.h thread
#define _GLIBCXX_THREAD 1

// from: bits/stdc++.h typeindex
#define _GLIBCXX_TYPEINDEX 1

// from: bits/stdc++.h unordered_map
#define _GLIBCXX_UNORDERED_MAP 1

// from: bits/stdc++.h unordered_set
#pragma kiln unknown _UNORDERED_SET_H
#define _GLIBCXX_UNORDERED_SET 1

// from: bits/stdc++.h valarray
#pragma kiln unknown _GSLICE_ARRAY_H _GSLICE_H _INDIRECT_ARRAY_H _MASK_ARRAY_H _SLICE_ARRAY_H
#pragma kiln unknown _VALARRAY_AFTER_H _VALARRAY_ARRAY_H _VALARRAY_ARRAY_TCC _VALARRAY_BEFORE_H
#define _GLIBCXX_VALARRAY 1

// from: bits/stdc++.h version
#if __cplusplus >= 201703L
#define __cpp_lib_to_chars 201611L
#endif

// from: byteswap.h
#define _BYTESWAP_H 1
#define bswap_16(x) ([](unsigned short __bytes) { return __bswap_constant_16(__bytes); }(x))
#define bswap_32(x) ([](unsigned int __bytes) { return __bswap_constant_32(__bytes); }(x))
#define bswap_64(x) ([](unsigned long __bytes) { return __bswap_constant_64(__bytes); }(x))

// from: charconv
#define _GLIBCXX_CHARCONV 1

// from: charconv cooperative_groups.h cooperative_groups/* cub/* cub/cub.cuh cuda/* thrust/*
// from: thrust/device_vector.h
#if __cplusplus >= 201402L
#define __cpp_lib_to_chars 201611L
#endif

// from: charconv numeric random
#if __cplusplus >= 201402L
#define _GLIBCXX_BIT 1
#endif

// from: charconv shared_mutex
#if __cplusplus >= 201402L
#define E2BIG 7
#define EACCES 13
#define EADDRINUSE 98
#define EADDRNOTAVAIL 99
#define EADV 68
#define EAFNOSUPPORT 97
#define EAGAIN 11
#define EALREADY 114
#define EBADE 52
#define EBADF 9
#define EBADFD 77
#define EBADMSG 74
#define EBADR 53
#define EBADRQC 56
#define EBADSLT 57
#define EBFONT 59
#define EBUSY 16
#define ECANCELED 125
#define ECHILD 10
#define ECHRNG 44
#define ECOMM 70
#define ECONNABORTED 103
#define ECONNREFUSED 111
#define ECONNRESET 104
#define EDEADLK 35
#define EDEADLOCK 35
#define EDESTADDRREQ 89
#define EDOM 33
#define EDOTDOT 73
#define EDQUOT 122
#define EEXIST 17
#define EFAULT 14
#define EFBIG 27
#define EHOSTDOWN 112
#define EHOSTUNREACH 113
#define EHWPOISON 133
#define EIDRM 43
#define EILSEQ 84
#define EINPROGRESS 115
#define EINTR 4
#define EINVAL 22
#define EIO 5
#define EISCONN 106
#define EISDIR 21
#define EISNAM 120
#define EKEYEXPIRED 127
#define EKEYREJECTED 129
#define EKEYREVOKED 128
#define EL2HLT 51
#define EL2NSYNC 45
#define EL3HLT 46
#define EL3RST 47
#define ELIBACC 79
#define ELIBBAD 80
#define ELIBEXEC 83
#define ELIBMAX 82
#define ELIBSCN 81
#define ELNRNG 48
#define ELOOP 40
#define EMEDIUMTYPE 124
#define EMFILE 24
#define EMLINK 31
#define EMSGSIZE 90
#define EMULTIHOP 72
#define ENAMETOOLONG 36
#define ENAVAIL 119
#define ENETDOWN 100
#define ENETRESET 102
#define ENETUNREACH 101
#define ENFILE 23
#define ENOANO 55
#define ENOBUFS 105
#define ENOCSI 50
#define ENODATA 61
#define ENODEV 19
#define ENOENT 2
#define ENOEXEC 8
#define ENOKEY 126
#define ENOLCK 37
#define ENOLINK 67
#define ENOMEDIUM 123
#define ENOMEM 12
#define ENOMSG 42
#define ENONET 64
#define ENOPKG 65
#define ENOPROTOOPT 92
#define ENOSPC 28
#define ENOSR 63
#define ENOSTR 60
#define ENOSYS 38
#define ENOTBLK 15
#define ENOTCONN 107
#define ENOTDIR 20
#define ENOTEMPTY 39
#define ENOTNAM 118
#define ENOTRECOVERABLE 131
#define ENOTSOCK 88
#define ENOTSUP 95
#define ENOTTY 25
#define ENOTUNIQ 76
#define ENXIO 6
#define EOPNOTSUPP 95
#define EOVERFLOW 75
#define EOWNERDEAD 130
#define EPERM 1
#define EPFNOSUPPORT 96
#define EPIPE 32
#define EPROTO 71
#define EPROTONOSUPPORT 93
#define EPROTOTYPE 91
#define ERANGE 34
#define EREMCHG 78
#define EREMOTE 66
#define EREMOTEIO 121
#define ERESTART 85
#define ERFKILL 132
#define EROFS 30
#define ESHUTDOWN 108
#define ESOCKTNOSUPPORT 94
#define ESPIPE 29
#define ESRCH 3
#define ESRMNT 69
#define ESTALE 116
#define ESTRPIPE 86
#define ETIME 62
#define ETIMEDOUT 110
#define ETOOMANYREFS 109
#define ETXTBSY 26
#define EUCLEAN 117
#define EUNATCH 49
#define EUSERS 87
#define EWOULDBLOCK 11
#define EXDEV 18
#define EXFULL 54
#define _ERRNO_H 1
#define _GLIBCXX_CERRNO 1
#define errno errno
#endif

// from: chrono cooperative_groups.h cooperative_groups/* cub/cub.cuh syncstream thrust/*
// from: thrust/device_vector.h
#if __cplusplus >= 202002L
#define _GLIBCXX_SSTREAM 1
#endif

// from: chrono cooperative_groups.h cooperative_groups/* syncstream
#if __cplusplus >= 202002L
#define _GLIBCXX_ISTREAM 1
#endif

// from: complex.h
#define _GLIBCXX_COMPLEX_H 1
#if !defined __STRICT_ANSI__
#define CMPLX CMPLX
#define CMPLXF CMPLXF
#define CMPLXF32 CMPLXF32
#define CMPLXF32X CMPLXF32X
#define CMPLXF64 CMPLXF64
#define CMPLXF64X CMPLXF64X
#define CMPLXL CMPLXL
#define I I
#define _COMPLEX_H 1
#define _Complex_I _Complex_I
#endif

// from: concepts
#if __cplusplus < 202002L
#define _GLIBCXX_CONCEPTS 1
#endif

// from: condition_variable cub/* experimental/filesystem filesystem future regex thrust/*
#if __cplusplus >= 202002L
#define _GLIBCXX_BIT 1
#endif

// from: condition_variable filesystem future
#if __cplusplus >= 202002L
#define __cpp_lib_raw_memory_algorithms 201606L
#endif

// from: condition_variable stop_token thread
#if __cplusplus >= 202002L
#define _GLIBCXX_ATOMIC 1
#define __cpp_lib_atomic_is_always_lock_free 201603L
#endif

// from: cooperative_groups.h cooperative_groups/* cub/* cub/cub.cuh cuda/* execution thrust/*
// from: thrust/device_vector.h version
#if __cplusplus >= 201703L
#define __cpp_lib_execution 201902L
#endif

// from: cooperative_groups.h cooperative_groups/* cub/* cub/cub.cuh string_view thrust/*
// from: thrust/device_vector.h
#define _GLIBCXX_STRING_VIEW 1

// from: cooperative_groups/*
#pragma kiln unknown ATOMIC_CHAR8_T_LOCK_FREE

// from: cooperative_groups/* cub/* thrust/*
#pragma kiln unknown ATOMIC_BOOL_LOCK_FREE ATOMIC_CHAR16_T_LOCK_FREE ATOMIC_CHAR32_T_LOCK_FREE
#pragma kiln unknown ATOMIC_CHAR_LOCK_FREE ATOMIC_FLAG_INIT ATOMIC_INT_LOCK_FREE
#pragma kiln unknown ATOMIC_LLONG_LOCK_FREE ATOMIC_LONG_LOCK_FREE ATOMIC_POINTER_LOCK_FREE
#pragma kiln unknown ATOMIC_SHORT_LOCK_FREE ATOMIC_VAR_INIT ATOMIC_WCHAR_T_LOCK_FREE
#pragma kiln unknown CLOSE_RANGE_CLOEXEC CLOSE_RANGE_UNSHARE F_LOCK F_OK F_TEST F_TLOCK F_ULOCK
#pragma kiln unknown L_INCR L_SET L_XTND R_OK STDERR_FILENO STDIN_FILENO STDOUT_FILENO
#pragma kiln unknown TEMP_FAILURE_RETRY W_OK X_OK _GLIBCXX_BIT _GLIBCXX_MEMORY _GLIBCXX_TUPLE
#pragma kiln unknown _LFS64_LARGEFILE _LFS_LARGEFILE _POSIX2_CHAR_TERM _POSIX2_C_BIND _POSIX2_C_DEV
#pragma kiln unknown _POSIX2_C_VERSION _POSIX2_LOCALEDEF _POSIX2_SW_DEV _POSIX2_VERSION
#pragma kiln unknown _POSIX_ADVISORY_INFO _POSIX_ASYNCHRONOUS_IO _POSIX_ASYNC_IO _POSIX_BARRIERS
#pragma kiln unknown _POSIX_CHOWN_RESTRICTED _POSIX_CLOCK_SELECTION _POSIX_CPUTIME _POSIX_FSYNC
#pragma kiln unknown _POSIX_IPV6 _POSIX_JOB_CONTROL _POSIX_MAPPED_FILES _POSIX_MEMLOCK
#pragma kiln unknown _POSIX_MEMLOCK_RANGE _POSIX_MEMORY_PROTECTION _POSIX_MESSAGE_PASSING
#pragma kiln unknown _POSIX_MONOTONIC_CLOCK _POSIX_NO_TRUNC _POSIX_PRIORITIZED_IO
#pragma kiln unknown _POSIX_PRIORITY_SCHEDULING _POSIX_RAW_SOCKETS _POSIX_READER_WRITER_LOCKS
#pragma kiln unknown _POSIX_REALTIME_SIGNALS _POSIX_REENTRANT_FUNCTIONS _POSIX_REGEXP
#pragma kiln unknown _POSIX_SAVED_IDS _POSIX_SEMAPHORES _POSIX_SHARED_MEMORY_OBJECTS _POSIX_SHELL
#pragma kiln unknown _POSIX_SPAWN _POSIX_SPIN_LOCKS _POSIX_SPORADIC_SERVER _POSIX_SYNCHRONIZED_IO
#pragma kiln unknown _POSIX_THREADS _POSIX_THREAD_ATTR_STACKADDR _POSIX_THREAD_ATTR_STACKSIZE
#pragma kiln unknown _POSIX_THREAD_CPUTIME _POSIX_THREAD_PRIORITY_SCHEDULING
#pragma kiln unknown _POSIX_THREAD_PRIO_INHERIT _POSIX_THREAD_PRIO_PROTECT
#pragma kiln unknown _POSIX_THREAD_PROCESS_SHARED _POSIX_THREAD_ROBUST_PRIO_INHERIT
#pragma kiln unknown _POSIX_THREAD_ROBUST_PRIO_PROTECT _POSIX_THREAD_SAFE_FUNCTIONS
#pragma kiln unknown _POSIX_THREAD_SPORADIC_SERVER _POSIX_TIMEOUTS _POSIX_TIMERS _POSIX_TRACE
#pragma kiln unknown _POSIX_TRACE_EVENT_FILTER _POSIX_TRACE_INHERIT _POSIX_TRACE_LOG
#pragma kiln unknown _POSIX_TYPED_MEMORY_OBJECTS _POSIX_V6_LP64_OFF64 _POSIX_V6_LPBIG_OFFBIG
#pragma kiln unknown _POSIX_V7_LP64_OFF64 _POSIX_V7_LPBIG_OFFBIG _POSIX_VDISABLE _POSIX_VERSION
#pragma kiln unknown _UNISTD_H _XOPEN_UNIX _XOPEN_VERSION

// from: coroutine
#if (__cplusplus == 201103L || __cplusplus == 202002L)
#define _GLIBCXX_COROUTINE 1
#endif

// from: cub/*
#pragma kiln unknown _GLIBCXX_MAP _GLIBCXX_MUTEX _GLIBCXX_SET

// from: cub/* cub/cub.cuh fcntl.h sys/file.h sys/stat.h thrust/* thrust/device_vector.h
#pragma kiln unknown _BITS_STAT_H _BITS_STRUCT_STAT_H _STATBUF_ST_BLKSIZE _STATBUF_ST_NSEC
#pragma kiln unknown _STATBUF_ST_RDEV __S_I* __S_TYPEISMQ __S_TYPEISSEM __S_TYPEISSHM

// from: cub/* cub/cub.cuh fcntl.h sys/file.h thrust/* thrust/device_vector.h
#pragma kiln unknown _FALLOC_H_ __F_* __OPEN_NEEDS_MODE __O_* __POSIX_FADV_DONTNEED
#pragma kiln unknown __POSIX_FADV_NOREUSE

// from: cub/* cuda/*
#pragma kiln unknown _GLIBCXX_CWCTYPE _GLIBCXX_IOS _GLIBCXX_ISTREAM _GLIBCXX_OSTREAM _WCTYPE_H

// from: cub/* cuda/* thrust/*
#pragma kiln unknown _GLIBCXX_CHRONO _GLIBCXX_CTIME _GLIBCXX_RATIO _GLIBCXX_SSTREAM

// from: cub/* thrust/*
#pragma kiln unknown AT_EACCESS AT_EMPTY_PATH AT_FDCWD AT_NO_AUTOMOUNT AT_RECURSIVE AT_REMOVEDIR
#pragma kiln unknown AT_STATX_DONT_SYNC AT_STATX_FORCE_SYNC AT_STATX_SYNC_AS_STAT AT_STATX_SYNC_TYPE
#pragma kiln unknown AT_SYMLINK_FOLLOW AT_SYMLINK_NOFOLLOW DLFO_EH_SEGMENT_TYPE
#pragma kiln unknown DLFO_STRUCT_HAS_EH_COUNT DLFO_STRUCT_HAS_EH_DBASE DL_CALL_FCT DN_ACCESS
#pragma kiln unknown DN_ATTRIB DN_CREATE DN_DELETE DN_MODIFY DN_MULTISHOT DN_RENAME
#pragma kiln unknown FALLOC_FL_COLLAPSE_RANGE FALLOC_FL_INSERT_RANGE FALLOC_FL_KEEP_SIZE
#pragma kiln unknown FALLOC_FL_NO_HIDE_STALE FALLOC_FL_PUNCH_HOLE FALLOC_FL_UNSHARE_RANGE
#pragma kiln unknown FALLOC_FL_ZERO_RANGE FAPPEND FASYNC FD_CLOEXEC FFSYNC FNDELAY FNONBLOCK
#pragma kiln unknown F_ADD_SEALS F_DUPFD F_DUPFD_CLOEXEC F_EXLCK F_GETFD F_GETFL F_GETLEASE F_GETLK
#pragma kiln unknown F_GETLK64 F_GETOWN F_GETOWN_EX F_GETPIPE_SZ F_GETSIG F_GET_FILE_RW_HINT
#pragma kiln unknown F_GET_RW_HINT F_GET_SEALS F_NOTIFY F_OFD_GETLK F_OFD_SETLK F_OFD_SETLKW F_RDLCK
#pragma kiln unknown F_SEAL_FUTURE_WRITE F_SEAL_GROW F_SEAL_SEAL F_SEAL_SHRINK F_SEAL_WRITE F_SETFD
#pragma kiln unknown F_SETFL F_SETLEASE F_SETLK F_SETLK64 F_SETLKW F_SETLKW64 F_SETOWN F_SETOWN_EX
#pragma kiln unknown F_SETPIPE_SZ F_SETSIG F_SET_FILE_RW_HINT F_SET_RW_HINT F_SHLCK F_UNLCK F_WRLCK
#pragma kiln unknown LM_ID_BASE LM_ID_NEWLM LOCK_EX LOCK_MAND LOCK_NB LOCK_READ LOCK_RW LOCK_SH
#pragma kiln unknown LOCK_UN LOCK_WRITE MAX_HANDLE_SZ O_ACCMODE O_APPEND O_ASYNC O_CLOEXEC O_CREAT
#pragma kiln unknown O_DSYNC O_EXCL O_FSYNC O_LARGEFILE O_NDELAY O_NOATIME O_NOCTTY O_NONBLOCK
#pragma kiln unknown O_PATH O_RDONLY O_RDWR O_RSYNC O_SYNC O_TRUNC O_WRONLY POSIX_FADV_DONTNEED
#pragma kiln unknown POSIX_FADV_NOREUSE POSIX_FADV_NORMAL POSIX_FADV_RANDOM POSIX_FADV_SEQUENTIAL
#pragma kiln unknown POSIX_FADV_WILLNEED RTLD_BINDING_MASK RTLD_DEEPBIND RTLD_DEFAULT RTLD_GLOBAL
#pragma kiln unknown RTLD_LAZY RTLD_LOCAL RTLD_NEXT RTLD_NODELETE RTLD_NOLOAD RTLD_NOW
#pragma kiln unknown RWF_WRITE_LIFE_NOT_SET RWH_WRITE_LIFE_EXTREME RWH_WRITE_LIFE_LONG
#pragma kiln unknown RWH_WRITE_LIFE_MEDIUM RWH_WRITE_LIFE_NONE RWH_WRITE_LIFE_NOT_SET
#pragma kiln unknown RWH_WRITE_LIFE_SHORT SPLICE_F_GIFT SPLICE_F_MORE SPLICE_F_MOVE
#pragma kiln unknown SPLICE_F_NONBLOCK SYNC_FILE_RANGE_WAIT_AFTER SYNC_FILE_RANGE_WAIT_BEFORE
#pragma kiln unknown SYNC_FILE_RANGE_WRITE SYNC_FILE_RANGE_WRITE_AND_WAIT S_IFBLK S_IFCHR S_IFDIR
#pragma kiln unknown S_IFIFO S_IFLNK S_IFMT S_IFREG S_IFSOCK S_IRGRP S_IROTH S_IRUSR S_IRWXG S_IRWXO
#pragma kiln unknown S_IRWXU S_ISGID S_ISUID S_ISVTX S_IWGRP S_IWOTH S_IWUSR S_IXGRP S_IXOTH S_IXUSR
#pragma kiln unknown UTIME_NOW UTIME_OMIT _COMPARE _DLFCN_H _FCNTL_H _GLIBCXX_ARRAY _GLIBCXX_ATOMIC
#pragma kiln unknown _GLIBCXX_IOSTREAM _GLIBCXX_OPTIONAL st_atime st_ctime st_mtime
#if __cplusplus >= 202002L
#define _GLIBCXX_MEMORY 1
#endif

// from: cub/cub.cuh dlfcn.h thrust/device_vector.h
#define DLFO_EH_SEGMENT_TYPE DLFO_EH_SEGMENT_TYPE
#define DLFO_STRUCT_HAS_EH_COUNT 0
#define DLFO_STRUCT_HAS_EH_DBASE 0
#define DL_CALL_FCT DL_CALL_FCT
#define LM_ID_BASE 0
#define LM_ID_NEWLM -1
#define RTLD_BINDING_MASK 0x3
#define RTLD_DEEPBIND 0x00008
#define RTLD_DEFAULT ((void *) 0)
#define RTLD_GLOBAL 0x00100
#define RTLD_LAZY 0x00001
#define RTLD_LOCAL 0
#define RTLD_NEXT ((void *) -1l)
#define RTLD_NODELETE 0x01000
#define RTLD_NOLOAD 0x00004
#define RTLD_NOW 0x00002
#define _DLFCN_H 1

// from: cub/cub.cuh fcntl.h sys/file.h sys/stat.h thrust/device_vector.h
#define S_IFBLK 0060000
#define S_IFCHR 0020000
#define S_IFDIR 0040000
#define S_IFIFO 0010000
#define S_IFLNK 0120000
#define S_IFMT 0170000
#define S_IFREG 0100000
#define S_IFSOCK 0140000
#define S_IRGRP (0400 >> 3)
#define S_IROTH ((0400 >> 3) >> 3)
#define S_IRUSR 0400
#define S_IRWXG ((0400|0200|0100) >> 3)
#define S_IRWXO (((0400|0200|0100) >> 3) >> 3)
#define S_IRWXU (0400|0200|0100)
#define S_ISGID 02000
#define S_ISUID 04000
#define S_ISVTX 01000
#define S_IWGRP (0200 >> 3)
#define S_IWOTH ((0200 >> 3) >> 3)
#define S_IWUSR 0200
#define S_IXGRP (0100 >> 3)
#define S_IXOTH ((0100 >> 3) >> 3)
#define S_IXUSR 0100
#define UTIME_NOW ((1l << 30) - 1l)
#define UTIME_OMIT ((1l << 30) - 2l)
#define st_atime st_atime
#define st_ctime st_ctime
#define st_mtime st_mtime

// from: cub/cub.cuh fcntl.h sys/file.h thrust/device_vector.h
#define AT_EACCESS 0x200
#define AT_EMPTY_PATH 0x1000
#define AT_FDCWD -100
#define AT_NO_AUTOMOUNT 0x800
#define AT_RECURSIVE 0x8000
#define AT_REMOVEDIR 0x200
#define AT_STATX_DONT_SYNC 0x4000
#define AT_STATX_FORCE_SYNC 0x2000
#define AT_STATX_SYNC_AS_STAT 0x0000
#define AT_STATX_SYNC_TYPE 0x6000
#define AT_SYMLINK_FOLLOW 0x400
#define AT_SYMLINK_NOFOLLOW 0x100
#define DN_ACCESS 0x00000001
#define DN_ATTRIB 0x00000020
#define DN_CREATE 0x00000004
#define DN_DELETE 0x00000008
#define DN_MODIFY 0x00000002
#define DN_MULTISHOT 0x80000000
#define DN_RENAME 0x00000010
#define FALLOC_FL_COLLAPSE_RANGE 0x08
#define FALLOC_FL_INSERT_RANGE 0x20
#define FALLOC_FL_KEEP_SIZE 0x01
#define FALLOC_FL_NO_HIDE_STALE 0x04
#define FALLOC_FL_PUNCH_HOLE 0x02
#define FALLOC_FL_UNSHARE_RANGE 0x40
#define FALLOC_FL_ZERO_RANGE 0x10
#define FAPPEND 02000
#define FASYNC 020000
#define FD_CLOEXEC 1
#define FFSYNC 04010000
#define FNDELAY 04000
#define FNONBLOCK 04000
#define F_ADD_SEALS 1033
#define F_DUPFD 0
#define F_DUPFD_CLOEXEC 1030
#define F_EXLCK 4
#define F_GETFD 1
#define F_GETFL 3
#define F_GETLEASE 1025
#define F_GETLK 5
#define F_GETLK64 5
#define F_GETOWN 9
#define F_GETOWN_EX 16
#define F_GETPIPE_SZ 1032
#define F_GETSIG 11
#define F_GET_FILE_RW_HINT 1037
#define F_GET_RW_HINT 1035
#define F_GET_SEALS 1034
#define F_NOTIFY 1026
#define F_OFD_GETLK 36
#define F_OFD_SETLK 37
#define F_OFD_SETLKW 38
#define F_RDLCK 0
#define F_SEAL_FUTURE_WRITE 0x0010
#define F_SEAL_GROW 0x0004
#define F_SEAL_SEAL 0x0001
#define F_SEAL_SHRINK 0x0002
#define F_SEAL_WRITE 0x0008
#define F_SETFD 2
#define F_SETFL 4
#define F_SETLEASE 1024
#define F_SETLK 6
#define F_SETLK64 6
#define F_SETLKW 7
#define F_SETLKW64 7
#define F_SETOWN 8
#define F_SETOWN_EX 15
#define F_SETPIPE_SZ 1031
#define F_SETSIG 10
#define F_SET_FILE_RW_HINT 1038
#define F_SET_RW_HINT 1036
#define F_SHLCK 8
#define F_UNLCK 2
#define F_WRLCK 1
#define LOCK_EX 2
#define LOCK_MAND 32
#define LOCK_NB 4
#define LOCK_READ 64
#define LOCK_RW 192
#define LOCK_SH 1
#define LOCK_UN 8
#define LOCK_WRITE 128
#define MAX_HANDLE_SZ 128
#define O_ACCMODE 0003
#define O_APPEND 02000
#define O_ASYNC 020000
#define O_CLOEXEC 02000000
#define O_CREAT 0100
#define O_DSYNC 010000
#define O_EXCL 0200
#define O_FSYNC 04010000
#define O_LARGEFILE 0
#define O_NDELAY 04000
#define O_NOATIME 01000000
#define O_NOCTTY 0400
#define O_NONBLOCK 04000
#define O_PATH 010000000
#define O_RDONLY 00
#define O_RDWR 02
#define O_RSYNC 04010000
#define O_SYNC 04010000
#define O_TRUNC 01000
#define O_WRONLY 01
#define POSIX_FADV_DONTNEED 4
#define POSIX_FADV_NOREUSE 5
#define POSIX_FADV_NORMAL 0
#define POSIX_FADV_RANDOM 1
#define POSIX_FADV_SEQUENTIAL 2
#define POSIX_FADV_WILLNEED 3
#define RWF_WRITE_LIFE_NOT_SET 0
#define RWH_WRITE_LIFE_EXTREME 5
#define RWH_WRITE_LIFE_LONG 4
#define RWH_WRITE_LIFE_MEDIUM 3
#define RWH_WRITE_LIFE_NONE 1
#define RWH_WRITE_LIFE_NOT_SET 0
#define RWH_WRITE_LIFE_SHORT 2
#define SPLICE_F_GIFT 8
#define SPLICE_F_MORE 4
#define SPLICE_F_MOVE 1
#define SPLICE_F_NONBLOCK 2
#define SYNC_FILE_RANGE_WAIT_AFTER 4
#define SYNC_FILE_RANGE_WAIT_BEFORE 1
#define SYNC_FILE_RANGE_WRITE 2
#define SYNC_FILE_RANGE_WRITE_AND_WAIT (2 | 1 | 4)
#define _FCNTL_H 1

// from: cub/cub.cuh optional thrust/device_vector.h
#define _GLIBCXX_OPTIONAL 1

// from: cuda/*
#pragma kiln unknown CLONE_CHILD_CLEARTID CLONE_CHILD_SETTID CLONE_DETACHED CLONE_FILES CLONE_FS
#pragma kiln unknown CLONE_IO CLONE_NEWCGROUP CLONE_NEWIPC CLONE_NEWNET CLONE_NEWNS CLONE_NEWPID
#pragma kiln unknown CLONE_NEWTIME CLONE_NEWUSER CLONE_NEWUTS CLONE_PARENT CLONE_PARENT_SETTID
#pragma kiln unknown CLONE_PIDFD CLONE_PTRACE CLONE_SETTLS CLONE_SIGHAND CLONE_SYSVSEM CLONE_THREAD
#pragma kiln unknown CLONE_UNTRACED CLONE_VFORK CLONE_VM CPU_ALLOC CPU_ALLOC_SIZE CPU_AND CPU_AND_S
#pragma kiln unknown CPU_CLR CPU_CLR_S CPU_COUNT CPU_COUNT_S CPU_EQUAL CPU_EQUAL_S CPU_FREE
#pragma kiln unknown CPU_ISSET CPU_ISSET_S CPU_OR CPU_OR_S CPU_SET CPU_SETSIZE CPU_SET_S CPU_XOR
#pragma kiln unknown CPU_XOR_S CPU_ZERO CPU_ZERO_S CSIGNAL E2BIG EACCES EADDRINUSE EADDRNOTAVAIL
#pragma kiln unknown EADV EAFNOSUPPORT EAGAIN EALREADY EBADE EBADF EBADFD EBADMSG EBADR EBADRQC
#pragma kiln unknown EBADSLT EBFONT EBUSY ECANCELED ECHILD ECHRNG ECOMM ECONNABORTED ECONNREFUSED
#pragma kiln unknown ECONNRESET EDEADLK EDEADLOCK EDESTADDRREQ EDOM EDOTDOT EDQUOT EEXIST EFAULT
#pragma kiln unknown EFBIG EHOSTDOWN EHOSTUNREACH EHWPOISON EIDRM EILSEQ EINPROGRESS EINTR EINVAL
#pragma kiln unknown EIO EISCONN EISDIR EISNAM EKEYEXPIRED EKEYREJECTED EKEYREVOKED EL2HLT EL2NSYNC
#pragma kiln unknown EL3HLT EL3RST ELIBACC ELIBBAD ELIBEXEC ELIBMAX ELIBSCN ELNRNG ELOOP EMEDIUMTYPE
#pragma kiln unknown EMFILE EMLINK EMSGSIZE EMULTIHOP ENAMETOOLONG ENAVAIL ENETDOWN ENETRESET
#pragma kiln unknown ENETUNREACH ENFILE ENOANO ENOBUFS ENOCSI ENODATA ENODEV ENOENT ENOEXEC ENOKEY
#pragma kiln unknown ENOLCK ENOLINK ENOMEDIUM ENOMEM ENOMSG ENONET ENOPKG ENOPROTOOPT ENOSPC ENOSR
#pragma kiln unknown ENOSTR ENOSYS ENOTBLK ENOTCONN ENOTDIR ENOTEMPTY ENOTNAM ENOTRECOVERABLE
#pragma kiln unknown ENOTSOCK ENOTSUP ENOTTY ENOTUNIQ ENXIO EOPNOTSUPP EOVERFLOW EOWNERDEAD EPERM
#pragma kiln unknown EPFNOSUPPORT EPIPE EPROTO EPROTONOSUPPORT EPROTOTYPE ERANGE EREMCHG EREMOTE
#pragma kiln unknown EREMOTEIO ERESTART ERFKILL EROFS ESHUTDOWN ESOCKTNOSUPPORT ESPIPE ESRCH ESRMNT
#pragma kiln unknown ESTALE ESTRPIPE ETIME ETIMEDOUT ETOOMANYREFS ETXTBSY EUCLEAN EUNATCH EUSERS
#pragma kiln unknown EWOULDBLOCK EXDEV EXFULL LC_ADDRESS LC_ADDRESS_MASK LC_ALL LC_ALL_MASK
#pragma kiln unknown LC_COLLATE LC_COLLATE_MASK LC_CTYPE LC_CTYPE_MASK LC_GLOBAL_LOCALE
#pragma kiln unknown LC_IDENTIFICATION LC_IDENTIFICATION_MASK LC_MEASUREMENT LC_MEASUREMENT_MASK
#pragma kiln unknown LC_MESSAGES LC_MESSAGES_MASK LC_MONETARY LC_MONETARY_MASK LC_NAME LC_NAME_MASK
#pragma kiln unknown LC_NUMERIC LC_NUMERIC_MASK LC_PAPER LC_PAPER_MASK LC_TELEPHONE
#pragma kiln unknown LC_TELEPHONE_MASK LC_TIME LC_TIME_MASK PTHREAD_ADAPTIVE_MUTEX_INITIALIZER_NP
#pragma kiln unknown PTHREAD_ATTR_NO_SIGMASK_NP PTHREAD_BARRIER_SERIAL_THREAD PTHREAD_CANCELED
#pragma kiln unknown PTHREAD_CANCEL_ASYNCHRONOUS PTHREAD_CANCEL_DEFERRED PTHREAD_CANCEL_DISABLE
#pragma kiln unknown PTHREAD_CANCEL_ENABLE PTHREAD_COND_INITIALIZER PTHREAD_CREATE_DETACHED
#pragma kiln unknown PTHREAD_CREATE_JOINABLE PTHREAD_ERRORCHECK_MUTEX_INITIALIZER_NP
#pragma kiln unknown PTHREAD_EXPLICIT_SCHED PTHREAD_INHERIT_SCHED PTHREAD_MUTEX_INITIALIZER
#pragma kiln unknown PTHREAD_ONCE_INIT PTHREAD_PROCESS_PRIVATE PTHREAD_PROCESS_SHARED
#pragma kiln unknown PTHREAD_RECURSIVE_MUTEX_INITIALIZER_NP PTHREAD_RWLOCK_INITIALIZER
#pragma kiln unknown PTHREAD_RWLOCK_WRITER_NONRECURSIVE_INITIALIZER_NP PTHREAD_SCOPE_PROCESS
#pragma kiln unknown PTHREAD_SCOPE_SYSTEM SCHED_BATCH SCHED_DEADLINE SCHED_FIFO SCHED_IDLE SCHED_ISO
#pragma kiln unknown SCHED_OTHER SCHED_RESET_ON_FORK SCHED_RR WEOF _ERRNO_H _GLIBCXX_CCTYPE
#pragma kiln unknown _GLIBCXX_CERRNO _GLIBCXX_CLOCALE _GLIBCXX_CSTDIO _GLIBCXX_CWCHAR
#pragma kiln unknown _GLIBCXX_IOSFWD _GLIBCXX_ITERATOR _GLIBCXX_NUMBERS _GLIBCXX_STDEXCEPT
#pragma kiln unknown _GLIBCXX_STRING _GLIBCXX_STRING_VIEW _GLIBCXX_SYSTEM_ERROR _LOCALE_H _PTHREAD_H
#pragma kiln unknown _SCHED_H _TYPEINFO _WCHAR_H __EXCEPTION__ errno pthread_cleanup_pop
#pragma kiln unknown pthread_cleanup_pop_restore_np pthread_cleanup_push
#pragma kiln unknown pthread_cleanup_push_defer_np sched_priority

// from: curand_kernel.h memory.h
#define _MEMORY_H 1

// from: cxxabi.h
#pragma kiln unknown _CXXABI_TWEAKS_H _GLIBCXX_CXA_VEC_CTOR_RETURN _GLIBCXX_GUARD_BIT
#pragma kiln unknown _GLIBCXX_GUARD_PENDING_BIT _GLIBCXX_GUARD_SET _GLIBCXX_GUARD_TEST
#pragma kiln unknown _GLIBCXX_GUARD_WAITING_BIT
#define _CXXABI_H 1

// from: dirent.h
#pragma kiln unknown _DIRENT_HAVE_D_OFF _DIRENT_HAVE_D_RECLEN _DIRENT_HAVE_D_TYPE
#pragma kiln unknown _DIRENT_MATCHES_DIRENT64 _D_ALLOC_NAMLEN _D_EXACT_NAMLEN
#define DTTOIF DTTOIF
#define DT_BLK DT_BLK
#define DT_CHR DT_CHR
#define DT_DIR DT_DIR
#define DT_FIFO DT_FIFO
#define DT_LNK DT_LNK
#define DT_REG DT_REG
#define DT_SOCK DT_SOCK
#define DT_UNKNOWN DT_UNKNOWN
#define DT_WHT DT_WHT
#define IFTODT IFTODT
#define MAXNAMLEN 255
#define _DIRENT_H 1
#define d_fileno d_fileno

// from: err.h
#define _ERR_H 1

// from: error.h
#define _ERROR_H 1

// from: execinfo.h
#define _EXECINFO_H 1

// from: execution
#define _GLIBCXX_EXECUTION 1
#if __cplusplus >= 201703L
#define ATOMIC_BOOL_LOCK_FREE 2
#define ATOMIC_CHAR16_T_LOCK_FREE 2
#define ATOMIC_CHAR32_T_LOCK_FREE 2
#define ATOMIC_CHAR_LOCK_FREE 2
#define ATOMIC_FLAG_INIT ATOMIC_FLAG_INIT
#define ATOMIC_INT_LOCK_FREE 2
#define ATOMIC_LLONG_LOCK_FREE 2
#define ATOMIC_LONG_LOCK_FREE 2
#define ATOMIC_POINTER_LOCK_FREE 2
#define ATOMIC_SHORT_LOCK_FREE 2
#define ATOMIC_VAR_INIT ATOMIC_VAR_INIT
#define ATOMIC_WCHAR_T_LOCK_FREE 2
#define _GLIBCXX_ALGORITHM 1
#define _GLIBCXX_ATOMIC 1
#define _GLIBCXX_FUNCTIONAL 1
#define _GLIBCXX_ITERATOR 1
#define _GLIBCXX_MEMORY 1
#define _GLIBCXX_NUMERIC 1
#define __cpp_lib_null_iterators 201304L
#endif

// from: execution filesystem
#if __cplusplus >= 201703L
#define __cpp_lib_make_unique 201304L
#endif
#if __cplusplus >= 201703L && __cplusplus < 202002L
#undef __cpp_lib_shared_ptr_arrays
#define __cpp_lib_shared_ptr_arrays 201611L
#endif

// from: execution filesystem functional memory_resource
#if __cplusplus >= 201703L
#define __cpp_lib_allocator_traits_is_always_equal 201411L
#define __cpp_lib_incomplete_container_elements 201505L
#endif

// from: execution filesystem memory_resource
#if __cplusplus >= 201703L
#define CLONE_CHILD_CLEARTID 0x00200000
#define CLONE_CHILD_SETTID 0x01000000
#define CLONE_DETACHED 0x00400000
#define CLONE_FILES 0x00000400
#define CLONE_FS 0x00000200
#define CLONE_IO 0x80000000
#define CLONE_NEWCGROUP 0x02000000
#define CLONE_NEWIPC 0x08000000
#define CLONE_NEWNET 0x40000000
#define CLONE_NEWNS 0x00020000
#define CLONE_NEWPID 0x20000000
#define CLONE_NEWTIME 0x00000080
#define CLONE_NEWUSER 0x10000000
#define CLONE_NEWUTS 0x04000000
#define CLONE_PARENT 0x00008000
#define CLONE_PARENT_SETTID 0x00100000
#define CLONE_PIDFD 0x00001000
#define CLONE_PTRACE 0x00002000
#define CLONE_SETTLS 0x00080000
#define CLONE_SIGHAND 0x00000800
#define CLONE_SYSVSEM 0x00040000
#define CLONE_THREAD 0x00010000
#define CLONE_UNTRACED 0x00800000
#define CLONE_VFORK 0x00004000
#define CLONE_VM 0x00000100
#define CPU_ALLOC CPU_ALLOC
#define CPU_ALLOC_SIZE CPU_ALLOC_SIZE
#define CPU_AND CPU_AND
#define CPU_AND_S CPU_AND_S
#define CPU_CLR CPU_CLR
#define CPU_CLR_S CPU_CLR_S
#define CPU_COUNT CPU_COUNT
#define CPU_COUNT_S CPU_COUNT_S
#define CPU_EQUAL CPU_EQUAL
#define CPU_EQUAL_S CPU_EQUAL_S
#define CPU_FREE CPU_FREE
#define CPU_ISSET CPU_ISSET
#define CPU_ISSET_S CPU_ISSET_S
#define CPU_OR CPU_OR
#define CPU_OR_S CPU_OR_S
#define CPU_SET CPU_SET
#define CPU_SETSIZE 1024
#define CPU_SET_S CPU_SET_S
#define CPU_XOR CPU_XOR
#define CPU_XOR_S CPU_XOR_S
#define CPU_ZERO CPU_ZERO
#define CPU_ZERO_S CPU_ZERO_S
#define CSIGNAL 0x000000ff
#define E2BIG 7
#define EACCES 13
#define EADDRINUSE 98
#define EADDRNOTAVAIL 99
#define EADV 68
#define EAFNOSUPPORT 97
#define EAGAIN 11
#define EALREADY 114
#define EBADE 52
#define EBADF 9
#define EBADFD 77
#define EBADMSG 74
#define EBADR 53
#define EBADRQC 56
#define EBADSLT 57
#define EBFONT 59
#define EBUSY 16
#define ECANCELED 125
#define ECHILD 10
#define ECHRNG 44
#define ECOMM 70
#define ECONNABORTED 103
#define ECONNREFUSED 111
#define ECONNRESET 104
#define EDEADLK 35
#define EDEADLOCK 35
#define EDESTADDRREQ 89
#define EDOM 33
#define EDOTDOT 73
#define EDQUOT 122
#define EEXIST 17
#define EFAULT 14
#define EFBIG 27
#define EHOSTDOWN 112
#define EHOSTUNREACH 113
#define EHWPOISON 133
#define EIDRM 43
#define EILSEQ 84
#define EINPROGRESS 115
#define EINTR 4
#define EINVAL 22
#define EIO 5
#define EISCONN 106
#define EISDIR 21
#define EISNAM 120
#define EKEYEXPIRED 127
#define EKEYREJECTED 129
#define EKEYREVOKED 128
#define EL2HLT 51
#define EL2NSYNC 45
#define EL3HLT 46
#define EL3RST 47
#define ELIBACC 79
#define ELIBBAD 80
#define ELIBEXEC 83
#define ELIBMAX 82
#define ELIBSCN 81
#define ELNRNG 48
#define ELOOP 40
#define EMEDIUMTYPE 124
#define EMFILE 24
#define EMLINK 31
#define EMSGSIZE 90
#define EMULTIHOP 72
#define ENAMETOOLONG 36
#define ENAVAIL 119
#define ENETDOWN 100
#define ENETRESET 102
#define ENETUNREACH 101
#define ENFILE 23
#define ENOANO 55
#define ENOBUFS 105
#define ENOCSI 50
#define ENODATA 61
#define ENODEV 19
#define ENOENT 2
#define ENOEXEC 8
#define ENOKEY 126
#define ENOLCK 37
#define ENOLINK 67
#define ENOMEDIUM 123
#define ENOMEM 12
#define ENOMSG 42
#define ENONET 64
#define ENOPKG 65
#define ENOPROTOOPT 92
#define ENOSPC 28
#define ENOSR 63
#define ENOSTR 60
#define ENOSYS 38
#define ENOTBLK 15
#define ENOTCONN 107
#define ENOTDIR 20
#define ENOTEMPTY 39
#define ENOTNAM 118
#define ENOTRECOVERABLE 131
#define ENOTSOCK 88
#define ENOTSUP 95
#define ENOTTY 25
#define ENOTUNIQ 76
#define ENXIO 6
#define EOPNOTSUPP 95
#define EOVERFLOW 75
#define EOWNERDEAD 130
#define EPERM 1
#define EPFNOSUPPORT 96
#define EPIPE 32
#define EPROTO 71
#define EPROTONOSUPPORT 93
#define EPROTOTYPE 91
#define ERANGE 34
#define EREMCHG 78
#define EREMOTE 66
#define EREMOTEIO 121
#define ERESTART 85
#define ERFKILL 132
#define EROFS 30
#define ESHUTDOWN 108
#define ESOCKTNOSUPPORT 94
#define ESPIPE 29
#define ESRCH 3
#define ESRMNT 69
#define ESTALE 116
#define ESTRPIPE 86
#define ETIME 62
#define ETIMEDOUT 110
#define ETOOMANYREFS 109
#define ETXTBSY 26
#define EUCLEAN 117
#define EUNATCH 49
#define EUSERS 87
#define EWOULDBLOCK 11
#define EXDEV 18
#define EXFULL 54
#define LC_ADDRESS 9
#define LC_ADDRESS_MASK (1 << 9)
#define LC_ALL 6
#define LC_ALL_MASK ((1 << 0) | (1 << 1) | (1 << 2) | (1 << 3) | (1 << 4) | (1 << 5) | (1 << 7) | (1 << 8) | (1 << 9) | (1 << 10) | (1 << 11) | (1 << 12) )
#define LC_COLLATE 3
#define LC_COLLATE_MASK (1 << 3)
#define LC_CTYPE 0
#define LC_CTYPE_MASK (1 << 0)
#define LC_GLOBAL_LOCALE LC_GLOBAL_LOCALE
#define LC_IDENTIFICATION 12
#define LC_IDENTIFICATION_MASK (1 << 12)
#define LC_MEASUREMENT 11
#define LC_MEASUREMENT_MASK (1 << 11)
#define LC_MESSAGES 5
#define LC_MESSAGES_MASK (1 << 5)
#define LC_MONETARY 4
#define LC_MONETARY_MASK (1 << 4)
#define LC_NAME 8
#define LC_NAME_MASK (1 << 8)
#define LC_NUMERIC 1
#define LC_NUMERIC_MASK (1 << 1)
#define LC_PAPER 7
#define LC_PAPER_MASK (1 << 7)
#define LC_TELEPHONE 10
#define LC_TELEPHONE_MASK (1 << 10)
#define LC_TIME 2
#define LC_TIME_MASK (1 << 2)
#define PTHREAD_ADAPTIVE_MUTEX_INITIALIZER_NP PTHREAD_ADAPTIVE_MUTEX_INITIALIZER_NP
#define PTHREAD_ATTR_NO_SIGMASK_NP (-1)
#define PTHREAD_BARRIER_SERIAL_THREAD -1
#define PTHREAD_CANCELED ((void *) -1)
#define PTHREAD_CANCEL_ASYNCHRONOUS PTHREAD_CANCEL_ASYNCHRONOUS
#define PTHREAD_CANCEL_DEFERRED PTHREAD_CANCEL_DEFERRED
#define PTHREAD_CANCEL_DISABLE PTHREAD_CANCEL_DISABLE
#define PTHREAD_CANCEL_ENABLE PTHREAD_CANCEL_ENABLE
#define PTHREAD_COND_INITIALIZER PTHREAD_COND_INITIALIZER
#define PTHREAD_CREATE_DETACHED PTHREAD_CREATE_DETACHED
#define PTHREAD_CREATE_JOINABLE PTHREAD_CREATE_JOINABLE
#define PTHREAD_ERRORCHECK_MUTEX_INITIALIZER_NP PTHREAD_ERRORCHECK_MUTEX_INITIALIZER_NP
#define PTHREAD_EXPLICIT_SCHED PTHREAD_EXPLICIT_SCHED
#define PTHREAD_INHERIT_SCHED PTHREAD_INHERIT_SCHED
#define PTHREAD_MUTEX_INITIALIZER PTHREAD_MUTEX_INITIALIZER
#define PTHREAD_ONCE_INIT 0
#define PTHREAD_PROCESS_PRIVATE PTHREAD_PROCESS_PRIVATE
#define PTHREAD_PROCESS_SHARED PTHREAD_PROCESS_SHARED
#define PTHREAD_RECURSIVE_MUTEX_INITIALIZER_NP PTHREAD_RECURSIVE_MUTEX_INITIALIZER_NP
#define PTHREAD_RWLOCK_INITIALIZER PTHREAD_RWLOCK_INITIALIZER
#define PTHREAD_RWLOCK_WRITER_NONRECURSIVE_INITIALIZER_NP PTHREAD_RWLOCK_WRITER_NONRECURSIVE_INITIALIZER_NP
#define PTHREAD_SCOPE_PROCESS PTHREAD_SCOPE_PROCESS
#define PTHREAD_SCOPE_SYSTEM PTHREAD_SCOPE_SYSTEM
#define SCHED_BATCH 3
#define SCHED_DEADLINE 6
#define SCHED_FIFO 1
#define SCHED_IDLE 5
#define SCHED_ISO 4
#define SCHED_OTHER 0
#define SCHED_RESET_ON_FORK 0x40000000
#define SCHED_RR 2
#define _ERRNO_H 1
#define _GLIBCXX_CCTYPE 1
#define _GLIBCXX_CERRNO 1
#define _GLIBCXX_CLOCALE 1
#define _GLIBCXX_CSTDIO 1
#define _GLIBCXX_STDEXCEPT 1
#define _GLIBCXX_STRING 1
#define _GLIBCXX_SYSTEM_ERROR 1
#define _GLIBCXX_TUPLE 1
#define _LOCALE_H 1
#define _PTHREAD_H 1
#define _SCHED_H 1
#define __cpp_lib_string_udls 201304L
#define errno errno
#define pthread_cleanup_pop pthread_cleanup_pop
#define pthread_cleanup_pop_restore_np pthread_cleanup_pop_restore_np
#define pthread_cleanup_push pthread_cleanup_push
#define pthread_cleanup_push_defer_np pthread_cleanup_push_defer_np
#define sched_priority sched_priority
#endif

// from: execution filesystem memory_resource numeric
#if __cplusplus >= 201703L
#define __cpp_lib_transparent_operators 201510L
#endif

// from: execution filesystem memory_resource optional
#if __cplusplus >= 201703L
#define __EXCEPTION__
#endif

// from: execution filesystem memory_resource string_view
#if __cplusplus >= 201703L
#define INT16_C(value) value
#define INT16_MAX 32767
#define INT16_MIN (-32768)
#define INT16_WIDTH 16
#define INT32_C(value) value
#define INT32_MAX 2147483647
#define INT32_MIN (-2147483647 - 1)
#define INT32_WIDTH 32
#define INT64_C(value) value##L
#define INT64_MAX (9223372036854775807L)
#define INT64_MIN (-9223372036854775807L -1)
#define INT64_WIDTH 64
#define INT8_C(value) value
#define INT8_MAX 127
#define INT8_MIN (-128)
#define INT8_WIDTH 8
#define INTMAX_C(value) value##L
#define INTMAX_MAX (9223372036854775807L)
#define INTMAX_MIN (-9223372036854775807L -1)
#define INTMAX_WIDTH 64
#define INTPTR_MAX (9223372036854775807L)
#define INTPTR_MIN (-9223372036854775807L-1)
#define INTPTR_WIDTH 64
#define INT_FAST16_MAX (9223372036854775807L)
#define INT_FAST16_MIN (-9223372036854775807L-1)
#define INT_FAST16_WIDTH 64
#define INT_FAST32_MAX (9223372036854775807L)
#define INT_FAST32_MIN (-9223372036854775807L-1)
#define INT_FAST32_WIDTH 64
#define INT_FAST64_MAX (9223372036854775807L)
#define INT_FAST64_MIN (-9223372036854775807L -1)
#define INT_FAST64_WIDTH 64
#define INT_FAST8_MAX (127)
#define INT_FAST8_MIN (-128)
#define INT_FAST8_WIDTH 8
#define INT_LEAST16_MAX (32767)
#define INT_LEAST16_MIN (-32767-1)
#define INT_LEAST16_WIDTH 16
#define INT_LEAST32_MAX (2147483647)
#define INT_LEAST32_MIN (-2147483647-1)
#define INT_LEAST32_WIDTH 32
#define INT_LEAST64_MAX (9223372036854775807L)
#define INT_LEAST64_MIN (-9223372036854775807L -1)
#define INT_LEAST64_WIDTH 64
#define INT_LEAST8_MAX (127)
#define INT_LEAST8_MIN (-128)
#define INT_LEAST8_WIDTH 8
#define PTRDIFF_MAX (9223372036854775807L)
#define PTRDIFF_MIN (-9223372036854775807L-1)
#define PTRDIFF_WIDTH 64
#define SIG_ATOMIC_MAX (2147483647)
#define SIG_ATOMIC_MIN (-2147483647-1)
#define SIG_ATOMIC_WIDTH 32
#define SIZE_MAX (18446744073709551615UL)
#define SIZE_WIDTH 64
#define UINT16_C(value) value
#define UINT16_MAX 65535
#define UINT16_WIDTH 16
#define UINT32_C(value) value##U
#define UINT32_MAX 4294967295U
#define UINT32_WIDTH 32
#define UINT64_C(value) value##UL
#define UINT64_MAX (18446744073709551615UL)
#define UINT64_WIDTH 64
#define UINT8_C(value) value
#define UINT8_MAX 255
#define UINT8_WIDTH 8
#define UINTMAX_C(value) value##UL
#define UINTMAX_MAX (18446744073709551615UL)
#define UINTMAX_WIDTH 64
#define UINTPTR_MAX (18446744073709551615UL)
#define UINTPTR_WIDTH 64
#define UINT_FAST16_MAX (18446744073709551615UL)
#define UINT_FAST16_WIDTH 64
#define UINT_FAST32_MAX (18446744073709551615UL)
#define UINT_FAST32_WIDTH 64
#define UINT_FAST64_MAX (18446744073709551615UL)
#define UINT_FAST64_WIDTH 64
#define UINT_FAST8_MAX (255)
#define UINT_FAST8_WIDTH 8
#define UINT_LEAST16_MAX (65535)
#define UINT_LEAST16_WIDTH 16
#define UINT_LEAST32_MAX (4294967295U)
#define UINT_LEAST32_WIDTH 32
#define UINT_LEAST64_MAX (18446744073709551615UL)
#define UINT_LEAST64_WIDTH 64
#define UINT_LEAST8_MAX (255)
#define UINT_LEAST8_WIDTH 8
#define WCHAR_WIDTH 32
#define WEOF (0xffffffffu)
#define WINT_MAX (4294967295u)
#define WINT_MIN (0u)
#define WINT_WIDTH 32
#define _GCC_WRAP_STDINT_H
#define _GLIBCXX_CSTDINT 1
#define _GLIBCXX_CWCHAR 1
#define _GLIBCXX_IOSFWD 1
#define _STDINT_H 1
#define _WCHAR_H 1
#define __STDC_CONSTANT_MACROS
#define __STDC_LIMIT_MACROS
#define __intptr_t_defined
#endif

// from: execution functional
#if __cplusplus >= 201703L
#define _GLIBCXX_ARRAY 1
#define _GLIBCXX_UNORDERED_MAP 1
#endif
#if __cplusplus >= 201703L && __cplusplus < 202002L
#define _COMPARE
#endif

// from: execution functional memory_resource
#if __cplusplus >= 201703L
#define _GLIBCXX_VECTOR 1
#endif

// from: execution memory_resource
#if __cplusplus >= 201703L
#define _GLIBCXX_BIT 1
#define _GLIBCXX_CSTDDEF 1
#endif

// from: expected
#define _GLIBCXX_EXPECTED

// from: experimental/filesystem
#pragma kiln unknown _GLIBCXX_EXPERIMENTAL_FS_DIR_H _GLIBCXX_EXPERIMENTAL_FS_FWD_H
#pragma kiln unknown _GLIBCXX_EXPERIMENTAL_FS_OPS_H _GLIBCXX_EXPERIMENTAL_FS_PATH_H
#pragma kiln unknown _GLIBCXX_EXPERIMENTAL_STRING_VIEW _GLIBCXX_EXPERIMENTAL_STRING_VIEW_TCC
#define _GLIBCXX_EXPERIMENTAL_FILESYSTEM 1
#define __cpp_lib_experimental_filesystem 201406
#if __cplusplus >= 201402L && __cplusplus < 201703L
#define __cpp_lib_experimental_string_view 201411
#endif

// from: filesystem
#define _GLIBCXX_FILESYSTEM 1
#if __cplusplus >= 201703L
#define _GLIBCXX_CODECVT 1
#define _GLIBCXX_CWCTYPE 1
#define _GLIBCXX_IOMANIP 1
#define _GLIBCXX_IOS 1
#define _GLIBCXX_ISTREAM 1
#define _GLIBCXX_LOCALE 1
#define _GLIBCXX_OSTREAM 1
#define _GLIBCXX_SSTREAM 1
#define _WCTYPE_H 1
#define __cpp_lib_quoted_string_io 201304L
#endif

// from: filesystem memory_resource
#if __cplusplus >= 201703L
#define _GLIBCXX_CTIME 1
#define _GLIBCXX_RATIO 1
#define __cpp_lib_chrono_udls 201304L
#endif

// from: getopt.h
#pragma kiln unknown _GETOPT_EXT_H __getopt_argv_const
#define _GETOPT_H 1
#define no_argument 0
#define optional_argument 2
#define required_argument 1

// from: glob.h
#pragma kiln unknown __GLOB_FLAGS
#define GLOB_ABEND 2
#define GLOB_ABORTED 2
#define GLOB_ALTDIRFUNC (1 << 9)
#define GLOB_APPEND (1 << 5)
#define GLOB_BRACE (1 << 10)
#define GLOB_DOOFFS (1 << 3)
#define GLOB_ERR (1 << 0)
#define GLOB_MAGCHAR (1 << 8)
#define GLOB_MARK (1 << 1)
#define GLOB_NOCHECK (1 << 4)
#define GLOB_NOESCAPE (1 << 6)
#define GLOB_NOMAGIC (1 << 11)
#define GLOB_NOMATCH 3
#define GLOB_NOSORT (1 << 2)
#define GLOB_NOSPACE 1
#define GLOB_NOSYS 4
#define GLOB_ONLYDIR (1 << 13)
#define GLOB_PERIOD (1 << 7)
#define GLOB_TILDE (1 << 12)
#define GLOB_TILDE_CHECK (1 << 14)
#define _GLOB_H 1

// from: iomanip
#if __cplusplus >= 201402L
#define _GLIBCXX_IOS 1
#define _GLIBCXX_ISTREAM 1
#define _GLIBCXX_OSTREAM 1
#define _GLIBCXX_SSTREAM 1
#endif

// from: iso646.h
#define _ISO646_H

// from: latch
#define _GLIBCXX_LATCH 1

// from: libgen.h
#define _LIBGEN_H 1
#define basename basename

// from: linux/types.h sys/stat.h sys/sysinfo.h
#pragma kiln unknown _ASM_GENERIC_INT_LL64_H _ASM_GENERIC_TYPES_H __aligned_be64 __aligned_le64
#pragma kiln unknown __aligned_s64 __aligned_u64 __bitwise __bitwise__
#define _LINUX_TYPES_H

// from: malloc.h
#pragma kiln unknown __MALLOC_DEPRECATED __MALLOC_HOOK_VOLATILE
#define M_ARENA_MAX -8
#define M_ARENA_TEST -7
#define M_CHECK_ACTION -5
#define M_GRAIN 3
#define M_KEEP 4
#define M_MMAP_MAX -4
#define M_MMAP_THRESHOLD -3
#define M_MXFAST 1
#define M_NLBLKS 2
#define M_PERTURB -6
#define M_TOP_PAD -2
#define M_TRIM_THRESHOLD -1
#define _MALLOC_H 1

// from: memory_resource
#if __cplusplus >= 201703L
#define _GLIBCXX_SHARED_MUTEX 1
#define __cpp_lib_shared_timed_mutex 201402L
#endif

// from: memory_resource thrust/device_vector.h
#define _GLIBCXX_MEMORY_RESOURCE 1

// from: netdb.h
#pragma kiln unknown _RPC_NETDB_H
#define AI_ADDRCONFIG 0x0020
#define AI_ALL 0x0010
#define AI_CANONIDN 0x0080
#define AI_CANONNAME 0x0002
#define AI_IDN 0x0040
#define AI_IDN_ALLOW_UNASSIGNED
#define AI_IDN_USE_STD3_ASCII_RULES
#define AI_NUMERICHOST 0x0004
#define AI_NUMERICSERV 0x0400
#define AI_PASSIVE 0x0001
#define AI_V4MAPPED 0x0008
#define EAI_ADDRFAMILY -9
#define EAI_AGAIN -3
#define EAI_ALLDONE -103
#define EAI_BADFLAGS -1
#define EAI_CANCELED -101
#define EAI_FAIL -4
#define EAI_FAMILY -6
#define EAI_IDN_ENCODE -105
#define EAI_INPROGRESS -100
#define EAI_INTR -104
#define EAI_MEMORY -10
#define EAI_NODATA -5
#define EAI_NONAME -2
#define EAI_NOTCANCELED -102
#define EAI_OVERFLOW -12
#define EAI_SERVICE -8
#define EAI_SOCKTYPE -7
#define EAI_SYSTEM -11
#define GAI_NOWAIT 1
#define GAI_WAIT 0
#define HOST_NOT_FOUND 1
#define IPPORT_RESERVED 1024
#define NETDB_INTERNAL -1
#define NETDB_SUCCESS 0
#define NI_DGRAM 16
#define NI_IDN 32
#define NI_IDN_ALLOW_UNASSIGNED
#define NI_IDN_USE_STD3_ASCII_RULES
#define NI_MAXHOST 1025
#define NI_MAXSERV 32
#define NI_NAMEREQD 8
#define NI_NOFQDN 4
#define NI_NUMERICHOST 1
#define NI_NUMERICSERV 2
#define NO_ADDRESS 4
#define NO_DATA 4
#define NO_RECOVERY 3
#define SCOPE_DELIMITER '%'
#define TRY_AGAIN 2
#define _NETDB_H 1
#define h_addr h_addr
#define h_errno h_errno

// from: netdb.h syslog.h
#pragma kiln unknown _PATH_*

// from: netinet/tcp.h
#define SOL_TCP 6
#define TCPI_OPT_ECN 8
#define TCPI_OPT_ECN_SEEN 16
#define TCPI_OPT_SACK 2
#define TCPI_OPT_SYN_DATA 32
#define TCPI_OPT_TIMESTAMPS 1
#define TCPI_OPT_WSCALE 4
#define TCPOLEN_MAXSEG 4
#define TCPOLEN_SACK_PERMITTED 2
#define TCPOLEN_TIMESTAMP 10
#define TCPOLEN_TSTAMP_APPA (10 +2)
#define TCPOLEN_WINDOW 3
#define TCPOPT_EOL 0
#define TCPOPT_MAXSEG 2
#define TCPOPT_NOP 1
#define TCPOPT_SACK 5
#define TCPOPT_SACK_PERMITTED 4
#define TCPOPT_TIMESTAMP 8
#define TCPOPT_TSTAMP_HDR (1<<24|1<<16|8<<8|10)
#define TCPOPT_WINDOW 3
#define TCP_CC_INFO 26
#define TCP_CM_INQ 36
#define TCP_CONGESTION 13
#define TCP_COOKIE_IN_ALWAYS (1 << 0)
#define TCP_COOKIE_MAX 16
#define TCP_COOKIE_MIN 8
#define TCP_COOKIE_OUT_NEVER (1 << 1)
#define TCP_COOKIE_PAIR_SIZE (2*16)
#define TCP_COOKIE_TRANSACTIONS 15
#define TCP_CORK 3
#define TCP_DEFER_ACCEPT 9
#define TCP_FASTOPEN 23
#define TCP_FASTOPEN_CONNECT 30
#define TCP_FASTOPEN_KEY 33
#define TCP_FASTOPEN_NO_COOKIE 34
#define TCP_INFO 11
#define TCP_INQ 36
#define TCP_KEEPCNT 6
#define TCP_KEEPIDLE 4
#define TCP_KEEPINTVL 5
#define TCP_LINGER2 8
#define TCP_MAXSEG 2
#define TCP_MAXWIN 65535
#define TCP_MAX_WINSHIFT 14
#define TCP_MD5SIG 14
#define TCP_MD5SIG_EXT 32
#define TCP_MD5SIG_FLAG_PREFIX 1
#define TCP_MD5SIG_MAXKEYLEN 80
#define TCP_MSS 512
#define TCP_MSS_DEFAULT 536U
#define TCP_MSS_DESIRED 1220U
#define TCP_NODELAY 1
#define TCP_NOTSENT_LOWAT 25
#define TCP_QUEUE_SEQ 21
#define TCP_QUICKACK 12
#define TCP_REPAIR 19
#define TCP_REPAIR_OFF 0
#define TCP_REPAIR_OFF_NO_WP -1
#define TCP_REPAIR_ON 1
#define TCP_REPAIR_OPTIONS 22
#define TCP_REPAIR_QUEUE 20
#define TCP_REPAIR_WINDOW 29
#define TCP_SAVED_SYN 28
#define TCP_SAVE_SYN 27
#define TCP_SYNCNT 7
#define TCP_S_DATA_IN (1 << 2)
#define TCP_S_DATA_OUT (1 << 3)
#define TCP_THIN_DUPACK 17
#define TCP_THIN_LINEAR_TIMEOUTS 16
#define TCP_TIMESTAMP 24
#define TCP_TX_DELAY 37
#define TCP_ULP 31
#define TCP_USER_TIMEOUT 18
#define TCP_WINDOW_CLAMP 10
#define TCP_ZEROCOPY_RECEIVE 35
#define TH_ACK 0x10
#define TH_FIN 0x01
#define TH_PUSH 0x08
#define TH_RST 0x04
#define TH_SYN 0x02
#define TH_URG 0x20
#define _NETINET_TCP_H 1

// from: numbers
#define _GLIBCXX_NUMBERS 1

// from: omp.h
#pragma kiln unknown _LIBGOMP_OMP_LOCK_DEFINED __GOMP_DEFAULT_NULL_ALLOCATOR __GOMP_DEPRECATED_5_0
#pragma kiln unknown __GOMP_DEPRECATED_5_1 __GOMP_NOTHROW __GOMP_UINTPTR_T_ENUM
#define _OMP_H 1

// from: poll.h
#pragma kiln unknown _SYS_POLL_H
#define POLLERR 0x008
#define POLLHUP 0x010
#define POLLIN 0x001
#define POLLMSG 0x400
#define POLLNVAL 0x020
#define POLLOUT 0x004
#define POLLPRI 0x002
#define POLLRDBAND 0x080
#define POLLRDHUP 0x2000
#define POLLRDNORM 0x040
#define POLLREMOVE 0x1000
#define POLLWRBAND 0x200
#define POLLWRNORM 0x100

// from: pwd.h
#define NSS_BUFLEN_PASSWD 1024
#define _PWD_H 1

// from: ranges
#define _GLIBCXX_RANGES 1
#if __cplusplus >= 202002L
#define _GLIBCXX_ITERATOR 1
#define _GLIBCXX_OPTIONAL 1
#define __cpp_lib_null_iterators 201304L
#endif

// from: ranges span
#if __cplusplus >= 202002L
#define _GLIBCXX_CSTDDEF 1
#define __cpp_lib_byte 201603L
#endif

// from: semaphore
#define _GLIBCXX_SEMAPHORE 1

// from: semaphore stop_token
#if __cplusplus >= 202002L
#define _GLIBCXX_CTIME 1
#define _GLIBCXX_RATIO 1
#define __cpp_lib_chrono 201611L
#define __cpp_lib_chrono_udls 201304L
#endif

// from: semaphore.h
#define SEM_FAILED SEM_FAILED
#define _SEMAPHORE_H 1

// from: shared_mutex
#if __cplusplus >= 201402L
#define CLONE_CHILD_CLEARTID 0x00200000
#define CLONE_CHILD_SETTID 0x01000000
#define CLONE_DETACHED 0x00400000
#define CLONE_FILES 0x00000400
#define CLONE_FS 0x00000200
#define CLONE_IO 0x80000000
#define CLONE_NEWCGROUP 0x02000000
#define CLONE_NEWIPC 0x08000000
#define CLONE_NEWNET 0x40000000
#define CLONE_NEWNS 0x00020000
#define CLONE_NEWPID 0x20000000
#define CLONE_NEWTIME 0x00000080
#define CLONE_NEWUSER 0x10000000
#define CLONE_NEWUTS 0x04000000
#define CLONE_PARENT 0x00008000
#define CLONE_PARENT_SETTID 0x00100000
#define CLONE_PIDFD 0x00001000
#define CLONE_PTRACE 0x00002000
#define CLONE_SETTLS 0x00080000
#define CLONE_SIGHAND 0x00000800
#define CLONE_SYSVSEM 0x00040000
#define CLONE_THREAD 0x00010000
#define CLONE_UNTRACED 0x00800000
#define CLONE_VFORK 0x00004000
#define CLONE_VM 0x00000100
#define CPU_ALLOC CPU_ALLOC
#define CPU_ALLOC_SIZE CPU_ALLOC_SIZE
#define CPU_AND CPU_AND
#define CPU_AND_S CPU_AND_S
#define CPU_CLR CPU_CLR
#define CPU_CLR_S CPU_CLR_S
#define CPU_COUNT CPU_COUNT
#define CPU_COUNT_S CPU_COUNT_S
#define CPU_EQUAL CPU_EQUAL
#define CPU_EQUAL_S CPU_EQUAL_S
#define CPU_FREE CPU_FREE
#define CPU_ISSET CPU_ISSET
#define CPU_ISSET_S CPU_ISSET_S
#define CPU_OR CPU_OR
#define CPU_OR_S CPU_OR_S
#define CPU_SET CPU_SET
#define CPU_SETSIZE 1024
#define CPU_SET_S CPU_SET_S
#define CPU_XOR CPU_XOR
#define CPU_XOR_S CPU_XOR_S
#define CPU_ZERO CPU_ZERO
#define CPU_ZERO_S CPU_ZERO_S
#define CSIGNAL 0x000000ff
#define INT16_C(value) value
#define INT16_MAX 32767
#define INT16_MIN (-32768)
#define INT16_WIDTH 16
#define INT32_C(value) value
#define INT32_MAX 2147483647
#define INT32_MIN (-2147483647 - 1)
#define INT32_WIDTH 32
#define INT64_C(value) value##L
#define INT64_MAX (9223372036854775807L)
#define INT64_MIN (-9223372036854775807L -1)
#define INT64_WIDTH 64
#define INT8_C(value) value
#define INT8_MAX 127
#define INT8_MIN (-128)
#define INT8_WIDTH 8
#define INTMAX_C(value) value##L
#define INTMAX_MAX (9223372036854775807L)
#define INTMAX_MIN (-9223372036854775807L -1)
#define INTMAX_WIDTH 64
#define INTPTR_MAX (9223372036854775807L)
#define INTPTR_MIN (-9223372036854775807L-1)
#define INTPTR_WIDTH 64
#define INT_FAST16_MAX (9223372036854775807L)
#define INT_FAST16_MIN (-9223372036854775807L-1)
#define INT_FAST16_WIDTH 64
#define INT_FAST32_MAX (9223372036854775807L)
#define INT_FAST32_MIN (-9223372036854775807L-1)
#define INT_FAST32_WIDTH 64
#define INT_FAST64_MAX (9223372036854775807L)
#define INT_FAST64_MIN (-9223372036854775807L -1)
#define INT_FAST64_WIDTH 64
#define INT_FAST8_MAX (127)
#define INT_FAST8_MIN (-128)
#define INT_FAST8_WIDTH 8
#define INT_LEAST16_MAX (32767)
#define INT_LEAST16_MIN (-32767-1)
#define INT_LEAST16_WIDTH 16
#define INT_LEAST32_MAX (2147483647)
#define INT_LEAST32_MIN (-2147483647-1)
#define INT_LEAST32_WIDTH 32
#define INT_LEAST64_MAX (9223372036854775807L)
#define INT_LEAST64_MIN (-9223372036854775807L -1)
#define INT_LEAST64_WIDTH 64
#define INT_LEAST8_MAX (127)
#define INT_LEAST8_MIN (-128)
#define INT_LEAST8_WIDTH 8
#define LC_ADDRESS 9
#define LC_ADDRESS_MASK (1 << 9)
#define LC_ALL 6
#define LC_ALL_MASK ((1 << 0) | (1 << 1) | (1 << 2) | (1 << 3) | (1 << 4) | (1 << 5) | (1 << 7) | (1 << 8) | (1 << 9) | (1 << 10) | (1 << 11) | (1 << 12) )
#define LC_COLLATE 3
#define LC_COLLATE_MASK (1 << 3)
#define LC_CTYPE 0
#define LC_CTYPE_MASK (1 << 0)
#define LC_GLOBAL_LOCALE LC_GLOBAL_LOCALE
#define LC_IDENTIFICATION 12
#define LC_IDENTIFICATION_MASK (1 << 12)
#define LC_MEASUREMENT 11
#define LC_MEASUREMENT_MASK (1 << 11)
#define LC_MESSAGES 5
#define LC_MESSAGES_MASK (1 << 5)
#define LC_MONETARY 4
#define LC_MONETARY_MASK (1 << 4)
#define LC_NAME 8
#define LC_NAME_MASK (1 << 8)
#define LC_NUMERIC 1
#define LC_NUMERIC_MASK (1 << 1)
#define LC_PAPER 7
#define LC_PAPER_MASK (1 << 7)
#define LC_TELEPHONE 10
#define LC_TELEPHONE_MASK (1 << 10)
#define LC_TIME 2
#define LC_TIME_MASK (1 << 2)
#define PTHREAD_ADAPTIVE_MUTEX_INITIALIZER_NP PTHREAD_ADAPTIVE_MUTEX_INITIALIZER_NP
#define PTHREAD_ATTR_NO_SIGMASK_NP (-1)
#define PTHREAD_BARRIER_SERIAL_THREAD -1
#define PTHREAD_CANCELED ((void *) -1)
#define PTHREAD_CANCEL_ASYNCHRONOUS PTHREAD_CANCEL_ASYNCHRONOUS
#define PTHREAD_CANCEL_DEFERRED PTHREAD_CANCEL_DEFERRED
#define PTHREAD_CANCEL_DISABLE PTHREAD_CANCEL_DISABLE
#define PTHREAD_CANCEL_ENABLE PTHREAD_CANCEL_ENABLE
#define PTHREAD_COND_INITIALIZER PTHREAD_COND_INITIALIZER
#define PTHREAD_CREATE_DETACHED PTHREAD_CREATE_DETACHED
#define PTHREAD_CREATE_JOINABLE PTHREAD_CREATE_JOINABLE
#define PTHREAD_ERRORCHECK_MUTEX_INITIALIZER_NP PTHREAD_ERRORCHECK_MUTEX_INITIALIZER_NP
#define PTHREAD_EXPLICIT_SCHED PTHREAD_EXPLICIT_SCHED
#define PTHREAD_INHERIT_SCHED PTHREAD_INHERIT_SCHED
#define PTHREAD_MUTEX_INITIALIZER PTHREAD_MUTEX_INITIALIZER
#define PTHREAD_ONCE_INIT 0
#define PTHREAD_PROCESS_PRIVATE PTHREAD_PROCESS_PRIVATE
#define PTHREAD_PROCESS_SHARED PTHREAD_PROCESS_SHARED
#define PTHREAD_RECURSIVE_MUTEX_INITIALIZER_NP PTHREAD_RECURSIVE_MUTEX_INITIALIZER_NP
#define PTHREAD_RWLOCK_INITIALIZER PTHREAD_RWLOCK_INITIALIZER
#define PTHREAD_RWLOCK_WRITER_NONRECURSIVE_INITIALIZER_NP PTHREAD_RWLOCK_WRITER_NONRECURSIVE_INITIALIZER_NP
#define PTHREAD_SCOPE_PROCESS PTHREAD_SCOPE_PROCESS
#define PTHREAD_SCOPE_SYSTEM PTHREAD_SCOPE_SYSTEM
#define PTRDIFF_MAX (9223372036854775807L)
#define PTRDIFF_MIN (-9223372036854775807L-1)
#define PTRDIFF_WIDTH 64
#define SCHED_BATCH 3
#define SCHED_DEADLINE 6
#define SCHED_FIFO 1
#define SCHED_IDLE 5
#define SCHED_ISO 4
#define SCHED_OTHER 0
#define SCHED_RESET_ON_FORK 0x40000000
#define SCHED_RR 2
#define SIG_ATOMIC_MAX (2147483647)
#define SIG_ATOMIC_MIN (-2147483647-1)
#define SIG_ATOMIC_WIDTH 32
#define SIZE_MAX (18446744073709551615UL)
#define SIZE_WIDTH 64
#define UINT16_C(value) value
#define UINT16_MAX 65535
#define UINT16_WIDTH 16
#define UINT32_C(value) value##U
#define UINT32_MAX 4294967295U
#define UINT32_WIDTH 32
#define UINT64_C(value) value##UL
#define UINT64_MAX (18446744073709551615UL)
#define UINT64_WIDTH 64
#define UINT8_C(value) value
#define UINT8_MAX 255
#define UINT8_WIDTH 8
#define UINTMAX_C(value) value##UL
#define UINTMAX_MAX (18446744073709551615UL)
#define UINTMAX_WIDTH 64
#define UINTPTR_MAX (18446744073709551615UL)
#define UINTPTR_WIDTH 64
#define UINT_FAST16_MAX (18446744073709551615UL)
#define UINT_FAST16_WIDTH 64
#define UINT_FAST32_MAX (18446744073709551615UL)
#define UINT_FAST32_WIDTH 64
#define UINT_FAST64_MAX (18446744073709551615UL)
#define UINT_FAST64_WIDTH 64
#define UINT_FAST8_MAX (255)
#define UINT_FAST8_WIDTH 8
#define UINT_LEAST16_MAX (65535)
#define UINT_LEAST16_WIDTH 16
#define UINT_LEAST32_MAX (4294967295U)
#define UINT_LEAST32_WIDTH 32
#define UINT_LEAST64_MAX (18446744073709551615UL)
#define UINT_LEAST64_WIDTH 64
#define UINT_LEAST8_MAX (255)
#define UINT_LEAST8_WIDTH 8
#define WCHAR_WIDTH 32
#define WEOF (0xffffffffu)
#define WINT_MAX (4294967295u)
#define WINT_MIN (0u)
#define WINT_WIDTH 32
#define _GCC_WRAP_STDINT_H
#define _GLIBCXX_CCTYPE 1
#define _GLIBCXX_CLOCALE 1
#define _GLIBCXX_CSTDINT 1
#define _GLIBCXX_CSTDIO 1
#define _GLIBCXX_CTIME 1
#define _GLIBCXX_CWCHAR 1
#define _GLIBCXX_IOSFWD 1
#define _GLIBCXX_RATIO 1
#define _GLIBCXX_STDEXCEPT 1
#define _GLIBCXX_STRING 1
#define _GLIBCXX_SYSTEM_ERROR 1
#define _LOCALE_H 1
#define _PTHREAD_H 1
#define _SCHED_H 1
#define _STDINT_H 1
#define _TYPEINFO
#define _WCHAR_H 1
#define __EXCEPTION__
#define __STDC_CONSTANT_MACROS
#define __STDC_LIMIT_MACROS
#define __cpp_lib_allocator_traits_is_always_equal 201411L
#define __cpp_lib_incomplete_container_elements 201505L
#define __intptr_t_defined
#define pthread_cleanup_pop pthread_cleanup_pop
#define pthread_cleanup_pop_restore_np pthread_cleanup_pop_restore_np
#define pthread_cleanup_push pthread_cleanup_push
#define pthread_cleanup_push_defer_np pthread_cleanup_push_defer_np
#define sched_priority sched_priority
#endif

// from: shared_mutex thrust/device_vector.h
#define _GLIBCXX_SHARED_MUTEX 1

// from: span
#define _GLIBCXX_SPAN 1

// from: spawn.h
#define POSIX_SPAWN_RESETIDS 0x01
#define POSIX_SPAWN_SETPGROUP 0x02
#define POSIX_SPAWN_SETSCHEDPARAM 0x10
#define POSIX_SPAWN_SETSCHEDULER 0x20
#define POSIX_SPAWN_SETSID 0x80
#define POSIX_SPAWN_SETSIGDEF 0x04
#define POSIX_SPAWN_SETSIGMASK 0x08
#define POSIX_SPAWN_USEVFORK 0x40
#define _SPAWN_H 1

// from: stdatomic.h
#define _GLIBCXX_STDATOMIC_H

// from: stop_token
#define _GLIBCXX_STOP_TOKEN

// from: syncstream
#define _GLIBCXX_SYNCSTREAM 1

// from: sys/file.h
#define _SYS_FILE_H 1

// from: sys/ioctl.h
#pragma kiln unknown _ASM_GENERIC_IOCTL_H _IO _IOC _IOC_* _IOR _IOR_BAD _IOW _IOWR _IOWR_BAD
#pragma kiln unknown _IOW_BAD _LINUX_IOCTL_H __ASM_GENERIC_IOCTLS_H
#define FIOASYNC 0x5452
#define FIOCLEX 0x5451
#define FIONBIO 0x5421
#define FIONCLEX 0x5450
#define FIONREAD 0x541B
#define FIOQSIZE 0x5460
#define IOCSIZE_MASK (((1 << 14)-1) << ((0 +8)+8))
#define IOCSIZE_SHIFT (((0 +8)+8))
#define IOC_IN (1U << (((0 +8)+8)+14))
#define IOC_INOUT ((1U|2U) << (((0 +8)+8)+14))
#define IOC_OUT (2U << (((0 +8)+8)+14))
#define NCC 8
#define N_6PACK 7
#define N_AX25 5
#define N_HCI 15
#define N_HDLC 13
#define N_IRDA 11
#define N_MASC 8
#define N_MOUSE 2
#define N_PPP 3
#define N_PROFIBUS_FDL 10
#define N_R3964 9
#define N_SLIP 1
#define N_SMSBLOCK 12
#define N_STRIP 4
#define N_SYNC_PPP 14
#define N_TTY 0
#define N_X25 6
#define SIOCADDDLCI 0x8980
#define SIOCADDMULTI 0x8931
#define SIOCADDRT 0x890B
#define SIOCDARP 0x8953
#define SIOCDELDLCI 0x8981
#define SIOCDELMULTI 0x8932
#define SIOCDELRT 0x890C
#define SIOCDEVPRIVATE SIOCDEVPRIVATE
#define SIOCDIFADDR 0x8936
#define SIOCDRARP 0x8960
#define SIOCGARP 0x8954
#define SIOCGIFADDR 0x8915
#define SIOCGIFBR 0x8940
#define SIOCGIFBRDADDR 0x8919
#define SIOCGIFCONF 0x8912
#define SIOCGIFCOUNT 0x8938
#define SIOCGIFDSTADDR 0x8917
#define SIOCGIFENCAP 0x8925
#define SIOCGIFFLAGS 0x8913
#define SIOCGIFHWADDR 0x8927
#define SIOCGIFINDEX 0x8933
#define SIOCGIFMAP 0x8970
#define SIOCGIFMEM 0x891f
#define SIOCGIFMETRIC 0x891d
#define SIOCGIFMTU 0x8921
#define SIOCGIFNAME 0x8910
#define SIOCGIFNETMASK 0x891b
#define SIOCGIFPFLAGS 0x8935
#define SIOCGIFSLAVE 0x8929
#define SIOCGIFTXQLEN 0x8942
#define SIOCGRARP 0x8961
#define SIOCPROTOPRIVATE 0x89E0
#define SIOCRTMSG 0x890D
#define SIOCSARP 0x8955
#define SIOCSIFADDR 0x8916
#define SIOCSIFBR 0x8941
#define SIOCSIFBRDADDR 0x891a
#define SIOCSIFDSTADDR 0x8918
#define SIOCSIFENCAP 0x8926
#define SIOCSIFFLAGS 0x8914
#define SIOCSIFHWADDR 0x8924
#define SIOCSIFHWBROADCAST 0x8937
#define SIOCSIFLINK 0x8911
#define SIOCSIFMAP 0x8971
#define SIOCSIFMEM 0x8920
#define SIOCSIFMETRIC 0x891e
#define SIOCSIFMTU 0x8922
#define SIOCSIFNAME 0x8923
#define SIOCSIFNETMASK 0x891c
#define SIOCSIFPFLAGS 0x8934
#define SIOCSIFSLAVE 0x8930
#define SIOCSIFTXQLEN 0x8943
#define SIOCSRARP 0x8962
#define SIOGIFINDEX 0x8933
#define TCFLSH 0x540B
#define TCGETA 0x5405
#define TCGETS 0x5401
#define TCGETS2 TCGETS2
#define TCGETX 0x5432
#define TCSBRK 0x5409
#define TCSBRKP 0x5425
#define TCSETA 0x5406
#define TCSETAF 0x5408
#define TCSETAW 0x5407
#define TCSETS 0x5402
#define TCSETS2 TCSETS2
#define TCSETSF 0x5404
#define TCSETSF2 TCSETSF2
#define TCSETSW 0x5403
#define TCSETSW2 TCSETSW2
#define TCSETX 0x5433
#define TCSETXF 0x5434
#define TCSETXW 0x5435
#define TCXONC 0x540A
#define TIOCCBRK 0x5428
#define TIOCCONS 0x541D
#define TIOCEXCL 0x540C
#define TIOCGDEV (((2U) << (((0 +8)+8)+14)) | ((('T')) << (0 +8)) | (((0x32)) << 0) | ((((sizeof(unsigned int)))) << ((0 +8)+8)))
#define TIOCGETD 0x5424
#define TIOCGEXCL (((2U) << (((0 +8)+8)+14)) | ((('T')) << (0 +8)) | (((0x40)) << 0) | ((((sizeof(int)))) << ((0 +8)+8)))
#define TIOCGICOUNT 0x545D
#define TIOCGISO7816 TIOCGISO7816
#define TIOCGLCKTRMIOS 0x5456
#define TIOCGPGRP 0x540F
#define TIOCGPKT (((2U) << (((0 +8)+8)+14)) | ((('T')) << (0 +8)) | (((0x38)) << 0) | ((((sizeof(int)))) << ((0 +8)+8)))
#define TIOCGPTLCK (((2U) << (((0 +8)+8)+14)) | ((('T')) << (0 +8)) | (((0x39)) << 0) | ((((sizeof(int)))) << ((0 +8)+8)))
#define TIOCGPTN (((2U) << (((0 +8)+8)+14)) | ((('T')) << (0 +8)) | (((0x30)) << 0) | ((((sizeof(unsigned int)))) << ((0 +8)+8)))
#define TIOCGPTPEER (((0U) << (((0 +8)+8)+14)) | ((('T')) << (0 +8)) | (((0x41)) << 0) | ((0) << ((0 +8)+8)))
#define TIOCGRS485 0x542E
#define TIOCGSERIAL 0x541E
#define TIOCGSID 0x5429
#define TIOCGSOFTCAR 0x5419
#define TIOCGWINSZ 0x5413
#define TIOCINQ 0x541B
#define TIOCLINUX 0x541C
#define TIOCMBIC 0x5417
#define TIOCMBIS 0x5416
#define TIOCMGET 0x5415
#define TIOCMIWAIT 0x545C
#define TIOCMSET 0x5418
#define TIOCM_CAR 0x040
#define TIOCM_CD 0x040
#define TIOCM_CTS 0x020
#define TIOCM_DSR 0x100
#define TIOCM_DTR 0x002
#define TIOCM_LE 0x001
#define TIOCM_RI 0x080
#define TIOCM_RNG 0x080
#define TIOCM_RTS 0x004
#define TIOCM_SR 0x010
#define TIOCM_ST 0x008
#define TIOCNOTTY 0x5422
#define TIOCNXCL 0x540D
#define TIOCOUTQ 0x5411
#define TIOCPKT 0x5420
#define TIOCPKT_DATA 0
#define TIOCPKT_DOSTOP 32
#define TIOCPKT_FLUSHREAD 1
#define TIOCPKT_FLUSHWRITE 2
#define TIOCPKT_IOCTL 64
#define TIOCPKT_NOSTOP 16
#define TIOCPKT_START 8
#define TIOCPKT_STOP 4
#define TIOCSBRK 0x5427
#define TIOCSCTTY 0x540E
#define TIOCSERCONFIG 0x5453
#define TIOCSERGETLSR 0x5459
#define TIOCSERGETMULTI 0x545A
#define TIOCSERGSTRUCT 0x5458
#define TIOCSERGWILD 0x5454
#define TIOCSERSETMULTI 0x545B
#define TIOCSERSWILD 0x5455
#define TIOCSETD 0x5423
#define TIOCSIG (((1U) << (((0 +8)+8)+14)) | ((('T')) << (0 +8)) | (((0x36)) << 0) | ((((sizeof(int)))) << ((0 +8)+8)))
#define TIOCSISO7816 TIOCSISO7816
#define TIOCSLCKTRMIOS 0x5457
#define TIOCSPGRP 0x5410
#define TIOCSPTLCK (((1U) << (((0 +8)+8)+14)) | ((('T')) << (0 +8)) | (((0x31)) << 0) | ((((sizeof(int)))) << ((0 +8)+8)))
#define TIOCSRS485 0x542F
#define TIOCSSERIAL 0x541F
#define TIOCSSOFTCAR 0x541A
#define TIOCSTI 0x5412
#define TIOCSWINSZ 0x5414
#define TIOCVHANGUP 0x5437
#undef TTYDEF_CFLAG
#define TTYDEF_CFLAG TTYDEF_CFLAG
#undef TTYDEF_IFLAG
#define TTYDEF_IFLAG TTYDEF_IFLAG
#undef TTYDEF_LFLAG
#define TTYDEF_LFLAG TTYDEF_LFLAG
#undef TTYDEF_OFLAG
#define TTYDEF_OFLAG TTYDEF_OFLAG
#undef TTYDEF_SPEED
#define TTYDEF_SPEED TTYDEF_SPEED
#define _SYS_IOCTL_H 1

// from: sys/ioctl.h termios.h
#pragma kiln unknown _SYS_TTYDEFAULTS_H_
#define CBRK '\0'
#define CDISCARD ('o'&037)
#define CDSUSP ('y'&037)
#define CEOF ('d'&037)
#define CEOL '\0'
#define CEOT ('d'&037)
#define CERASE 0177
#define CFLUSH ('o'&037)
#define CINTR ('c'&037)
#define CKILL ('u'&037)
#define CLNEXT ('v'&037)
#define CMIN 1
#define CQUIT 034
#define CREPRINT ('r'&037)
#define CRPRNT ('r'&037)
#define CSTART ('q'&037)
#define CSTATUS '\0'
#define CSTOP ('s'&037)
#define CSUSP ('z'&037)
#define CTIME 0
#define CTRL CTRL
#define CWERASE ('w'&037)
#define TIOCSER_TEMT 0x01

// from: sys/ipc.h sys/shm.h
#pragma kiln unknown _BITS_IPCTYPES_H
#define IPC_CREAT 01000
#define IPC_EXCL 02000
#define IPC_INFO 3
#define IPC_NOWAIT 04000
#define IPC_PRIVATE IPC_PRIVATE
#define IPC_RMID 0
#define IPC_SET 1
#define IPC_STAT 2
#define _SYS_IPC_H 1

// from: sys/mman.h
#define MADV_COLD 20
#define MADV_DODUMP 17
#define MADV_DOFORK 11
#define MADV_DONTDUMP 16
#define MADV_DONTFORK 10
#define MADV_DONTNEED 4
#define MADV_DONTNEED_LOCKED 24
#define MADV_FREE 8
#define MADV_HUGEPAGE 14
#define MADV_HWPOISON 100
#define MADV_KEEPONFORK 19
#define MADV_MERGEABLE 12
#define MADV_NOHUGEPAGE 15
#define MADV_NORMAL 0
#define MADV_PAGEOUT 21
#define MADV_POPULATE_READ 22
#define MADV_POPULATE_WRITE 23
#define MADV_RANDOM 1
#define MADV_REMOVE 9
#define MADV_SEQUENTIAL 2
#define MADV_UNMERGEABLE 13
#define MADV_WILLNEED 3
#define MADV_WIPEONFORK 18
#define MAP_ANON 0x20
#define MAP_ANONYMOUS 0x20
#define MAP_DENYWRITE 0x00800
#define MAP_EXECUTABLE 0x01000
#define MAP_FAILED ((void *) -1)
#define MAP_FILE 0
#define MAP_FIXED 0x10
#define MAP_FIXED_NOREPLACE 0x100000
#define MAP_GROWSDOWN 0x00100
#define MAP_HUGETLB 0x40000
#define MAP_HUGE_MASK 0x3f
#define MAP_HUGE_SHIFT 26
#define MAP_LOCKED 0x02000
#define MAP_NONBLOCK 0x10000
#define MAP_NORESERVE 0x04000
#define MAP_POPULATE 0x08000
#define MAP_PRIVATE 0x02
#define MAP_SHARED 0x01
#define MAP_SHARED_VALIDATE 0x03
#define MAP_STACK 0x20000
#define MAP_SYNC 0x80000
#define MAP_TYPE 0x0f
#define MCL_CURRENT 1
#define MCL_FUTURE 2
#define MCL_ONFAULT 4
#define MFD_ALLOW_SEALING 2U
#define MFD_CLOEXEC 1U
#define MFD_HUGETLB 4U
#define MLOCK_ONFAULT 1U
#define MREMAP_DONTUNMAP 4
#define MREMAP_FIXED 2
#define MREMAP_MAYMOVE 1
#define MS_ASYNC 1
#define MS_INVALIDATE 2
#define MS_SYNC 4
#define PKEY_DISABLE_ACCESS 0x1
#define PKEY_DISABLE_WRITE 0x2
#define POSIX_MADV_DONTNEED 4
#define POSIX_MADV_NORMAL 0
#define POSIX_MADV_RANDOM 1
#define POSIX_MADV_SEQUENTIAL 2
#define POSIX_MADV_WILLNEED 3
#define PROT_EXEC 0x4
#define PROT_GROWSDOWN 0x01000000
#define PROT_GROWSUP 0x02000000
#define PROT_NONE 0x0
#define PROT_READ 0x1
#define PROT_WRITE 0x2
#define _SYS_MMAN_H 1

// from: sys/param.h
#pragma kiln unknown _LINUX_PARAM_H __ASM_GENERIC_PARAM_H
#define CANBSIZ 255
#define DEV_BSIZE 512
#define HZ 100
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define MAXHOSTNAMELEN 64
#define MAXPATHLEN 4096
#define MAXSYMLINKS 20
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define NBBY 8
#define NCARGS 131072
#define NGROUPS 65536
#define NODEV NODEV
#define NOFILE 256
#define NOGROUP (-1)
#define _SYS_PARAM_H 1
#define clrbit(bytes, bit) ((bytes)[(bit) / 8] &= ~(1 << (bit) % 8))
#define howmany(count, each) (((count) + ((each) - 1)) / (each))
#define isclr(bytes, bit) (!((bytes)[(bit) / 8] & 1 << (bit) % 8))
#define isset(bytes, bit) ((bytes)[(bit) / 8] & 1 << (bit) % 8)
#define powerof2(value) (((value) & ((value) - 1)) == 0)
#define roundup(count, each) (((count) + ((each) - 1)) / (each) * (each))
#define setbit(bytes, bit) ((bytes)[(bit) / 8] |= 1 << (bit) % 8)

// from: sys/resource.h
#pragma kiln unknown __rusage_defined
#define PRIO_MAX 20
#define PRIO_MIN -20
#define PRIO_PGRP PRIO_PGRP
#define PRIO_PROCESS PRIO_PROCESS
#define PRIO_USER PRIO_USER
#define RLIM64_INFINITY 0xffffffffffffffffuLL
#define RLIMIT_AS RLIMIT_AS
#define RLIMIT_CORE RLIMIT_CORE
#define RLIMIT_CPU RLIMIT_CPU
#define RLIMIT_DATA RLIMIT_DATA
#define RLIMIT_FSIZE RLIMIT_FSIZE
#define RLIMIT_LOCKS RLIMIT_LOCKS
#define RLIMIT_MEMLOCK RLIMIT_MEMLOCK
#define RLIMIT_MSGQUEUE RLIMIT_MSGQUEUE
#define RLIMIT_NICE RLIMIT_NICE
#define RLIMIT_NLIMITS RLIMIT_NLIMITS
#define RLIMIT_NOFILE RLIMIT_NOFILE
#define RLIMIT_NPROC RLIMIT_NPROC
#define RLIMIT_OFILE RLIMIT_OFILE
#define RLIMIT_RSS RLIMIT_RSS
#define RLIMIT_RTPRIO RLIMIT_RTPRIO
#define RLIMIT_RTTIME RLIMIT_RTTIME
#define RLIMIT_SIGPENDING RLIMIT_SIGPENDING
#define RLIMIT_STACK RLIMIT_STACK
#define RLIM_INFINITY RLIM_INFINITY
#define RLIM_NLIMITS RLIM_NLIMITS
#define RLIM_SAVED_CUR RLIM_SAVED_CUR
#define RLIM_SAVED_MAX RLIM_SAVED_MAX
#define RUSAGE_CHILDREN RUSAGE_CHILDREN
#define RUSAGE_LWP RUSAGE_LWP
#define RUSAGE_SELF RUSAGE_SELF
#define RUSAGE_THREAD RUSAGE_THREAD
#define _SYS_RESOURCE_H 1

// from: sys/shm.h
#pragma kiln unknown __shmid64_ds
#define SHMLBA SHMLBA
#define SHM_DEST 01000
#define SHM_EXEC 0100000
#define SHM_HUGETLB 04000
#define SHM_INFO 14
#define SHM_LOCK 11
#define SHM_LOCKED 02000
#define SHM_NORESERVE 010000
#define SHM_R 0400
#define SHM_RDONLY 010000
#define SHM_REMAP 040000
#define SHM_RND 020000
#define SHM_STAT 13
#define SHM_STAT_ANY 15
#define SHM_UNLOCK 12
#define SHM_W 0200
#define _SYS_SHM_H 1

// from: sys/stat.h
#pragma kiln unknown _LINUX_STAT_H __statx_defined __statx_timestamp_defined
#define ACCESSPERMS ((0400|0200|0100)|((0400|0200|0100) >> 3)|(((0400|0200|0100) >> 3) >> 3))
#define ALLPERMS (04000|02000|01000|(0400|0200|0100)|((0400|0200|0100) >> 3)|(((0400|0200|0100) >> 3) >> 3))
#define DEFFILEMODE (0400|0200|(0400 >> 3)|(0200 >> 3)|((0400 >> 3) >> 3)|((0200 >> 3) >> 3))
#define STATX_ALL 0x00000fffU
#define STATX_ATIME 0x00000020U
#define STATX_ATTR_APPEND 0x00000020
#define STATX_ATTR_AUTOMOUNT 0x00001000
#define STATX_ATTR_COMPRESSED 0x00000004
#define STATX_ATTR_DAX 0x00200000
#define STATX_ATTR_ENCRYPTED 0x00000800
#define STATX_ATTR_IMMUTABLE 0x00000010
#define STATX_ATTR_MOUNT_ROOT 0x00002000
#define STATX_ATTR_NODUMP 0x00000040
#define STATX_ATTR_VERITY 0x00100000
#define STATX_BASIC_STATS 0x000007ffU
#define STATX_BLOCKS 0x00000400U
#define STATX_BTIME 0x00000800U
#define STATX_CTIME 0x00000080U
#define STATX_DIOALIGN 0x00002000U
#define STATX_GID 0x00000010U
#define STATX_INO 0x00000100U
#define STATX_MNT_ID 0x00001000U
#define STATX_MODE 0x00000002U
#define STATX_MTIME 0x00000040U
#define STATX_NLINK 0x00000004U
#define STATX_SIZE 0x00000200U
#define STATX_TYPE 0x00000001U
#define STATX_UID 0x00000008U
#define STATX__RESERVED 0x80000000U
#define S_BLKSIZE 512
#define S_IEXEC 0100
#define S_IREAD 0400
#define S_ISBLK S_ISBLK
#define S_ISCHR S_ISCHR
#define S_ISDIR S_ISDIR
#define S_ISFIFO S_ISFIFO
#define S_ISLNK S_ISLNK
#define S_ISREG S_ISREG
#define S_ISSOCK S_ISSOCK
#define S_IWRITE 0200
#define S_TYPEISMQ S_TYPEISMQ
#define S_TYPEISSEM S_TYPEISSEM
#define S_TYPEISSHM S_TYPEISSHM
#define _SYS_STAT_H 1

// from: sys/sysinfo.h
#pragma kiln unknown _AC _AT _BITUL _BITULL _LINUX_CONST_H _LINUX_KERNEL_H _LINUX_SYSINFO_H _UL _ULL
#pragma kiln unknown __AC __ALIGN_KERNEL __ALIGN_KERNEL_MASK __KERNEL_DIV_ROUND_UP
#define SI_LOAD_SHIFT 16
#define _SYS_SYSINFO_H 1

// from: sys/time.h
#define ITIMER_PROF ITIMER_PROF
#define ITIMER_REAL ITIMER_REAL
#define ITIMER_VIRTUAL ITIMER_VIRTUAL
#define TIMESPEC_TO_TIMEVAL TIMESPEC_TO_TIMEVAL
#define TIMEVAL_TO_TIMESPEC TIMEVAL_TO_TIMESPEC
#define _SYS_TIME_H 1
#define timeradd timeradd
#define timerclear timerclear
#define timercmp timercmp
#define timerisset timerisset
#define timersub timersub

// from: sys/timeb.h
#pragma kiln unknown __timeb_defined
#define _SYS_TIMEB_H 1

// from: sys/times.h
#define _SYS_TIMES_H 1

// from: sys/uio.h
#pragma kiln unknown _BITS_UIO_EXT_H
#define RWF_APPEND 0x00000010
#define RWF_DSYNC 0x00000002
#define RWF_HIPRI 0x00000001
#define RWF_NOAPPEND 0x00000020
#define RWF_NOWAIT 0x00000008
#define RWF_SYNC 0x00000004
#define UIO_MAXIOV 1024
#define _SYS_UIO_H 1

// from: sys/un.h
#define SUN_LEN SUN_LEN
#define _SYS_UN_H 1

// from: sys/utsname.h
#pragma kiln unknown _UTSNAME_DOMAIN_LENGTH _UTSNAME_LENGTH _UTSNAME_MACHINE_LENGTH
#pragma kiln unknown _UTSNAME_NODENAME_LENGTH _UTSNAME_RELEASE_LENGTH _UTSNAME_SYSNAME_LENGTH
#pragma kiln unknown _UTSNAME_VERSION_LENGTH
#define SYS_NMLN 65
#define _SYS_UTSNAME_H 1

// from: sys/wait.h
#pragma kiln unknown __idtype_t_defined
#define WAIT_ANY (-1)
#define WAIT_MYPGRP 0
#define WCOREDUMP WCOREDUMP
#define WCOREFLAG 0x80
#define W_EXITCODE W_EXITCODE
#define W_STOPCODE W_STOPCODE
#define _SYS_WAIT_H 1

// from: sysexits.h
#define EX_CANTCREAT 73
#define EX_CONFIG 78
#define EX_DATAERR 65
#define EX_IOERR 74
#define EX_NOHOST 68
#define EX_NOINPUT 66
#define EX_NOPERM 77
#define EX_NOUSER 67
#define EX_OK 0
#define EX_OSERR 71
#define EX_OSFILE 72
#define EX_PROTOCOL 76
#define EX_SOFTWARE 70
#define EX_TEMPFAIL 75
#define EX_UNAVAILABLE 69
#define EX_USAGE 64
#define EX__BASE 64
#define EX__MAX 78
#define _SYSEXITS_H 1

// from: syslog.h
#pragma kiln unknown _BITS_SYSLOG_PATH_H _SYS_SYSLOG_H
#define LOG_ALERT 1
#define LOG_AUTH (4<<3)
#define LOG_AUTHPRIV (10<<3)
#define LOG_CONS 0x02
#define LOG_CRIT 2
#define LOG_CRON (9<<3)
#define LOG_DAEMON (3<<3)
#define LOG_DEBUG 7
#define LOG_EMERG 0
#define LOG_ERR 3
#define LOG_FAC LOG_FAC
#define LOG_FACMASK 0x03f8
#define LOG_FTP (11<<3)
#define LOG_INFO 6
#define LOG_KERN (0<<3)
#define LOG_LOCAL0 (16<<3)
#define LOG_LOCAL1 (17<<3)
#define LOG_LOCAL2 (18<<3)
#define LOG_LOCAL3 (19<<3)
#define LOG_LOCAL4 (20<<3)
#define LOG_LOCAL5 (21<<3)
#define LOG_LOCAL6 (22<<3)
#define LOG_LOCAL7 (23<<3)
#define LOG_LPR (6<<3)
#define LOG_MAIL (2<<3)
#define LOG_MAKEPRI LOG_MAKEPRI
#define LOG_MASK LOG_MASK
#define LOG_NDELAY 0x08
#define LOG_NEWS (7<<3)
#define LOG_NFACILITIES 24
#define LOG_NOTICE 5
#define LOG_NOWAIT 0x10
#define LOG_ODELAY 0x04
#define LOG_PERROR 0x20
#define LOG_PID 0x01
#define LOG_PRI LOG_PRI
#define LOG_PRIMASK 0x07
#define LOG_SYSLOG (5<<3)
#define LOG_UPTO LOG_UPTO
#define LOG_USER (1<<3)
#define LOG_UUCP (8<<3)
#define LOG_WARNING 4

// from: termios.h
#pragma kiln unknown _HAVE_STRUCT_TERMIOS_C_ISPEED _HAVE_STRUCT_TERMIOS_C_OSPEED __MAX_BAUD
#define B0 0000000
#define B1000000 0010010
#define B110 0000003
#define B115200 0010002
#define B1152000 0010011
#define B1200 0000011
#define B134 0000004
#define B150 0000005
#define B1500000 0010012
#define B1800 0000012
#define B19200 0000016
#define B200 0000006
#define B2000000 0010013
#define B230400 0010003
#define B2400 0000013
#define B2500000 0010014
#define B300 0000007
#define B3000000 0010015
#define B3500000 0010016
#define B38400 0000017
#define B4000000 0010017
#define B460800 0010004
#define B4800 0000014
#define B50 0000001
#define B500000 0010005
#define B57600 0010001
#define B576000 0010006
#define B600 0000010
#define B75 0000002
#define B921600 0010007
#define B9600 0000015
#define BRKINT 0000002
#define BS0 0000000
#define BS1 0020000
#define BSDLY 0020000
#define CBAUD 000000010017
#define CBAUDEX 000000010000
#define CCEQ CCEQ
#define CIBAUD 002003600000
#define CLOCAL 0004000
#define CMSPAR 010000000000
#define CR0 0000000
#define CR1 0001000
#define CR2 0002000
#define CR3 0003000
#define CRDLY 0003000
#define CREAD 0000200
#define CRTSCTS 020000000000
#define CS5 0000000
#define CS6 0000020
#define CS7 0000040
#define CS8 0000060
#define CSIZE 0000060
#define CSTOPB 0000100
#define ECHO 0000010
#define ECHOCTL 0001000
#define ECHOE 0000020
#define ECHOK 0000040
#define ECHOKE 0004000
#define ECHONL 0000100
#define ECHOPRT 0002000
#define EXTA 0000016
#define EXTB 0000017
#define EXTPROC 0200000
#define FF0 0000000
#define FF1 0100000
#define FFDLY 0100000
#define FLUSHO 0010000
#define HUPCL 0002000
#define ICANON 0000002
#define ICRNL 0000400
#define IEXTEN 0100000
#define IGNBRK 0000001
#define IGNCR 0000200
#define IGNPAR 0000004
#define IMAXBEL 0020000
#define INLCR 0000100
#define INPCK 0000020
#define ISIG 0000001
#define ISTRIP 0000040
#define IUCLC 0001000
#define IUTF8 0040000
#define IXANY 0004000
#define IXOFF 0010000
#define IXON 0002000
#define NCCS 32
#define NL0 0000000
#define NL1 0000400
#define NLDLY 0000400
#define NOFLSH 0000200
#define OCRNL 0000010
#define OFDEL 0000200
#define OFILL 0000100
#define OLCUC 0000002
#define ONLCR 0000004
#define ONLRET 0000040
#define ONOCR 0000020
#define OPOST 0000001
#define PARENB 0000400
#define PARMRK 0000010
#define PARODD 0001000
#define PENDIN 0040000
#define TAB0 0000000
#define TAB1 0004000
#define TAB2 0010000
#define TAB3 0014000
#define TABDLY 0014000
#define TCIFLUSH 0
#define TCIOFF 2
#define TCIOFLUSH 2
#define TCION 3
#define TCOFLUSH 1
#define TCOOFF 0
#define TCOON 1
#define TCSADRAIN 1
#define TCSAFLUSH 2
#define TCSANOW 0
#define TOSTOP 0000400
#undef TTYDEF_CFLAG
#define TTYDEF_CFLAG (0000200 | 0000040 | 0000400 | 0002000)
#undef TTYDEF_IFLAG
#define TTYDEF_IFLAG (0000002 | 0000040 | 0000400 | 0020000 | 0002000 | 0004000)
#undef TTYDEF_LFLAG
#define TTYDEF_LFLAG (0000010 | 0000002 | 0000001 | 0100000 | 0000020|0004000|0001000)
#undef TTYDEF_OFLAG
#define TTYDEF_OFLAG (0000001 | 0000004 | 0014000)
#undef TTYDEF_SPEED
#define TTYDEF_SPEED (0000015)
#define VDISCARD 13
#define VEOF 4
#define VEOL 11
#define VEOL2 16
#define VERASE 2
#define VINTR 0
#define VKILL 3
#define VLNEXT 15
#define VMIN 6
#define VQUIT 1
#define VREPRINT 12
#define VSTART 8
#define VSTOP 9
#define VSUSP 10
#define VSWTC 7
#define VT0 0000000
#define VT1 0040000
#define VTDLY 0040000
#define VTIME 5
#define VWERASE 14
#define XCASE 0000004
#define XTABS 0014000
#define _TERMIOS_H 1

// from: tgmath.h
#define _GLIBCXX_TGMATH_H 1

// from: threads.h
#define ONCE_FLAG_INIT ONCE_FLAG_INIT
#define TSS_DTOR_ITERATIONS 4
#define _THREADS_H 1

// from: thrust/*
#pragma kiln unknown _GLIBCXX_COMPLEX _GLIBCXX_MEMORY_RESOURCE _GLIBCXX_SHARED_MUTEX _GLIBCXX_VECTOR

// from: values.h
#pragma kiln unknown _TYPEBITS
#define BITSPERBYTE 8
#define CHARBITS (sizeof (char) * 8)
#define DMAXEXP 1024
#define DMINEXP (-1021)
#define DOUBLEBITS (sizeof (double) * 8)
#define FLOATBITS (sizeof (float) * 8)
#define FMAXEXP 128
#define FMINEXP (-125)
#define HIBITL (-0x7fffffffffffffffL - 1L)
#define HIBITS (-0x7fff - 1)
#define INTBITS (sizeof (int) * 8)
#define LONGBITS (sizeof (long int) * 8)
#define MAXDOUBLE 1.7976931348623157e+308
#undef MAXFLOAT
#define MAXFLOAT 3.40282346638528859811704183484516925e+38F
#define MAXINT 0x7fffffff
#define MAXLONG 0x7fffffffffffffffL
#define MAXSHORT 0x7fff
#define MINDOUBLE 2.2250738585072014e-308
#define MINFLOAT 1.17549435082228750796873653722224568e-38F
#define MININT (-0x7fffffff - 1)
#define MINLONG (-0x7fffffffffffffffL - 1L)
#define MINSHORT (-0x7fff - 1)
#define PTRBITS (sizeof (char *) * 8)
#define SHORTBITS (sizeof (short int) * 8)
#define _VALUES_H 1

// from: variant
#define _GLIBCXX_VARIANT 1

// from: version
#if __cplusplus < 201703L
#define __STDCPP_MATH_SPEC_FUNCS__ 201003L
#endif

// from: cuda_runtime.h
#ifndef __has_attribute
#define __has_attribute __has_attribute
#endif
#ifndef __has_builtin
#define __has_builtin __has_builtin
#endif
#ifndef __has_include_next
#define __has_include_next __has_include_next
#endif
#undef _GLIBCXX_BEGIN_NAMESPACE
#undef _GLIBCXX_HAVE_GTHR_DEFAULT
#undef _GLIBCXX_USE_C99_FP_MACROS_DYNAMIC
#undef _GLIBCXX_VISIBILITY
#define _GLIBCXX_VISIBILITY(level)

// from: linux/version.h
#pragma kiln unknown LINUX_VERSION_* KERNEL_VERSION

// from: sys/epoll.h sys/eventfd.h sys/prctl.h sys/statvfs.h sys/sysmacros.h
#pragma kiln unknown EPOLL* EFD_* PR_* ST_* major minor makedev
