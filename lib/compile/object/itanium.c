/* Each function reads one production of the ABI's grammar. After a failure the input is empty and
 * every node is an unknown one, so callers go on without checking. */
#include "compile/object/itanium.h"

#include <stdlib.h>

enum { DEPTH_LIMIT = 128 };

#define DIGITS "0123456789"

typedef struct reader {
    arena *memory;
    tree_builder builder;
    const char *at;
    int depth;
    bool has_failed;
    bool is_basic;           /* So far. See symbol_tree. */
    node_list substitutions; /* What "S_", "S0_" and so on stand for. */
    node_list arguments;     /* What "T_", "T0_" and so on stand for. */
} reader;

/* Only the symbol's own name says what "T_" means. */
typedef enum name_role { OWN_NAME, OTHER_NAME } name_role;

static const name_node *read_type(reader *r);
static const name_node *read_name(reader *r, name_role role);
static const name_node *read_argument(reader *r);
static void skip_expression(reader *r);

/* ---- The input, and new nodes ---- */

static const name_node *failure(reader *r) {
    static const name_node nothing = {.kind = UNKNOWN_NODE, .text = "", .is_unspellable = true};
    r->has_failed = true;
    r->at = "";
    return &nothing;
}

static bool at_any(const reader *r, const char *letters) {
    return *r->at && strchr(letters, *r->at);
}

static bool eat(reader *r, const char *prefix) {
    if (!text_starts(r->at, prefix)) return false;
    r->at += strlen(prefix);
    return true;
}

/* For a form that is not a basic one. */
static bool eat_rare(reader *r, const char *prefix) {
    if (!eat(r, prefix)) return false;
    r->is_basic = false;
    return true;
}

static void expect(reader *r, const char *prefix) {
    if (!eat(r, prefix)) failure(r);
}

static const char *eat_run(reader *r, const char *letters) {
    size_t length = strspn(r->at, letters);
    r->at += length;
    return arena_copy(r->memory, r->at - length, length);
}

/* Whether a list that ends in "E" has another item. */
static bool until_end(reader *r) {
    if (!*r->at) failure(r);
    return *r->at && !eat(r, "E");
}

/* Every cycle of the grammar passes through here, so a failure ends them all. */
static const name_node *nested(reader *r, const name_node *(*read)(reader *)) {
    if (r->has_failed || r->depth == DEPTH_LIMIT) return failure(r);
    r->depth++;
    const name_node *node = read(r);
    r->depth--;
    return node;
}

static const name_node *add(reader *r, name_node node) {
    const name_node *added = tree_add(&r->builder, node);
    return r->builder.is_exhausted ? failure(r) : added;
}

static const name_node *leaf(reader *r, node_kind kind, const char *text) {
    return add(r, (name_node){.kind = kind, .text = text});
}

static const name_node *around(reader *r, node_kind kind, const name_node *inner) {
    return add(r, (name_node){.kind = kind, .inner = inner});
}

static const name_node *unknown(reader *r, const char *stand_in) {
    r->is_basic = false;
    return leaf(r, UNKNOWN_NODE, stand_in);
}

/* ---- References to what came before ---- */

static const name_node *remembered(reader *r, const name_node *node) {
    PUSH(r->memory, r->substitutions, node);
    return node;
}

/* "_" is 0, and "0_" is 1. */
static size_t read_index(reader *r, int base) {
    if (eat(r, "_")) return 0;
    char *end;
    unsigned long number = strtoul(r->at, &end, base);
    r->at = end;
    expect(r, "_");
    return (size_t)MIN(number, INT32_MAX) + 1;
}

/* After the "S": "Sa" is std::allocator, and "S0_" the second thing that was remembered. */
static const name_node *read_substitution(reader *r) {
    static const char *const standard[][2] = {{"a", "allocator"}, {"b", "basic_string"},
                                              {"s", "string"},    {"i", "istream"},
                                              {"o", "ostream"},   {"d", "iostream"}};
    for (size_t i = 0; i < COUNT_OF(standard); i++) {
        if (!eat_rare(r, standard[i][0])) continue;
        const name_node *std = leaf(r, NAME_NODE, "std");
        return add(r, (name_node){.kind = NAME_NODE, .inner = std, .text = standard[i][1]});
    }

    size_t index = read_index(r, 36);
    if (r->has_failed || index >= r->substitutions.count) return failure(r);
    return r->substitutions.items[index];
}

/* After the "T". */
static const name_node *read_template_param(reader *r) {
    size_t index = read_index(r, 10);
    /* It is another template's, such as the one that a lambda is declared in. */
    if (index >= r->arguments.count) return unknown(r, "auto");

    const name_node *argument = r->arguments.items[index];
    return argument->kind == PACK_NODE ? around(r, UNEXPANDED_NODE, argument) : argument;
}

/* Whether "S0_", "Ss" or "T_" comes next, and is no template with its arguments. */
static bool at_whole_reference(const reader *r, char letter) {
    if (*r->at != letter) return false;
    const char *last = r->at + 1 + strspn(r->at + 1, DIGITS "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
    bool is_standard = letter == 'S' && last == r->at + 1 && *last && strchr("absiod", *last);
    return (*last == '_' || is_standard) && last[1] != 'I';
}

/* ---- Names ---- */

/* "4hash" */
static const char *read_counted(reader *r) {
    char *start;
    size_t length = strtoul(r->at, &start, 10);
    if (!is_digit(*r->at) || strnlen(start, length) < length) return failure(r)->text;
    r->at = start + length;
    return arena_copy(r->memory, start, length);
}

/* "B5cxx11" */
static void skip_abi_tags(reader *r) {
    while (eat(r, "B"))
        read_counted(r);
}

typedef struct operator_code {
    const char *code, *sign;
    int operands;
    bool is_basic;
} operator_code;

static const operator_code operators[] = {
    {"pl", "+", 2, true},    {"mi", "-", 2, true},    {"ml", "*", 2, true},
    {"dv", "/", 2, true},    {"rm", "%", 2, true},    {"an", "&", 2, true},
    {"or", "|", 2, true},    {"eo", "^", 2, true},    {"aS", "=", 2, true},
    {"pL", "+=", 2, true},   {"mI", "-=", 2, true},   {"mL", "*=", 2, true},
    {"dV", "/=", 2, true},   {"ls", "<<", 2, true},   {"rs", ">>", 2, true},
    {"eq", "==", 2, true},   {"ne", "!=", 2, true},   {"lt", "<", 2, true},
    {"gt", ">", 2, true},    {"le", "<=", 2, true},   {"ge", ">=", 2, true},
    {"nt", "!", 1, true},    {"ng", "-", 1, true},    {"co", "~", 1, true},
    {"de", "*", 1, true},    {"pp", "++", 1, true},   {"mm", "--", 1, true},
    {"pt", "->", 2, true},   {"cl", "()", 2, true},   {"ix", "[]", 2, true},
    {"ps", "+", 1, false},   {"ad", "&", 1, false},   {"aa", "&&", 2, false},
    {"oo", "||", 2, false},  {"cm", ",", 2, false},   {"rM", "%=", 2, false},
    {"aN", "&=", 2, false},  {"oR", "|=", 2, false},  {"eO", "^=", 2, false},
    {"lS", "<<=", 2, false}, {"rS", ">>=", 2, false}, {"ss", "<=>", 2, false},
    {"pm", "->*", 2, false}, {"qu", "?", 3, false},
};

static const operator_code *read_operator(reader *r) {
    for (const operator_code *o = operators; o < operators + COUNT_OF(operators); o++) {
        if (!eat(r, o->code)) continue;
        r->is_basic &= o->is_basic;
        return o;
    }
    failure(r);
    return operators;
}

/* After the "U": "t_" is an unnamed type, and "liE0_" the second lambda that takes an int. */
static const name_node *read_unnamed_type(reader *r) {
    bool is_lambda = eat(r, "l");
    if (!is_lambda) expect(r, "t");
    while (is_lambda && until_end(r))
        read_type(r);

    size_t number = read_index(r, 10) + 1;
    return unknown(r, text_format(r->memory, "%s_%zu", is_lambda ? "lambda" : "unnamed", number));
}

/* One more part of a name. `scope` is NULL before the first. */
static const name_node *read_unqualified(reader *r, const name_node *scope) {
    name_node name = {.kind = NAME_NODE, .inner = scope};
    eat(r, "L"); /* It is static. */

    if (is_digit(*r->at)) {
        name.text = read_counted(r);
        skip_abi_tags(r);
        /* Source cannot name an anonymous namespace, or the one that NVRTC makes for each unit. */
        if (text_among(name.text, "_GLOBAL__N* _INTERNAL_*")) return scope;
        return add(r, name);
    }

    if (eat(r, "U")) {
        const name_node *type = read_unnamed_type(r);
        if (!scope) return type;
        name.text = type->text;
        name.other = type; /* Which makes the whole name unspellable. */
        return add(r, name);
    }

    /* "C1" is a constructor, and "D1" a destructor. */
    if (scope && at_any(r, "CD") && is_digit(r->at[1])) {
        const char *tilde = *r->at == 'D' ? "~" : "";
        r->at += 2;
        name.text = text_format(r->memory, "%s%s", tilde, tree_unqualified_name(scope).text);
        return add(r, name);
    }

    name.text = text_format(r->memory, "operator%s", read_operator(r)->sign);
    return add(r, name);
}

/* "IifE" after the name of a template. */
static const name_node *read_instance(reader *r, const name_node *template, name_role role) {
    const name_node *arguments = read_argument(r);
    if (!template) return failure(r);
    if (role == OWN_NAME) r->arguments = arguments->items;
    return add(r, (name_node){.kind = INSTANCE_NODE, .inner = template, .other = arguments});
}

/* "1fiE" is f(int). Its types are not kept, but later ones may refer to them. */
static const name_node *read_other_symbol(reader *r) {
    const name_node *name = read_name(r, OTHER_NAME);
    while (until_end(r))
        read_type(r);
    return name;
}

/* After the "Z": "4mainvE1s" is the s that main() declares. */
static const name_node *read_local_name(reader *r) {
    name_node local = {.kind = LOCAL_NODE};
    local.inner = read_other_symbol(r);
    local.other = read_name(r, OTHER_NAME);

    /* "_0" and "__12_" tell namesakes apart. */
    if (eat(r, "__"))
        read_index(r, 10);
    else if (*r->at == '_' && is_digit(r->at[1]))
        r->at += 2;
    return add(r, local);
}

/* After the "D": "T...E" or "t...E". */
static const name_node *read_decltype(reader *r) {
    skip_expression(r);
    expect(r, "E");
    return unknown(r, "decltype(expression)");
}

/* "4hashIiE", or "N2ns4hashIiEE" for one in a scope. Every prefix is remembered. The whole is only
 * if it is a type, which read_type() sees to. */
static const name_node *read_name(reader *r, name_role role) {
    if (eat_rare(r, "Z")) return nested(r, read_local_name);

    bool is_scoped = eat(r, "N");
    if (is_scoped) r->at += strspn(r->at, "rVKRO"); /* A member function's qualifiers. */
    const name_node *name = eat(r, "St") ? leaf(r, NAME_NODE, "std") : NULL;

    for (bool has_more = true; has_more;) {
        bool is_arguments = *r->at == 'I';
        bool is_substitution = eat(r, "S");
        if (is_substitution)
            name = read_substitution(r);
        else if (is_arguments)
            name = read_instance(r, name, role);
        else if (eat(r, "T"))
            name = read_template_param(r);
        else if (eat(r, "DT") || eat(r, "Dt"))
            name = read_decltype(r);
        else
            name = read_unqualified(r, name);

        /* "M" follows a variable whose initialiser holds the lambda that comes next. */
        if (is_scoped) eat_rare(r, "M");
        has_more = is_scoped ? until_end(r) : !is_arguments && *r->at == 'I';
        if (has_more && !is_substitution) remembered(r, name ? name : leaf(r, NAME_NODE, ""));
        /* A substitution for an anonymous namespace. */
        if (name && name->kind == NAME_NODE && !*name->text) name = NULL;
    }
    return name ? name : leaf(r, NAME_NODE, "");
}

/* ---- Template arguments ---- */

/* After the "L": "j7E" is 7u, "in3E" is -3, and "_Z1fiE" is the function f. */
static const name_node *read_literal(reader *r) {
    if (eat(r, "_Z")) return read_other_symbol(r);

    const name_node *type = read_type(r);
    const char *sign = eat(r, "n") ? "-" : "";
    const char *digits = eat_run(r, DIGITS "abcdef");
    r->is_basic &= !strpbrk(digits, "abcdef");
    expect(r, "E");

    const char *value = text_format(r->memory, "%s%s", sign, digits);
    return add(r, (name_node){.kind = LITERAL_NODE, .inner = type, .text = value});
}

/* Keeps a parameter, a literal or an address, and skips any other. */
static const name_node *read_expression(reader *r) {
    if (eat(r, "T") || eat(r, "adT")) return read_template_param(r);
    if (eat(r, "L")) return read_literal(r);
    if (eat(r, "adL")) return around(r, ADDRESS_NODE, read_literal(r));
    if (eat_rare(r, "spT")) return tree_expand(&r->builder, read_template_param(r));

    skip_expression(r);
    return unknown(r, "(expression)");
}

static const name_node *read_pack(reader *r) {
    name_node pack = {.kind = PACK_NODE};
    while (until_end(r))
        PUSH(r->memory, pack.items, read_argument(r));
    return add(r, pack);
}

static const name_node *read_argument(reader *r) {
    if (eat(r, "L")) return nested(r, read_literal);
    if (eat(r, "J") || eat(r, "I")) return nested(r, read_pack);
    if (!eat(r, "X")) return read_type(r);

    const name_node *value = nested(r, read_expression);
    expect(r, "E");
    return value;
}

/* ---- Expressions ---- */

/* The name in "T::name", "x.name" or "name(x)", which may have template arguments. */
static void skip_unresolved_name(reader *r) {
    if (eat(r, "on"))
        read_operator(r);
    else
        read_counted(r);
    if (*r->at == 'I') read_argument(r);
}

/* Each letter stands for one operand: an expression, a type, a name, an operator, or a list of
 * expressions or of arguments up to an "E". */
static void skip_operands(reader *r, const char *operands) {
    for (const char *operand = operands; *operand; operand++) {
        if (*operand == 'e') skip_expression(r);
        if (*operand == 't') read_type(r);
        if (*operand == 'n') skip_unresolved_name(r);
        if (*operand == 'o') read_operator(r);
        if (*operand == 'A') nested(r, read_pack);
        while (*operand == 'E' && until_end(r))
            skip_expression(r);
    }
}

static void skip_operation(reader *r) {
    static const char *const forms[][2] = {
        {"sr", "tn"}, {"cl", "E"},  {"il", "E"},   {"tl", "tE"},  {"st", "t"},  {"at", "t"},
        {"ti", "t"},  {"sz", "e"},  {"az", "e"},   {"te", "e"},   {"nx", "e"},  {"sZ", "e"},
        {"sp", "e"},  {"gs", "e"},  {"pp_", "e"},  {"mm_", "e"},  {"sP", "A"},  {"dt", "en"},
        {"pt", "en"}, {"ds", "ee"}, {"sc", "te"},  {"dc", "te"},  {"rc", "te"}, {"cc", "te"},
        {"fl", "oe"}, {"fr", "oe"}, {"fL", "oee"}, {"fR", "oee"}, {"di", "ne"}, {"u", "nA"}};
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        if (!eat(r, forms[i][0])) continue;
        skip_operands(r, forms[i][1]);
        return;
    }

    /* "cvi" and one operand is (int)x. With "_" and a list it is int(x, y). */
    if (eat(r, "cv")) {
        read_type(r);
        skip_operands(r, eat(r, "_") ? "E" : "e");
        return;
    }

    for (int left = read_operator(r)->operands; left > 0; left--)
        skip_expression(r);
}

static const name_node *pass_expression(reader *r) {
    if (eat(r, "L")) return read_literal(r);
    if (eat(r, "T")) return read_template_param(r);

    /* "fp0_" and "fL0pK_" are parameters of the function. */
    if (text_starts(r->at, "fp") || (text_starts(r->at, "fL") && is_digit(r->at[2]))) {
        r->at += 1 + strspn(r->at + 1, "LprVK" DIGITS);
        expect(r, "_");
    } else if (is_digit(*r->at) || text_starts(r->at, "on")) {
        skip_unresolved_name(r);
    } else {
        skip_operation(r);
    }
    return NULL;
}

/* The types in it are still read, since later ones may refer to them. */
static void skip_expression(reader *r) {
    nested(r, pass_expression);
}

/* ---- Types ---- */

/* NULL if another type comes next. */
static const name_node *read_builtin(reader *r) {
    static const char *const basic[][2] = {{"v", "void"},
                                           {"b", "bool"},
                                           {"c", "char"},
                                           {"a", "signed char"},
                                           {"h", "unsigned char"},
                                           {"s", "short"},
                                           {"t", "unsigned short"},
                                           {"i", "int"},
                                           {"j", "unsigned int"},
                                           {"l", "long"},
                                           {"m", "unsigned long"},
                                           {"x", "long long"},
                                           {"y", "unsigned long long"},
                                           {"n", "__int128"},
                                           {"o", "unsigned __int128"},
                                           {"f", "float"},
                                           {"d", "double"},
                                           {"e", "long double"},
                                           {"w", "wchar_t"},
                                           {"z", "..."},
                                           {"Ds", "char16_t"},
                                           {"Di", "char32_t"},
                                           {"Du", "char8_t"},
                                           {"Dn", "decltype(nullptr)"}};
    static const char *const rare[][2] = {{"g", "__float128"},   {"Dh", "__fp16"},
                                          {"DF16_", "_Float16"}, {"DF16b", "__bf16"},
                                          {"Da", "auto"},        {"Dc", "decltype(auto)"}};
    for (size_t i = 0; i < COUNT_OF(basic); i++)
        if (eat(r, basic[i][0])) return leaf(r, BUILTIN_NODE, basic[i][1]);
    for (size_t i = 0; i < COUNT_OF(rare); i++)
        if (eat_rare(r, rare[i][0])) return leaf(r, BUILTIN_NODE, rare[i][1]);
    return NULL;
}

static const char *qualifier_word(char code) {
    if (code == 'K') return "const";
    return code == 'V' ? "volatile" : "__restrict__";
}

/* "VKi" is const volatile int. */
static const name_node *read_qualified(reader *r) {
    const char *codes = eat_run(r, "rVK");
    const name_node *type = read_type(r);
    for (const char *code = codes; *code && !r->has_failed; code++) {
        name_node qualified = {
            .kind = QUALIFIED_NODE, .text = qualifier_word(*code), .inner = type};
        type = add(r, qualified);
    }
    return type;
}

/* "FviE" is void(int), and "KDoFviRE" is void(int) const & noexcept. */
static const name_node *read_function(reader *r) {
    buffer suffix = {0};
    for (const char *code = eat_run(r, "rVK"); *code; code++)
        buffer_format(r->memory, &suffix, " %s", qualifier_word(*code));
    bool is_noexcept = eat_rare(r, "Do");
    expect(r, "F");
    eat(r, "Y"); /* extern "C" */
    const name_node *result = read_type(r);

    name_node params = {.kind = PACK_NODE};
    if (text_starts(r->at, "vE") || text_starts(r->at, "vRE") || text_starts(r->at, "vOE")) r->at++;
    while (*r->at && *r->at != 'E' && !text_starts(r->at, "RE") && !text_starts(r->at, "OE"))
        PUSH(r->memory, params.items, read_type(r));

    if (eat_rare(r, "R")) buffer_text(r->memory, &suffix, " &");
    if (eat_rare(r, "O")) buffer_text(r->memory, &suffix, " &&");
    if (is_noexcept) buffer_text(r->memory, &suffix, " noexcept");
    expect(r, "E");

    name_node function = {.kind = FUNCTION_NODE, .inner = result, .text = buffer_string(&suffix)};
    function.other = add(r, params);
    return add(r, function);
}

/* After the "M": "1Si" is int S::*. A member function's qualifiers are part of its type. */
static const name_node *read_member_pointer(reader *r) {
    name_node pointer = {.kind = MEMBER_POINTER_NODE};
    pointer.other = read_type(r);

    const char *unqualified = r->at + strspn(r->at, "rVK");
    bool is_function = *unqualified == 'F' || text_starts(unqualified, "Do");
    pointer.inner = is_function ? remembered(r, read_function(r)) : read_type(r);
    return add(r, pointer);
}

/* After the "A": "3_i" is int[3], "_i" is int[], and "T__i" is int[N]. */
static const name_node *read_array(reader *r) {
    name_node array = {.kind = ARRAY_NODE};
    if (is_digit(*r->at)) {
        name_node length = {.kind = LITERAL_NODE, .text = eat_run(r, DIGITS)};
        length.inner = leaf(r, BUILTIN_NODE, "int");
        array.other = add(r, length);
    } else if (*r->at != '_') {
        r->is_basic &= *r->at == 'T';
        array.other = read_expression(r);
    }

    expect(r, "_");
    array.inner = read_type(r);
    return add(r, array);
}

/* After the "Dv": "4_f" is GCC's vector of four floats. */
static const name_node *read_vector(reader *r) {
    read_index(r, 10);
    read_type(r);
    return unknown(r, "vector");
}

static const name_node *read_compound(reader *r) {
    if (at_any(r, "rVK")) return read_qualified(r);
    if (eat(r, "P")) return around(r, POINTER_NODE, read_type(r));
    if (eat(r, "R")) return around(r, REFERENCE_NODE, read_type(r));
    if (eat(r, "O")) return around(r, RVALUE_REFERENCE_NODE, read_type(r));
    if (eat_rare(r, "M")) return read_member_pointer(r);
    if (eat(r, "A")) return read_array(r);
    if (*r->at == 'F' || text_starts(r->at, "Do")) return read_function(r);
    if (eat(r, "Dp")) return tree_expand(&r->builder, read_type(r));
    if (eat(r, "DT") || eat(r, "Dt")) return read_decltype(r);
    if (eat(r, "Dv")) return read_vector(r);
    if (eat_rare(r, "u")) return leaf(r, BUILTIN_NODE, read_counted(r)); /* A vendor's own. */

    if (at_whole_reference(r, 'T') && eat(r, "T")) return read_template_param(r);
    return at_any(r, "NSTZ" DIGITS) ? read_name(r, OTHER_NAME) : failure(r);
}

/* Every type is remembered, unless it is built in or was remembered before. */
static const name_node *read_type(reader *r) {
    const name_node *builtin = read_builtin(r);
    if (builtin) return builtin;
    if (at_whole_reference(r, 'S') && eat(r, "S")) return read_substitution(r);
    return remembered(r, nested(r, read_compound));
}

/* ---- Symbols ---- */

/* Stops at a parameter that cannot be read, and keeps those before it. */
static node_list read_params(reader *r) {
    node_list params = {0};
    if (text_equal(r->at, "v")) return params;

    size_t weight = 0;
    while (*r->at) {
        const name_node *param = read_type(r);
        weight += param->weight;
        if (r->builder.is_exhausted || weight > r->builder.weight_limit) failure(r);
        if (r->has_failed) break;

        node_list expanded = tree_flatten(r->memory, param);
        EACH (item, expanded)
            PUSH(r->memory, params, *item);
    }
    return params;
}

/* In relocatable code, a static symbol has a prefix: "__nv_static_21__..._a_cu__Z1kv". */
static const char *without_unit_prefix(const char *symbol) {
    const char *start = text_starts(symbol, "__nv_static_") ? strstr(symbol, "__Z") : NULL;
    return start ? start + 1 : symbol;
}

symbol_tree symbol_read(arena *a, const char *symbol, tree_style style) {
    reader r = {.memory = a,
                .builder = tree_start(a, style, strlen(symbol)),
                .at = without_unit_prefix(symbol),
                .is_basic = true};
    if (!eat(&r, "_Z")) return (symbol_tree){0};

    const name_node *name = read_name(&r, OWN_NAME);
    if (r.has_failed) return (symbol_tree){0};
    symbol_tree tree = {.name = name, .has_basic_name = r.is_basic};

    if (*r.at) {
        /* A template's symbol has its result before its parameters. */
        if (name->kind == INSTANCE_NODE) read_type(&r);
        tree.params = read_params(&r);
        tree.state = r.has_failed ? LEADING_PARAMS : ALL_PARAMS;
    }
    tree.is_basic = r.is_basic && !r.has_failed;
    return tree;
}
