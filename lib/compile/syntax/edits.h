/* Changes to a unit's tokens, kept beside them. */
#ifndef KILN_COMPILE_SYNTAX_EDITS_H
#define KILN_COMPILE_SYNTAX_EDITS_H

#include "base/text.h"

/* Code that may turn out not to compile is given a tag. It goes in front of the file's name, so a
 * diagnostic says exactly which part it is about. */
#define TAG_PREFIX "kiln-part-"

/* An empty list of attributes. It tells the parser that what follows is a parameter. */
#define PARAMETER_MARK "[[]]"

typedef struct edit {
    const char *before; /* Text to put in front of the token, even a hidden one. */
    uint32_t tag;
    bool is_hidden;
} edit;

typedef struct edits {
    arena *memory;
    edit *at; /* One for each token, and one for the end. */
} edits;

edits edits_for(arena *a, size_t token_count);

void edits_hide(edits *e, size_t begin, size_t end);
void edits_show(edits *e, size_t begin, size_t end);
void edits_tag(edits *e, size_t begin, size_t end, uint32_t tag);

/* After whatever has been put there already. */
void edits_insert(edits *e, size_t index, const char *text);

/* Before it, for text that closes what an earlier token opened. */
void edits_insert_first(edits *e, size_t index, const char *text);

void edits_replace(edits *e, size_t begin, size_t end, const char *text);

static inline bool edits_shows(const edits *e, size_t index) {
    return !e->at[index].is_hidden;
}

#endif
