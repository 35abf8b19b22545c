#include "compile/preprocess/conditionals.h"

#include "compile/preprocess/if_expression.h"
#include "compile/preprocess/include.h"

#include <stdlib.h>

#define NVRTCS_OWN_MACROS "__CUDACC_RTC__ __USE_FAST_MATH__"

/* ---- What a condition asks ---- */

/* In `#ifndef NAME` at the very start of a file, the name is that file's own. */
static bool is_include_guard(preprocessor *p) {
    return top(p)->directive_count == 1 && p->files.count > 1;
}

static const char *possible_source(preprocessor *p, const symbol *name) {
    if (name->is_undefined || is_include_guard(p)) return NULL;
    EACH (unknown, p->unknown)
        if (unknown->patterns ? text_among(name->text, unknown->patterns) : name->text[0] != '_')
            return unknown->source;
    return NULL;
}

static bool is_defined(preprocessor *p, const symbol *name) {
    const macro *found = macro_of(p->macros, name);
    bool has_macro = found != NULL;
    if (!is_in_project(p)) return has_macro;

    const char *source = has_macro ? NULL : possible_source(p, name);
    if (source)
        preprocessor_doubt(p, name->text,
                           text_format(p->memory,
                                       "cannot tell whether nvcc has the macro %s from %s, so it "
                                       "counts as undefined. Settle it with -D or -U",
                                       name->text, source));

    if (found && found->origin == CUDA_MACRO && text_among(name->text, NVRTCS_OWN_MACROS))
        preprocessor_doubt(p, name->text,
                           text_format(p->memory,
                                       "NVRTC defines %s and nvcc does not, so this takes another "
                                       "branch. Settle it with -D or -U",
                                       name->text));
    return has_macro;
}

/* A name that is left after expansion is 0, unless it is a macro whose value Kiln does not keep. */
static void check_value(preprocessor *p, const symbol *name) {
    if (!is_defined(p, name) || macro_of(p->macros, name)->origin == PROJECT_MACRO) return;
    preprocessor_doubt(p, name->text,
                       text_format(p->memory,
                                   "cannot tell whether the macro %s is 0 under nvcc, as it counts "
                                   "here. Give its value with -D",
                                   name->text));
}

static int64_t host_compiler_answer(preprocessor *p, const token *test, token_range operand) {
    arena *a = p->memory;
    buffer name = {0};
    for (const token *t = operand.begin; t != operand.end; t++) {
        /* An attribute may also be spelled __packed__. */
        const char *word = t->symbol->text;
        bool is_wrapped = strlen(word) > 4 && text_starts(word, "__") && text_ends(word, "__");
        buffer_add(a, &name, word + 2 * is_wrapped, strlen(word) - 4 * is_wrapped);
    }

    const char *question = text_format(a, "%s(%s)", test->symbol->text, buffer_string(&name));
    const char *answer = host_macros_answer(&p->tables, question);
    if (!answer && is(test, "__has_builtin") && text_starts(buffer_string(&name), "__builtin_"))
        preprocessor_doubt(
            p, question,
            text_format(a, "cannot tell whether %s holds under nvcc, so it counts as 0", question));
    return answer ? strtoll(answer, NULL, 10) : 0;
}

static int64_t has_feature(preprocessor *p, const token *test, token_range operand) {
    if (is_any(test, "__has_include __has_include_next"))
        return include_exists(p, operand, is(test, "__has_include_next"));
    if (is_any(test, CONDITION_OPERATORS))
        return p->macros->is_in_toolkit ? 0 : host_compiler_answer(p, test, operand);

    /* Any other call must be of a macro that nvcc has and Kiln lacks. */
    if (is_in_project(p) && !test->symbol->macro && !possible_source(p, test->symbol))
        throw_at(p->memory, KILN_ERROR_COMPILE, &p->where,
                 "this condition calls %s, which is no macro", test->symbol->text);
    check_value(p, test->symbol);
    return 0;
}

/* Only NVRTC knows its build number, so a condition that uses it is tried at both ends. */
#define BUILD_NUMBER "__CUDACC_VER_BUILD__"
enum { HIGHEST_BUILD_NUMBER = 999 };

typedef struct evaluation {
    preprocessor *preprocessor;
    int64_t build_number;
    const symbol *asks_build_number;
} evaluation;

static int64_t answer(void *context, if_question question) {
    evaluation *e = context;
    preprocessor *p = e->preprocessor;
    if (question.kind == VALUE_OF && is(question.name, BUILD_NUMBER)) {
        e->asks_build_number = question.name->symbol;
        return e->build_number;
    }

    switch (question.kind) {
    case IS_DEFINED: return is_defined(p, question.name->symbol);
    case HAS_FEATURE: return has_feature(p, question.name, question.operand);
    case VALUE_OF: check_value(p, question.name->symbol); break;
    }
    return 0;
}

static if_outcome evaluate(preprocessor *p, token_range condition) {
    evaluation lowest = {p, 0, NULL}, highest = {p, HIGHEST_BUILD_NUMBER, NULL};
    if_outcome outcome = if_evaluate(condition, answer, &lowest);
    if (!lowest.asks_build_number) return outcome;

    bool tests_equality = false;
    for (const token *t = condition.begin; t != condition.end; t++)
        tests_equality |= is(t, "==") || is(t, "!=");
    if (tests_equality || if_evaluate(condition, answer, &highest) != outcome)
        check_value(p, lowest.asks_build_number);
    return outcome;
}

static bool holds(preprocessor *p, token_range directive) {
    const token *name = directive.begin;
    token_range operand = {name + 1, directive.end};
    if (is(name, "else")) return true;

    if (!is_any(name, "if elif")) {
        if (operand.begin == operand.end || operand.begin->kind != WORD_TOKEN)
            throw_at(p->memory, KILN_ERROR_COMPILE, &p->where, "#%s needs a macro's name",
                     name->symbol->text);
        return is_defined(p, operand.begin->symbol) == is_any(name, "ifdef elifdef");
    }

    token_list expanded = expand_condition(p->macros, operand);
    if_outcome outcome = evaluate(p, range_of(expanded));
    if (outcome == IF_IS_MALFORMED && is_in_project(p))
        throw_at(p->memory, KILN_ERROR_COMPILE, &p->where,
                 "\"%.200s\" is not a condition on whole numbers",
                 spelling_of(p->memory, range_of(expanded)));
    macro_give_back(p->macros, expanded);
    return outcome == IF_HOLDS;
}

/* ---- Moving between branches ---- */

/* Stops before the directive that ends the branch, or at the end of the file. */
static void scan_branch(lexer *l) {
    for (size_t depth = 0;;) {
        lexer_skip_to_directive(l);
        lexer before = *l;
        if (lexer_next(l).kind == END_TOKEN) return;

        token name = lexer_next_in_line(l);
        if (depth == 0 && is_any(&name, BRANCH_DIRECTIVES)) {
            *l = before;
            return;
        }
        depth += is_any(&name, OPENING_DIRECTIVES);
        depth -= is(&name, "endif");
    }
}

/* A header with a guard may be included thousands of times, so each branch is scanned only once. */
static void skip_branch(preprocessor *p) {
    lexer *l = &top(p)->lexer;
    const char *start = l->at;
    const lexer *known =
        map_insert(p->memory, &p->skips, (const char *)&start, sizeof start)->value;
    if (!known) {
        lexer end = *l;
        end.line = 0;
        scan_branch(&end);
        known = arena_copy(p->memory, &end, sizeof end);
        map_insert(p->memory, &p->skips, (const char *)&start, sizeof start)->value = (void *)known;
    }

    l->at = known->at;
    l->line_start = known->line_start;
    l->line += known->line;
    l->is_in_line = known->is_in_line;
}

/* Checks that the directive may follow those before it. Returns whether the conditional goes on. */
static bool enter_branch(preprocessor *p, const token *name) {
    bool is_open = p->conditionals.count > top(p)->outer_conditionals;
    open_conditional *open = is_open ? &p->conditionals.items[p->conditionals.count - 1] : NULL;
    if (!open || (open->has_else && !is(name, "endif")))
        throw_at(p->memory, KILN_ERROR_COMPILE, &p->where, "this #%s has no #if",
                 name->symbol->text);

    open->has_else = is(name, "else");
    p->conditionals.count -= is(name, "endif");
    return !is(name, "endif");
}

/* Skips branches up to the #endif, or, if one is still to be taken, up to the first that holds. */
static void skip_branches(preprocessor *p, bool seeks_branch) {
    for (bool is_done = false; !is_done;) {
        skip_branch(p);
        p->where = lexer_next(&top(p)->lexer);
        if (p->where.kind == END_TOKEN) return;

        token_list line = preprocessor_read_line(p);
        is_done = !enter_branch(p, line.items) || (seeks_branch && holds(p, range_of(line)));
        macro_give_back(p->macros, line);
    }
}

void conditionals_open(preprocessor *p, token_range directive) {
    PUSH(p->memory, p->conditionals, (open_conditional){p->where, false});
    if (!holds(p, directive)) skip_branches(p, true);
}

void conditionals_close(preprocessor *p, token_range directive) {
    if (enter_branch(p, directive.begin)) skip_branches(p, false);
}
