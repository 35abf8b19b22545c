"""Leaving host code out never changes what a kernel means. nvcc is the judge of each program."""

import pytest

MEANINGS = {
    "main and launches": """
        #include <iostream>
        #include <vector>
        static std::vector<int> results;
        __global__ void k(int *p) { *p = 1; }
        int main() { int *p; cudaMalloc(&p, 4); k<< <1, 1>> >(p); std::cout << results[0]; }""",
    "a using-directive picks the overload": """
        namespace exact { __device__ char pick(int); }
        __device__ double pick(double);
        using namespace exact;
        __global__ void k(int *p) { static_assert(sizeof(pick(1)) == 1, ""); }""",
    "a host overload still takes part": """
        char pick(int) { return 0; }
        __device__ double pick(double);
        __global__ void k(int *p) { static_assert(sizeof(pick(1)) == 1, ""); }""",
    "specialisations stay": """
        #include <string>
        template <class T> struct traits { static const int n = 1; };
        template <> struct traits<int> { static const int n = 2; };
        template <> struct traits<std::string> { static const int n = 3; };
        template <class T> struct traits<T *> { static const int n = 4; };
        __global__ void k(int *p) { static_assert(traits<int>::n + traits<int *>::n == 6, ""); }""",
    "virtual host methods keep the layout": """
        #include <cstdio>
        #include <ostream>
        struct a { int x; virtual void show() const { std::puts("a"); } };
        struct b { int x; virtual void show(std::ostream &) const; };
        struct c { int x; virtual void show(std::ios::event_callback) = 0; };
        __global__ void k(int *p) { static_assert(sizeof(a) + sizeof(b) + sizeof(c) == 48, ""); }
    """,
    "a host constructor keeps tail padding": """
        #include <string>
        struct base { int x; char c; base(const std::string &); };
        struct derived : base { char d; };
        __global__ void k(int *p) { static_assert(sizeof(derived) == 8, ""); }""",
    "pragmas that pack": """
        #define PACKED(body) _Pragma("pack(push, 1)") body; _Pragma("pack(pop)")
        PACKED(struct a { char c; int i; })
        void host() {
        #pragma pack(push, 2)
        }
        struct b { char c; int i; };
        #pragma pack(pop)
        __global__ void k(int *p) { static_assert(sizeof(a) == 5 && sizeof(b) == 6, ""); }""",
    "nvcc's macros": """
        #if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ || !defined(__linux__) || INT_MAX != 0x7fffffff
        #error wrong platform
        #endif
        #include <cuda_fp16.h>
        static_assert(__linux__ && M_PI > 3.14159 && INFINITY > 1e38f && CHAR_BIT == 8, "");
        __global__ void k(int *p) { *p = __half2int_rn(__float2half(NAN)); }""",
    "a condition on a toolkit macro": """
        #include <cuda.h>
        #if CUDA_VERSION >= 12000
        __global__ void k(int *p) {
        #else
        #include "missing.h"
        void k( {
        #endif
        }""",
    "a macro makes a kernel and its wrapper": """
        #define OP(name) __global__ void name(int *p) { *p = 1; } \\
            void run_##name(int *p) { name<<<1, 1>>>(p); cudaDeviceSynchronize(); }
        OP(k)""",
    "a macro marks device code": """
        #ifdef __CUDACC__
        #define CUDADEV __host__ __device__
        #else
        #define CUDADEV
        #endif
        CUDADEV int one();
        int one() { return 1; }
        __global__ void k(int *p) { *p = one(); }""",
    "host types that share a name with a variable": """
        #include <map>
        #include <string>
        using namespace std;
        class timer { map<int, int> laps; public: void start(); };
        const string label = "a";
        int count = 3;
        __global__ void k(int *p) { int timer = 1, label = 2, count = 3;
            *p = timer + label + count; }
    """,
    "constants, enums and constexpr functions": """
        enum { first = 2, second };
        constexpr int square(int x) { return x * x; }
        static const int size = square(second), other = 1;
        typedef struct { float v[size]; } row;
        template <class T> using twice = T[2];
        __global__ void k(int *p) { static_assert(sizeof(twice<row>) == 72 * other, ""); }""",
    "host members of a device class": """
        #include <cstdio>
        #include <iostream>
        struct v {
            float x{1}; static int made;
            __host__ __device__ v() {}
            explicit v(FILE *f) : x{0} { fscanf(f, "%f", &x); }
            __device__ v operator+(v o) const { o.x += x; return o; }
            friend std::ostream &operator<<(std::ostream &s, v a) { return s << a.x; }
            __host__ void save() const;
        };
        int v::made = 0;
        void v::save() const { std::cout << *this; }
        __global__ void k(int *p) { *p = (v() + v()).x; }""",
    "comparisons in template parameters": """
        template <int N, bool small = N < 3, int M = (N > 1)> struct s { enum { v = small + M }; };
        void host() { if (1 < 2 && 3 > 2) abort(); }
        __global__ void k(int *p) { static_assert(s<2>::v == 2, ""); }""",
    "text that looks like code": r"""
        const char *usage = R"x( __global__ void no() { " )x";
        void host() { puts("}"); putchar('{'); } // __global__ void never() {
        /* } */ __global__ void k(int *p) { static_assert(1'000 == 1000, "it's"); }""",
    "variadic and self-referring macros": """
        #define LOG(format, ...) printf(format, ##__VA_ARGS__)
        #define KERNEL(name, ...) __global__ void name(__VA_ARGS__)
        #define printf(...) printf(__VA_ARGS__)
        #define CAT(a, b) a##b
        KERNEL(CAT(, k), int *p) { LOG("a"); LOG("%d", *p); }""",
    "pow promotes an int exponent": """
        #include <cmath>
        #define SQUARE(x) std::pow(x, 2)
        __global__ void k(int *p) {
            static_assert(sizeof(SQUARE(1.f)) == 8 && sizeof(pow(1.f, 2.f)) == 4, "");
        }""",
    "the project's own overloads leave the promotions alone": """
        #include <cmath>
        using std::pow;
        __device__ float3 fmod(float3 a, float b) { return a; }
        __device__ float3 pow(float3 a, float b) { return a; }
        struct dual { __device__ dual pow(float e) const { return *this; } };
        __global__ void k(int *p) { dual d;
            static_assert(sizeof(fmod(1.f, 2)) == 8 && sizeof(pow(1.f, 2)) == 8, ""); }""",
    "the project's own pow keeps its int exponent": """
        struct dual {};
        __device__ char pow(dual, int);
        __device__ short pow(dual, double);
        __global__ void k(int *p) {
            static_assert(sizeof(pow(dual(), 2)) == 1 && sizeof(std::pow(1.f, 2)) == 8, ""); }""",
    "every function of cmath promotes": """
        #include <cmath>
        __global__ void k(int *p) {
            static_assert(sizeof(std::fma(1.f, 1.f, 1)) + sizeof(nextafter(1.f, 2)) == 16, "");
            static_assert(sizeof(remquo(1.f, 2, p)) + sizeof(ldexp(1, 2)) == 16, "");
            static_assert(sizeof(erfc(1)) == 8, "");
            static_assert(sizeof(fma(1.f, 1.f, 1.f)) + sizeof(ldexp(1.f, 2L)) == 8, ""); }""",
    "attributes after the closing brace": """
        #define PACKED __attribute__((packed))
        typedef struct { float x, y, z; } __align__(16) a;
        struct b { char c; int i; } PACKED;
        struct c { char c; struct { char d; int i; } PACKED in; };
        enum d { first } PACKED;
        struct e final : b { char f; } __attribute__((unused)) __attribute__((aligned(32))) host;
        typedef struct { float x, y, z; } f __attribute__((aligned(16)));
        __global__ void k(int *p) {
            union local { char c[5]; int i; } PACKED;
            static_assert(sizeof(a) == 16 && sizeof(b) == 5 && sizeof(c) == 6, "");
            static_assert(sizeof(d) == 1, "");
            static_assert(sizeof(e) == 32 && sizeof(f) == 12 && sizeof(local) == 5, ""); }""",
    "attributes in brackets": """
        struct [[gnu::packed]] a { char c; int i; };
        struct b { char c; [[maybe_unused, gnu::aligned(16)]] int i; };
        __global__ void k(int *p) { static_assert(sizeof(a) == 5 && sizeof(b) == 32, ""); }""",
    "a real constant that is made from another": """
        typedef float real;
        const float PI = 3.25f;
        static const real TWO_PI = 2 * PI;
        const double half = 0.5;
        const int whole = 4 * PI;
        __constant__ float table[] = {half, 2 * half};
        __global__ void k(int *p) { static_assert(whole == 13, ""); *p = TWO_PI + table[*p]; }""",
    "specialisations in std": """
        #include <functional>
        #include <limits>
        struct a { int v; };
        struct b { int v; };
        namespace std {
        template <> struct numeric_limits<a> { static constexpr int digits = 31; };
        template <> struct hash<a> { size_t operator()(a) const { return 1; } };
        }
        template <> struct std::numeric_limits<b> { static constexpr int digits = 7; };
        template <> struct std::hash<b> { size_t operator()(b) const { return 1; } };
        __global__ void k(int *p) {
            static_assert(std::numeric_limits<a>::digits == 31, "");
            static_assert(std::numeric_limits<b>::digits == 7, "");
        }""",
    "a host member that only shares a measured name": """
        #include <string>
        struct a { int x; std::string name() const { return "a"; } };
        __global__ void k(int *p) { char name;
            static_assert(sizeof(name) + sizeof(a) == 5, ""); *p = a{1}.x; }""",
    "Thrust's version": """
        #include <thrust/version.h>
        #if THRUST_VERSION >= 100900
        __global__ void k(int *p) {}
        #endif""",
    "a host function named like a virtual one": """
        struct a { virtual int size() const; };
        struct b { int x; int size() const; };
        __global__ void k(int *p) { int size = sizeof(a);
            static_assert(sizeof(b) == 4, ""); *p = size; }""",
    "the size of a host variable": """
        const char n = 1;
        static int table[] = {1, 2, 3};
        namespace inner { long n; constexpr int size = sizeof(n); }
        __global__ void k(int *p) { static_assert(inner::size + sizeof(table) == 20, ""); }""",
    "a host variable that only shares a measured name": """
        #include <vector>
        std::vector<int> data(4);
        extern int count;
        __global__ void k(int *p) { short data, count; *p = sizeof(data) + sizeof(count); }""",
    "__COUNTER__ counts in host code too": """
        #define PASTE(a, b) a##b
        #define NAMED(a, b) PASTE(a, b)
        #define UNIQUE(name) int NAMED(name, __COUNTER__)
        void host() { UNIQUE(v); }
        __global__ void k(int *p) { UNIQUE(v) = 1; UNIQUE(v) = 2; *p = v1 + v2; }""",
    "push_macro and pop_macro": """
        #define N 1
        #pragma push_macro("N")
        #undef N
        #pragma pop_macro("N")
        __global__ void k(int *p) { static_assert(N == 1, ""); }""",
}


@pytest.mark.parametrize("name", MEANINGS)
def test_meaning_is_kept(project, name):
    project.assert_means_what_nvcc_means(MEANINGS[name])
