/* The key under which the cache holds one architecture of a build. */
#ifndef KILN_COMPILE_PROGRAM_CACHE_KEY_H
#define KILN_COMPILE_PROGRAM_CACHE_KEY_H

#include "base/digest.h"
#include "compile/program/program.h"

/* What a build depends on beside its program. */
typedef struct build_circumstances {
    const char *toolkit; /* Its identity. */
    gpu_arch arch;
    bool is_for_gpu, keeps_ptx;
} build_circumstances;

/* `inputs` are the program's units with their content. Headers on disk are not part of the key:
 * an entry lists those that its build read. */
digest cache_key_of(arena *a, const kiln_program *program, const input *inputs,
                    build_circumstances circumstances);

#endif
