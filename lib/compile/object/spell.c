/* A type is written in two halves, between which a declarator would go: "int (*" and ")[4]". */
#include "compile/object/spell.h"

typedef struct speller {
    arena *memory;
    tree_style style;
    buffer text;
} speller;

static void write_left(speller *s, const name_node *node);
static void write_right(speller *s, const name_node *node);

static void put(speller *s, const char *text) {
    buffer_text(s->memory, &s->text, text);
}

static bool follows_star(const speller *s) {
    return s->text.count && s->text.items[s->text.count - 1] == '*';
}

static void write_whole(speller *s, const name_node *node) {
    write_left(s, node);
    write_right(s, node);
}

/* An empty pack adds no comma. */
static void write_items(speller *s, const name_node *node, bool *is_first) {
    if (node->kind == UNEXPANDED_NODE) node = node->inner;
    if (node->kind == PACK_NODE) {
        EACH (item, node->items)
            write_items(s, *item, is_first);
        return;
    }

    if (!*is_first) put(s, ", ");
    *is_first = false;
    write_whole(s, node);
}

static void write_between(speller *s, const char *open, const name_node *node, const char *close) {
    bool is_first = true;
    put(s, open);
    if (node) write_items(s, node, &is_first);
    put(s, close);
}

/* ---- Literals ---- */

/* NULL for a type that has no literals of its own. */
static const char *suffix_of(const char *type) {
    static const char *const suffixes[][2] = {{"int", ""},         {"unsigned int", "u"},
                                              {"long", "l"},       {"unsigned long", "ul"},
                                              {"long long", "ll"}, {"unsigned long long", "ull"}};
    for (size_t i = 0; i < COUNT_OF(suffixes); i++)
        if (text_equal(type, suffixes[i][0])) return suffixes[i][1];
    return NULL;
}

static void write_exact_number(speller *s, const char *type, const char *value) {
    /* A real number is mangled as its bits, in hexadecimal. */
    if (text_among(type, "float double")) {
        buffer_format(s->memory, &s->text, "__builtin_bit_cast(%s, 0x%s%s)", type, value,
                      text_equal(type, "float") ? "u" : "ull");
        return;
    }

    /* The lowest number of a type is no literal of it: -2147483648 is a long. */
    if (text_among(value, "-2147483648 -9223372036854775808")) {
        buffer_format(s->memory, &s->text, "(%s)%sull", type, value);
        return;
    }

    /* "7u", but "(short)7". */
    const char *suffix = suffix_of(type);
    if (suffix)
        buffer_format(s->memory, &s->text, "%s%s", value, suffix);
    else
        buffer_format(s->memory, &s->text, "(%s)%s", type, value);
}

static void write_literal(speller *s, const name_node *literal) {
    const char *builtin = literal->inner->kind == BUILTIN_NODE ? literal->inner->text : "";
    const char *value = literal->text;
    /* These are listed like an enum's values: "(char16_t)97", but "97" for a char. */
    bool keeps_cast = !*builtin || text_among(builtin, "char8_t char16_t char32_t decltype*");

    if (!*value || (s->style == EXACT_STYLE && text_equal(builtin, "decltype(nullptr)"))) {
        put(s, "nullptr");
    } else if (text_equal(builtin, "bool")) {
        put(s, text_equal(value, "0") ? "false" : "true");
    } else if (keeps_cast) {
        write_between(s, "(", literal->inner, ")");
        put(s, value);
    } else if (s->style == EXACT_STYLE) {
        write_exact_number(s, builtin, value);
    } else {
        put(s, value);
    }
}

/* ---- Types ---- */

/* "int (*)[4]" and "void (*)(int)", but "int *". */
static bool needs_parentheses(const name_node *pointer) {
    return pointer->inner->kind == ARRAY_NODE || pointer->inner->kind == FUNCTION_NODE;
}

static void write_pointer(speller *s, const name_node *pointer, const char *sign) {
    write_left(s, pointer->inner);
    if (needs_parentheses(pointer))
        put(s, " (");
    else if (!follows_star(s))
        put(s, " ");

    if (pointer->kind == MEMBER_POINTER_NODE) write_between(s, "", pointer->other, "::");
    put(s, sign);
}

/* "const int", but "int *const". */
static void write_qualified(speller *s, const name_node *type) {
    node_kind qualified = tree_without_qualifiers(type)->kind;
    if (qualified == POINTER_NODE || qualified == MEMBER_POINTER_NODE) {
        write_left(s, type->inner);
        if (!follows_star(s)) put(s, " ");
        put(s, type->text);
    } else {
        put(s, type->text);
        put(s, " ");
        write_left(s, type->inner);
    }
}

static void write_left(speller *s, const name_node *node) {
    switch (node->kind) {
    case BUILTIN_NODE:
    case UNKNOWN_NODE: put(s, node->text); break;
    case NAME_NODE:
        if (node->inner) write_between(s, "", node->inner, "::");
        put(s, node->text);
        break;
    case INSTANCE_NODE:
        write_whole(s, node->inner);
        write_between(s, "<", node->other, ">");
        break;
    case LOCAL_NODE:
        write_between(s, "", node->inner, "()::");
        write_whole(s, node->other);
        break;
    case LITERAL_NODE: write_literal(s, node); break;
    case ADDRESS_NODE: write_between(s, "&", node->inner, ""); break;
    case PACK_NODE:
    case UNEXPANDED_NODE: write_between(s, "", node, ""); break;
    case POINTER_NODE:
    case MEMBER_POINTER_NODE: write_pointer(s, node, "*"); break;
    case REFERENCE_NODE: write_pointer(s, node, "&"); break;
    case RVALUE_REFERENCE_NODE: write_pointer(s, node, "&&"); break;
    case QUALIFIED_NODE: write_qualified(s, node); break;
    case ARRAY_NODE:
    case FUNCTION_NODE: write_left(s, node->inner); break;
    }
}

static void write_right(speller *s, const name_node *node) {
    switch (node->kind) {
    case POINTER_NODE:
    case MEMBER_POINTER_NODE:
    case REFERENCE_NODE:
    case RVALUE_REFERENCE_NODE:
        if (needs_parentheses(node)) put(s, ")");
        break;
    case ARRAY_NODE: write_between(s, "[", node->other, "]"); break;
    case FUNCTION_NODE:
        write_between(s, "(", node->other, ")");
        put(s, node->text);
        break;
    case QUALIFIED_NODE: break;
    default: return;
    }
    write_right(s, node->inner);
}

const char *spell(arena *a, const name_node *node, tree_style style) {
    speller s = {.memory = a, .style = style};
    write_whole(&s, node);
    return buffer_string(&s.text);
}
