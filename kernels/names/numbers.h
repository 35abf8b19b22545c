/* <bit>, <numbers> and <ratio> */

// provides: std::bit_cast
// with: _GLIBCXX_BIT
#if __cplusplus >= 202002L
namespace std {
template <class To, class From>
requires(sizeof(To) == sizeof(From)) constexpr To bit_cast(const From &x) noexcept {
    return __builtin_bit_cast(To, x);
}
} // namespace std
#endif

// provides: std::endian
#if __cplusplus >= 202002L
namespace std {
enum class endian { little = 1234, big = 4321, native = little };
} // namespace std
#endif

// provides: std::kiln_bits_
// needs: std::is_unsigned_v std::kiln_among_
#if __cplusplus >= 202002L
namespace std {
template <class T>
concept kiln_bits_ =
    is_unsigned_v<T> && !kiln_among_<T, bool, char, char8_t, char16_t, char32_t, wchar_t>::value;
} // namespace std
#endif

// provides: std::popcount std::has_single_bit
// needs: ::__builtin_popcount ::__builtin_popcountll std::kiln_bits_
// with: _GLIBCXX_BIT
#if __cplusplus >= 202002L
namespace std {
template <kiln_bits_ T> constexpr int popcount(T x) noexcept {
    if constexpr (sizeof(T) <= 4)
        return ::__builtin_popcount(x);
    else if constexpr (sizeof(T) == 8)
        return ::__builtin_popcountll(x);
    else
        return std::popcount(size_t(x)) + std::popcount(size_t(x >> 64));
}
template <kiln_bits_ T> constexpr bool has_single_bit(T x) noexcept {
    return std::popcount(x) == 1;
}
} // namespace std
#endif

// provides: std::countl_zero std::countl_one
// needs: ::__builtin_clz ::__builtin_clzll std::kiln_bits_
// with: _GLIBCXX_BIT
#if __cplusplus >= 202002L
namespace std {
template <kiln_bits_ T> constexpr int countl_zero(T x) noexcept {
    if constexpr (sizeof(T) <= 4)
        return ::__builtin_clz(x) - int(32 - 8 * sizeof(T));
    else if constexpr (sizeof(T) == 8)
        return ::__builtin_clzll(x);
    else
        return x >> 64 ? std::countl_zero(size_t(x >> 64)) : 64 + std::countl_zero(size_t(x));
}
template <kiln_bits_ T> constexpr int countl_one(T x) noexcept {
    return std::countl_zero(T(~x));
}
} // namespace std
#endif

// provides: std::countr_zero std::countr_one
// needs: ::__builtin_ctz ::__builtin_ctzll std::kiln_bits_
// with: _GLIBCXX_BIT
#if __cplusplus >= 202002L
namespace std {
template <kiln_bits_ T> constexpr int countr_zero(T x) noexcept {
    if constexpr (sizeof(T) < 4)
        return ::__builtin_ctz(x | 1U << 8 * sizeof(T));
    else if constexpr (sizeof(T) == 4)
        return ::__builtin_ctz(x);
    else if constexpr (sizeof(T) == 8)
        return ::__builtin_ctzll(x);
    else
        return size_t(x) ? std::countr_zero(size_t(x)) : 64 + std::countr_zero(size_t(x >> 64));
}
template <kiln_bits_ T> constexpr int countr_one(T x) noexcept {
    return std::countr_zero(T(~x));
}
} // namespace std
#endif

// provides: std::bit_width std::bit_floor std::bit_ceil
// needs: std::countl_zero std::kiln_bits_
// with: _GLIBCXX_BIT
#if __cplusplus >= 202002L
namespace std {
template <kiln_bits_ T> constexpr T bit_width(T x) noexcept {
    return T(8 * sizeof(T) - std::countl_zero(x));
}
template <kiln_bits_ T> constexpr T bit_floor(T x) noexcept {
    return x ? T(T(1) << (std::bit_width(x) - 1)) : 0;
}
template <kiln_bits_ T> constexpr T bit_ceil(T x) noexcept {
    return x > 1 ? T(T(1) << std::bit_width(T(x - 1))) : 1;
}
} // namespace std
#endif

// provides: std::rotl std::rotr
// needs: std::kiln_bits_
// with: _GLIBCXX_BIT
#if __cplusplus >= 202002L
namespace std {
template <kiln_bits_ T> constexpr T rotl(T x, int by) noexcept {
    constexpr unsigned width = 8 * sizeof(T);
    return T(x << unsigned(by) % width | x >> -unsigned(by) % width);
}
template <kiln_bits_ T> constexpr T rotr(T x, int by) noexcept {
    constexpr unsigned width = 8 * sizeof(T);
    return T(x >> unsigned(by) % width | x << -unsigned(by) % width);
}
} // namespace std
#endif

// provides: std::numbers
// needs: std::enable_if_t std::is_floating_point_v
#if __cplusplus >= 202002L
namespace std {
namespace numbers {
#define KILN_NUMBER(name, value) \
    template <class T> \
    inline constexpr T name##_v = enable_if_t<is_floating_point_v<T>, T>(value); \
    inline constexpr double name = name##_v<double>
KILN_NUMBER(e, 2.718281828459045235360287471L);
KILN_NUMBER(log2e, 1.442695040888963407359924681L);
KILN_NUMBER(log10e, 0.434294481903251827651128919L);
KILN_NUMBER(pi, 3.141592653589793238462643383L);
KILN_NUMBER(inv_pi, 0.318309886183790671537767527L);
KILN_NUMBER(inv_sqrtpi, 0.564189583547756286948079452L);
KILN_NUMBER(ln2, 0.693147180559945309417232121L);
KILN_NUMBER(ln10, 2.302585092994045684017991455L);
KILN_NUMBER(sqrt2, 1.414213562373095048801688724L);
KILN_NUMBER(sqrt3, 1.732050807568877293527446342L);
KILN_NUMBER(inv_sqrt3, 0.577350269189625764509148781L);
KILN_NUMBER(egamma, 0.577215664901532860606512090L);
KILN_NUMBER(phi, 1.618033988749894848204586834L);
#undef KILN_NUMBER
} // namespace numbers
} // namespace std
#endif

// provides: std::ratio std::ratio_add std::ratio_subtract std::ratio_multiply std::ratio_divide
namespace std {
constexpr ptrdiff_t kiln_divisor_(ptrdiff_t a, ptrdiff_t b) {
    return b ? kiln_divisor_(b, a % b) : a < 0 ? -a : a;
}
template <ptrdiff_t N, ptrdiff_t D = 1> struct ratio {
    static_assert(D != 0, "the denominator is zero");
    static constexpr ptrdiff_t num = (D < 0 ? -N : N) / kiln_divisor_(N, D);
    static constexpr ptrdiff_t den = (D < 0 ? -D : D) / kiln_divisor_(N, D);
    using type = ratio<num, den>;
};

/* Common factors go first, so that a result which fits does not overflow on the way. */
template <class A, class B, ptrdiff_t G = kiln_divisor_(A::den, B::den)>
struct kiln_sum_ : ratio<A::num *(B::den / G) + B::num *(A::den / G), A::den / G * B::den> {};
template <class A, class B, class X = ratio<A::num, B::den>, class Y = ratio<B::num, A::den>>
struct kiln_product_ : ratio<X::num * Y::num, X::den * Y::den> {};
template <class A, class B> using ratio_add = typename kiln_sum_<A, B>::type;
template <class A, class B> using ratio_subtract = ratio_add<A, ratio<-B::num, B::den>>;
template <class A, class B> using ratio_multiply = typename kiln_product_<A, B>::type;
template <class A, class B> using ratio_divide = ratio_multiply<A, ratio<B::den, B::num>>;
} // namespace std

// provides: std::ratio_equal std::ratio_not_equal std::ratio_less std::ratio_less_equal
// provides: std::ratio_greater std::ratio_greater_equal std::ratio_equal_v std::ratio_not_equal_v
// provides: std::ratio_less_v std::ratio_less_equal_v std::ratio_greater_v
// provides: std::ratio_greater_equal_v
// needs: std::kiln_bool_ std::ratio_subtract
namespace std {
template <class A, class B>
struct ratio_equal : kiln_bool_<A::num == B::num && A::den == B::den> {};
template <class A, class B> struct ratio_not_equal : kiln_bool_<!ratio_equal<A, B>::value> {};
template <class A, class B> struct ratio_greater : kiln_bool_<(ratio_subtract<A, B>::num > 0)> {};
template <class A, class B> struct ratio_less : ratio_greater<B, A>::type {};
template <class A, class B> struct ratio_less_equal : kiln_bool_<!ratio_greater<A, B>::value> {};
template <class A, class B> struct ratio_greater_equal : kiln_bool_<!ratio_greater<B, A>::value> {};
#if __cplusplus >= 201703L
template <class T, class U> constexpr bool ratio_equal_v = ratio_equal<T, U>::value;
template <class T, class U> constexpr bool ratio_not_equal_v = ratio_not_equal<T, U>::value;
template <class T, class U> constexpr bool ratio_less_v = ratio_less<T, U>::value;
template <class T, class U> constexpr bool ratio_less_equal_v = ratio_less_equal<T, U>::value;
template <class T, class U> constexpr bool ratio_greater_v = ratio_greater<T, U>::value;
template <class T, class U> constexpr bool ratio_greater_equal_v = ratio_greater_equal<T, U>::value;
#endif
} // namespace std

// provides: std::pico std::nano std::micro std::milli std::centi std::deci std::kilo std::mega
// provides: std::giga std::tera
// needs: std::ratio
namespace std {
using pico = ratio<1, 1000000000000>;
using nano = ratio<1, 1000000000>;
using micro = ratio<1, 1000000>;
using milli = ratio<1, 1000>;
using centi = ratio<1, 100>;
using deci = ratio<1, 10>;
using kilo = ratio<1000>;
using mega = ratio<1000000>;
using giga = ratio<1000000000>;
using tera = ratio<1000000000000>;
} // namespace std
