/* GCC's built-in functions that NVRTC lacks. Those that GCC evaluates while compiling are
 * constexpr, and are the GPU's own instruction at run time. Later versions of NVRTC have more of
 * them, and CCCL 2 defines a few as macros. */

// provides: ::kiln_count_ones_
constexpr int kiln_count_ones_(unsigned long long x) {
    int n = 0;
    for (; x; x &= x - 1)
        ++n;
    return n;
}

// provides: ::kiln_bit_width_
constexpr int kiln_bit_width_(unsigned long long x) {
    int n = 0;
    for (; x; x >>= 1)
        ++n;
    return n;
}

// provides: ::__builtin_clz
// needs: ::kiln_bit_width_
// flags: everywhere
#if !__has_builtin(__builtin_clz)
constexpr int __builtin_clz(unsigned x) {
    return __builtin_is_constant_evaluated() ? 32 - kiln_bit_width_(x) : __clz(x);
}
#endif

// provides: ::__builtin_ctz
// needs: ::kiln_count_ones_
// flags: everywhere
#if !__has_builtin(__builtin_ctz)
constexpr int __builtin_ctz(unsigned x) {
    return __builtin_is_constant_evaluated() ? kiln_count_ones_(~x & (x - 1)) : __clz(__brev(x));
}
#endif

// provides: ::__builtin_popcount
// needs: ::kiln_count_ones_
// flags: everywhere
#if !__has_builtin(__builtin_popcount)
constexpr int __builtin_popcount(unsigned x) {
    return __builtin_is_constant_evaluated() ? kiln_count_ones_(x) : __popc(x);
}
#endif

// provides: ::__builtin_ffs
// needs: ::kiln_bit_width_
// flags: everywhere
#if !__has_builtin(__builtin_ffs)
constexpr int __builtin_ffs(int x) {
    return __builtin_is_constant_evaluated() ? kiln_bit_width_(x & (0ULL - x)) : __ffs(x);
}
#endif

// provides: ::__builtin_parity
// needs: ::__builtin_popcount
// flags: everywhere
#if !__has_builtin(__builtin_parity)
constexpr int __builtin_parity(unsigned x) {
    return ::__builtin_popcount(x) & 1;
}
#endif

// provides: ::__builtin_clzll
// needs: ::kiln_bit_width_
// flags: everywhere
#if !__has_builtin(__builtin_clzll)
constexpr int __builtin_clzll(unsigned long long x) {
    return __builtin_is_constant_evaluated() ? 64 - kiln_bit_width_(x) : __clzll(x);
}
#endif

// provides: ::__builtin_ctzll
// needs: ::kiln_count_ones_
// flags: everywhere
#if !__has_builtin(__builtin_ctzll)
constexpr int __builtin_ctzll(unsigned long long x) {
    return __builtin_is_constant_evaluated() ? kiln_count_ones_(~x & (x - 1))
                                             : __clzll(__brevll(x));
}
#endif

// provides: ::__builtin_popcountll
// needs: ::kiln_count_ones_
// flags: everywhere
#if !__has_builtin(__builtin_popcountll)
constexpr int __builtin_popcountll(unsigned long long x) {
    return __builtin_is_constant_evaluated() ? kiln_count_ones_(x) : __popcll(x);
}
#endif

// provides: ::__builtin_ffsll
// needs: ::kiln_bit_width_
// flags: everywhere
#if !__has_builtin(__builtin_ffsll)
constexpr int __builtin_ffsll(long long x) {
    return __builtin_is_constant_evaluated() ? kiln_bit_width_(x & (0ULL - x)) : __ffsll(x);
}
#endif

// provides: ::__builtin_parityll
// needs: ::__builtin_popcountll
// flags: everywhere
#if !__has_builtin(__builtin_parityll)
constexpr int __builtin_parityll(unsigned long long x) {
    return ::__builtin_popcountll(x) & 1;
}
#endif

// provides: ::__builtin_clzl
// needs: ::__builtin_clz ::__builtin_clzll
// flags: everywhere
#if !__has_builtin(__builtin_clzl)
constexpr int __builtin_clzl(unsigned long x) {
    return sizeof(x) == 8 ? ::__builtin_clzll(x) : ::__builtin_clz(x);
}
#endif

// provides: ::__builtin_ctzl
// needs: ::__builtin_ctz ::__builtin_ctzll
// flags: everywhere
#if !__has_builtin(__builtin_ctzl)
constexpr int __builtin_ctzl(unsigned long x) {
    return sizeof(x) == 8 ? ::__builtin_ctzll(x) : ::__builtin_ctz(x);
}
#endif

// provides: ::__builtin_popcountl
// needs: ::__builtin_popcount ::__builtin_popcountll
// flags: everywhere
#if !__has_builtin(__builtin_popcountl)
constexpr int __builtin_popcountl(unsigned long x) {
    return sizeof(x) == 8 ? ::__builtin_popcountll(x) : ::__builtin_popcount(x);
}
#endif

// provides: ::__builtin_ffsl
// needs: ::__builtin_ffs ::__builtin_ffsll
// flags: everywhere
#if !__has_builtin(__builtin_ffsl)
constexpr int __builtin_ffsl(long x) {
    return sizeof(x) == 8 ? ::__builtin_ffsll(x) : ::__builtin_ffs(x);
}
#endif

// provides: ::__builtin_parityl
// needs: ::__builtin_parity ::__builtin_parityll
// flags: everywhere
#if !__has_builtin(__builtin_parityl)
constexpr int __builtin_parityl(unsigned long x) {
    return sizeof(x) == 8 ? ::__builtin_parityll(x) : ::__builtin_parity(x);
}
#endif

// provides: ::__builtin_bswap16
// flags: everywhere
#if !__has_builtin(__builtin_bswap16)
constexpr unsigned short __builtin_bswap16(unsigned short x) {
    return (unsigned short)(x << 8 | x >> 8);
}
#endif

// provides: ::__builtin_bswap32
// flags: everywhere
#if !__has_builtin(__builtin_bswap32)
constexpr unsigned __builtin_bswap32(unsigned x) {
    return x << 24 | (x & 0xff00) << 8 | (x >> 8 & 0xff00) | x >> 24;
}
#endif

// provides: ::__builtin_bswap64
// needs: ::__builtin_bswap32
// flags: everywhere
#if !__has_builtin(__builtin_bswap64)
constexpr size_t __builtin_bswap64(size_t x) {
    return size_t(::__builtin_bswap32(unsigned(x))) << 32 | ::__builtin_bswap32(unsigned(x >> 32));
}
#endif

// provides: ::__builtin_inf
// flags: everywhere
#if !__has_builtin(__builtin_inf)
constexpr double __builtin_inf() {
    return __builtin_bit_cast(double, 0x7ff0000000000000);
}
#endif

// provides: ::__builtin_inff
// flags: everywhere
#if !__has_builtin(__builtin_inff)
constexpr float __builtin_inff() {
    return __builtin_bit_cast(float, 0x7f800000);
}
#endif

// provides: ::__builtin_huge_val
// flags: everywhere
#if !__has_builtin(__builtin_huge_val) && !defined(__builtin_huge_val)
constexpr double __builtin_huge_val() {
    return __builtin_bit_cast(double, 0x7ff0000000000000);
}
#endif

// provides: ::__builtin_huge_valf
// flags: everywhere
#if !__has_builtin(__builtin_huge_valf) && !defined(__builtin_huge_valf)
constexpr float __builtin_huge_valf() {
    return __builtin_bit_cast(float, 0x7f800000);
}
#endif

// provides: ::__builtin_nan
// flags: everywhere
#if !__has_builtin(__builtin_nan) && !defined(__builtin_nan)
constexpr double __builtin_nan(const char *) {
    return __builtin_bit_cast(double, 0x7ff8000000000000);
}
#endif

// provides: ::__builtin_nanf
// flags: everywhere
#if !__has_builtin(__builtin_nanf) && !defined(__builtin_nanf)
constexpr float __builtin_nanf(const char *) {
    return __builtin_bit_cast(float, 0x7fc00000);
}
#endif

// provides: ::__builtin_nans
// flags: everywhere
#if !__has_builtin(__builtin_nans) && !defined(__builtin_nans)
constexpr double __builtin_nans(const char *) {
    return __builtin_bit_cast(double, 0x7ff4000000000000);
}
#endif

// provides: ::__builtin_nansf
// flags: everywhere
#if !__has_builtin(__builtin_nansf) && !defined(__builtin_nansf)
constexpr float __builtin_nansf(const char *) {
    return __builtin_bit_cast(float, 0x7fa00000);
}
#endif

// provides: ::__builtin_isnan
// flags: everywhere
/* NVRTC has this built in. */

// provides: ::__builtin_isinf
// flags: everywhere
/* NVRTC has this built in. */

// provides: ::__builtin_isfinite
// flags: everywhere
/* NVRTC has this built in. */

// provides: ::__builtin_signbit
// flags: everywhere
#if !__has_builtin(__builtin_signbit)
template <class T> constexpr int __builtin_signbit(T x) {
    return sizeof(T) == 4 ? __builtin_bit_cast(int, float(x)) < 0
                          : __builtin_bit_cast(long long, double(x)) < 0;
}
#endif

// provides: ::__builtin_signbitf
// flags: everywhere
#if !__has_builtin(__builtin_signbitf)
constexpr int __builtin_signbitf(float x) {
    return __builtin_bit_cast(int, x) < 0;
}
#endif

// provides: ::__builtin_abs
// flags: everywhere
#if !__has_builtin(__builtin_abs)
constexpr int __builtin_abs(int x) {
    return __builtin_is_constant_evaluated() ? (x <= 0 ? 0 - x : x) : abs(x);
}
#endif

// provides: ::__builtin_labs
// flags: everywhere
#if !__has_builtin(__builtin_labs)
constexpr long __builtin_labs(long x) {
    return __builtin_is_constant_evaluated() ? (x <= 0 ? 0 - x : x) : ::labs(x);
}
#endif

// provides: ::__builtin_llabs
// flags: everywhere
#if !__has_builtin(__builtin_llabs)
constexpr long long __builtin_llabs(long long x) {
    return __builtin_is_constant_evaluated() ? (x <= 0 ? 0 - x : x) : ::llabs(x);
}
#endif

// provides: ::__builtin_fabsf
// flags: everywhere
#if !__has_builtin(__builtin_fabsf)
constexpr float __builtin_fabsf(float x) {
    return __builtin_is_constant_evaluated() ? (x <= 0 ? 0 - x : x) : ::fabsf(x);
}
#endif

// provides: ::__builtin_fabs
// flags: everywhere
#if !__has_builtin(__builtin_fabs)
constexpr double __builtin_fabs(double x) {
    return __builtin_is_constant_evaluated() ? (x <= 0 ? 0 - x : x) : fabs(x);
}
#endif

// provides: ::__builtin_sqrt ::__builtin_sqrtf
// flags: everywhere
#if !__has_builtin(__builtin_sqrt)
inline double __builtin_sqrt(double x) {
    return sqrt(x);
}
inline float __builtin_sqrtf(float x) {
    return sqrtf(x);
}
#endif

// provides: ::__builtin_cbrt ::__builtin_cbrtf
// flags: everywhere
#if !__has_builtin(__builtin_cbrt)
inline double __builtin_cbrt(double x) {
    return cbrt(x);
}
inline float __builtin_cbrtf(float x) {
    return cbrtf(x);
}
#endif

// provides: ::__builtin_exp ::__builtin_expf
// flags: everywhere
#if !__has_builtin(__builtin_exp)
inline double __builtin_exp(double x) {
    return exp(x);
}
inline float __builtin_expf(float x) {
    return expf(x);
}
#endif

// provides: ::__builtin_exp2 ::__builtin_exp2f
// flags: everywhere
#if !__has_builtin(__builtin_exp2)
inline double __builtin_exp2(double x) {
    return exp2(x);
}
inline float __builtin_exp2f(float x) {
    return exp2f(x);
}
#endif

// provides: ::__builtin_expm1 ::__builtin_expm1f
// flags: everywhere
#if !__has_builtin(__builtin_expm1)
inline double __builtin_expm1(double x) {
    return expm1(x);
}
inline float __builtin_expm1f(float x) {
    return expm1f(x);
}
#endif

// provides: ::__builtin_log ::__builtin_logf
// flags: everywhere
#if !__has_builtin(__builtin_log)
inline double __builtin_log(double x) {
    return log(x);
}
inline float __builtin_logf(float x) {
    return logf(x);
}
#endif

// provides: ::__builtin_log2 ::__builtin_log2f
// flags: everywhere
#if !__has_builtin(__builtin_log2)
inline double __builtin_log2(double x) {
    return log2(x);
}
inline float __builtin_log2f(float x) {
    return log2f(x);
}
#endif

// provides: ::__builtin_log10 ::__builtin_log10f
// flags: everywhere
#if !__has_builtin(__builtin_log10)
inline double __builtin_log10(double x) {
    return log10(x);
}
inline float __builtin_log10f(float x) {
    return log10f(x);
}
#endif

// provides: ::__builtin_log1p ::__builtin_log1pf
// flags: everywhere
#if !__has_builtin(__builtin_log1p)
inline double __builtin_log1p(double x) {
    return log1p(x);
}
inline float __builtin_log1pf(float x) {
    return log1pf(x);
}
#endif

// provides: ::__builtin_sin ::__builtin_sinf
// flags: everywhere
#if !__has_builtin(__builtin_sin)
inline double __builtin_sin(double x) {
    return sin(x);
}
inline float __builtin_sinf(float x) {
    return sinf(x);
}
#endif

// provides: ::__builtin_cos ::__builtin_cosf
// flags: everywhere
#if !__has_builtin(__builtin_cos)
inline double __builtin_cos(double x) {
    return cos(x);
}
inline float __builtin_cosf(float x) {
    return cosf(x);
}
#endif

// provides: ::__builtin_tan ::__builtin_tanf
// flags: everywhere
#if !__has_builtin(__builtin_tan)
inline double __builtin_tan(double x) {
    return tan(x);
}
inline float __builtin_tanf(float x) {
    return tanf(x);
}
#endif

// provides: ::__builtin_asin ::__builtin_asinf
// flags: everywhere
#if !__has_builtin(__builtin_asin)
inline double __builtin_asin(double x) {
    return asin(x);
}
inline float __builtin_asinf(float x) {
    return asinf(x);
}
#endif

// provides: ::__builtin_acos ::__builtin_acosf
// flags: everywhere
#if !__has_builtin(__builtin_acos)
inline double __builtin_acos(double x) {
    return acos(x);
}
inline float __builtin_acosf(float x) {
    return acosf(x);
}
#endif

// provides: ::__builtin_atan ::__builtin_atanf
// flags: everywhere
#if !__has_builtin(__builtin_atan)
inline double __builtin_atan(double x) {
    return atan(x);
}
inline float __builtin_atanf(float x) {
    return atanf(x);
}
#endif

// provides: ::__builtin_tanh ::__builtin_tanhf
// flags: everywhere
#if !__has_builtin(__builtin_tanh)
inline double __builtin_tanh(double x) {
    return tanh(x);
}
inline float __builtin_tanhf(float x) {
    return tanhf(x);
}
#endif

// provides: ::__builtin_erf ::__builtin_erff
// flags: everywhere
#if !__has_builtin(__builtin_erf)
inline double __builtin_erf(double x) {
    return erf(x);
}
inline float __builtin_erff(float x) {
    return erff(x);
}
#endif

// provides: ::__builtin_floor ::__builtin_floorf
// flags: everywhere
#if !__has_builtin(__builtin_floor)
inline double __builtin_floor(double x) {
    return floor(x);
}
inline float __builtin_floorf(float x) {
    return floorf(x);
}
#endif

// provides: ::__builtin_ceil ::__builtin_ceilf
// flags: everywhere
#if !__has_builtin(__builtin_ceil)
inline double __builtin_ceil(double x) {
    return ceil(x);
}
inline float __builtin_ceilf(float x) {
    return ceilf(x);
}
#endif

// provides: ::__builtin_trunc ::__builtin_truncf
// flags: everywhere
#if !__has_builtin(__builtin_trunc)
inline double __builtin_trunc(double x) {
    return trunc(x);
}
inline float __builtin_truncf(float x) {
    return truncf(x);
}
#endif

// provides: ::__builtin_round ::__builtin_roundf
// flags: everywhere
#if !__has_builtin(__builtin_round)
inline double __builtin_round(double x) {
    return round(x);
}
inline float __builtin_roundf(float x) {
    return roundf(x);
}
#endif

// provides: ::__builtin_rint ::__builtin_rintf
// flags: everywhere
#if !__has_builtin(__builtin_rint)
inline double __builtin_rint(double x) {
    return rint(x);
}
inline float __builtin_rintf(float x) {
    return rintf(x);
}
#endif

// provides: ::__builtin_nearbyint ::__builtin_nearbyintf
// flags: everywhere
#if !__has_builtin(__builtin_nearbyint)
inline double __builtin_nearbyint(double x) {
    return nearbyint(x);
}
inline float __builtin_nearbyintf(float x) {
    return nearbyintf(x);
}
#endif

// provides: ::__builtin_pow ::__builtin_powf
// flags: everywhere
#if !__has_builtin(__builtin_pow)
inline double __builtin_pow(double x, double y) {
    return pow(x, y);
}
inline float __builtin_powf(float x, float y) {
    return powf(x, y);
}
#endif

// provides: ::__builtin_atan2 ::__builtin_atan2f
// flags: everywhere
#if !__has_builtin(__builtin_atan2)
inline double __builtin_atan2(double x, double y) {
    return atan2(x, y);
}
inline float __builtin_atan2f(float x, float y) {
    return atan2f(x, y);
}
#endif

// provides: ::__builtin_fmod ::__builtin_fmodf
// flags: everywhere
#if !__has_builtin(__builtin_fmod)
inline double __builtin_fmod(double x, double y) {
    return fmod(x, y);
}
inline float __builtin_fmodf(float x, float y) {
    return fmodf(x, y);
}
#endif

// provides: ::__builtin_fmin ::__builtin_fminf
// flags: everywhere
#if !__has_builtin(__builtin_fmin)
inline double __builtin_fmin(double x, double y) {
    return fmin(x, y);
}
inline float __builtin_fminf(float x, float y) {
    return fminf(x, y);
}
#endif

// provides: ::__builtin_fmax ::__builtin_fmaxf
// flags: everywhere
#if !__has_builtin(__builtin_fmax)
inline double __builtin_fmax(double x, double y) {
    return fmax(x, y);
}
inline float __builtin_fmaxf(float x, float y) {
    return fmaxf(x, y);
}
#endif

// provides: ::__builtin_hypot ::__builtin_hypotf
// flags: everywhere
#if !__has_builtin(__builtin_hypot)
inline double __builtin_hypot(double x, double y) {
    return hypot(x, y);
}
inline float __builtin_hypotf(float x, float y) {
    return hypotf(x, y);
}
#endif

// provides: ::__builtin_copysign ::__builtin_copysignf
// flags: everywhere
#if !__has_builtin(__builtin_copysign)
inline double __builtin_copysign(double x, double y) {
    return copysign(x, y);
}
inline float __builtin_copysignf(float x, float y) {
    return copysignf(x, y);
}
#endif

// provides: ::__builtin_fma ::__builtin_fmaf
// flags: everywhere
#if !__has_builtin(__builtin_fma)
inline double __builtin_fma(double x, double y, double z) {
    return fma(x, y, z);
}
inline float __builtin_fmaf(float x, float y, float z) {
    return fmaf(x, y, z);
}
#endif

// provides: ::__builtin_memcpy
// flags: everywhere
#if !__has_builtin(__builtin_memcpy)
__forceinline__ void *__builtin_memcpy(void *to, const void *from, size_t n) {
    return memcpy(to, from, n);
}
#endif

// provides: ::__builtin_memset
// flags: everywhere
#if !__has_builtin(__builtin_memset)
__forceinline__ void *__builtin_memset(void *to, int value, size_t n) {
    return memset(to, value, n);
}
#endif

// provides: ::__builtin_memcmp
// flags: everywhere
#if !__has_builtin(__builtin_memcmp)
constexpr int __builtin_memcmp(const char *a, const char *b, size_t n) {
    for (size_t i = 0; i < n; ++i)
        if (a[i] != b[i]) return (unsigned char)a[i] < (unsigned char)b[i] ? -1 : 1;
    return 0;
}
inline int __builtin_memcmp(const void *a, const void *b, size_t n) {
    return __builtin_memcmp((const char *)a, (const char *)b, n);
}
#endif

// provides: ::__builtin_strlen
// flags: everywhere
#if !__has_builtin(__builtin_strlen)
constexpr size_t __builtin_strlen(const char *text) {
    size_t n = 0;
    while (text[n])
        ++n;
    return n;
}
#endif

// provides: ::__builtin_trap
// flags: everywhere
#if !__has_builtin(__builtin_trap)
[[noreturn]] __forceinline__ void __builtin_trap() {
    __trap();
    __builtin_unreachable();
}
#endif

// provides: ::__builtin_launder
// flags: everywhere
#if !__has_builtin(__builtin_launder)
template <class T> constexpr T *__builtin_launder(T *p) noexcept {
    return p;
}
#endif

// provides: ::__builtin_prefetch
// flags: everywhere
#if !__has_builtin(__builtin_prefetch)
inline void __builtin_prefetch(const void *, int = 0, int = 3) {}
#endif

// provides: ::__builtin_constant_p
// flags: everywhere
#if !__has_builtin(__builtin_constant_p)
template <class T> constexpr int __builtin_constant_p(const T &) {
    return 0;
}
#endif

// provides: ::kiln_exact_
/* An integer as a sign and 64 bits of magnitude, with a flag for a result that needed more. */
struct kiln_exact_ {
    bool negative, too_large;
    unsigned long long magnitude;

    template <class T> static constexpr kiln_exact_ of(T x) {
        static_assert(sizeof(T) <= 8, "Kiln checks for overflow in at most 64 bits");
        bool below = !(x > 0) && x != 0;
        return {below, false, below ? 0ULL - x : 0ULL + x};
    }
    constexpr kiln_exact_ operator-() const {
        return {!negative, too_large, magnitude};
    }
    constexpr kiln_exact_ operator+(kiln_exact_ b) const {
        if (negative == b.negative)
            return {negative, magnitude > ~b.magnitude, magnitude + b.magnitude};
        if (magnitude > b.magnitude) return {negative, false, magnitude - b.magnitude};
        return {b.negative, false, b.magnitude - magnitude};
    }
    constexpr kiln_exact_ operator*(kiln_exact_ b) const {
        bool wraps = __builtin_is_constant_evaluated()
                         ? magnitude && b.magnitude > ~0ULL / magnitude
                         : __umul64hi(magnitude, b.magnitude) != 0;
        return {negative != b.negative, wraps, magnitude * b.magnitude};
    }

    /* Stores the low bits, and says whether any of the number was lost. */
    template <class T> constexpr bool overflows(T *out) const {
        *out = T(negative ? 0 - magnitude : magnitude);
        kiln_exact_ kept = of(*out);
        return too_large || kept.magnitude != magnitude || (magnitude && kept.negative != negative);
    }
};

// provides: ::__builtin_add_overflow
// needs: ::kiln_exact_
// flags: everywhere
#if !__has_builtin(__builtin_add_overflow)
template <class T, class U, class R> constexpr bool __builtin_add_overflow(T a, U b, R *out) {
    return (kiln_exact_::of(a) + kiln_exact_::of(b)).overflows(out);
}
#endif

// provides: ::__builtin_sub_overflow
// needs: ::kiln_exact_
// flags: everywhere
#if !__has_builtin(__builtin_sub_overflow)
template <class T, class U, class R> constexpr bool __builtin_sub_overflow(T a, U b, R *out) {
    return (kiln_exact_::of(a) + -kiln_exact_::of(b)).overflows(out);
}
#endif

// provides: ::__builtin_mul_overflow
// needs: ::kiln_exact_
// flags: everywhere
#if !__has_builtin(__builtin_mul_overflow)
template <class T, class U, class R> constexpr bool __builtin_mul_overflow(T a, U b, R *out) {
    return (kiln_exact_::of(a) * kiln_exact_::of(b)).overflows(out);
}
#endif

// provides: ::__builtin_alloca
// flags: everywhere
/* This must be inlined, since the memory lasts until the function with the instruction returns. */
#if !__has_builtin(__builtin_alloca)
__forceinline__ void *__builtin_alloca(size_t size) {
    size_t local;
    asm volatile("alloca.u64 %0, %1, 16;" : "=l"(local) : "l"(size));
    return __builtin_assume_aligned(__cvta_local_to_generic(local), 16);
}
#endif

// provides: ::alloca
// needs: ::__builtin_alloca
// flags: everywhere
__forceinline__ void *alloca(size_t size) {
    return ::__builtin_alloca(size);
}
