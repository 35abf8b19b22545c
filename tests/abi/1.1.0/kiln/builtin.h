/* Kiln's ready-made kernels. The rules at the top of kiln.h hold here too.
 *
 * Every pointer may be host or device memory, at any alignment, and every call also runs on the
 * CPU device. A call on pageable host memory returns finished; the others only enqueue. A count of
 * zero does nothing. The `_with` forms take options, where NULL means the defaults. A kernel is
 * loaded by its first use on a device, so make that before any graph capture.
 */
#ifndef KILN_BUILTIN_H
#define KILN_BUILTIN_H

#include "kiln.h"

#ifdef __cplusplus
extern "C" {
#endif

#define KILN_DIGEST_BYTES 32
#define KILN_SCOOP_BYTES 64
#define KILN_NONCE_SCOOPS 4096
#define KILN_NONCE_BYTES 262144

/** No option changes the bytes of a result. */
typedef struct kiln_builtin_options {
    size_t size;
    kiln_stream stream;
    size_t memory_limit;  /**< Device memory that the call may allocate. Default: what is free. */
    size_t block_threads; /**< For nonces, the template's BLOCK_SIZE: 1 to 1024. Default: 512. */
} kiln_builtin_options;

#ifndef __cplusplus
/** The address of options with these fields: KILN_BUILTIN_OPTIONS(.stream = stream). */
#define KILN_BUILTIN_OPTIONS(...) \
    (&(const kiln_builtin_options){.size = sizeof(kiln_builtin_options), __VA_ARGS__})
#endif

/** *out = 2 * value, which wraps on overflow. */
KILN_API kiln_status kiln_double_value(kiln_device *device, int32_t value, int32_t *out);

/** out[i] = 2 * in[i]. `out` may be `in`, but may not overlap it otherwise. */
KILN_API kiln_status kiln_double_i32(kiln_device *device, const int32_t *in, int32_t *out,
                                     size_t count);
KILN_API kiln_status kiln_double_i32_with(kiln_device *device, const int32_t *in, int32_t *out,
                                          size_t count, const kiln_builtin_options *options);

/** out[i] = a[i] + b[i], through the device-function library. `out` may be `a` or `b`. */
KILN_API kiln_status kiln_add_f32(kiln_device *device, const float *a, const float *b, float *out,
                                  size_t count);
KILN_API kiln_status kiln_add_f32_with(kiln_device *device, const float *a, const float *b,
                                       float *out, size_t count,
                                       const kiln_builtin_options *options);

/** Shabal-256 of `count` messages of `length` bytes each, which follow one another. Writes
 *  KILN_DIGEST_BYTES for each. `digests` may not overlap the input. */
KILN_API kiln_status kiln_shabal256(kiln_device *device, const void *messages, size_t length,
                                    size_t count, void *digests);
KILN_API kiln_status kiln_shabal256_with(kiln_device *device, const void *messages, size_t length,
                                         size_t count, void *digests,
                                         const kiln_builtin_options *options);

/** Message i runs from offsets[i] to offsets[i + 1] in `data`. The count + 1 offsets must not
 *  fall. That is checked on the CPU, and where they or the data are pageable; otherwise the host
 *  never reads them, and a message that ends before it starts is hashed as an empty one. Only
 *  that second form can be captured into a graph. */
KILN_API kiln_status kiln_shabal256_varying(kiln_device *device, const void *data,
                                            const uint64_t *offsets, size_t count, void *digests);
KILN_API kiln_status kiln_shabal256_varying_with(kiln_device *device, const void *data,
                                                 const uint64_t *offsets, size_t count,
                                                 void *digests,
                                                 const kiln_builtin_options *options);

typedef int32_t kiln_nonce_format;
enum {
    KILN_POC1 = 1,     /**< One whole nonce after another. */
    KILN_POC2 = 2,     /**< Likewise. */
    KILN_POC2_PLOT = 3 /**< As in a plot file: scoop s of nonce i is at 64 * (s * count + i). */
};

/** Writes the proof-of-capacity nonces start to start + count - 1, KILN_NONCE_BYTES for each. */
KILN_API kiln_status kiln_nonces(kiln_device *device, uint64_t account, uint64_t start,
                                 size_t count, kiln_nonce_format format, void *out);
KILN_API kiln_status kiln_nonces_with(kiln_device *device, uint64_t account, uint64_t start,
                                      size_t count, kiln_nonce_format format, void *out,
                                      const kiln_builtin_options *options);

#ifdef __cplusplus
}
#endif

#endif
