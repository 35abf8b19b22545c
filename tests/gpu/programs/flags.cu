#include "host.h"

__global__ void tuned(float x, float *out) {
    out[0] = sinf(x * 1000) / x; // -use_fast_math changes its low bits.
    out[1] = SCALE;
#ifndef UNWANTED
    out[2] = __cplusplus;
#endif
}

int main() {
    tuned<<<1, 1>>>(0.7f, Output<float>(3));
}
