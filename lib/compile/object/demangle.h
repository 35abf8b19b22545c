/* Itanium C++ symbols, which CUDA uses on every system, as one would write them in source. */
#ifndef KILN_COMPILE_OBJECT_DEMANGLE_H
#define KILN_COMPILE_OBJECT_DEMANGLE_H

#include "base/text.h"

typedef struct demangled {
    const char *name; /* "ns::hash<128>", without anonymous namespaces. Else the symbol itself. */
    bool has_params;  /* False for extern "C", for variables, and where they hold expressions. */
    string_list params;
} demangled;

demangled demangle(arena *a, const char *symbol);

/* "add(float, float)" */
const char *demangle_whole(arena *a, const char *symbol);

/* The arguments in the last <...> of a demangled name. */
string_list template_arguments(arena *a, const char *name);

/* "hash" for "ns::hash<128>". */
const char *bare_name(arena *a, const char *name);

#endif
