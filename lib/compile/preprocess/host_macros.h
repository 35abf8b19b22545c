/* The macros that nvcc's host compiler and its headers define, from the tables in kernels/macros.
 * common.h there describes their format. */
#ifndef KILN_COMPILE_PREPROCESS_HOST_MACROS_H
#define KILN_COMPILE_PREPROCESS_HOST_MACROS_H

#include "base/map.h"
#include "base/text.h"

typedef struct macro_group {
    const char *headers; /* Its "// from:" lines, as one. */
    span directives;
    bool is_taken;
} macro_group;

typedef struct host_macros {
    arena *memory;
    LIST(macro_group) groups;
    map asked; /* Headers whose groups have been taken. */
    map features;
} host_macros;

host_macros host_macros_of_system(arena *a);

/* The directives that `header` brings and that have not been taken yet, one text for each group. */
string_list host_macros_take(host_macros *tables, const char *header);

/* Whether the tables say anything about the header. */
bool host_macros_cover(const host_macros *tables, const char *header);

/* Whether every such system has the header. */
bool host_macros_assure(const host_macros *tables, const char *header);

/* The value of "__has_builtin(NAME)" or its kin; NULL if it is not known. */
const char *host_macros_answer(host_macros *tables, const char *question);

#endif
