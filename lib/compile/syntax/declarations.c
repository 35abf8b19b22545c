#include "compile/syntax/declarations.h"

enum { SCOPE_LIMIT = 1024 };

typedef struct walker {
    arena *memory;
    outline *out;
    const syntax *code;
    map scopes;     /* By path. */
    map prototypes; /* Functions with no body, by the keys of prototype_key(). */
} walker;

/* Where a declaration stands. */
typedef struct surroundings {
    scope *scope;
    declaration *parent;
    bool is_in_anonymous_namespace;
} surroundings;

const namesakes *namesakes_of(const outline *o, const symbol *name) {
    static const namesakes none;
    return name && name->number < o->symbol_count ? &o->by_symbol[name->number] : &none;
}

/* ---- Names ---- */

static void add_name(walker *w, declaration *d, size_t index) {
    PUSH(w->memory, d->names, symbol_at(w->code, index));
}

static void file_under_names(walker *w, const declaration *d) {
    EACH (name, d->names) {
        namesakes *all = &w->out->by_symbol[(*name)->number];
        PUSH(w->memory, all->declarations, d);
        all->roles |= ROLE_BIT(d->role);
        if (!d->parent && !d->is_specialisation) all->outer_roles |= ROLE_BIT(d->role);
        if (!d->is_specialisation) all->general_roles |= ROLE_BIT(d->role);
        all->is_virtual |= d->at.has.is_virtual && !d->is_destructor;
        all->is_template_kernel |= d->role == KERNEL && d->at.is_template;
    }
}

/* The last name before `::name`, as in `box<T>::name`; NULL if there is none. */
static const symbol *owner_before(const syntax *s, const declaration *d, size_t name) {
    size_t colons = name - 1 - at(s, name - 1, "~");
    if (!at(s, colons, "::")) return NULL;

    for (size_t i = d->at.start; i < colons; i = at(s, i, "(") ? i + 1 : step_over_name(s, i))
        if (at_word(s, i) && step_over_name(s, i) == colons) return symbol_at(s, i);
    return NULL;
}

static void set_own_name(walker *w, declaration *d, size_t name) {
    const syntax *s = w->code;
    d->name_at = name;
    d->owner = owner_before(s, d, name);
    d->is_specialisation = d->at.is_full_specialisation && !d->owner;
    add_name(w, d, name + d->at.is_operator);
    if (!d->at.header_end || d->at.is_operator || !at(s, name + 1, "<")) return;

    d->arguments = name + 1;
    d->arguments_end = skip_angles(s, name + 1);
    d->is_specialisation = !d->at.is_instantiation;
}

static void add_declarators(walker *w, declaration *d, size_t begin, bool has_type) {
    const syntax *s = w->code;
    for (size_t i = begin; i < d->at.end; has_type = false) {
        size_t end = item_end(s, i, d->at.end), name = declared_name(s, i, end, has_type);
        if (name < end && !d->names.count)
            set_own_name(w, d, name);
        else if (name < end)
            add_name(w, d, name);
        i = end + 1;
    }
}

/* ---- Functions ---- */

const char *param_type_words(arena *a, const outline *o, const declaration *d) {
    const syntax *s = &o->code;
    buffer words = {0};
    size_t close = params_end(o, d);
    for (size_t i = d->at.params + 1; i < close;) {
        size_t end = item_end(s, i, close), name = declared_name(s, i, end, true);
        for (; i < end && !at(s, i, "="); i++)
            if (i != name) buffer_format(a, &words, " %s", symbol_at(s, i)->text);
        i = end + 1;
        if (i < close) buffer_text(a, &words, ",");
    }
    return buffer_string(&words);
}

/* What a definition has in common with its prototype: "owner::name/2", and with `has_types` the
 * words of the parameters' types. */
static const char *prototype_key(walker *w, const declaration *d, bool has_types) {
    const symbol *owner = d->parent && !d->at.has.is_friend ? name_of(d->parent) : d->owner;
    if (!owner) owner = d->scope->name;

    return text_format(w->memory, "%s::%s%s/%zu%s", owner ? owner->text : "",
                       d->is_destructor ? "~" : "", name_of(d)->text, param_count(w->out, d),
                       has_types ? param_type_words(w->memory, w->out, d) : "");
}

static void remember_prototype(walker *w, const declaration *d) {
    const char *exact = prototype_key(w, d, true);
    if (!map_get(&w->prototypes, exact)) map_put(w->memory, &w->prototypes, exact, d);
    if (d->role != HOST_FUNCTION)
        map_put(w->memory, &w->prototypes,
                text_format(w->memory, "~%s", prototype_key(w, d, false)), d);
}

/* An unmarked definition runs where its prototype says, and an unmarked specialisation where its
 * template does. */
static role inherited_role(walker *w, const declaration *d) {
    const namesakes *all = namesakes_of(w->out, name_of(d));
    uint32_t roles = d->is_specialisation && all->general_roles ? all->general_roles : all->roles;
    bool is_on_device = roles & FUNCTION_ROLES & ~ROLE_BIT(HOST_FUNCTION);
    if (d->parent || !is_on_device) return HOST_FUNCTION;

    if (d->is_specialisation || d->at.is_instantiation)
        return roles & ROLE_BIT(KERNEL) ? KERNEL : DUAL_FUNCTION;
    if (!d->at.body) return HOST_FUNCTION;

    const declaration *prototype = map_get(&w->prototypes, prototype_key(w, d, true));
    if (prototype && prototype->role == DEVICE_FUNCTION && d->at.has.host) return DUAL_FUNCTION;
    if (prototype) return prototype->role;

    /* Its types may be spelled otherwise. If it is the host's after all, its body can be cut. */
    prototype = map_get(&w->prototypes, text_format(w->memory, "~%s", prototype_key(w, d, false)));
    return prototype && prototype->role != KERNEL ? DUAL_FUNCTION : HOST_FUNCTION;
}

/* nvcc adds up the marks of a function's declarations. */
static bool has_dual_prototype(walker *w, const declaration *d) {
    const declaration *prototype = map_get(&w->prototypes, prototype_key(w, d, true));
    return prototype && prototype->role == DUAL_FUNCTION && prototype->at.has.host;
}

/* `template <class T> box(T) -> box<T>;` */
static bool is_deduction_guide(const walker *w, const declaration *d) {
    const syntax *s = w->code;
    size_t arrow = params_end(w->out, d) + 1;
    return at(s, arrow, "->") && symbol_at(s, arrow + 1) == name_of(d) && !d->at.body &&
           !has_word(s, d->at.start, d->name_at, "auto");
}

static void describe_function(walker *w, declaration *d) {
    const keywords *has = &d->at.has;
    set_own_name(w, d, d->at.function_name);
    d->is_destructor = at(w->code, d->name_at - 1, "~");
    d->is_constructor = !d->is_destructor && !d->at.is_operator &&
                        name_of(d) == (d->parent ? name_of(d->parent) : d->owner);

    /* `void f(auto *p)` is a template, and what `= default` makes runs anywhere. */
    for (size_t i = d->at.params + 1; i < params_end(w->out, d); i = step(w->code, i))
        d->at.is_template |= at(w->code, i, "auto");
    bool is_defaulted = !d->at.body && !d->owner && at(w->code, d->at.end - 2, "default");

    if (is_deduction_guide(w, d))
        d->role = DEDUCTION_GUIDE;
    else if (has->global)
        d->role = KERNEL;
    else if (has->device && !has->host && !(d->at.body && has_dual_prototype(w, d)))
        d->role = DEVICE_FUNCTION;
    else if (has->device || has->constexpr || is_defaulted)
        d->role = DUAL_FUNCTION;
    else
        d->role = inherited_role(w, d);

    if (!d->at.body) remember_prototype(w, d);
}

/* ---- Classes and variables ---- */

static void walk(walker *w, size_t begin, size_t end, surroundings around);

static void describe_class_head(walker *w, declaration *d) {
    const syntax *s = w->code;
    size_t end = d->at.class_body ? d->at.class_body : d->at.end, name = 0, i;
    for (i = d->at.after_class_key; i < end && !at(s, i, ":"); i = step_over_name(s, i))
        if (at_word(s, i) && !at_any(s, i, CLASS_KEYS " final") && !at(s, i + 1, "(")) name = i;

    if (name) set_own_name(w, d, name);
    d->is_enum = at(s, d->at.after_class_key - 1, "enum");
    d->has_bases = i < end && !d->is_enum;
}

static void add_enumerators(walker *w, declaration *d) {
    const syntax *s = w->code;
    for (size_t i = d->at.class_body + 1; i < s->partner[d->at.class_body]; i = step(s, i))
        if (at_word(s, i) && at_any(s, i - 1, "{ ,") && at_any(s, i + 1, "= , } [ __attribute__"))
            add_name(w, d, i);
}

static bool is_const_alias(const syntax *s, const declaration *alias) {
    bool is_const = false;
    for (size_t i = alias->at.start; i < alias->at.end; i = step_over_name(s, i))
        is_const = at(s, i, "const") || (is_const && !at(s, i, "*"));
    return is_const;
}

/* `cint n = 4;` after `typedef const int cint;`, or `decltype(other_constant) n = 4;` */
static bool has_const_type(const walker *w, const declaration *d) {
    const syntax *s = w->code;
    size_t name = declared_name(s, d->at.start, item_end(s, d->at.start, d->at.end), true);
    if (!at_any(s, name + 1, "= { (") || has_word(s, d->at.start, name, "< &") ||
        at(s, name - 1, "*"))
        return false;

    size_t type = name - 1 - at(s, name - 1, ")");
    EACH (other, namesakes_of(w->out, symbol_at(s, type))->declarations)
        if ((*other)->role == CONSTANT || ((*other)->role == ALIAS && is_const_alias(s, *other)))
            return true;
    return false;
}

/* `const int *p = 0, n = 4;` */
static bool has_later_constant(const syntax *s, const declaration *d) {
    size_t first_end = item_end(s, d->at.start, d->at.end);
    if (!at(s, d->at.start + at(s, d->at.start, "static"), "const")) return false;

    for (size_t i = first_end + 1; i < d->at.end; i = item_end(s, i, d->at.end) + 1)
        if (at_word(s, i)) return true;
    return false;
}

static role role_of_variable(const walker *w, const declaration *d) {
    const keywords *has = &d->at.has;
    if (d->parent && !has->is_static) return FIELD;
    if (has->device || has->shared || has->managed || has->constant) return DEVICE_VARIABLE;

    bool is_const =
        has->is_const || has->constexpr || has_const_type(w, d) || has_later_constant(w->code, d);
    return is_const ? CONSTANT : HOST_VARIABLE;
}

/* `struct point { ... } origin;`, with or without a name, a body or declarators. */
static void describe_class(walker *w, declaration *d) {
    const syntax *s = w->code;
    size_t declarators = d->at.class_body ? step(s, d->at.class_body) : d->at.end;
    bool has_declarators = declared_name(s, declarators, d->at.end, false) < d->at.end;
    describe_class_head(w, d);

    /* An anonymous union's members are its class's. */
    bool is_anonymous_member = d->parent && !d->name_at && !d->is_enum && !d->at.has.is_typedef;
    bool has_variables = (has_declarators && !d->at.has.is_typedef) || is_anonymous_member;
    d->role = has_variables ? role_of_variable(w, d) : CLASS;

    if (d->role == HOST_VARIABLE) {
        d->role = CLASS;
        d->objects = declarators;
    }
    if (has_declarators) add_declarators(w, d, declarators, false);
    if (d->is_enum && d->at.class_body) add_enumerators(w, d);
}

/* With no body, `struct point;` declares the class, and `struct point p;` a variable. */
static bool declares_class(const syntax *s, const shape *at) {
    if (at->class_body) return true;
    if (!at->after_class_key) return false;
    return at->is_instantiation || declared_name(s, at->start, at->end, true) == at->end;
}

static void describe_using(walker *w, declaration *d) {
    const syntax *s = w->code;
    size_t start = d->at.start;
    if (at_word(s, start + 1) && at_any(s, start + 2, "= [ __attribute__")) {
        d->role = ALIAS;
        set_own_name(w, d, start + 1);
    } else if (d->parent) {
        d->role = CLASS_DETAIL;
    } else if (at_any(s, start + 1, "namespace enum") ||
               has_word(s, start, d->at.end, "operator")) {
        d->role = USING_NAMESPACE;
    } else {
        d->role = USING_NAME;
        for (size_t i = start; i < d->at.end; i = step(s, i))
            if (at_any(s, i + 1, ", ;")) add_name(w, d, i);
    }
}

static void describe(walker *w, declaration *d) {
    const syntax *s = w->code;
    size_t start = d->at.start;

    if (at(s, start, "using")) {
        describe_using(w, d);
    } else if (at_any(s, start, "concept namespace")) {
        d->role = ALIAS;
        set_own_name(w, d, start + 1);
    } else if (at(s, start, "static_assert")) {
        d->role = ASSERTION;
    } else if (d->at.params && !d->at.has.is_typedef) {
        describe_function(w, d);
    } else if (d->at.has.is_friend) {
        d->role = CLASS_DETAIL;
    } else if (declares_class(s, &d->at)) {
        describe_class(w, d);
    } else {
        d->role = d->at.has.is_typedef ? ALIAS : role_of_variable(w, d);
        add_declarators(w, d, start, true);
    }
}

static bool names_value(const void *context, const symbol *word) {
    uint32_t roles = namesakes_of(context, word)->outer_roles;
    uint32_t values = ROLE_BIT(DEVICE_VARIABLE) | ROLE_BIT(HOST_VARIABLE) | ROLE_BIT(CONSTANT);
    uint32_t types = ROLE_BIT(CLASS) | ROLE_BIT(ALIAS);
    return (roles & values) && !(namesakes_of(context, word)->roles & types);
}

static bool names_nothing(const void *context, const symbol *word) {
    (void)context;
    (void)word;
    return false;
}

static size_t add_declaration(walker *w, size_t begin, size_t limit, surroundings around) {
    /* A member cannot have its value in parentheses. */
    value_test test = around.parent ? names_nothing : names_value;
    declaration *d = NEW(w->memory, declaration);
    *d = (declaration){.number = (uint32_t)w->out->declarations.count + 1,
                       .at = shape_at(w->code, begin, limit, test, w->out),
                       .scope = around.scope,
                       .parent = around.parent,
                       .is_in_anonymous_namespace = around.is_in_anonymous_namespace,
                       .is_in_library = w->code->tokens[begin].is_in_library};
    PUSH(w->memory, w->out->declarations, d);
    if (around.parent)
        PUSH(w->memory, around.parent->members, d);
    else
        PUSH(w->memory, around.scope->declarations, d);

    describe(w, d);
    file_under_names(w, d);

    size_t body = d->at.class_body;
    around.parent = d;
    if (body && !d->is_enum && !is_function(d)) walk(w, body + 1, w->code->partner[body], around);
    return d->at.end;
}

/* ---- Namespaces ---- */

static scope *add_scope(walker *w, scope *parent, const symbol *name, const char *path) {
    scope *made = NEW(w->memory, scope);
    *made = (scope){
        .number = (uint32_t)w->out->scopes.count, .name = name, .path = path, .parent = parent};
    PUSH(w->memory, w->out->scopes, made);
    map_put(w->memory, &w->scopes, path, made);
    if (!parent) return made;

    PUSH(w->memory, parent->children, made);
    PUSH(w->memory, w->out->by_symbol[name->number].scopes, made);
    return made;
}

static scope *inner_scope(walker *w, scope *outer, size_t name_at) {
    const symbol *name = symbol_at(w->code, name_at);
    const char *path = text_format(w->memory, "%s%s::", outer->path, name->text);
    if (strlen(path) > SCOPE_LIMIT)
        throw_at(w->memory, KILN_ERROR_LIMIT, &w->code->tokens[name_at],
                 "this namespace's full name is past the limit of %d bytes", SCOPE_LIMIT);

    scope *inner = map_get(&w->scopes, path);
    if (!inner) inner = add_scope(w, outer, name, path);
    inner->is_inline |= at(w->code, name_at - 1, "inline") || at(w->code, name_at - 2, "inline");
    return inner;
}

/* The brace of a namespace or of extern "C" that starts at `i`; 0 if none does. */
static size_t block_brace(const syntax *s, size_t i) {
    if (at(s, i, "extern") && s->tokens[i + 1].kind == LITERAL_TOKEN)
        return at(s, i + 2, "{") ? i + 2 : 0;
    if (!at(s, i + at(s, i, "inline"), "namespace")) return 0;

    while (i < s->count && !at_any(s, i, "{ = ;"))
        i = step(s, i);
    return at(s, i, "{") ? i : 0;
}

static void walk_block(walker *w, size_t begin, size_t brace, surroundings around) {
    const syntax *s = w->code;
    const scope *outer = around.scope;
    for (size_t i = begin; i < brace; i = step(s, i))
        if (at_word(s, i) && !at_any(s, i, "extern inline namespace") && !at(s, i + 1, "("))
            around.scope = inner_scope(w, around.scope, i);

    around.is_in_anonymous_namespace |= around.scope == outer && !at(s, begin, "extern");
    walk(w, brace + 1, s->partner[brace], around);
}

static void walk(walker *w, size_t begin, size_t end, surroundings around) {
    const syntax *s = w->code;
    for (size_t i = begin; i < end;) {
        size_t brace = block_brace(s, i);
        if (at(s, i, ";")) {
            i++;
        } else if (at_any(s, i, "public protected private") && at(s, i + 1, ":")) {
            i += 2;
        } else if (brace) {
            walk_block(w, i, brace, around);
            i = step(s, brace);
        } else {
            i = add_declaration(w, i, end, around);
        }
    }
}

outline outline_of(arena *a, const map *symbols, token_list tokens) {
    outline out = {.code = syntax_of(a, tokens),
                   .symbols = symbols,
                   .by_symbol = NEW_ARRAY(a, namesakes, symbols->count),
                   .symbol_count = symbols->count};
    walker w = {.memory = a, .out = &out, .code = &out.code};
    walk(&w, 0, out.code.count, (surroundings){.scope = add_scope(&w, NULL, NULL, "")});
    return out;
}
