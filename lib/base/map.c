#include "base/map.h"

#include <string.h>

static map_entry *probe(const map *table, const char *key, size_t length) {
    uint64_t hash = 0xCBF29CE484222325U; /* FNV-1a */
    for (size_t i = 0; i < length; i++)
        hash = (hash ^ (unsigned char)key[i]) * 0x100000001B3U;
    for (size_t at = hash ^ hash >> 32;; at++) {
        map_entry *entry = &table->entries[at & (table->capacity - 1)];
        if (!entry->key || (entry->length == length && memcmp(entry->key, key, length) == 0))
            return entry;
    }
}

map_entry *map_insert(arena *a, map *table, const char *key, size_t length) {
    if (2 * table->count >= table->capacity) {
        map grown = {.count = table->count, .capacity = MAX(16, 2 * table->capacity)};
        grown.entries = NEW_ARRAY(a, map_entry, grown.capacity);
        for (size_t i = 0; i < table->capacity; i++) {
            const map_entry *old = &table->entries[i];
            if (old->key) *probe(&grown, old->key, old->length) = *old;
        }
        *table = grown;
    }
    map_entry *entry = probe(table, key, length);
    if (!entry->key) {
        *entry = (map_entry){arena_copy(a, key, length), length, NULL};
        table->count++;
    }
    return entry;
}

void map_put(arena *a, map *table, const char *key, const void *value) {
    map_insert(a, table, key, strlen(key))->value = (void *)value;
}

void *map_get(const map *table, const char *key) {
    return table->count ? probe(table, key, strlen(key))->value : NULL;
}

bool map_add(arena *a, map *table, const char *key) {
    map_entry *entry = map_insert(a, table, key, strlen(key));
    if (entry->value) return false;
    entry->value = (void *)entry->key;
    return true;
}
