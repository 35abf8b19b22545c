#include <limits.h>
#include <math.h>

#include "host.h"

__global__ void platform(int *out) {
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    out[0] = 1;
#elif __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
    out[0] = 2;
#endif
#if defined(__x86_64__) || defined(__aarch64__)
    out[1] = 3;
#endif
#if defined(__linux__) && !defined(_WIN32)
    out[2] = 4;
#endif
#if ULONG_MAX > UINT_MAX && defined(__LP64__)
    out[3] = 5;
#endif
#ifdef M_SQRT2
    out[4] = 6;
#endif
#ifdef __CUDA_ARCH__
    out[5] = __CUDA_ARCH__;
#endif
    out[6] = __cplusplus;
    out[7] = __SIZEOF_POINTER__;
    out[8] = __LINE__;
}

int main() {
    platform<<<1, 1>>>(Output<int>(9));
}
