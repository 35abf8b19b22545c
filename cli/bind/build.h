/* Finds what `kiln bind` must embed, and the kernels in it. */
#ifndef KILN_CLI_BIND_BUILD_H
#define KILN_CLI_BIND_BUILD_H

#include "embed/embed.h"
#include "request.h"

typedef struct bound_build {
    const kiln_image_info *on_disk; /* Only its files count. */
    embedding sources;
    const kiln_image_info *image; /* Its files are named as the program will know them. */
} bound_build;

bound_build bind_build(arena *a, const request *wanted);

#endif
