// The containers, algorithms and bit operations give libstdc++'s results and layouts.
#include <algorithm>
#include <array>
#include <bit>
#include <complex>
#include <functional>
#include <iterator>
#include <numbers>
#include <numeric>
#include <optional>
#include <span>
#include <string_view>
#include <tuple>
#include <utility>

#define CHECK(...) static_assert(__VA_ARGS__, "")
#define SAME(...) CHECK(std::is_same<__VA_ARGS__>::value)

struct Empty {};
CHECK(sizeof(std::array<int, 0>) == 1 && sizeof(std::array<short, 3>) == 6);
CHECK(sizeof(std::tuple<Empty, int>) == 4 && sizeof(std::tuple<char, char, int>) == 8);
CHECK(sizeof(std::tuple<Empty, Empty>) == 2 && sizeof(std::tuple<std::tuple<Empty>, int>) == 8);
CHECK(sizeof(std::complex<float>) == 8 && alignof(std::complex<double>) == 8);
CHECK(!std::is_trivially_copyable<std::pair<int, int>>::value);
CHECK(std::is_trivially_copy_constructible<std::tuple<int, float>>::value);
CHECK(std::is_trivially_copyable<std::complex<float>>::value);
SAME(std::make_index_sequence<5>, std::index_sequence<0, 1, 2, 3, 4>);
SAME(std::tuple_element_t<1, const std::pair<int, char>>, const char);
SAME(decltype(std::get<0>(std::declval<std::tuple<int &>>())), int &);
SAME(decltype(std::make_pair("a", std::ref(std::declval<int &>()))),
     std::pair<const char *, int &>);

constexpr auto joined =
    std::tuple_cat(std::make_tuple(1, 'a'), std::make_pair(2.5, 4L), std::array<short, 1>{{7}});
SAME(decltype(joined), const std::tuple<int, char, double, long, short>);
CHECK(std::get<double>(joined) == 2.5 && std::get<4>(joined) == 7);
CHECK(std::make_tuple(1, 2) < std::make_tuple(1, 2.5) &&
      std::make_pair(1, 2) != std::make_pair(1, 3));
CHECK(std::min({3, 1, 2}) == 1 && std::max(1, 2, std::greater<int>()) == 1 &&
      std::minmax({2, 5, 1}).second == 5);
CHECK(std::plus<>()(1, 0.5) == 1.5 && std::negate<int>()(2) == -2);
CHECK(std::complex<double>(1, 2).imag() == 2);

__global__ void last_comes_first(std::tuple<int, float> *t, std::pair<char, double> *p,
                                 std::array<int, 3> *a) {
    std::get<0>(*t) = 1;
    std::get<float>(*t) = p->second;
    std::get<2>(*a) = 3;
}
__global__ void extremes(float *f, unsigned char *c) {
    f[0] = std::min(f[1], f[2]);
    f[3] = std::max({f[4], f[5], f[6]});
    c[0] = std::max(c[1], c[2]);
}

#if __cplusplus >= 201703L
CHECK(std::gcd(-12, 18u) == 6 && std::lcm(4, -6) == 12 && std::clamp(5, 1, 3) == 3);
CHECK(std::apply(std::minus<>(), std::pair{5, 3}) == 2 && std::size(std::array{1, 2}) == 2);
constexpr std::array<int, 4> digits{3, 1, 4, 1};
CHECK(*std::max_element(digits.begin(), digits.end()) == 4 && digits.rbegin()[1] == 4);
CHECK(std::distance(std::begin(digits), std::prev(std::end(digits))) == 3);

constexpr std::string_view name = "a.b.cu";
CHECK(name.size() == 6 && name.substr(name.rfind('.')) == ".cu" && name.find("b.") == 2 &&
      name < "b");
CHECK(name.find_first_not_of("a.") == 2 && name.find('x') == name.npos && sizeof(name) == 16);

CHECK(sizeof(std::optional<short>) == 4 && std::is_trivially_copyable_v<std::optional<int>>);
CHECK(std::optional<int>().value_or(3) == 3 && std::optional(2) > std::nullopt &&
      std::optional(2) == 2);

struct Point {
    int x;
    template <size_t> constexpr int get() const {
        return x;
    }
};
template <> struct std::tuple_size<Point> : std::integral_constant<size_t, 1> {};
template <> struct std::tuple_element<0, Point> { using type = int; };

__global__ void bindings(std::tuple<int, float> *t, Point *p, std::optional<float> *o, float *f) {
    auto &[i, x] = *t;
    const auto [y] = *p;
    *f = std::clamp(o->value_or(x), 0.f, 1.f);
    i = y;
}
#endif

#if __cplusplus >= 202002L
CHECK(std::popcount(0xf0u) == 4 && std::countl_zero((unsigned char)1) == 7 &&
      std::countr_zero(0ul) == 64);
CHECK(std::bit_ceil(5u) == 8 && std::bit_floor(5u) == 4 &&
      std::rotl((unsigned char)0x81, -1) == 0xc0);
CHECK(std::bit_cast<unsigned>(std::numbers::pi_v<float>) == 0x40490fdb &&
      std::numbers::e == 2.718281828459045);
CHECK(std::midpoint(1, 4) == 2 && std::cmp_less(-1, 1u) && !std::in_range<signed char>(300));
CHECK(sizeof(std::span<int>) == 16 && sizeof(std::span<int, 2>) == 8);
CHECK(std::span(digits).subspan<1>().extent == 3 && std::span<const int>(digits).last(2)[0] == 4);
CHECK(std::to_array({1, 2}) == std::array{1, 2});
CHECK(std::norm(std::complex(3., 4.)) == 25);

constexpr bool rearranges() {
    std::array<int, 40> a{};
    std::iota(a.rbegin(), a.rend(), 0);
    std::sort(a.begin(), a.end());
    if (!std::is_sorted(a.begin(), a.end()) || *std::upper_bound(a.begin(), a.end(), 7) != 8)
        return false;

    std::transform(a.begin(), a.end(), a.begin(), [](int x) { return x / 4; });
    int *end = std::remove(a.begin(), std::unique(a.begin(), a.end()), 3);
    if (std::rotate(a.begin(), a.begin() + 2, end)[-1] != 9) return false;
    return std::accumulate(a.begin(), end, 0) == 42 && std::count(a.begin(), end, 2) == 1;
}
CHECK(rearranges());

constexpr bool assigns() {
    int a = 0, b = 0;
    std::tie(a, std::ignore, b) = std::make_tuple(1, 2, 3);
    std::swap(a, b);
    std::pair<int, long> p{a, b}, q;
    q = std::exchange(p, {});
    std::optional<int> o;
    o = 4;
    return q == std::pair(3, 1L) && p.first == 0 && *o == 4;
}
CHECK(assigns());

__global__ void sum(std::span<const float> in, float *out) {
    *out = in.front() + in[in.size() / 2];
}
#endif
