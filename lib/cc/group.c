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

/* The units that must make an instance which they did not have when they were compiled. */
static record_list asked_among(arena *a, record_list neighbours) {
    record_list asked = {0};
    EACH (user, neighbours) {
        for (size_t i = 0; i < (*user)->entry_count; i++) {
            const cc_entry *entry = &(*user)->entries[i];
            const cc_record *home = home_of(entry, *user, neighbours);
            if (entry->definer && !instantiates(home, entry->name)) PUSH(a, asked, home);
        }
    }
    return asked;
}

static void add_with_needs(arena *a, record_list *group, const cc_record *record,
                           record_list asked) {
    if (!has(*group, record)) PUSH(a, *group, record);

    /* A unit that works for no other is built whole, and needs no more than it did then. */
    for (size_t next = 0; next < group->count; next++) {
        const cc_record *user = group->items[next];
        bool works_for_others = group->count > 1 || user->need_count || has(asked, user);
        size_t count = user->need_count + (works_for_others ? user->possible_need_count : 0);
        for (size_t i = 0; i < count; i++)
            if (user->needs[i] && !has(*group, user->needs[i])) PUSH(a, *group, user->needs[i]);
    }
}

static bool shares_variables(record_list group, record_list other) {
    EACH (record, other)
        if ((*record)->has_variables && has(group, *record)) return true;
    return false;
}

record_list group_around(arena *a, const cc_record *first, record_list neighbours) {
    record_list group = {0}, asked = asked_among(a, neighbours);
    add_with_needs(a, &group, first, asked);

    /* A unit that joins may bring variables, and with those more units. */
    for (size_t before = 0; before != group.count;) {
        before = group.count;
        EACH (neighbour, neighbours) {
            if (has(group, *neighbour)) continue;
            record_list reached = {0};
            add_with_needs(a, &reached, *neighbour, asked);
            if (shares_variables(group, reached)) add_with_needs(a, &group, *neighbour, asked);
        }
    }
    return group;
}
