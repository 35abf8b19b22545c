/* #if and its kin: predicting each, and correcting a wrong prediction. */
#include "compile/preprocess/if_expression.h"
#include "compile/preprocess/preprocessor.h"

void conditionals_link(arena *a, token_list tokens) {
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
        if (include_answer_tests(p, &tokens)) text = spelling_of(a, range_of(tokens));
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

void conditionals_choose(preprocessor *p, const token *hash) {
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
