/* A hash table from strings to pointers, in an arena; all zeros is an empty one. */
#ifndef KILN_BASE_MAP_H
#define KILN_BASE_MAP_H

#include "base/arena.h"

typedef struct map_entry {
    const char *key; /* The table's own copy, with a NUL after it. It never moves. */
    size_t length;
    void *value;
} map_entry;

typedef struct map {
    map_entry *entries;
    size_t count, capacity;
} map;

/* The key's entry, valid until the next insertion. A new one has a NULL value. */
map_entry *map_insert(arena *a, map *table, const char *key, size_t length);

void map_put(arena *a, map *table, const char *key, const void *value);

/* NULL if the key is absent. */
void *map_get(const map *table, const char *key);

/* Uses the table as a set: whether `key` is new to it. */
bool map_add(arena *a, map *table, const char *key);

#endif
