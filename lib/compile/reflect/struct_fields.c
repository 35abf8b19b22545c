#include "compile/reflect/struct_fields.h"

#include "base/kind.h"
#include "image/image.h"

typedef struct surveyor {
    arena *memory;
    layout_scope wanted;
    request_list *requests;
    const outline *outline;
    map answers;
    map pointed_at; /* Structs already laid out behind a pointer, which ends a linked list. */
} surveyor;

/* The one definition that the type can have come from, or NULL. `name` is the type's. */
static const declaration *definition_of(surveyor *v, const kiln_type *type, const char *name) {
    const char *own = type_unqualified_name(type).text;
    const declaration *found = NULL;
    EACH (each, namesakes_named(v->outline, own)->declarations) {
        const declaration *d = *each;
        bool is_elsewhere =
            !d->parent && !text_starts(name, text_format(v->memory, "%s%s", d->scope->path, own));
        bool is_type = d->role == CLASS || (d->role == FIELD && text_equal(name_of(d)->text, own));
        if (!is_type || !d->members.count || d == found || is_elsewhere) continue;

        if (found) return NULL;
        found = d;
    }
    return found;
}

/* None if the struct has a part that a list of fields cannot state. */
static string_list field_names(surveyor *v, const declaration *type) {
    const syntax *s = &v->outline->code;
    string_list names = {0};
    if (type->has_bases) return names;

    EACH (each, type->members) {
        const shape *member = &(*each)->at;
        if (member->has.is_virtual) return (string_list){0};
        if ((*each)->role != FIELD) continue;

        size_t first = member->class_body ? step(s, member->class_body) : member->begin;
        for (size_t i = first; i < member->end; i = item_end(s, i, member->end) + 1) {
            size_t end = item_end(s, i, member->end);
            size_t name = declared_name(s, i, end, i == member->begin);
            if (name == end || at(s, name + 1, ":")) return (string_list){0};
            PUSH(v->memory, names, symbol_at(s, name)->text);
        }
    }
    return names;
}

static const type_list *ask(surveyor *v, const char *descriptions) {
    const char *list = text_format(v->memory, "kiln_list_<%s>", descriptions);
    request_facts(v->memory, v->requests, list);
    return map_get(&v->answers, list);
}

static void survey(surveyor *v, const kiln_type *given, int depth);

static void survey_struct(surveyor *v, kiln_type *type, const char *name, int depth) {
    const declaration *definition = definition_of(v, type, name);
    string_list names = definition ? field_names(v, definition) : (string_list){0};

    /* Asking takes a compilation. An array's element is the only type whose size is still unknown.
     */
    if (!names.count && type->size && type->alignment) return;

    /* The struct itself comes first: an array's element may turn out to be an enum. */
    buffer descriptions = {0};
    buffer_format(v->memory, &descriptions, "kiln_describe_<%s>::__type", name);
    EACH (field, names)
        buffer_format(
            v->memory, &descriptions,
            ", kiln_describe_<decltype(((%s *)0)->%s)>::__type, "
            "kiln_list_<kiln_fact_<kiln_offset_, (size_t)__INTADDR__(&((%s *)0)->%s), 0, void>>",
            name, *field, name, *field);

    const type_list *answer = ask(v, descriptions.items);
    if (!answer || answer->count != 1 + 2 * names.count) return;

    type->kind = answer->items[0]->kind;
    type->size = answer->items[0]->size;
    type->alignment = answer->items[0]->alignment;

    const kiln_field **fields = NEW_ARRAY(v->memory, const kiln_field *, names.count);
    for (size_t i = 0; i < names.count; i++) {
        kiln_field field = {names.items[i],
                            arena_copy(v->memory, answer->items[1 + 2 * i], sizeof(kiln_type)),
                            answer->items[2 + 2 * i]->size};
        survey(v, field.type, depth + 1);
        fields[i] = arena_copy(v->memory, &field, sizeof field);
    }
    type->fields = fields;
    type->field_count = names.count;
}

/* Changes the type in place, after giving it an element of its own. */
static void survey(surveyor *v, const kiln_type *given, int depth) {
    kiln_type *type = (kiln_type *)given;
    const char *name = without_qualifiers(type->name);
    if (depth >= TYPE_DEPTH_LIMIT) return;
    if (type->kind == KILN_KIND_POINTER && v->wanted != ALL_LAYOUTS) return;

    if (type->kind == KILN_KIND_STRUCT) {
        if (!text_ends(name, ")")) survey_struct(v, type, name, depth);
    } else if (type->element) {
        type->element = arena_copy(v->memory, type->element, sizeof(kiln_type));
        if (type->kind == KILN_KIND_ARRAY ||
            map_add(v->memory, &v->pointed_at, type->element->name))
            survey(v, type->element, depth + 1);
        if (type->kind == KILN_KIND_ARRAY) type->alignment = type->element->alignment;
    }
}

/* With no field, it could not be told from a struct of one byte whose fields are unknown. */
static void survey_param(surveyor *v, const kiln_type *given) {
    static const kiln_type nothing = {.name = "void"};
    static const kiln_field no_data = {"", &nothing, 0};
    static const kiln_field *const fields[] = {&no_data};
    if (!type_is_empty(given)) {
        survey(v, given, 0);
        return;
    }

    kiln_type *type = (kiln_type *)given;
    type->fields = fields;
    type->field_count = 1;
}

bool layout_fill(arena *a, layout_scope wanted, const listing *offered, request_list *requests,
                 const compilation *done, const outline *o) {
    surveyor v = {a, wanted, requests, o, request_types(a, requests, done), {0}};
    size_t before = requests->count;
    EACH (kernel, offered->kernels) {
        v.pointed_at = (map){0};
        for (size_t i = 0; i < (*kernel)->param_count; i++)
            survey_param(&v, (*kernel)->params[i]->type);
    }
    EACH (variable, offered->variables) {
        v.pointed_at = (map){0};
        if (wanted == ALL_LAYOUTS) survey(&v, (*variable)->type, 0);
    }
    return requests->count > before;
}
