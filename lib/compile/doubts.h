/* Where a unit that compiled may still not be what nvcc makes of it. */
#ifndef KILN_COMPILE_DOUBTS_H
#define KILN_COMPILE_DOUBTS_H

#include "compile/unit.h"

/* Adds a warning for each to the unit's log. */
void doubts_log(unit *u);

#endif
