#include "params.h"

#include <cstdio>

__constant__ Params params;
__device__ float table[2][3];

namespace ns {
template <int N> __global__ void fill(uint64_t *out) {
    *out = N + params.inner[1].mode;
}
} // namespace ns

__global__ void add_pair(float a, float b, float *sum) {
    *sum = a + b;
}

__global__ void gather(Params p, const Node *node, Packed packed, Either either, double *out) {
    *out = p.weight + p.inner[1].point.y + p.last + node->next->value + packed.number + either.real;
    table[1][2] = 7;
}

int main() {
    ns::fill<128><<<1, 1>>>(nullptr);
    std::puts("*/ ??/ \" \\");
}
