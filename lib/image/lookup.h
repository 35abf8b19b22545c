/* Finds kernels and variables by the names that people write. */
#ifndef KILN_IMAGE_LOOKUP_H
#define KILN_IMAGE_LOOKUP_H

#include "base/text.h"

/* "ns::k" for "folder/a.cu:ns::k", and for "ns::k". */
const char *name_without_file(const char *name);

/* Whether `name` names no file, or one whose last names are those of `file`. */
bool name_admits_file(const char *name, const char *file);

/* Whether the name fits one kernel or more. */
bool target_has_kernel(const kiln_target *target, const char *name);

/* Why kiln_target_kernel() fails for `name`, ending with `cause` if that is known. NULL if it does
 * not fail. */
const char *kernel_lookup_problem(arena *a, const kiln_target *target, const char *name,
                                  const char *cause);

#endif
