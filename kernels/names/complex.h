/* <complex>. It is aligned as its parts are, unlike CCCL's. The formulas are the plain ones: they
 * do not recover an infinity from a result that came out as NaN. */

// provides: std::complex std::real std::imag std::arg std::norm std::conj std::proj std::polar
// needs: ::asinh ::atan2 ::cos ::cosh ::exp ::fabs ::hypot ::log ::log1p ::sin ::sinh ::sqrt ::tan
// needs: ::tanh std::kiln_if_ std::kiln_promoted_
// with: _GLIBCXX_COMPLEX
namespace std {
template <class T> class complex {
    T __re, __im;

  public:
    using value_type = T;
    constexpr complex(const T &re = T(), const T &im = T()) : __re(re), __im(im) {}
    template <class U, kiln_if_<sizeof(U) <= sizeof(T)> = 0>
    constexpr complex(const complex<U> &z) : __re(z.real()), __im(z.imag()) {}
    template <class U, kiln_if_<(sizeof(U) > sizeof(T))> = 0>
    constexpr explicit complex(const complex<U> &z) : __re(z.real()), __im(z.imag()) {}

    constexpr T real() const {
        return __re;
    }
    constexpr T imag() const {
        return __im;
    }
    constexpr void real(T re) {
        __re = re;
    }
    constexpr void imag(T im) {
        __im = im;
    }

    constexpr complex &operator=(const T &x) {
        return *this = complex(x);
    }
    constexpr complex &operator+=(const T &x) {
        return *this = complex(__re + x, __im);
    }
    constexpr complex &operator-=(const T &x) {
        return *this = complex(__re - x, __im);
    }
    constexpr complex &operator*=(const T &x) {
        return *this = complex(__re * x, __im * x);
    }
    constexpr complex &operator/=(const T &x) {
        return *this = complex(__re / x, __im / x);
    }
    template <class U> constexpr complex &operator=(const complex<U> &z) {
        return *this = complex(z);
    }
    template <class U> constexpr complex &operator+=(const complex<U> &z) {
        return *this = complex(__re + z.real(), __im + z.imag());
    }
    template <class U> constexpr complex &operator-=(const complex<U> &z) {
        return *this = complex(__re - z.real(), __im - z.imag());
    }
    template <class U> constexpr complex &operator*=(const complex<U> &z) {
        return *this =
                   complex(__re * z.real() - __im * z.imag(), __re * z.imag() + __im * z.real());
    }

    /* Dividing through by the larger part of z keeps its square from overflowing. */
    template <class U> constexpr complex &operator/=(const complex<U> &z) {
        T c = z.real(), d = z.imag();
        if (T(0.5) == T())
            return *this = complex(__re * c + __im * d, __im * c - __re * d) /= c * c + d * d;
        if (d == T()) return *this /= c;
        if ((c < T() ? -c : c) < (d < T() ? -d : d)) {
            T r = c / d;
            return *this = complex(__re * r + __im, __im * r - __re) /= c * r + d;
        }
        T r = d / c;
        return *this = complex(__re + __im * r, __im - __re * r) /= c + d * r;
    }
};

#define KILN_ARITHMETIC(op, assign) \
    template <class T> \
    constexpr complex<T> operator op(const complex<T> &a, const complex<T> &b) { \
        return complex<T>(a) assign b; \
    } \
    template <class T> constexpr complex<T> operator op(const complex<T> &a, const T &b) { \
        return complex<T>(a) assign b; \
    }
KILN_ARITHMETIC(+, +=)
KILN_ARITHMETIC(-, -=)
KILN_ARITHMETIC(*, *=)
KILN_ARITHMETIC(/, /=)
#undef KILN_ARITHMETIC
template <class T> constexpr complex<T> operator+(const complex<T> &z) {
    return z;
}
template <class T> constexpr complex<T> operator-(const complex<T> &z) {
    return {-z.real(), -z.imag()};
}
template <class T> constexpr complex<T> operator+(const T &a, const complex<T> &b) {
    return b + a;
}
template <class T> constexpr complex<T> operator-(const T &a, const complex<T> &b) {
    return -b + a;
}
template <class T> constexpr complex<T> operator*(const T &a, const complex<T> &b) {
    return b * a;
}
template <class T> constexpr complex<T> operator/(const T &a, const complex<T> &b) {
    return complex<T>(a) / b;
}
template <class T> constexpr bool operator==(const complex<T> &a, const complex<T> &b) {
    return a.real() == b.real() && a.imag() == b.imag();
}
template <class T> constexpr bool operator==(const complex<T> &a, const T &b) {
    return a == complex<T>(b);
}
template <class T> constexpr bool operator==(const T &a, const complex<T> &b) {
    return complex<T>(a) == b;
}
template <class T> constexpr bool operator!=(const complex<T> &a, const complex<T> &b) {
    return !(a == b);
}
template <class T> constexpr bool operator!=(const complex<T> &a, const T &b) {
    return !(a == b);
}
template <class T> constexpr bool operator!=(const T &a, const complex<T> &b) {
    return !(a == b);
}

template <class T> constexpr T real(const complex<T> &z) {
    return z.real();
}
template <class T> constexpr T imag(const complex<T> &z) {
    return z.imag();
}
template <class T> constexpr T norm(const complex<T> &z) {
    return z.real() * z.real() + z.imag() * z.imag();
}
template <class T> constexpr complex<T> conj(const complex<T> &z) {
    return {z.real(), -z.imag()};
}
template <class T> inline T abs(const complex<T> &z) {
    return ::hypot(z.real(), z.imag());
}
template <class T> inline T arg(const complex<T> &z) {
    return ::atan2(z.imag(), z.real());
}
template <class T> inline complex<T> polar(const T &length, const T &angle = T()) {
    return {length * ::cos(angle), length * ::sin(angle)};
}
template <class T> inline complex<T> proj(const complex<T> &z) {
    if (!__builtin_isinf(z.real()) && !__builtin_isinf(z.imag())) return z;
    return {__builtin_bit_cast(float, 0x7f800000), ::copysign(T(), z.imag())};
}
template <class T> constexpr kiln_promoted_<T> real(T x) {
    return x;
}
template <class T> constexpr kiln_promoted_<T> imag(T) {
    return 0;
}
template <class T> constexpr kiln_promoted_<T> norm(T x) {
    return kiln_promoted_<T>(x) * x;
}
template <class T> constexpr complex<kiln_promoted_<T>> conj(T x) {
    return {kiln_promoted_<T>(x), -kiln_promoted_<T>()};
}
template <class T> inline kiln_promoted_<T> arg(T x) {
    return std::arg(complex<kiln_promoted_<T>>(x));
}

template <class T> inline complex<T> exp(const complex<T> &z) {
    if (z.imag() == 0) return {::exp(z.real()), z.imag()};
    return std::polar(::exp(z.real()), z.imag());
}
template <class T> inline complex<T> log(const complex<T> &z) {
    return {::log(abs(z)), std::arg(z)};
}
template <class T> inline complex<T> log10(const complex<T> &z) {
    return log(z) / T(2.302585092994045684);
}
template <class T> inline complex<T> sqrt(const complex<T> &z) {
    if (z == T()) return {T(), z.imag()};
    T large = ::sqrt(abs(z) / 2 + ::fabs(z.real()) / 2), small = ::fabs(z.imag()) / (2 * large);
    if (z.real() < 0) return {small, ::copysign(large, z.imag())};
    return {large, ::copysign(small, z.imag())};
}
template <class T, class U, class R = complex<kiln_promoted_<T, U>>>
inline R pow(const complex<T> &z, const complex<U> &w) {
    return z == T() ? R(w == U()) : exp(R(w) * log(R(z)));
}
template <class T, class U, class R = kiln_promoted_<T, U>>
inline complex<R> pow(const complex<T> &z, const U &y) {
    return z == T() ? complex<R>(y == U()) : exp(R(y) * log(complex<R>(z)));
}
template <class T, class U, class R = kiln_promoted_<T, U>>
inline complex<R> pow(const T &x, const complex<U> &w) {
    return pow(complex<R>(x), w);
}
template <class T> inline complex<T> pow(const complex<T> &z, int n) {
    complex<T> result(1), square = z;
    for (unsigned rest = n < 0 ? 0U - n : n; rest; rest >>= 1, square *= square)
        if (rest & 1) result *= square;
    return n < 0 ? T(1) / result : result;
}

template <class T> inline complex<T> sinh(const complex<T> &z) {
    return {::sinh(z.real()) * ::cos(z.imag()), ::cosh(z.real()) * ::sin(z.imag())};
}
template <class T> inline complex<T> cosh(const complex<T> &z) {
    return {::cosh(z.real()) * ::cos(z.imag()), ::sinh(z.real()) * ::sin(z.imag())};
}
template <class T> inline complex<T> tanh(const complex<T> &z) {
    T x = ::tanh(z.real()), y = ::tan(z.imag()), c = ::cosh(z.real());
    return complex<T>(x * (1 + y * y), y / (c * c)) / (1 + x * x * y * y);
}
template <class T> inline complex<T> acosh(const complex<T> &z) {
    complex<T> a = sqrt(z - T(1)), b = sqrt(z + T(1));
    return {::asinh(a.real() * b.real() + a.imag() * b.imag()), 2 * ::atan2(a.imag(), b.real())};
}
template <class T> inline complex<T> acos(const complex<T> &z) {
    complex<T> a = sqrt(T(1) - z), b = sqrt(T(1) + z);
    return {2 * ::atan2(a.real(), b.real()), ::asinh(b.real() * a.imag() - b.imag() * a.real())};
}
template <class T> inline complex<T> asin(const complex<T> &z) {
    complex<T> a = sqrt(T(1) - z), b = sqrt(T(1) + z);
    return {::atan2(z.real(), a.real() * b.real() - a.imag() * b.imag()),
            ::asinh(a.real() * b.imag() - a.imag() * b.real())};
}
template <class T> inline complex<T> atanh(const complex<T> &z) {
    T x = z.real(), y = z.imag();
    return {::log1p(4 * x / ((1 - x) * (1 - x) + y * y)) / 4,
            ::atan2(2 * y, (1 - x) * (1 + x) - y * y) / 2};
}

/* The others are these, a quarter of a turn away: sin(z) is sinh(iz) / i. */
template <class T> inline complex<T> cos(const complex<T> &z) {
    return cosh(complex<T>(-z.imag(), z.real()));
}
#define KILN_TURNED(name, other) \
    template <class T> inline complex<T> name(const complex<T> &z) { \
        complex<T> w = other(complex<T>(-z.imag(), z.real())); \
        return {w.imag(), -w.real()}; \
    }
KILN_TURNED(sin, sinh)
KILN_TURNED(tan, tanh)
KILN_TURNED(atan, atanh)
KILN_TURNED(asinh, asin)
#undef KILN_TURNED
} // namespace std
