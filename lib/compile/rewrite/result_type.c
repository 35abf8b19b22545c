#include "compile/rewrite/result_type.h"

#include "compile/syntax/statements.h"

typedef struct trimmer {
    const syntax *code;
    edits *out;
    map needed; /* The words of what stays, further on in the body. */
} trimmer;

static void need(trimmer *t, size_t begin, size_t end) {
    for (size_t i = begin; i < end; i++)
        if (at_word(t->code, i)) map_add(t->out->memory, &t->needed, symbol_at(t->code, i)->text);
}

/* `auto [first, second] = ...`, or a statement that starts with an attribute. */
static bool may_declare_in_brackets(const syntax *s, size_t begin, size_t end) {
    for (size_t i = begin; i < end && !at(s, i, "="); i = step(s, i))
        if (at(s, i, "[") && (i == begin || at_any(s, i - 1, "auto & &&"))) return true;
    return false;
}

static bool declares_what_is_needed(const trimmer *t, size_t begin, size_t end) {
    const syntax *s = t->code;
    if (declares_type(s, begin) || at(s, begin, "namespace") ||
        may_declare_in_brackets(s, begin, end))
        return true;
    if (!statement_is_declaration(s, begin, end)) return false;

    for (size_t i = begin; i < end; i = item_end(s, i, end) + 1) {
        size_t last = item_end(s, i, end), name = declared_name(s, i, last, i == begin);
        if (name < last && map_get(&t->needed, symbol_at(s, name)->text)) return true;
    }
    return false;
}

static void trim_block(trimmer *t, size_t open);

/* Its conditions stay, since `if constexpr` may choose among the returns. */
static void trim_control(trimmer *t, size_t begin, size_t end) {
    const syntax *s = t->code;
    bool is_in_plain_statement = false;
    for (size_t i = begin; i < end; i = step(s, i)) {
        if (at(s, i, "{") && !is_in_plain_statement)
            trim_block(t, i);
        else
            need(t, i, step(s, i));

        if (!at_any(s, i, CONTROL_WORDS " constexpr ( {")) is_in_plain_statement = !at(s, i, ";");
    }
}

static void trim_statement(trimmer *t, size_t begin, size_t end) {
    bool returns = has_word(t->code, begin, end, "return");
    bool is_control = at_any(t->code, begin, CONTROL_WORDS " {");
    if (is_control && returns)
        trim_control(t, begin, end);
    else if (returns || (!is_control && declares_what_is_needed(t, begin, end - 1)))
        need(t, begin, end);
    else
        edits_hide(t->out, begin, end);
}

static void trim_block(trimmer *t, size_t open) {
    size_t end = t->code->partner[open];
    LIST(size_t) starts = {0};
    for (size_t i = open + 1; i < end; i = statement_end(t->code, i, end))
        PUSH(t->out->memory, starts, i);

    while (starts.count) {
        size_t begin = starts.items[--starts.count];
        trim_statement(t, begin, end);
        end = begin;
    }
}

void keep_only_result_type(const outline *o, const declaration *function, edits *e) {
    trimmer t = {&o->code, e, {0}};
    if (at(&o->code, function->at.body, "{")) trim_block(&t, function->at.body);
}
