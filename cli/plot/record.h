/* The record of how far an unfinished plot has come. docs/plots.md gives its format. */
#ifndef KILN_CLI_PLOT_RECORD_H
#define KILN_CLI_PLOT_RECORD_H

#include "range.h"

/* The least that a disk writes whole or not at all. Every record is shorter. */
enum { RECORD_LIMIT = 512 };

typedef enum record_state { RECORD_GOOD, RECORD_DAMAGED, RECORD_OTHER_VERSION } record_state;

typedef struct record_text {
    char text[RECORD_LIMIT];
} record_text;

record_text record_format(plot_range range, uint64_t done);

/* A record of any other range counts as damaged. Sets `done` only for a good one. */
record_state record_parse(arena *a, const char *text, plot_range range, uint64_t *done);

#endif
