/* Images by key. An entry also lists the files that its build looked at, and counts only while
 * they are as they were. */
#ifndef KILN_CACHE_CACHE_H
#define KILN_CACHE_CACHE_H

#include "base/digest.h"
#include "image/image.h"

typedef enum file_state { WAS_ABSENT, WAS_PRESENT, WAS_READ } file_state;

typedef struct dependency {
    const char *path;
    file_state state;
    const char *name; /* As the user knows it. */
    digest content;   /* With `size`, of a file that was read. */
    size_t size;
} dependency;

typedef struct build_product {
    span bundle;
    kiln_image *image; /* The bundle as the cache has read it, owned by the arena; else NULL. */
    LIST(dependency) dependencies;
    bool is_fleeting; /* It holds the time of its build, so it is never stored. */
} build_product;

/* Gives the product stored under `key`, or calls `build` and stores what it gives. Of the threads
 * and processes that ask at once, one builds. Trouble with the cache never fails the call. */
kiln_cache_result cache_fetch(arena *a, digest key, build_product (*build)(arena *, void *),
                              void *context, build_product *product);

#endif
