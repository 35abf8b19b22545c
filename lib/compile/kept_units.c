#include "compile/kept_units.h"

#include "compile/preprocess/preprocess.h"
#include "os/thread.h"

#include <stdlib.h>

/* Builds that run side by side each need their own. */
enum { MOST_KEPT = 16 };

typedef struct kept_unit {
    struct kept_unit *next;
    arena memory;
    const char *key;
    frozen_sources *home; /* NULL if it is not to be kept. */
    unit_reading reading;
} kept_unit;

static void destroy_from(kept_unit *first) {
    while (first) {
        kept_unit *next = first->next;
        arena_release(&first->memory);
        free(first);
        first = next;
    }
}

void kept_units_release(void *frozen) {
    destroy_from(((frozen_sources *)frozen)->units);
}

static kept_unit *take(frozen_sources *home, const char *key) {
    lock_take(LOCK_KEPT_UNITS);
    kept_unit **link = &home->units;
    while (*link && !text_equal((*link)->key, key))
        link = &(*link)->next;

    kept_unit *found = *link;
    if (found) {
        *link = found->next;
        found->next = NULL;
    }
    lock_drop(LOCK_KEPT_UNITS);
    return found;
}

static void give_back(void *context) {
    kept_unit *unit = context, *surplus = unit;
    if (unit->home && !unit->reading.source->is_spoiled) {
        lock_take(LOCK_KEPT_UNITS);
        unit->next = unit->home->units;
        unit->home->units = unit;

        kept_unit **link = &unit->next;
        for (int count = 1; *link && count < MOST_KEPT; count++)
            link = &(*link)->next;
        surplus = *link;
        *link = NULL;
        lock_drop(LOCK_KEPT_UNITS);
    }
    destroy_from(surplus);
}

typedef struct request {
    const build_settings *settings;
    const input *input;
    build_facts facts;
    const char *key;
    kept_unit *unit;
} request;

static void read_unit(arena *a, void *context) {
    const request *r = context;
    const kiln_program *program = r->settings->program;
    unit_reading *reading = &r->unit->reading;
    r->unit->key = text_copy(a, r->key);
    reading->source = preprocess(a, program, r->settings->kit, r->input, r->facts);
    if (!program->lists_files) reading->parsed = parse_unit(a, reading->source);
}

unit_reading read_or_reuse(arena *a, const build_settings *settings, const input *unit,
                           size_t index, build_facts facts) {
    const kiln_program *program = settings->program;
    request r = {settings, unit, facts, "", NULL};
    if (program->frozen) {
        r.key = text_format(a, "%zu %s %d %d\n%s", index, arch_name(a, facts.arch),
                            facts.is_relocatable, facts.reads_libraries,
                            text_join(a, program->keyed_options, "\n"));
        r.unit = take(program->frozen, r.key);
    }

    if (!r.unit) r.unit = calloc(1, sizeof *r.unit);
    if (!r.unit) arena_rethrow(a, fail_out_of_memory());
    arena_defer(a, give_back, r.unit);

    if (r.unit->home)
        log_message(KILN_LOG_DEBUG, "%s is parsed already", unit->where.name);
    else
        arena_check(a, arena_run(&r.unit->memory, read_unit, &r));
    r.unit->home = program->frozen;
    return r.unit->reading;
}
