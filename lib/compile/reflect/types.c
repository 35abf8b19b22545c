#include "compile/reflect/types.h"

#include "base/kind.h"
#include "compile/object/demangle.h"
#include "compile/object/spell.h"
#include "image/image.h"

#include <stddef.h>
#include <stdlib.h>

/* ---- Scalars and vectors ---- */

static const kiln_kind LONG_KIND = sizeof(long) == 8 ? KILN_KIND_INT64 : KILN_KIND_INT32;
static const kiln_kind WIDE_CHAR_KIND = sizeof(wchar_t) == 2 ? KILN_KIND_UINT16
                                        : WCHAR_MIN != 0     ? KILN_KIND_INT32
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

/* "unsigned char" for "uchar4" and "double" for "double4_32a"; NULL if the name is no vector's. */
static const char *vector_element(arena *a, const char *name) {
    if (text_equal(name, "dim3")) return "unsigned int";

    size_t length = strlen(name);
    if (text_ends(name, "_16a") || text_ends(name, "_32a")) length -= strlen("_16a");
    if (length < 2 || !strchr("1234", name[length - 1])) return NULL;

    const char *scalar = arena_copy(a, name, length - 1);
    if (text_equal(scalar, "char")) return "signed char";
    if (text_among(scalar, "short int long float double __half __nv_bfloat16")) return scalar;
    if (text_among(scalar, "uchar ushort uint ulong"))
        return text_format(a, "unsigned %s", scalar + 1);
    if (text_equal(scalar, "longlong")) return "long long";
    if (text_equal(scalar, "ulonglong")) return "unsigned long long";
    return NULL;
}

/* ---- From a tree to a kiln_type ---- */

/* kiln_type is public, and is copied freely. So what else is known of it is kept with its name. */
typedef struct type_name {
    unqualified_name unqualified;
    bool is_empty;
    char text[];
} type_name;

static const char *new_name(arena *a, const char *text, unqualified_name unqualified) {
    size_t size = strlen(text) + 1;
    type_name *name = arena_alloc(a, 1, sizeof *name + size);
    name->unqualified = unqualified;
    memcpy(name->text, text, size);
    return name->text;
}

static type_name *name_record(const kiln_type *type) {
    return (type_name *)(type->name - offsetof(type_name, text));
}

unqualified_name type_unqualified_name(const kiln_type *type) {
    return name_record(type)->unqualified;
}

bool type_is_empty(const kiln_type *type) {
    return name_record(type)->is_empty;
}

static const char *name_of_node(arena *a, const name_node *node) {
    return new_name(a, spell(a, node, LISTED_STYLE), tree_unqualified_name(node));
}

static size_t number_in(const name_node *node) {
    return node && node->kind == LITERAL_NODE ? strtoull(node->text, NULL, 10) : 0;
}

static bool is_const(const name_node *node) {
    if (node->kind == FUNCTION_NODE) return is_const(node->inner);
    for (; node->kind == QUALIFIED_NODE; node = node->inner)
        if (text_equal(node->text, "const")) return true;
    return false;
}

/* What a pointer or reference leads to; NULL for any other type. Fingerprints depend on the two odd
 * rules here, so they stay. */
static const name_node *pointee_of(arena *a, const name_node *node) {
    node = tree_without_qualifiers(node);
    if (node->kind == POINTER_NODE || node->kind == REFERENCE_NODE) return node->inner;
    name_node pointee = *node;

    /* "int &&" counts as a pointer to "int &". */
    if (node->kind == RVALUE_REFERENCE_NODE) {
        pointee.kind = REFERENCE_NODE;
        return arena_copy(a, &pointee, sizeof pointee);
    }

    /* The function "int *(float)" counts as a pointer to "int(float)". */
    pointee.inner = node->kind == FUNCTION_NODE ? pointee_of(a, node->inner) : NULL;
    return pointee.inner ? arena_copy(a, &pointee, sizeof pointee) : NULL;
}

static kiln_type *type_from(arena *a, const name_node *node, size_t size, size_t alignment,
                            int depth);

static void complete_array(arena *a, kiln_type *type, const name_node *array, int depth) {
    size_t length = number_in(array->other);
    size_t element_size = length ? type->size / length : 0;
    type->kind = KILN_KIND_ARRAY;
    type->element = type_from(a, array->inner, element_size, type->alignment, depth + 1);

    type->size = length * type->element->size;
    type->alignment = type->element->alignment;
    type->is_const = type->element->is_const;
}

static void complete_pointer(arena *a, kiln_type *type, const name_node *pointee, int depth) {
    type->kind = KILN_KIND_POINTER;
    type->size = sizeof(void *);
    type->alignment = sizeof(void *);
    type->element = type_from(a, pointee, 0, 0, depth + 1);
}

/* Knows "float", "void" and "float4". Any other name stays a struct's. */
static void complete_named(arena *a, kiln_type *type, const char *name, int depth) {
    kiln_kind kind = scalar_kind(name);
    if (kind || text_equal(name, "void")) {
        type->kind = kind;
        type->size = kind_size(kind);
        type->alignment = kind_size(kind);
        return;
    }

    name_node element = {.kind = BUILTIN_NODE, .text = vector_element(a, name)};
    if (element.text) type->element = type_from(a, &element, 0, 0, depth + 1);
}

/* `size` is 0 where it is not known. */
static kiln_type *type_from(arena *a, const name_node *node, size_t size, size_t alignment,
                            int depth) {
    kiln_type *type = NEW(a, kiln_type);
    *type = (kiln_type){.name = name_of_node(a, node),
                        .kind = KILN_KIND_STRUCT,
                        .is_const = is_const(node),
                        .size = size,
                        .alignment = alignment};

    const name_node *plain = tree_without_qualifiers(node);
    const name_node *pointee = pointee_of(a, plain);
    bool may_nest = depth < TYPE_DEPTH_LIMIT;
    if (may_nest && pointee)
        complete_pointer(a, type, pointee, depth);
    else if (may_nest && plain->kind == ARRAY_NODE)
        complete_array(a, type, plain, depth);
    else if (plain->kind == BUILTIN_NODE || (plain->kind == NAME_NODE && !plain->inner))
        complete_named(a, type, plain->text, depth);
    else if (plain->kind == UNKNOWN_NODE && !size)
        type->kind = KILN_KIND_UNKNOWN; /* It may be anything, so a pointer to it is a void *. */
    return type;
}

/* ---- Facts ---- */

/* None if the node is no instance of a template. */
static node_list arguments_of(arena *a, const name_node *node) {
    return node && node->kind == INSTANCE_NODE ? tree_flatten(a, node->other) : (node_list){0};
}

/* From "kiln_fact_<type, size, alignment, underlying type>". */
static kiln_type *type_from_fact(arena *a, const name_node *fact) {
    enum { TYPE, SIZE, ALIGNMENT, UNDERLYING, PART_COUNT };
    node_list parts = arguments_of(a, fact);
    if (parts.count != PART_COUNT) return NULL;

    kiln_type *type = type_from(a, parts.items[TYPE], number_in(parts.items[SIZE]),
                                number_in(parts.items[ALIGNMENT]), 0);
    kiln_kind underlying = scalar_kind(parts.items[UNDERLYING]->text);
    if (underlying) type->kind = underlying;
    name_record(type)->is_empty = text_equal(parts.items[UNDERLYING]->text, "kiln_empty_");
    return type;
}

/* From "kiln_list_<fact>", or "kiln_list_<fact, fact of what it points at>". */
static kiln_type *type_from_entry(arena *a, const name_node *entry) {
    node_list facts = arguments_of(a, entry);
    kiln_type *type = facts.count ? type_from_fact(a, facts.items[0]) : NULL;
    kiln_type *element = facts.count > 1 ? type_from_fact(a, facts.items[1]) : NULL;
    if (type && element) type->element = element;
    return type;
}

static bool holds_offsets(type_list types) {
    EACH (type, types)
        if (text_equal((*type)->name, "kiln_offset_")) return true;
    return false;
}

bool types_from_facts(arena *a, const char *lowered, type_list *types) {
    *types = (type_list){0};
    symbol_tree tree = symbol_read(a, lowered, LISTED_STYLE);
    node_list outer = arguments_of(a, tree.name);
    if (outer.count != 1) return false;

    /* "kiln_list_<...>", or a pointer to that, as kiln_params_() returns. */
    const name_node *list = outer.items[0];
    if (list->kind == POINTER_NODE) list = list->inner;
    if (list->kind != INSTANCE_NODE) return false;

    node_list entries = arguments_of(a, list);
    EACH (entry, entries) {
        kiln_type *type = type_from_entry(a, *entry);
        if (!type) return false;
        PUSH(a, *types, type);
    }

    /* A struct with a field such as "int S::*" has never had its fields listed. They would change
     * the fingerprint of each kernel that takes a pointer to it. */
    return tree.is_basic || !holds_offsets(*types);
}

/* ---- Symbols ---- */

static bool is_known_by_name(const kiln_type *type) {
    return type->kind != KILN_KIND_STRUCT && (!type->element || is_known_by_name(type->element));
}

bool symbol_tells_types(arena *a, const char *symbol) {
    symbol_tree tree = symbol_read(a, symbol, LISTED_STYLE);
    if (tree.state != ALL_PARAMS || !tree.is_basic) return false;

    EACH (param, tree.params)
        if (!is_known_by_name(type_from(a, *param, 0, 0, 0))) return false;
    return true;
}

/* `node` is NULL where the symbol does not tell the type. */
static const kiln_type *type_of_size(arena *a, const name_node *node, size_t size) {
    kiln_type *named = node ? type_from(a, node, 0, 0, 0) : NULL;
    if (named && named->kind != KILN_KIND_STRUCT && named->size == size) return named;

    /* A name alone does not say whether it is a struct's or an enum's, so only the size counts. */
    size_t lowest_bit = size & (0 - size);
    kiln_type *type = NEW(a, kiln_type);
    *type = (kiln_type){.size = size, .alignment = MIN(lowest_bit, 8)};
    if (named && !node->is_unspellable)
        type->name = named->name;
    else
        type->name = new_name(a, text_format(a, "%zu bytes", size), (unqualified_name){"", false});
    return type;
}

static type_list types_from_cubin(arena *a, const cubin_symbol *symbol, symbol_tree tree,
                                  const char *file) {
    size_list sizes = cubin_param_sizes(a, symbol, file);
    size_t named = tree.params.count;
    bool counts_agree = tree.state == ALL_PARAMS ? named == sizes.count : named <= sizes.count;
    if (!counts_agree) named = 0;

    type_list types = {0};
    for (size_t i = 0; i < sizes.count; i++)
        PUSH(a, types, type_of_size(a, i < named ? tree.params.items[i] : NULL, sizes.items[i]));
    return types;
}

kiln_kernel_info *describe_kernel(arena *a, const cubin_symbol *symbol, const type_list *types,
                                  const char *file) {
    demangled d = demangle(a, symbol->name);
    type_list known = types ? *types : types_from_cubin(a, symbol, d.tree, file);

    const kiln_field **params = NEW_ARRAY(a, const kiln_field *, known.count);
    string_list names = {0};
    size_t end = 0;
    for (size_t i = 0; i < known.count; i++) {
        const kiln_type *type = known.items[i];
        kiln_field param = {"", type, round_up(end, MAX(type->alignment, 1))};
        params[i] = arena_copy(a, &param, sizeof param);
        PUSH(a, names, type->name);
        end = param.offset + type->size;
    }

    const char *signature = text_format(a, "%s(%s)", d.name, text_join(a, names, ", "));
    kiln_kernel_info kernel = {.name = d.name,
                               .signature = signature,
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
