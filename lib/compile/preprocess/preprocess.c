#include "compile/preprocess/preprocess.h"

#include "compile/preprocess/conditionals.h"
#include "compile/preprocess/include.h"
#include "compile/preprocess/other_branches.h"
#include "compile/preprocess/pragmas.h"
#include "os/file.h"

#include <stdlib.h>

#define COMMAND_LINE "<command line>"

/* What an option such as -mavx2 or -march=native may define. */
#define PROCESSOR_MACROS \
    "__AVX* __SSE* __SSSE3__ __FMA* __FP_FAST_* __F16C__ __BMI* __POPCNT__ __LZCNT__ __AES__ " \
    "__PCLMUL__ __SHA__ __AMX* __RDRND__ __RDSEED__ __CRC32__ __MOVBE__ __ADX__ __ARM_*"

/* ---- Directives ---- */

static void define(preprocessor *p, token_range operand) {
    macro *made = macro_parse(p->macros, operand, &p->where);
    made->origin = top(p)->origin;
    preprocessor_note(p, "define", operand);
    preprocessor_set_macro(p, operand.begin->symbol, made);
}

static void undefine(preprocessor *p, token_range operand) {
    if (operand.begin == operand.end)
        throw_at(p->memory, KILN_ERROR_COMPILE, &p->where, "#undef needs a macro's name");
    preprocessor_note(p, "undef", operand);
    preprocessor_set_macro(p, operand.begin->symbol, NULL);
}

static const char *unquoted(arena *a, const char *literal) {
    buffer text = {0};
    for (const char *c = literal + 1; *c && c[1]; c++) {
        if (*c == '\\') c++;
        buffer_add(a, &text, c, 1);
    }
    return buffer_string(&text);
}

/* `#line 40 "other.cu"` gives the next line's number and file. */
static void set_line(preprocessor *p, token_range operand) {
    token_list tokens = expand_range(p->macros, operand);
    lexer *l = &top(p)->lexer;
    if (tokens.count > 0) l->line = (uint32_t)strtoul(tokens.items[0].symbol->text, NULL, 10) - 1;
    if (tokens.count > 1 && tokens.items[1].kind == LITERAL_TOKEN)
        l->file = unquoted(p->memory, tokens.items[1].symbol->text);
    macro_give_back(p->macros, tokens);
}

/* #error, #warning, and what is no directive at all. */
static void complain(preprocessor *p, const token *name, token_range operand) {
    arena *a = p->memory;
    const token *where = &p->where;
    if (is(name, "error"))
        arena_throw(a, KILN_ERROR_COMPILE, "%s(%u): catastrophic error: #error directive: %s",
                    where->file, where->line, spelling_of(a, operand));

    if (is(name, "warning") && !top(p)->file->is_in_library)
        buffer_format(a, &p->out->warnings, "%s(%u): warning: #warning directive: %s\n",
                      where->file, where->line, spelling_of(a, operand));
    else if (!is_any(name, "warning ident sccs"))
        throw_at(a, KILN_ERROR_COMPILE, where, "#%s is no directive", name->symbol->text);
}

/* Gives a PRAGMA_TOKEN if the directive leaves one, and else an END_TOKEN. */
static token carry_out(preprocessor *p, token_range directive) {
    const token *name = directive.begin;
    token_range operand = {name + 1, directive.end};

    if (is(name, "define"))
        define(p, operand);
    else if (is_any(name, OPENING_DIRECTIVES))
        conditionals_open(p, directive);
    else if (is_any(name, BRANCH_DIRECTIVES))
        conditionals_close(p, directive);
    else if (is_any(name, "include include_next"))
        include_follow(p, operand, is(name, "include_next"));
    else if (is(name, "undef"))
        undefine(p, operand);
    else if (is(name, "pragma"))
        return pragma_read(p, operand, &p->where);
    else if (is(name, "line") || name->kind == NUMBER_TOKEN)
        set_line(p, is(name, "line") ? operand : directive);
    else if (is_in_project(p))
        complain(p, name, operand);
    return (token){.kind = END_TOKEN};
}

static token read_directive(preprocessor *p, token hash) {
    p->where = hash;
    top(p)->directive_count++;

    token_list line = preprocessor_read_line(p);
    token left = line.count ? carry_out(p, range_of(line)) : (token){.kind = END_TOKEN};
    macro_give_back(p->macros, line);
    return left;
}

/* The next token of the project's files, after the directives before it. */
static token read_token(void *context) {
    preprocessor *p = context;
    while (p->files.count) {
        if (!is_in_project(p)) lexer_skip_to_directive(&top(p)->lexer);
        token t = lexer_next(&top(p)->lexer);

        if (t.kind == END_TOKEN) {
            preprocessor_leave(p);
        } else if (t.starts_line && is(&t, "#")) {
            token left = read_directive(p, t);
            if (left.kind == PRAGMA_TOKEN) return left;
        } else {
            macro_count_work(p->macros, &t, 1);
            return t;
        }
    }
    return (token){.symbol = symbol_named(p->memory, &p->out->symbols, ""), .file = ""};
}

/* ---- The unit ---- */

/* As if from a file in the folder that was current when the option was given. */
static void enter_first_include(preprocessor *p, place first) {
    arena *a = p->memory;
    if (strpbrk(first.name, "\"\n"))
        arena_throw(a, KILN_ERROR_ARGUMENT, "cannot include %s: its name has a quote or a line end",
                    first.name);

    place here = {COMMAND_LINE, NULL};
    if (first.path && !path_is_absolute(first.name)) {
        int folder_length = (int)(strlen(first.path) - strlen(first.name));
        here.path = text_format(a, "%.*s" COMMAND_LINE, folder_length, first.path);
    }

    const char *text = text_format(a, "#include \"%s\"\n", first.name);
    preprocessor_enter(p, source_from(&p->out->search, here, (span){text, strlen(text)}),
                       PROJECT_MACRO);
}

/* For files that hold nothing else. */
static void read_directives(preprocessor *p) {
    while (read_token(p).kind != END_TOKEN)
        continue;
}

static void predefine(preprocessor *p, const kiln_program *program, build_facts facts) {
    arena *a = p->memory;
    macro_define_computed(p->macros);

    /* The last to be entered is the first to be read. */
    include_host_macros(p, "cuda_runtime.h");
    preprocessor_enter_text(p, "<nvcc>", predefined_by_nvcc(a, program), HOST_MACRO);
    preprocessor_enter_text(p, "<CUDA>", predefined_by_cuda(a, program, facts), CUDA_MACRO);
    read_directives(p);

    if (program->host_macros)
        preprocessor_enter_text(p, "<host compiler>", program->host_macros, HOST_MACRO);
    read_directives(p);

    include_host_macros(p, "assert.h");
    preprocessor_enter_text(p, COMMAND_LINE, predefined_by_user(a, program), PROJECT_MACRO);
    read_directives(p);

    EACH (option, program->unknown_macro_sources)
        PUSH(a, p->unknown, (unknown_macros){PROCESSOR_MACROS, *option});
}

static token read_pragma_operator(preprocessor *p, expander *e, const token *name) {
    token open = expand_next(e), string = expand_next(e), close = expand_next(e);
    if (!is(&open, "(") || string.kind != LITERAL_TOKEN || !is(&close, ")"))
        throw_at(p->memory, KILN_ERROR_COMPILE, name, "_Pragma needs a string in parentheses");
    return pragma_read(p, range_of(pragma_unquote(p, &string)), name);
}

/* Returns false if there were more than `most` tokens, of which it keeps only that many. */
static bool expand_unit(preprocessor *p, size_t most) {
    expander e = {.scope = p->macros, .read = read_token, .context = p};
    token_list *out = &p->out->tokens;
    token t;
    while ((t = expand_next(&e)).kind != END_TOKEN) {
        if (is(&t, "_Pragma")) t = read_pragma_operator(p, &e, &t);
        if (out->count == most || t.kind == END_TOKEN) continue;

        t.is_in_library = p->files.count && top(p)->file->is_in_library;
        if (t.kind == PRAGMA_TOKEN)
            pragma_record(p, t);
        else
            PUSH(p->memory, *out, t);
    }

    bool is_whole = out->count < most;
    PUSH(p->memory, *out, t);
    return is_whole;
}

/* NULL if there are more than `most` tokens. */
static flat_source *flatten(arena *a, const kiln_program *program, const toolkit *kit,
                            const input *unit, build_facts facts, size_t most) {
    flat_source *out = NEW(a, flat_source);
    out->search = (header_search){
        .memory = a, .program = program, .kit = kit, .reads_libraries = facts.reads_libraries};
    out->macros =
        (macro_scope){.memory = a, .symbols = &out->symbols, .unit_name = unit->where.name};
    preprocessor p = {.memory = a,
                      .out = out,
                      .macros = &out->macros,
                      .tables = host_macros_of_system(a),
                      .history = hasher_start()};
    PUSH(a, p.unhashed_history, kit->identity);
    predefine(&p, program, facts);

    preprocessor_enter(&p, source_from(&out->search, unit->where, unit->content), PROJECT_MACRO);
    for (size_t i = program->first_includes.count; i--;)
        enter_first_include(&p, program->first_includes.items[i]);
    return expand_unit(&p, most) ? out : NULL;
}

flat_source *preprocess(arena *a, const kiln_program *program, const toolkit *kit,
                        const input *unit, build_facts facts) {
    /* A huge unit is first read to its end without keeping its tokens, so that one that is past
     * the limit is refused before it has filled the memory. */
    enum { MANY_TOKENS = 4 << 20 };
    flat_source *source = flatten(a, program, kit, unit, facts, MANY_TOKENS);
    if (!source) source = flatten(a, program, kit, unit, facts, SIZE_MAX);

    if (program->reads_all_headers) other_branches_read(source);
    return source;
}

typedef struct more {
    flat_source *source;
    const char *text;
    bool expands;
    token_list tokens;
} more;

static void read_more(arena *own, void *context) {
    more *m = context;
    m->tokens = tokenize(own, &m->source->symbols, m->text, COMMAND_LINE);
    if (m->expands) m->tokens = expand_range(&m->source->macros, range_of(m->tokens));
}

static token_list more_tokens(arena *a, more m) {
    kiln_status status = arena_run(m.source->macros.memory, read_more, &m);
    m.source->is_spoiled |= status != KILN_OK;
    arena_check(a, status);
    return m.tokens;
}

token_list preprocess_more(arena *a, flat_source *source, const char *text) {
    return more_tokens(a, (more){.source = source, .text = text, .expands = true});
}

token_list tokenize_more(arena *a, flat_source *source, const char *text) {
    return more_tokens(a, (more){.source = source, .text = text});
}
