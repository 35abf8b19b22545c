/* A plot on its way to the disk. Wherever the process dies, the same calls carry on from there. */
#ifndef KILN_CLI_PLOT_FILE_H
#define KILN_CLI_PLOT_FILE_H

#include "batches.h"

/* Decides which files stay when the plot is released. */
typedef enum plot_stage {
    STAGE_KEPT,  /* They hold work, or may be another process's. Both stay. */
    STAGE_EMPTY, /* They are ours and hold nothing, until a batch is recorded. Both go. */
    STAGE_NAMED, /* The data is at `path`, for good. The record goes. */
} plot_stage;

typedef struct plot_file {
    plot_range range;
    uint64_t done; /* The nonces that are synced and recorded. */
    const char *folder, *path, *data_path, *record_path;
    int data, record; /* -1 while closed. The lock is on the record. */
    plot_stage stage;
} plot_file;

/* Takes the plot for this process until the arena is released, and finds how much is done. */
plot_file *plot_file_claim(arena *a, const char *folder, plot_range range);
void plot_file_reserve(arena *a, plot_file *plot);

/* Writes the batch that follows what is done, syncs it, and then records it. */
void plot_file_add(arena *a, plot_file *plot, batch next);

/* Gives a plot that is all done its name. */
void plot_file_finish(arena *a, plot_file *plot);

#endif
