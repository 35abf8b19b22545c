#include "host.h"

namespace outer {
namespace inner {
__global__ void twice(int value, int *out) {
    *out = 2 * value;
}

inline void foo(int value) {
    twice<<<1, 1>>>(value, Output<int>(1));
}
} // namespace inner

template <class T, int FACTOR> __global__ void scale(T value, T *out) {
    *out = value * FACTOR;
}
template <> __global__ void scale<int, 0>(int, int *out) {
    *out = -1;
}
template __global__ void scale<short, 5>(short, short *);
} // namespace outer

namespace {
__global__ void hidden(int *out) {
    *out = 11;
}
} // namespace

static __global__ void internal(int *out) {
    *out = 12;
}

extern "C" __global__ void plain(int *out) {
    *out = 13;
}

__global__ void overloaded(int *out) {
    *out = 14;
}

__global__ void overloaded(float *out) {
    *out = 15;
}

int main() {
    outer::inner::foo(5);
    outer::scale<float, 3><<<1, 1>>>(1.5f, Output<float>(1));
    outer::scale<int, 0><<<1, 1>>>(7, Output<int>(1));
    outer::scale<short, 5><<<1, 1>>>(-7, Output<short>(1));
    hidden<<<1, 1>>>(Output<int>(1));
    internal<<<1, 1>>>(Output<int>(1));
    plain<<<1, 1>>>(Output<int>(1));
    overloaded<<<1, 1>>>(static_cast<int *>(Output<int>(1)));
    overloaded<<<1, 1>>>(static_cast<float *>(Output<float>(1)));
}
