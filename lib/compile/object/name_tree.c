#include "compile/object/name_tree.h"

enum { HEIGHT_LIMIT = 512, FREE_BYTES = 1 << 20, BYTES_A_LETTER = 1024, BYTE_LIMIT = 16 << 20 };

static const name_node too_large = {.kind = UNKNOWN_NODE, .text = "", .is_unspellable = true};

tree_builder tree_start(arena *a, tree_style style, size_t symbol_length) {
    size_t limit = MIN(FREE_BYTES + BYTES_A_LETTER * symbol_length, BYTE_LIMIT);
    return (tree_builder){.memory = a, .style = style, .weight_limit = limit, .bytes_left = limit};
}

static void count_child(name_node *node, const name_node *child) {
    if (!child) return;
    node->weight = MIN(node->weight + child->weight, (size_t)BYTE_LIMIT + 1);
    node->height = MAX(node->height, child->height + 1);
    node->is_unspellable |= child->is_unspellable;
    if (!node->unexpanded) node->unexpanded = child->unexpanded;
}

static const name_node *store(tree_builder *b, name_node node) {
    enum { PUNCTUATION = 2 };
    if (b->is_exhausted) return &too_large;

    if (!node.text) node.text = "";
    node.weight = strlen(node.text) + PUNCTUATION;
    node.height = 0;
    node.is_unspellable = node.kind == UNKNOWN_NODE || node.kind == LOCAL_NODE;
    node.unexpanded = node.kind == UNEXPANDED_NODE ? node.inner : NULL;
    count_child(&node, node.inner);
    count_child(&node, node.other);
    EACH (item, node.items)
        count_child(&node, *item);

    size_t bytes = sizeof node + node.items.count * sizeof *node.items.items;
    b->is_exhausted =
        bytes > b->bytes_left || node.weight > b->weight_limit || node.height > HEIGHT_LIMIT;
    if (b->is_exhausted) return &too_large;
    b->bytes_left -= bytes;
    return arena_copy(b->memory, &node, sizeof node);
}

/* ---- Where a qualifier goes ---- */

static bool is_reference(const name_node *type) {
    return type->kind == REFERENCE_NODE || type->kind == RVALUE_REFERENCE_NODE;
}

static bool is_derived(const name_node *type) {
    type = tree_without_qualifiers(type);
    return type->kind == POINTER_NODE || is_reference(type) || type->kind == ARRAY_NODE ||
           type->kind == FUNCTION_NODE;
}

static bool has_qualifier(const name_node *type, const char *word) {
    for (; type->kind == QUALIFIED_NODE; type = type->inner)
        if (text_equal(type->text, word)) return true;
    return false;
}

static const name_node *wrap(tree_builder *b, const name_node *type, const char *word) {
    return store(b, (name_node){.kind = QUALIFIED_NODE, .text = word, .inner = type});
}

static const name_node *with_inner(tree_builder *b, name_node node, const name_node *inner) {
    node.inner = inner;
    return store(b, node);
}

/* Qualifies the "int" of "int **". */
static const name_node *qualify_base(tree_builder *b, const name_node *type, const char *word) {
    if (!is_derived(type)) return wrap(b, type, word);
    return with_inner(b, *type, qualify_base(b, type->inner, word));
}

static const name_node *qualify_as_listed(tree_builder *b, const name_node *type,
                                          const char *word) {
    if (text_equal(word, "__restrict__")) return type;
    if (type->kind == ARRAY_NODE || type->kind == FUNCTION_NODE)
        return with_inner(b, *type, qualify_as_listed(b, type->inner, word));

    /* A qualifier follows "*" and "*const". */
    bool is_const = type->kind == QUALIFIED_NODE && text_equal(type->text, "const");
    const name_node *pointer = is_const ? type->inner : type;
    if (pointer->kind == POINTER_NODE) return wrap(b, type, word);

    /* Any other goes in front, so "int *volatile const" is listed as "const int *volatile". */
    return qualify_base(b, type, word);
}

static const name_node *qualify_exactly(tree_builder *b, const name_node *type, const char *word) {
    /* A const array is an array of const elements. */
    if (type->kind == ARRAY_NODE)
        return with_inner(b, *type, qualify_exactly(b, type->inner, word));

    /* "const T" is just T where T is "const int", "int &" or "void()". */
    if (has_qualifier(type, word) || is_reference(type) || type->kind == FUNCTION_NODE) return type;
    return wrap(b, type, word);
}

const name_node *tree_add(tree_builder *b, name_node node) {
    if (b->is_exhausted) return &too_large;
    if (node.kind == QUALIFIED_NODE && b->style == LISTED_STYLE)
        return qualify_as_listed(b, node.inner, node.text);
    if (node.kind == QUALIFIED_NODE) return qualify_exactly(b, node.inner, node.text);

    /* "T &&" is "int &" where T is "int &". */
    if (b->style == EXACT_STYLE && is_reference(&node) && is_reference(node.inner)) {
        if (node.inner->kind == REFERENCE_NODE) node.kind = REFERENCE_NODE;
        node.inner = node.inner->inner;
    }
    return store(b, node);
}

/* ---- Packs ---- */

/* The pattern, with each unexpanded pack in it replaced by its item number `index`. */
static const name_node *instantiate(tree_builder *b, const name_node *pattern, size_t index) {
    if (!pattern || !pattern->unexpanded) return pattern;
    if (b->is_exhausted) return &too_large;
    if (pattern->kind == UNEXPANDED_NODE) {
        node_list items = pattern->inner->items;
        return index < items.count ? items.items[index] : &too_large;
    }

    name_node copy = {.kind = pattern->kind, .text = pattern->text};
    copy.inner = instantiate(b, pattern->inner, index);
    copy.other = instantiate(b, pattern->other, index);
    EACH (item, pattern->items)
        PUSH(b->memory, copy.items, instantiate(b, *item, index));
    return tree_add(b, copy);
}

const name_node *tree_expand(tree_builder *b, const name_node *pattern) {
    if (!pattern->unexpanded) return pattern;

    name_node pack = {.kind = PACK_NODE};
    for (size_t i = 0; i < pattern->unexpanded->items.count && !b->is_exhausted; i++)
        PUSH(b->memory, pack.items, instantiate(b, pattern, i));
    return tree_add(b, pack);
}

static void flatten_into(arena *a, const name_node *node, node_list *out) {
    if (node->kind == UNEXPANDED_NODE) node = node->inner;
    if (node->kind != PACK_NODE) {
        PUSH(a, *out, node);
        return;
    }
    EACH (item, node->items)
        flatten_into(a, *item, out);
}

node_list tree_flatten(arena *a, const name_node *pack) {
    node_list items = {0};
    flatten_into(a, pack, &items);
    return items;
}

/* ---- Questions ---- */

const name_node *tree_without_qualifiers(const name_node *type) {
    while (type->kind == QUALIFIED_NODE)
        type = type->inner;
    return type;
}

unqualified_name tree_unqualified_name(const name_node *name) {
    name = tree_without_qualifiers(name);
    if (name->kind == LOCAL_NODE) return tree_unqualified_name(name->other);

    bool is_instance = name->kind == INSTANCE_NODE;
    if (is_instance) name = name->inner;
    return (unqualified_name){name->kind == NAME_NODE ? name->text : "", is_instance};
}
