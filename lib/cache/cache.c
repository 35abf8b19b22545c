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
    const snapshot *files;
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
    if (d->state != WAS_READ) return;
    d->text.size = record_number(r, d->text.size);
    d->real = record_text(r, d->real);
    d->name = record_text(r, d->name);
    d->content = pass_digest(r, d->content);
}

/* Files with the same bytes may be one file behind a link, which matters to #pragma once. */
static const char *real_paths_of_twins(arena *a, const snapshot *files,
                                       const build_product *product) {
    map first_paths = {0};
    buffer paths = {0};
    EACH (d, product->dependencies) {
        if (d->state != WAS_READ) continue;
        const char *content = text_copy(a, digest_to_hex(d->content).text);
        const char *twin = map_get(&first_paths, content);
        if (twin)
            buffer_format(a, &paths, "%s\n%s\n", snapshot_real(a, files, twin),
                          snapshot_real(a, files, d->path));
        else
            map_put(a, &first_paths, content, d->path);
    }
    return buffer_string(&paths);
}

/* An entry is a record of its key and dependencies, followed by a bundle. */
static span write_entry(arena *a, const request *q) {
    build_product *product = q->product;
    record r = record_begin(a, magic);
    pass_digest(&r, q->key);
    record_count(&r, product->dependencies.count);
    EACH (d, product->dependencies)
        pass_dependency(&r, d);
    record_text(&r, real_paths_of_twins(a, q->files, product));
    record_end(&r);
    buffer_add(a, &r.written, product->bundle.data, product->bundle.size);
    return (span){r.written.items, r.written.count};
}

/* Fills in the text, of which an entry has only the size. */
static bool is_unchanged(arena *a, const snapshot *files, dependency *d) {
    if (d->state != WAS_READ) return snapshot_has(a, files, d->path) == (d->state == WAS_PRESENT);
    if (snapshot_load(a, files, d->path, d->text.size, &d->text)) return false;
    digest content = digest_of(d->text.data, d->text.size);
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
        if (!is_unchanged(a, q->files, &d))
            arena_throw(a, KILN_ERROR_FILE, "%s has changed", d.path);
        PUSH(a, product.dependencies, d);
    }
    if (!text_equal(record_text(&r, ""), real_paths_of_twins(a, q->files, &product)))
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

static bool load_entry(arena *a, const char *folder, digest key, span *entry) {
    if (!folder) return false;
    const char *path = cache_entry_path(a, folder, key);
    file_facts facts;
    /* An entry is code, so one that another user could have written is not run. */
    if (file_examine(path, &facts) || !facts.is_private) return false;
    if (file_load(a, path, IMAGE_BYTE_LIMIT, entry)) return false;
    file_touch(path);
    return true;
}

static bool save_entry(arena *a, const char *folder, digest key, span entry) {
    if (!folder) return false;
    int error = file_replace(a, cache_entry_path(a, folder, key), entry, true);
    if (error)
        log_message(KILN_LOG_INFO, "not cached in %s: %s", folder, strerror(error));
    else
        cache_trim(a, folder);
    return !error;
}

static bool find_on_disk(arena *a, request *q) {
    return load_entry(a, q->folder, q->key, &q->entry) && accept_entry(a, q);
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
    claim_hold(held, digest_to_hex(q->key).text);
    if (!q->folder || folder_create_all(held, q->folder, true)) return;
    key_lock *lock = NEW(held, key_lock);
    lock->path = cache_lock_path(held, q->folder, q->key);
    if (file_open(lock->path, FILE_UPDATE_PRIVATE, &lock->file)) return;
    arena_defer(held, unlock_key, lock);
    file_lock(lock->file, true);
}

static kiln_cache_result store(arena *a, request *q) {
    span entry = write_entry(a, q);
    if (save_entry(a, q->folder, q->key, entry)) return KILN_CACHE_MISS;
    remembered_add(q->key, entry);
    return KILN_CACHE_OFF;
}

static void find_or_build(arena *a, void *context) {
    request *q = context;
    if (find_on_disk(a, q) || find_in_memory(a, q)) return;
    *q->product = q->build(a, q->context);
    q->result = q->product->is_fleeting ? KILN_CACHE_OFF : store(a, q);
}

kiln_cache_result cache_fetch(arena *a, digest key, const snapshot *files,
                              build_product (*build)(arena *, void *), void *context,
                              build_product *product) {
    if (cache_is_switched_off()) {
        *product = build(a, context);
        return KILN_CACHE_OFF;
    }
    request q = {.key = key,
                 .files = files,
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

bool cache_find(arena *a, digest key, const snapshot *files, build_product *product) {
    request q = {.key = key, .files = files, .folder = cache_folder(a), .product = product};
    return !cache_is_switched_off() && find_on_disk(a, &q);
}

const char *cache_read_note(arena *a, digest key) {
    span note;
    return !cache_is_switched_off() && load_entry(a, cache_folder(a), key, &note) ? note.data
                                                                                  : NULL;
}

void cache_write_note(arena *a, digest key, const char *text) {
    const char *folder = cache_folder(a);
    if (cache_is_switched_off() || !folder) return;
    folder_create_all(a, folder, true);
    save_entry(a, folder, key, (span){text, strlen(text)});
}
