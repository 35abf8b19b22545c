/* Images by key. An entry also lists the files that its build looked at, and counts only while
 * they are as they were. */
#ifndef KILN_CACHE_CACHE_H
#define KILN_CACHE_CACHE_H

#include "cache/files.h"
#include "image/image.h"

typedef struct build_product {
    span bundle;
    kiln_image *image; /* The bundle as the cache has read it, owned by the arena; else NULL. */
    dependency_list dependencies;
    bool is_fleeting; /* It holds the time of its build, so it is never stored. */
} build_product;

/* Gives the product stored under `key`, or calls `build` and stores what it gives. Of the threads
 * and processes that ask at once, one builds. Trouble with the cache never fails the call.
 * An entry's dependencies are held against `files`. */
kiln_cache_result cache_fetch(arena *a, digest key, const snapshot *files,
                              build_product (*build)(arena *, void *), void *context,
                              build_product *product);

/* Only gives a stored product, if there is one on disk, and never waits. */
bool cache_find(arena *a, digest key, const snapshot *files, build_product *product);

/* A short text under a key, which is trimmed and cleared like an image. NULL if there is none. */
const char *cache_read_note(arena *a, digest key);
void cache_write_note(arena *a, digest key, const char *text);

#endif
