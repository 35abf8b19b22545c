#include "elements.h"

/* Doubles `count` 32-bit integers: as unsigned ones, so that overflow wraps. */
__global__ void double_i32(const void *in, void *out, size_t count) {
    share<uint32_t> values = share_load<uint32_t>(in, count);
    for (uint32_t &value : values.elements)
        value *= 2;
    share_store(out, count, values);
}
