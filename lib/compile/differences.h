/* Where a unit that compiled may still not be what nvcc makes of it. Each gets a warning. */
#ifndef KILN_COMPILE_DIFFERENCES_H
#define KILN_COMPILE_DIFFERENCES_H

#include "compile/report.h"

/* Macros that Kiln cannot know, and declarations that were left out and might have been chosen. */
void differences_log(unit_log *log, const attempt *t);

#endif
