#include "compile/rewrite/device_half.h"

#include "base/digest.h"
#include "compile/rewrite/result_type.h"

/* Its conversion is never defined, so a use that compiles still does not link. */
const char device_half_preamble[] =
    "struct kiln_left_out_;\n"
    "struct kiln_any_ { template <class _T> __device__ operator _T &() const; };\n";

/* The device's table of virtual functions needs a definition for each, and for the destructors that
 * those call. Device code that nvcc accepts never runs one. */
#define TRAP "{ for (;;) __trap(); }"

typedef struct editor {
    arena *memory;
    const reach *reach;
    const outline *outline;
    const syntax *code;
    edits out;
    map declared; /* The names that show, by name_key(). */
} editor;

fate shown_fate(const reach *r, const declaration *d) {
    fate decided = verdict_on(r->left_out, d)->fate;
    if (decided != WITHOUT_LAYOUT) return decided;

    /* `sim::params` needs no layout of `sim`. Any other use of the name might. */
    bool is_scope = false, is_object = false;
    EACH (name, d->names) {
        is_scope |= marks_of(r, *name)->is_scope;
        is_object |= marks_of(r, *name)->is_object;
    }
    return is_scope && !is_object ? WITHOUT_LAYOUT : INCOMPLETE;
}

/* ---- What shows ---- */

static bool needs_definition(const editor *e, const declaration *d) {
    return d->role == HOST_FUNCTION && e->reach->goal != FOR_PROBE && d->parent &&
           (d->is_destructor || may_be_virtual(e->outline, d));
}

static void cut_function(editor *e, const declaration *d) {
    if (!d->at.body) {
        bool is_pure_or_default = at(e->code, d->at.end - 3, "=");
        if (needs_definition(e, d) && !is_pure_or_default)
            edits_insert(&e->out, d->at.end - 1, TRAP);
        return;
    }
    if (reach_shows_body(e->reach, d)) {
        if (d->role == HOST_FUNCTION) keep_only_result_type(e->outline, d, &e->out);
        return;
    }

    /* `int box::size();` is no declaration outside the class, and is not needed there. */
    if (d->owner && !d->at.is_full_specialisation && d->role != KERNEL) {
        edits_hide(&e->out, d->at.begin, d->at.end);
        return;
    }

    const char *rest = d->role == KERNEL ? "{}" : needs_definition(e, d) ? TRAP : ";";
    edits_replace(&e->out, d->at.body, d->at.end, rest);

    /* In `[[nodiscard]] friend bool f() { ... }`, the attribute needs the body. */
    for (size_t i = d->at.begin; d->at.has.is_friend && i < d->at.params; i = step(e->code, i))
        if (at(e->code, i, "[") && at(e->code, i + 1, "["))
            edits_hide(&e->out, i, step(e->code, i));
}

/* `struct box : base { ... }` becomes `struct box`. */
static void cut_class(editor *e, const declaration *d) {
    size_t close = e->code->partner[d->at.class_body];
    if (d->name_at && d->name_at < d->at.class_body) {
        edits_hide(&e->out, MAX(d->name_at + 1, d->arguments_end), close + 1);
        return;
    }

    /* With no name of its own, it takes that of its typedef, as its symbols do. */
    edits_replace(&e->out, d->at.after_class_key, close + 1, name_of(d) ? name_of(d)->text : "");
}

/* `static struct point { ... } origin;` becomes `struct point { ... };`. */
static void cut_objects(editor *e, const declaration *d) {
    edits_hide(&e->out, d->objects, d->at.end - 1);
    edits_hide(&e->out, d->at.start, d->at.after_class_key - 1);

    /* With no name, it would declare nothing. */
    if (!d->is_enum && d->name_at > d->at.class_body) edits_hide(&e->out, d->at.begin, d->at.end);
}

static void show(editor *e, const declaration *d, fate shown) {
    edits_show(&e->out, d->at.begin, d->at.end);
    EACH (member, d->members)
        edits_hide(&e->out, (*member)->at.begin, (*member)->at.end);
    if (d->objects && (shown != AS_WRITTEN || !reach_shows_objects(e->reach, d))) cut_objects(e, d);

    if (is_function(d)) cut_function(e, d);
    if (shown == INCOMPLETE) cut_class(e, d);
    if (d->role == FIELD && shown == WITHOUT_BODY)
        edits_replace(&e->out, field_initialiser(e->code, d), d->at.end - 1, "= kiln_any_()");
}

/* An error in code that is needed by itself, or that runs only on the device, is the user's. */
static void tag(editor *e, const declaration *d) {
    const declaration *outermost = d;
    while (outermost->parent)
        outermost = outermost->parent;
    if (outermost->role != DUAL_FUNCTION && !outermost->at.is_instantiation &&
        reach_is_root(e->reach, outermost))
        return;
    if (d->role == KERNEL && (d->is_in_library || reach_is_root(e->reach, d))) return;

    edits_tag(&e->out, d->at.begin, d->at.end, tag_of(d, HEAD_PART));
    edits_tag(&e->out, d->arguments, d->arguments_end, tag_of(d, ARGUMENTS_PART));

    size_t body = is_function(d) ? d->at.body : field_initialiser(e->code, d);
    bool is_users = d->role == DEVICE_FUNCTION && e->reach->goal != FOR_PROBE;
    if (body) edits_tag(&e->out, body, d->at.end, is_users ? 0 : tag_of(d, BODY_PART));
}

/* ---- What stays of the rest ---- */

static const char *name_key(const editor *e, const declaration *d, const symbol *name) {
    /* NOLINTNEXTLINE(clang-analyzer-core.NullDereference): a declaration lists no NULL name. */
    uint32_t number = name->number;
    return text_format(e->memory, "%u %u %u", d->parent ? d->parent->number : 0, d->scope->number,
                       number);
}

/* The same for a function and its overrides, so that they still share a place in the table. */
static digest_hex digest_of_signature(const editor *e, const declaration *d) {
    bool is_const = at(e->code, params_end(e->outline, d) + 1, "const");
    const char *text = text_format(e->memory, "%s(%s)%d", name_of(d)->text,
                                   param_type_words(e->memory, e->outline, d), is_const);
    return digest_to_hex(digest_of(text, strlen(text)));
}

static const char *poison_for_function(const editor *e, const declaration *d) {
    arena *a = e->memory;
    const char *name = name_of(d)->text;

    /* The class must still have a table of virtual functions, and still be no aggregate. */
    if (d->parent && may_be_virtual(e->outline, d))
        return text_format(a, "virtual void kiln_virtual_%.16s_() {}",
                           digest_of_signature(e, d).text);
    if (d->is_constructor) return text_format(a, "%s(kiln_left_out_ *(*)[%u]);", name, d->number);
    if (d->at.is_operator || d->is_destructor || d->at.has.is_friend) return "";

    /* An overload that nothing can call hides those of outer scopes, as the real one did. */
    return text_format(a, "%s void %s(kiln_left_out_ *(*)[%u]);", d->parent ? "" : "extern \"C++\"",
                       name, d->number);
}

/* Neither a namespace nor a template that takes no sensible arguments is a type or a value. */
static const char *poison_for_name(const editor *e, const declaration *d, const symbol *name) {
    if (!d->parent) return text_format(e->memory, "namespace %s {}", name->text);
    return text_format(e->memory, "template <kiln_left_out_ *, kiln_left_out_ *> struct %s;",
                       name->text);
}

static void poison(editor *e, const declaration *d) {
    edits_tag(&e->out, d->at.begin, d->at.begin + 1, tag_of(d, HEAD_PART));
    if (is_function(d)) {
        edits_insert(&e->out, d->at.begin, poison_for_function(e, d));
        return;
    }

    EACH (name, d->names)
        if (marks_of(e->reach, *name)->is_named &&
            map_add(e->memory, &e->declared, name_key(e, d, *name)))
            edits_insert(&e->out, d->at.begin, poison_for_name(e, d, *name));
}

static bool shows_members(const editor *e, const declaration *d) {
    return edits_shows(&e->out, d->at.class_body);
}

static bool is_poisoned(const editor *e, const declaration *d) {
    const reach *r = e->reach;
    fate decided = verdict_on(r->left_out, d)->fate;
    if (reach_keeps(r, d)) return decided == POISONED;

    /* Device code may ask for the type of a host variable, and nothing else. */
    return d->role == HOST_VARIABLE && decided != GONE && !d->owner && r->is_open[d->scope->number];
}

/* `typedef struct node *link;` also declares `node`, which must stay if the typedef goes. */
static void declare_classes_in_passing(editor *e, const declaration *d) {
    const syntax *s = e->code;
    if (d->role == CLASS || d->scope->parent || d->is_in_anonymous_namespace ||
        edits_shows(&e->out, d->at.begin))
        return;

    const declaration *outermost = d;
    while (outermost->parent)
        outermost = outermost->parent;

    for (size_t i = d->at.start; i < (is_function(d) ? head_end(d) : d->at.end); i++) {
        const symbol *name = symbol_at(s, i + 1);
        if (!at_any(s, i, "struct class union") || !at(s, i + 2, "*") ||
            !is_outer_name(e->reach->unit, i + 1) || !marks_of(e->reach, name)->is_named)
            continue;

        const namesakes *own = namesakes_of(e->outline, name);
        bool is_first = !own->roles || own->declarations.items[0]->at.begin > i;
        if (is_first && map_add(e->memory, &e->declared, name->text))
            edits_insert_first(&e->out, outermost->at.begin,
                               text_format(e->memory, "%s %s;", symbol_at(s, i)->text, name->text));
    }
}

edits device_half_of(const reach *r) {
    const outline *o = &r->unit->outline;
    editor e = {r->memory, r, o, &o->code, edits_for(r->memory, o->code.count), {0}};
    declaration_list poisoned = {0};

    EACH (each, o->declarations) {
        const declaration *d = *each;
        if (!d->parent) edits_hide(&e.out, d->at.begin, d->at.end);
        if (d->parent && !shows_members(&e, d->parent)) continue;

        if (is_poisoned(&e, d)) PUSH(e.memory, poisoned, d);
        if (!reach_keeps(r, d) || shown_fate(r, d) >= POISONED) continue;

        show(&e, d, shown_fate(r, d));
        tag(&e, d);
        EACH (name, d->names)
            map_add(e.memory, &e.declared, name_key(&e, d, *name));
    }

    /* Last, because a name that its scope still declares needs no poison. */
    EACH (d, poisoned)
        poison(&e, *d);
    EACH (d, o->declarations)
        declare_classes_in_passing(&e, *d);
    return e.out;
}

void set_statics_apart(const outline *o, edits *e) {
    EACH (each, o->declarations) {
        const declaration *d = *each;
        bool has_symbol = d->role == KERNEL || d->role == DEVICE_VARIABLE;
        if (!has_symbol || !d->at.has.is_static || d->parent || d->at.header_end ||
            d->members.count || !edits_shows(e, d->at.begin))
            continue;
        edits_insert(e, d->at.begin, "namespace {");
        edits_insert_first(e, d->at.end, "}");
    }
}
