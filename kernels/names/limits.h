/* <limits>. The members are those of templates, so that NVRTC sees no function of long double
 * (which it warns about) unless the project calls one. */

// provides: std::float_round_style std::round_indeterminate std::round_toward_zero
// provides: std::round_to_nearest std::round_toward_infinity std::round_toward_neg_infinity
// provides: std::float_denorm_style std::denorm_indeterminate std::denorm_absent
// provides: std::denorm_present
// needs: ::kiln_enum_sign_
// flags: everywhere
namespace std {
enum float_round_style {
    round_indeterminate = -1,
    round_toward_zero,
    round_to_nearest,
    round_toward_infinity,
    round_toward_neg_infinity
};
enum float_denorm_style { denorm_indeterminate = -1, denorm_absent, denorm_present };
kiln_enum_sign_<true> kiln_sign_of_(float_round_style);
kiln_enum_sign_<true> kiln_sign_of_(float_denorm_style);
} // namespace std

// provides: std::numeric_limits
// needs: std::denorm_absent std::is_signed
// flags: everywhere
namespace std {
template <class T> struct kiln_no_limits_ {
    static constexpr bool is_specialized = false, is_signed = false, is_integer = false,
                          is_exact = false, has_infinity = false, has_quiet_NaN = false,
                          has_signaling_NaN = false, has_denorm_loss = false, is_iec559 = false,
                          is_bounded = false, is_modulo = false, traps = false,
                          tinyness_before = false;
    static constexpr int digits = 0, digits10 = 0, max_digits10 = 0, radix = 0, min_exponent = 0,
                         min_exponent10 = 0, max_exponent = 0, max_exponent10 = 0;
    static constexpr float_denorm_style has_denorm = denorm_absent;
    static constexpr float_round_style round_style = round_toward_zero;

    static constexpr T min() noexcept {
        return T();
    }
    static constexpr T max() noexcept {
        return T();
    }
    static constexpr T lowest() noexcept {
        return T();
    }
    static constexpr T epsilon() noexcept {
        return T();
    }
    static constexpr T round_error() noexcept {
        return T();
    }
    static constexpr T infinity() noexcept {
        return T();
    }
    static constexpr T quiet_NaN() noexcept {
        return T();
    }
    static constexpr T signaling_NaN() noexcept {
        return T();
    }
    static constexpr T denorm_min() noexcept {
        return T();
    }
};

template <class T, bool Signed = (T(0) > T(-1)), int Digits = 8 * sizeof(T) - Signed>
struct kiln_integer_limits_ : kiln_no_limits_<T> {
    static constexpr bool is_specialized = true, is_signed = Signed, is_integer = true,
                          is_exact = true, is_bounded = true, is_modulo = !Signed && Digits > 1,
                          traps = true;
    static constexpr int digits = Digits, digits10 = Digits * 30103 / 100000, radix = 2;

    static constexpr T max() noexcept {
        return __most;
    }
    static constexpr T min() noexcept {
        return __least;
    }
    static constexpr T lowest() noexcept {
        return __least;
    }

  private:
    static constexpr T __most = T(((T(1) << (Digits - 1)) - 1) * 2 + 1);
    static constexpr T __least = Signed ? T(-1 - __most) : T(0);
};

/* Base 10 follows from base 2, since log10(2) is 0.30103. */
template <class T, int Digits, int Exponent> struct kiln_real_limits_ : kiln_no_limits_<T> {
    static constexpr bool is_specialized = true, is_signed = true, has_infinity = true,
                          has_quiet_NaN = true, has_signaling_NaN = true, is_iec559 = true,
                          is_bounded = true;
    static constexpr int radix = 2, digits = Digits, max_exponent = Exponent,
                         min_exponent = 3 - Exponent;
    static constexpr int digits10 = (Digits - 1) * 30103 / 100000;
    static constexpr int max_digits10 = Digits * 30103 / 100000 + 2;
    static constexpr int max_exponent10 = Exponent * 30103 / 100000;
    static constexpr int min_exponent10 = 1 - max_exponent10;
    static constexpr float_denorm_style has_denorm = denorm_present;
    static constexpr float_round_style round_style = round_to_nearest;

    static constexpr T epsilon() noexcept {
        return T(1) / T(1ULL << (Digits - 1));
    }
    static constexpr T round_error() noexcept {
        return T(0.5);
    }
    static constexpr T infinity() noexcept {
        return T(__builtin_bit_cast(float, 0x7f800000));
    }
};

template <class T> struct kiln_float_limits_ : kiln_real_limits_<T, 24, 128> {
    static constexpr T min() noexcept {
        return 1.17549435e-38F;
    }
    static constexpr T max() noexcept {
        return 3.40282347e+38F;
    }
    static constexpr T lowest() noexcept {
        return -3.40282347e+38F;
    }
    static constexpr T denorm_min() noexcept {
        return 1.40129846e-45F;
    }
    static constexpr T quiet_NaN() noexcept {
        return __builtin_bit_cast(float, 0x7fc00000);
    }
    static constexpr T signaling_NaN() noexcept {
        return __builtin_bit_cast(float, 0x7fa00000);
    }
};

template <class T> struct kiln_double_limits_ : kiln_real_limits_<T, 53, 1024> {
    static constexpr T min() noexcept {
        return 2.2250738585072014e-308;
    }
    static constexpr T max() noexcept {
        return 1.7976931348623157e+308;
    }
    static constexpr T lowest() noexcept {
        return -1.7976931348623157e+308;
    }
    static constexpr T denorm_min() noexcept {
        return 4.9406564584124654e-324;
    }
    static constexpr T quiet_NaN() noexcept {
        return __builtin_bit_cast(double, 0x7ff8000000000000);
    }
    static constexpr T signaling_NaN() noexcept {
        return __builtin_bit_cast(double, 0x7ff4000000000000);
    }
};

#ifdef __LP64__
template <class T> struct kiln_long_limits_ : kiln_real_limits_<T, 64, 16384> {
    static constexpr T min() noexcept {
        return 3.36210314311209350626e-4932L;
    }
    static constexpr T max() noexcept {
        return 1.18973149535723176502e+4932L;
    }
    static constexpr T lowest() noexcept {
        return -1.18973149535723176502e+4932L;
    }
    static constexpr T denorm_min() noexcept {
        return 3.64519953188247460253e-4951L;
    }
    static constexpr T quiet_NaN() noexcept {
        return __builtin_bit_cast(double, 0x7ff8000000000000);
    }
    static constexpr T signaling_NaN() noexcept {
        return __builtin_bit_cast(double, 0x7ff4000000000000);
    }
};
#endif

/* NVRTC emits a variable for each constant of each class that it instantiates. So this table only
 * names the classes, and a file pays for the types that it asks about. */
template <class T> struct kiln_limits_ { using type = kiln_no_limits_<T>; };
#define KILN_LIMITS(T, ...) \
    template <> struct kiln_limits_<T> { using type = __VA_ARGS__; }
#define KILN_INTEGER(T) KILN_LIMITS(T, kiln_integer_limits_<T>)
KILN_LIMITS(bool, kiln_integer_limits_<bool, false, 1>);
KILN_INTEGER(char);
KILN_INTEGER(signed char);
KILN_INTEGER(unsigned char);
KILN_INTEGER(wchar_t);
KILN_INTEGER(char16_t);
KILN_INTEGER(char32_t);
KILN_INTEGER(short);
KILN_INTEGER(unsigned short);
KILN_INTEGER(int);
KILN_INTEGER(unsigned);
KILN_INTEGER(long);
KILN_INTEGER(unsigned long);
KILN_INTEGER(long long);
KILN_INTEGER(unsigned long long);
#ifdef __cpp_char8_t
KILN_INTEGER(char8_t);
#endif
#ifdef __CUDACC_RTC_INT128__
KILN_INTEGER(__int128);
KILN_INTEGER(unsigned __int128);
#endif
KILN_LIMITS(float, kiln_float_limits_<float>);
KILN_LIMITS(double, kiln_double_limits_<double>);
#ifdef __LP64__
KILN_LIMITS(long double, kiln_long_limits_<long double>);
#else
KILN_LIMITS(long double, kiln_double_limits_<long double>);
#endif
#undef KILN_INTEGER
#undef KILN_LIMITS

template <class T> struct numeric_limits : kiln_limits_<T>::type {};
template <class T> struct numeric_limits<const T> : numeric_limits<T> {};
template <class T> struct numeric_limits<volatile T> : numeric_limits<T> {};
template <class T> struct numeric_limits<const volatile T> : numeric_limits<T> {};
} // namespace std
