/* Declarations that NVRTC accepts, but to which it gives another meaning than GNU C++ does. */
#ifndef KILN_COMPILE_REWRITE_GNU_DECLARATIONS_H
#define KILN_COMPILE_REWRITE_GNU_DECLARATIONS_H

#include "compile/rewrite/std_names.h"

void gnu_translate_declarations(const parsed_unit *u, edits *e, std_supply *supply);

#endif
