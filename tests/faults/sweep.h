/* Runs a piece of work again and again, each time with another call failing.
 *
 * The work must then give its usual result, or a failure that names the cause and reaches the log.
 * Run once more, it must succeed, and leave no more memory, descriptors, locks, threads, temporary
 * files or driver objects than it does when nothing fails.
 */
#ifndef KILN_TESTS_SWEEP_H
#define KILN_TESTS_SWEEP_H

#include "base/digest.h"
#include "base/error.h"
#include "fault.h"
#include "isolated.h"

typedef struct scenario {
    void (*reset)(void);                 /* Before each run that meets a fault; may be NULL. */
    kiln_status (*work)(hasher *result); /* Releases its handles, even after a failure. */
    void (*check)(
        hasher *result); /* Adds what the work left behind, with no faults; may be NULL. */
    int least_faults[FAULT_KINDS]; /* A kind with 0 is not swept. */
    bool is_repeatable; /* The work sets up nothing for good, so its trials share one process. */
    bool survives_exhaustion; /* Also sweeps allocations that fail for good. */
} scenario;

/* The caller must not have started the driver, which a forked child could not use. */
void sweep(scenario s);

#endif
