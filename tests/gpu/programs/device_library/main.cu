#include "cuda_runtime.h"
#include "device_launch_parameters.h"

#include "../host.h"
#include "add.h"

__global__ void add_pair(float a, float b, float *out) {
    *out = add(a, b);
}

int main() {
    // clang-format off
    add_pair << <1, 1>> >(5, 5, Output<float>(1));
    // clang-format on
}
