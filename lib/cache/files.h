/* The files that a build looks at: those on disk, or those that an earlier build saw there. */
#ifndef KILN_CACHE_FILES_H
#define KILN_CACHE_FILES_H

#include "base/digest.h"
#include "base/map.h"
#include "base/text.h"

typedef enum file_state { WAS_ABSENT, WAS_PRESENT, WAS_READ } file_state;

typedef struct dependency {
    const char *path;
    file_state state;

    /* Of a file that was read. */
    const char *name; /* As the user knows it. */
    const char *real; /* The path with links resolved. */
    digest content;
    span text;
} dependency;

typedef LIST(dependency) dependency_list;

/* Dependencies by path. What is not in it is taken from the disk, as is everything for NULL. */
typedef struct snapshot {
    map files;
} snapshot;

/* Copies the dependencies into `a`. */
snapshot snapshot_of(arena *a, dependency_list seen);

/* Changes with the text of any file that was read. */
digest snapshot_digest(const snapshot *s);

/* Like file_is_there(), file_load() and path_real(). */
bool snapshot_has(arena *a, const snapshot *s, const char *path);
int snapshot_load(arena *a, const snapshot *s, const char *path, size_t limit, span *text);
const char *snapshot_real(arena *a, const snapshot *s, const char *path);

/* Like file_require(). The result has no name and no digest yet. */
dependency snapshot_read(arena *a, const snapshot *s, const char *path, size_t limit);

#endif
