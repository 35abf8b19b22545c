#include "cc/units.h"

#include "os/thread.h"

#include <stdlib.h>

typedef struct live_unit {
    struct live_unit *next;
    const cc_record *record;
    live_entry entries[];
} live_unit;

typedef struct index_item {
    uintptr_t key;
    size_t rank; /* Of items with one key, the lowest counts. */
    live_entry *entry;
} index_item;

/* All under LOCK_CC_UNITS, which is never held for long: the loader's own lock may be. */
static live_unit *units;
static index_item *by_address; /* NULL until it is needed, and after each change. */
static size_t item_total;

static void drop_index(void) {
    free(by_address);
    by_address = NULL;
}

kiln_status kiln_cc_add(const void *record) {
    REQUIRE(record);
    const cc_record *given = record;
    if (given->version != CC_RECORD_VERSION)
        return fail(KILN_ERROR_FORMAT,
                    "an object is from a newer `kiln cc` (format %llu); update Kiln's library",
                    (unsigned long long)given->version);

    live_unit *unit = calloc(1, sizeof *unit + given->entry_count * sizeof *unit->entries);
    if (!unit) return fail_out_of_memory();
    unit->record = given;
    for (size_t i = 0; i < given->entry_count; i++) {
        unit->entries[i].entry = &given->entries[i];
        unit->entries[i].record = given;
    }

    /* At the end, so that the entry that stands for a folded stub stays the same. */
    lock_take(LOCK_CC_UNITS);
    live_unit **end = &units;
    while (*end)
        end = &(*end)->next;
    *end = unit;
    drop_index();
    lock_drop(LOCK_CC_UNITS);
    return KILN_OK;
}

void kiln_cc_remove(const void *record) {
    lock_take(LOCK_CC_UNITS);
    live_unit **link = &units;
    while (*link && (*link)->record != record)
        link = &(*link)->next;

    live_unit *unit = *link;
    if (unit) *link = unit->next;
    drop_index();
    lock_drop(LOCK_CC_UNITS);
    free(unit);
}

/* ---- Finding ---- */

static int by_key_and_rank(const void *left, const void *right) {
    const index_item *l = left, *r = right;
    if (l->key != r->key) return l->key < r->key ? -1 : 1;
    return (l->rank > r->rank) - (l->rank < r->rank);
}

/* A unit that defines a kernel comes before one that only declares it. */
static void add_item(const void *key, live_entry *entry) {
    size_t rank = item_total + (entry->entry->definer ? SIZE_MAX / 2 : 0);
    if (key) by_address[item_total++] = (index_item){(uintptr_t)key, rank, entry};
}

static bool make_index(void) {
    if (by_address) return true;

    size_t most = 1;
    for (const live_unit *unit = units; unit; unit = unit->next)
        most += 2 * unit->record->entry_count;
    by_address = calloc(most, sizeof *by_address);
    if (!by_address) return false;

    item_total = 0;
    for (live_unit *unit = units; unit; unit = unit->next) {
        for (live_entry *e = unit->entries; e < unit->entries + unit->record->entry_count; e++) {
            add_item(e->entry->address, e);
            add_item(e->entry->slot, e);
        }
    }
    qsort(by_address, item_total, sizeof *by_address, by_key_and_rank);
    return true;
}

static live_entry *first_at(const void *address) {
    size_t low = 0, high = item_total;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (by_address[middle].key < (uintptr_t)address)
            low = middle + 1;
        else
            high = middle;
    }
    bool is_found = low < item_total && by_address[low].key == (uintptr_t)address;
    return is_found ? by_address[low].entry : NULL;
}

kiln_status units_find(const void *address, live_entry **found) {
    lock_take(LOCK_CC_UNITS);
    bool has_index = make_index();
    *found = has_index ? first_at(address) : NULL;
    if (*found && (*found)->entry->slot == address)
        *found = first_at(host_address_of((*found)->entry));
    lock_drop(LOCK_CC_UNITS);
    return has_index ? KILN_OK : fail_out_of_memory();
}

typedef struct survey {
    const void *binary;
    neighbourhood found;
} survey;

static void list_neighbours(arena *a, void *context) {
    survey *s = context;
    if (!make_index()) arena_rethrow(a, fail_out_of_memory());

    for (live_unit *unit = units; unit; unit = unit->next) {
        if (unit->record->binary != s->binary) continue;
        PUSH(a, s->found.records, unit->record);
        for (live_entry *e = unit->entries; e < unit->entries + unit->record->entry_count; e++)
            if (first_at(host_address_of(e->entry)) == e) PUSH(a, s->found.entries, e);
    }
}

neighbourhood units_beside(arena *a, const cc_record *record) {
    survey s = {.binary = record->binary};
    lock_take(LOCK_CC_UNITS);
    kiln_status status = arena_run(a, list_neighbours, &s);
    lock_drop(LOCK_CC_UNITS);
    arena_check(a, status);
    return s.found;
}
