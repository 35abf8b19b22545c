/* Streams that run side by side within the caller's stream, each with some device memory. */
#ifndef KILN_BUILTIN_LANES_H
#define KILN_BUILTIN_LANES_H

#include "base/arena.h"
#include "builtin/call.h"

enum { MOST_LANES = 16 };

typedef struct lane {
    kiln_stream stream;
    char *memory;
} lane;

typedef struct lane_set {
    const call *owner;
    unsigned count;
    lane lanes[MOST_LANES];
    kiln_event event;
    char *memory;
} lane_set;

/* The lanes start after the work that is in the caller's stream; a single lane is that stream.
 * `bytes` is a multiple of 16. If the arena is released first, that waits for the lanes. */
lane_set *lanes_fork(arena *a, const call *c, unsigned count, size_t bytes);

/* Later work in the caller's stream waits for the lanes. The host does not. */
void lanes_join(arena *a, lane_set *set);

#endif
