#include "factor.h"

template <class T> __global__ void scale(T *values, int count) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < count) values[i] *= FACTOR;
}
