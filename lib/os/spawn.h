/* Other programs, for `kiln cc`. There is only a POSIX implementation, and the library has none. */
#ifndef KILN_OS_SPAWN_H
#define KILN_OS_SPAWN_H

#include "base/text.h"

/* Looks for words[0] on the PATH, and starts it. With a `log`, its output goes to that file. */
int program_start(arena *a, string_list words, const char *log);

/* Whether it exited with 0. Throws if a signal ended it. */
bool program_wait(arena *a, int started, const char *name);

/* A private folder, which goes with the files in it when the arena is released, or after a
 * signal has ended the process. */
const char *temporary_folder(arena *a);

#endif
