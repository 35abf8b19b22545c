/* nvcc follows GNU C++ in places where NVRTC does not. */
#ifndef KILN_COMPILE_REWRITE_GNU_DIALECT_H
#define KILN_COMPILE_REWRITE_GNU_DIALECT_H

#include "compile/syntax/declarations.h"
#include "compile/syntax/edits.h"

/* Respells the code that shows, so that it means to NVRTC what it does to nvcc. */
void dialect_translate(const outline *o, draft *d);

#endif
