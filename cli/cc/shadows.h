/* Device variables in the host half. Each stays as a shadow, whose address names it to the CUDA
 * runtime. */
#ifndef KILN_CLI_CC_SHADOWS_H
#define KILN_CLI_CC_SHADOWS_H

#include "host_text.h"

/* Starts the name of a managed variable's shadow. Its own name is a reference to its memory. */
#define MANAGED_SHADOW "kiln_shadow_"

/* Returns the declarations by name, such as "ns::table". */
map shadows_make(host_text *h, bool is_relocatable);

#endif
