/* The macros that a unit starts with and that depend on how it is built, as #define lines. */
#ifndef KILN_COMPILE_PREPROCESS_PREDEFINED_H
#define KILN_COMPILE_PREPROCESS_PREDEFINED_H

#include "compile/program/program.h"

/* What the macros tell a unit about its build. */
typedef struct build_facts {
    gpu_arch arch;
    unsigned cuda_version; /* 13000 for 13.0. */
    bool is_relocatable;
    bool reads_libraries; /* See header_search.h. */
} build_facts;

/* Those that the toolkit's headers see under NVRTC too, and those that only nvcc has. */
const char *predefined_by_cuda(arena *a, const kiln_program *program, build_facts facts);
const char *predefined_by_nvcc(arena *a, const kiln_program *program);

/* -D and -U. */
const char *predefined_by_user(arena *a, const kiln_program *program);

#endif
