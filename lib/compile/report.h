/* What the user is shown of NVRTC's messages. */
#ifndef KILN_COMPILE_REPORT_H
#define KILN_COMPILE_REPORT_H

#include "compile/retry.h"

/* Adds the attempt's new warnings and errors to the unit's log, with notes on their causes. */
void report_attempt(unit *u, const attempt *t);

#endif
