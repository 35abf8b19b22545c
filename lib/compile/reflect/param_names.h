/* The names of a kernel's parameters, which only the source has. */
#ifndef KILN_COMPILE_REFLECT_PARAM_NAMES_H
#define KILN_COMPILE_REFLECT_PARAM_NAMES_H

#include "compile/syntax/declarations.h"

/* Takes them from the overload whose text is most like the kernel's types. Where several are as
 * like, only the names that they agree on are given. */
void params_name(arena *a, kiln_kernel_info *kernel, const outline *o);

#endif
