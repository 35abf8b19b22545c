#include "compile/preprocess/preprocessor.h"

token_list preprocessor_read_line(preprocessor *p) {
    token_list line = macro_take_list(p->macros);
    for (token t; (t = lexer_next_in_line(&top(p)->lexer)).kind != END_TOKEN;)
        macro_append(p->macros, &line, t);
    macro_count_work(p->macros, &p->where, line.count + 1);
    return line;
}

/* The libraries build on libcu++'s macros, which must then be those that nvcc would give them. */
static void follow_top(preprocessor *p) {
    p->macros->is_in_toolkit =
        p->files.count && top(p)->origin == TOOLKIT_MACRO && !p->out->search.reads_libraries;
    p->macros->include_level = (unsigned)MAX(p->files.count, 1) - 1;
}

void preprocessor_enter(preprocessor *p, const source_file *file, macro_origin origin) {
    open_file opened = {.file = file,
                        .lexer =
                            lexer_start(p->memory, &p->out->symbols, file->text, file->where.name),
                        .origin = origin,
                        .outer_conditionals = p->conditionals.count};
    PUSH(p->memory, p->files, opened);
    follow_top(p);
}

void preprocessor_enter_text(preprocessor *p, const char *name, const char *text,
                             macro_origin origin) {
    PUSH(p->memory, p->unhashed_history, text);
    source_file file = {.where = {name, NULL}, .identity = name, .text = text};
    preprocessor_enter(p, arena_copy(p->memory, &file, sizeof file), origin);
}

void preprocessor_leave(preprocessor *p) {
    size_t outer = top(p)->outer_conditionals;
    if (p->conditionals.count > outer)
        throw_at(p->memory, KILN_ERROR_COMPILE, &p->conditionals.items[outer].where,
                 "the #endif for this directive is missing");

    p->files.count--;
    follow_top(p);
    if (p->recording && p->files.count == p->recording_depth) {
        transcript_keep(p->recording);
        p->recording = NULL;
    }
}

/* A table of macros is in the history as a whole. */
void preprocessor_note(preprocessor *p, const char *directive, token_range operand) {
    arena *a = p->memory;
    if (is_in_project(p)) {
        PUSH(a, p->unhashed_history, directive);
        PUSH(a, p->unhashed_history, spelling_of(a, operand));
    } else if (p->recording && top(p)->origin == TOOLKIT_MACRO) {
        buffer_format(a, &p->recording->directives, "#%s %s\n", directive, spelling_of(a, operand));
    }
}

/* NVRTC refuses to have these defined again. */
#define FIXED_IN_NVRTC "__has_* __cpp_* __STDC__ __STDC_HOSTED__ __STDCPP_* __EDG*"

static bool has_origin(const symbol *name, macro_origin origin) {
    return name->macro && name->macro->origin == origin;
}

static bool is_in_users_file(preprocessor *p) {
    return !p->files.count || (is_in_project(p) && !top(p)->file->is_in_library);
}

void preprocessor_set_macro(preprocessor *p, symbol *name, macro *definition) {
    macro_origin origin = p->files.count ? top(p)->origin : PROJECT_MACRO;

    /* Under NVRTC, CCCL defines INT_MAX and the like for itself. Under nvcc the host's stand. */
    if (origin == TOOLKIT_MACRO && (has_origin(name, HOST_MACRO) || has_origin(name, CUDA_MACRO)))
        return;

    /* The toolkit's headers may be configured by the project's macros, so NVRTC is told of those.
     * Its own words, such as __device__, stay as they are. */
    if (has_origin(name, CUDA_MACRO)) map_add(p->memory, &p->cudas_words, name->text);
    if (is_in_users_file(p) && (definition || name->macro) &&
        !map_get(&p->cudas_words, name->text) && !text_among(name->text, FIXED_IN_NVRTC))
        PUSH(p->memory, p->out->macro_changes, (macro_change){name, definition});

    if (origin == PROJECT_MACRO && has_origin(name, CUDA_MACRO)) name->cudas_macro = name->macro;
    name->macro = definition;
    name->is_undefined = !definition && (origin == PROJECT_MACRO || origin == HOST_MACRO);
}

void preprocessor_doubt(preprocessor *p, const char *subject, const char *warning) {
    if (is_in_users_file(p))
        PUSH(p->memory, p->out->doubts,
             (doubtful_condition){p->out->tokens.count, p->where, subject, warning});
}
