/* Where NVRTC refuses a part that device code may not need, that part is left out and the unit is
 * compiled again. Every round leaves more out, and there are few rounds. */
#ifndef KILN_COMPILE_RETRY_H
#define KILN_COMPILE_RETRY_H

#include "compile/attempt.h"

void retry_until_settled(attempt *t);

#endif
