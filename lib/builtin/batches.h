/* Runs a kernel over arrays wherever they are. Those that are not on the device pass through it in
 * batches, with copies in both directions overlapping the kernel. */
#ifndef KILN_BUILTIN_BATCHES_H
#define KILN_BUILTIN_BATCHES_H

#include "builtin/call.h"
#include "builtin/programs.h"

enum { MOST_PARTS = 3 };

typedef struct part {
    array data;
    const uint64_t *offsets; /* On the host, if items vary: item i starts at offsets[i]. */
    size_t extra_bytes;      /* What the kernel reads after a batch's last item. */
    bool stays;              /* The kernel uses it where it is, though that is not the device. */
} part;

typedef struct job job;

typedef struct batch {
    kiln_kernel *kernel;
    kiln_stream stream;
    size_t first, count;
    void *parts[MOST_PARTS]; /* Where the kernel finds item `first` of each part. */
} batch;

struct job {
    const call *owner;
    const recipe *kernel;
    kiln_status (*launch)(const job *whole, const batch *some);
    size_t count;
    unsigned part_count;
    part parts[MOST_PARTS]; /* The inputs, then the output. */
};

kiln_status job_run(const job *whole);

/* A launch of one batch. Its pointers have been checked already. */
static inline kiln_shape batch_shape(const batch *some, size_t threads, uint32_t block_threads) {
    return (kiln_shape){.size = sizeof(kiln_shape),
                        .threads = threads,
                        .block = {block_threads, 1, 1},
                        .flags = KILN_SHAPE_TRUST_POINTERS,
                        .stream = some->stream};
}

#endif
