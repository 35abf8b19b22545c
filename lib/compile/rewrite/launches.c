#include "compile/rewrite/launches.h"

/* A header that comes before the kernel may have another use for its name. */
static bool names_template_kernel(const outline *o, size_t i) {
    const namesakes *all = namesakes_of(o, symbol_at(&o->code, i));
    if (!all->is_template_kernel) return false;

    EACH (d, all->declarations)
        if ((*d)->role == KERNEL) return (*d)->at.begin < i;
    return false;
}

bool launch_is_mentioned(const launches *l, size_t i) {
    const outline *o = &l->unit->outline;
    const symbol *word = symbol_at(&o->code, i);
    word_form form = l->unit->uses[i].form;
    if (form == NO_NAME || form == LOCAL_NAME) return false;
    return l->is_generic_launcher[word->number] ||
           (form != MEMBER_NAME && names_template_kernel(o, i));
}

bool launch_is_called(const launches *l, size_t i) {
    const syntax *s = &l->unit->outline.code;
    return launch_is_mentioned(l, i) && (at_any(s, i + 1, "< (") || at_launch(s, i + 1));
}

bool launch_is_between(const launches *l, size_t begin, size_t end) {
    for (size_t i = begin; i < end; i++)
        if (launch_is_called(l, i)) return true;
    return false;
}

size_t host_code_start(const declaration *d) {
    if (d->is_in_library) return d->at.end;
    if (d->role == HOST_FUNCTION || d->role == DUAL_FUNCTION) return d->at.params;

    bool is_variable = d->role == HOST_VARIABLE || d->role == CONSTANT || d->role == FIELD;
    if (!is_variable || !d->name_at || d->members.count) return d->at.end;
    return d->name_at + 1;
}

bool is_launcher(const launches *l, const declaration *d) {
    return d->role == HOST_FUNCTION && !d->is_in_library &&
           launch_is_between(l, head_end(d), d->at.end);
}

const declaration *only_template(const outline *o, const symbol *name) {
    const declaration *found = NULL;
    size_t definitions = 0;
    EACH (each, namesakes_of(o, name)->declarations) {
        const declaration *d = *each;
        if (!is_function(d) || d->is_specialisation || d->at.is_instantiation) continue;

        definitions += d->at.body != 0;
        bool is_another =
            found && (found->scope != d->scope || param_count(o, found) != param_count(o, d) ||
                      found->at.template_params != d->at.template_params);
        if (d->parent || !d->at.is_template || definitions > 1 || is_another) return NULL;
        if (!found || d->at.body) found = d;
    }
    return found;
}

const declaration *fully_named(const outline *o, size_t i) {
    const syntax *s = &o->code;
    size_t end = skip_angles(s, i + 1);
    const declaration *d = end > i + 1 ? only_template(o, symbol_at(s, i)) : NULL;
    if (!d || has_word(s, d->at.begin, d->at.header_end, "...")) return NULL;
    return d->at.template_params == item_count(s, i + 2, end - 1) ? d : NULL;
}

bool launch_is_plain(const launches *l, const declaration *d, size_t name) {
    const outline *o = &l->unit->outline;
    const syntax *s = &o->code;
    const declaration *kernel = fully_named(o, name);
    if (!kernel || kernel->role != KERNEL || is_generic(d) || l->has_constant_branch[d->number])
        return false;

    for (size_t i = name + 2; i + 1 < skip_angles(s, name + 1); i++)
        if (at_word(s, i) && !at_any(s, i, TYPE_KEYWORDS " const true false")) return false;
    return true;
}

static void read_names(arena *a, launches *l, const declaration *d) {
    const outline *o = &l->unit->outline;
    const syntax *s = &o->code;
    for (size_t i = host_code_start(d); i < d->at.end; i++)
        l->has_constant_branch[d->number] |= at(s, i, "constexpr") && at(s, i - 1, "if");

    for (size_t i = host_code_start(d); i < d->at.end; i++) {
        if (!launch_is_called(l, i)) continue;

        if (launch_is_plain(l, d, i))
            PUSH(a, l->plain_names,
                 text_format(a, "%s%s", fully_named(o, i)->scope->path,
                             spelling_between(a, s, i, skip_angles(s, i + 1))));
        else if (d->role == HOST_FUNCTION)
            l->needs_probe = true;
    }
}

/* Returns whether it found any more. */
static bool find_generic_launchers(launches *l) {
    bool has_grown = false;
    EACH (each, l->unit->outline.declarations) {
        const declaration *d = *each;
        if (!is_generic(d) || !name_of(d) || d->at.is_operator || d->is_constructor ||
            d->is_destructor)
            continue;

        bool *is_known = &l->is_generic_launcher[name_of(d)->number];
        if (!*is_known && is_launcher(l, d)) has_grown = *is_known = true;
    }
    return has_grown;
}

launches launches_of(arena *a, const parsed_unit *u) {
    launches l = {.unit = u,
                  .is_generic_launcher = NEW_ARRAY(a, bool, u->outline.symbol_count),
                  .has_constant_branch = NEW_ARRAY(a, bool, u->outline.declarations.count + 1)};
    EACH (d, u->outline.declarations)
        read_names(a, &l, *d);

    while (l.needs_probe && find_generic_launchers(&l))
        continue;
    return l;
}
