/* A kernel that uses the device-function library as any user's would. */
#include <kiln/device.h>

#include "elements.h"

__global__ void add_f32(const void *a, const void *b, void *out, size_t count) {
    share<float> sums = share_load<float>(a, count), addends = share_load<float>(b, count);
    for (int i = 0; i < SHARE_ELEMENTS; i++)
        sums.elements[i] = kiln::add(sums.elements[i], addends.elements[i]);
    share_store(out, count, sums);
}
