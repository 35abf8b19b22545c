#include "cache/folder.h"

#include "cache/remembered.h"
#include "os/file.h"
#include "os/process.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

/* The number of entries bounds the time that trimming adds to a build. */
enum { DEFAULT_LIMIT_MIB = 512, ENTRY_LIMIT = 4096, ABANDONED_SECONDS = 3600 };
#define ENTRY_SUFFIX ".kiln-cache"
#define SOURCE_MARK ".source."

bool cache_is_switched_off(void) {
    const char *setting = environment_peek("KILN_CACHE");
    if (setting && !text_among(setting, "on 1 off 0"))
        log_message(KILN_LOG_WARNING, "ignoring KILN_CACHE=%s: write on or off", setting);
    return setting && text_among(setting, "off 0");
}

const char *cache_folder(arena *a) {
    const char *chosen = environment_get(a, "KILN_CACHE_DIR");
    if (chosen) return chosen;
    const char *caches = user_cache_folder(a);
    return caches ? path_join(a, caches, "kiln") : NULL;
}

static uint64_t byte_limit(void) {
    return environment_mebibytes("KILN_CACHE_LIMIT_MIB", DEFAULT_LIMIT_MIB);
}

const char *cache_entry_path(arena *a, const char *folder, digest key) {
    return path_join(a, folder, text_format(a, "%s" ENTRY_SUFFIX, digest_to_hex(key).text));
}

const char *cache_lock_path(arena *a, const char *folder, digest key) {
    return text_format(a, "%s.lock", cache_entry_path(a, folder, key));
}

const char *cache_keep_source(arena *a, const char *name, span text) {
    const char *folder = cache_is_switched_off() ? NULL : cache_folder(a);
    if (!folder || folder_create_all(a, folder, true)) return NULL;

    const char *entry = cache_entry_path(a, folder, digest_of(text.data, text.size));
    const char *path = path_absolute(a, text_format(a, "%s" SOURCE_MARK "%s", entry, name));
    return !file_touch(path) || !file_replace(a, path, text, true) ? path : NULL;
}

typedef struct own_file {
    const char *path;
    bool is_entry; /* Else a lock or a temporary file. */
    file_facts facts;
} own_file;

typedef struct inventory {
    LIST(own_file) files;
    uint64_t entries, bytes;
} inventory;

static inventory take_inventory(arena *a, const char *folder) {
    inventory all = {0};
    string_list names = {0};
    if (!folder || !file_found(a, folder_read(a, folder, &names), folder)) return all;
    EACH (name, names) {
        size_t digits = strspn(*name, "0123456789abcdef");
        if (digits != 2 * sizeof(digest) || !text_starts(*name + digits, ENTRY_SUFFIX)) continue;
        const char *rest = *name + digits + strlen(ENTRY_SUFFIX);
        bool is_entry = !*rest || text_starts(rest, SOURCE_MARK);
        if (!is_entry && !text_among(rest + strspn(rest, ".-0123456789"), "lock tmp")) continue;
        own_file file = {.path = path_join(a, folder, *name), .is_entry = is_entry};
        if (!file_found(a, file_examine(file.path, &file.facts), file.path) ||
            !file.facts.is_regular)
            continue;
        PUSH(a, all.files, file);
        all.entries += file.is_entry;
        all.bytes += file.is_entry ? file.facts.size : 0;
    }
    return all;
}

static int oldest_first(const void *left, const void *right) {
    int64_t l = ((const own_file *)left)->facts.modified;
    int64_t r = ((const own_file *)right)->facts.modified;
    return (l > r) - (l < r);
}

static void trim(arena *a, void *folder) {
    inventory all = take_inventory(a, folder);
    if (!all.files.count) return;
    qsort(all.files.items, all.files.count, sizeof(own_file), oldest_first);
    uint64_t limit = byte_limit();
    int64_t abandoned = clock_now() - ABANDONED_SECONDS * INT64_C(1000000000);
    EACH (file, all.files) {
        if (!file->is_entry) {
            if (file->facts.modified < abandoned) file_remove(file->path);
        } else if (all.bytes > limit || all.entries > ENTRY_LIMIT) {
            file_remove(file->path);
            all.bytes -= file->facts.size;
            all.entries--;
        }
    }
}

void cache_trim(arena *a, const char *folder) {
    arena_attempt(a, trim, (void *)folder);
}

/* Tries a write of an entry's size, since permissions do not show a full disk or a quota. */
static const char *find_problem(arena *a, const char *folder) {
    if (cache_is_switched_off()) return "KILN_CACHE turns it off";
    if (!folder) return "there is no home folder; set KILN_CACHE_DIR";
    enum { TRIAL_BYTES = 8192 };
    const char *trial = text_format(a, "%s.tmp", cache_entry_path(a, folder, (digest){{0}}));
    int error = folder_create_all(a, folder, true);
    if (!error)
        error = file_replace(a, trial, (span){arena_alloc(a, TRIAL_BYTES, 1), TRIAL_BYTES}, true);
    file_facts facts;
    bool is_shared = !error && !file_examine(trial, &facts) && !facts.is_private;
    file_remove(trial);
    if (is_shared)
        return "files there count as another user's, or as open to all, so none is used; set "
               "KILN_CACHE_DIR to a folder on another file system";
    return error ? text_format(a, "cannot write there: %s; set KILN_CACHE_DIR to another folder",
                               strerror(error))
                 : NULL;
}

static void describe(arena *a, void *result) {
    static _Thread_local char folder_text[4096], problem_text[256];
    const char *folder = cache_folder(a), *problem = find_problem(a, folder);
    (void)snprintf(folder_text, sizeof folder_text, "%s", folder ? folder : "");
    (void)snprintf(problem_text, sizeof problem_text, "%s", problem ? problem : "");
    inventory all = take_inventory(a, folder);
    kiln_cache_info info = {.folder = folder ? folder_text : NULL,
                            .problem = problem ? problem_text : NULL,
                            .entries = all.entries,
                            .bytes = all.bytes,
                            .byte_limit = byte_limit()};
    arena_check(a, sized_write(result, &info, sizeof info, "kiln_cache_info"));
}

kiln_status kiln_cache_get_info(kiln_cache_info *info) {
    REQUIRE(info);
    return arena_scoped(describe, info);
}

static void clear(arena *a, void *unused) {
    (void)unused;
    remembered_clear();
    inventory all = take_inventory(a, cache_folder(a));
    EACH (file, all.files) {
        int error = file_remove(file->path);
        if (error && error != ENOENT && file->is_entry)
            arena_throw(a, KILN_ERROR_FILE, "cannot remove %s: %s", file->path, strerror(error));
    }
}

kiln_status kiln_cache_clear(void) {
    return arena_scoped(clear, NULL);
}
