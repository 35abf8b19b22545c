#include "compile/rewrite/gnu_dialect.h"

#define LAYOUT_ATTRIBUTES "packed __packed__ aligned __aligned__"
#define ALIGNMENT_MACROS "__align__ __builtin_align__"

/* The brace that opens the body of the class with its key at `key`; 0 if it has none here. */
static size_t class_body(const syntax *s, size_t key) {
    bool has_bases = false;
    for (size_t i = key + 1; i < s->count && !at_any(s, i, CLASS_KEYS); i = step_over_name(s, i)) {
        if (at(s, i, "{")) return i;
        has_bases |= at(s, i, ":");
        bool is_attribute = at(s, i, "[") || (at(s, i, "(") && at_any(s, i - 1, ATTRIBUTE_WORDS));
        if (!at_word(s, i) && !is_attribute && !at_any(s, i, has_bases ? ": :: , ..." : "::"))
            break;
    }
    return 0;
}

/* After the closing brace, NVRTC gives these to the variable or typedef that follows, or to none.
 */
static void move_layout_attributes(const syntax *s, draft *d, size_t key) {
    size_t body = class_body(s, key);
    for (size_t i = step(s, body);
         body && at_any(s, i, "__attribute__ " ALIGNMENT_MACROS) && at(s, i + 1, "(");
         i = step(s, i + 1)) {
        size_t end = step(s, i + 1);
        if (!has_word(s, i, end, LAYOUT_ATTRIBUTES " " ALIGNMENT_MACROS)) continue;
        draft_hide(d, i, end, true);
        draft_insert(d, key + 1, spelling_between(d->memory, s, i, end));
    }
}

/* NVRTC does not know [[gnu::packed]], but does know __attribute__((packed)). */
static void respell_layout_attributes(const syntax *s, draft *d, size_t open) {
    size_t close = s->partner[open + 1];
    for (size_t i = open + 2; i < close; i = item_end(s, i, close) + 1) {
        if (!at_any(s, i, "gnu __gnu__") || !at_any(s, i + 2, LAYOUT_ATTRIBUTES)) continue;
        size_t end = item_end(s, i, close);
        if (end <= i + 2) continue;
        draft_hide(d, i, end, true);
        draft_insert(d, step(s, open),
                     text_format(d->memory, "__attribute__((%s))",
                                 spelling_between(d->memory, s, i + 2, end)));
    }
}

static bool is_plain_constant(const syntax *s, const piece *p) {
    if (p->role != CONSTANT_PIECE || p->parent || p->is_extern || p->header_end ||
        p->members.count || !p->name_at || !at_any(s, p->name_at + 1, "= ( {"))
        return false;
    for (size_t i = p->begin; i < p->name_at; i++)
        if (!at_word(s, i) && !at(s, i, "::")) return false;
    return !has_word(s, p->begin, p->name_at, "constexpr volatile");
}

/* Whether the tokens spell float or double, or an alias that does. */
static bool is_real(const syntax *s, size_t begin, size_t end) {
    for (size_t i = begin; i < end; i++)
        EACH_NAMESAKE (alias, s->tokens[i].symbol)
            if (alias->role == TYPE_PIECE && !alias->members.count &&
                has_word(s, alias->begin, alias->end, "float double") &&
                !has_word(s, alias->begin, alias->end, "< ("))
                return true;
    return has_word(s, begin, end, "float double auto");
}

/* With `const float PI = ...`, only nvcc takes `2 * PI` for a constant. */
static void make_reals_constexpr(const outline *o, draft *d) {
    const syntax *s = &o->code;
    map in_initialisers = {0};
    EACH (each, o->pieces) {
        const piece *p = *each;
        if (p->role != CONSTANT_PIECE && p->role != DEVICE_VARIABLE_PIECE) continue;
        for (size_t i = p->name_at + 1; p->name_at && i < p->end; i++)
            if (s->tokens[i].symbol->declarations && !d->edits[i].is_hidden)
                map_add(d->memory, &in_initialisers, s->tokens[i].symbol->text);
    }
    EACH (each, o->pieces) {
        const piece *p = *each;
        if (!is_plain_constant(s, p) || d->edits[p->begin].is_hidden) continue;
        bool is_needed = false;
        EACH (name, p->names)
            is_needed |= map_get(&in_initialisers, (*name)->text) != NULL;
        if (is_needed && is_real(s, p->begin, p->name_at)) draft_insert(d, p->begin, "constexpr");
    }
}

void dialect_translate(const outline *o, draft *d) {
    const syntax *s = &o->code;
    for (size_t i = 0; i < s->count; i++) {
        if (d->edits[i].is_hidden) continue;
        if (at(s, i, "[") && at(s, i + 1, "[")) respell_layout_attributes(s, d, i);
        if (at_word(s, i) && at_any(s, i, CLASS_KEYS) && !at(s, i - 1, "->"))
            move_layout_attributes(s, d, i);
    }
    make_reals_constexpr(o, d);
}
