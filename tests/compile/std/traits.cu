// <type_traits>, <limits>, <ratio> and <concepts> answer as libstdc++ does.
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <cuda_fp16.h>
#include <functional>
#include <iterator>
#include <limits>
#include <ratio>
#include <type_traits>

#define CHECK(...) static_assert(__VA_ARGS__, "")
#define SAME(...) CHECK(std::is_same<__VA_ARGS__>::value)

struct Base {
    int x;
    int get(int) const noexcept;
};
struct Derived : Base {};
struct Pinned {
    Pinned(Pinned &&) = delete;
};
struct Fixed8 {};
enum Plain { A, B };
enum Negative { C = -1 };
enum Wide { D = 1LL << 40 };
enum class Scoped { E };
enum Short : short { F };

SAME(std::underlying_type_t<Plain>, unsigned);
SAME(std::underlying_type_t<Negative>, int);
SAME(std::underlying_type_t<Wide>, unsigned long);
SAME(std::underlying_type_t<Scoped>, int);
SAME(std::underlying_type_t<Short>, short);
SAME(std::make_unsigned_t<const long long>, const unsigned long long);
SAME(std::make_signed_t<char>, signed char);
SAME(std::make_unsigned_t<wchar_t>, unsigned);
SAME(std::decay_t<const int (&)[3]>, const int *);
SAME(std::decay_t<int(int)>, int (*)(int));
SAME(std::add_pointer_t<int &>, int *);
SAME(std::add_lvalue_reference_t<void>, void);
SAME(std::remove_pointer_t<const int *const>, const int);
SAME(std::remove_all_extents_t<int[][2]>, int);
SAME(std::common_type_t<char, short, float>, float);
SAME(std::common_type_t<const Derived *, Base *>, const Base *);
SAME(std::common_type_t<const char &>, char);
SAME(std::result_of_t<decltype (&Base::x)(Derived *)>, int &);
SAME(std::iterator_traits<const float *>::value_type, float);
SAME(std::int64_t, long);
SAME(std::uint_fast16_t, unsigned long);
SAME(std::size_t, uintptr_t);
CHECK(std::extent<int[2][3], 1>::value == 3 && std::rank<int[2][3]>::value == 2);
CHECK(std::is_convertible<Derived *, Base *>::value && !std::is_convertible<int[2], int[2]>::value);
CHECK(std::is_convertible<void, void>::value && !std::is_convertible<int, void>::value);
CHECK(!std::is_move_constructible<Pinned>::value && !std::is_copy_constructible<void>::value);
CHECK(std::is_nothrow_move_assignable<Base>::value &&std::is_trivially_destructible<Base>::value);
CHECK(std::is_unsigned<bool>::value &&std::is_signed<float>::value &&
      !std::is_signed<Negative>::value);
CHECK(std::is_member_function_pointer<decltype(&Base::get)>::value &&std::is_scalar<Plain>::value);
CHECK(!std::is_arithmetic<__half>::value && !std::numeric_limits<__half>::is_specialized);
CHECK(sizeof(std::aligned_storage_t<5>) == 16 && sizeof(std::aligned_union_t<9, int, short>) == 12);
CHECK(sizeof(std::max_align_t) == 32 && alignof(std::max_align_t) == 16);
#ifdef __STRICT_ANSI__
CHECK(!std::is_integral<__int128>::value);
#else
CHECK(std::is_integral<__int128>::value);
#endif

namespace std {
template <> struct is_floating_point<Fixed8> : true_type {};
template <> struct numeric_limits<Fixed8> { static constexpr int digits = 7; };
template <> struct common_type<Fixed8, int> { using type = float; };
template <> struct hash<Fixed8> { size_t operator()(Fixed8) const; };
} // namespace std
CHECK(std::is_arithmetic<Fixed8>::value &&std::numeric_limits<const Fixed8>::digits == 7);
SAME(std::common_type_t<Fixed8 &, int, double>, double);

template <class T> using limits = std::numeric_limits<T>;
CHECK(limits<bool>::max() && !limits<bool>::min() && limits<bool>::digits == 1 &&
      !limits<bool>::is_modulo);
CHECK(limits<signed char>::min() == -128 && limits<char16_t>::max() == 65535);
CHECK(limits<long>::max() == 0x7fffffffffffffff && limits<unsigned long>::digits10 == 19);
CHECK(limits<__int128>::digits == 127 && limits<unsigned __int128>::max() + 1 == 0);
CHECK(limits<unsigned>::is_modulo && !limits<int>::is_modulo &&
      limits<volatile int>::digits10 == 9);
CHECK(limits<float>::epsilon() == 1.1920929e-7f && limits<float>::lowest() == -3.4028235e38f);
CHECK(limits<float>::min_exponent10 == -37 && limits<float>::max_digits10 == 9);
CHECK(limits<double>::min_exponent == -1021 && limits<double>::max_exponent10 == 308);
CHECK(limits<double>::infinity() > limits<double>::max() && limits<double>::digits10 == 15);
CHECK(limits<long double>::digits == 64 && limits<long double>::min_exponent10 == -4931);

SAME(std::ratio_add<std::ratio<1, 6>, std::ratio<2, -4>>, std::ratio<-1, 3>);
SAME(std::ratio_divide<std::kilo, std::milli>, std::mega);
CHECK(std::ratio_less<std::micro, std::milli>::value);

#if __cplusplus >= 201703L
enum Whole : int { G };
SAME(std::underlying_type_t<Whole>, int);
SAME(std::invoke_result_t<decltype(&Base::get), Derived &, char>, int);
CHECK(std::is_nothrow_invocable_r_v<long, decltype(&Base::get), Base *, int>);
CHECK(!std::is_invocable_v<int> && std::is_swappable_v<int[2]> && !std::is_swappable_v<Pinned>);
CHECK(std::conjunction_v<> &&std::disjunction_v<std::true_type, void> &&std::is_aggregate_v<Base>);
CHECK(std::to_integer<int>(~std::byte{1} << 1) == 0xfc);
#endif

#if __cplusplus >= 202002L
SAME(std::common_reference_t<Derived &, const Base &>, const Base &);
SAME(std::common_reference_t<int &&, int &>, const int &);
SAME(std::common_reference_t<int &, float>, float);
CHECK(std::regular<int> && !std::regular<Base> && std::semiregular<Base> && !std::movable<Pinned>);
CHECK(std::totally_ordered_with<int, float> &&std::predicate<std::less<>, int, long>);
CHECK(std::derived_from<Derived, Base> &&std::unsigned_integral<char8_t>);

struct Version {
    int high, low;
    auto operator<=>(const Version &) const = default;
};
CHECK(Version{1, 2} < Version{1, 3} && (1.f <=> 2.f) == std::partial_ordering::less);
__global__ void order(Version *v, int *o) {
    *o = v[0] >= v[1];
}
#endif

__global__ void extremes(float *f, double *d, long *l) {
    f[0] = limits<float>::quiet_NaN();
    f[1] = limits<float>::infinity();
    f[2] = limits<float>::denorm_min();
    f[3] = limits<float>::min();
    d[0] = limits<double>::quiet_NaN();
    d[1] = limits<double>::denorm_min();
    d[2] = limits<double>::lowest();
    d[3] = limits<double>::epsilon();
    l[0] = limits<long>::min();
}
