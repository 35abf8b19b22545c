/* A group's code for one kind of GPU: what is embedded, or else built from the embedded sources. */
#ifndef KILN_CC_CODE_H
#define KILN_CC_CODE_H

#include "base/text.h"
#include "cc/group.h"
#include "image/arch.h"

typedef struct group_order {
    record_list members;
    const string_list *instances; /* For each member, the kernels that other units ask it for. */
    bool needs_cubin;             /* PTX will not do. */

    /* If there are any, only these kernels of one member are worth waiting for. */
    string_list few;
    size_t member_with_few;
} group_order;

typedef struct group_code {
    span bytes; /* A cubin, or PTX with a NUL after it. */
    gpu_arch arch;
    const kiln_target **listings; /* For each member, its kernels and variables. */
    bool has_only_few;
} group_code;

/* `a` owns the result. */
group_code code_for(arena *a, group_order order, const char *gpu);

#endif
