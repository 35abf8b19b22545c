#include "compile/preprocess.h"

#include "compile/condition.h"
#include "compile/macro.h"
#include "compile/standard.h"
#include "os/file.h"

#include <stdlib.h>

enum { DEPTH_LIMIT = 200 };

typedef struct open_file {
    source_file *file;
    const token *at;
    const char *shown_name; /* With `line_shift`, as #line has set them. */
    uint32_t line_shift;
    bool is_silent; /* Its directives are not passed on. */
} open_file;

typedef struct saved_macro {
    symbol *name;
    macro *definition;
} saved_macro;

typedef struct preprocessor {
    arena *memory;
    flat_source *out;
    macro_scope macros;
    LIST(open_file) stack;
    const corrections *known;
    size_t next_correction;
    map learned;  /* The latest correction for each text. */
    map included; /* Files with #pragma once. */
    LIST(saved_macro) saved;
    token where; /* The directive in hand. */
} preprocessor;

static open_file *top(preprocessor *p) {
    return &p->stack.items[p->stack.count - 1];
}

static const token *line_end(const token *t) {
    do
        t++;
    while (!t->starts_line);
    return t;
}

static bool is_directive(const token *t, const char *names) {
    return t->starts_line && is(t, "#") && !t[1].starts_line && is_any(t + 1, names);
}

/* Links each #if to its next #elif, #else or #endif, so that a dead branch is skipped at once. */
static void link_conditionals(arena *a, token_list tokens) {
    LIST(token *) open = {0};
    EACH (t, tokens) {
        if (!t->starts_line) continue;
        if (is_directive(t, "elif elifdef elifndef else endif")) {
            if (!open.count || (is(open.items[open.count - 1] + 1, "else") && !is(t + 1, "endif")))
                arena_throw(a, KILN_ERROR_COMPILE, "%s(%u): error: this #%s has no #if", t->file,
                            t->line, t[1].symbol->text);
            open.items[--open.count]->link = (uint32_t)(t - tokens.items);
        }
        if (is_directive(t, "if ifdef ifndef elif elifdef elifndef else")) PUSH(a, open, t);
    }
    if (open.count)
        arena_throw(a, KILN_ERROR_COMPILE,
                    "%s(%u): error: the #endif for this directive is missing", open.items[0]->file,
                    open.items[0]->line);
}

static void enter(preprocessor *p, source_file *file, bool is_silent) {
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
        link_conditionals(p->memory, file->tokens);
    }
    PUSH(p->memory, p->stack,
         (open_file){file, file->tokens.items, file->where.name, 0, is_silent});
}

static void emit_as(preprocessor *p, token_kind kind, const char *text) {
    if (top(p)->is_silent) return;
    token t = p->where;
    t.kind = (uint8_t)kind;
    t.symbol = NEW(p->memory, symbol);
    t.symbol->text = text;
    PUSH(p->memory, p->out->written, t);
}

#define EMIT(p, ...) emit_as(p, DIRECTIVE_TOKEN, text_format((p)->memory, __VA_ARGS__))

static void stop(preprocessor *p, const char *message) {
    p->out->stop =
        text_format(p->memory, "%s(%u): error: %s", p->where.file, p->where.line, message);
    EMIT(p, "#error " REACHED_STOP);
    p->stack.count = 0;
}

/* ---- #include ---- */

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

static void include(preprocessor *p, token_range operand, bool is_next) {
    bool is_quoted;
    const char *name = header_name(p, operand, &is_quoted);
    if (!name) {
        stop(p, "#include needs \"name\" or <name>");
        return;
    }
    found_header found = find(p, name, is_quoted, is_next);
    if (found.origin == PROJECT_HEADER) enter(p, found.file, false);
    if (found.origin == TOOLKIT_HEADER) include_from_toolkit(p, found.spelling);
    if (found.origin == MISSING_HEADER) stop(p, header_missing_message(&p->out->search, name));
}

/* ---- Conditionals ---- */

/* Answers __has_include, which NVRTC cannot do for project headers. False if there was none. */
static bool answer_has_include(preprocessor *p, token_list *tokens) {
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

static bool corrected(preprocessor *p, const char *text, bool holds) {
    prediction guess = {(uint32_t)p->out->predictions.count, holds, {0}};
    memcpy(guess.hash, digest_to_hex(digest_of(text, strlen(text))).text, sizeof guess.hash - 1);
    const prediction *next = &p->known->items[p->next_correction];
    if (p->next_correction < p->known->count && next->number == guess.number) {
        map_put(p->memory, &p->learned, guess.hash, next);
        p->next_correction++;
    }
    const prediction *learned = map_get(&p->learned, guess.hash);
    if (learned) guess.holds = learned->holds;
    PUSH(p->memory, p->out->predictions, guess);
    return guess.holds;
}

static bool predict(preprocessor *p, const token *name, token_range operand) {
    arena *a = p->memory;
    const char *text = spelling_of(a, operand);
    bool holds;
    if (is_any(name, "if elif")) {
        token_list tokens = expand_range(&p->macros, operand, true);
        if (answer_has_include(p, &tokens)) text = spelling_of(a, range_of(tokens));
        holds = condition_holds(range_of(tokens));
    } else {
        bool negated = is_any(name, "ifndef elifndef"), has_name = operand.begin != operand.end;
        text = text_format(a, "%sdefined(%s)", negated ? "!" : "",
                           has_name ? operand.begin->symbol->text : "");
        holds = (has_name && operand.begin->symbol->macro) != negated;
    }
    size_t number = p->out->predictions.count;
    holds = corrected(p, text, holds);
    EMIT(p, "#if %s\n%s#error " WRONG_PREDICTION "%zu\n#endif", text, holds ? "#else\n" : "",
         number);
    return holds;
}

static token located(const open_file *file, const token *t) {
    token result = *t;
    result.file = file->shown_name;
    result.line += file->line_shift;
    return result;
}

static void choose_branch(preprocessor *p, const token *hash) {
    const token *first = top(p)->file->tokens.items;
    for (; !is_any(hash + 1, "else endif"); hash = first + hash->link) {
        p->where = located(top(p), hash);
        macro_count_work(&p->macros, &p->where, (size_t)(line_end(hash) - hash));
        if (predict(p, hash + 1, (token_range){hash + 2, line_end(hash)})) break;
    }
    top(p)->at = line_end(hash);
}

bool corrections_add(corrections *known, const flat_source *source, size_t number) {
    /* What follows a corrected condition is numbered afresh. */
    while (known->count && known->items[known->count - 1].number > number)
        known->count--;
    if (number >= source->predictions.count || known->count == CORRECTION_LIMIT ||
        (known->count && known->items[known->count - 1].number == number))
        return false;
    known->items[known->count] = source->predictions.items[number];
    known->items[known->count++].holds ^= true;
    return true;
}

/* ---- The other directives ---- */

/* NVRTC does not know these two pragmas. */
static void push_or_pop_macro(preprocessor *p, const token *pragma, const char *quoted) {
    symbol *name = symbol_for(p->memory, &p->out->symbols, quoted + 1, strlen(quoted) - 2);
    if (is(pragma, "push_macro")) {
        PUSH(p->memory, p->saved, (saved_macro){name, name->macro});
        return;
    }
    for (size_t i = p->saved.count; i--;) {
        saved_macro saved = p->saved.items[i];
        if (saved.name != name) continue;
        p->saved.items[i].name = NULL;
        if (name->macro == saved.definition) return;
        name->macro = saved.definition;
        EMIT(p, "#undef %s", name->text);
        if (name->macro) EMIT(p, "#define %s", spelling_of(p->memory, name->macro->definition));
        return;
    }
}

static void pragma(preprocessor *p, token_range words) {
    const token *first = words.begin;
    if (first == words.end) return;
    if (is(first, "once")) {
        map_add(p->memory, &p->included, top(p)->file->identity);
    } else if (is_any(first, "push_macro pop_macro") && words.end - first > 2 &&
               first[2].kind == LITERAL_TOKEN) {
        push_or_pop_macro(p, first, first[2].symbol->text);
    } else if (!is_any(first,
                       "GCC clang warning comment region endregion omp acc STDC intrinsic")) {
        emit_as(p, is_any(first, ATTACHED_PRAGMAS) ? ATTACHED_PRAGMA_TOKEN : DIRECTIVE_TOKEN,
                text_format(p->memory, "#pragma %s", spelling_of(p->memory, words)));
    }
}

static void set_line(preprocessor *p, token_range operand) {
    token_list tokens = expand_range(&p->macros, operand, false);
    if (!tokens.count) return;
    open_file *file = top(p);
    file->line_shift =
        (uint32_t)strtoul(tokens.items[0].symbol->text, NULL, 10) - operand.end[-1].line - 1;
    if (tokens.count < 2 || tokens.items[1].kind != LITERAL_TOKEN) return;
    char *name = text_copy(p->memory, tokens.items[1].symbol->text + 1), *to = name;
    for (const char *c = name; *c && c[1]; c++)
        *to++ = *(c += *c == '\\');
    *to = '\0';
    file->shown_name = name;
}

static void directive(preprocessor *p, const token *hash) {
    const token *name = hash + 1, *end = line_end(hash);
    top(p)->at = end;
    if (name == end) return;
    token_range operand = {name + 1, end};
    macro_count_work(&p->macros, &p->where, (size_t)(end - hash));
    if (is_any(name, "if ifdef ifndef")) {
        choose_branch(p, hash);
    } else if (is_any(name, "elif elifdef elifndef else endif")) {
        while (!is(hash + 1, "endif"))
            hash = top(p)->file->tokens.items + hash->link;
        top(p)->at = line_end(hash);
    } else if (is_any(name, "include include_next")) {
        include(p, operand, is(name, "include_next"));
    } else if (is(name, "pragma")) {
        pragma(p, operand);
    } else if (is(name, "line") || name->kind == NUMBER_TOKEN) {
        set_line(p, (token_range){name + is(name, "line"), end});
    } else {
        if (is(name, "define")) macro_define(&p->macros, operand);
        if (is(name, "undef") && operand.begin != end) operand.begin->symbol->macro = NULL;
        EMIT(p, "#%s", spelling_of(p->memory, (token_range){name, end}));
    }
}

static token read_token(void *context) {
    preprocessor *p = context;
    while (p->stack.count) {
        const token *t = top(p)->at++;
        token next = located(top(p), t);
        if (t->kind == END_TOKEN) {
            p->stack.count--;
        } else if (t->starts_line && is(t, "#")) {
            p->where = next;
            directive(p, t);
        } else {
            macro_count_work(&p->macros, &next, 1);
            next.link = (uint32_t)p->out->written.count;
            PUSH(p->memory, p->out->written, next);
            return next;
        }
    }
    return (token){.symbol = symbol_for(p->memory, &p->out->symbols, "", 0), .file = ""};
}

static void absorb(void *context, const token *written) {
    token *t = &((preprocessor *)context)->out->written.items[written->link];
    t->is_argument = true;
    /* So are the pragmas that stand before it in the call. */
    while ((--t)->kind >= DIRECTIVE_TOKEN)
        t->is_argument = true;
}

static void enter_text(preprocessor *p, const char *name, const char *text, bool is_silent) {
    enter(p, source_from(&p->out->search, (place){name, NULL}, (span){text, strlen(text)}),
          is_silent);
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

/* Another GPU may take a branch that this one does not, so `kiln bind` embeds its headers too. */
static void read_dead_branches(preprocessor *p) {
    header_search *search = &p->out->search;
    bool uses_device_library = search->uses_device_library;
    for (size_t i = 0; i < search->sources.count; i++) {
        kiln_status status =
            arena_attempt(p->memory, read_every_include, &(browsing){p, search->sources.items[i]});
        if (status == KILN_ERROR_NO_MEMORY || status == KILN_ERROR_LIMIT)
            arena_rethrow(p->memory, status);
    }
    search->uses_device_library = uses_device_library;
}

static const char *command_line_macros(arena *a, const kiln_program *program) {
    buffer text = {0};
    EACH (option, program->macros) {
        const char *name = *option + 2, *value = strchr(name, '=');
        buffer_format(a, &text, "#undef %.*s\n", (int)strcspn(name, "=("), name);
        if ((*option)[1] == 'D')
            buffer_format(a, &text, "#define %.*s %s\n", (int)strcspn(name, "="), name,
                          value ? value + 1 : "1");
    }
    return buffer_string(&text);
}

flat_source *preprocess(arena *a, const kiln_program *program, const toolkit *kit,
                        const input *unit, const char *predefined, const corrections *known) {
    flat_source *out = NEW(a, flat_source);
    out->search = (header_search){.memory = a, .program = program, .kit = kit};
    preprocessor p = {
        .memory = a, .out = out, .macros = {.memory = a, .symbols = &out->symbols}, .known = known};
    /* The stack is read from its top. */
    enter(&p, source_from(&out->search, unit->where, unit->content), false);
    for (size_t i = program->first_includes.count; i--;) {
        place first = program->first_includes.items[i];
        const char *name = first.name;
        if (strpbrk(name, "\"\n"))
            arena_throw(a, KILN_ERROR_ARGUMENT,
                        "cannot include %s: its name has a quote or a line end", name);
        const char *text = text_format(a, "#include \"%s\"\n", name);
        /* As if from a file in the folder that was current. */
        place here = {"<command line>", NULL};
        if (first.path && !path_is_absolute(name))
            here.path = text_format(a, "%.*s<command line>",
                                    (int)(strlen(first.path) - strlen(name)), first.path);
        enter(&p, source_from(&out->search, here, (span){text, strlen(text)}), false);
    }
    enter_text(&p, "<command line>", command_line_macros(a, program), false);
    enter_text(&p, EMBEDDED_FOLDER "std/platform.h", standard_platform_text(a), false);
    enter_text(&p, "<predefined>", predefined, true);
    expand_all(&(expander){.scope = &p.macros, .read = read_token, .absorb = absorb, .context = &p},
               &out->expanded);
    if (program->reads_all_headers) read_dead_branches(&p);
    token end = read_token(&p);
    end.link = (uint32_t)out->written.count;
    PUSH(a, out->expanded, end);
    return out;
}
