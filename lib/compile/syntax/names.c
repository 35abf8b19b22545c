#include "compile/syntax/names.h"

#define MEASURING_WORDS "sizeof alignof __alignof __alignof__ noexcept " TYPE_OPERATORS

/* Words that stand before a name without being its type. */
#define NO_TYPE_WORDS \
    EXPRESSION_KEYWORDS " " QUALIFIERS " " CLASS_KEYS " " SPECIFIERS \
                        " template operator goto using namespace public protected private"

/* ---- Qualified names ---- */

/* The word whose template arguments end at `close`; `close` itself if there is none nearby. */
static size_t template_before(const syntax *s, size_t close) {
    enum { FARTHEST = 256 };
    for (size_t i = close; i > 0 && close - i < FARTHEST && !at_any(s, i, "; { }"); i--)
        if (at_word(s, i - 1) && at(s, i, "<") && skip_angles(s, i) == close + 1) return i - 1;
    return close;
}

/* The word before `::` and the name at `i`; `i` itself if there is none. */
static size_t qualifier_at(const syntax *s, size_t i) {
    size_t colons = i - 1 - at_any(s, i - 1, "template ~");
    if (!at(s, colons, "::")) return i;

    size_t word = at_any(s, colons - 1, "> >>") ? template_before(s, colons - 1) : colons - 1;
    return at_word(s, word) && !at_any(s, word, NO_TYPE_WORDS " " TYPE_KEYWORDS) ? word : i;
}

size_t name_start(const syntax *s, size_t i) {
    while (qualifier_at(s, i) != i)
        i = qualifier_at(s, i);
    return i;
}

const symbol *name_qualifier(const syntax *s, size_t i) {
    size_t qualifier = qualifier_at(s, i);
    return qualifier == i ? NULL : symbol_at(s, qualifier);
}

bool name_is_in_std(const syntax *s, size_t i) {
    size_t qualifier = qualifier_at(s, i);
    return qualifier != i && at(s, qualifier, "std") && qualifier_at(s, qualifier) == qualifier;
}

/* ---- Locals ---- */

/* A local that is missed only makes more code seem needed. So this knows the plain forms alone. */
typedef struct local {
    uint32_t end; /* Of its scope. */
    bool is_template_param;
} local;

typedef struct classifier {
    const outline *outline;
    const syntax *code;
    word_use *uses;
    uint32_t *declared_until; /* By token, for the name in a local's declaration. */
    bool *is_template_param;  /* Likewise. */
    local *locals;            /* By symbol. */
} classifier;

static void declare_template_params(classifier *c, const declaration *d) {
    const syntax *s = c->code;
    for (size_t open = d->at.begin + 1; open < d->at.header_end && at(s, open, "<");) {
        size_t close = skip_angles(s, open) - 1;
        for (size_t i = open + 1; i < close; i = item_end(s, i, close) + 1) {
            bool is_type = at_any(s, i, "class typename") && !name_is_scope(s, i + 1);
            size_t end = item_end(s, i, close), name = declared_name(s, i, end, !is_type);
            if (name == end) continue;
            c->declared_until[name] = (uint32_t)d->at.end;
            c->is_template_param[name] = true;
        }
        open = MAX(close + 2, open + 1);
    }
}

static void declare_params(classifier *c, const declaration *d) {
    const syntax *s = c->code;
    size_t close = params_end(c->outline, d);
    for (size_t i = d->at.params + 1; i < close; i = item_end(s, i, close) + 1) {
        size_t end = item_end(s, i, close), name = declared_name(s, i, end, true);
        if (name < end) c->declared_until[name] = (uint32_t)d->at.end;
    }
}

/* `int count = ...`, `point p;`, `float *row = ...` */
static bool declares_variable(const syntax *s, size_t i) {
    if (!at_word(s, i) || !at_any(s, i + 1, "= ; , [ { : )")) return false;
    if (at(s, i - 1, "*") || at(s, i - 1, "&")) return at_any(s, i - 2, TYPE_KEYWORDS);
    return at_word(s, i - 1) && !at_any(s, i - 1, NO_TYPE_WORDS) && !at(s, i - 2, "extern");
}

static void declare_locals(classifier *c, const declaration *d) {
    const syntax *s = c->code;
    declare_template_params(c, d);
    if (d->role == FIELD && d->name_at && !d->at.class_body)
        c->declared_until[d->name_at] = (uint32_t)group_end(s, d->at.begin);
    if (!is_function(d)) return;

    declare_params(c, d);
    for (size_t i = head_end(d); i < d->at.end; i++)
        if (declares_variable(s, i)) c->declared_until[i] = (uint32_t)group_end(s, i);
}

/* ---- Forms ---- */

static bool refers_to_local(const classifier *c, size_t i) {
    const syntax *s = c->code;
    const local *known = &c->locals[symbol_at(s, i)->number];
    if (i >= known->end) return false;

    /* A variable does not hide the class in `struct stat`, `stat::x` or `stat other`. */
    return known->is_template_param ||
           !(at_any(s, i - 1, CLASS_KEYS) || at(s, i + 1, "::") || at_word(s, i + 1));
}

static word_form form_of(classifier *c, size_t i) {
    const syntax *s = c->code;
    if (!at_word(s, i)) return NO_NAME;

    if (c->declared_until[i]) {
        local *known = &c->locals[symbol_at(s, i)->number];
        if (c->declared_until[i] > known->end)
            *known = (local){c->declared_until[i], c->is_template_param[i]};
        return LOCAL_NAME;
    }

    size_t before = i - 1 - at(s, i - 1, "template");
    if (at(s, before, "::")) return QUALIFIED_NAME;

    /* After `) ->`, the name may be a function's result type. */
    bool may_be_result =
        at(s, before, "->") &&
        (at(s, before - 1, ")") || at_any(s, before - 1, "const noexcept mutable ] &"));
    if (at_any(s, before, ". ->") && !may_be_result && !at(s, i + 1, "::")) return MEMBER_NAME;
    return refers_to_local(c, i) && !may_be_result ? LOCAL_NAME : BARE_NAME;
}

/* Past the operand of the sizeof, decltype or requires at `i`; `i` if it is none of them. */
static size_t measured_end(const syntax *s, size_t i) {
    if (at_any(s, i, MEASURING_WORDS)) return step(s, i + 1);
    if (!at(s, i, "requires")) return i;

    size_t next = step(s, i + 1);
    return at(s, next, "{") && at(s, i + 1, "(") ? step(s, next) : next;
}

static bool opens_std_at(const syntax *s, size_t i) {
    return at(s, i, "std") && !at(s, i + 1, "::") && qualifier_at(s, i) == i;
}

const parsed_unit *parse_unit(arena *a, const flat_source *source) {
    parsed_unit *u = NEW(a, parsed_unit);
    u->source = source;
    u->outline = outline_of(a, &source->symbols, source->tokens);

    const syntax *s = &u->outline.code;
    classifier c = {.outline = &u->outline,
                    .code = s,
                    .uses = NEW_ARRAY(a, word_use, s->count + 1),
                    .declared_until = NEW_ARRAY(a, uint32_t, s->count + 1),
                    .is_template_param = NEW_ARRAY(a, bool, s->count + 1),
                    .locals = NEW_ARRAY(a, local, u->outline.symbol_count)};
    EACH (d, u->outline.declarations)
        declare_locals(&c, *d);

    size_t measured_until = 0;
    for (size_t i = 0; i < s->count; i++) {
        c.uses[i] = (word_use){(uint8_t)form_of(&c, i), i < measured_until};
        if (!at_word(s, i)) continue;
        measured_until = MAX(measured_until, measured_end(s, i));
        u->opens_std |= opens_std_at(s, i);
    }

    EACH (d, u->outline.declarations)
        if ((*d)->parent && (*d)->name_at && !(*d)->at.has.is_friend)
            c.uses[(*d)->name_at].form = NO_NAME;
    u->uses = c.uses;
    return u;
}
