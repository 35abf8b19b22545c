/* A bar on standard error if that is a terminal; otherwise lines at the log level `info`. */
#ifndef KILN_CLI_PLOT_PROGRESS_H
#define KILN_CLI_PLOT_PROGRESS_H

#include "command.h"

typedef struct progress progress;

/* Counts nonces. Releasing the arena ends the bar's line. */
progress *progress_start(arena *a, uint64_t done, uint64_t total);
void progress_show(progress *bar, uint64_t done);

/* Lets a message start on a line of its own. */
void progress_end_line(progress *bar);

#endif
