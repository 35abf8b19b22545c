/* Images written without a compiler, whose code only the stand-in driver accepts. */
#ifndef KILN_TESTS_MADE_UP_H
#define KILN_TESTS_MADE_UP_H

#include "support.h"

/* Types last until the program ends. */
const kiln_type *number_type(kiln_kind kind);
const kiln_type *pointer_type(const kiln_type *element);
const kiln_type *const_type(const kiln_type *type);
const kiln_type *sized_type(kiln_kind kind, size_t size, const kiln_type *element);

typedef struct made_up {
    const char *archs; /* Separated by spaces; "sm_90" by default. A '+' after one adds PTX. */
    uint32_t compiler_version;
    const kiln_type *const *params; /* Ends with NULL. */
} made_up;

/* Each target has two codes, the kernel `k` and the int `counter`. */
kiln_image *made_up_image(made_up wanted);

/* Loads such a kernel on the default device, and has the stand-in record its arguments. */
kiln_kernel *kernel_of(const kiln_type *const *params);
#define KERNEL_OF(...) kernel_of((const kiln_type *const[]){__VA_ARGS__, NULL})

#endif
