#include "compile/rewrite/gnu_declarations.h"

#define LAYOUT_ATTRIBUTES "packed __packed__ aligned __aligned__"
#define ALIGNMENT_MACROS "__align__ __builtin_align__"

/* ---- Attributes that decide a layout ---- */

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

/* In `struct a { ... } __attribute__((packed)) b;`, NVRTC gives the attribute to `b`, or to
 * nothing. After the class's key, it is the class's. */
static void move_layout_attributes(const syntax *s, edits *e, size_t key) {
    size_t body = class_body(s, key);
    if (!body || !edits_shows(e, body)) return;

    size_t i = step(s, body);
    while (at_any(s, i, "__attribute__ " ALIGNMENT_MACROS) && at(s, i + 1, "(")) {
        size_t end = step(s, i + 1);
        if (has_word(s, i, end, LAYOUT_ATTRIBUTES " " ALIGNMENT_MACROS)) {
            edits_hide(e, i, end);
            edits_insert(e, key + 1, spelling_between(e->memory, s, i, end));
        }
        i = end;
    }
}

/* NVRTC does not know [[gnu::packed]], but does know __attribute__((packed)). */
static void respell_layout_attributes(const syntax *s, edits *e, size_t open) {
    size_t close = s->partner[open + 1];
    for (size_t i = open + 2; i < close; i = item_end(s, i, close) + 1) {
        size_t end = item_end(s, i, close);
        if (end <= i + 2 || !at_any(s, i, "gnu __gnu__") || !at_any(s, i + 2, LAYOUT_ATTRIBUTES))
            continue;

        const char *attribute = spelling_between(e->memory, s, i + 2, end);
        edits_hide(e, i, end);
        edits_insert(e, step(s, open), text_format(e->memory, "__attribute__((%s))", attribute));
    }
}

/* ---- Real constants ---- */

static bool is_plain_constant(const syntax *s, const declaration *d) {
    if (d->role != CONSTANT || d->at.has.is_extern || d->at.has.constexpr || d->at.header_end ||
        d->owner || d->members.count || !d->name_at || !at_any(s, d->name_at + 1, "= ( {"))
        return false;

    for (size_t i = d->at.begin; i < d->name_at; i++)
        if ((!at_word(s, i) && !at(s, i, "::")) || at(s, i, "volatile")) return false;
    return true;
}

/* Whether the tokens spell float or double, or an alias that does. */
static bool is_real(const outline *o, size_t begin, size_t end) {
    const syntax *s = &o->code;
    for (size_t i = begin; i < end; i++)
        EACH (each, namesakes_of(o, symbol_at(s, i))->declarations) {
            const shape *alias = &(*each)->at;
            if ((*each)->role == ALIAS && has_word(s, alias->begin, alias->end, "float double") &&
                !has_word(s, alias->begin, alias->end, "< ("))
                return true;
        }
    return has_word(s, begin, end, "float double auto");
}

/* Marks the words in the initialisers of constants and variables, and in assertions. */
static bool *words_in_constant_expressions(const outline *o, const edits *e) {
    const syntax *s = &o->code;
    bool *is_used = NEW_ARRAY(e->memory, bool, o->symbol_count);
    EACH (each, o->declarations) {
        const declaration *d = *each;
        if (d->role != CONSTANT && d->role != DEVICE_VARIABLE && d->role != ASSERTION) continue;
        for (size_t i = MAX(d->name_at, d->at.begin) + 1; i < d->at.end; i++)
            is_used[symbol_at(s, i)->number] |= edits_shows(e, i);
    }

    /* Such variables and assertions stand in functions too. */
    for (size_t i = 0, end = 0; i < s->count; i++) {
        if (!edits_shows(e, i)) continue;
        if (i >= end && at_any(s, i, "constexpr static_assert"))
            for (end = i; end < s->count && !at_any(s, end, "; { }");)
                end = step(s, end);
        is_used[symbol_at(s, i)->number] |= i < end && !at(s, i + 1, "=");
    }
    return is_used;
}

/* With `const float PI = ...`, only nvcc takes `2 * PI` for a constant, and only nvcc lets a class
 * have `static const float PI = ...`. */
static void make_reals_constexpr(const outline *o, edits *e) {
    const bool *is_used = words_in_constant_expressions(o, e);
    EACH (each, o->declarations) {
        const declaration *d = *each;
        if (!is_plain_constant(&o->code, d) || !edits_shows(e, d->at.begin)) continue;

        bool is_needed = d->parent != NULL;
        EACH (name, d->names)
            is_needed |= is_used[(*name)->number];
        if (is_needed && is_real(o, d->at.begin, d->name_at))
            edits_insert(e, d->at.begin, "constexpr");
    }
}

/* ---- Enums ---- */

static bool has_open_type(const syntax *s, const declaration *d) {
    if (!d->is_enum || !d->at.class_body || d->role != CLASS || !d->name_at) return false;
    return !has_word(s, d->at.after_class_key, d->at.class_body, ": class struct");
}

/* GCC gives `enum e { a, b }` an unsigned type unless an enumerator is negative, and NVRTC always
 * int. The stand-in for std::underlying_type learns which it is from this declaration. */
static void declare_enum_sign(const syntax *s, edits *e, const declaration *d) {
    buffer text = {0};
    buffer_format(e->memory, &text, "%s kiln_enum_sign_<(false", d->parent ? "friend" : "");
    for (size_t i = d->at.class_body + 1; i < s->partner[d->at.class_body]; i = step(s, i))
        if (at_any(s, i - 1, "{ ,") && at(s, i + 1, "="))
            buffer_format(e->memory, &text, " || %s < 0", symbol_at(s, i)->text);
    buffer_format(e->memory, &text, ")> kiln_sign_of_(%s);", name_of(d)->text);
    edits_insert_first(e, d->at.end, text.items);
}

void gnu_translate_declarations(const parsed_unit *u, edits *e, std_supply *supply) {
    const outline *o = &u->outline;
    const syntax *s = &o->code;
    bool asks_underlying_type = false;
    for (size_t i = 0; i < s->count; i++) {
        if (!edits_shows(e, i)) continue;
        if (at(s, i, "[") && at(s, i + 1, "[")) respell_layout_attributes(s, e, i);
        if (!at_word(s, i)) continue;

        if (at_any(s, i, CLASS_KEYS) && !at(s, i - 1, "->")) move_layout_attributes(s, e, i);
        asks_underlying_type |= at_any(s, i, "underlying_type* to_underlying");
    }
    make_reals_constexpr(o, e);

    if (!asks_underlying_type) return;
    std_supply_name(supply, "::kiln_enum_sign_");
    EACH (d, o->declarations)
        if (has_open_type(s, *d) && edits_shows(e, (*d)->at.class_body))
            declare_enum_sign(s, e, *d);
}
