/* Makes one call fail, and counts what the library holds. meson.build has the linker send the
 * library's calls to system_calls.c and compiler_calls.c, which ask here. */
#ifndef KILN_TESTS_FAULT_H
#define KILN_TESTS_FAULT_H

#include "wrap.h"

#include <stdatomic.h>
#include <stdbool.h>

typedef enum fault_kind {
    ALLOCATION,
    FILE_OPERATION,
    THREAD_START,
    LIBRARY_LOAD,
    COMPILER_CALL,
    DRIVER_CALL,
    FAULT_KINDS
} fault_kind;

typedef struct fault {
    fault_kind kind;
    int number;      /* Of the call that fails, among those of its kind; -1 for none. */
    bool is_lasting; /* Whether all later ones fail too. */
} fault;

typedef struct fault_report {
    int calls[FAULT_KINDS];
    const char *function; /* The first that failed, or NULL. */
} fault_report;

enum { CALL_LIMIT = 1 << 17 };

/* For each call of a kind, how many so far had its call stack, itself included. */
typedef int call_repeats[FAULT_KINDS][CALL_LIMIT];

/* `repeats` is filled in, unless it is NULL. */
void fault_arm(fault wanted, call_repeats *repeats);
fault_report fault_disarm(void);
bool fault_is_due(fault_kind kind, const char *function);

extern atomic_int live_blocks, held_locks, live_threads, live_compilers;

#endif
