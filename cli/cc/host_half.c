#include "host_half.h"

#include "host_calls.h"
#include "launches.h"
#include "shadows.h"

typedef struct editor {
    host_text *text;
    const outline *outline;
    const syntax *code;
    map stubbed; /* Templates with no definition here, by their names and parameters. */
    host_half out;
} editor;

/* Whether other units can name it. */
static bool is_shared(const declaration *d) {
    return (d->parent || !d->at.has.is_static) && !d->is_in_anonymous_namespace;
}

/* ---- Kernels ---- */

/* Where the name goes in `int`, `int (*)(float)`, `int[3]` or `int = 3`: before this token. */
static size_t place_for_name(const syntax *s, size_t begin, size_t end) {
    for (size_t i = begin; i < end; i = step_over_name(s, i)) {
        if (at_any(s, i, ATTRIBUTE_WORDS) && at(s, i + 1, "("))
            i++;
        else if (at(s, i, "(") && at_any(s, step(s, i), "( ["))
            return place_for_name(s, i + 1, s->partner[i]);
        else if (at_any(s, i, "= (") || (at(s, i, "[") && !at(s, i + 1, "[")))
            return i;
    }
    return end;
}

static bool has_mark(const syntax *s, size_t begin, size_t end, const char *marks) {
    for (size_t i = begin; i < end && !at(s, i, "="); i = step_over_name(s, i))
        if (at_any(s, i, marks)) return true;
    return false;
}

/* What the stub passes on for a parameter, which gets a name if it has none. */
static const char *argument_for(editor *e, size_t begin, size_t end) {
    arena *a = e->text->memory;
    const syntax *s = e->code;
    size_t name_at = declared_name(s, begin, end, true);
    const char *name = symbol_at(s, name_at)->text;
    if (name_at == end) {
        name_at = place_for_name(s, begin, end);
        name = text_format(a, "kiln_param_%zu", begin);
        insert_before(e->text, name_at, text_format(a, " %s", name));
    }

    /* The kernel takes a reference as an address. */
    bool is_reference = at_any(s, name_at - 1, "& &&") || has_mark(s, begin, end, "& &&");
    return text_format(a, ", %s(%s)%s", is_reference ? "__builtin_addressof" : "", name,
                       has_mark(s, begin, end, "...") ? "..." : "");
}

static const char *stub_body(editor *e, const declaration *d) {
    arena *a = e->text->memory;
    buffer body = {0};
    buffer_format(a, &body, "{ static void *" SLOT_NAME "%u; ::kiln_cc::launch(&" SLOT_NAME "%u",
                  d->number, d->number);

    size_t close = params_end(e->outline, d);
    for (size_t i = d->at.params + 1; param_count(e->outline, d) && i < close;) {
        size_t end = item_end(e->code, i, close);
        buffer_text(a, &body, argument_for(e, i, end));
        i = end + 1;
    }
    buffer_text(a, &body, "); }");
    return body.items;
}

static bool is_defined_here(const editor *e, const declaration *d) {
    EACH (each, namesakes_of(e->outline, name_of(d))->declarations) {
        const declaration *other = *each;
        if (other->role == KERNEL && other->at.is_template && other->at.body &&
            (other->scope == d->scope || other->owner) &&
            param_count(e->outline, other) == param_count(e->outline, d))
            return true;
    }
    return false;
}

/* A template that another file defines gets a stub here, so that its instances show here. */
static bool needs_stub(editor *e, const declaration *d) {
    if (d->at.body) return true;
    if (!d->at.is_template || d->parent || d->at.initialiser || is_defined_here(e, d)) return false;

    arena *a = e->text->memory;
    return map_add(a, &e->stubbed,
                   text_format(a, "%s%s/%zu%s", d->scope->path, name_of(d)->text,
                               d->at.template_params, param_type_words(a, e->outline, d)));
}

static void edit_kernel(editor *e, const declaration *d) {
    host_text *h = e->text;
    if (d->at.is_instantiation && d->at.has.is_extern) hide(h, d->at.begin, d->at.end);
    if (d->at.is_instantiation || !needs_stub(e, d)) return;

    size_t body = d->at.body ? d->at.body : d->at.end - 1;
    hide(h, body, d->at.end);
    insert_before(h, body, stub_body(e, d));

    if (!is_shared(d))
        insert_specifier(h, d, "__attribute__((unused))");
    else if (d->at.body && d->at.header_end && !file_at(h, d->name_at)->is_toolkits)
        PUSH(h->memory, e->out.templates,
             text_format(h->memory, "%s%s%s%s", d->scope->path, d->owner ? d->owner->text : "",
                         d->owner ? "::" : "", name_of(d)->text));
}

/* ---- Device functions ---- */

/* Their bodies are gone, which the host compiler must not hold against the user. */
static void excuse_unused(editor *e, const declaration *d) {
    size_t close = params_end(e->outline, d);
    for (size_t i = d->at.params + 1; i < close; i = item_end(e->code, i, close) + 1) {
        size_t end = item_end(e->code, i, close);
        if (declared_name(e->code, i, end, true) < end && !at(e->code, i, "["))
            insert_before(e->text, i, "__attribute__((unused)) ");
    }
}

static void make_inline(editor *e, const declaration *d) {
    if (!d->parent && !d->at.has.is_inline) insert_specifier(e->text, d, "inline");
}

static void edit_device_function(editor *e, const declaration *d) {
    host_text *h = e->text;
    const syntax *s = e->code;
    if (d->at.has.constexpr || !at(s, d->at.end - 1, "}")) return;

    /* What stays may name threadIdx, so it must not be emitted unless the host uses it. */
    if (has_deduced_result(e->outline, d) || d->is_constructor) make_inline(e, d);
    if (has_deduced_result(e->outline, d)) return;

    size_t body = s->opening[d->at.end - 1];
    hide_inside(h, body);
    if (!file_at(h, d->name_at)->is_system) excuse_unused(e, d);

    /* A shadow is constructed and destroyed on the host. */
    if (d->is_constructor || d->is_destructor) return;
    const char *name = d->at.is_operator ? "operator" : name_of(d)->text;
    insert_after(h, body, text_format(h->memory, "::kiln_cc::only_on_device(\"%s\");", name));
}

/* ---- Host functions ---- */

/* A header promises `inline int foo(int);` to files that never see its body. */
static bool is_promised_inline(const editor *e, const declaration *d) {
    if (!d->at.has.is_inline || is_generic(d) || !is_shared(d) || !e->text->files.count ||
        file_at(e->text, d->name_at) != e->text->files.items[0])
        return false;

    EACH (other, namesakes_of(e->outline, name_of(d))->declarations)
        if (is_function(*other) && !(*other)->at.body &&
            file_at(e->text, (*other)->name_at) != file_at(e->text, d->name_at))
            return true;
    return false;
}

/* NVIDIA's crt/ headers declare functions of the C and C++ libraries again, to mark them. And the
 * device's runtime has functions of the very names and types that the host's has. */
static bool is_redeclaration(const editor *e, const declaration *d) {
    const char *file = file_at(e->text, d->name_at)->name;
    if (d->role != DEVICE_FUNCTION)
        return !d->at.body && !d->at.has.is_static && strstr(file, "/crt/");

    uint32_t on_host = ROLE_BIT(HOST_FUNCTION) | ROLE_BIT(DUAL_FUNCTION);
    return text_ends(file, "/cuda_device_runtime_api.h") &&
           namesakes_of(e->outline, name_of(d))->roles & on_host;
}

static void hide_redeclarations(editor *e) {
    host_text *h = e->text;
    size_t next = 0;
    EACH (each, e->outline->declarations) {
        const declaration *d = *each;
        while (next < h->builtins.count && h->builtins.items[next] < d->at.begin)
            next++;
        if (next == h->builtins.count || h->builtins.items[next] >= d->at.end) continue;

        if (is_function(d) && is_redeclaration(e, d)) hide(h, d->at.begin, d->at.end);
    }
}

static const declaration *earlier_type(const editor *e, const declaration *member,
                                       const declaration *class, const scope *around) {
    EACH (d, namesakes_of(e->outline, name_of(member))->declarations)
        if ((*d)->parent == class && (*d)->scope == around && (*d)->at.begin < member->at.begin &&
            ((*d)->role == CLASS || (*d)->role == ALIAS))
            return *d;
    return NULL;
}

/* What makes the word at `i` name the innermost type that is like the member and around its class;
 * NULL if there is no such type. */
static const char *outer_qualifier(const editor *e, const declaration *member, size_t i) {
    arena *a = e->text->memory;
    const syntax *s = e->code;
    for (const declaration *class = member->parent->parent; class; class = class->parent) {
        if (!name_of(class) || !earlier_type(e, member, class, member->scope)) continue;

        bool needs_typename = !at(s, i - 1, "typename") && !at(s, step_over_name(s, i), "::");
        return text_format(a, " %s%s::%s", needs_typename ? "typename " : "", name_of(class)->text,
                           at(s, i + 1, "<") ? "template " : "");
    }

    for (const scope *around = member->scope; around; around = around->parent)
        if (earlier_type(e, member, NULL, around)) return text_format(a, " ::%s", around->path);
    return NULL;
}

/* GCC refuses a member `using Layout = Layout<T>;`, which nvcc takes, unless that says ::Layout. */
static void qualify_namesake(editor *e, const declaration *member) {
    const syntax *s = e->code;
    for (size_t i = member->at.start; i < member->at.end; i++) {
        if (i == member->name_at || symbol_at(s, i) != name_of(member) ||
            at_any(s, i - 1, ":: . -> template " CLASS_KEYS))
            continue;
        const char *qualifier = outer_qualifier(e, member, i);
        if (qualifier) insert_before(e->text, i, qualifier);
    }
}

static void edit_function(editor *e, const declaration *d) {
    bool is_ours = !file_at(e->text, d->name_at)->is_toolkits;
    bool is_on_device =
        d->role == DEVICE_FUNCTION || (d->role == DUAL_FUNCTION && d->at.has.device);
    if (d->role == KERNEL) edit_kernel(e, d);
    if (d->role == DEVICE_FUNCTION && d->at.body) edit_device_function(e, d);

    /* Only device code may use it. */
    if (is_on_device && is_ours && !is_shared(d) && !d->at.is_instantiation && !d->at.has.is_friend)
        insert_specifier(e->text, d, "__attribute__((unused))");
    if (d->role != KERNEL && d->role != DEVICE_FUNCTION && d->at.body && is_promised_inline(e, d))
        insert_specifier(e->text, d, "__attribute__((used))");

    bool is_emitted = (d->at.body && !d->parent && !d->at.is_template && !d->at.has.is_inline &&
                       !d->at.has.constexpr) ||
                      (d->at.is_instantiation && !d->at.has.is_extern);
    e->out.has_shared_functions |=
        is_ours && is_emitted && is_shared(d) && d->role != HOST_FUNCTION && d->role != KERNEL;
}

/* Whether another unit may be the one that defines it. */
static bool may_be_defined_elsewhere(const editor *e, const declaration *d, bool is_relocatable) {
    if (!d->name_at || d->at.is_operator || file_at(e->text, d->name_at)->is_toolkits) return false;
    if (d->role == DEVICE_VARIABLE)
        return is_relocatable && d->at.has.is_extern && !d->at.has.shared;
    return is_function(d) && d->role != KERNEL && d->at.has.device && !d->at.body;
}

host_half host_half_of(host_text *h, bool is_relocatable) {
    editor e = {.text = h, .outline = &h->outline, .code = &h->outline.code, .out.text = h};
    host_calls_check(h);
    hide_redeclarations(&e);
    EACH (each, h->outline.declarations) {
        const declaration *d = *each;
        if (is_function(d) && d->at.params && !is_hidden(h, d->at.params)) edit_function(&e, d);
        if (may_be_defined_elsewhere(&e, d, is_relocatable))
            PUSH(h->memory, e.out.declared, name_of(d)->text);
        if (d->parent && d->name_at && !d->at.class_body && (d->role == ALIAS || d->role == FIELD))
            qualify_namesake(&e, d);
    }
    e.out.variables = shadows_make(h, is_relocatable);
    launches_rewrite(h);

    for (size_t i = 0; i < e.code->count && !e.out.has_device_code; i++)
        e.out.has_device_code =
            is_hidden(h, i) && at_any(e.code, i, SPACE_WORDS) && !file_at(h, i)->is_toolkits;
    return e.out;
}
