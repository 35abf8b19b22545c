#include "compile/retry.h"

enum { ROUND_LIMIT = 12, PROBE_ROUND_LIMIT = 6 };

/* In a probe, an assertion may fail because a condition or an argument has been dropped. */
static bool is_users_own(const attempt *t, const diagnostic *error) {
    return error->kind == MISUSED_NAME || (error->kind == FAILED_ASSERTION && !t->probe);
}

/* Gives up what the errors point at. Returns whether that is anything. */
static bool give_way(attempt *t) {
    bool has_given = t->probe && probe_blame(t->probe, t->diagnostics);
    bool source_failed = false;
    EACH (d, t->diagnostics) {
        if (!d->is_error || d->request) continue;
        source_failed = true;
        if (!is_users_own(t, d))
            has_given |= left_out_blame(t->left_out, d->tag, d->text,
                                        d->kind == UNDEFINED_NAME ? d->subject : NULL);
    }
    if (has_given) left_out_spread(t->left_out);

    /* A name may be unknown only because of an error before it. */
    EACH (d, t->diagnostics)
        if (d->is_error && !source_failed && t->requests)
            has_given |= request_blame(t->requests, d);
    return has_given;
}

/* Tags are part of the files' names, so code that holds those is made without them. */
static bool code_holds_file_names(const attempt *t) {
    if (t->settings->program->has_line_info) return true;

    const syntax *s = &t->left_out->unit->outline.code;
    return map_get(&t->source->symbols, "__builtin_FILE") &&
           has_word(s, 0, s->count, "__builtin_FILE");
}

void retry_until_settled(attempt *t) {
    bool keeps_tags = t->probe || !code_holds_file_names(t);
    for (int round = 1;; round++) {
        attempt_compile(t, keeps_tags || round > 1);
        if (t->result.succeeded && !keeps_tags && round > 1) attempt_compile(t, false);
        if (t->result.succeeded || round == (t->probe ? PROBE_ROUND_LIMIT : ROUND_LIMIT)) return;

        bool can_learn_more = !keeps_tags && round == 1;
        if (!give_way(t) && !can_learn_more) return;
    }
}
