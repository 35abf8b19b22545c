/* Gives the code that is kept what it expects of the standard library. */
#ifndef KILN_COMPILE_REWRITE_STD_NAMES_H
#define KILN_COMPILE_REWRITE_STD_NAMES_H

#include "compile/rewrite/device_half.h"

/* Adds the includes and declarations to `to`, and fits the draft to them. */
void supply_standard(pruner *p, buffer *to);

#endif
