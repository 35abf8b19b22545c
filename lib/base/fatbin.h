/* NVIDIA's container for the code of several architectures. */
#ifndef KILN_BASE_FATBIN_H
#define KILN_BASE_FATBIN_H

#include "base/text.h"

typedef struct fatbin_part {
    span bytes;       /* A cubin, or PTX with its NUL. */
    const char *arch; /* Such as "sm_90a". */
} fatbin_part;

typedef LIST(fatbin_part) fatbin_parts;

span fatbin_write(arena *a, fatbin_parts parts);

#endif
