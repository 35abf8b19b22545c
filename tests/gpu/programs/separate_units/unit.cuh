// Both units include this. Unless they are device-linked, each has its own variable and kernel.
#include "../host.h"

__constant__ int unit_number = UNIT;

static __global__ void identify(int *out) {
    *out = unit_number;
}
