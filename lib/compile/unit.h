/* Takes one source file to code, compiling as often as it needs to settle what Kiln could only
 * predict. Most files need one compilation. */
#ifndef KILN_COMPILE_UNIT_H
#define KILN_COMPILE_UNIT_H

#include "compile/preprocess/preprocess.h"
#include "compile/reflect/queries.h"
#include "compile/rewrite/launch_probe.h"

typedef struct unit {
    /* Its own, so that units can run side by side. All below `corrections` is in it. */
    arena *memory;
    const build_settings *settings;
    const input *input;
    size_t index;
    output_kind output;
    string_list assigned; /* Templates to instantiate for the user and for other units. */
    corrections *corrections;

    flat_source *source;
    outline outline;
    sketch sketch;
    string_list launched; /* The template kernels that its host code launches. */
    request_list requests;
    buffer log;
    map logged;
    bool needs_link; /* It cannot be a whole cubin, and nothing below is set. */
    compilation compiled;
    cubin symbols;
    listing listing;
    span lto_ir;
} unit;

/* Each does what the one before it does, if that is still to do. */
kiln_status unit_read(unit *u);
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
