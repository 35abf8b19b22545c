/* Arrays of four-byte elements at any alignment, in shares of four elements a thread. */
#ifndef KILN_KERNELS_ELEMENTS_H
#define KILN_KERNELS_ELEMENTS_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

enum { SHARE_ELEMENTS = 4 };

#ifdef __CUDACC__

template <class T> struct alignas(16) share { T elements[SHARE_ELEMENTS]; };

static __device__ __forceinline__ size_t share_start() {
    return (blockIdx.x * (size_t)blockDim.x + threadIdx.x) * SHARE_ELEMENTS;
}

/* This thread's elements of an array of `count`; zeros past its end. */
template <class T> __device__ __forceinline__ share<T> share_load(const void *array, size_t count) {
    const char *from = (const char *)array + share_start() * sizeof(T);
    if ((uintptr_t)array % 16 == 0 && share_start() + SHARE_ELEMENTS <= count)
        return *(const share<T> *)from;
    share<T> loaded = {};
#pragma unroll
    for (int i = 0; i < SHARE_ELEMENTS; i++) {
        if (share_start() + i >= count) continue;
        if ((uintptr_t)array % sizeof(T) == 0)
            loaded.elements[i] = ((const T *)from)[i];
        else
            memcpy(&loaded.elements[i], from + i * sizeof(T), sizeof(T));
    }
    return loaded;
}

template <class T>
__device__ __forceinline__ void share_store(void *array, size_t count, share<T> stored) {
    char *to = (char *)array + share_start() * sizeof(T);
    if ((uintptr_t)array % 16 == 0 && share_start() + SHARE_ELEMENTS <= count) {
        *(share<T> *)to = stored;
        return;
    }
#pragma unroll
    for (int i = 0; i < SHARE_ELEMENTS; i++) {
        if (share_start() + i >= count) continue;
        if ((uintptr_t)array % sizeof(T) == 0)
            ((T *)to)[i] = stored.elements[i];
        else
            memcpy(to + i * sizeof(T), &stored.elements[i], sizeof(T));
    }
}

#endif
#endif
