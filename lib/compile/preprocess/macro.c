#include "compile/preprocess/macro.h"

#ifndef KILN_TOKEN_LIMIT /* scripts/fuzz lowers it. */
#define KILN_TOKEN_LIMIT (32 << 20)
#endif

enum { NESTING_LIMIT = 512, PARAMETER_LIMIT = 1024 };

static symbol *named(macro_scope *scope, const char *text) {
    return symbol_for(scope->memory, scope->symbols, text, strlen(text));
}

void macro_count_work(macro_scope *scope, const token *where, size_t tokens) {
    if ((scope->work += tokens) > KILN_TOKEN_LIMIT)
        arena_throw(scope->memory, KILN_ERROR_LIMIT,
                    "%s(%u): error: with its headers and macros, this unit is past the limit of %d "
                    "million tokens",
                    where->file, where->line, KILN_TOKEN_LIMIT >> 20);
}

void macro_define(macro_scope *scope, token_range definition) {
    const token *name = definition.begin, *t = name + 1;
    if (name == definition.end || name->kind != WORD_TOKEN) return;
    macro *m = NEW(scope->memory, macro);
    m->definition = definition;
    m->takes_arguments = t < definition.end && is(t, "(") && !t->follows_space;
    if (m->takes_arguments) {
        for (t++; t < definition.end && !is(t, ")"); t++) {
            m->is_variadic |= is(t, "...");
            if (t->kind == WORD_TOKEN) PUSH(scope->memory, m->params, t->symbol);
            if (is(t, "...") && t[-1].kind != WORD_TOKEN)
                PUSH(scope->memory, m->params, named(scope, "__VA_ARGS__"));
        }
        if (m->params.count > PARAMETER_LIMIT)
            arena_throw(scope->memory, KILN_ERROR_LIMIT,
                        "%s(%u): error: the macro %s is past the limit of %d parameters",
                        name->file, name->line, name->symbol->text, PARAMETER_LIMIT);
        if (t++ == definition.end) return;
    }
    m->body = (token_range){t, definition.end};
    name->symbol->macro = m;
}

static token next_token(expander *e) {
    while (e->pending.count) {
        token t = e->pending.items[--e->pending.count];
        if (t.kind != MACRO_END_TOKEN) return t;
        if (t.symbol->macro) t.symbol->macro->is_expanding = false;
    }
    return e->read ? e->read(e->context) : (token){.symbol = named(e->scope, "")};
}

static void push_back(expander *e, token_range tokens) {
    for (const token *t = tokens.end; t != tokens.begin;)
        PUSH(e->scope->memory, e->pending, *--t);
}

static token take_for_call(expander *e, token t) {
    if (e->absorb && !t.is_expanded) e->absorb(e->context, &t);
    t.is_painted |= t.symbol->macro && t.symbol->macro->is_expanding;
    return t;
}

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

/* Reads on from the opening parenthesis. The compiler reports a wrong number of arguments. */
static void read_arguments(expander *e, call *c) {
    size_t count = c->macro->params.count, index = 0;
    macro_count_work(e->scope, c->name, count);
    c->arguments = NEW_ARRAY(e->scope->memory, argument, count + 1);
    for (int depth = 1;;) {
        token t = next_token(e);
        if (t.kind == END_TOKEN) return;
        t = take_for_call(e, t);
        macro_count_work(e->scope, c->name, 1);
        depth += is(&t, "(") - is(&t, ")");
        if (depth == 0) return;
        if (depth == 1 && is(&t, ",") && index + c->macro->is_variadic < count)
            index++;
        else
            PUSH(e->scope->memory, c->arguments[index].written, t);
    }
}

static argument *argument_for(const call *c, const token *t) {
    for (size_t i = 0; i < c->macro->params.count; i++)
        if (c->macro->params.items[i] == t->symbol) return &c->arguments[i];
    return NULL;
}

static token_list expanded(const call *c, argument *arg) {
    if (!arg->is_expanded) arg->expanded = expand_range(c->scope, range_of(arg->written), false);
    arg->is_expanded = true;
    return arg->expanded;
}

static token stringified(macro_scope *scope, token hash, token_list tokens) {
    const char *text = spelling_of(scope->memory, range_of(tokens));
    buffer quoted = {0};
    buffer_text(scope->memory, &quoted, "\"");
    buffer_escape(scope->memory, &quoted, text, strlen(text));
    buffer_text(scope->memory, &quoted, "\"");
    macro_count_work(scope, &hash, quoted.count);
    hash.kind = LITERAL_TOKEN;
    hash.symbol = named(scope, quoted.items);
    return hash;
}

static void paste(macro_scope *scope, token *left, const token *right) {
    const char *text = text_format(scope->memory, "%s%s", left->symbol->text, right->symbol->text);
    macro_count_work(scope, left, strlen(text));
    left->symbol = named(scope, text);
    if (right->kind == LITERAL_TOKEN || (left->kind == MARK_TOKEN && right->kind == NUMBER_TOKEN))
        left->kind = right->kind;
    left->is_painted = false;
}

static const token *closing_parenthesis(const token *open, const token *end) {
    int depth = 0;
    for (; open < end; open++)
        if ((depth += is(open, "(") - is(open, ")")) == 0) break;
    return open;
}

static void substitute(const call *c, token_range body, token_list *out) {
    arena *a = c->scope->memory;
    argument *rest = c->macro->is_variadic ? &c->arguments[c->macro->params.count - 1] : NULL;
    bool is_whole = body.begin == c->macro->body.begin; /* One __VA_OPT__ cannot hold another. */
    bool has_left = false; /* Whether a ## here has anything to paste onto. */
    for (const token *t = body.begin; t < body.end; t++) {
        bool pastes = is(t, "##") && t + 1 < body.end;
        t += pastes;
        const token *first = t;
        argument *arg = argument_for(c, t);
        token single = *t;
        token_list part = {&single, 1, 1};
        if (is(t, "#") && t + 1 < body.end && argument_for(c, t + 1)) {
            single = stringified(c->scope, single, argument_for(c, ++t)->written);
        } else if (rest && is_whole && is(t, "__VA_OPT__") && t + 1 < body.end && is(t + 1, "(")) {
            t = closing_parenthesis(t + 1, body.end);
            part = (token_list){0};
            if (expanded(c, rest).count && first + 2 < t)
                substitute(c, (token_range){first + 2, t}, &part);
        } else if (arg && arg == rest && pastes && has_left &&
                   is(&out->items[out->count - 1], ",")) {
            part = expanded(c, arg); /* GNU's comma, which goes when no arguments follow. */
            out->count -= arg->written.count == 0;
            pastes = false;
        } else if (arg) {
            part =
                pastes || (t + 1 < body.end && is(t + 1, "##")) ? arg->written : expanded(c, arg);
        }
        macro_count_work(c->scope, c->name, part.count + 1);
        for (size_t i = 0; i < part.count; i++) {
            token next = part.items[i];
            if (i == 0) next.follows_space = first->follows_space;
            if (i == 0 && pastes && has_left)
                paste(c->scope, &out->items[out->count - 1], &next);
            else
                PUSH(a, *out, next);
        }
        has_left = part.count || (pastes && has_left);
    }
}

/* False if the name is not followed by the arguments that it needs. */
static bool expand_macro(expander *e, const token *name) {
    macro *m = name->symbol->macro;
    call c = {e->scope, m, name, NULL};
    if (m->takes_arguments) {
        token next = next_token(e);
        if (!is(&next, "(")) {
            if (next.kind != END_TOKEN) PUSH(e->scope->memory, e->pending, next);
            return false;
        }
        take_for_call(e, next);
        read_arguments(e, &c);
    }
    token_list result = {e->scope->spare.items, 0, e->scope->spare.capacity};
    e->scope->spare = (token_list){0};
    substitute(&c, m->body, &result);
    EACH (t, result) {
        t->file = name->file, t->line = name->line, t->link = name->link;
        t->is_expanded = true;
        if (t == result.items) t->follows_space = name->follows_space;
    }
    m->is_expanding = true;
    PUSH(e->scope->memory, e->pending, (token){.symbol = name->symbol, .kind = MACRO_END_TOKEN});
    push_back(e, range_of(result));
    e->scope->spare = result;
    return true;
}

static void copy_operand(expander *e, token_list *out) {
    int depth = 0;
    do {
        token t = next_token(e);
        if (t.kind == END_TOKEN) return;
        depth += is(&t, "(") - is(&t, ")");
        PUSH(e->scope->memory, *out, t);
    } while (depth > 0);
}

void expand_all(expander *e, token_list *out) {
    for (token t; (t = next_token(e)).kind != END_TOKEN;) {
        if (t.symbol->macro && !t.is_painted) {
            t.is_painted = t.symbol->macro->is_expanding;
            if (!t.is_painted && expand_macro(e, &t)) continue;
        }
        if (is(&t, "__LINE__") || is(&t, "__COUNTER__")) {
            unsigned value = is(&t, "__LINE__") ? t.line : e->scope->counter++;
            t.symbol = named(e->scope, text_format(e->scope->memory, "%u", value));
            t.kind = NUMBER_TOKEN;
        }
        if (e->read) {
            t.is_counted = e->scope->counter != e->scope->counter_seen;
            e->scope->counter_seen = e->scope->counter;
        }
        PUSH(e->scope->memory, *out, t);
        if (e->in_condition && is_any(&t, "defined __has_include __has_include_next"))
            copy_operand(e, out);
    }
}

token_list expand_range(macro_scope *scope, token_range tokens, bool in_condition) {
    token_list out = {0};
    if (tokens.begin == tokens.end) return out;
    if (++scope->depth > NESTING_LIMIT)
        arena_throw(scope->memory, KILN_ERROR_LIMIT,
                    "%s(%u): error: macro calls are nested past the limit of %d",
                    tokens.begin->file, tokens.begin->line, NESTING_LIMIT);
    expander e = {.scope = scope, .in_condition = in_condition};
    push_back(&e, tokens);
    expand_all(&e, &out);
    scope->depth--;
    return out;
}
