#include <assert.h>
#include <float.h>
#include <math.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <limits>
#include <string>
#include <type_traits>

#include "host.h"

constexpr std::int64_t lowest = std::numeric_limits<std::int64_t>::min();
constexpr float epsilon = std::numeric_limits<float>::epsilon();

template <class T>
__device__ typename std::enable_if<std::is_signed<T>::value, int64_t>::type width(T) {
    return -int64_t(sizeof(T));
}
template <class T>
__device__ typename std::enable_if<std::is_unsigned<T>::value, int64_t>::type width(T) {
    return sizeof(T);
}

__global__ void integers(int64_t *out) {
    const float one = 1;
    uint32_t bits;
    memcpy(&bits, &one, sizeof bits);
    assert(bits != 0);
    const int64_t values[] = {lowest,           INT32_MAX,          UINT16_MAX,
                              LONG_MAX,         CHAR_BIT,           bits,
                              width(uint8_t()), width(ptrdiff_t()), width(int_fast16_t()),
                              width(size_t()),  width(wchar_t()),   width(char())};
    memcpy(out, values, sizeof values);
    std::printf("%d %.2f %s\n", int(bits >> 23), 2.5, "from the device");
}

__global__ void reals(double x, double *out) {
    out[0] = std::sqrt(float(x));
    out[1] = std::pow(x, 3);
    out[2] = sin(x * M_PI) + log1pf(float(x));
    out[3] = std::abs(-x);
    out[4] = epsilon + DBL_EPSILON;
    out[5] = std::isnan(x * NAN) + 2 * bool(std::isinf(x * INFINITY));
    out[6] = fmax(x, double(FLT_MAX));
    out[7] = sizeof(std::floor(float(x))) + std::exp(x);
}

int main() {
    const std::string start = "0.3";
    integers<<<1, 1>>>(Output<int64_t>(12));
    reals<<<1, 1>>>(std::stod(start), Output<double>(8));
}
