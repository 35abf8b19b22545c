/* Large temporary files that another library writes and reads by name, and that no process leaves
 * behind for long, however it ends. */
#ifndef KILN_OS_SCRATCH_H
#define KILN_OS_SCRATCH_H

#include "base/text.h"

/* A path that only this user can reach, with no file yet, and with room for `bytes`. NULL if there
 * is none, as always on Windows. The name goes with the arena, or after a kill with the next call
 * in any process. */
const char *scratch_file_path(arena *a, uint64_t bytes);

/* A name for an open file, which serves this process even if the file has no other. */
const char *path_of_open_file(arena *a, int file);

#endif
