/* Device linking: nvJitLink, and the checks that it does not make. */
#ifndef KILN_COMPILE_LINKER_H
#define KILN_COMPILE_LINKER_H

#include "compile/compiler.h"
#include "compile/signature.h"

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

/* Adds a file that is not source, or each of its members, with its symbols. */
void link_add_binary(arena *a, const build_settings *settings, const input *file,
                     link_inputs *inputs);

/* Whether it uses a symbol that only another input or the device runtime can define. */
bool link_is_incomplete(const link_input *in);

/* Leaves out the members that nothing needs, and throws for an undefined or duplicate symbol.
 * `wanted` names kernels, which make a member needed. */
link_inputs link_resolve(arena *a, link_inputs inputs, string_list wanted);

kiln_code link_code(arena *a, const build_settings *settings, link_inputs inputs);

#endif
