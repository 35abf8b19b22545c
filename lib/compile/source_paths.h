/* Where a debugger or a profiler finds each source. It may run in any folder, so code that is built
 * with -lineinfo or -G names its files by absolute paths. Messages keep the user's own names. */
#ifndef KILN_COMPILE_SOURCE_PATHS_H
#define KILN_COMPILE_SOURCE_PATHS_H

#include "compile/preprocess/flat_source.h"

/* By tidy name, for the sources that are in memory. One that never was a file is put into the
 * cache's folder. Empty for a program with no line information. */
map source_paths_of_memory(arena *a, const kiln_program *program);

/* By the name that its tokens have, for each file of a unit. */
map source_paths_of_unit(arena *a, const flat_source *source, const map *of_memory);

/* Turns the paths in a compiler's log back into names. */
const char *source_paths_undo(arena *a, const char *log, const map *of_unit);

#endif
