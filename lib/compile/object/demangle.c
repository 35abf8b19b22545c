#include "compile/object/demangle.h"

#include <stdlib.h>

/* Substitutions let a short symbol stand for an enormous name. */
enum { DEPTH_LIMIT = 128, OUTPUT_FREE = 1 << 20, OUTPUT_A_BYTE = 1024, OUTPUT_LIMIT = 16 << 20 };

/* A declarator goes between the halves: "int (*" and ")[4]". */
typedef struct type {
    const char *left, *right;
    bool is_pack;
    size_t count;
    const struct type *items;
} type;

typedef LIST(type) type_list;

typedef struct reader {
    arena *memory;
    const char *at;
    bool has_failed, ends_in_arguments;
    int depth;
    size_t allowance; /* The bytes that it may still make. */
    type_list substitutions, arguments;
} reader;

static type failure(reader *r) {
    r->has_failed = true;
    r->at = "";
    return (type){.left = "", .right = ""};
}

static bool spend(reader *r, size_t bytes) {
    if (bytes > r->allowance) failure(r);
    if (!r->has_failed) r->allowance -= bytes;
    return !r->has_failed;
}

static const char *join3(reader *r, const char *a, const char *b, const char *c) {
    return spend(r, strlen(a) + strlen(b) + strlen(c) + 1)
               ? text_format(r->memory, "%s%s%s", a, b, c)
               : "";
}

static type plain(const char *text) {
    return (type){.left = text, .right = ""};
}

static bool eat(reader *r, const char *prefix) {
    if (!text_starts(r->at, prefix)) return false;
    r->at += strlen(prefix);
    return true;
}

static bool until_end(reader *r) {
    if (!*r->at) failure(r);
    return *r->at && !eat(r, "E");
}

/* Whether to go into a pack. Leaving it must take one off `depth`. */
static bool descend(reader *r, type pack) {
    if (++r->depth > DEPTH_LIMIT) failure(r);
    return spend(r, pack.count * sizeof(type));
}

static void spell_into(reader *r, type t, string_list *out) {
    if (descend(r, t))
        for (size_t i = 0; i < t.count; i++)
            spell_into(r, t.items[i], out);
    r->depth--;
    if (!t.is_pack && !r->has_failed) PUSH(r->memory, *out, join3(r, t.left, t.right, ""));
}

static const char *spell(reader *r, type t) {
    string_list parts = {0};
    spell_into(r, t, &parts);
    return text_join(r->memory, parts, ", ");
}

static type pack_of(type_list items) {
    return (type){"", "", true, items.count, items.items};
}

static type remembered(reader *r, type t) {
    PUSH(r->memory, r->substitutions, t);
    return t;
}

/* "_" is the first, and "0_" the second. */
static type indexed(reader *r, const type_list *list, int base) {
    char *end = (char *)r->at;
    size_t index = *r->at == '_' ? 0 : strtoul(r->at, &end, base) + 1;
    if (*end != '_' || index >= list->count) return failure(r);
    r->at = end + 1;
    return list->items[index];
}

/* Whether an index such as "S0_" or "T_" comes next, and is no template with its arguments. */
static bool at_whole_index(const reader *r, char letter) {
    if (*r->at != letter) return false;
    const char *end = r->at + 1;
    while (is_digit(*end) || (*end >= 'A' && *end <= 'Z'))
        end++;
    return *end == '_' && end[1] != 'I';
}

static type read_type(reader *r);
static const char *read_name(reader *r, bool is_entity);

static type read_literal(reader *r) {
    if (eat(r, "_Z")) {
        const char *name = read_name(r, false);
        while (until_end(r))
            read_type(r);
        return plain(name);
    }
    bool is_builtin = *r->at >= 'a' && *r->at <= 'z', is_bool = *r->at == 'b';
    const char *type_name = spell(r, read_type(r)), *sign = eat(r, "n") ? "-" : "";
    size_t length = strspn(r->at, "0123456789");
    const char *digits = arena_copy(r->memory, r->at, length);
    r->at += length;
    if (!eat(r, "E")) return failure(r);
    if (!length) return plain("nullptr");
    if (is_bool) return plain(*digits == '0' ? "false" : "true");
    return plain(join3(r, is_builtin ? "" : join3(r, "(", type_name, ")"), sign, digits));
}

static type read_argument(reader *r) {
    if (++r->depth > DEPTH_LIMIT) return failure(r);
    type result;
    if (eat(r, "L")) {
        result = read_literal(r);
    } else if (eat(r, "J") || eat(r, "I")) {
        type_list items = {0};
        while (until_end(r)) {
            type item = read_argument(r);
            PUSH(r->memory, items, item);
        }
        result = pack_of(items);
    } else if (eat(r, "X")) {
        const char *prefix = eat(r, "ad") ? "&" : "";
        if (eat(r, "T"))
            result = indexed(r, &r->arguments, 10);
        else
            result = eat(r, "L") ? plain(join3(r, prefix, read_literal(r).left, "")) : failure(r);
        if (!eat(r, "E")) failure(r);
    } else {
        result = read_type(r);
    }
    r->depth--;
    return result;
}

static const char *with_arguments(reader *r, const char *name, bool is_entity) {
    type pack = read_argument(r);
    if (is_entity) r->arguments = (type_list){(type *)pack.items, pack.count, pack.count};
    return join3(r, name, "<", join3(r, spell(r, pack), ">", ""));
}

/* A length, and that many letters. */
static const char *read_counted(reader *r) {
    char *start;
    size_t length = strtoul(r->at, &start, 10);
    if (!is_digit(*r->at) || strnlen(start, length) < length) return failure(r).left;
    r->at = start + length;
    return arena_copy(r->memory, start, length);
}

/* Empty for what cannot be written in source. */
static const char *read_identifier(reader *r, const char *owner) {
    eat(r, "L");
    if (is_digit(*r->at)) {
        const char *name = read_counted(r);
        while (eat(r, "B")) /* ABI tags */
            read_counted(r);
        return text_among(name, "_GLOBAL__N* _INTERNAL_*") ? "" : name;
    }
    if (strnlen(r->at, 2) < 2) return failure(r).left;
    static const char operators[] = "pl+ mi- ml* dv/ rm% an& or| eo^ aS= pL+= mI-= mL*= dV/= ls<< "
                                    "rs>> eq== ne!= lt< gt> le<= ge>= "
                                    "nt! ng- co~ de* pp++ mm-- pt-> cl() ix[] ";
    const char *code = r->at;
    r->at += 2;
    if (*code == 'C' || *code == 'D') return join3(r, *code == 'D' ? "~" : "", owner, "");
    for (const char *o = operators; *o; o = strchr(o, ' ') + 1)
        if (strncmp(o, code, 2) == 0)
            return join3(r, "operator", arena_copy(r->memory, o + 2, strcspn(o + 2, " ")), "");
    return failure(r).left;
}

/* The name of the function or variable itself, unlike a type's, is not remembered. */
static const char *read_name(reader *r, bool is_entity) {
    bool is_nested = eat(r, "N");
    if (is_nested) r->at += strspn(r->at, "rVKRO");
    const char *name = "", *last = "";
    for (bool has_more = true; has_more && !r->has_failed;) {
        bool is_new = true, is_arguments = *r->at == 'I';
        if (is_arguments) {
            name = with_arguments(r, name, is_entity);
        } else if (eat(r, "St")) {
            name = "std";
            continue;
        } else if (eat(r, "S")) {
            name = spell(r, indexed(r, &r->substitutions, 36));
            is_new = false;
        } else if (eat(r, "T")) {
            name = spell(r, indexed(r, &r->arguments, 10));
        } else {
            last = read_identifier(r, last);
            name = join3(r, name, *name && *last ? "::" : "", last);
        }
        if (is_entity) r->ends_in_arguments = is_arguments;
        has_more = is_nested ? until_end(r) : !is_arguments && *r->at == 'I';
        if (is_new && has_more) remembered(r, plain(name));
    }
    return name;
}

static type decorated(reader *r, type t, char code) {
    if (code == 'r') return t;
    if (t.is_pack) {
        type_list items = {0};
        descend(r, t);
        for (size_t i = 0; i < t.count && !r->has_failed; i++) {
            type item = decorated(r, t.items[i], code);
            PUSH(r->memory, items, item);
        }
        r->depth--;
        return pack_of(items);
    }
    bool is_pointer = text_ends(t.left, "*") || text_ends(t.left, "*const");
    if (code == 'K' || code == 'V') {
        const char *word = code == 'K' ? "const" : "volatile";
        t.left = is_pointer ? join3(r, t.left, text_ends(t.left, "*") ? "" : " ", word)
                            : join3(r, word, " ", t.left);
        return t;
    }
    const char *sign = code == 'P' ? "*" : code == 'R' ? "&" : "&&";
    bool wraps = *t.right && *t.right != ')';
    t.left = join3(r, t.left, wraps ? " (" : text_ends(t.left, "*") ? "" : " ", sign);
    if (wraps) t.right = join3(r, ")", t.right, "");
    return t;
}

static type read_params(reader *r, bool to_end) {
    type_list params = {0};
    if (to_end ? !text_equal(r->at, "v") : !eat(r, "vE"))
        while (to_end ? *r->at : until_end(r)) {
            type param = read_type(r);
            PUSH(r->memory, params, param);
        }
    return pack_of(params);
}

static type read_compound(reader *r) {
    size_t qualifiers = strspn(r->at, "rVK");
    if (qualifiers || (*r->at && strchr("PRO", *r->at))) {
        const char *codes = r->at;
        r->at += MAX(qualifiers, 1);
        type t = read_type(r);
        for (size_t i = 0; i < MAX(qualifiers, 1); i++)
            t = decorated(r, t, codes[i]);
        return t;
    }
    if (eat(r, "Dp")) return read_type(r);
    if (eat(r, "F")) {
        eat(r, "Y");
        type result = read_type(r);
        result.right =
            join3(r, "(", spell(r, read_params(r, false)), join3(r, ")", result.right, ""));
        return result;
    }
    if (eat(r, "A")) {
        size_t digits = strspn(r->at, "0123456789");
        const char *length = arena_copy(r->memory, r->at, digits);
        r->at += digits;
        if (eat(r, "T")) length = spell(r, indexed(r, &r->arguments, 10));
        type element = eat(r, "_") ? read_type(r) : failure(r);
        element.right = join3(r, join3(r, "[", length, "]"), element.right, "");
        return element;
    }
    if (at_whole_index(r, 'T')) {
        r->at++;
        return indexed(r, &r->arguments, 10);
    }
    return is_digit(*r->at) || (*r->at && strchr("NST", *r->at)) ? plain(read_name(r, false))
                                                                 : failure(r);
}

static type read_type(reader *r) {
    static const struct {
        const char *code, *name;
    } builtins[] = {{"v", "void"},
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
    for (size_t i = 0; i < COUNT_OF(builtins); i++)
        if (eat(r, builtins[i].code)) return plain(builtins[i].name);
    if (at_whole_index(r, 'S')) {
        r->at++;
        return indexed(r, &r->substitutions, 36);
    }
    if (++r->depth > DEPTH_LIMIT) return failure(r);
    type t = remembered(r, read_compound(r));
    r->depth--;
    return t;
}

demangled demangle(arena *a, const char *symbol) {
    demangled result = {.name = symbol};
    const char *start = text_starts(symbol, "__nv_static_") ? strstr(symbol, "__Z") : NULL;
    reader r = {.memory = a,
                .at = start ? start + 1 : symbol,
                .allowance = MIN(OUTPUT_FREE + OUTPUT_A_BYTE * strlen(symbol), OUTPUT_LIMIT)};
    if (!eat(&r, "_Z")) return result;
    const char *name = read_name(&r, true);
    if (r.has_failed) return result;
    result.name = name;
    if (!*r.at) return result;
    if (r.ends_in_arguments) read_type(&r); /* A template's result. */
    spell_into(&r, read_params(&r, true), &result.params);
    result.has_params = !r.has_failed;
    return result;
}

const char *demangle_whole(arena *a, const char *symbol) {
    demangled d = demangle(a, symbol);
    return d.has_params ? text_format(a, "%s(%s)", d.name, text_join(a, d.params, ", ")) : d.name;
}

string_list template_arguments(arena *a, const char *name) {
    string_list arguments = {0};
    const char *start = name;
    int depth = 0;
    for (const char *c = name; *c; c++) {
        if (depth == 0 && *c == '<') arguments.count = 0, start = c + 1;
        if (depth == 1 && (*c == ',' || *c == '>') && c > start) {
            PUSH(a, arguments, arena_copy(a, start, (size_t)(c - start)));
            start = c + 2;
        }
        depth += (*c == '<' || *c == '(') - (*c == '>' || *c == ')');
    }
    return arguments;
}

const char *bare_name(arena *a, const char *name) {
    const char *end = name + strcspn(name, "<("), *start;
    while (end > name && end[-1] == ' ')
        end--;
    for (start = end; start > name && is_word_char(start[-1]);)
        start--;
    return arena_copy(a, start, (size_t)(end - start));
}
