/* NVRTC emits every constant of the CCCL headers that a unit includes, used or not. A thousand of
 * them make a module a hundred times slower to load, so they are taken out. */
#ifndef KILN_COMPILE_NVRTC_STRIP_PTX_H
#define KILN_COMPILE_NVRTC_STRIP_PTX_H

#include "compile/nvrtc/call.h"
#include "compile/object/cubin.h"

/* Leaves out CCCL's variables that are named only once, unless they were `requested`. */
const char *slim_ptx(arena *a, const char *ptx, string_list requested);

/* Replaces a whole cubin and its PTX, if that is worth it. */
void slim_code(arena *a, const build_settings *settings, const cubin *symbols, compilation *code);

/* compile_source(), but code with CUB is assembled only once it is slim. */
compilation compile_slim(arena *a, const build_settings *settings, const compiler_input *given);

#endif
