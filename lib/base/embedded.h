/* The files of kernels/, which scripts/embed.py builds into the library. */
#ifndef KILN_BASE_EMBEDDED_H
#define KILN_BASE_EMBEDDED_H

#include <stddef.h>

typedef struct embedded_file {
    const char *name; /* Relative to kernels/. */
    const char *text;
} embedded_file;

extern const embedded_file embedded_files[];
extern const size_t embedded_file_count;

/* Changes with those files, and with the code that decides what a build produces. */
extern const char embedded_fingerprint[];

/* NULL if there is no such file. */
const char *embedded_text(const char *name);

#endif
