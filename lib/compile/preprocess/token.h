/* C++ source as preprocessing tokens. */
#ifndef KILN_COMPILE_PREPROCESS_TOKEN_H
#define KILN_COMPILE_PREPROCESS_TOKEN_H

#include "base/map.h"
#include "base/text.h"

/* A spelling, stored once in a unit, with all that the unit knows about that name. */
typedef struct symbol {
    const char *text;
    struct macro *macro;
    struct declared *declarations;
    bool is_reached;  /* Code that is kept names it. */
    bool is_measured; /* It is named inside sizeof or decltype there. */
    bool is_virtual, is_on_device, is_template_kernel, is_launcher;
    uint32_t needed_in; /* The launcher whose sketch needs a local of this name. */
} symbol;

typedef enum token_kind {
    END_TOKEN,
    WORD_TOKEN,
    NUMBER_TOKEN,
    LITERAL_TOKEN,
    MARK_TOKEN,
    DIRECTIVE_TOKEN,       /* Whole lines, for the compiler's own preprocessor. */
    ATTACHED_PRAGMA_TOKEN, /* The same, but meaningless without the code that follows it. */
    MACRO_END_TOKEN,       /* Where a macro's expansion stops being rescanned. */
} token_kind;

typedef struct token {
    symbol *symbol;
    const char *file;
    uint32_t line;
    /* In a file, a conditional's '#' links to the next of its chain. After preprocessing, this is
     * the written token that gave rise to this one. */
    uint32_t link;
    uint16_t column;
    uint8_t kind;
    bool starts_line : 1, follows_space : 1;
    bool is_expanded : 1; /* It came out of a macro. */
    bool is_painted : 1;  /* A macro's name that may never expand. */
    bool is_counted : 1;  /* Its macro call used __COUNTER__, which NVRTC lacks. */
    bool is_argument : 1; /* A written token that a macro call took in. */
} token;

typedef LIST(token) token_list;

typedef struct token_range {
    const token *begin, *end;
} token_range;

symbol *symbol_for(arena *a, map *symbols, const char *text, size_t length);

/* The tokens of `text`, which has LF line ends, followed by one END_TOKEN. */
token_list tokenize(arena *a, map *symbols, const char *text, const char *file);

/* The tokens' text, with a space wherever the source had any. */
void spell_tokens(arena *a, buffer *to, token_range tokens);
const char *spelling_of(arena *a, token_range tokens);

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
