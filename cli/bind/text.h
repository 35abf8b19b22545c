/* The two files that `kiln bind` writes. */
#ifndef KILN_CLI_BIND_TEXT_H
#define KILN_CLI_BIND_TEXT_H

#include "embed/embed.h"

#define BINDING_BANNER "/* Written by `kiln bind`. Change the CUDA files, not this one. */"

typedef struct binding_plan {
    const char *prefix; /* An identifier. */
    const char *header_name;
    const kiln_target *target;
    embedding sources; /* Its kernels must not be left out. */
    span bundle;
} binding_plan;

/* Leaves out, with a warning, a kernel or variable whose types C cannot state. */
void binding_write(arena *a, const binding_plan *plan, buffer *header, buffer *source);

#endif
