/* Reads tokens from text, one at a time. The text has LF line ends. */
#ifndef KILN_COMPILE_PREPROCESS_LEXER_H
#define KILN_COMPILE_PREPROCESS_LEXER_H

#include "compile/preprocess/token.h"

typedef struct lexer {
    arena *memory;
    map *symbols;
    const char *at, *line_start;
    const char *file; /* With `line`, as #line has set them. */
    uint32_t line;
    bool is_in_line; /* A token has been read since the last line end. */
} lexer;

lexer lexer_start(arena *a, map *symbols, const char *text, const char *file);

/* An END_TOKEN at the end of the text. */
token lexer_next(lexer *l);

/* An END_TOKEN at the end of the line, too. */
token lexer_next_in_line(lexer *l);

/* Moves to the next line that starts with '#', or to the end, without making tokens. */
void lexer_skip_to_directive(lexer *l);

/* All tokens of a short text, with no END_TOKEN. */
token_list tokenize(arena *a, map *symbols, const char *text, const char *file);

/* What the first token of `text` is. */
token_kind kind_of_spelling(const char *text);

/* Whether two tokens would read as others with no space between them, as `-` and `-1` do. */
bool tokens_would_merge(const char *left, const char *right);

#endif
