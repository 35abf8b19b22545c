#include "compile/object/demangle.h"

#include "compile/object/spell.h"

demangled demangle(arena *a, const char *symbol) {
    symbol_tree tree = symbol_read(a, symbol, LISTED_STYLE);
    return (demangled){tree.has_basic_name ? spell(a, tree.name, LISTED_STYLE) : symbol, tree};
}

static const char *with_params(arena *a, const char *name, symbol_tree tree, tree_style style) {
    if (tree.state != ALL_PARAMS) return name;

    string_list params = {0};
    EACH (param, tree.params) {
        if ((*param)->is_unspellable) return name;
        PUSH(a, params, spell(a, *param, style));
    }
    return text_format(a, "%s(%s)", name, text_join(a, params, ", "));
}

const char *demangle_whole(arena *a, const char *symbol) {
    demangled d = demangle(a, symbol);
    return d.tree.has_basic_name ? with_params(a, d.name, d.tree, LISTED_STYLE) : symbol;
}

const char *demangle_exact(arena *a, const char *symbol) {
    symbol_tree tree = symbol_read(a, symbol, EXACT_STYLE);
    if (!tree.name || tree.name->is_unspellable) return symbol;
    return with_params(a, spell(a, tree.name, EXACT_STYLE), tree, EXACT_STYLE);
}

unqualified_name symbol_unqualified_name(arena *a, const char *symbol) {
    const name_node *name = symbol_read(a, symbol, LISTED_STYLE).name;
    return name ? tree_unqualified_name(name) : (unqualified_name){symbol, false};
}

const char *bare_name(arena *a, const char *name) {
    const char *end = name + strcspn(name, "<(");
    while (end > name && end[-1] == ' ')
        end--;

    const char *start = end;
    while (start > name && is_word_char(start[-1]))
        start--;
    return arena_copy(a, start, (size_t)(end - start));
}
