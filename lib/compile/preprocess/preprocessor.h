/* The state that the directives share while a unit is read. */
#ifndef KILN_COMPILE_PREPROCESS_PREPROCESSOR_H
#define KILN_COMPILE_PREPROCESS_PREPROCESSOR_H

#include "compile/preprocess/flat_source.h"
#include "compile/preprocess/host_macros.h"
#include "compile/preprocess/lexer.h"
#include "compile/preprocess/transcript.h"

typedef struct open_file {
    const source_file *file;
    lexer lexer;
    /* Whose macros it defines. Only the project's files give tokens; of the others, only the
     * directives are read. */
    macro_origin origin;
    const char *header;        /* For a table of macros, the header that it stands for. */
    size_t outer_conditionals; /* How many were open when it was entered. */
    size_t directive_count;
} open_file;

typedef struct open_conditional {
    token where;
    bool has_else;
} open_conditional;

/* Macros that a header may define although Kiln has not seen it do so. */
typedef struct unknown_macros {
    const char *patterns; /* NULL for any that a library could define. */
    const char *source;
} unknown_macros;

typedef struct preprocessor {
    arena *memory;
    flat_source *out;
    macro_scope *macros;
    host_macros tables;
    LIST(open_file) files;
    LIST(open_conditional) conditionals;
    token where; /* The '#' of the directive in hand. */

    map once;         /* Files with #pragma once. */
    map offered;      /* The names in out->toolkit_includes. */
    map saved_macros; /* By #pragma push_macro. */
    map skips;        /* From where a dead branch starts to a lexer at its end. */
    map cudas_words;  /* Those that the project has redefined. */
    LIST(unknown_macros) unknown;
    bool has_read_toolkit;

    /* All that has set a macro so far. It is hashed only once a header of the toolkit's comes. */
    hasher history;
    string_list unhashed_history;
    transcript *recording; /* While such a header is read. */
    size_t recording_depth;
    map recorded_files;
} preprocessor;

static inline open_file *top(preprocessor *p) {
    return &p->files.items[p->files.count - 1];
}

static inline bool is_in_project(preprocessor *p) {
    return top(p)->origin == PROJECT_MACRO;
}

/* The rest of the directive's line, in a list from macro_take_list(). */
token_list preprocessor_read_line(preprocessor *p);

/* Makes `file` the next to be read. */
void preprocessor_enter(preprocessor *p, const source_file *file, macro_origin origin);
void preprocessor_enter_text(preprocessor *p, const char *name, const char *text,
                             macro_origin origin);
void preprocessor_leave(preprocessor *p);

/* Notes a directive that bears on the macros, for the history or the transcript. */
void preprocessor_note(preprocessor *p, const char *directive, token_range operand);

/* #define, or with no `definition` #undef, in the file in hand. */
void preprocessor_set_macro(preprocessor *p, symbol *name, macro *definition);

/* Notes that nvcc may decide the directive in hand otherwise. */
void preprocessor_doubt(preprocessor *p, const char *subject, const char *warning);

#endif
