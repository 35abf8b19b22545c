/* Macro definitions and their expansion, as GCC does it. */
#ifndef KILN_COMPILE_PREPROCESS_MACRO_H
#define KILN_COMPILE_PREPROCESS_MACRO_H

#include "compile/preprocess/token.h"

/* Who defines a macro. That decides who sees it, and whether NVRTC is told of it. */
typedef enum macro_origin {
    PROJECT_MACRO, /* The user's files and options. */
    TOOLKIT_MACRO, /* One of NVIDIA's headers. */
    CUDA_MACRO,    /* Both nvcc and NVRTC, by themselves. */
    HOST_MACRO,    /* nvcc's host compiler and its libraries. NVRTC has none of these. */
} macro_origin;

typedef struct macro {
    token_range definition; /* All that follows #define. */
    token_range body;
    LIST(symbol *) params;
    macro_origin origin;
    bool takes_arguments, is_variadic;
    bool is_computed; /* Such as __LINE__. */
    bool is_expanding;
} macro;

/* What all expansions in a unit share. */
typedef struct macro_scope {
    arena *memory;
    map *symbols;
    const char *unit_name;
    bool is_in_toolkit; /* Its headers are read as NVRTC will read them, with no host compiler. */
    const char *now, *date, *time; /* NULL until __TIME__ or its kin is used. */
    unsigned counter, include_level;

    /* Expansion can be exponential, so these are held to limits. */
    size_t work; /* Tokens handled. */
    size_t held; /* Tokens that there is room for. */
    int depth;
    LIST(token_list) spare_lists;
} macro_scope;

typedef struct expander {
    macro_scope *scope;
    token (*read)(void *context); /* Gives the tokens to expand. */
    void *context;
    token_list pending; /* Results that are read again first. The next token is the last. */
} expander;

/* Reads what follows #define. Throws if it is malformed. */
macro *macro_parse(macro_scope *scope, token_range definition, const token *where);

/* Defines __FILE__, __LINE__ and their kin. */
void macro_define_computed(macro_scope *scope);

/* Whether the text holds what __DATE__, __TIME__ or __TIMESTAMP__ gave. */
bool macro_clock_shows_in(const macro_scope *scope, const char *text);

/* NULL if the name is no macro for the file in hand. */
macro *macro_of(const macro_scope *scope, const symbol *name);

void macro_count_work(macro_scope *scope, const token *where, size_t tokens);

/* Lists whose size counts against the limit. One that is given back is used again. */
token_list macro_take_list(macro_scope *scope);
void macro_append(macro_scope *scope, token_list *list, token t);
void macro_give_back(macro_scope *scope, token_list list);

/* The next token that is no macro; an END_TOKEN when `read` gives one. */
token expand_next(expander *e);

/* These give lists from macro_take_list(). In a condition, the operands of `defined` and of
 * __has_include and its kin stay as they are. */
token_list expand_range(macro_scope *scope, token_range tokens);
token_list expand_condition(macro_scope *scope, token_range tokens);

#define CONDITION_OPERATORS \
    "__has_include __has_include_next __has_attribute __has_cpp_attribute __has_c_attribute " \
    "__has_builtin"

#endif
