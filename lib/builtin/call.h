/* What every ready-made call starts with: its device, its options, and its arrays checked. */
#ifndef KILN_BUILTIN_CALL_H
#define KILN_BUILTIN_CALL_H

#include "base/error.h"

#include <kiln/builtin.h>

typedef struct call {
    const char *function;
    kiln_device *device;
    kiln_device_info info;
    kiln_builtin_options options;
} call;

kiln_status call_begin(call *c, const char *function, kiln_device *device,
                       const kiln_builtin_options *options);

static inline bool call_is_on_cpu(const call *c) {
    return c->info.ordinal < 0;
}

/* One of the caller's arrays. */
typedef struct array {
    const char *name;
    char *start;
    size_t item_bytes, bytes;
    kiln_memory_kind kind;
} array;

/* Refuses NULL, a size that overflows, and memory that the call's device cannot use. */
kiln_status call_array(const call *c, const char *name, const void *start, size_t count,
                       size_t item_bytes, array *checked);

kiln_status call_require_apart(const call *c, const array *in, const array *out);

/* Whether a kernel should work on the array where it is. */
static inline bool array_is_resident(const array *data) {
    return data->kind == KILN_MEMORY_DEVICE || data->kind == KILN_MEMORY_MANAGED;
}

/* The device memory that the call may take, which is at least the `least` it can work in. */
kiln_status call_memory_budget(const call *c, size_t least, size_t *budget);

#endif
