/* nvcc follows GNU C++ in places where NVRTC does not. */
#ifndef KILN_COMPILE_DIALECT_H
#define KILN_COMPILE_DIALECT_H

#include "compile/draft.h"
#include "compile/outline.h"

/* Respells the code that shows, so that it means to NVRTC what it does to nvcc. */
void dialect_translate(const outline *o, draft *d);

#endif
