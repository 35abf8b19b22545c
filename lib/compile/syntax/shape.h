/* Where one declaration ends, and where its parts are. This is no parser: it looks only at what
 * stands outside brackets. */
#ifndef KILN_COMPILE_SYNTAX_SHAPE_H
#define KILN_COMPILE_SYNTAX_SHAPE_H

#include "compile/syntax/cursor.h"

/* The keywords that a declaration has. */
typedef struct keywords {
    bool global, device, host, shared, managed, constant;
    bool constexpr, is_const, is_inline, is_static, is_extern, is_typedef, is_friend, is_virtual;
} keywords;

/* Token indexes. Those that a declaration lacks are 0. */
typedef struct shape {
    size_t begin, end;
    size_t header_end; /* Past template<...>. */
    size_t start;      /* Past that, or else `begin`. */
    size_t template_params;
    bool is_template, is_full_specialisation, is_instantiation;

    size_t function_name, params; /* `params` is the opening parenthesis. */
    size_t body;                  /* The opening brace, or the colon of initialisers, or `try`. */
    bool is_operator;             /* Then `function_name` is the word `operator`. */

    size_t after_class_key, class_body;
    size_t initialiser; /* The first `=`. */
    keywords has;
} shape;

/* `names_value` says whether a word is known to be a variable or a constant, which tells
 * `float gain(start);` from a function. */
typedef bool (*value_test)(const void *context, const symbol *word);

shape shape_at(const syntax *s, size_t begin, size_t limit, value_test names_value,
               const void *context);

#endif
