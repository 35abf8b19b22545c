/* Reads the symbols of the Itanium C++ ABI, which CUDA uses on every system, into trees. */
#ifndef KILN_COMPILE_OBJECT_ITANIUM_H
#define KILN_COMPILE_OBJECT_ITANIUM_H

#include "compile/object/name_tree.h"

typedef enum params_state {
    NO_PARAMS,      /* A variable, or an extern "C" function. */
    LEADING_PARAMS, /* Those before one whose end could not be found. */
    ALL_PARAMS,
} params_state;

/* The basic forms are the ones that release 1.0 read. Pointers to members, noexcept, local names,
 * expressions and a few others are not among them. What 1.0 listed for a symbol with such a form
 * must stay, so callers need to know. */
typedef struct symbol_tree {
    const name_node *name; /* NULL if the symbol is not mangled, or cannot be read. */
    node_list params;      /* With packs expanded. */
    params_state state;
    bool has_basic_name;
    bool is_basic; /* All of it is. */
} symbol_tree;

symbol_tree symbol_read(arena *a, const char *symbol, tree_style style);

#endif
