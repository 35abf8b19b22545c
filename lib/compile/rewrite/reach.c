#include "compile/rewrite/reach.h"

#include "compile/preprocess/host_headers.h"

/* The language and the libraries call these without the code naming them. */
#define CUSTOMARY_NAMES "begin end get swap"

/* Projects specialise these of std's, and only its host classes use them. */
#define TEMPLATES_FOR_HOST "hash formatter is_error_* uses_allocator default_delete"

/* ---- What a declaration is ---- */

static bool is_measured(const reach *r, const declaration *d) {
    EACH (name, d->names)
        if (marks_of(r, *name)->is_measured) return true;
    return false;
}

bool reach_shows_objects(const reach *r, const declaration *d) {
    const syntax *s = &r->unit->outline.code;
    for (size_t i = d->objects; i < d->at.end; i = item_end(s, i, d->at.end) + 1) {
        size_t name = declared_name(s, i, item_end(s, i, d->at.end), false);
        if (at_word(s, name) && marks_of(r, symbol_at(s, name))->is_measured) return true;
    }
    return false;
}

bool reach_shows_body(const reach *r, const declaration *d) {
    if (!d->at.body || verdict_on(r->left_out, d)->fate != AS_WRITTEN) return false;

    bool gives_type = has_deduced_result(&r->unit->outline, d);
    if (d->role != HOST_FUNCTION) return r->goal != FOR_PROBE || d->at.has.constexpr || gives_type;

    /* `point() {}` stays, since a __shared__ variable needs a constructor that is empty. */
    return (d->parent && d->at.body + 2 == d->at.end) || (gives_type && is_measured(r, d));
}

bool may_be_virtual(const outline *o, const declaration *d) {
    return d->at.has.is_virtual ||
           (d->parent && d->parent->has_bases && !d->at.is_template && !d->at.has.is_static &&
            !d->at.has.is_friend && namesakes_of(o, name_of(d))->is_virtual);
}

bool is_external_function(const declaration *d) {
    const keywords *has = &d->at.has;
    return is_function(d) && d->at.body && !d->parent && !d->at.is_template && !has->is_inline &&
           !has->constexpr && !has->is_static && !d->is_in_anonymous_namespace;
}

/* The class of a member that is defined outside it; NULL for any other declaration. */
static const symbol *class_of_owner(const outline *o, const declaration *d) {
    const namesakes *owner = namesakes_of(o, d->owner);
    if (owner->roles & ROLE_BIT(CLASS) && !owner->scopes.count) return d->owner;
    if (!(owner->roles & (ROLE_BIT(CLASS) | ROLE_BIT(ALIAS)))) return NULL;

    /* The name before `::` is an alias, or a namespace has it too. */
    EACH (other, namesakes_of(o, name_of(d))->declarations) {
        const symbol *class = (*other)->parent ? name_of((*other)->parent) : NULL;
        if (class && (class == d->owner || !owner->scopes.count)) return class;
    }
    return NULL;
}

bool reach_is_root(const reach *r, const declaration *d) {
    if (d->parent || d->is_in_library || r->goal == FOR_PROBE) return false;
    if (d->role == KERNEL) return d->at.body || (d->at.is_instantiation && !d->at.has.is_extern);
    if (d->role == DEVICE_VARIABLE) return !d->at.has.is_extern || d->at.initialiser;
    if (d->role == HOST_FUNCTION) return false;

    if (r->goal == FOR_RELOCATABLE_CODE)
        return is_external_function(d) || (d->at.is_instantiation && !d->at.has.is_extern);
    return d->role == DEVICE_FUNCTION && is_external_function(d) &&
           !class_of_owner(&r->unit->outline, d);
}

/* ---- Whether it is needed ---- */

static bool is_named(const reach *r, const declaration *d) {
    EACH (name, d->names) {
        const name_marks *marks = marks_of(r, *name);
        bool is_enough = d->role == HOST_VARIABLE && r->goal != FOR_PROBE
                             ? marks->is_measured
                             : marks->is_named || (d->parent && marks->is_named_as_member);
        if (is_enough) return true;
    }
    return false;
}

static bool goes_with_class(const reach *r, const declaration *d) {
    fate of_class = verdict_on(r->left_out, d->parent)->fate;
    if (of_class > WITHOUT_LAYOUT) return false;

    /* With no layout there are no objects, and so only what is static can be of use. */
    bool needs_object = is_function(d)
                            ? !d->at.has.is_static
                            : d->role != CLASS && d->role != ALIAS && d->role != CONSTANT;
    if (of_class == WITHOUT_LAYOUT && needs_object) return false;

    if (d->role != HOST_FUNCTION && d->role != HOST_VARIABLE) return true;

    /* These decide the class's layout and traits, even if they are the host's. */
    bool is_special = d->is_constructor || d->is_destructor ||
                      (d->at.is_operator && !d->at.has.is_friend) ||
                      (is_function(d) && may_be_virtual(&r->unit->outline, d));
    return is_special || is_named(r, d);
}

/* Whether the word can only be a class's name, and so is no enumerator or variable. */
static bool is_only_class(const outline *o, const symbol *word) {
    const namesakes *all = namesakes_of(o, word);
    if ((all->roles & ~FUNCTION_ROLES & ~ROLE_BIT(DEDUCTION_GUIDE)) != ROLE_BIT(CLASS))
        return false;

    const declaration *first = all->declarations.items[0];
    return !(first->is_enum || first->objects) || (name_of(first) == word && first->name_at);
}

/* With `wrapper(float)`, `operator*(float2, wrapper)` applies although no code names the class. */
static bool is_made_by_conversion(const outline *o, const symbol *class) {
    EACH (each, namesakes_of(o, class)->declarations) {
        const declaration *d = *each;
        if (d->is_constructor && d->role != HOST_FUNCTION && d->parent &&
            !d->parent->at.is_template && param_count(o, d) &&
            !has_word(&o->code, d->at.start, d->name_at, "explicit") &&
            !has_word(&o->code, d->at.params, params_end(o, d), class->text))
            return true;
    }
    return false;
}

/* `operator+(vec, vec)` and `traits<vec>` can apply only where there is a `vec`. Returns whether
 * one of the classes in the list is kept, or it has none; otherwise the declaration waits for them.
 */
static bool has_kept_class(reach *r, const declaration *d, size_t begin, size_t end) {
    const outline *o = &r->unit->outline;
    const syntax *s = &o->code;
    LIST(const symbol *) classes = {0};
    for (size_t i = begin; i < end; i = step_over_name(s, i)) {
        const symbol *word = symbol_at(s, i);
        if (!is_outer_name(r->unit, i) || name_is_scope(s, i) || !is_only_class(o, word)) continue;

        /* The toolkit may have a class of that name too. */
        const symbol *qualifier = name_qualifier(s, i);
        const namesakes *around = namesakes_of(o, qualifier);
        if (qualifier && !around->roles && !around->scopes.count) continue;

        const name_marks *marks = marks_of(r, word);
        if (d->is_specialisation ? marks->is_kept_class : marks->is_whole_class) return true;
        if (!d->is_specialisation && is_made_by_conversion(o, word)) return true;
        PUSH(r->memory, classes, word);
    }

    if (!r->is_waiting[d->number])
        EACH (word, classes)
            PUSH(r->memory, r->names[(*word)->number].waiting, d);
    r->is_waiting[d->number] = true;
    return !classes.count;
}

static bool has_primary_template(const outline *o, const declaration *d) {
    const declaration *first = namesakes_of(o, name_of(d))->declarations.items[0];
    return !first->is_specialisation;
}

static bool is_specialisation_needed(reach *r, const declaration *d) {
    if (!has_kept_class(r, d, d->arguments + 1, MAX(d->arguments_end, 1) - 1)) return false;

    /* A library uses its own templates without the code naming them. */
    return is_named(r, d) || (!has_primary_template(&r->unit->outline, d) &&
                              !text_among(name_of(d)->text, TEMPLATES_FOR_HOST));
}

static bool is_needed(reach *r, const declaration *d) {
    const outline *o = &r->unit->outline;
    if (d->parent) return reach_keeps(r, d->parent) && goes_with_class(r, d);
    if (!r->is_open[d->scope->number]) return false;

    const symbol *class = class_of_owner(o, d);
    if (class) {
        if (d->role == HOST_FUNCTION || d->role == HOST_VARIABLE) return false;
        bool is_wanted = d->role != CLASS || is_named(r, d);
        return is_wanted && marks_of(r, class)->is_whole_class;
    }

    /* Device code never calls a host function. It may ask whether one could be called. */
    if (d->role == HOST_FUNCTION) {
        if (d->owner || d->at.is_instantiation) return false;
        return d->at.is_operator ? marks_of(r, name_of(d))->is_measured : is_named(r, d);
    }

    if (d->role == ASSERTION) return r->goal != FOR_PROBE;
    if (d->role == USING_NAMESPACE) return true;
    if (d->is_specialisation) return is_specialisation_needed(r, d);
    if (is_named(r, d)) return true;

    bool is_called_unnamed =
        is_function(d) && (d->at.is_operator || text_among(name_of(d)->text, CUSTOMARY_NAMES));
    return is_called_unnamed && has_kept_class(r, d, d->at.params + 1, params_end(o, d));
}

/* ---- Keeping ---- */

static void keep(reach *r, const declaration *d) {
    if (reach_keeps(r, d)) return;
    r->is_kept[d->number] = true;
    PUSH(r->memory, r->to_visit, d);
}

static void reconsider(reach *r, declaration_list declarations) {
    EACH (d, declarations)
        if (!reach_keeps(r, *d) && is_needed(r, *d)) keep(r, *d);
}

static void open_scope(reach *r, const scope *s) {
    if (r->is_open[s->number]) return;
    r->is_open[s->number] = true;
    if (s->parent) open_scope(r, s->parent);

    reconsider(r, s->declarations);
    EACH (child, s->children)
        if ((*child)->is_inline || marks_of(r, (*child)->name)->is_scope) open_scope(r, *child);
}

/* Sets one of a name's marks, and keeps what that makes needed. */
static void mark(reach *r, const symbol *word, bool *flag) {
    if (*flag) return;
    *flag = true;

    const namesakes *all = namesakes_of(&r->unit->outline, word);
    reconsider(r, all->declarations);
    if (!marks_of(r, word)->is_scope) return;
    EACH (s, all->scopes)
        if (r->is_open[(*s)->parent->number]) open_scope(r, *s);
}

/* More of a declaration may show once its type counts, so it is visited again. */
static void mark_measured(reach *r, const symbol *word) {
    if (r->names[word->number].is_measured) return;
    mark(r, word, &r->names[word->number].is_measured);

    EACH (d, namesakes_of(&r->unit->outline, word)->declarations)
        if (reach_keeps(r, *d) && (is_function(*d) || (*d)->objects))
            PUSH(r->memory, r->to_visit, *d);
}

/* With no syntax to go by, the word may be used in any way. */
static void reach_word(reach *r, const symbol *word, bool is_only_scope) {
    if (!word || word->number >= r->unit->outline.symbol_count) return;

    name_marks *marks = &r->names[word->number];
    marks->is_object |= !is_only_scope;
    mark(r, word, &marks->is_scope);
    mark(r, word, &marks->is_named);
}

void reach_request(reach *r, token_list request) {
    for (size_t i = 0; i < request.count; i++)
        reach_word(r, request.items[i].symbol,
                   i + 1 < request.count && is(&request.items[i + 1], "::"));
}

void reach_token(reach *r, size_t i) {
    const syntax *s = &r->unit->outline.code;
    const symbol *word = symbol_at(s, i);
    name_marks *marks = &r->names[word->number];
    word_use use = r->unit->uses[i];

    if (use.is_measured && use.form != LOCAL_NAME) mark_measured(r, word);
    if (use.form == MEMBER_NAME) mark(r, word, &marks->is_named_as_member);
    if (!is_outer_name(r->unit, i)) return;

    /* `using namespace name;` and `namespace short = name;` look into it too. */
    bool may_be_namespace = at(s, i + 1, ";") && at_any(s, i - 1, "namespace = ::");
    if (may_be_namespace || name_is_scope(s, i)) mark(r, word, &marks->is_scope);
    mark(r, word, &marks->is_named);
}

void reach_surroundings(reach *r, const declaration *d) {
    open_scope(r, d->scope);
    for (const declaration *around = d->parent; around; around = around->parent)
        keep(r, around);
}

void reach_declaration(reach *r, const declaration *d) {
    reach_surroundings(r, d);
    keep(r, d);
}

/* ---- Visiting what is kept ---- */

static bool is_deducing_host_function(const outline *o, const symbol *word) {
    const namesakes *all = namesakes_of(o, word);
    if (!(all->roles & ROLE_BIT(HOST_FUNCTION))) return false;

    EACH (d, all->declarations)
        if ((*d)->role == HOST_FUNCTION && has_deduced_result(o, *d)) return true;
    return false;
}

static void visit_between(reach *r, const declaration *d, size_t begin, size_t end) {
    const syntax *s = &r->unit->outline.code;
    size_t body = d->members.count ? d->at.class_body : head_end(d);

    /* The result of `auto outer() { return inner(); }` is known only from the body of `inner`. */
    bool gives_type =
        is_function(d) && has_deduced_result(&r->unit->outline, d) && is_measured(r, d);
    for (size_t i = begin; i < end; i++) {
        if (d->role == DUAL_FUNCTION && i > body && at(s, i, "throw")) i = throw_end(s, i);
        reach_token(r, i);
        if (gives_type && i > body && is_deducing_host_function(&r->unit->outline, symbol_at(s, i)))
            mark_measured(r, symbol_at(s, i));
        if (!at_word(s, i) || i == d->name_at || d->role == HOST_FUNCTION) continue;

        /* In `constexpr int n = std::size(host_array);`, only the variable's type can count. */
        uint32_t roles = namesakes_of(&r->unit->outline, symbol_at(s, i))->outer_roles;
        bool is_constant =
            d->at.has.constexpr ? d->role == CONSTANT : d->role == ALIAS || d->role == ASSERTION;
        if (is_constant && roles == ROLE_BIT(HOST_VARIABLE) && is_outer_name(r->unit, i))
            mark_measured(r, symbol_at(s, i));

        name_marks *marks = &r->names[symbol_at(s, i)->number];
        word_form form = r->unit->uses[i].form;
        marks->is_object |=
            is_outer_name(r->unit, i) && d->role != CLASS_DETAIL && !name_is_scope(s, i);
        marks->is_asked |= form != LOCAL_NAME && is_generic(d) && d->role != FIELD &&
                           (i < body || r->unit->uses[i].is_measured);
    }
}

static void visit_class(reach *r, const declaration *d) {
    fate now = verdict_on(r->left_out, d)->fate;
    reconsider(r, (declaration_list){d->members.items, d->members.count, d->members.count});

    EACH (name, d->names) {
        name_marks *marks = &r->names[(*name)->number];
        if (marks->is_whole_class || (marks->is_kept_class && now != AS_WRITTEN)) continue;
        marks->is_kept_class = true;
        marks->is_whole_class = now == AS_WRITTEN;
        reconsider(r, marks->waiting);
    }
}

static void visit(reach *r, const declaration *d) {
    const syntax *s = &r->unit->outline.code;
    fate now = verdict_on(r->left_out, d)->fate;
    if (now >= POISONED) {
        if (d->role == CLASS) visit_class(r, d);
        return;
    }

    size_t end = d->objects && !reach_shows_objects(r, d) ? d->objects : d->at.end;
    if (is_function(d) && !reach_shows_body(r, d)) end = head_end(d);
    if (d->role == FIELD && now == WITHOUT_BODY) end = field_initialiser(s, d);
    if (now == INCOMPLETE) end = MAX(d->at.after_class_key, MAX(d->name_at + 1, d->arguments_end));

    if (d->members.count && now != INCOMPLETE) {
        visit_between(r, d, d->at.begin, d->at.class_body);
        visit_between(r, d, s->partner[d->at.class_body], end);
    } else {
        visit_between(r, d, d->at.begin, end);
    }
    if (d->at.after_class_key && !is_function(d)) visit_class(r, d);
}

/* `#pragma unroll COUNT` names a constant, in code that may or may not be kept. */
static void reach_pragmas(reach *r) {
    const flat_source *source = r->unit->source;
    EACH (p, source->pragmas) {
        if (!p->is_attached) continue;
        for (const char *c = p->words.symbol->text; *c;) {
            size_t length = word_length(c);
            reach_word(r, map_get(&source->symbols, arena_copy(r->memory, c, length)),
                       c[length] == ':');
            c += MAX(length, 1);
        }
    }
}

bool reach_meets_library(const reach *r) {
    const outline *o = &r->unit->outline;
    for (size_t i = 0; i < o->symbols->capacity; i++) {
        const symbol *word = o->symbols->entries[i].value;
        if (word && word->number < o->symbol_count && marks_of(r, word)->is_scope &&
            is_library_namespace(word->text))
            return true;
    }

    /* What is left out is not visited. */
    EACH (d, o->declarations) {
        const char *cause = verdict_on(r->left_out, *d)->cause;
        if (cause && reach_keeps(r, *d) && strstr(cause, SKIPPED_NAMESPACE)) return true;
    }
    return false;
}

void reach_finish(reach *r) {
    while (r->to_visit.count)
        visit(r, r->to_visit.items[--r->to_visit.count]);
}

reach reach_start(arena *a, const left_out *l, reach_goal goal, uint32_t root_roles) {
    const outline *o = &l->unit->outline;
    reach r = {.memory = a,
               .unit = l->unit,
               .left_out = l,
               .goal = goal,
               .names = NEW_ARRAY(a, name_marks, o->symbol_count),
               .is_kept = NEW_ARRAY(a, bool, o->declarations.count + 1),
               .is_waiting = NEW_ARRAY(a, bool, o->declarations.count + 1),
               .is_open = NEW_ARRAY(a, bool, o->scopes.count)};

    /* A member that is defined outside its class goes with the class. */
    EACH (d, o->declarations) {
        const symbol *class = class_of_owner(o, *d);
        if (class) PUSH(a, r.names[class->number].waiting, *d);
    }

    /* The language and the libraries look into their own namespaces, as for std::tuple_size. */
    EACH (s, o->scopes)
        if (!(*s)->parent || text_starts((*s)->path, "std::") ||
            is_toolkit_namespace((*s)->name->text))
            open_scope(&r, *s);
    EACH (d, o->declarations)
        if (ROLE_BIT((*d)->role) & root_roles && reach_is_root(&r, *d)) reach_declaration(&r, *d);
    if (goal != FOR_PROBE) reach_pragmas(&r);
    return r;
}
