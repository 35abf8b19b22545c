/* The text that NVRTC gets. It starts with the toolkit's headers and nothing else, as a precompiled
 * header needs. Then come the stand-ins, and the unit's tokens, each at its own file and line. */
#ifndef KILN_COMPILE_REWRITE_RENDER_H
#define KILN_COMPILE_REWRITE_RENDER_H

#include "compile/rewrite/std_names.h"

typedef struct rendering {
    const parsed_unit *unit;
    const edits *edits;
    const std_supply *supply;
    string_list further_words; /* Of names that are asked for, which need their headers too. */
    string_list further_headers;
    const char *preamble;
    const map *paths; /* What to call each file, if not by its name. */
    bool has_tags;
} rendering;

typedef struct rendered {
    const char *text;
    size_t prelude_size; /* As prelude_write() gives it. */
    bool needs_runtime;  /* It may use the runtime API, textures or surfaces. */
} rendered;

rendered render(arena *a, const rendering *r);

#endif
