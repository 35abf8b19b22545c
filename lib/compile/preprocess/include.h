/* #include and __has_include. */
#ifndef KILN_COMPILE_PREPROCESS_INCLUDE_H
#define KILN_COMPILE_PREPROCESS_INCLUDE_H

#include "compile/preprocess/preprocessor.h"

typedef struct header_name {
    const char *text; /* NULL if the tokens are neither "name" nor <name>. */
    bool is_quoted;
} header_name;

header_name include_name(macro_scope *macros, token_range operand);

void include_follow(preprocessor *p, token_range operand, bool is_next);
bool include_exists(preprocessor *p, token_range operand, bool is_next);

/* Brings the macros that the header has from the host's compiler and libraries. */
void include_host_macros(preprocessor *p, const char *header);

#endif
