#include "cache/remembered.h"

#include "os/thread.h"

#include <stdlib.h>

typedef struct slot {
    digest key;
    char *data;
    size_t size;
} slot;

static slot slots[32]; /* The newest first. */

void remembered_add(digest key, span entry) {
    char *copy = malloc(entry.size);
    if (!copy) return;
    lock_take(LOCK_CACHE_MEMORY);
    free(slots[COUNT_OF(slots) - 1].data);
    memmove(slots + 1, slots, sizeof slots - sizeof *slots);
    slots[0] = (slot){key, memcpy(copy, entry.data, entry.size), entry.size};
    lock_drop(LOCK_CACHE_MEMORY);
}

static void copy_entry(arena *a, void *context) {
    slot *wanted = context;
    for (const slot *s = slots; s < slots + COUNT_OF(slots) && !wanted->data; s++)
        if (s->data && memcmp(&s->key, &wanted->key, sizeof s->key) == 0)
            *wanted = (slot){s->key, arena_copy(a, s->data, s->size), s->size};
}

span remembered_find(arena *a, digest key) {
    slot wanted = {.key = key};
    lock_take(LOCK_CACHE_MEMORY);
    kiln_status status = arena_run(a, copy_entry, &wanted);
    lock_drop(LOCK_CACHE_MEMORY);
    arena_check(a, status);
    return (span){wanted.data, wanted.size};
}

void remembered_clear(void) {
    lock_take(LOCK_CACHE_MEMORY);
    for (slot *s = slots; s < slots + COUNT_OF(slots); s++) {
        free(s->data);
        s->data = NULL;
    }
    lock_drop(LOCK_CACHE_MEMORY);
}
