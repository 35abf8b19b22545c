#include "cache/cache.h"

#include "base/handles.h"
#include "base/map.h"
#include "cache/folder.h"
#include "cache/remembered.h"
#include "image/record.h"
#include "os/file.h"
#include "os/thread.h"

static const char magic[] = "\x89KDEP\r\n\x1A";

typedef struct request {
    digest key;
    const char *folder;
    build_product (*build)(arena *, void *);
    void *context;
    span entry;
    build_product *product;
    kiln_cache_result result;
} request;

static digest pass_digest(record *r, digest value) {
    span passed = record_bytes(r, (span){(const char *)&value, sizeof value});
    record_expect(r, passed.size == sizeof value, "a digest has the wrong size");
    memmove(&value, passed.data, sizeof value);
    return value;
}

static void pass_dependency(record *r, dependency *d) {
    d->path = record_text(r, d->path);
    d->state = (file_state)record_number(r, d->state);
    d->size = record_number(r, d->size);
    if (d->state != WAS_READ) return;
    d->name = record_text(r, d->name);
    d->content = pass_digest(r, d->content);
}

/* Files with the same bytes may be one file behind a link, which matters to #pragma once. */
static const char *real_paths_of_twins(arena *a, const build_product *product) {
    map first_paths = {0};
    buffer paths = {0};
    EACH (d, product->dependencies) {
        if (d->state != WAS_READ) continue;
        const char *content = text_copy(a, digest_to_hex(d->content).text);
        const char *twin = map_get(&first_paths, content);
        if (twin)
            buffer_format(a, &paths, "%s\n%s\n", path_real(a, twin), path_real(a, d->path));
        else
            map_put(a, &first_paths, content, d->path);
    }
    return buffer_string(&paths);
}

/* An entry is a record of its key and dependencies, followed by a bundle. */
static span write_entry(arena *a, digest key, build_product *product) {
    record r = record_begin(a, magic);
    pass_digest(&r, key);
    record_count(&r, product->dependencies.count);
    EACH (d, product->dependencies)
        pass_dependency(&r, d);
    record_text(&r, real_paths_of_twins(a, product));
    record_end(&r);
    buffer_add(a, &r.written, product->bundle.data, product->bundle.size);
    return (span){r.written.items, r.written.count};
}

static bool is_unchanged(arena *a, const dependency *d) {
    if (d->state != WAS_READ) return file_is_there(a, d->path) == (d->state == WAS_PRESENT);
    span now;
    if (file_load(a, d->path, d->size, &now)) return false;
    digest content = digest_of(now.data, now.size);
    return memcmp(&content, &d->content, sizeof content) == 0;
}

static void read_entry(arena *a, void *context) {
    request *q = context;
    build_product product = {.bundle = q->entry};
    record r = record_open(a, &product.bundle, magic, "the cache entry");
    digest key = pass_digest(&r, q->key);
    record_expect(&r, memcmp(&key, &q->key, sizeof key) == 0, "it belongs to another key");
    for (size_t left = record_count(&r, 0); left; left--) {
        dependency d = {0};
        pass_dependency(&r, &d);
        if (!is_unchanged(a, &d)) arena_throw(a, KILN_ERROR_FILE, "%s has changed", d.path);
        PUSH(a, product.dependencies, d);
    }
    if (!text_equal(record_text(&r, ""), real_paths_of_twins(a, &product)))
        arena_throw(a, KILN_ERROR_FILE, "a link has changed");
    arena_check(a, image_create(product.bundle, "the cache entry", &product.image));
    own_image(a, product.image);
    *q->product = product;
}

static bool accept_entry(arena *a, request *q) {
    if (arena_attempt(a, read_entry, q) == KILN_OK) return true;
    log_message(KILN_LOG_DEBUG, "cache miss: %s", kiln_last_error());
    return false;
}

static bool find_on_disk(arena *a, request *q) {
    if (!q->folder) return false;
    const char *path = cache_entry_path(a, q->folder, q->key);
    file_facts facts;
    /* An entry is code, so one that another user could have written is not run. */
    if (file_examine(path, &facts) || !facts.is_private) return false;
    if (file_load(a, path, IMAGE_BYTE_LIMIT, &q->entry) || !accept_entry(a, q)) return false;
    file_touch(path);
    return true;
}

static bool find_in_memory(arena *a, request *q) {
    q->entry = remembered_find(a, q->key);
    return q->entry.data && accept_entry(a, q);
}

typedef struct key_lock {
    const char *path;
    int file;
} key_lock;

static void unlock_key(void *context) {
    key_lock *lock = context;
    file_remove(lock->path);
    file_close(lock->file);
}

/* Without the lock file, processes may build twice, and nothing worse. */
static void lock_key(arena *held, void *context) {
    request *q = context;
    lock_hold(held, LOCK_CACHE_KEY + q->key.bytes[0] % (LOCK_CACHE_KEY_LAST - LOCK_CACHE_KEY + 1));
    if (!q->folder || folder_create_all(held, q->folder, true)) return;
    key_lock *lock = NEW(held, key_lock);
    lock->path = cache_lock_path(held, q->folder, q->key);
    if (file_open(lock->path, FILE_UPDATE_PRIVATE, &lock->file)) return;
    arena_defer(held, unlock_key, lock);
    file_lock(lock->file, true);
}

static kiln_cache_result store(arena *a, request *q) {
    span entry = write_entry(a, q->key, q->product);
    if (q->folder) {
        int error = file_replace(a, cache_entry_path(a, q->folder, q->key), entry, true);
        if (!error) {
            cache_trim(a, q->folder);
            return KILN_CACHE_MISS;
        }
        log_message(KILN_LOG_INFO, "not cached in %s: %s", q->folder, strerror(error));
    }
    remembered_add(q->key, entry);
    return KILN_CACHE_OFF;
}

static void find_or_build(arena *a, void *context) {
    request *q = context;
    if (find_on_disk(a, q) || find_in_memory(a, q)) return;
    *q->product = q->build(a, q->context);
    q->result = q->product->is_fleeting ? KILN_CACHE_OFF : store(a, q);
}

kiln_cache_result cache_fetch(arena *a, digest key, build_product (*build)(arena *, void *),
                              void *context, build_product *product) {
    if (cache_is_switched_off()) {
        *product = build(a, context);
        return KILN_CACHE_OFF;
    }
    request q = {.key = key,
                 .folder = cache_folder(a),
                 .build = build,
                 .context = context,
                 .product = product,
                 .result = KILN_CACHE_HIT};
    if (find_on_disk(a, &q)) return KILN_CACHE_HIT;
    arena *held = arena_child(a);
    kiln_status status = arena_run(held, lock_key, &q);
    if (status == KILN_OK) status = arena_run(a, find_or_build, &q);
    arena_release(held);
    arena_check(a, status);
    return q.result;
}
