/* Linking objects with Kiln and the CUDA runtime. */
#ifndef KILN_CLI_CC_LINK_H
#define KILN_CLI_CC_LINK_H

#include "tools.h"

/* What any link of objects from `kiln cc` needs after them. */
string_list link_flags(const tools *t);

void link_program(tools *t, string_list inputs, const char *output);

#endif
