/* Takes one source file to code. Most files need one compilation. */
#ifndef KILN_COMPILE_UNIT_H
#define KILN_COMPILE_UNIT_H

#include "compile/missed_launches.h"

typedef struct unit {
    arena *memory; /* Its own, so that units can run side by side. All below `assigned` is in it. */
    const build_settings *settings;
    const input *input;
    size_t index;
    output_kind output;
    bool reads_libraries;
    string_list assigned; /* Templates to instantiate for the user and for other units. */

    /* From unit_read(). */
    flat_source *source;
    const parsed_unit *parsed;
    left_out left_out;
    unit_log log;
    bool needs_link;      /* It cannot be a whole cubin. Compiling may find that out too. */
    bool needs_libraries; /* Compiling has found that out, and has made nothing. */

    /* From unit_find_launched(). */
    launch_probe probe;
    launch_outcome outcome;
    string_list launched; /* The template kernels that its host code launches. */

    /* From unit_compile(), which passes over a unit that has nothing of what is wanted. */
    request_list requests;
    compilation compiled;
    cubin symbols;
    listing listing;
    bool holds_clock; /* Device code has __TIME__ or its kin. */

    span lto_ir;
} unit;

/* Each does what the one before it does, if that is still to do. */
kiln_status unit_read(unit *u);
kiln_status unit_find_launched(unit *u);
kiln_status unit_compile(unit *u);
kiln_status unit_compile_for_lto(unit *u);

/* Makes the unit start over, for another kind of output. */
void unit_reset(unit *u, output_kind output);

typedef enum template_knowledge {
    TEMPLATE_UNKNOWN,
    TEMPLATE_DECLARED,
    TEMPLATE_DEFINED
} template_knowledge;
template_knowledge unit_knows(arena *a, const unit *u, const char *kernel);

#endif
