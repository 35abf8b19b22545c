#include "compile/syntax/cursor.h"

enum { BRACKET_DEPTH_LIMIT = 256, LONGEST_ARGUMENT_LIST = 4096 };

syntax syntax_of(arena *a, token_list expanded) {
    static const char openers[] = "([{", closers[] = ")]}";
    syntax s = {expanded.items, expanded.count - 1, NEW_ARRAY(a, uint32_t, expanded.count),
                NEW_ARRAY(a, uint32_t, expanded.count)};
    uint32_t open[BRACKET_DEPTH_LIMIT];
    size_t depth = 0;
    for (uint32_t i = 0; i <= s.count; i++) {
        const token *t = &s.tokens[i], *opener = depth ? &s.tokens[open[depth - 1]] : NULL;
        s.partner[i] = i;
        if (t->kind == END_TOKEN && opener)
            arena_throw(a, KILN_ERROR_COMPILE, "%s(%u): error: this '%s' is never closed",
                        opener->file, opener->line, opener->symbol->text);
        if (t->kind != MARK_TOKEN) continue;
        const char *closer = strchr(closers, t->symbol->text[0]);
        if (closer && (!opener || opener->symbol->text[0] != openers[closer - closers]))
            arena_throw(a, KILN_ERROR_COMPILE, "%s(%u): error: this '%c' closes nothing", t->file,
                        t->line, *closer);
        if (closer) s.partner[open[--depth]] = i;
        if (!strchr(openers, t->symbol->text[0])) continue;
        if (depth == BRACKET_DEPTH_LIMIT)
            arena_throw(a, KILN_ERROR_LIMIT,
                        "%s(%u): error: brackets are nested past the limit of %d", t->file, t->line,
                        BRACKET_DEPTH_LIMIT);
        open[depth++] = i;
    }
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

size_t declared_name(const syntax *s, size_t begin, size_t end, bool has_type) {
    size_t name = end;
    bool type_is_to_come = has_type;
    for (size_t i = begin; i < end && !at_any(s, i, "= : { ;"); i = step_over_name(s, i)) {
        if (at_any(s, i, ATTRIBUTE_WORDS) && at(s, i + 1, "(")) {
            type_is_to_come &= !at_any(s, i, "decltype __typeof__ typeof");
            i = step(s, i + 1) - 1;
        } else if (at(s, i, "(")) {
            /* As in (*function)(int) or (&array)[4]. */
            bool is_nested =
                (at(s, i + 1, "*") || at(s, i + 1, "&")) && at_any(s, step(s, i), "( [");
            size_t inner = is_nested ? declared_name(s, i + 1, s->partner[i], false) : end;
            return inner < s->partner[i] ? inner : name;
        } else if (at_any(s, i, TYPE_KEYWORDS)) {
            type_is_to_come = false;
        } else if (at_word(s, i) && !at(s, step_over_name(s, i), "::") &&
                   !at_any(s, i,
                           QUALIFIERS
                           " " CLASS_KEYS
                           " typename typedef static extern constexpr inline register")) {
            if (!type_is_to_come) name = i;
            type_is_to_come = false;
        }
    }
    return name;
}
