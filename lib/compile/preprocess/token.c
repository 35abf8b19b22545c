#include "compile/preprocess/token.h"

#include <stdio.h>

symbol *symbol_for(arena *a, map *symbols, const char *text, size_t length) {
    map_entry *entry = map_insert(a, symbols, text, length);
    if (!entry->value) {
        symbol *made = NEW(a, symbol);
        made->text = entry->key;
        made->number = (uint32_t)symbols->count - 1;
        entry->value = made;
    }
    return entry->value;
}

const char *spelling_of(arena *a, token_range tokens) {
    buffer text = {0};
    for (const token *t = tokens.begin; t != tokens.end; t++) {
        if (t != tokens.begin && t->follows_space) buffer_text(a, &text, " ");
        buffer_text(a, &text, t->symbol->text);
    }
    return buffer_string(&text);
}

void throw_at(arena *a, kiln_status status, const token *where, const char *format, ...) {
    char problem[2048];
    va_list args;
    va_start(args, format);
    vsnprintf(problem, sizeof problem, format, args);
    va_end(args);

    arena_throw(a, status, "%s(%u): error: %s", where->file, where->line, problem);
}
