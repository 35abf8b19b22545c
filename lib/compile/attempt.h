/* One try at compiling a unit, with what has been left out of it so far. */
#ifndef KILN_COMPILE_ATTEMPT_H
#define KILN_COMPILE_ATTEMPT_H

#include "compile/reflect/queries.h"
#include "compile/rewrite/gnu_dialect.h"
#include "compile/rewrite/launch_probe.h"
#include "compile/rewrite/render.h"

typedef struct attempt {
    arena *memory;
    const build_settings *settings;
    const char *file;
    size_t unit_index;
    flat_source *source;
    left_out *left_out;
    output_kind output;
    uint32_t left_roles; /* Declarations with these roles are built only if something names them. */
    request_list *requests; /* One of these two is NULL. */
    launch_probe *probe;

    /* Of the last round. */
    reach reach;
    edits edits;
    map paths; /* That NVRTC was given in place of the files' names. */
    dialect_findings dialect;
    bool holds_clock;
    compilation result;
    diagnostic_list diagnostics;
} attempt;

/* The text for NVRTC. With tags, a diagnostic says which part it is about. */
rendered attempt_rewrite(attempt *t, bool has_tags);

/* Rewrites the unit and compiles it. */
void attempt_compile(attempt *t, bool has_tags);

#endif
