/* Launches between events. */
#ifndef KILN_RUN_TIMING_H
#define KILN_RUN_TIMING_H

#include "base/arena.h"

enum { MOST_TIMED_LAUNCHES = 10000 };

typedef struct timed_launch {
    kiln_kernel *kernel;
    const kiln_shape *shape;
    const kiln_arg *args;
    size_t arg_count;
    kiln_status (*before)(void *context); /* Enqueues work before each launch; may be NULL. */
    void *context;
} timed_launch;

/* Fills in the results of `timing`, with no launch to warm up. */
kiln_status time_launches(const timed_launch *launch, kiln_timing *timing);

#endif
