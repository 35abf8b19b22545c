#include "compile/nvrtc/precompiled.h"

#include "os/file.h"
#include "os/process.h"
#include "os/scratch.h"
#include "os/thread.h"

enum { DEFAULT_LIMIT_MIB = 1024, MOST_KEYS = 32 };

/* Address space for NVRTC's parser, and so the most that one file can take. Its own 256 MiB are too
 * few for all of CUB. */
#define HEAP_BYTES ((size_t)1 << 30)

typedef enum header_state { UNUSED, SEEN, MADE, UNAVAILABLE } header_state;

typedef struct precompiled {
    unsigned long long first_build, last_use;
    uint64_t bytes;
    header_state state;
    unsigned users;
    int file; /* It has no name, so it goes with the process. */
    bool has_file;
    digest key;
} precompiled;

/* LOCK_PRECOMPILED guards these. */
static precompiled entries[MOST_KEYS];
static unsigned long long use_count;

static uint64_t byte_limit(void) {
    return environment_mebibytes("KILN_PCH_LIMIT_MIB", DEFAULT_LIMIT_MIB);
}

/* ---- The table ---- */

static void close_file(precompiled *entry) {
    if (entry->has_file) file_close(entry->file);
    entry->has_file = false;
    entry->bytes = 0;
}

static precompiled *least_recently_used(bool needs_file) {
    precompiled *oldest = NULL;
    for (precompiled *e = entries; e < entries + MOST_KEYS; e++)
        if (!e->users && (e->has_file || !needs_file) &&
            (!oldest || e->last_use < oldest->last_use))
            oldest = e;
    return oldest;
}

/* NULL if every entry is in use. */
static precompiled *entry_for(digest key, unsigned long long build) {
    for (precompiled *e = entries; e < entries + MOST_KEYS; e++)
        if (e->state != UNUSED && memcmp(&e->key, &key, sizeof key) == 0) return e;

    precompiled *spare = least_recently_used(false);
    if (!spare) return NULL;
    close_file(spare);
    *spare = (precompiled){.state = SEEN, .key = key, .first_build = build};
    return spare;
}

static bool make_room(uint64_t bytes, uint64_t limit) {
    while (bytes <= limit) {
        uint64_t total = bytes;
        for (const precompiled *e = entries; e < entries + MOST_KEYS; e++)
            total += e->bytes;
        if (total <= limit) return true;

        precompiled *oldest = least_recently_used(true);
        if (!oldest) break;
        close_file(oldest);
        oldest->state = UNUSED;
    }
    return false;
}

static void stop_using(void *context) {
    precompiled *entry = context;
    lock_take(LOCK_PRECOMPILED);
    if (!--entry->users && entry->state == UNAVAILABLE) close_file(entry);
    lock_drop(LOCK_PRECOMPILED);
}

static precompiled *start_using(arena *a, digest key, unsigned long long build) {
    lock_take(LOCK_PRECOMPILED);
    precompiled *entry = entry_for(key, build);
    if (entry) {
        entry->users++;
        entry->last_use = ++use_count;
    }
    lock_drop(LOCK_PRECOMPILED);

    if (entry) arena_defer(a, stop_using, entry);
    return entry;
}

static header_state state_of(const precompiled *entry) {
    lock_take(LOCK_PRECOMPILED);
    header_state state = entry->state;
    lock_drop(LOCK_PRECOMPILED);
    return state;
}

/* ---- One compilation ---- */

static void claim_key(arena *held, void *key) {
    claim_hold(held, digest_to_hex(*(digest *)key).text);
}

/* A change of size spoils the headers that there are, so it comes before the first. */
static void widen_heap(arena *held, void *context) {
    const nvrtc_api *nvrtc = context;
    size_t bytes = 0;
    claim_hold(held, "NVRTC's heap");
    if (nvrtc->nvrtcGetPCHHeapSize(&bytes) == NVRTC_SUCCESS && bytes < HEAP_BYTES)
        nvrtc->nvrtcSetPCHHeapSize(HEAP_BYTES);
}

header_plan precompiled_plan(arena *a, const nvrtc_api *nvrtc, digest key,
                             unsigned long long build) {
    if (!nvrtc->nvrtcSetPCHHeapSize || !byte_limit()) return (header_plan){0};
    header_plan plan = {.entry = start_using(a, key, build)};
    if (!plan.entry) return plan;

    if (state_of(plan.entry) == SEEN && plan.entry->first_build != build) {
        arena *held = arena_child(a);
        arena_check(a, arena_run(held, claim_key, &key));
        if (state_of(plan.entry) == SEEN) plan.new_file = scratch_file_path(a, HEAP_BYTES);
        if (!plan.new_file) arena_release(held);
    }

    if (plan.new_file) {
        arena_check(a, arena_scoped(widen_heap, (void *)nvrtc));
        plan.flag = text_format(a, "--create-pch=%s", plan.new_file);
    } else if (state_of(plan.entry) == MADE) {
        plan.flag = text_format(a, "--use-pch=%s", path_of_open_file(a, plan.entry->file));
    }
    return plan;
}

void precompiled_finish(header_plan plan, bool complained) {
    if (!plan.new_file && !complained) return;

    int file = -1;
    file_facts facts = {0};
    bool is_open = !complained && !file_open(plan.new_file, FILE_READ, &file);
    bool is_measured = is_open && !file_examine_open(file, &facts);
    uint64_t limit = byte_limit();

    lock_take(LOCK_PRECOMPILED);
    precompiled *entry = plan.entry;
    bool is_kept = is_measured && make_room(facts.size, limit);
    entry->state = is_kept ? MADE : UNAVAILABLE;
    if (is_kept) {
        entry->has_file = true;
        entry->file = file;
        entry->bytes = facts.size;
    }
    lock_drop(LOCK_PRECOMPILED);

    if (is_open && !is_kept) file_close(file);
    if (is_kept)
        log_message(KILN_LOG_INFO, "precompiled the toolkit's headers, in %.0f MB",
                    (double)facts.size / 1e6);
}
