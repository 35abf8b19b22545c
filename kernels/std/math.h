/* What <cmath> adds to NVRTC's overloads: integers and mixed arguments are taken as double. */
#ifndef KILN_STD_MATH_H
#define KILN_STD_MATH_H

template <class> struct kiln_number_ {};
#define KILN_NUMBER(type) \
    template <> struct kiln_number_<type> { typedef double real; };
KILN_NUMBER(bool)
KILN_NUMBER(char)
KILN_NUMBER(signed char)
KILN_NUMBER(unsigned char)
KILN_NUMBER(short)
KILN_NUMBER(unsigned short)
KILN_NUMBER(int)
KILN_NUMBER(unsigned)
KILN_NUMBER(long)
KILN_NUMBER(unsigned long)
KILN_NUMBER(long long)
KILN_NUMBER(unsigned long long)
KILN_NUMBER(float)
KILN_NUMBER(double)
#undef KILN_NUMBER

__device__ constexpr double kiln_exponent_(int __n) {
    return __n;
}
template <class _X> __device__ constexpr _X kiln_exponent_(_X __x) {
    return __x;
}

template <class _X, class _Y, class _Z, class = typename kiln_number_<_Y>::real,
          class = typename kiln_number_<_Z>::real>
__device__ inline typename kiln_number_<_X>::real fma(_X __x, _Y __y, _Z __z) {
    return ::fma(double(__x), double(__y), double(__z));
}
template <class _X, class _Y, class = typename kiln_number_<_Y>::real>
__device__ inline typename kiln_number_<_X>::real remquo(_X __x, _Y __y, int *__quotient) {
    return ::remquo(double(__x), double(__y), __quotient);
}

#define KILN_UNARY(name) \
    template <class _X, class _R = typename kiln_number_<_X>::real> \
    __device__ inline auto name(_X __x)->decltype(::name(_R())) { \
        return ::name(_R(__x)); \
    }
#define KILN_BINARY(name) \
    template <class _X, class _Y, class = typename kiln_number_<_Y>::real> \
    __device__ inline typename kiln_number_<_X>::real name(_X __x, _Y __y) { \
        return ::name(double(__x), double(__y)); \
    }
#define KILN_SCALING(name, exponent) \
    template <class _X, class _R = typename kiln_number_<_X>::real, class = decltype(_X() % 1)> \
    __device__ inline _R name(_X __x, exponent __n) { \
        return ::name(_R(__x), __n); \
    }

/* clang-format off */
KILN_UNARY(acos) KILN_UNARY(asin) KILN_UNARY(atan) KILN_UNARY(cbrt) KILN_UNARY(ceil)
KILN_UNARY(cos) KILN_UNARY(cosh) KILN_UNARY(erf) KILN_UNARY(exp) KILN_UNARY(exp2)
KILN_UNARY(fabs) KILN_UNARY(floor) KILN_UNARY(lgamma) KILN_UNARY(log) KILN_UNARY(log10)
KILN_UNARY(log1p) KILN_UNARY(log2) KILN_UNARY(rint) KILN_UNARY(round) KILN_UNARY(sin)
KILN_UNARY(sinh) KILN_UNARY(sqrt) KILN_UNARY(tan) KILN_UNARY(tanh) KILN_UNARY(tgamma)
KILN_UNARY(trunc) KILN_UNARY(acosh) KILN_UNARY(asinh) KILN_UNARY(atanh) KILN_UNARY(erfc)
KILN_UNARY(expm1) KILN_UNARY(ilogb) KILN_UNARY(llrint) KILN_UNARY(llround) KILN_UNARY(logb)
KILN_UNARY(lrint) KILN_UNARY(lround) KILN_UNARY(nearbyint) KILN_UNARY(isfinite) KILN_UNARY(isinf)
KILN_UNARY(isnan) KILN_UNARY(signbit)
KILN_SCALING(frexp, int *) KILN_SCALING(ldexp, int) KILN_SCALING(scalbn, int)
KILN_SCALING(scalbln, long)
KILN_BINARY(atan2) KILN_BINARY(copysign) KILN_BINARY(fdim) KILN_BINARY(fmax) KILN_BINARY(fmin)
KILN_BINARY(fmod) KILN_BINARY(hypot) KILN_BINARY(pow) KILN_BINARY(remainder)
KILN_BINARY(nextafter)
/* clang-format on */
#undef KILN_UNARY
#undef KILN_BINARY
#undef KILN_SCALING

#endif
