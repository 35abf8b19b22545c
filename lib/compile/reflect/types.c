#include "compile/reflect/types.h"

#include "base/kind.h"
#include "compile/object/demangle.h"
#include "image/image.h"

#include <stdlib.h>

static const kiln_kind LONG_KIND = sizeof(long) == 8 ? KILN_KIND_INT64 : KILN_KIND_INT32;
static const kiln_kind WIDE_CHAR_KIND = sizeof(wchar_t) == 2 ? KILN_KIND_UINT16
                                        : (wchar_t)-1 < 0    ? KILN_KIND_INT32
                                                             : KILN_KIND_UINT32;

static kiln_kind scalar_kind(const char *name) {
    const struct {
        const char *name;
        kiln_kind kind;
    } scalars[] = {{"bool", KILN_KIND_BOOL},
                   {"char", (char)-1 < 0 ? KILN_KIND_INT8 : KILN_KIND_UINT8},
                   {"signed char", KILN_KIND_INT8},
                   {"unsigned char", KILN_KIND_UINT8},
                   {"char8_t", KILN_KIND_UINT8},
                   {"short", KILN_KIND_INT16},
                   {"unsigned short", KILN_KIND_UINT16},
                   {"char16_t", KILN_KIND_UINT16},
                   {"int", KILN_KIND_INT32},
                   {"unsigned int", KILN_KIND_UINT32},
                   {"char32_t", KILN_KIND_UINT32},
                   {"wchar_t", WIDE_CHAR_KIND},
                   {"long", LONG_KIND},
                   {"unsigned long", LONG_KIND + 1},
                   {"long long", KILN_KIND_INT64},
                   {"unsigned long long", KILN_KIND_UINT64},
                   {"__half", KILN_KIND_FLOAT16},
                   {"__nv_bfloat16", KILN_KIND_BFLOAT16},
                   {"float", KILN_KIND_FLOAT32},
                   {"double", KILN_KIND_FLOAT64}};
    for (size_t i = 0; i < COUNT_OF(scalars); i++)
        if (text_equal(name, scalars[i].name)) return scalars[i].kind;
    return KILN_KIND_UNKNOWN;
}

/* "unsigned char" for "uchar4"; NULL if the name is no vector's. */
static const char *vector_element(arena *a, const char *name) {
    if (text_equal(name, "dim3")) return "unsigned int";
    size_t stem = strlen(name) - (text_ends(name, "_16a") || text_ends(name, "_32a") ? 4 : 0);
    if (stem < 2 || !strchr("1234", name[stem - 1])) return NULL;
    const char *scalar = arena_copy(a, name, stem - 1);
    if (text_among(scalar, "uchar ushort uint ulong"))
        return text_format(a, "unsigned %s", scalar + 1);
    if (text_among(scalar, "longlong ulonglong"))
        return *scalar == 'u' ? "unsigned long long" : "long long";
    return text_among(scalar, "char short int long float double __half __nv_bfloat16") ? scalar
                                                                                       : NULL;
}

/* Where the outermost pointer or array is spelled, outside any template arguments; NULL for
 * neither. */
static const char *outer_declarator(const char *name) {
    const char *found = NULL;
    int depth = 0;
    for (const char *c = name; *c; c++) {
        depth += (*c == '<') - (*c == '>');
        if (depth) continue;
        if (*c == '*' || *c == '&') found = c;
        if (*c == '[') return c;
        if (*c == ')' || (*c == '(' && c[1] != '*' && c[1] != '&')) break;
    }
    return found;
}

static kiln_type *type_from(arena *a, const char *name, size_t size, size_t alignment, int depth);

static void complete_pointer(arena *a, kiln_type *type, const char *sign, int depth) {
    const char *name = type->name, *rest = sign + strcspn(sign, ")[");
    size_t left = (size_t)(sign - name);
    if (left && name[left - 1] == '(' && *rest == ')') left--, rest++;
    while (left && name[left - 1] == ' ')
        left--;
    type->kind = KILN_KIND_POINTER;
    type->is_const = text_starts(sign + 1, "const");
    type->size = type->alignment = sizeof(void *);
    type->element = type_from(a, text_format(a, "%.*s%s", (int)left, name, rest), 0, 0, depth + 1);
}

static void complete_array(arena *a, kiln_type *type, const char *bracket, int depth) {
    char *close;
    size_t length = strtoull(bracket + 1, &close, 10);
    const char *element =
        text_format(a, "%.*s%s", (int)(bracket - type->name), type->name, close + (*close == ']'));
    type->kind = KILN_KIND_ARRAY;
    type->element =
        type_from(a, element, length ? type->size / length : 0, type->alignment, depth + 1);
    type->size = length * type->element->size;
    type->alignment = type->element->alignment;
    type->is_const = type->element->is_const;
}

/* `size` is 0 where it is not known. */
static kiln_type *type_from(arena *a, const char *name, size_t size, size_t alignment, int depth) {
    kiln_type *type = NEW(a, kiln_type);
    *type =
        (kiln_type){.name = name, .kind = KILN_KIND_STRUCT, .size = size, .alignment = alignment};
    const char *declarator = depth < TYPE_DEPTH_LIMIT ? outer_declarator(name) : NULL;
    if (declarator) {
        (*declarator == '[' ? complete_array : complete_pointer)(a, type, declarator, depth);
        return type;
    }
    type->is_const = text_starts(name, "const ") || text_starts(name, "volatile const ");
    name = without_qualifiers(name);
    kiln_kind kind = scalar_kind(name);
    const char *element = kind ? NULL : vector_element(a, name);
    if (element) type->element = type_from(a, element, 0, 0, depth + 1);
    if (kind || text_equal(name, "void")) {
        type->kind = kind;
        type->size = type->alignment = kind_size(kind);
    }
    return type;
}

/* From "kiln_fact_<type, size, alignment, underlying type>". */
static kiln_type *type_from_fact(arena *a, const char *fact) {
    string_list parts = template_arguments(a, fact);
    if (parts.count != 4) return NULL;
    kiln_type *type = type_from(a, parts.items[0], strtoull(parts.items[1], NULL, 10),
                                strtoull(parts.items[2], NULL, 10), 0);
    if (scalar_kind(parts.items[3])) type->kind = scalar_kind(parts.items[3]);
    return type;
}

bool types_from_facts(arena *a, const char *lowered, type_list *types) {
    string_list outer = template_arguments(a, demangle(a, lowered).name);
    *types = (type_list){0};
    if (outer.count != 1) return false;
    string_list entries = template_arguments(a, outer.items[0]);
    EACH (entry, entries) {
        string_list facts = template_arguments(a, *entry);
        kiln_type *type = facts.count ? type_from_fact(a, facts.items[0]) : NULL;
        if (!type) return false;
        kiln_type *element = facts.count > 1 ? type_from_fact(a, facts.items[1]) : NULL;
        if (element) type->element = element;
        PUSH(a, *types, type);
    }
    return true;
}

static bool is_known_by_name(const kiln_type *type) {
    return type->kind != KILN_KIND_STRUCT && (!type->element || is_known_by_name(type->element));
}

bool symbol_tells_types(arena *a, const char *symbol) {
    demangled d = demangle(a, symbol);
    EACH (param, d.params)
        if (!is_known_by_name(type_from(a, *param, 0, 0, 0))) return false;
    return d.has_params;
}

/* A name alone does not say whether it is a struct's or an enum's. */
static const kiln_type *type_of_size(arena *a, const char *name, size_t size) {
    kiln_type *type = name ? type_from(a, name, 0, 0, 0) : NULL;
    if (type && type->kind != KILN_KIND_STRUCT && type->size == size) return type;
    type = NEW(a, kiln_type);
    *type = (kiln_type){.name = name ? name : text_format(a, "%zu bytes", size),
                        .size = size,
                        .alignment = MIN(size & (0 - size), 8)};
    return type;
}

static type_list types_from_cubin(arena *a, const cubin_symbol *symbol, demangled d,
                                  const char *file) {
    size_list sizes = cubin_param_sizes(a, symbol, file);
    bool has_names = d.has_params && d.params.count == sizes.count;
    type_list types = {0};
    for (size_t i = 0; i < sizes.count; i++)
        PUSH(a, types, type_of_size(a, has_names ? d.params.items[i] : NULL, sizes.items[i]));
    return types;
}

kiln_kernel_info *describe_kernel(arena *a, const cubin_symbol *symbol, const type_list *types,
                                  const char *file) {
    demangled d = demangle(a, symbol->name);
    type_list known = types ? *types : types_from_cubin(a, symbol, d, file);
    const kiln_field **params = NEW_ARRAY(a, const kiln_field *, known.count);
    string_list names = {0};
    size_t end = 0;
    EACH (type, known) {
        size_t alignment = MAX((*type)->alignment, 1);
        kiln_field param = {"", *type, round_up(end, alignment)};
        end = param.offset + (*type)->size;
        params[names.count] = arena_copy(a, &param, sizeof param);
        PUSH(a, names, (*type)->name);
    }
    kiln_kernel_info kernel = {.name = d.name,
                               .signature =
                                   text_format(a, "%s(%s)", d.name, text_join(a, names, ", ")),
                               .symbol = symbol->name,
                               .file = file,
                               .param_count = known.count,
                               .params = params};
    return arena_copy(a, &kernel, sizeof kernel);
}

kiln_variable_info *describe_variable(arena *a, const cubin_symbol *symbol, const kiln_type *type,
                                      const char *file) {
    kiln_variable_info variable = {.name = demangle(a, symbol->name).name,
                                   .symbol = symbol->name,
                                   .file = file,
                                   .type = type ? type : type_of_size(a, NULL, symbol->size)};
    return arena_copy(a, &variable, sizeof variable);
}

listing describe_binary(arena *a, const cubin *symbols, const char *file) {
    listing all = {0};
    EACH (s, symbols->symbols) {
        if (s->kind == KERNEL_SYMBOL) PUSH(a, all.kernels, describe_kernel(a, s, NULL, file));
        if (s->kind == VARIABLE_SYMBOL && s->binding != LOCAL_BINDING)
            PUSH(a, all.variables, describe_variable(a, s, NULL, file));
    }
    return all;
}
