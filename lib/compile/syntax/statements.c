#include "compile/syntax/statements.h"

/* Past `if constexpr (...)`, `else` or the like. */
static size_t past_control(const syntax *s, size_t keyword) {
    if (at_any(s, keyword, "else do try")) return keyword + 1;
    return step(s, keyword + 1 + at(s, keyword + 1, "constexpr"));
}

static size_t past_plain_statement(const syntax *s, size_t i, size_t limit) {
    if (at(s, i, "{")) return step(s, i);
    while (i < limit && !at(s, i, ";"))
        i = step(s, i);
    return i + 1;
}

size_t statement_end(const syntax *s, size_t begin, size_t limit) {
    size_t i = begin, whiles_to_come = 0;
    while (i < limit) {
        if (at_any(s, i, CONTROL_WORDS)) {
            whiles_to_come += at(s, i, "do");
            i = past_control(s, i);
            continue;
        }

        i = past_plain_statement(s, i, limit);
        if (whiles_to_come && at(s, i, "while"))
            whiles_to_come--;
        else if (!at_any(s, i, "else catch"))
            break;
    }
    return MIN(i, limit);
}

size_t first_declared_name(const syntax *s, size_t begin, size_t end) {
    size_t last = item_end(s, begin, end), name = declared_name(s, begin, last, true);
    return name < last ? name : end;
}

bool statement_is_declaration(const syntax *s, size_t begin, size_t end) {
    if (at_any(s, begin, "return throw delete goto new")) return false;
    if (declares_type(s, begin)) return true;

    size_t name = first_declared_name(s, begin, end);
    for (size_t i = begin; i < name; i = step_over_name(s, i))
        if (!at_word(s, i) && !at_any(s, i, ":: & && (") && !at(s, i, "*")) return false;
    return name < end;
}
