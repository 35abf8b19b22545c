"""Lookup, overloads, specialisations and the standard library act as under nvcc."""

import pytest

MEANINGS = {
    "a specialisation for a type of the C library": """
        #include <ctime>
        #include <sys/types.h>
        template <class T> struct tag { static const int n = 1; };
        template <> struct tag<time_t> { static const int n = 2; };
        template <> struct tag<pid_t> { static const int n = 4; };
        __global__ void k(int *p) { *p = tag<long>::n + tag<int>::n; }""",
    "a specialisation whose condition names a host class": """
        #include <string>
        #include <type_traits>
        template <class T, class = void> struct tag { static const int n = 1; };
        template <class T>
        struct tag<T, std::enable_if_t<std::is_integral_v<T> || std::is_same_v<T, std::string>>> {
            static const int n = 2;
        };
        __global__ void k(int *p) { *p = tag<int>::n; }""",
    "a specialisation that is chosen by the standard library's traits": """
        #include <iterator>
        #include <type_traits>
        template <class T, class = void> struct tag { static const int n = 1; };
        template <class T> struct tag<T, std::void_t<typename std::iterator_traits<T>::pointer>> {
            static const int n = 2;
        };
        template <class T, class = void> struct range { static const int n = 10; };
        template <class T> struct range<T, std::void_t<decltype(std::begin(std::declval<T &>()))>> {
            static const int n = 20;
        };
        __global__ void k(int *p) { *p = tag<int *>::n + range<int[2]>::n; }""",
    "a specialisation with a host member still serves as a scope": """
        #include <regex>
        template <class T> struct t { enum { n }; };
        template <> struct t<int> { std::regex pattern; enum { n = 1 }; };
        __global__ void k(int *p) { *p = t<int>::n; }""",
    "a deduction guide": """
        template <class T> struct box { T v; __host__ __device__ box(T v) : v(v) {} };
        box(int) -> box<double>;
        __global__ void k(int *p) { box b(1); *p = sizeof b; }""",
    "a namespace's function hides CUDA's": """
        namespace mine {
        __device__ int max(int a, int b) { return a - b; }
        __global__ void k(int *p) { *p = max(p[1], p[2]); }
        }""",
    "a template finds a host function": """
        #include <string>
        struct s { std::string name() const; };
        void print(s);
        template <class T> __device__ char has_name(decltype(&T::name));
        template <class T> __device__ long has_name(...);
        template <class T> __device__ char prints(decltype(print(T())) *);
        template <class T> __device__ long prints(...);
        __global__ void k(int *p) { *p = sizeof(has_name<s>(0)) + sizeof(prints<s>(0)); }""",
    "std::max keeps its own rule for NaN": """
        #include <algorithm>
        using std::max;
        struct a { int v; __device__ bool operator<(const a &o) const { return v < o.v; } };
        __global__ void k(float *p, a *q) { *p = std::max(p[1], p[2]); *q = max(q[1], q[2]); }""",
    "host classes take up their room": """
        #include <map>
        #include <string>
        #include <vector>
        struct s { std::string name; std::vector<int> all; std::map<int, int> some; int x; };
        __global__ void k(s *p) { p->x = sizeof(s); }""",
    "a pointer to a class that cannot be had": """
        #include <regex>
        struct host { std::regex pattern; enum kind { a, b }; struct params { int n; }; };
        struct parser { std::regex pattern; };
        struct view { parser *owner; host::params params; };
        __global__ void k(view *p) { p->params.n = host::b; }""",
    "tuple and complex have the host's layout": """
        #include <complex>
        #include <tuple>
        struct s { float a; std::complex<float> z; };
        __global__ void k(std::tuple<char, double, int> *t, int *p) {
            *p = std::get<0>(*t) + std::get<2>(*t) + sizeof(s); }""",
    "an array that is set to zero": """
        #include <array>
        __global__ void k(int *p) { std::array<int, 0> none; *p = sizeof none + none.size(); }""",
    "an enum's underlying type": """
        #include <type_traits>
        enum plain { a, b };
        enum negative { c = -1 };
        __global__ void k(int *p) {
            *p = std::is_signed_v<std::underlying_type_t<plain>> +
                 2 * std::is_signed_v<std::underlying_type_t<negative>>; }""",
    "a value as a template argument keeps its type": """
        template <auto V> __global__ void k(int *p) { *p = sizeof V; }
        constexpr long big = 5;
        void run(int *p) { k<big><<<1, 1>>>(p); k<(short)big><<<1, 1>>>(p); }""",
    "numeric limits": """
        #include <cuda_fp16.h>
        #include <limits>
        __global__ void k(int *p) {
            p[0] = std::numeric_limits<__half>::is_specialized;
            p[1] = std::numeric_limits<wchar_t>::digits + std::numeric_limits<long double>::digits;
        }""",
    "a constexpr function that throws": """
        #include <stdexcept>
        constexpr int checked(int n) { return n > 0 ? n : throw std::logic_error("negative"); }
        __global__ void k(int *p) { constexpr int n = checked(3); *p = n; }""",
    "an unused member calls the host": """
        #include <cstdlib>
        struct s { int v; __host__ __device__ int get() { return v; }
            int shuffle() { return rand(); } };
        __global__ void k(s *p) { p->v = p->get() + 1; }""",
    "functions of <numeric> and <algorithm>": """
        #include <algorithm>
        #include <numeric>
        __global__ void k(int *p) {
            constexpr int n = std::gcd(12, 18) + std::max({1, 7, 3}) + ::std::min(2, 3);
            *p = n; }""",
    "a variable with its value in parentheses": """
        constexpr float start = 2;
        __constant__ float gain(start);
        __global__ void k(float *p) { *p = gain; }""",
    "a structured binding follows the tuple protocol": """
        #include <utility>
        struct two { int a, b; template <int I> __device__ int get() { return I ? a : b; } };
        namespace std {
        template <> struct tuple_size<two> { static constexpr size_t value = 2; };
        template <size_t I> struct tuple_element<I, two> { using type = int; };
        }
        __global__ void k(int *p) { auto [x, y] = two{1, 2}; *p = 10 * x + y; }""",
    "a specialisation for an enumerator, or for a pointer to a host class": """
        #include <regex>
        enum { one = 1 };
        struct host { std::regex pattern; };
        template <int> struct a { static const int n = 1; };
        template <> struct a<one> { static const int n = 2; };
        template <class> struct b { static const int n = 10; };
        template <> struct b<host *> { static const int n = 20; };
        __global__ void k(int *p) { *p = a<1>::n + b<host *>::n; }""",
    "std's function is a candidate only if its header is included": """
        #include <numeric>
        using namespace std;
        inline __device__ long gcd(long, long) { return 42; }
        inline __device__ long popcount(long) { return 7; }
        __global__ void k(int *p) { *p = gcd(12, 18) + popcount(3u); }""",
    "an argument of std's brings std's functions": """
        #include <array>
        #include <iterator>
        __global__ void k(int *p) { std::array<int, 3> a{}; *p = size(a); }""",
    "a field may be named like a function of <cmath>": """
        #include <cmath>
        struct s { int pow; __device__ s() : pow(2) {} };
        enum class op { add, pow };
        namespace host { float pow; }
        __global__ void k(int *p) { *p = sizeof(pow(1.f, 2)) + s().pow + (int)op::pow; }""",
    "a template finds a host function whose result is deduced": """
        struct s { auto size() const { return 1L; } };
        template <class T> __device__ char sized(decltype(T().size()) *);
        template <class T> __device__ long sized(...);
        __global__ void k(int *p) { *p = sizeof(sized<s>(0)); }""",
    "a member that takes no room": """
        struct empty {};
        struct s { [[no_unique_address]] empty e; int x; };
        __global__ void k(int *p) { *p = sizeof(s); }""",
    "types that are declared with a host variable": """
        static struct point { int x, y; } origin;
        static enum { slow, fast = 5 } mode = slow;
        struct { char name[12]; } config;
        __global__ void k(point *p) { p->y = fast + sizeof(config.name); }""",
    "a class that is declared in passing": """
        typedef struct context *handle;
        __global__ void k(context *c, long *p) { *p = (long)c; }""",
    "constants with their const elsewhere": """
        typedef const int fixed;
        fixed a = 1;
        const int *pointer = nullptr, b = 2, less = a < b, more = b > a;
        decltype(b) c = 4;
        int table[5];
        template <class T, int N> constexpr int count(T (&)[N]) { return N; }
        constexpr int d = count(table);
        __global__ void k(int *p) { *p = a + b + c + d + less + more; }""",
    "an operator whose operand converts": """
        struct some { float v; __device__ some(float v) : v(v) {} };
        inline __device__ float operator*(float2 a, some b) { return a.x + b.v; }
        __global__ void k(float2 *p) { p->y = *p * 2.f; }""",
    "members that are defined through another name": """
        struct s { __device__ int f(); };
        typedef s alias;
        __device__ int alias::f() { return 3; }
        __global__ void k(int *p) { *p = s().f(); }""",
    "a launch in a discarded branch": """
        template <int N> __global__ void k(int *p) { *p = N; }
        void run(int *p) { if constexpr (sizeof(int) == 4) k<1><<<1, 1>>>(p);
            else k<2><<<1, 1>>>(p); }""",
    "a power of constants is worked out": """
        #include <cmath>
        __global__ void k(double *p) { p[0] = pow(M_PI, 4.0); p[1] = std::pow(3.1, 4.2); }""",
    "a loop's count is a constant": """
        constexpr int times = 4;
        __global__ void k(int *p, int n) {
        #pragma unroll times
            for (int i = 0; i < n; i++) p[i] = i; }""",
}

IN_CXX20 = """
    #include <bit>
    #include <concepts>
    #include <numbers>
    #include <span>
    template <std::integral T> __device__ int kind(T) { return 1; }
    template <std::floating_point T> __device__ int kind(T) { return 2; }
    __global__ void k(float *p) {
        constexpr int bits = std::popcount(7u);
        *p = kind(1) + 4 * kind(1.f) + bits + std::numbers::pi_v<float>
            + sizeof(std::span<int>); }"""


@pytest.mark.parametrize("name", MEANINGS)
def test_meaning_is_kept(project, name):
    project.assert_means_what_nvcc_means(MEANINGS[name])


def test_the_library_of_cxx20(project):
    project.assert_means_what_nvcc_means(IN_CXX20, "-std=c++20")


def test_a_kernel_with_an_auto_parameter_is_a_template(project):
    source = "__global__ void k(auto *p) { *p = 1; }\nvoid run(int *p) { k<<<1, 1>>>(p); }"
    project.assert_means_what_nvcc_means(source, "-std=c++20")


def test_a_variable_with_its_value_in_parentheses_is_listed(project):
    project.write("k.cu", MEANINGS["a variable with its value in parentheses"])
    assert [variable["name"] for variable in project.build("k.cu")["variables"]] == ["gain"]
