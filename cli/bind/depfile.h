/* The depfile of `kiln bind`, which Make, Ninja and CMake all read. */
#ifndef KILN_CLI_BIND_DEPFILE_H
#define KILN_CLI_BIND_DEPFILE_H

#include "base/text.h"

/* Says that `target` depends on each file of `image`. */
span depfile_text(arena *a, const char *target, const kiln_image_info *image);

#endif
