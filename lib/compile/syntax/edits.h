/* Edits to a unit's expanded tokens, and the source that results. */
#ifndef KILN_COMPILE_SYNTAX_EDITS_H
#define KILN_COMPILE_SYNTAX_EDITS_H

#include "compile/preprocess/preprocess.h"

/* Code that may turn out not to compile is given a tag. It goes in front of the file's name, so a
 * diagnostic says exactly which part it is about. */
#define TAG_PREFIX "kiln-part-"

typedef struct edit {
    const char *before; /* Text to put in front of the token, even a hidden one. */
    uint32_t tag;
    bool is_hidden;
} edit;

typedef struct draft {
    arena *memory;
    const flat_source *source;
    edit *edits; /* One for each expanded token. */
} draft;

draft draft_of(arena *a, const flat_source *source);
void draft_hide(draft *d, size_t begin, size_t end, bool is_hidden);
void draft_tag(draft *d, size_t begin, size_t end, uint32_t tag);
void draft_insert(draft *d, size_t index, const char *text);

/* Every token keeps its file and line. */
void draft_render(const draft *d, buffer *to);

#endif
