/* Brings a batch from a GPU to the host a few scoops at a time. Pinning room for all of it would
 * take longer than hashing it. */
#ifndef KILN_CLI_PLOT_RELAY_H
#define KILN_CLI_PLOT_RELAY_H

#include "command.h"

typedef struct relay relay;

typedef struct batch {
    uint64_t index; /* Of its first nonce in the plot. */
    size_t count;
    const char *scoops; /* As KILN_POC2_PLOT. */
    relay *way;         /* NULL if the scoops are in host memory. */
} batch;

/* For batches of up to `capacity` nonces. Releasing the arena waits for its copies. */
relay *relay_create(arena *a, kiln_device *device, size_t capacity);

/* One scoop of all the batch's nonces, on the host until the next call. Ask in order, from 0. */
const char *batch_scoop(arena *a, const batch *from, size_t scoop);

#endif
