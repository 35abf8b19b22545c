#include "cc/group.h"

#include "base/text.h"

size_t place_among(record_list records, const cc_record *record) {
    size_t place = 0;
    while (place < records.count && records.items[place] != record)
        place++;
    return place;
}

static bool has(record_list records, const cc_record *record) {
    return place_among(records, record) < records.count;
}

static void add_with_needs(arena *a, record_list *group, const cc_record *record) {
    size_t next = group->count;
    if (!has(*group, record)) PUSH(a, *group, record);

    for (; next < group->count; next++) {
        const cc_record *user = group->items[next];
        for (size_t i = 0; i < user->need_count; i++)
            if (!has(*group, user->needs[i])) PUSH(a, *group, user->needs[i]);
    }
}

static bool shares_variables(record_list group, record_list other) {
    EACH (record, other)
        if ((*record)->has_variables && has(group, *record)) return true;
    return false;
}

record_list group_around(arena *a, const cc_record *first, record_list neighbours) {
    record_list group = {0};
    add_with_needs(a, &group, first);

    /* A unit that joins may bring variables, and with those more units. */
    for (size_t before = 0; before != group.count;) {
        before = group.count;
        EACH (neighbour, neighbours) {
            if (!(*neighbour)->need_count || has(group, *neighbour)) continue;
            record_list reached = {0};
            add_with_needs(a, &reached, *neighbour);
            if (shares_variables(group, reached)) add_with_needs(a, &group, *neighbour);
        }
    }
    return group;
}

static bool instantiates(const cc_record *record, const char *kernel) {
    for (const cc_entry *e = record->entries; e < record->entries + record->entry_count; e++)
        if (e->is_instance && !e->definer && text_equal(e->name, kernel)) return true;
    return false;
}

/* Several units may define a template. One that has the instance already may have it embedded. */
const cc_record *home_of(const cc_entry *entry, const cc_record *user, record_list neighbours) {
    if (!entry->definer) return user;
    if (instantiates(entry->definer, entry->name)) return entry->definer;

    EACH (neighbour, neighbours)
        if (instantiates(*neighbour, entry->name)) return *neighbour;
    return entry->definer;
}
