/* `f<<<shape>>>(args)` becomes "push the shape, then call f(args)". The host compiler then does the
 * overloading, deduction, conversions and defaults. */
#ifndef KILN_CLI_CC_LAUNCHES_H
#define KILN_CLI_CC_LAUNCHES_H

#include "host_text.h"

/* Those that are not hidden. */
void launches_rewrite(host_text *h);

#endif
