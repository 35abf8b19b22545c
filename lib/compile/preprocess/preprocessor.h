/* What preprocess.c, include.c and conditionals.c share. */
#ifndef KILN_COMPILE_PREPROCESS_PREPROCESSOR_H
#define KILN_COMPILE_PREPROCESS_PREPROCESSOR_H

#include "compile/preprocess/macro.h"
#include "compile/preprocess/preprocess.h"

typedef struct open_file {
    source_file *file;
    const token *at;
    const char *shown_name; /* With `line_shift`, as #line has set them. */
    uint32_t line_shift;
    bool is_silent; /* Its directives are not passed on. */
} open_file;

typedef struct preprocessor {
    arena *memory;
    flat_source *out;
    macro_scope macros;
    LIST(open_file) stack;
    const corrections *known;
    size_t next_correction;
    map learned;  /* The latest correction for each text. */
    map included; /* Files with #pragma once. */
    map saved;    /* By #pragma push_macro. */
    token where;  /* The directive in hand. */
} preprocessor;

static inline open_file *top(preprocessor *p) {
    return &p->stack.items[p->stack.count - 1];
}

static inline const token *line_end(const token *t) {
    do
        t++;
    while (!t->starts_line);
    return t;
}

static inline bool is_directive(const token *t, const char *names) {
    return t->starts_line && is(t, "#") && !t[1].starts_line && is_any(t + 1, names);
}

static inline token located(const open_file *file, const token *t) {
    token result = *t;
    result.file = file->shown_name;
    result.line += file->line_shift;
    return result;
}

static inline void emit_as(preprocessor *p, token_kind kind, const char *text) {
    if (top(p)->is_silent) return;
    token t = p->where;
    t.kind = (uint8_t)kind;
    t.symbol = NEW(p->memory, symbol);
    t.symbol->text = text;
    PUSH(p->memory, p->out->written, t);
}

#define EMIT(p, ...) emit_as(p, DIRECTIVE_TOKEN, text_format((p)->memory, __VA_ARGS__))

/* Makes `file` the next to be read, unless #pragma once forbids it. */
void include_enter(preprocessor *p, source_file *file, bool is_silent);
void include_follow(preprocessor *p, token_range operand, bool is_next);

/* Answers __has_include, which NVRTC cannot do for project headers. False if there was none. */
bool include_answer_tests(preprocessor *p, token_list *tokens);

/* Another GPU may take a branch that this one does not, so `kiln bind` embeds its headers too. */
void include_read_dead_branches(preprocessor *p);

/* Links each #if to its next #elif, #else or #endif, so that a dead branch is skipped at once. */
void conditionals_link(arena *a, token_list tokens);

/* Goes on in the branch that is predicted for the #if at `hash`. */
void conditionals_choose(preprocessor *p, const token *hash);

#endif
