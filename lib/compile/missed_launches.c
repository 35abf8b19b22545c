#include "compile/missed_launches.h"

#include "compile/object/demangle.h"

typedef struct tracker {
    unit_log *log;
    const launch_outcome *outcome;
    const launches *found;
    const outline *outline;
    map built, warned;
    const char **doubts; /* By symbol: why some instance of a generic launcher may be missing. */
} tracker;

/* Why the probe may not have seen all instances of the function; NULL if it has. */
static const char *doubt_about_function(const tracker *t, const declaration *d) {
    const probe_part *parts = t->outcome->probe->parts;
    if (!parts) return "Kiln does not follow launches under --keep-host-code";
    if (t->outcome->probe_failure) return t->outcome->probe_failure;
    if (parts[d->at.begin].failure) return parts[d->at.begin].failure;
    if (!is_generic(d)) return NULL;

    if (d->at.is_operator || d->is_constructor || d->is_destructor || d->at.has.is_virtual)
        return "Kiln does not follow the calls of this member";
    return t->doubts[name_of(d)->number];
}

static const char *doubt_about_mention(const tracker *t, const declaration *d, size_t i) {
    const probe_part *parts = t->outcome->probe->parts;
    if (!launch_is_called(t->found, i)) return "its address is taken without template arguments";
    if (launch_is_plain(t->found, d, i)) return NULL;
    if (d->role != HOST_FUNCTION || i < head_end(d))
        return "it is not in the body of a host function";
    if (parts && parts[i].failure) return parts[i].failure;
    if (parts && parts[i].doubt) return parts[i].doubt;

    const char *doubt = doubt_about_function(t, d);
    return doubt || parts[i].end ? doubt : "Kiln does not follow a call in a condition or argument";
}

static void check_kernel(tracker *t, size_t i, const char *doubt) {
    arena *a = t->log->memory;
    const token *where = &t->outline->code.tokens[i];
    const char *name = where->symbol->text;

    if (!doubt) doubt = map_get(&t->outcome->failed, name);
    if (!doubt && !map_get(&t->built, name)) doubt = "nothing in this file leads to an instance";
    if (!doubt || map_get(&t->outcome->asked, name) || !map_add(a, &t->warned, name)) return;

    log_at(t->log, where,
           "warning: cannot tell which %s<...> this launches; if you need it, ask for it by name. "
           "The cause: %s",
           name, report_plain_cause(a, doubt));
}

/* cudaMemcpyToSymbol(table<float>, ...) is enough for nvcc to make that instance. */
static void check_variable(tracker *t, const declaration *user, size_t i) {
    const token *where = &t->outline->code.tokens[i];
    if (user->role != HOST_FUNCTION || !at(&t->outline->code, i + 1, "<")) return;

    const namesakes *all = namesakes_of(t->outline, where->symbol);
    if (all->roles == ROLE_BIT(DEVICE_VARIABLE) && all->declarations.items[0]->at.is_template &&
        map_add(t->log->memory, &t->warned, where->symbol->text))
        log_at(t->log, where,
               "warning: cannot tell which %s<...> this names; only the instances that device code "
               "uses are made",
               where->symbol->text);
}

/* Returns whether one more launcher has come into doubt. */
static bool check_declaration(tracker *t, const declaration *d) {
    bool has_spread = false;
    for (size_t i = host_code_start(d); i < d->at.end; i++) {
        check_variable(t, d, i);
        if (!launch_is_mentioned(t->found, i)) continue;

        const symbol *word = symbol_at(&t->outline->code, i);
        const char *doubt = doubt_about_mention(t, d, i);
        if (namesakes_of(t->outline, word)->is_template_kernel) check_kernel(t, i, doubt);

        if (doubt && !t->doubts[word->number]) {
            t->doubts[word->number] = doubt;
            has_spread = true;
        }
    }
    return has_spread;
}

void missed_launches_log(unit_log *log, const launch_outcome *outcome) {
    arena *a = log->memory;
    const launches *found = &outcome->probe->found;
    const outline *o = &found->unit->outline;
    tracker t = {log, outcome, found, o, .doubts = NEW_ARRAY(a, const char *, o->symbol_count)};
    EACH (kernel, outcome->built->kernels)
        map_add(a, &t.built, symbol_unqualified_name(a, (*kernel)->symbol).text);

    /* Backwards, since callers mostly come after what they call. */
    for (bool has_spread = true; has_spread;) {
        has_spread = false;
        for (size_t i = o->declarations.count; i--;)
            has_spread |= check_declaration(&t, o->declarations.items[i]);
    }
}
