#include "compile/rewrite/gnu_dialect.h"

#include "compile/rewrite/gnu_declarations.h"

#define IGNORED_ATTRIBUTES "vector_size __vector_size__ ms_struct __ms_struct__"

typedef struct translator {
    arena *memory;
    const parsed_unit *unit;
    const syntax *code;
    edits *out;
    std_supply *supply;
    dialect_findings found;
} translator;

static void leave_unsupported(translator *t, size_t i, const char *name) {
    PUSH(t->memory, t->found.unsupported, (noted_form){&t->code->tokens[i], name});
}

static void leave_different(translator *t, size_t i, const char *warning) {
    PUSH(t->memory, t->found.different, (noted_form){&t->code->tokens[i], warning});
}

static void replace(translator *t, size_t i, const char *text) {
    edits_replace(t->out, i, i + 1, text);
}

/* ---- Words ---- */

static void respell_keyword(translator *t, size_t i) {
    static const char *const spellings[][2] = {
        {"__asm__", "asm"},           {"__asm", "asm"},           {"__const__", "const"},
        {"__const", "const"},         {"__volatile", "volatile"}, {"__signed__", "signed"},
        {"__signed", "signed"},       {"__extension__", ""},      {"__decltype", "decltype"},
        {"__alignof", "__alignof__"}, {"__null", "0L"},           {"__attribute", "__attribute__"},
    };
    for (size_t k = 0; k < COUNT_OF(spellings); k++)
        if (at(t->code, i, spellings[k][0])) replace(t, i, spellings[k][1]);
}

/* Whether the tokens can be nothing but a type, as far as the unit tells. */
static bool is_type(const translator *t, size_t begin, size_t end) {
    const syntax *s = t->code;
    if (at_any(s, begin, TYPE_KEYWORDS " " QUALIFIERS " " CLASS_KEYS " typename"))
        return !at(s, begin + 1, "(");

    uint32_t roles = namesakes_of(&t->unit->outline, symbol_at(s, begin))->roles;
    bool is_whole =
        step_over_name(s, begin) == end || at_any(s, end - 1, "& &&") || at(s, end - 1, "*");
    return is_whole && is_outer_name(t->unit, begin) && roles & (ROLE_BIT(CLASS) | ROLE_BIT(ALIAS));
}

/* typeof(x) is decltype(x) without a reference, and takes a type too. */
static void translate_typeof(translator *t, size_t i) {
    const syntax *s = t->code;
    if (!at(s, i + 1, "(") || namesakes_of(&t->unit->outline, symbol_at(s, i))->roles) return;

    size_t close = s->partner[i + 1];
    std_supply_name(t->supply, "::kiln_typeof_");
    if (is_type(t, i + 2, close)) {
        edits_replace(t->out, i, i + 2, "kiln_typeof_<");
        replace(t, close, ">");
    } else {
        replace(t, i, "kiln_typeof_<decltype");
        edits_insert_first(t->out, close + 1, ">");
    }
}

/* __builtin_offsetof(type, member) */
static void translate_offsetof(translator *t, size_t i) {
    const syntax *s = t->code;
    if (!at(s, i + 1, "(")) return;

    size_t close = s->partner[i + 1], comma = item_end(s, i + 2, close);
    if (comma == close) return;
    edits_replace(t->out, i, i + 2, "((size_t)__INTADDR__(&((");
    replace(t, comma, "*)0)->");
    edits_insert(t->out, close, ")");
}

/* '\e' is the escape character. */
static void respell_escapes(translator *t, size_t i) {
    const char *text = symbol_at(t->code, i)->text;
    if (!strstr(text, "\\e") || text[strcspn(text, "R\"'")] == 'R') return;

    buffer respelled = {0};
    for (const char *c = text; *c; c++) {
        bool is_escape = *c == '\\' && c[1];
        if (is_escape && c[1] == 'e')
            buffer_text(t->memory, &respelled, "\\033");
        else
            buffer_add(t->memory, &respelled, c, 1 + is_escape);
        c += is_escape;
    }
    replace(t, i, respelled.items);
}

/* ---- Expressions ---- */

/* Where the last statement in the braces starts. */
static size_t last_statement(const syntax *s, size_t open) {
    size_t start = open + 1, last = s->partner[open] - 1;
    for (size_t i = start; i < last; i = step(s, i)) {
        bool ends_block = at(s, i, "{") && (i == start || at_any(s, i - 1, ") else do"));
        if (at(s, i, ";") || ends_block) start = step(s, i);
    }
    return start;
}

/* `({ int a = f(); a + 1; })` becomes `([&] { int a = f(); return a + 1; }())`. */
static void translate_statement_expression(translator *t, size_t open) {
    const syntax *s = t->code;
    size_t brace = open + 1, close = s->partner[brace];
    bool has_statements = false;
    for (size_t i = brace + 1; i < close; i = step(s, i))
        has_statements |= at_any(s, i, "; if for while switch");
    if (!has_statements || !at(s, close + 1, ")")) return;

    if (has_word(s, brace, close, "return")) {
        leave_unsupported(t, open, "a statement expression that returns from its function");
        return;
    }

    size_t last = last_statement(s, brace);
    bool is_declaration =
        at_any(s, last, SPECIFIERS " " QUALIFIERS " " CLASS_KEYS " using") ||
        (at_word(s, last) && at_word(s, last + 1) && !at_any(s, last, EXPRESSION_KEYWORDS));
    bool has_value =
        at(s, close - 1, ";") && !is_declaration &&
        !at_any(s, last, "; if else for while do switch asm __asm__ __asm static_assert");
    edits_insert(t->out, brace, "[&]");
    if (has_value) edits_insert_first(t->out, last, "return");
    edits_insert(t->out, close + 1, "()");
}

/* Whether an expression, and no declaration, goes on after the token at `i`. */
static bool precedes_operand(const syntax *s, size_t i) {
    if (at(s, i - 1, "operator")) return false;
    if (at_word(s, i)) return at_any(s, i, "return else do __extension__");
    return s->tokens[i].kind == MARK_TOKEN && !at_any(s, i, "] > >> && ||") &&
           !(at(s, i, ")") && (at_word(s, s->opening[i] - 1) || !at_word(s, s->opening[i] + 1)));
}

/* `(point){1, 2}` becomes `kiln_same_<point>{1, 2}`. */
static void translate_compound_literal(translator *t, size_t open) {
    const syntax *s = t->code;
    size_t close = s->partner[open];
    if (close == open + 1 || open == 0 || !precedes_operand(s, open - 1)) return;
    for (size_t i = open + 1; i < close; i = step_over_name(s, i))
        if (!at_word(s, i) && !at_any(s, i, ":: [") && !at(s, i, "*") &&
            !at_any(s, i - 1, TYPE_OPERATORS))
            return;

    std_supply_name(t->supply, "::kiln_same_");
    replace(t, open, "kiln_same_<");
    replace(t, close, ">");
}

/* `a ?: b` becomes `a ? a : b`, if working out `a` twice does no harm. */
static void translate_short_conditional(translator *t, size_t question) {
    const syntax *s = t->code;
    size_t start = question;
    while (start > 0 && !at_any(s, start - 1, "( [ { } , ; ? : = += -= |= &= ^= /= return else") &&
           !at(s, start - 1, "*=")) {
        size_t before = at_any(s, start - 1, ") ]") ? s->opening[start - 1] : start - 1;
        if (at(s, before, "(") && at_any(s, before - 1, "if while for")) break;
        start = before;
    }

    for (size_t i = start; i < question; i++) {
        bool is_call =
            at(s, i, "(") && (at_word(s, i - 1) || at_any(s, i - 1, "> ) ]")) && i > start;
        if (is_call || at_any(s, i, "++ -- = += -= |= &= ^= {")) {
            leave_unsupported(t, question, "`a ?: b`, where `a` has a call or a side effect");
            return;
        }
    }
    edits_insert(t->out, question + 1, spelling_between(t->memory, s, start, question));
}

static void check_case(translator *t, size_t label) {
    const syntax *s = t->code;
    size_t dots = label + 1;
    while (dots < s->count && !at_any(s, dots, "... : ; }"))
        dots = step(s, dots);
    if (at(s, dots, "...")) leave_unsupported(t, label, "a case range, as its first value alone");
}

/* `{[0] = a, [1] = b}` becomes `{a, b}`. GCC takes no other order either. */
static void translate_designators(translator *t, size_t brace) {
    const syntax *s = t->code;
    size_t close = s->partner[brace];
    if (!at_any(s, brace + 1, ". [")) return;

    long position = 0;
    for (size_t i = brace + 1; i < close; i = item_end(s, i, close) + 1, position++) {
        t->found.needs_cxx20 |= at(s, i, ".");
        if (!at(s, i, "[") || !at(s, step(s, i), "=")) continue;

        if (step(s, i) == i + 3 && at(s, i + 1, text_format(t->memory, "%ld", position)))
            edits_hide(t->out, i, i + 4);
        else
            leave_unsupported(t, i, "an array designator that is not the element's plain number");
    }
}

/* nvcc lets a constexpr or host-device function throw, as long as the device never gets there. */
static void translate_throws(translator *t, const declaration *d) {
    const syntax *s = t->code;
    for (size_t i = d->at.body; i < d->at.end; i++) {
        if (!at(s, i, "throw") || !edits_shows(t->out, i)) continue;
        std_supply_name(t->supply, "::kiln_thrown_");
        edits_replace(t->out, i, throw_end(s, i), "kiln_thrown_()");
    }
}

/* A parameter is a pointer whatever its length, so `int all[0]` becomes `int all[]`. */
static void translate_empty_arrays(translator *t, const declaration *d) {
    const syntax *s = t->code;
    size_t close = params_end(&t->unit->outline, d);
    for (size_t i = d->at.params + 1; i < close; i = item_end(s, i, close) + 1) {
        size_t name = declared_name(s, i, item_end(s, i, close), true);
        if (at_word(s, name) && at(s, name + 1, "[") && at(s, name + 2, "0") &&
            at(s, name + 3, "]"))
            edits_hide(t->out, name + 2, name + 3);
    }
}

/* In `[=] __device__ (int i) {`, which NVRTC refuses. In device code the mark says nothing new. */
static bool marks_lambda(const syntax *s, size_t i) {
    while (at_any(s, i - 1, "__host__ __device__ mutable"))
        i--;
    if (at(s, i - 1, ")")) i = s->opening[i - 1];
    return at(s, i - 1, "]") && !at(s, i - 2, "]") && !at(s, s->opening[i - 1] - 1, "operator") &&
           s->opening[i] < s->count;
}

/* In `friend class ns::name;`, NVRTC does not look into inline namespaces unless `class` goes. */
static void translate_friend(translator *t, size_t i) {
    const syntax *s = t->code;
    if (!at_any(s, i + 1, "class struct") || at_any(s, i - 1, "> >>")) return;

    size_t end = i + 2;
    while (at_word(s, end) || at(s, end, "::"))
        end++;
    if (at(s, end, ";") && at(s, end - 2, "::")) edits_hide(t->out, i + 1, i + 2);
}

static void translate_at(translator *t, size_t i) {
    const syntax *s = t->code;
    const token *here = &s->tokens[i];

    if (here->kind == LITERAL_TOKEN) {
        respell_escapes(t, i);
    } else if (here->kind == WORD_TOKEN) {
        if (here->symbol->text[0] == '_') respell_keyword(t, i);
        if (is(here, "register")) replace(t, i, ""); /* C++17 dropped it, and nvcc did not. */
        if (is_any(here, "__host__ __device__") && marks_lambda(s, i)) replace(t, i, "");
        if (is_any(here, "typeof __typeof __typeof__")) translate_typeof(t, i);
        if (is(here, "__builtin_offsetof")) translate_offsetof(t, i);
        if (is_any(here, "no_unique_address __no_unique_address__")) t->found.needs_cxx20 = true;
        if (is_any(here, IGNORED_ATTRIBUTES) &&
            at(s, s->opening[s->opening[i]] - 1, "__attribute__"))
            leave_different(t, i,
                            "NVRTC ignores this attribute, so the type's layout is not nvcc's");
        if (is(here, "friend")) translate_friend(t, i);
        if (is(here, "case")) check_case(t, i);
    } else if (is(here, "(")) {
        if (at(s, i + 1, "{")) translate_statement_expression(t, i);
        if (at(s, step(s, i), "{")) translate_compound_literal(t, i);
    } else if (is(here, "{")) {
        translate_designators(t, i);
    } else if (is(here, "?") && at(s, i + 1, ":")) {
        translate_short_conditional(t, i);
    }
}

/* ---- An older standard's code, compiled as C++20 ---- */

static void keep_older_meaning(translator *t, size_t i) {
    const syntax *s = t->code;
    const char *text = symbol_at(s, i)->text;

    if (at_any(s, i, "requires concept char8_t consteval constinit co_await co_return co_yield"))
        replace(t, i, text_format(t->memory, "kiln_%s_", text));
    if (s->tokens[i].kind == LITERAL_TOKEN && text_starts(text, "u8"))
        replace(t, i, text + strlen("u8"));

    bool compares = at(s, i - 1, "operator") && at(s, i, "==");
    if (compares || at_any(s, i, "__is_aggregate is_aggregate*"))
        leave_different(t, i,
                        "only as C++20 does NVRTC take this file's designated initialisers or "
                        "attributes, and this may mean something else there. Pass -std=c++20");
}

dialect_findings dialect_translate(const parsed_unit *u, edits *e, std_supply *supply,
                                   unsigned standard) {
    const syntax *s = &u->outline.code;
    translator t = {e->memory, u, s, e, supply, {0}};

    EACH (each, u->outline.declarations) {
        const declaration *d = *each;
        if (is_function(d)) translate_empty_arrays(&t, d);
        if (d->role == DUAL_FUNCTION && d->at.body) translate_throws(&t, d);

        size_t bracket = d->name_at + 1;
        bool has_no_length =
            at(s, bracket + 1, "]") || (at(s, bracket + 1, "0") && at(s, bracket + 2, "]"));
        if (d->role == FIELD && at(s, bracket, "[") && has_no_length)
            leave_unsupported(&t, bracket, "an array member with no length, or a length of zero");
    }

    for (size_t i = 0; i < s->count; i++)
        if (edits_shows(e, i)) translate_at(&t, i);

    for (size_t i = 0; t.found.needs_cxx20 && standard < 20 && i < s->count; i++)
        if (edits_shows(e, i)) keep_older_meaning(&t, i);

    gnu_translate_declarations(u, e, supply);
    return t.found;
}
