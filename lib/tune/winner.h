/* A tuning's winner, which the cache keeps for later processes. */
#ifndef KILN_TUNE_WINNER_H
#define KILN_TUNE_WINNER_H

#include "base/digest.h"
#include "tune/space.h"

/* `sources` has its files frozen. */
digest winner_key(arena *a, const kiln_program *sources, const char *gpu_and_compiler,
                  const kiln_tune_options *options, const space *s);

/* The winner as a variant with one trial; NULL if none is remembered. */
variant *winner_recall(arena *a, digest key, const space *s);

void winner_remember(arena *a, digest key, const kiln_trial *winner);

#endif
