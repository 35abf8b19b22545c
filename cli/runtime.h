/* The CUDA runtime library, which programs from `kiln cc` link. */
#ifndef KILN_CLI_RUNTIME_H
#define KILN_CLI_RUNTIME_H

#include "base/text.h"

/* Paths; NULL for what is missing. */
typedef struct runtime_library {
    const char *archive, *shared;
} runtime_library;

/* The one that goes with the headers that NVRTC has. */
runtime_library runtime_find(arena *a, const kiln_compiler_info *compiler);

#endif
