/* The nonces that a plot holds, and the file names that stand for them. */
#ifndef KILN_CLI_PLOT_RANGE_H
#define KILN_CLI_PLOT_RANGE_H

#include "command.h"

#include <kiln/builtin.h>

typedef struct plot_range {
    uint64_t id, start, count;
} plot_range;

/* Why no plot can hold this range, or NULL. */
const char *plot_range_problem(plot_range range);

static inline uint64_t plot_bytes(plot_range range) {
    return range.count * KILN_NONCE_BYTES;
}

/* Where a scoop of the plot's nonce number `index` lies. */
static inline uint64_t plot_offset(plot_range range, uint64_t index, size_t scoop) {
    return (scoop * range.count + index) * KILN_SCOOP_BYTES;
}

/* A PoC1 plot's name has a fourth number. */
typedef enum plot_kind { NOT_A_PLOT, PLOT_POC2, PLOT_POC1, PLOT_UNFINISHED } plot_kind;

const char *plot_name(arena *a, plot_range range);

/* Miners take a name with underscores for a plot, so these two have none. */
const char *plot_unfinished_name(arena *a, plot_range range);
const char *plot_record_name(arena *a, plot_range range);

plot_kind plot_name_read(arena *a, const char *name, plot_range *range);

/* Warns wherever one of the first `subjects` files shares nonces with a later one, by their names.
 */
void plot_report_overlaps(arena *a, string_list paths, size_t subjects);

#endif
