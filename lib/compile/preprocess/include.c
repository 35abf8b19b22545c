/* #include, and the stack of open files. */
#include "compile/preprocess/host_headers.h"
#include "compile/preprocess/preprocessor.h"
#include "os/file.h"

enum { DEPTH_LIMIT = 200 };

void include_enter(preprocessor *p, source_file *file, bool is_silent) {
    if (map_get(&p->included, file->identity)) return;
    if (p->stack.count > DEPTH_LIMIT) {
        size_t first = p->stack.count - 1;
        while (first > 0 && !text_equal(p->stack.items[first].file->identity, file->identity))
            first--;
        buffer chain = {0};
        for (size_t i = first; first && i < p->stack.count; i++)
            buffer_format(p->memory, &chain, "%s -> ", path_name(p->stack.items[i].shown_name));
        if (first)
            arena_throw(
                p->memory, KILN_ERROR_LIMIT,
                "%s(%u): error: an include cycle: %s%s. Add an include guard or #pragma once",
                p->where.file, p->where.line, chain.items, path_name(file->where.name));
        arena_throw(p->memory, KILN_ERROR_LIMIT,
                    "%s(%u): error: includes are nested past the limit of %d", p->where.file,
                    p->where.line, DEPTH_LIMIT);
    }
    if (!file->tokens.count) {
        file->tokens = tokenize(p->memory, &p->out->symbols, file->text, file->where.name);
        conditionals_link(p->memory, file->tokens);
    }
    PUSH(p->memory, p->stack,
         (open_file){file, file->tokens.items, file->where.name, 0, is_silent});
}

static void stop(preprocessor *p, const char *message) {
    p->out->stop =
        text_format(p->memory, "%s(%u): error: %s", p->where.file, p->where.line, message);
    EMIT(p, "#error " REACHED_STOP);
    p->stack.count = 0;
}

/* NULL if the tokens are neither "name" nor <name>. */
static const char *header_name(preprocessor *p, token_range tokens, bool *is_quoted) {
    if (tokens.begin == tokens.end) return NULL;
    if (tokens.begin->kind == WORD_TOKEN)
        tokens = range_of(expand_range(&p->macros, tokens, false));
    const char *text = spelling_of(p->memory, tokens);
    *is_quoted = *text == '"';
    const char *end = *is_quoted ? strchr(text + 1, '"') : *text == '<' ? strchr(text, '>') : NULL;
    return end && end > text + 1 ? arena_copy(p->memory, text + 1, (size_t)(end - text - 1)) : NULL;
}

static found_header find(preprocessor *p, const char *name, bool is_quoted, bool is_next) {
    source_file *current = top(p)->file;
    return header_find(&p->out->search, name, is_quoted ? current : NULL, is_next ? current : NULL);
}

/* The toolkit's headers take the platform's macros as a sign of a host compiler, and give the
 * limits of `long` another type. */
static void include_from_toolkit(preprocessor *p, const char *spelling) {
    arena *a = p->memory;
    buffer hide = {0}, restore = {0};
    for (const char *const *name = standard_platform_macros; *name; name++) {
        const symbol *known = map_get(&p->out->symbols, *name);
        if (!known || !known->macro) continue;
        if (**name == '_') buffer_format(a, &hide, "#undef %s\n", *name);
        buffer_format(a, &restore, "#undef %s\n#define %s\n", *name,
                      spelling_of(a, known->macro->definition));
    }
    emit_as(p, DIRECTIVE_TOKEN, buffer_string(&hide));
    EMIT(p, "#include <%s>", spelling);
    emit_as(p, DIRECTIVE_TOKEN, buffer_string(&restore));
}

void include_follow(preprocessor *p, token_range operand, bool is_next) {
    bool is_quoted;
    const char *name = header_name(p, operand, &is_quoted);
    if (!name) {
        stop(p, "#include needs \"name\" or <name>");
        return;
    }
    found_header found = find(p, name, is_quoted, is_next);
    if (found.origin == PROJECT_HEADER) include_enter(p, found.file, false);
    if (found.origin == TOOLKIT_HEADER) include_from_toolkit(p, found.spelling);
    if (found.origin == MISSING_HEADER) stop(p, header_missing_message(&p->out->search, name));
}

bool include_answer_tests(preprocessor *p, token_list *tokens) {
    token_list answered = {0};
    for (const token *t = tokens->items, *end = range_of(*tokens).end; t != end; t++) {
        token next = *t;
        next.follows_space = true;
        if (is_any(t, "__has_include __has_include_next") && t + 1 != end && is(t + 1, "(")) {
            const token *close = t + 1;
            while (close + 1 != end && !is(close, ")"))
                close++;
            bool is_quoted;
            const char *name =
                close > t + 1 ? header_name(p, (token_range){t + 2, close}, &is_quoted) : NULL;
            bool exists =
                name && find(p, name, is_quoted, !is(t, "__has_include")).origin != MISSING_HEADER;
            next.symbol = symbol_for(p->memory, &p->out->symbols, exists ? "1" : "0", 1);
            next.kind = NUMBER_TOKEN;
            t = close;
        }
        PUSH(p->memory, answered, next);
    }
    bool any = answered.count != tokens->count;
    *tokens = answered;
    return any;
}

typedef struct browsing {
    preprocessor *preprocessor;
    source_file *file;
} browsing;

static void read_every_include(arena *a, void *context) {
    preprocessor *p = ((browsing *)context)->preprocessor;
    source_file *file = ((browsing *)context)->file;
    token_list tokens = file->tokens.count
                            ? file->tokens
                            : tokenize(a, &p->out->symbols, file->text, file->where.name);
    EACH (t, tokens) {
        bool is_quoted;
        const char *name = is_directive(t, "include")
                               ? header_name(p, (token_range){t + 2, line_end(t)}, &is_quoted)
                               : NULL;
        if (name) header_find(&p->out->search, name, is_quoted ? file : NULL, NULL);
    }
}

void include_read_dead_branches(preprocessor *p) {
    header_search *search = &p->out->search;
    bool uses_device_library = search->uses_device_library;
    for (size_t i = 0; i < search->sources.count; i++) {
        kiln_status status =
            arena_attempt(p->memory, read_every_include, &(browsing){p, search->sources.items[i]});
        /* A dead branch may name what is no source at all. */
        if (status != KILN_OK && status != KILN_ERROR_COMPILE && status != KILN_ERROR_FORMAT)
            arena_rethrow(p->memory, fail_again(status));
    }
    search->uses_device_library = uses_device_library;
}
