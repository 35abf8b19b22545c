/* Gives the code that is kept what it expects of the standard library. */
#ifndef KILN_COMPILE_SUPPLY_H
#define KILN_COMPILE_SUPPLY_H

#include "compile/prune.h"

/* Adds the includes and declarations to `to`, and fits the draft to them. */
void supply_standard(pruner *p, buffer *to);

#endif
