/* Arrays in each kind of memory, at any alignment, between guard bytes. */
#ifndef KILN_TESTS_PLACED_H
#define KILN_TESTS_PLACED_H

#include "support.h"

#include <kiln/builtin.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

/* The device that this run tests: the program's argument is "cpu" or "gpu". */
void choose_device(int count, char **args);
kiln_device *tested_device(void);
kiln_device *cpu_device(void);

/* For what only a GPU does. */
bool is_testing_gpu(void);

/* The kinds from KILN_MEMORY_PAGEABLE up that the tested device tells apart. */
int kind_count(void);

typedef struct placed {
    void *start;
    size_t bytes, skew;
    kiln_memory_kind kind;
} placed;

/* A copy of `content`, or poison if that is NULL, `skew` bytes past an aligned address. */
placed place(kiln_memory_kind kind, size_t skew, const void *content, size_t bytes);

/* Waits for the device, compares the array and its guards, and frees it. */
void check_and_free(placed array, const void *wanted);

/* Other bytes at each call. The caller frees them. */
void *random_bytes(size_t bytes);

#endif
