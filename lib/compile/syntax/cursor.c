#include "compile/syntax/cursor.h"

enum { BRACKET_DEPTH_LIMIT = 256, LONGEST_ARGUMENT_LIST = 4096 };

static void close_group(arena *a, syntax *s, size_t open, size_t close) {
    static const char openers[] = "([{", closers[] = ")]}";
    char sign = s->tokens[close].symbol->text[0];
    if (open == s->count ||
        s->tokens[open].symbol->text[0] != openers[strchr(closers, sign) - closers])
        throw_at(a, KILN_ERROR_COMPILE, &s->tokens[close], "this '%c' closes nothing", sign);
    s->partner[open] = (uint32_t)close;
}

syntax syntax_of(arena *a, token_list tokens) {
    syntax s = {.tokens = tokens.items,
                .count = tokens.count - 1,
                .partner = NEW_ARRAY(a, uint32_t, tokens.count),
                .opening = NEW_ARRAY(a, uint32_t, tokens.count),
                .angles_end = NEW_ARRAY(a, uint32_t, tokens.count)};

    size_t open = s.count, depth = 0;
    for (size_t i = 0; i <= s.count; i++) {
        s.partner[i] = (uint32_t)i;
        s.opening[i] = (uint32_t)open;
        if (s.tokens[i].kind != MARK_TOKEN) continue;

        char sign = s.tokens[i].symbol->text[0];
        if (strchr(")]}", sign)) {
            close_group(a, &s, open, i);
            open = s.opening[open];
            depth--;
        } else if (strchr("([{", sign)) {
            if (++depth > BRACKET_DEPTH_LIMIT)
                throw_at(a, KILN_ERROR_LIMIT, &s.tokens[i],
                         "brackets are nested past the limit of %d", BRACKET_DEPTH_LIMIT);
            open = i;
        }
    }

    if (depth)
        throw_at(a, KILN_ERROR_COMPILE, &s.tokens[open], "this '%s' is never closed",
                 s.tokens[open].symbol->text);
    return s;
}

/* Whether an inner '<' opens arguments depends on what the name before it is, which is not known
 * here. With `by_spacing`, one with a space on both sides is a comparison. */
static size_t close_angles(const syntax *s, size_t open, bool by_spacing) {
    int depth = 1;
    size_t steps = 0;
    for (size_t i = open + 1; i < s->count && steps++ < LONGEST_ARGUMENT_LIST; i = step(s, i)) {
        if (s->tokens[i].kind != MARK_TOKEN) continue;
        if (at_any(s, i, "; ) ] }")) break;

        /* In `a = b < c, d = e > f`, nothing is a template. */
        if (at(s, i, "=") && !at_any(s, open - 1, "template ]")) break;

        bool is_spaced = s->tokens[i].follows_space && s->tokens[i + 1].follows_space;
        if (at(s, i, "<") && at_word(s, i - 1) &&
            !(by_spacing && is_spaced && !at(s, i - 1, "template")))
            depth++;
        depth -= at(s, i, ">") + 2 * at(s, i, ">>");
        if (depth <= 0) return i + 1;
    }
    return open;
}

size_t skip_angles(const syntax *s, size_t i) {
    if (!at(s, i, "<")) return i;
    if (!s->angles_end[i]) {
        size_t end = close_angles(s, i, false);
        s->angles_end[i] = (uint32_t)(end > i ? end : close_angles(s, i, true));
    }
    return s->angles_end[i];
}

size_t step_over_name(const syntax *s, size_t i) {
    return at_word(s, i) && !at(s, i, "operator") ? skip_angles(s, i + 1) : step(s, i);
}

size_t item_end(const syntax *s, size_t i, size_t end) {
    while (i < end && !at(s, i, ",")) {
        size_t next = step_over_name(s, i);
        i = next <= end ? next : step(s, i);
    }
    return MIN(i, end);
}

size_t item_count(const syntax *s, size_t begin, size_t end) {
    size_t count = 0;
    if (end == begin + 1 && at(s, begin, "void")) return 0;
    for (size_t i = begin; i < end; i = item_end(s, i, end) + 1)
        count++;
    return count;
}

/* The parenthesis in `(*function)(int)`, `(&array)[4]` or `(Owner::*member)(int)`. */
static bool holds_declarator(const syntax *s, size_t open) {
    size_t i = open + 1;
    while (at_word(s, i) && at(s, step_over_name(s, i), "::"))
        i = step_over_name(s, i) + 1;
    return (at(s, i, "*") || at_any(s, i, "& &&")) && at_any(s, step(s, open), "( [");
}

size_t declared_name(const syntax *s, size_t begin, size_t end, bool has_type) {
    size_t name = end;
    bool type_is_to_come = has_type;
    for (size_t i = begin; i < end && !at_any(s, i, "= : { ;"); i = step_over_name(s, i)) {
        if (at_any(s, i, ATTRIBUTE_WORDS) && at(s, i + 1, "(")) {
            type_is_to_come &= !at_any(s, i, TYPE_OPERATORS);
            i = s->partner[i + 1];
            continue;
        }

        if (at(s, i, "(")) {
            size_t inner =
                holds_declarator(s, i) ? declared_name(s, i + 1, s->partner[i], false) : end;
            return inner < s->partner[i] ? inner : name;
        }

        /* The first name is the type's, unless a keyword has given that. */
        bool is_scope = at(s, step_over_name(s, i), "::");
        if (!at_word(s, i) || is_scope || at_any(s, i, QUALIFIERS " " CLASS_KEYS " " SPECIFIERS))
            continue;
        if (!type_is_to_come && !at_any(s, i, TYPE_KEYWORDS)) name = i;
        type_is_to_come = false;
    }
    return name;
}

size_t throw_end(const syntax *s, size_t i) {
    /* A colon ends it, unless that belongs to a `?` inside it. */
    for (int questions = 0; i < s->count && !at_any(s, i, "; , ) ] }"); i = step_over_name(s, i)) {
        questions += at(s, i, "?") - at(s, i, ":");
        if (questions < 0) break;
    }
    return i;
}
