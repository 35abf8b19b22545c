#include "types.h"

#include "base/kind.h"
#include "command.h"

/* "k<-3, int *>" gives "k_minus_3_int_ptr". */
const char *c_words(arena *a, const char *text) {
    buffer words = {0};
    bool has_gap = false;
    for (const char *c = text; *c; c++) {
        bool is_sign = *c == '-' || *c == '*';
        bool is_letter = is_word_char(*c) && *c != '$';
        if (!is_letter) has_gap = true;
        if (!is_letter && !is_sign) continue;

        if (has_gap && words.count) buffer_text(a, &words, "_");
        has_gap = is_sign;

        if (is_sign)
            buffer_text(a, &words, *c == '-' ? "minus" : "ptr");
        else if (*c & 0x80)
            buffer_format(a, &words, "x%02x", (unsigned char)*c);
        else
            buffer_add(a, &words, c, 1);
    }
    return buffer_string(&words);
}

const char *c_unique_name(c_types *types, const char *text) {
    arena *a = types->memory;
    const char *wanted = text_format(a, "%s_%s", types->prefix, c_words(a, text));
    const char *name = wanted;
    for (int i = 2; !map_add(a, &types->taken, name); i++)
        name = text_format(a, "%s_%d", wanted, i);
    return name;
}

const char *c_local_name(arena *a, const char *name) {
    static const char taken[] =
        "restrict typeof errno linux unix near far small I complex stdin stdout stderr kiln_* "
        "_Bool _Complex _Atomic _Generic _Noreturn _Alignas _Alignof offsetof size_t "
        "int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t";
    name = c_words(a, name);
    return text_among(name, taken) ? text_format(a, "%s_", name) : name;
}

const char *c_comment(arena *a, const char *text) {
    buffer escaped = {0}, safe = {0};
    buffer_escape(a, &escaped, text, strlen(text));

    /* A space keeps a star and a slash apart. */
    for (const char *c = buffer_string(&escaped); *c; c++) {
        buffer_add(a, &safe, c, 1);
        if (text_starts(c, "*/") || text_starts(c, "/*")) buffer_text(a, &safe, " ");
    }
    return buffer_string(&safe);
}

static const char *plain_name(const kiln_type *type) {
    return without_qualifiers(type->name);
}

/* As far as both are described: one behind a pointer may have no size, or no fields. */
static bool structs_agree(const kiln_type *left, const kiln_type *right) {
    if (left->size && right->size && left->size != right->size) return false;
    if (!left->field_count || !right->field_count) return true;
    if (left->field_count != right->field_count || left->alignment != right->alignment)
        return false;
    for (size_t i = 0; i < left->field_count; i++) {
        const kiln_field *l = left->fields[i], *r = right->fields[i];
        if (l->offset != r->offset || !text_equal(l->name, r->name) ||
            !text_equal(l->type->name, r->type->name) || l->type->size != r->type->size)
            return false;
    }
    return true;
}

void c_survey(c_types *types, const kiln_type *type, const char *file) {
    if (is_empty_struct(type)) return;
    const char *name = plain_name(type);
    const kiln_type *known = map_get(&types->layouts, name);
    if (known && type->kind == KILN_KIND_STRUCT && !structs_agree(known, type))
        command_fail(
            types->memory,
            "%s and %s have different structs named %s; rename one, or bind the files separately",
            (const char *)map_get(&types->files, name), file, name);
    if (!known || known->field_count < type->field_count || known->size < type->size) {
        map_put(types->memory, &types->layouts, name, type);
        map_put(types->memory, &types->files, name, file);
    }
    if (type->element) c_survey(types, type->element, file);
    for (size_t i = 0; i < type->field_count; i++)
        c_survey(types, type->fields[i]->type, file);
}

/* CUDA's vector types come from NVRTC itself, with no source to read their fields from. */
static const kiln_type *with_vector_fields(arena *a, const kiln_type *vector) {
    static const char *const names[] = {"x", "y", "z", "w"};
    kiln_type *type = arena_copy(a, vector, sizeof *vector);
    type->field_count = MIN(vector->size / vector->element->size, COUNT_OF(names));
    const kiln_field **fields = NEW_ARRAY(a, const kiln_field *, type->field_count);
    for (size_t i = 0; i < type->field_count; i++)
        fields[i] =
            arena_copy(a, &(kiln_field){names[i], vector->element, i * vector->element->size},
                       sizeof(kiln_field));
    type->fields = fields;
    return type;
}

typedef struct c_struct {
    const char *name;
    const kiln_type *type;
    bool is_finished, is_bytes;
    const char *problem; /* Why it has no fields. */
} c_struct;

static bool is_another_fields_name(const kiln_type *type, const kiln_field *field,
                                   const char *name) {
    for (size_t i = 0; i < type->field_count; i++)
        if (type->fields[i] != field && text_equal(type->fields[i]->name, name)) return true;
    return false;
}

/* A field that C makes change its name gives way to one that has that name already: beside "I_",
 * "I" becomes "I__". */
static const char *field_name(arena *a, const kiln_type *type, const kiln_field *field) {
    const char *name = c_local_name(a, field->name);
    while (is_another_fields_name(type, field, name))
        name = text_format(a, "%s_", name);
    return name;
}

static bool holds_unfinished(const c_types *types, const kiln_type *type) {
    while (type->kind == KILN_KIND_ARRAY)
        type = type->element;
    const c_struct *known = map_get(&types->structs, plain_name(type));
    return known && !known->is_finished;
}

/* Makes a C compiler put each field at the device's offset, or says why it cannot. */
static const char *write_fields(c_types *types, const kiln_type *type, bool is_union, buffer *out) {
    arena *a = types->memory;
    size_t widest = 1;
    for (size_t i = 0; i < type->field_count; i++)
        widest = MAX(widest, type->fields[i]->type->alignment);

    size_t end = 0;
    for (size_t i = 0; i < type->field_count; i++) {
        const kiln_field *field = type->fields[i];
        if (holds_unfinished(types, field->type)) return "it is part of a cycle of structs";
        const char *declaration = c_declare(types, field->type, field_name(a, type, field));

        /* A field that is further on than C would put it was declared with alignas. */
        size_t start = is_union ? 0 : end;
        size_t natural = MIN(MAX(field->type->alignment, 1), type->alignment);
        size_t alignment = natural;
        while (round_up(start, alignment) < field->offset && alignment < type->alignment)
            alignment *= 2;
        if (round_up(start, alignment) != field->offset)
            return text_format(a, "no C struct has its field %s at offset %zu", field->name,
                               field->offset);

        /* The first field carries the alignas of the struct itself. */
        if (i == 0 && type->alignment > widest) alignment = type->alignment;

        buffer_text(a, out, "    ");
        if (alignment > natural) buffer_format(a, out, "KILN_BOUND_ALIGN(%zu) ", alignment);
        buffer_format(a, out, "%s;\n", declaration);
        end = MAX(end, field->offset + field->type->size);
    }
    return round_up(end, type->alignment) == type->size ? NULL : "it is larger than its fields";
}

static bool is_union_type(const kiln_type *type) {
    return type->field_count > 1 && type->fields[1]->offset == 0;
}

static const char *key_word(const kiln_type *type) {
    return is_union_type(type) ? "union" : "struct";
}

/* The header proves the layout when it is compiled. */
static void write_check(c_types *types, const kiln_type *type, const char *name,
                        size_t field_count) {
    arena *a = types->memory;
    buffer *out = &types->definitions;
    buffer_format(a, out,
                  "KILN_BOUND_CHECK(%s,\n    sizeof(%s) == %zu && KILN_BOUND_ALIGNMENT(%s) == %zu",
                  name, name, type->size, name, type->alignment);
    for (size_t i = 0; i < field_count; i++)
        buffer_format(a, out, "\n    && offsetof(%s, %s) == %zu", name,
                      field_name(a, type, type->fields[i]), type->fields[i]->offset);
    buffer_text(a, out, ");\n\n");
}

static void define_as_bytes(c_types *types, c_struct *s) {
    arena *a = types->memory;
    buffer_format(a, &types->definitions,
                  "/* The bytes of %s */\n%s %s {\n"
                  "    KILN_BOUND_ALIGN(%zu) unsigned char bytes[%zu];\n};\n",
                  c_comment(a, plain_name(s->type)), key_word(s->type), s->name, s->type->alignment,
                  s->type->size);
    write_check(types, s->type, s->name, 0);
    s->is_bytes = true;
}

static const char *define_struct(c_types *types, const kiln_type *type, const char *name) {
    arena *a = types->memory;
    if (!type->size) return "it is not defined";
    if (!type->field_count)
        return "it is not a plain struct of the project's: it has a base class, a virtual "
               "function, a bit-field, a private or unnamed member, a specialisation or no data";

    buffer fields = {0}, *out = &types->definitions;
    const char *problem = write_fields(types, type, is_union_type(type), &fields);
    if (problem) return problem;

    bool is_packed = false;
    for (size_t i = 0; i < type->field_count; i++)
        is_packed |= type->fields[i]->type->alignment > type->alignment;
    if (is_packed) buffer_format(a, out, "#pragma pack(push, %zu)\n", type->alignment);
    buffer_format(a, out, "/* %s */\n%s %s {\n%s};\n%s", c_comment(a, plain_name(type)),
                  key_word(type), name, fields.items, is_packed ? "#pragma pack(pop)\n" : "");
    write_check(types, type, name, type->field_count);
    return NULL;
}

static c_struct *struct_for(c_types *types, const kiln_type *type) {
    arena *a = types->memory;
    const char *key = plain_name(type);
    c_struct *known = map_get(&types->structs, key);
    if (known) return known;

    type = map_get(&types->layouts, key);
    if (type->element && type->size) type = with_vector_fields(a, type);

    /* It is known before it is defined, since a field may point at it. */
    known = NEW(a, c_struct);
    *known = (c_struct){.name = c_unique_name(types, key), .type = type};
    PUSH(a, types->in_order, known);
    map_put(a, &types->structs, key, known);
    buffer_format(a, &types->forward, "typedef %s %s %s;\n", key_word(type), known->name,
                  known->name);

    known->problem = define_struct(types, type, known->name);
    known->is_finished = true;
    return known;
}

static const char *scalar_name(const kiln_type *type) {
    static const char *const by_kind[] = {"void",     "bool",     "int8_t",   "uint8_t", "int16_t",
                                          "uint16_t", "int32_t",  "uint32_t", "int64_t", "uint64_t",
                                          "uint16_t", "uint16_t", "float",    "double"};
    /* These are types of their own in C too, whatever their size. */
    const char *name = plain_name(type);
    return text_equal(name, "char") || text_ends(name, "long long") ? name : by_kind[type->kind];
}

/* "void(int)" or "void(int) noexcept" */
static bool is_function(const kiln_type *type) {
    return !type->size && (text_ends(type->name, ")") || text_ends(type->name, ") noexcept"));
}

/* Behind a pointer, a struct that C cannot state may stay incomplete. */
static const char *struct_name(c_types *types, const kiln_type *type, bool is_pointed_at) {
    c_struct *s = struct_for(types, type);
    if (s->problem && !s->is_bytes && !is_pointed_at) define_as_bytes(types, s);
    return s->name;
}

/* A device function's address means nothing to the host, and C99 has no `float (*)[]`. */
static bool has_no_pointer_in_c(const kiln_type *type) {
    return is_function(type) || (type->kind == KILN_KIND_ARRAY && !type->size);
}

/* Works outwards from the name: "p", then "(*p)", then "(*p)[4]", then "float (*p)[4]". */
static const char *declare(c_types *types, const kiln_type *type, const char *name,
                           bool is_pointed_at) {
    arena *a = types->memory;
    const char *qualifier = type->is_const && is_pointed_at ? "const " : "";

    if (type->kind == KILN_KIND_POINTER) {
        const char *pointer = text_format(a, "*%s%s", qualifier, name);
        if (has_no_pointer_in_c(type->element)) return text_format(a, "void %s", pointer);
        if (type->element->kind == KILN_KIND_ARRAY) pointer = text_format(a, "(%s)", pointer);
        return declare(types, type->element, pointer, true);
    }

    if (type->kind == KILN_KIND_ARRAY && type->element->size) {
        const char *array = text_format(a, "%s[%zu]", name, type->size / type->element->size);
        return text_format(a, "%s%s", qualifier, declare(types, type->element, array, false));
    }

    bool is_scalar = kind_size(type->kind) || (type->kind == KILN_KIND_UNKNOWN && !type->size);
    const char *base = is_scalar ? scalar_name(type) : struct_name(types, type, is_pointed_at);
    return text_format(a, "%s%s %s", qualifier, base, name);
}

const char *c_declare(c_types *types, const kiln_type *type, const char *name) {
    return declare(types, type, name, false);
}

void c_warn(const c_types *types) {
    EACH (each, types->in_order) {
        const c_struct *s = *each;
        if (s->type->kind == KILN_KIND_UNKNOWN)
            command_say(KILN_LOG_WARNING,
                        "%s is known only by its size, so it passes as %s; bind the source instead",
                        plain_name(s->type), s->name);
        else if (s->problem && !s->is_bytes && s->type->size)
            command_say(KILN_LOG_WARNING,
                        "%s has no layout in C, since %s; pointers to it are to an incomplete type",
                        plain_name(s->type), s->problem);
    }
}
