/* Builds what a bound program will build, so that a file which embedding loses shows now. */
#ifndef KILN_CLI_BIND_BUILD_H
#define KILN_CLI_BIND_BUILD_H

#include "embed.h"
#include "request.h"

typedef struct bound_build {
    const kiln_image_info *on_disk; /* Only its files count. */
    embedding sources;
    const kiln_image_info *image; /* Its files are named as the program will know them. */
} bound_build;

bound_build bind_build(arena *a, const request *wanted);

#endif
