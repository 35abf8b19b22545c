/* Flattens a unit and its project headers into one list of tokens, as nvcc's host preprocessor
 * does. Kiln decides every #if and expands every macro itself, so none of that costs a compilation.
 * It knows the host's macros from tables, and the toolkit's from the directives of its headers. */
#ifndef KILN_COMPILE_PREPROCESS_PREPROCESS_H
#define KILN_COMPILE_PREPROCESS_PREPROCESS_H

#include "compile/preprocess/flat_source.h"
#include "compile/preprocess/predefined.h"

flat_source *preprocess(arena *a, const kiln_program *program, const toolkit *kit,
                        const input *unit, build_facts facts);

/* The tokens of `text`, with the unit's symbols. Its macros are expanded as at the unit's end, or
 * not at all. These throw in `a`, which need not be the unit's arena. */
token_list preprocess_more(arena *a, flat_source *source, const char *text);
token_list tokenize_more(arena *a, flat_source *source, const char *text);

#endif
