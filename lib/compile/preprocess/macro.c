#include "compile/preprocess/macro.h"

#include "compile/preprocess/lexer.h"
#include "os/file.h"
#include "os/system.h"

#ifndef KILN_TOKEN_LIMIT /* scripts/fuzz lowers it. */
#define KILN_TOKEN_LIMIT (32 << 20)
#endif

enum { HELD_LIMIT = KILN_TOKEN_LIMIT / 4, NESTING_LIMIT = 512, PARAMETER_LIMIT = 1024 };

/* ---- Limits ---- */

void macro_count_work(macro_scope *scope, const token *where, size_t tokens) {
    scope->work += tokens;
    if (scope->work > KILN_TOKEN_LIMIT)
        throw_at(scope->memory, KILN_ERROR_LIMIT, where,
                 "with its headers and macros, this unit is past the limit of %d million tokens",
                 KILN_TOKEN_LIMIT >> 20);
}

static void count_held(macro_scope *scope, const token *where, size_t tokens) {
    scope->held += tokens;
    if (scope->held > HELD_LIMIT)
        throw_at(scope->memory, KILN_ERROR_LIMIT, where,
                 "this unit's macros are past the limit of %d million tokens at one time",
                 HELD_LIMIT >> 20);
}

token_list macro_take_list(macro_scope *scope) {
    if (!scope->spare_lists.count) return (token_list){0};
    return scope->spare_lists.items[--scope->spare_lists.count];
}

void macro_append(macro_scope *scope, token_list *list, token t) {
    if (list->count == list->capacity) count_held(scope, &t, MAX(list->capacity, 4));
    PUSH(scope->memory, *list, t);
}

void macro_give_back(macro_scope *scope, token_list list) {
    list.count = 0;
    if (list.capacity) PUSH(scope->memory, scope->spare_lists, list);
}

/* ---- Definitions ---- */

static symbol *named(macro_scope *scope, const char *text) {
    return symbol_named(scope->memory, scope->symbols, text);
}

/* Reads "(a, b, ...)" or "(a, rest...)", and returns what follows. */
static const token *parse_params(macro_scope *scope, macro *m) {
    const token *name = m->definition.begin, *t = name + 2;
    for (; t < m->definition.end && !is(t, ")"); t++) {
        m->is_variadic |= is(t, "...");
        if (t->kind == WORD_TOKEN)
            PUSH(scope->memory, m->params, t->symbol);
        else if (is(t, "...") && t[-1].kind != WORD_TOKEN)
            PUSH(scope->memory, m->params, named(scope, "__VA_ARGS__"));
    }

    if (t == m->definition.end)
        throw_at(scope->memory, KILN_ERROR_COMPILE, name,
                 "the parameters of the macro %s never end", name->symbol->text);
    if (m->params.count > PARAMETER_LIMIT)
        throw_at(scope->memory, KILN_ERROR_LIMIT, name,
                 "the macro %s is past the limit of %d parameters", name->symbol->text,
                 PARAMETER_LIMIT);
    return t + 1;
}

macro *macro_parse(macro_scope *scope, token_range definition, const token *where) {
    if (definition.begin == definition.end || definition.begin->kind != WORD_TOKEN)
        throw_at(scope->memory, KILN_ERROR_COMPILE, where, "#define needs a macro's name");

    size_t count = (size_t)(definition.end - definition.begin);
    count_held(scope, where, count);
    const token *name = arena_copy(scope->memory, definition.begin, count * sizeof(token));

    macro *m = NEW(scope->memory, macro);
    m->definition = (token_range){name, name + count};
    m->takes_arguments = count > 1 && is(name + 1, "(") && !name[1].follows_space;
    m->body = (token_range){m->takes_arguments ? parse_params(scope, m) : name + 1, name + count};
    return m;
}

macro *macro_of(const macro_scope *scope, const symbol *name) {
    macro *m = scope->is_in_toolkit && name->cudas_macro ? name->cudas_macro : name->macro;
    bool is_host_compilers = m && m->origin == HOST_MACRO && name->text[0] == '_';
    return is_host_compilers && scope->is_in_toolkit ? NULL : m;
}

/* ---- __LINE__ and its kin ---- */

void macro_define_computed(macro_scope *scope) {
    string_list names = text_split(scope->memory,
                                   "__LINE__ __COUNTER__ __INCLUDE_LEVEL__ __FILE__ __FILE_NAME__ "
                                   "__BASE_FILE__ __DATE__ __TIME__ __TIMESTAMP__",
                                   ' ');
    macro *computed = NEW(scope->memory, macro);
    *computed = (macro){.origin = CUDA_MACRO, .is_computed = true};
    EACH (name, names)
        named(scope, *name)->macro = computed;
}

static const char *quoted(arena *a, const char *text) {
    buffer literal = {0};
    buffer_text(a, &literal, "\"");
    buffer_escape(a, &literal, text, strlen(text));
    buffer_text(a, &literal, "\"");
    return literal.items;
}

static void read_clock(macro_scope *scope) {
    arena *a = scope->memory;
    /* "Sat Dec 26 21:07:52 2026" */
    scope->now = text_copy(a, clock_local_text().text);
    scope->date = text_format(a, "%.7s%s", scope->now + 4, scope->now + 20);
    scope->time = text_format(a, "%.8s", scope->now + 11);
}

static const char *computed_text(macro_scope *scope, const token *name) {
    arena *a = scope->memory;
    if (is(name, "__LINE__")) return text_format(a, "%u", name->line);
    if (is(name, "__COUNTER__")) return text_format(a, "%u", scope->counter++);
    if (is(name, "__INCLUDE_LEVEL__")) return text_format(a, "%u", scope->include_level);
    if (is(name, "__FILE__")) return quoted(a, name->file);
    if (is(name, "__FILE_NAME__")) return quoted(a, path_name(name->file));
    if (is(name, "__BASE_FILE__")) return quoted(a, scope->unit_name);

    if (!scope->now) read_clock(scope);
    if (is(name, "__DATE__")) return quoted(a, scope->date);
    if (is(name, "__TIME__")) return quoted(a, scope->time);
    return quoted(a, scope->now);
}

bool macro_clock_shows_in(const macro_scope *scope, const char *text) {
    return scope->now && (strstr(text, scope->date) || strstr(text, scope->time));
}

static token respelled(macro_scope *scope, token t, const char *text) {
    macro_count_work(scope, &t, strlen(text));
    t.symbol = named(scope, text);
    t.kind = (uint8_t)kind_of_spelling(text);
    t.is_painted = false;
    return t;
}

/* ---- Reading a call ---- */

typedef struct argument {
    token_list written, expanded;
    bool is_expanded;
} argument;

typedef struct call {
    macro_scope *scope;
    const macro *macro;
    const token *name;
    argument *arguments;
} call;

static token next_unexpanded(expander *e) {
    while (e->pending.count) {
        token t = e->pending.items[--e->pending.count];
        if (t.kind != MACRO_END_TOKEN) return t;
        if (t.symbol->macro) t.symbol->macro->is_expanding = false;
    }
    return e->read ? e->read(e->context) : (token){.symbol = named(e->scope, "")};
}

static void push_back(expander *e, token_range tokens) {
    for (const token *t = tokens.end; t != tokens.begin;)
        macro_append(e->scope, &e->pending, *--t);
}

static void check_argument_count(const call *c, size_t given) {
    size_t wanted = c->macro->params.count;
    bool is_right = given == wanted || (c->macro->is_variadic && given + 1 == wanted);
    if (!is_right && !c->scope->is_in_toolkit)
        throw_at(c->scope->memory, KILN_ERROR_COMPILE, c->name,
                 "the macro %s takes %zu argument%s, but is given %zu", c->name->symbol->text,
                 wanted, wanted == 1 ? "" : "s", given);
}

/* Reads on from the opening parenthesis. */
static void read_arguments(expander *e, call *c) {
    size_t wanted = c->macro->params.count, index = 0;
    bool is_empty = true;
    for (int depth = 1;; is_empty = false) {
        token t = next_unexpanded(e);
        if (t.kind == END_TOKEN)
            throw_at(c->scope->memory, KILN_ERROR_COMPILE, c->name,
                     "the arguments of the macro %s never end", c->name->symbol->text);
        macro_count_work(c->scope, c->name, 1);
        t.is_painted |= t.symbol->macro && t.symbol->macro->is_expanding;

        depth += is(&t, "(") - is(&t, ")");
        if (depth == 0) break;

        bool is_in_rest = c->macro->is_variadic && index + 1 == wanted;
        if (depth == 1 && is(&t, ",") && !is_in_rest) {
            index++;
        } else if (index < wanted) {
            token_list *written = &c->arguments[index].written;
            if (!written->capacity) *written = macro_take_list(c->scope);
            macro_append(c->scope, written, t);
        }
    }
    check_argument_count(c, is_empty && !wanted ? 0 : index + 1);
}

/* ---- Putting arguments into the body ---- */

static argument *argument_for(const call *c, const token *t) {
    for (size_t i = 0; i < c->macro->params.count; i++)
        if (c->macro->params.items[i] == t->symbol) return &c->arguments[i];
    return NULL;
}

static argument *rest_of(const call *c) {
    return c->macro->is_variadic ? &c->arguments[c->macro->params.count - 1] : NULL;
}

static token_list expanded(const call *c, argument *arg) {
    if (!arg->is_expanded) arg->expanded = expand_range(c->scope, range_of(arg->written));
    arg->is_expanded = true;
    return arg->expanded;
}

/* How the next tokens join those before them. */
typedef enum joint {
    NOTHING_BEFORE, /* A ## here has nothing to paste onto. */
    APART,
    PASTED,
} joint;

typedef struct result {
    token_list tokens;
    joint next;
} result;

/* `written` is the body's token that they stand for. */
static void add_tokens(const call *c, result *out, token_range tokens, const token *written) {
    macro_count_work(c->scope, c->name, (size_t)(tokens.end - tokens.begin) + 1);
    if (tokens.begin == tokens.end) {
        out->next = out->next == PASTED ? APART : NOTHING_BEFORE;
        return;
    }

    token first = *tokens.begin;
    first.follows_space = written->follows_space;
    if (out->next == PASTED) {
        token *left = &out->tokens.items[out->tokens.count - 1];
        *left = respelled(
            c->scope, *left,
            text_format(c->scope->memory, "%s%s", left->symbol->text, first.symbol->text));
    } else {
        macro_append(c->scope, &out->tokens, first);
    }

    for (const token *t = tokens.begin + 1; t != tokens.end; t++)
        macro_append(c->scope, &out->tokens, *t);
    out->next = APART;
}

static const token *closing_parenthesis(const token *open, const token *end) {
    int depth = 0;
    for (; open < end; open++) {
        depth += is(open, "(") - is(open, ")");
        if (depth == 0) break;
    }
    return open;
}

static void substitute(const call *c, token_range body, result *out) {
    arena *a = c->scope->memory;
    argument *rest = rest_of(c);
    bool is_whole_body = body.begin == c->macro->body.begin;

    for (const token *t = body.begin; t < body.end; t++) {
        const token *next = t + 1 < body.end ? t + 1 : NULL;
        argument *arg = argument_for(c, t);

        /* `a ## b` joins two tokens into one. */
        if (is(t, "##") && next) {
            if (out->next == APART) out->next = PASTED;
            continue;
        }

        /* `#x` is the argument's text as a string. */
        if (is(t, "#") && next && argument_for(c, next)) {
            const char *text = spelling_of(a, range_of(argument_for(c, next)->written));
            token string = respelled(c->scope, *t, quoted(a, text));
            add_tokens(c, out, (token_range){&string, &string + 1}, t);
            t++;
            continue;
        }

        /* `__VA_OPT__(,)` gives its content only if there are further arguments. */
        if (rest && is_whole_body && is(t, "__VA_OPT__") && next && is(next, "(")) {
            const token *close = closing_parenthesis(next, body.end);
            result content = {macro_take_list(c->scope), NOTHING_BEFORE};
            if (expanded(c, rest).count) substitute(c, (token_range){next + 1, close}, &content);
            add_tokens(c, out, range_of(content.tokens), t);
            macro_give_back(c->scope, content.tokens);
            t = close;
            continue;
        }

        /* In GNU's `, ## __VA_ARGS__`, the comma goes if there are no further arguments. */
        if (arg && arg == rest && out->next == PASTED && is(t - 2, ",")) {
            out->tokens.count -= rest->written.count == 0;
            out->next = NOTHING_BEFORE;
        }

        /* An argument is expanded first, unless it is to be pasted. */
        if (arg) {
            bool is_pasted = (t > body.begin && is(t - 1, "##")) || (next && is(next, "##"));
            add_tokens(c, out, range_of(is_pasted ? arg->written : expanded(c, arg)), t);
            continue;
        }

        add_tokens(c, out, (token_range){t, t + 1}, t);
    }
}

/* ---- Expanding ---- */

/* The result stands where the macro's name did, and is read again. */
static void read_again(expander *e, const call *c, token_list tokens) {
    EACH (t, tokens) {
        t->file = c->name->file;
        t->line = c->name->line;
        t->column = c->name->column;
    }
    if (tokens.count) tokens.items[0].follows_space = c->name->follows_space;

    token end = *c->name;
    end.kind = MACRO_END_TOKEN;
    macro_append(e->scope, &e->pending, end);
    push_back(e, range_of(tokens));
}

/* False if the name is not followed by the arguments that it needs. */
static bool expand_call(expander *e, macro *m, const token *name) {
    if (m->takes_arguments) {
        token next = next_unexpanded(e);
        if (!is(&next, "(")) {
            if (next.kind != END_TOKEN) macro_append(e->scope, &e->pending, next);
            return false;
        }
    }

    enum { FEW = 8 };
    argument few[FEW] = {0};
    call c = {e->scope, m, name, few};
    macro_count_work(e->scope, name, m->params.count);
    if (m->params.count > FEW) {
        count_held(e->scope, name, m->params.count / FEW);
        c.arguments = NEW_ARRAY(e->scope->memory, argument, m->params.count);
    }
    if (m->takes_arguments) read_arguments(e, &c);

    result out = {macro_take_list(e->scope), NOTHING_BEFORE};
    substitute(&c, m->body, &out);
    m->is_expanding = true;
    read_again(e, &c, out.tokens);

    macro_give_back(e->scope, out.tokens);
    for (size_t i = 0; i < m->params.count; i++) {
        macro_give_back(e->scope, c.arguments[i].written);
        macro_give_back(e->scope, c.arguments[i].expanded);
    }
    return true;
}

token expand_next(expander *e) {
    for (;;) {
        token t = next_unexpanded(e);
        macro *m = t.kind == WORD_TOKEN && !t.is_painted ? macro_of(e->scope, t.symbol) : NULL;
        if (!m) return t;
        if (m->is_computed) return respelled(e->scope, t, computed_text(e->scope, &t));

        /* With `#define errno errno`, the inner name stays, now and later. */
        t.is_painted = m->is_expanding;
        if (t.is_painted || !expand_call(e, m, &t)) return t;
    }
}

/* One name, or all up to the closing parenthesis. */
static void copy_operand(expander *e, token_list *out) {
    int depth = 0;
    do {
        token t = next_unexpanded(e);
        if (t.kind == END_TOKEN) return;
        depth += is(&t, "(") - is(&t, ")");
        macro_append(e->scope, out, t);
    } while (depth > 0);
}

static token_list expand(macro_scope *scope, token_range tokens, const char *operators) {
    if (tokens.begin == tokens.end) return (token_list){0};
    if (++scope->depth > NESTING_LIMIT)
        throw_at(scope->memory, KILN_ERROR_LIMIT, tokens.begin,
                 "macro calls are nested past the limit of %d", NESTING_LIMIT);

    expander e = {.scope = scope, .pending = macro_take_list(scope)};
    token_list out = macro_take_list(scope);
    push_back(&e, tokens);
    for (token t; (t = expand_next(&e)).kind != END_TOKEN;) {
        macro_append(scope, &out, t);
        if (is_any(&t, operators)) copy_operand(&e, &out);
    }

    macro_give_back(scope, e.pending);
    scope->depth--;
    return out;
}

token_list expand_range(macro_scope *scope, token_range tokens) {
    return expand(scope, tokens, "");
}

token_list expand_condition(macro_scope *scope, token_range tokens) {
    return expand(scope, tokens, "defined " CONDITION_OPERATORS);
}
