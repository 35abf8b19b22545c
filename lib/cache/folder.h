/* The cache's folder: where it is, which files in it are Kiln's, and how large it may grow. */
#ifndef KILN_CACHE_FOLDER_H
#define KILN_CACHE_FOLDER_H

#include "base/digest.h"
#include "base/text.h"

bool cache_is_switched_off(void);

/* NULL if the environment names none. */
const char *cache_folder(arena *a);

const char *cache_entry_path(arena *a, const char *folder, digest key);
const char *cache_lock_path(arena *a, const char *folder, digest key);

/* Gives the absolute path of a copy of the text, which ends in `name` and is trimmed and cleared
 * like an image. NULL if it cannot be stored. */
const char *cache_keep_source(arena *a, const char *name, span text);

/* Removes the least recently used entries that are over the limits, and what crashes left. */
void cache_trim(arena *a, const char *folder);

#endif
