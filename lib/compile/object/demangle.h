/* Symbols, as one would write them in source. itanium.h gives the trees behind these. */
#ifndef KILN_COMPILE_OBJECT_DEMANGLE_H
#define KILN_COMPILE_OBJECT_DEMANGLE_H

#include "compile/object/itanium.h"

typedef struct demangled {
    /* As kernels and variables are listed: "ns::hash<128>", without anonymous namespaces. It is the
     * symbol itself where that is not mangled, or the name has a form that is not basic. */
    const char *name;
    symbol_tree tree; /* In the listed style. */
} demangled;

demangled demangle(arena *a, const char *symbol);

/* "add(float, float)". The name comes alone for extern "C", for variables, and where source cannot
 * spell a parameter. */
const char *demangle_whole(arena *a, const char *symbol);

/* The same for a compiler, so literals keep their types: "k<7u>(int *)", which is listed as "k<7>".
 * It is the symbol itself where source cannot spell the name, as for a lambda's type. */
const char *demangle_exact(arena *a, const char *symbol);

/* "hash", and that it is an instance, for the symbol of "ns::hash<128>". A symbol that is not
 * mangled is its own name. */
unqualified_name symbol_unqualified_name(arena *a, const char *symbol);

/* "hash" for "ns::hash<128>", as a user writes it. */
const char *bare_name(arena *a, const char *name);

#endif
