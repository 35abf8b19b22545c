#include "cache/files.h"

#include "os/file.h"

#include <errno.h>

static const dependency *find(const snapshot *s, const char *path) {
    return s ? map_get(&s->files, path) : NULL;
}

snapshot snapshot_of(arena *a, dependency_list seen) {
    snapshot s = {0};
    EACH (d, seen) {
        const dependency *known = find(&s, d->path);
        if (known && known->state >= d->state) continue;

        dependency *copy = NEW(a, dependency);
        copy->state = d->state;
        map_put(a, &s.files, d->path, copy);
        if (d->state != WAS_READ) continue;

        copy->real = text_copy(a, d->real);
        copy->text = (span){arena_copy(a, d->text.data, d->text.size), d->text.size};
    }
    return s;
}

digest snapshot_digest(const snapshot *s) {
    hasher h = hasher_start();
    for (size_t i = 0; i < s->files.capacity; i++) {
        const dependency *d = s->files.entries[i].value;
        if (!d || d->state != WAS_READ) continue;
        hasher_add(&h, &d->text.size, sizeof d->text.size);
        hasher_add(&h, d->text.data, d->text.size);
    }
    return hasher_finish(&h);
}

bool snapshot_has(arena *a, const snapshot *s, const char *path) {
    const dependency *known = find(s, path);
    return known ? known->state != WAS_ABSENT : file_is_there(a, path);
}

int snapshot_load(arena *a, const snapshot *s, const char *path, size_t limit, span *text) {
    const dependency *known = find(s, path);
    if (!known || known->state == WAS_PRESENT) return file_load(a, path, limit, text);
    *text = known->text;
    return known->state == WAS_READ ? 0 : ENOENT;
}

const char *snapshot_real(arena *a, const snapshot *s, const char *path) {
    const dependency *known = find(s, path);
    return known && known->real ? known->real : path_real(a, path);
}

dependency snapshot_read(arena *a, const snapshot *s, const char *path, size_t limit) {
    const dependency *known = find(s, path);
    span text = known && known->state == WAS_READ ? known->text : file_require(a, path, limit);
    return (dependency){
        .path = path, .state = WAS_READ, .real = snapshot_real(a, s, path), .text = text};
}
