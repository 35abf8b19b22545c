/* A depfile that Make, Ninja and CMake all read. */
#ifndef KILN_CLI_EMBED_DEPFILE_H
#define KILN_CLI_EMBED_DEPFILE_H

#include "base/text.h"

/* Says that `target` depends on each of the files. */
span depfile_text(arena *a, const char *target, const char *const *files, size_t count);

#endif
