/* A file as the host compiler has preprocessed it, and edits that keep its lines as they are. */
#ifndef KILN_CLI_CC_HOST_TEXT_H
#define KILN_CLI_CC_HOST_TEXT_H

#include "compile/syntax/declarations.h"

enum { HOST_TOKEN_LIMIT = 1 << 25 };

typedef struct host_file {
    const char *name;
    bool is_system;
    bool is_toolkits;
} host_file;

typedef struct text_range {
    uint32_t begin, end;
} text_range;

typedef struct insertion {
    uint32_t offset, order;
    const char *text;
} insertion;

typedef struct host_text {
    arena *memory;
    char *text; /* What is hidden has become spaces. */
    map symbols;
    token_list tokens; /* `__device__` and its kin are one token each, which is hidden already. */
    LIST(text_range) ranges; /* By token. */
    LIST(uint32_t) builtins; /* Tokens that follow the toolkit's mark `cudart_builtin`. */
    LIST(host_file *) files; /* The main one first. */
    map files_by_name;
    LIST(insertion) insertions;
    outline outline;
} host_text;

/* Takes over `text`. Files under the `toolkit` folders are NVIDIA's. */
host_text *host_text_read(arena *a, char *text, string_list toolkit);

const host_file *file_at(const host_text *h, size_t i);

/* Hides the tokens from `begin` up to `end`, and the pragmas among them. */
void hide(host_text *h, size_t begin, size_t end);
void hide_inside(host_text *h, size_t open); /* All between a bracket and its partner. */
bool is_hidden(const host_text *h, size_t i);

/* Texts for one place stand in the order that they are given. */
void insert_before(host_text *h, size_t i, const char *text);
void insert_after(host_text *h, size_t i, const char *text);

/* Adds a word such as `inline` to a declaration. */
void insert_specifier(host_text *h, const declaration *d, const char *word);

span host_text_edited(host_text *h);

#endif
