// <cmath> has nvcc's overloads, and GCC's built-in functions can be evaluated while compiling.
#include <cmath>
#include <cstdlib>
#include <type_traits>

#define CHECK(...) static_assert(__VA_ARGS__, "")
#define GIVES(T, ...) CHECK(std::is_same<decltype(__VA_ARGS__), T>::value)

GIVES(double, pow(1.f, 2));
GIVES(double, std::pow(2, 2));
GIVES(float, std::pow(1.f, 2.f));
GIVES(double, std::sqrt(2));
GIVES(float, sqrt(2.f));
GIVES(long double, std::sqrt(2.L));
GIVES(double, fmax(1.f, 2));
GIVES(double, std::fma(1.f, 1.f, 1));
GIVES(float, std::ldexp(1.f, 2L));
GIVES(long, std::lround(1));
GIVES(bool, isnan(1.f));
GIVES(bool, std::signbit(1));
GIVES(int, std::abs('a'));
GIVES(long, std::abs(1L));
GIVES(float, std::abs(1.f));
GIVES(double, std::ceil(1));
GIVES(float, std::ceil(1.f));
GIVES(float, std::fmaxf(1, 2));
CHECK(std::abs(-2) == 2 && std::abs(-2.f) == 2 && std::ceil(2.5) == 3 && std::ceil(-2.5) == -2);
CHECK(std::copysign(2.f, -1.f) == -2);
CHECK(!std::isnan(1.f) && std::isinf(__builtin_inff()) && std::signbit(-0.f));

// A class's own overload comes first, and then its conversion to a number.
struct Dual {
    float x;
    __device__ operator float() const {
        return x;
    }
};
struct Meters {
    float x;
    __device__ operator float() const {
        return x;
    }
};
__device__ Dual pow(const Dual &, int);
GIVES(Dual, pow(std::declval<Dual &>(), 2));
GIVES(float, pow(Meters(), 2.f));
GIVES(bool, isnan(Meters()));

CHECK(__builtin_clz(256) == 23 && __builtin_ctzll(1ULL << 40) == 40 &&
      __builtin_popcountl(~0UL) == 64);
CHECK(__builtin_ffs(-8) == 4 && __builtin_ffs(0) == 0 && __builtin_parity(7) == 1);
CHECK(__builtin_bswap32(0x01020304) == 0x04030201 && __builtin_bswap64(1) == 1UL << 56);
CHECK(__builtin_strlen("abc") == 3 && __builtin_huge_val() > 1e308);

__global__ void powers(float *f, double *d, int *i) {
    d[0] = pow(f[0], i[0]);
    d[1] = std::pow(d[2], 2);
    f[1] = std::pow(f[2], f[3]);
}
__global__ void promoted(float *f, double *d, int *i) {
    d[0] = std::sqrt(i[0]);
    d[1] = fmin(f[0], i[1]);
    d[2] = std::ceil(d[3]);
    f[1] = std::abs(f[2]);
    i[2] = std::abs(i[3]);
}
__global__ void kinds(float *f, double *d, int *i) {
    i[0] = isnan(f[0]);
    i[1] = std::isinf(d[0]);
    i[2] = std::isfinite(f[1]);
    i[3] = signbit(d[1]);
}

namespace opened {
using namespace std;
__global__ void unqualified(float *f, int *i) {
    f[0] = abs(f[1]) + ceil(f[2]) + ceil(i[1]) + sqrt(f[3]) + copysign(f[4], i[3]);
    i[0] = abs(i[2]);
}
} // namespace opened
