/* C++ source as preprocessing tokens. */
#ifndef KILN_COMPILE_PREPROCESS_TOKEN_H
#define KILN_COMPILE_PREPROCESS_TOKEN_H

#include "base/map.h"
#include "base/text.h"

/* A spelling, stored once in a unit. */
typedef struct symbol {
    const char *text;
    uint32_t number;           /* From 0. A pass that marks names keeps a table by this number. */
    bool is_undefined;         /* By #undef or -U, so that no unread header can have defined it. */
    struct macro *macro;       /* What it stands for, as far as preprocessing has come. */
    struct macro *cudas_macro; /* What the toolkit still sees after the project has changed it. */
} symbol;

typedef enum token_kind {
    END_TOKEN,
    WORD_TOKEN,
    NUMBER_TOKEN,
    LITERAL_TOKEN,
    MARK_TOKEN,
    PRAGMA_TOKEN,    /* The words of a #pragma, on their way through macro calls. */
    MACRO_END_TOKEN, /* Where a macro's expansion stops being rescanned. */
} token_kind;

typedef struct token {
    symbol *symbol;
    const char *file;
    uint32_t line;
    uint8_t column;
    uint8_t kind;
    bool starts_line : 1, follows_space : 1;
    bool is_painted : 1;    /* A macro's name that may never expand. */
    bool is_in_library : 1; /* It stands in a file of the toolkit's Thrust or CUB. */
} token;

typedef LIST(token) token_list;

typedef struct token_range {
    const token *begin, *end;
} token_range;

symbol *symbol_for(arena *a, map *symbols, const char *text, size_t length);

static inline symbol *symbol_named(arena *a, map *symbols, const char *text) {
    return symbol_for(a, symbols, text, strlen(text));
}

/* The tokens' text, with a space wherever the source had any. */
const char *spelling_of(arena *a, token_range tokens);

/* Throws "file(line): error: ...". */
_Noreturn void throw_at(arena *a, kiln_status status, const token *where, const char *format, ...)
    PRINTF_LIKE(4, 5);

static inline bool is(const token *t, const char *text) {
    return t->symbol->text[0] == text[0] && text_equal(t->symbol->text, text);
}

static inline bool is_any(const token *t, const char *words) {
    return text_among(t->symbol->text, words);
}

static inline token_range range_of(token_list tokens) {
    return (token_range){tokens.items, tokens.items ? tokens.items + tokens.count : NULL};
}

#endif
