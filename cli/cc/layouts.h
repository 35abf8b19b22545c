/* Checks that the two halves agree on each kernel, and on the layout of each type that passes
 * between them. Throws where they do not. */
#ifndef KILN_CLI_CC_LAYOUTS_H
#define KILN_CLI_CC_LAYOUTS_H

#include "entries.h"
#include "tools.h"

/* `host` is the edited host half, and `device` comes from a build with --layouts. */
void layouts_check(tools *t, span host, const kiln_target *device, entry_list entries);

#endif
