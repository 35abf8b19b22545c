/* The definitions behind kiln/device.h, in a unit of their own that is linked at run time. */
#include <kiln/device.h>

#include "shabal.h"

namespace kiln {

__host__ __device__ float add(float a, float b) {
    return a + b;
}

__host__ __device__ int32_t twice(int32_t value) {
    return (int32_t)(2 * (uint32_t)value);
}

__host__ __device__ float twice(float value) {
    return 2 * value;
}

__host__ __device__ void shabal256(const void *message, size_t length, void *digest) {
    shabal_hash((const uint8_t *)message, length, (uint8_t *)digest);
}

} // namespace kiln
