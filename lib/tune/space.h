/* The combinations that a tuner tries, grouped by the code that they need. */
#ifndef KILN_TUNE_SPACE_H
#define KILN_TUNE_SPACE_H

#include "base/text.h"

#include <kiln/tune.h>

typedef LIST(kiln_trial *) trial_list;

/* One build. Its trials differ only in their shapes. */
typedef struct variant {
    const char *kernel;
    string_list options;
    trial_list trials;
} variant;

typedef struct space {
    trial_list trials;
    LIST(variant *) variants; /* Shuffled, so that a short budget samples all of the space. */
} space;

/* Asks the rule about every combination. The result holds nothing of `options`. */
space space_of(arena *a, const kiln_tune_options *options);

#endif
