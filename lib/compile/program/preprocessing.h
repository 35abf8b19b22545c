/* The options that change a program's macros, folders and first includes. */
#ifndef KILN_COMPILE_PROGRAM_PREPROCESSING_H
#define KILN_COMPILE_PROGRAM_PREPROCESSING_H

#include "compile/program/program.h"

/* Whether the value of a -D or -U can become one #define or #undef. */
bool is_valid_macro_option(given_option given);

/* Applies nvcc's own -D, -U, -I, -isystem or -include. */
void program_add_preprocessor_option(arena *a, kiln_program *program, given_option given);

/* `macros` is "-DNAME=1 -UOTHER". */
void program_add_macros(arena *a, kiln_program *program, macro_rank rank, const char *macros);
void program_clear_macros(kiln_program *program, macro_rank rank);

/* Applies nvcc's own -O. */
void program_set_level(arena *a, kiln_program *program, uint64_t level);

/* Applies -Xcompiler. */
void program_add_host_list(arena *a, kiln_program *program, given_option given);

#endif
