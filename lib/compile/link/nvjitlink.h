/* Device linking with nvJitLink. */
#ifndef KILN_COMPILE_LINK_NVJITLINK_H
#define KILN_COMPILE_LINK_NVJITLINK_H

#include "compile/link/symbols.h"
#include "compile/nvrtc/call.h"

/* Adds a file that is not source, or each of its members, with its symbols and listing. */
void link_add_binary(arena *a, const build_settings *settings, const input *file,
                     link_inputs *inputs);

kiln_code link_code(arena *a, const build_settings *settings, link_inputs inputs);

#endif
