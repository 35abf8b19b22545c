/* The latest entries that the disk would not take, so that a process still builds each once. */
#ifndef KILN_CACHE_REMEMBERED_H
#define KILN_CACHE_REMEMBERED_H

#include "base/digest.h"
#include "base/text.h"

/* Does nothing if there is no memory for it. */
void remembered_add(digest key, span entry);

/* A copy, whose data is NULL if there is no such entry. */
span remembered_find(arena *a, digest key);

void remembered_clear(void);

#endif
