/* Macro definitions and their expansion. */
#ifndef KILN_COMPILE_PREPROCESS_MACRO_H
#define KILN_COMPILE_PREPROCESS_MACRO_H

#include "compile/preprocess/token.h"

typedef struct macro {
    token_range definition; /* All that follows #define. */
    token_range body;
    LIST(symbol *) params;
    bool takes_arguments, is_variadic, is_expanding;
} macro;

/* What all expansions in a unit share. */
typedef struct macro_scope {
    arena *memory;
    map *symbols;
    size_t work; /* Tokens handled, held to a limit since expansion can be exponential. */
    int depth;
    token_list spare;               /* Room that the last expansion no longer needs. */
    unsigned counter, counter_seen; /* __COUNTER__, and its value at the last token given out. */
} macro_scope;

typedef struct expander {
    macro_scope *scope;
    token_list pending;           /* The next token is the last. */
    token (*read)(void *context); /* Where tokens come from after those; may be NULL. */
    void (*absorb)(void *context, const token *written); /* Told of each that a call takes in. */
    void *context;
    bool in_condition; /* Leaves the operands of `defined` and __has_include alone. */
} expander;

/* A malformed definition is ignored here, and left for the compiler to report. */
void macro_define(macro_scope *scope, token_range definition);

void macro_count_work(macro_scope *scope, const token *where, size_t tokens);

/* Appends everything that is left to read, expanded. */
void expand_all(expander *e, token_list *out);
token_list expand_range(macro_scope *scope, token_range tokens, bool in_condition);

#endif
