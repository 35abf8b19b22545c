/* The start of NVRTC's input: the toolkit's headers, with the project's macros that could change
 * them. Units with the same prelude can share a precompiled header. */
#ifndef KILN_COMPILE_REWRITE_PRELUDE_H
#define KILN_COMPILE_REWRITE_PRELUDE_H

#include "compile/preprocess/flat_source.h"

/* `words` are the names that the unit uses. Returns how much of the text can be precompiled, which
 * is 0 if it includes no header. */
size_t prelude_write(arena *a, buffer *to, const flat_source *source, string_list words,
                     string_list further_headers);

#endif
