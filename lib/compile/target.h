/* Builds a program for one architecture: its units side by side, then the link if one is needed. */
#ifndef KILN_COMPILE_TARGET_H
#define KILN_COMPILE_TARGET_H

#include "cache/cache.h"
#include "compile/nvrtc/call.h"

/* `inputs` are the program's units with their content. With `needs_ptx`, the GPU can run nothing
 * else. */
build_product target_build(arena *a, const build_settings *settings, const input *inputs,
                           size_t count, bool needs_ptx);

#endif
