/* Kiln's device-function library. Including this header is all that a kernel needs: Kiln links the
 * definitions in, and inlines them. */
#ifndef KILN_DEVICE_H
#define KILN_DEVICE_H

#include <stddef.h>
#include <stdint.h>

namespace kiln {

__host__ __device__ float add(float a, float b);

/** 2 * value. The integer wraps on overflow. */
__host__ __device__ int32_t twice(int32_t value);
__host__ __device__ float twice(float value);

/** Writes the 32 bytes of the message's Shabal-256. Both pointers may have any alignment. */
__host__ __device__ void shabal256(const void *message, size_t length, void *digest);

} // namespace kiln

#endif
