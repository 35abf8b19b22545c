/* A kernel's argument as `kiln run` takes it: a number, zeros:N, list:1,2,3, file:PATH or null. */
#ifndef KILN_CLI_RUN_VALUE_H
#define KILN_CLI_RUN_VALUE_H

#include "command.h"

typedef struct value {
    bool is_array; /* Else `data` is the parameter itself. */
    char *data;    /* NULL for an array of zeros. */
    size_t bytes;
    kiln_kind number_kind; /* How the bytes read as numbers. */
} value;

/* Reads `word` as the kernel's parameter `index`, or throws a message that names both. */
value value_read(arena *a, const kiln_kernel_info *kernel, size_t index, const char *word);

/* Prints the numbers on one line. */
void value_print(const value *array);

#endif
