/* The checks of symbols that nvJitLink does not make, and the choice of an archive's members. */
#ifndef KILN_COMPILE_LINK_SYMBOLS_H
#define KILN_COMPILE_LINK_SYMBOLS_H

#include "compile/reflect/types.h"

typedef struct link_input {
    const char *name;
    unsigned kind; /* NVJITLINK_INPUT_* */
    span content;
    bool is_optional; /* An archive's member. */
    bool is_opaque;   /* Its symbols could not be read. */
    cubin symbols;
    listing listing;
} link_input;

typedef LIST(link_input) link_inputs;

/* Whether it uses a symbol that only another input or the device runtime can define. */
bool link_is_incomplete(const link_input *in);

/* Leaves out the members that nothing needs, and throws for an undefined or duplicate symbol.
 * `wanted` names kernels, which make a member needed. */
link_inputs link_resolve(arena *a, link_inputs inputs, string_list wanted);

bool link_calls_device_runtime(link_inputs inputs);

#endif
