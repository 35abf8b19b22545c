/* <cmath>. NVRTC has each function for float and for double. These sections add what libstdc++
 * does: integers and mixed arguments are taken as double. Device code computes a long double as a
 * double too. Only templates mention it, because NVRTC warns of any function that does. */

// provides: std::kiln_promoted_
// needs: std::kiln_integer_
namespace std {
/* The type in which a function takes these arguments, if they are all numbers. */
template <class T, bool = kiln_integer_<T>::value> struct kiln_real_ {};
template <class T> struct kiln_real_<T, true> { using type = double; };
template <> struct kiln_real_<float> { using type = float; };
template <> struct kiln_real_<double> { using type = double; };
template <> struct kiln_real_<long double> { using type = long double; };
template <class T, class U = T, class V = T>
using kiln_promoted_ = decltype(typename kiln_real_<T>::type() + typename kiln_real_<U>::type() +
                                typename kiln_real_<V>::type());
} // namespace std

// provides: ::kiln_other_
/* Takes any argument, and as poorly as can be. A deleted overload with such a parameter keeps a
 * class from reaching one of NVRTC's overloads by converting to a number. */
struct kiln_other_ {
    template <class T> kiln_other_(const T &);
};

// provides: ::acos std::acos
// needs: std::kiln_promoted_
// flags: everywhere
template <class T> inline std::kiln_promoted_<T> acos(T x) {
    return ::acos(double(x));
}
namespace std {
using ::acos;
}

// provides: ::acosh std::acosh
// needs: std::kiln_promoted_
// flags: everywhere
template <class T> inline std::kiln_promoted_<T> acosh(T x) {
    return ::acosh(double(x));
}
namespace std {
using ::acosh;
}

// provides: ::asin std::asin
// needs: std::kiln_promoted_
// flags: everywhere
template <class T> inline std::kiln_promoted_<T> asin(T x) {
    return ::asin(double(x));
}
namespace std {
using ::asin;
}

// provides: ::asinh std::asinh
// needs: std::kiln_promoted_
// flags: everywhere
template <class T> inline std::kiln_promoted_<T> asinh(T x) {
    return ::asinh(double(x));
}
namespace std {
using ::asinh;
}

// provides: ::atan std::atan
// needs: std::kiln_promoted_
// flags: everywhere
template <class T> inline std::kiln_promoted_<T> atan(T x) {
    return ::atan(double(x));
}
namespace std {
using ::atan;
}

// provides: ::atanh std::atanh
// needs: std::kiln_promoted_
// flags: everywhere
template <class T> inline std::kiln_promoted_<T> atanh(T x) {
    return ::atanh(double(x));
}
namespace std {
using ::atanh;
}

// provides: ::cbrt std::cbrt
// needs: std::kiln_promoted_
// flags: everywhere
template <class T> inline std::kiln_promoted_<T> cbrt(T x) {
    return ::cbrt(double(x));
}
namespace std {
using ::cbrt;
}

// provides: ::cos std::cos
// needs: std::kiln_promoted_
// flags: everywhere
template <class T> inline std::kiln_promoted_<T> cos(T x) {
    return ::cos(double(x));
}
namespace std {
using ::cos;
}

// provides: ::cosh std::cosh
// needs: std::kiln_promoted_
// flags: everywhere
template <class T> inline std::kiln_promoted_<T> cosh(T x) {
    return ::cosh(double(x));
}
namespace std {
using ::cosh;
}

// provides: ::erf std::erf
// needs: std::kiln_promoted_
// flags: everywhere
template <class T> inline std::kiln_promoted_<T> erf(T x) {
    return ::erf(double(x));
}
namespace std {
using ::erf;
}

// provides: ::erfc std::erfc
// needs: std::kiln_promoted_
// flags: everywhere
template <class T> inline std::kiln_promoted_<T> erfc(T x) {
    return ::erfc(double(x));
}
namespace std {
using ::erfc;
}

// provides: ::exp std::exp
// needs: std::kiln_promoted_
// flags: everywhere
template <class T> inline std::kiln_promoted_<T> exp(T x) {
    return ::exp(double(x));
}
namespace std {
using ::exp;
}

// provides: ::exp2 std::exp2
// needs: std::kiln_promoted_
// flags: everywhere
template <class T> inline std::kiln_promoted_<T> exp2(T x) {
    return ::exp2(double(x));
}
namespace std {
using ::exp2;
}

// provides: ::expm1 std::expm1
// needs: std::kiln_promoted_
// flags: everywhere
template <class T> inline std::kiln_promoted_<T> expm1(T x) {
    return ::expm1(double(x));
}
namespace std {
using ::expm1;
}

// provides: ::fabs std::fabs
// needs: std::kiln_promoted_
// flags: everywhere
template <class T> inline std::kiln_promoted_<T> fabs(T x) {
    return ::fabs(double(x));
}
namespace std {
using ::fabs;
}

// provides: ::floor std::floor
// needs: std::kiln_promoted_
// flags: everywhere
template <class T> inline std::kiln_promoted_<T> floor(T x) {
    return ::floor(double(x));
}
namespace std {
using ::floor;
}

// provides: ::lgamma std::lgamma
// needs: std::kiln_promoted_
// flags: everywhere
template <class T> inline std::kiln_promoted_<T> lgamma(T x) {
    return ::lgamma(double(x));
}
namespace std {
using ::lgamma;
}

// provides: ::log std::log
// needs: std::kiln_promoted_
// flags: everywhere
template <class T> inline std::kiln_promoted_<T> log(T x) {
    return ::log(double(x));
}
namespace std {
using ::log;
}

// provides: ::log10 std::log10
// needs: std::kiln_promoted_
// flags: everywhere
template <class T> inline std::kiln_promoted_<T> log10(T x) {
    return ::log10(double(x));
}
namespace std {
using ::log10;
}

// provides: ::log1p std::log1p
// needs: std::kiln_promoted_
// flags: everywhere
template <class T> inline std::kiln_promoted_<T> log1p(T x) {
    return ::log1p(double(x));
}
namespace std {
using ::log1p;
}

// provides: ::log2 std::log2
// needs: std::kiln_promoted_
// flags: everywhere
template <class T> inline std::kiln_promoted_<T> log2(T x) {
    return ::log2(double(x));
}
namespace std {
using ::log2;
}

// provides: ::logb std::logb
// needs: std::kiln_promoted_
// flags: everywhere
template <class T> inline std::kiln_promoted_<T> logb(T x) {
    return ::logb(double(x));
}
namespace std {
using ::logb;
}

// provides: ::nearbyint std::nearbyint
// needs: std::kiln_promoted_
// flags: everywhere
template <class T> inline std::kiln_promoted_<T> nearbyint(T x) {
    return ::nearbyint(double(x));
}
namespace std {
using ::nearbyint;
}

// provides: ::rint std::rint
// needs: std::kiln_promoted_
// flags: everywhere
template <class T> inline std::kiln_promoted_<T> rint(T x) {
    return ::rint(double(x));
}
namespace std {
using ::rint;
}

// provides: ::round std::round
// needs: std::kiln_promoted_
// flags: everywhere
template <class T> inline std::kiln_promoted_<T> round(T x) {
    return ::round(double(x));
}
namespace std {
using ::round;
}

// provides: ::sin std::sin
// needs: std::kiln_promoted_
// flags: everywhere
template <class T> inline std::kiln_promoted_<T> sin(T x) {
    return ::sin(double(x));
}
namespace std {
using ::sin;
}

// provides: ::sinh std::sinh
// needs: std::kiln_promoted_
// flags: everywhere
template <class T> inline std::kiln_promoted_<T> sinh(T x) {
    return ::sinh(double(x));
}
namespace std {
using ::sinh;
}

// provides: ::sqrt std::sqrt
// needs: std::kiln_promoted_
// flags: everywhere
template <class T> inline std::kiln_promoted_<T> sqrt(T x) {
    return ::sqrt(double(x));
}
namespace std {
using ::sqrt;
}

// provides: ::tan std::tan
// needs: std::kiln_promoted_
// flags: everywhere
template <class T> inline std::kiln_promoted_<T> tan(T x) {
    return ::tan(double(x));
}
namespace std {
using ::tan;
}

// provides: ::tanh std::tanh
// needs: std::kiln_promoted_
// flags: everywhere
template <class T> inline std::kiln_promoted_<T> tanh(T x) {
    return ::tanh(double(x));
}
namespace std {
using ::tanh;
}

// provides: ::tgamma std::tgamma
// needs: std::kiln_promoted_
// flags: everywhere
template <class T> inline std::kiln_promoted_<T> tgamma(T x) {
    return ::tgamma(double(x));
}
namespace std {
using ::tgamma;
}

// provides: ::trunc std::trunc
// needs: std::kiln_promoted_
// flags: everywhere
template <class T> inline std::kiln_promoted_<T> trunc(T x) {
    return ::trunc(double(x));
}
namespace std {
using ::trunc;
}

// provides: ::ilogb std::ilogb
// needs: std::kiln_promoted_
// flags: everywhere
template <class T, class = std::kiln_promoted_<T>> inline int ilogb(T x) {
    return ::ilogb(double(x));
}
namespace std {
using ::ilogb;
}

// provides: ::lrint std::lrint
// needs: std::kiln_promoted_
// flags: everywhere
template <class T, class = std::kiln_promoted_<T>> inline long lrint(T x) {
    return ::lrint(double(x));
}
namespace std {
using ::lrint;
}

// provides: ::lround std::lround
// needs: std::kiln_promoted_
// flags: everywhere
template <class T, class = std::kiln_promoted_<T>> inline long lround(T x) {
    return ::lround(double(x));
}
namespace std {
using ::lround;
}

// provides: ::llrint std::llrint
// needs: std::kiln_promoted_
// flags: everywhere
template <class T, class = std::kiln_promoted_<T>> inline long long llrint(T x) {
    return ::llrint(double(x));
}
namespace std {
using ::llrint;
}

// provides: ::llround std::llround
// needs: std::kiln_promoted_
// flags: everywhere
template <class T, class = std::kiln_promoted_<T>> inline long long llround(T x) {
    return ::llround(double(x));
}
namespace std {
using ::llround;
}

// provides: ::atan2 std::atan2
// needs: std::kiln_promoted_
// flags: everywhere
template <class T, class U> inline std::kiln_promoted_<T, U> atan2(T x, U y) {
    return ::atan2(double(x), double(y));
}
namespace std {
using ::atan2;
}

// provides: ::copysign
// needs: std::kiln_promoted_
// flags: everywhere
template <class T, class U> inline std::kiln_promoted_<T, U> copysign(T x, U y) {
    return ::copysign(double(x), double(y));
}

// provides: std::copysign
// needs: std::kiln_promoted_
// flags: everywhere
namespace std {
/* As with abs, below: nvcc can evaluate this while compiling. */
template <int = 0> constexpr float copysign(float x, float y) {
    return __builtin_is_constant_evaluated() ? float(__builtin_copysign(x, y)) : ::copysignf(x, y);
}
template <int = 0> constexpr double copysign(double x, double y) {
    return __builtin_is_constant_evaluated() ? __builtin_copysign(x, y) : ::copysign(x, y);
}
template <class T, class U, class... None>
constexpr kiln_promoted_<T, U> copysign(T x, U y, None...) {
    return std::copysign(double(x), double(y));
}
} // namespace std

// provides: ::fdim std::fdim
// needs: std::kiln_promoted_
// flags: everywhere
template <class T, class U> inline std::kiln_promoted_<T, U> fdim(T x, U y) {
    return ::fdim(double(x), double(y));
}
namespace std {
using ::fdim;
}

// provides: ::fmax std::fmax
// needs: std::kiln_promoted_
// flags: everywhere
template <class T, class U> inline std::kiln_promoted_<T, U> fmax(T x, U y) {
    return ::fmax(double(x), double(y));
}
namespace std {
using ::fmax;
}

// provides: ::fmin std::fmin
// needs: std::kiln_promoted_
// flags: everywhere
template <class T, class U> inline std::kiln_promoted_<T, U> fmin(T x, U y) {
    return ::fmin(double(x), double(y));
}
namespace std {
using ::fmin;
}

// provides: ::fmod std::fmod
// needs: std::kiln_promoted_
// flags: everywhere
template <class T, class U> inline std::kiln_promoted_<T, U> fmod(T x, U y) {
    return ::fmod(double(x), double(y));
}
namespace std {
using ::fmod;
}

// provides: ::nextafter std::nextafter
// needs: std::kiln_promoted_
// flags: everywhere
template <class T, class U> inline std::kiln_promoted_<T, U> nextafter(T x, U y) {
    return ::nextafter(double(x), double(y));
}
namespace std {
using ::nextafter;
}

// provides: ::remainder std::remainder
// needs: std::kiln_promoted_
// flags: everywhere
template <class T, class U> inline std::kiln_promoted_<T, U> remainder(T x, U y) {
    return ::remainder(double(x), double(y));
}
namespace std {
using ::remainder;
}

// provides: ::frexp std::frexp
// needs: std::kiln_promoted_
// flags: everywhere
template <class T> inline std::kiln_promoted_<T> frexp(T x, int *n) {
    return ::frexp(double(x), n);
}
namespace std {
using ::frexp;
}

// provides: ::ldexp std::ldexp
// needs: std::kiln_promoted_
// flags: everywhere
template <class T> inline std::kiln_promoted_<T> ldexp(T x, int n) {
    return ::ldexp(double(x), n);
}
namespace std {
using ::ldexp;
}

// provides: ::scalbn std::scalbn
// needs: std::kiln_promoted_
// flags: everywhere
template <class T> inline std::kiln_promoted_<T> scalbn(T x, int n) {
    return ::scalbn(double(x), n);
}
namespace std {
using ::scalbn;
}

// provides: ::scalbln std::scalbln
// needs: std::kiln_promoted_
// flags: everywhere
template <class T> inline std::kiln_promoted_<T> scalbln(T x, long n) {
    return ::scalbln(double(x), n);
}
namespace std {
using ::scalbln;
}

// provides: ::fma std::fma
// needs: std::kiln_promoted_
// flags: everywhere
template <class T, class U, class V> inline std::kiln_promoted_<T, U, V> fma(T x, U y, V z) {
    return ::fma(double(x), double(y), double(z));
}
namespace std {
using ::fma;
}

// provides: ::remquo std::remquo
// needs: std::kiln_promoted_
// flags: everywhere
template <class T, class U> inline std::kiln_promoted_<T, U> remquo(T x, U y, int *quotient) {
    return ::remquo(double(x), double(y), quotient);
}
namespace std {
using ::remquo;
}

// provides: ::hypot std::hypot
// needs: ::fabs ::sqrt std::kiln_promoted_
// flags: everywhere
template <class T, class U> inline std::kiln_promoted_<T, U> hypot(T x, U y) {
    return ::hypot(double(x), double(y));
}
#if __cplusplus >= 201703L
template <class T, class U, class V, class R = std::kiln_promoted_<T, U, V>>
inline R hypot(T x, U y, V z) {
    R a = ::fabs(R(x)), b = ::fabs(R(y)), c = ::fabs(R(z));
    R most = a < b ? (b < c ? c : b) : (a < c ? c : a);
    if (most == 0) return 0;
    return most *
           ::sqrt((a / most) * (a / most) + (b / most) * (b / most) + (c / most) * (c / most));
}
#endif
namespace std {
using ::hypot;
}

// provides: std::modf
// flags: everywhere
namespace std {
using ::modf;
} // namespace std

// provides: std::nan
// flags: everywhere
namespace std {
using ::nan;
} // namespace std

// provides: ::abs
// needs: std::kiln_if_ std::kiln_promoted_
// flags: everywhere
template <class T, std::kiln_if_<(sizeof(T) > 8)> = 0, class = std::kiln_promoted_<T>>
constexpr T abs(T x) {
    return x < 0 ? -x : x;
}

// provides: std::abs
// needs: std::kiln_if_ std::kiln_promoted_
// flags: everywhere
namespace std {
/* nvcc can evaluate these while compiling, and NVRTC cannot evaluate its own. They are templates
 * so that under `using namespace std` they yield to NVRTC's, instead of being ambiguous. For
 * the same reason the last has an empty pack, which makes it yield to the global template. */
#define KILN_ABS(T) \
    template <int = 0> constexpr T abs(T x) { \
        return __builtin_is_constant_evaluated() ? (x <= 0 ? 0 - x : x) : ::abs(x); \
    }
KILN_ABS(int)
KILN_ABS(long)
KILN_ABS(long long)
KILN_ABS(float)
KILN_ABS(double)
#undef KILN_ABS
template <class T, kiln_if_<(sizeof(T) > 8)> = 0, class = kiln_promoted_<T>, class... None>
constexpr T abs(T x, None...) {
    return x < 0 ? -x : x;
}
} // namespace std

// provides: ::ceil
// needs: std::kiln_promoted_
// flags: everywhere
template <class T> inline std::kiln_promoted_<T> ceil(T x) {
    return ::ceil(double(x));
}

// provides: std::ceil
// needs: std::kiln_promoted_
// flags: everywhere
namespace std {
/* As with abs: nvcc can evaluate this while compiling. */
template <class T> constexpr T kiln_ceil_(T x) {
    if (!__builtin_is_constant_evaluated()) return ::ceil(x);
    if (!(x > T(-9e18) && x < T(9e18)) || x == 0) return x;
    T whole = T((long long)x);
    return whole < x ? whole + 1 : whole == 0 ? -whole : whole;
}
template <int = 0> constexpr float ceil(float x) {
    return std::kiln_ceil_(x);
}
template <int = 0> constexpr double ceil(double x) {
    return std::kiln_ceil_(x);
}
template <class T, class... None> constexpr kiln_promoted_<T> ceil(T x, None...) {
    return std::kiln_ceil_(double(x));
}
} // namespace std

// provides: std::acoshf std::asinhf std::atanhf std::cbrtf std::copysignf std::erff std::erfcf
// provides: std::exp2f std::expm1f std::fdimf std::fmaf std::fmaxf std::fminf std::hypotf
// provides: std::ilogbf std::lgammaf std::llrintf std::llroundf std::log1pf std::log2f std::logbf
// provides: std::lrintf std::lroundf std::nanf std::nearbyintf std::nextafterf std::remainderf
// provides: std::remquof std::rintf std::roundf std::scalblnf std::scalbnf std::tgammaf std::truncf
// flags: everywhere
namespace std {
using ::acoshf;
using ::asinhf;
using ::atanhf;
using ::cbrtf;
using ::copysignf;
using ::erfcf;
using ::erff;
using ::exp2f;
using ::expm1f;
using ::fdimf;
using ::fmaf;
using ::fmaxf;
using ::fminf;
using ::hypotf;
using ::ilogbf;
using ::lgammaf;
using ::llrintf;
using ::llroundf;
using ::log1pf;
using ::log2f;
using ::logbf;
using ::lrintf;
using ::lroundf;
using ::nanf;
using ::nearbyintf;
using ::nextafterf;
using ::remainderf;
using ::remquof;
using ::rintf;
using ::roundf;
using ::scalblnf;
using ::scalbnf;
using ::tgammaf;
using ::truncf;
} // namespace std

// provides: std::acosf std::asinf std::atanf std::atan2f std::ceilf std::cosf std::coshf std::expf
// provides: std::fabsf std::floorf std::fmodf std::frexpf std::ldexpf std::logf std::log10f
// provides: std::modff std::powf std::sinf std::sinhf std::sqrtf std::tanf std::tanhf
namespace std {
using ::acosf;
using ::asinf;
using ::atan2f;
using ::atanf;
using ::ceilf;
using ::cosf;
using ::coshf;
using ::expf;
using ::fabsf;
using ::floorf;
using ::fmodf;
using ::frexpf;
using ::ldexpf;
using ::log10f;
using ::logf;
using ::modff;
using ::powf;
using ::sinf;
using ::sinhf;
using ::sqrtf;
using ::tanf;
using ::tanhf;
} // namespace std

// provides: ::pow std::pow
// needs: ::kiln_other_ std::kiln_all_ std::kiln_if_ std::kiln_promoted_
// flags: everywhere renamed
/* NVRTC has pow(float, int) and pow(double, int), which C++11 dropped: pow(2.f, 2) is a double. */
namespace kiln_pow_lookup_ {
template <class T, std::kiln_if_<__is_class(T)> = 0> void pow(const T &, kiln_other_) = delete;
template <class T, std::kiln_if_<__is_class(T)> = 0> void pow(kiln_other_, const T &) = delete;
template <class T, class U> constexpr auto found(const T &x, const U &y) -> decltype(pow(x, y)) {
    return pow(x, y);
}
} // namespace kiln_pow_lookup_
inline float kiln_pow_(float x, float y) {
    return ::powf(x, y);
}
inline double kiln_pow_(double x, double y) {
    return ::pow(x, y);
}
template <class T, class U> inline std::kiln_promoted_<T, U> kiln_pow_(T x, U y) {
    return ::pow(double(x), double(y));
}
template <class... A, std::kiln_if_<!std::kiln_all_<!__is_class(A)...>::value> = 0>
constexpr auto kiln_pow_(const A &...a) -> decltype(kiln_pow_lookup_::found(a...)) {
    return kiln_pow_lookup_::found(a...);
}
namespace std {
using ::kiln_pow_;
}

// provides: ::kiln_direct_pow_
// needs: ::pow
/* The compiler works out pow(3.1, 4.0) only if the call names the C function itself. */
namespace kiln_direct_pow_ {
extern "C" double pow(double, double);
template <class... A> constexpr auto pow(const A &...a) -> decltype(kiln_pow_(a...)) {
    return kiln_pow_(a...);
}
} // namespace kiln_direct_pow_

// provides: ::isnan std::isnan
// needs: ::kiln_other_ std::kiln_all_ std::kiln_if_ std::kiln_integer_ std::kiln_promoted_
// flags: everywhere renamed
namespace kiln_isnan_lookup_ {
void isnan(kiln_other_) = delete;
template <class T> constexpr auto found(const T &x) -> decltype(isnan(x)) {
    return isnan(x);
}
} // namespace kiln_isnan_lookup_
constexpr bool kiln_isnan_(float x) {
    return __builtin_is_constant_evaluated() ? __builtin_isnan(x) : ::isnan(x) != 0;
}
constexpr bool kiln_isnan_(double x) {
    return __builtin_is_constant_evaluated() ? __builtin_isnan(x) : ::isnan(x) != 0;
}
template <class T, class = std::kiln_promoted_<T>> constexpr bool kiln_isnan_(T x) {
    return std::kiln_integer_<T>::value ? false : kiln_isnan_(double(x));
}
template <class... A, std::kiln_if_<std::kiln_all_<__is_class(A)...>::value> = 0>
constexpr auto kiln_isnan_(const A &...a) -> decltype(kiln_isnan_lookup_::found(a...)) {
    return kiln_isnan_lookup_::found(a...);
}
namespace std {
using ::kiln_isnan_;
}

// provides: ::isinf std::isinf
// needs: ::kiln_other_ std::kiln_all_ std::kiln_if_ std::kiln_integer_ std::kiln_promoted_
// flags: everywhere renamed
namespace kiln_isinf_lookup_ {
void isinf(kiln_other_) = delete;
template <class T> constexpr auto found(const T &x) -> decltype(isinf(x)) {
    return isinf(x);
}
} // namespace kiln_isinf_lookup_
constexpr bool kiln_isinf_(float x) {
    return __builtin_is_constant_evaluated() ? __builtin_isinf(x) : ::isinf(x) != 0;
}
constexpr bool kiln_isinf_(double x) {
    return __builtin_is_constant_evaluated() ? __builtin_isinf(x) : ::isinf(x) != 0;
}
template <class T, class = std::kiln_promoted_<T>> constexpr bool kiln_isinf_(T x) {
    return std::kiln_integer_<T>::value ? false : kiln_isinf_(double(x));
}
template <class... A, std::kiln_if_<std::kiln_all_<__is_class(A)...>::value> = 0>
constexpr auto kiln_isinf_(const A &...a) -> decltype(kiln_isinf_lookup_::found(a...)) {
    return kiln_isinf_lookup_::found(a...);
}
namespace std {
using ::kiln_isinf_;
}

// provides: ::isfinite std::isfinite
// needs: ::kiln_other_ std::kiln_all_ std::kiln_if_ std::kiln_integer_ std::kiln_promoted_
// flags: everywhere renamed
namespace kiln_isfinite_lookup_ {
void isfinite(kiln_other_) = delete;
template <class T> constexpr auto found(const T &x) -> decltype(isfinite(x)) {
    return isfinite(x);
}
} // namespace kiln_isfinite_lookup_
constexpr bool kiln_isfinite_(float x) {
    return __builtin_is_constant_evaluated() ? __builtin_isfinite(x) : ::isfinite(x) != 0;
}
constexpr bool kiln_isfinite_(double x) {
    return __builtin_is_constant_evaluated() ? __builtin_isfinite(x) : ::isfinite(x) != 0;
}
template <class T, class = std::kiln_promoted_<T>> constexpr bool kiln_isfinite_(T x) {
    return std::kiln_integer_<T>::value ? true : kiln_isfinite_(double(x));
}
template <class... A, std::kiln_if_<std::kiln_all_<__is_class(A)...>::value> = 0>
constexpr auto kiln_isfinite_(const A &...a) -> decltype(kiln_isfinite_lookup_::found(a...)) {
    return kiln_isfinite_lookup_::found(a...);
}
namespace std {
using ::kiln_isfinite_;
}

// provides: ::signbit std::signbit
// needs: ::kiln_other_ std::kiln_all_ std::kiln_if_ std::kiln_integer_ std::kiln_promoted_
// flags: everywhere renamed
namespace kiln_signbit_lookup_ {
void signbit(kiln_other_) = delete;
template <class T> constexpr auto found(const T &x) -> decltype(signbit(x)) {
    return signbit(x);
}
} // namespace kiln_signbit_lookup_
constexpr bool kiln_signbit_(float x) {
    return __builtin_is_constant_evaluated() ? __builtin_bit_cast(int, x) < 0 : ::signbit(x) != 0;
}
constexpr bool kiln_signbit_(double x) {
    return __builtin_is_constant_evaluated() ? __builtin_bit_cast(long long, x) < 0
                                             : ::signbit(x) != 0;
}
template <class T, class = std::kiln_promoted_<T>> constexpr bool kiln_signbit_(T x) {
    return std::kiln_integer_<T>::value ? !(x > 0) && x != 0 : kiln_signbit_(double(x));
}
template <class... A, std::kiln_if_<std::kiln_all_<__is_class(A)...>::value> = 0>
constexpr auto kiln_signbit_(const A &...a) -> decltype(kiln_signbit_lookup_::found(a...)) {
    return kiln_signbit_lookup_::found(a...);
}
namespace std {
using ::kiln_signbit_;
}

// provides: ::fpclassify std::fpclassify ::isnormal std::isnormal
// needs: std::kiln_promoted_
// flags: everywhere
/* The results are glibc's FP_NAN, FP_INFINITE, FP_ZERO, FP_SUBNORMAL and FP_NORMAL. */
template <class T, class R = std::kiln_promoted_<T>> constexpr int fpclassify(T value) {
    R x = value, least = sizeof(R) == 4 ? R(1.17549435e-38F) : R(2.2250738585072014e-308);
    return __builtin_isnan(x)        ? 0
           : __builtin_isinf(x)      ? 1
           : x == 0                  ? 2
           : -least < x && x < least ? 3
                                     : 4;
}
template <class T, class = std::kiln_promoted_<T>> constexpr bool isnormal(T x) {
    return ::fpclassify(x) == 4;
}
namespace std {
using ::fpclassify;
using ::isnormal;
} // namespace std

// provides: ::isgreater std::isgreater
// needs: std::kiln_promoted_
// flags: everywhere
template <class T, class U, class R = std::kiln_promoted_<T, U>>
constexpr bool isgreater(T x, U y) {
    return R(x) > R(y);
}
namespace std {
using ::isgreater;
}

// provides: ::isgreaterequal std::isgreaterequal
// needs: std::kiln_promoted_
// flags: everywhere
template <class T, class U, class R = std::kiln_promoted_<T, U>>
constexpr bool isgreaterequal(T x, U y) {
    return R(x) >= R(y);
}
namespace std {
using ::isgreaterequal;
}

// provides: ::isless std::isless
// needs: std::kiln_promoted_
// flags: everywhere
template <class T, class U, class R = std::kiln_promoted_<T, U>> constexpr bool isless(T x, U y) {
    return R(y) > R(x);
}
namespace std {
using ::isless;
}

// provides: ::islessequal std::islessequal
// needs: std::kiln_promoted_
// flags: everywhere
template <class T, class U, class R = std::kiln_promoted_<T, U>>
constexpr bool islessequal(T x, U y) {
    return R(x) <= R(y);
}
namespace std {
using ::islessequal;
}

// provides: ::islessgreater std::islessgreater
// needs: std::kiln_promoted_
// flags: everywhere
template <class T, class U, class R = std::kiln_promoted_<T, U>>
constexpr bool islessgreater(T x, U y) {
    return R(x) > R(y) || R(y) > R(x);
}
namespace std {
using ::islessgreater;
}

// provides: ::isunordered std::isunordered
// needs: std::kiln_promoted_
// flags: everywhere
template <class T, class U, class R = std::kiln_promoted_<T, U>>
constexpr bool isunordered(T x, U y) {
    return R(x) != R(x) || R(y) != R(y);
}
namespace std {
using ::isunordered;
}

// provides: std::lerp
// needs: std::kiln_promoted_
// with: __cpp_lib_interpolate
#if __cplusplus >= 202002L
namespace std {
/* Exact at both ends, and never past b before t reaches 1. */
template <class T, class U, class V, class R = kiln_promoted_<T, U, V>>
constexpr R lerp(T from, U to, V part) noexcept {
    R a = from, b = to, t = part;
    if ((a <= 0 && b >= 0) || (a >= 0 && b <= 0)) return t * b + (1 - t) * a;
    if (t == 1) return b;

    R x = a + t * (b - a);
    bool is_past = b > a ? x > b : x < b;
    return is_past == (t > 1) ? x : b;
}
constexpr float lerp(float from, float to, float part) noexcept {
    return std::lerp<float>(from, to, part);
}
constexpr double lerp(double from, double to, double part) noexcept {
    return std::lerp<double>(from, to, part);
}
} // namespace std
#endif
