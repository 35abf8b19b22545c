/* nvcc follows GNU C++ in places where NVRTC does not. */
#ifndef KILN_COMPILE_REWRITE_GNU_DIALECT_H
#define KILN_COMPILE_REWRITE_GNU_DIALECT_H

#include "compile/rewrite/std_names.h"

typedef struct noted_form {
    const token *where;
    const char *text;
} noted_form;

typedef struct dialect_findings {
    bool needs_cxx20;             /* Before that, NVRTC has no designated initialisers. */
    LIST(noted_form) unsupported; /* NVRTC will refuse these. Each has its name. */
    LIST(noted_form) different;   /* NVRTC may give these another meaning. Each has its warning. */
} dialect_findings;

/* Respells the code that shows, so that it means to NVRTC what it does to nvcc. */
dialect_findings dialect_translate(const parsed_unit *u, edits *e, std_supply *supply,
                                   unsigned standard);

#endif
