/* The memory that a tuned kernel writes: saving it, putting it back, and checking it. */
#ifndef KILN_TUNE_OUTPUTS_H
#define KILN_TUNE_OUTPUTS_H

#include "base/text.h"

#include <kiln/tune.h>

typedef struct outputs outputs;

/* Reads the references. When `a` is released, the memory is as it was. */
outputs *outputs_open(arena *a, kiln_device *device, const kiln_tune_options *options);

/* Saves what this kernel may write. Throws if that could be anything that is no output. */
void outputs_save_for(arena *a, outputs *all, const kiln_kernel_info *kernel);

/* Only enqueues, unless an output is in pageable memory. */
kiln_status outputs_restore(void *all);

/* The first value that differs from its reference, in words; NULL if none does. */
const char *outputs_difference(arena *a, outputs *all);

#endif
