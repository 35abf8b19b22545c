/* The statements of a function's body, as far as they can be told without knowing any type. */
#ifndef KILN_COMPILE_SYNTAX_STATEMENTS_H
#define KILN_COMPILE_SYNTAX_STATEMENTS_H

#include "compile/syntax/cursor.h"

#define CONTROL_WORDS "if else for while do switch try catch"

/* Past the statement at `begin`, with all that it governs; `limit` at most. */
size_t statement_end(const syntax *s, size_t begin, size_t limit);

/* For a statement that ends with a semicolon, which `end` is at. */
bool statement_is_declaration(const syntax *s, size_t begin, size_t end);

/* `end` if it declares none. */
size_t first_declared_name(const syntax *s, size_t begin, size_t end);

static inline bool declares_type(const syntax *s, size_t begin) {
    return at_any(s, begin, "using typedef " CLASS_KEYS);
}

#endif
