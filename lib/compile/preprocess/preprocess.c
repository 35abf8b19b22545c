#include "compile/preprocess/preprocess.h"

#include "compile/preprocess/host_headers.h"
#include "compile/preprocess/preprocessor.h"
#include "os/file.h"

#include <stdlib.h>

typedef struct saved_macro {
    macro *definition;
    struct saved_macro *earlier;
} saved_macro;

/* NVRTC does not know these two pragmas. */
static void push_or_pop_macro(preprocessor *p, const token *pragma, const char *quoted) {
    symbol *name = symbol_for(p->memory, &p->out->symbols, quoted + 1, strlen(quoted) - 2);
    saved_macro *saved = map_get(&p->saved, name->text);
    if (is(pragma, "push_macro")) {
        saved_macro pushed = {name->macro, saved};
        map_put(p->memory, &p->saved, name->text, arena_copy(p->memory, &pushed, sizeof pushed));
        return;
    }
    if (!saved) return;
    map_put(p->memory, &p->saved, name->text, saved->earlier);
    if (name->macro == saved->definition) return;
    name->macro = saved->definition;
    EMIT(p, "#undef %s", name->text);
    if (name->macro) EMIT(p, "#define %s", spelling_of(p->memory, name->macro->definition));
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
        conditionals_choose(p, hash);
    } else if (is_any(name, "elif elifdef elifndef else endif")) {
        while (!is(hash + 1, "endif"))
            hash = top(p)->file->tokens.items + hash->link;
        top(p)->at = line_end(hash);
    } else if (is_any(name, "include include_next")) {
        include_follow(p, operand, is(name, "include_next"));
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
    include_enter(p, source_from(&p->out->search, (place){name, NULL}, (span){text, strlen(text)}),
                  is_silent);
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
    include_enter(&p, source_from(&out->search, unit->where, unit->content), false);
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
        include_enter(&p, source_from(&out->search, here, (span){text, strlen(text)}), false);
    }
    enter_text(&p, "<command line>", command_line_macros(a, program), false);
    enter_text(&p, EMBEDDED_FOLDER "std/platform.h", standard_platform_text(a), false);
    enter_text(&p, "<predefined>", predefined, true);
    expand_all(&(expander){.scope = &p.macros, .read = read_token, .absorb = absorb, .context = &p},
               &out->expanded);
    if (program->reads_all_headers) include_read_dead_branches(&p);
    token end = read_token(&p);
    end.link = (uint32_t)out->written.count;
    PUSH(a, out->expanded, end);
    return out;
}
