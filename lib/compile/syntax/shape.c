#include "compile/syntax/shape.h"

typedef struct scanner {
    const syntax *code;
    size_t limit;
    value_test names_value;
    const void *context;
    shape found;
} scanner;

static void read_template_headers(const syntax *s, shape *found) {
    size_t i = found->begin;
    if (at(s, i, "extern") && at(s, i + 1, "template")) {
        found->has.is_extern = true;
        i++;
    }

    /* `template <class T>`, `template <>`, and `template` alone for an instantiation. */
    for (; at(s, i, "template"); found->header_end = i) {
        size_t open = i + 1;
        i = skip_angles(s, open);
        found->template_params = i > open ? item_count(s, open + 1, i - 1) : 0;
        found->is_instantiation = i == open;
        found->is_full_specialisation |= i == open + 2;
        found->is_template |= i > open + 2;
    }
    found->start = i;
}

static void note_attribute(const syntax *s, size_t i, keywords *has) {
    size_t end = step(s, i + 1);
    has->global |= has_word(s, i, end, "global");
    has->device |= has_word(s, i, end, "device");
    has->host |= has_word(s, i, end, "host");
}

static void note_keyword(const syntax *s, size_t i, shape *found) {
    keywords *has = &found->has;
    has->global |= at(s, i, "__global__");
    has->device |= at(s, i, "__device__");
    has->host |= at(s, i, "__host__");
    has->shared |= at(s, i, "__shared__");
    has->managed |= at(s, i, "__managed__");
    has->constant |= at(s, i, "__constant__");
    if (at(s, i, "__attribute__")) note_attribute(s, i, has);

    has->constexpr |= at(s, i, "constexpr") || at(s, i, "consteval");
    has->is_const |= at_any(s, i, "const __const __const__");
    has->is_inline |= at_any(s, i, "inline __forceinline__ __inline__ __inline");
    has->is_static |= at(s, i, "static");
    has->is_extern |= at(s, i, "extern") && s->tokens[i + 1].kind != LITERAL_TOKEN;
    has->is_typedef |= at(s, i, "typedef");
    has->is_friend |= at(s, i, "friend");
    has->is_virtual |= (at(s, i, "virtual") && !found->class_body && !found->after_class_key) ||
                       (found->params && at_any(s, i, "override final"));

    if (!found->after_class_key && !found->params && at_any(s, i, CLASS_KEYS))
        found->after_class_key = i + 1;
}

/* Whether the parentheses hold a value, as in `dim3 grid(n + 1)`, and not parameters. */
static bool holds_value(const scanner *c, size_t open) {
    const syntax *s = c->code;
    size_t first = open + 1, close = s->partner[open];
    if (!at_word(s, first)) return !at_any(s, first, ") :: ... [");
    if (at_any(s, first, "sizeof true false nullptr new")) return true;

    size_t last_name = first;
    while (at(s, last_name + 1, "::") && at_word(s, last_name + 2))
        last_name += 2;
    if (!at_word(s, last_name + 1) && c->names_value(c->context, symbol_at(s, last_name)))
        return true;

    for (size_t i = first; i < close && !at(s, i, "="); i = step_over_name(s, i))
        if (s->tokens[i].kind == NUMBER_TOKEN || at_any(s, i, "+ - / % . -> ? | ^ <<")) return true;
    return false;
}

static bool opens_parameters(const scanner *c, size_t name, size_t open) {
    const syntax *s = c->code;
    const keywords *has = &c->found.has;
    if (has->shared || has->managed || has->constant) return false;
    if (at_any(s, name, ATTRIBUTE_WORDS " " TYPE_KEYWORDS " " QUALIFIERS " " SPECIFIERS))
        return false;

    /* In `API(void) f()` and `T (max)()`, the function is still to come. */
    size_t next = step(s, open);
    if (at(s, next, "(")) return false;
    if (at_word(s, next) && !at_any(s, next, ATTRIBUTE_WORDS " " QUALIFIERS " override final try"))
        return false;
    return has->global || at_any(s, next, "{ :") || !holds_value(c, open);
}

/* Past "operator" and its sign or type. */
static size_t read_operator(scanner *c, size_t i) {
    const syntax *s = c->code;
    size_t open = i + (at(s, i + 1, "(") ? 3 : 1);
    while (open < c->limit && !at_any(s, open, "( ;"))
        open = step_over_name(s, open);

    c->found.is_operator = true;
    c->found.function_name = i;
    if (!at(s, open, "(")) return open;
    c->found.params = open;
    return step(s, open);
}

static size_t read_word(scanner *c, size_t i) {
    const syntax *s = c->code;
    shape *found = &c->found;
    if (at(s, i, "operator") && !found->params) return read_operator(c, i);

    /* The braces of `requires requires (T t) { ... }` are no body. */
    if (at(s, i, "requires") && at_any(s, i - 1, "requires && ||"))
        return step(s, at(s, i + 1, "(") ? step(s, i + 1) : i + 1);

    note_keyword(s, i, found);
    if (at(s, i, "try") && found->params && !found->body) found->body = i;

    size_t next = step_over_name(s, i);
    if (at_any(s, i, ATTRIBUTE_WORDS) && at(s, next, "(")) return step(s, next);
    if (found->params || !at(s, next, "(") || !opens_parameters(c, i, next)) return next;
    found->function_name = i;
    found->params = next;
    return step(s, next);
}

/* A function whose name is in parentheses: `T (max)()`, or `void (*handler())(int)`. */
static void read_parentheses(scanner *c, size_t open) {
    const syntax *s = c->code;
    size_t close = s->partner[open];
    if (!at_any(s, close + 1, "( [") || close < open + 2) return;

    bool is_pointer =
        has_word(s, open + 1, close, "&") || at(s, open + 1, "*") || at(s, close - 2, "*");
    if (at_word(s, close - 1) && !is_pointer && at(s, close + 1, "(") &&
        !at(s, close - 1, "const")) {
        c->found.function_name = close - 1;
        c->found.params = close + 1;
    } else if (at(s, close - 1, ")") && at_word(s, s->opening[close - 1] - 1)) {
        c->found.params = s->opening[close - 1];
        c->found.function_name = c->found.params - 1;
    }
}

/* Returns whether the braces end a function. */
static bool read_braces(scanner *c, size_t open) {
    const syntax *s = c->code;
    shape *found = &c->found;
    if (!found->params) {
        if (found->after_class_key && !found->class_body) found->class_body = open;
        return false;
    }

    /* In `point() : x{0} {}`, the first braces hold a value. */
    bool initialises_member = found->body && !at_any(s, open - 1, ") } ... try");
    if (!found->body) found->body = open;
    return !initialises_member && !at(s, step(s, open), "catch");
}

static size_t find_end(scanner *c) {
    const syntax *s = c->code;
    shape *found = &c->found;
    bool has_only_names = at_any(s, found->start, "using namespace static_assert concept");

    size_t i = found->start;
    while (i < c->limit && !at(s, i, ";")) {
        if (has_only_names || found->initialiser) {
            i = step(s, i);
            continue;
        }
        if (at_word(s, i)) {
            i = read_word(c, i);
            continue;
        }

        if (at(s, i, "=")) found->initialiser = i;
        if (at(s, i, ":") && found->params && !found->body) found->body = i;
        if (at(s, i, "(") && !found->params) read_parentheses(c, i);
        if (at(s, i, "{") && read_braces(c, i)) return step(s, i);

        /* In `const char *name`, what is declared is not const. */
        if (at(s, i, "*") && !found->params) found->has.is_const = false;
        i = step(s, i);
    }
    return i + 1;
}

shape shape_at(const syntax *s, size_t begin, size_t limit, value_test names_value,
               const void *context) {
    scanner c = {s, limit, names_value, context, {.begin = begin}};
    read_template_headers(s, &c.found);
    size_t end = find_end(&c);
    c.found.end = MAX(MIN(end, limit), begin + 1);
    return c.found;
}
