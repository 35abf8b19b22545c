/* A C++ name or type as a tree. Nodes never change, so one may have several parents. */
#ifndef KILN_COMPILE_OBJECT_NAME_TREE_H
#define KILN_COMPILE_OBJECT_NAME_TREE_H

#include "base/text.h"

/* Each comment shows which fields a node of that kind uses. */
typedef enum node_kind {
    BUILTIN_NODE,          /* text: "unsigned int" */
    NAME_NODE,             /* inner::text, or text alone. An anonymous namespace has no node. */
    INSTANCE_NODE,         /* inner<other>, where other is a pack */
    LOCAL_NODE,            /* inner()::other, which is declared in the function inner */
    LITERAL_NODE,          /* (inner)text, where text is "-3", or empty for nullptr */
    ADDRESS_NODE,          /* &inner */
    PACK_NODE,             /* items, with commas between them */
    UNEXPANDED_NODE,       /* The T of "T *...", which stands for each item of the pack inner */
    POINTER_NODE,          /* inner * */
    REFERENCE_NODE,        /* inner & */
    RVALUE_REFERENCE_NODE, /* inner && */
    MEMBER_POINTER_NODE,   /* inner other::* */
    QUALIFIED_NODE,        /* text inner, where text is "const", "volatile" or "__restrict__" */
    ARRAY_NODE,            /* inner[other], where other is NULL for an unknown length */
    FUNCTION_NODE,         /* inner(other)text, where other is a pack and text may be " noexcept" */
    UNKNOWN_NODE,          /* What was skipped, such as an expression. text stands in for it. */
} node_kind;

typedef struct name_node name_node;
typedef LIST(const name_node *) node_list;

struct name_node {
    node_kind kind;
    const char *text;
    const name_node *inner, *other;
    node_list items;

    /* tree_add() works these out from the nodes below. */
    size_t weight; /* About the length of its spelling. */
    unsigned height;
    bool is_unspellable; /* It holds something local or unknown, which source cannot name. */
    const name_node *unexpanded; /* The pack that a "..." after it would expand. */
};

/* A symbol gives two trees, which differ in a few rare types and in how literals are spelled. */
typedef enum tree_style {
    /* For the names, signatures and fingerprints of kernels. Bundles and the files from `kiln bind`
     * hold those, so this can never change. */
    LISTED_STYLE,
    /* For a compiler. */
    EXACT_STYLE,
} tree_style;

/* Substitutions let a short symbol stand for an enormous name, so nodes come from a budget. No tree
 * is too deep to walk by recursion, or too large to spell. */
typedef struct tree_builder {
    arena *memory;
    tree_style style;
    size_t weight_limit, bytes_left;
    bool is_exhausted; /* Every new node is an unknown one from here on. */
} tree_builder;

tree_builder tree_start(arena *a, tree_style style, size_t symbol_length);

const name_node *tree_add(tree_builder *b, name_node node);

/* The pack that `pattern` and a "..." give: "int *, float *" for "T *". */
const name_node *tree_expand(tree_builder *b, const name_node *pattern);

/* The items of a pack, with those of the packs in it. */
node_list tree_flatten(arena *a, const name_node *pack);

const name_node *tree_without_qualifiers(const name_node *type);

/* What a name is called in its own scope. */
typedef struct unqualified_name {
    const char *text; /* "part" for "a::box<int>::part". Empty for what is no name, as "int *". */
    bool is_instance; /* True for "a::box<int>", and false for "a::box<int>::part". */
} unqualified_name;

unqualified_name tree_unqualified_name(const name_node *name);

#endif
