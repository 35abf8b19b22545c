#include "compile/preprocess/other_branches.h"

#include "compile/preprocess/conditionals.h"
#include "compile/preprocess/if_expression.h"
#include "compile/preprocess/include.h"
#include "os/file.h"

typedef LIST(token_range) body_list;

typedef struct browser {
    arena *memory;
    flat_source *source;
    map definitions; /* From each name that some build may define or undefine to a body_list. */
    map seen;        /* The directives that those were taken from. */
    const source_file *file;
    bool has_learned;
    buffer warnings; /* Of this pass. */
} browser;

/* ---- Conditions ---- */

typedef enum certainty { NEVER, MAYBE, ALWAYS } certainty;

/* Whether the name is the same macro, or none, in every build and all through the unit. */
static bool is_fixed(const browser *b, const symbol *name) {
    if (map_get(&b->definitions, name->text)) return false;
    if (text_among(name->text, "__CUDACC__ __CUDACC_RTC__ __NVCC__")) return true;
    if (name->macro) return name->macro->origin == PROJECT_MACRO;

    /* Another system or toolkit may define these. */
    return !text_among(name->text, "_* CUDA* CUB* CUDNN* CCCL* NV* THRUST* linux unix");
}

static bool has_only_fixed_names(const browser *b, token_range tokens) {
    for (const token *t = tokens.begin; t != tokens.end; t++) {
        if (t->kind != WORD_TOKEN || is(t, "defined")) continue;
        if (!is_fixed(b, t->symbol)) return false;

        /* -DA=B */
        const macro *m = t->symbol->macro;
        for (const token *part = m ? m->body.begin : NULL; m && part != m->body.end; part++)
            if (part->kind == WORD_TOKEN) return false;
    }
    return true;
}

static int64_t answer(void *context, if_question question) {
    (void)context;
    return question.kind == IS_DEFINED && question.name->symbol->macro;
}

static certainty certainty_of(browser *b, token_range directive) {
    const token *name = directive.begin;
    token_range operand = {name + 1, directive.end};
    if (is(name, "else")) return ALWAYS;
    if (operand.begin == operand.end || !has_only_fixed_names(b, operand)) return MAYBE;

    if (!is_any(name, "if elif"))
        return (operand.begin->symbol->macro != NULL) == is_any(name, "ifdef elifdef") ? ALWAYS
                                                                                       : NEVER;

    token_list expanded = expand_condition(&b->source->macros, operand);
    if_outcome outcome = if_evaluate(range_of(expanded), answer, NULL);
    macro_give_back(&b->source->macros, expanded);
    return outcome == IF_HOLDS ? ALWAYS : outcome == IF_FAILS ? NEVER : MAYBE;
}

/* ---- Definitions and includes ---- */

static void note_definition(browser *b, token_range directive, const char *position) {
    arena *a = b->memory;
    if (directive.end - directive.begin < 2) return;
    map_entry *seen = map_insert(a, &b->seen, (const char *)&position, sizeof position);
    if (seen->value) return;
    seen->value = b;

    const char *name = directive.begin[1].symbol->text;
    if (!map_get(&b->definitions, name)) map_put(a, &b->definitions, name, NEW(a, body_list));
    b->has_learned = true;
    if (is(directive.begin, "undef")) return;

    size_t count = (size_t)(directive.end - directive.begin) - 2;
    const token *body = arena_copy(a, directive.begin + 2, count * sizeof *body);
    body_list *bodies = map_get(&b->definitions, name);
    PUSH(a, *bodies, (token_range){body, body + count});
}

/* Whether a macro among the tokens, or in their macros, has several definitions. */
static bool may_expand_otherwise(browser *b, token_range tokens, map *visited) {
    for (const token *t = tokens.begin; t != tokens.end; t++) {
        const body_list *bodies = map_get(&b->definitions, t->symbol->text);
        if (t->symbol->macro && t->symbol->macro->origin == CUDA_MACRO) return true;
        if (!bodies || !map_add(b->memory, visited, t->symbol->text)) continue;
        if (bodies->count > 1) return true;
        if (bodies->count && may_expand_otherwise(b, bodies->items[0], visited)) return true;
    }
    return false;
}

static void read_header(browser *b, token_range operand, const token *where, map *visited) {
    /* `#include NAME` may be of any header that NAME is defined as. */
    const body_list *bodies = operand.end - operand.begin == 1
                                  ? map_get(&b->definitions, operand.begin->symbol->text)
                                  : NULL;
    if (bodies) {
        if (!map_add(b->memory, visited, operand.begin->symbol->text)) return;
        EACH (body, *bodies)
            read_header(b, *body, where, visited);
        return;
    }

    bool is_computed = operand.begin != operand.end && operand.begin->kind == WORD_TOKEN;
    if (is_computed && may_expand_otherwise(b, operand, &(map){0}))
        buffer_format(b->memory, &b->warnings,
                      "%s(%u): warning: cannot tell which headers this includes on other GPUs; "
                      "only this build's is embedded\n",
                      where->file, where->line);

    header_name name = include_name(&b->source->macros, operand);
    if (name.text)
        header_find(&b->source->search, name.text, name.is_quoted ? b->file : NULL, NULL);
}

/* ---- One file ---- */

typedef enum branch_state {
    IN_POSSIBLE_BRANCH,
    IN_CERTAIN_BRANCH,
    BEFORE_POSSIBLE_BRANCH, /* This one is never taken, but a later one may be. */
    PAST_POSSIBLE_BRANCHES,
} branch_state;

static branch_state next_state(browser *b, branch_state state, token_range directive) {
    if (state == IN_CERTAIN_BRANCH || state == PAST_POSSIBLE_BRANCHES)
        return PAST_POSSIBLE_BRANCHES;

    switch (certainty_of(b, directive)) {
    case ALWAYS: return IN_CERTAIN_BRANCH;
    case NEVER: return BEFORE_POSSIBLE_BRANCH;
    default: return IN_POSSIBLE_BRANCH;
    }
}

static void browse_file(arena *a, void *context) {
    browser *b = context;
    lexer l = lexer_start(a, &b->source->symbols, b->file->text, b->file->where.name);
    LIST(branch_state) open = {0};
    token_list line = {0};

    for (lexer_skip_to_directive(&l); *l.at; lexer_skip_to_directive(&l)) {
        const char *position = l.at;
        token hash = lexer_next(&l);
        line.count = 0;
        for (token t; (t = lexer_next_in_line(&l)).kind != END_TOKEN;)
            PUSH(a, line, t);
        if (!line.count) continue;

        const token *name = line.items;
        token_range directive = range_of(line);
        branch_state state = open.count ? open.items[open.count - 1] : IN_CERTAIN_BRANCH;
        bool is_possible = state == IN_POSSIBLE_BRANCH || state == IN_CERTAIN_BRANCH;

        if (is_any(name, OPENING_DIRECTIVES))
            PUSH(a, open,
                 is_possible ? next_state(b, BEFORE_POSSIBLE_BRANCH, directive)
                             : PAST_POSSIBLE_BRANCHES);
        else if (is(name, "endif") && open.count)
            open.count--;
        else if (is_any(name, BRANCH_DIRECTIVES) && open.count)
            open.items[open.count - 1] = next_state(b, state, directive);
        else if (is_any(name, "define undef") && is_possible)
            note_definition(b, directive, position);
        else if (is(name, "include") && is_possible)
            read_header(b, (token_range){name + 1, directive.end}, &hash, &(map){0});
    }
}

static void browse_all(browser *b) {
    const header_search *search = &b->source->search;
    map browsed = {0};
    for (size_t i = 0; i < search->sources.count; i++) {
        b->file = search->sources.items[i];

        /* Headers that include each other through "../" have names without end. */
        const char *name = path_tidy(b->memory, b->file->where.name);
        if (!map_add(b->memory, &browsed,
                     text_format(b->memory, "%s\n%s", name, b->file->identity)))
            continue;

        kiln_status status = arena_attempt(b->memory, browse_file, b);

        /* A dead branch may name what is no source at all. */
        if (status != KILN_OK && status != KILN_ERROR_COMPILE && status != KILN_ERROR_FORMAT)
            arena_rethrow(b->memory, fail_again(status));
    }
}

void other_branches_read(flat_source *source) {
    bool uses_device_library = source->search.uses_device_library;
    browser b = {.memory = source->macros.memory, .source = source};

    /* A definition that is found late can open a branch that was passed over. */
    do {
        b.has_learned = false;
        b.warnings = (buffer){0};
        browse_all(&b);
    } while (b.has_learned);

    buffer_text(b.memory, &source->warnings, buffer_string(&b.warnings));
    source->search.uses_device_library = uses_device_library;
}
