/* A depfile that Make, Ninja and CMake all read. */
#ifndef KILN_CLI_EMBED_DEPFILE_H
#define KILN_CLI_EMBED_DEPFILE_H

#include "base/text.h"

/* The path as a rule must spell it. */
const char *depfile_target(arena *a, const char *path);

/* Says that `target`, which is spelled so, depends on each of the files. */
span depfile_text(arena *a, const char *target, const char *const *files, size_t count);

#endif
