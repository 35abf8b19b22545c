#include "shabal.h"

/* One message a thread. With `offsets`, which may have any alignment, message i runs from
 * offsets[i] to offsets[i + 1], and `data` is the place of offset `origin`. Without, each has
 * `length` bytes. */
__global__ void hash_messages(const void *data, const void *offsets, uint64_t origin, size_t length,
                              size_t count, void *digests) {
    size_t index = blockIdx.x * (size_t)blockDim.x + threadIdx.x;
    if (index >= count) return;
    size_t start = index * length;
    if (offsets) {
        uint64_t bounds[2];
        memcpy(bounds, (const char *)offsets + index * sizeof(uint64_t), sizeof bounds);
        start = bounds[0] - origin;
        length = bounds[1] > bounds[0] ? bounds[1] - bounds[0] : 0;
    }
    shabal_hash((const uint8_t *)data + start, length,
                (uint8_t *)digests + index * SHABAL_DIGEST_BYTES);
}
