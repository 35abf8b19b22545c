#include "compile/retry.h"

#include "base/embedded.h"
#include "compile/rewrite/gnu_dialect.h"
#include "compile/rewrite/std_names.h"
#include "os/file.h"

#include <stdlib.h>

enum { COMPILATION_LIMIT = 200 };

/* With -default-device, this lets the declarations of host functions stand. */
static const char preamble[] =
    "#line 1 \"" EMBEDDED_FOLDER "preamble\"\n#undef __host__\n#define __host__\n";

static void reach_words_of(pruner *p, unit *u, const char *name) {
    token_list words = tokenize(u->memory, &u->source->symbols, name, "");
    EACH (word, words)
        if (word->kind == WORD_TOKEN) prune_reach(p, word->symbol);
}

/* Static kernels and variables keep their plain symbols, which may meet in a link. An anonymous
 * namespace means the same, and gives each unit's a symbol of its own. */
static void set_statics_apart(const outline *o, draft *d) {
    EACH (each, o->pieces) {
        const piece *p = *each;
        if (!p->is_static || p->parent || p->header_end ||
            (p->role != KERNEL_PIECE && p->role != DEVICE_VARIABLE_PIECE) || p->members.count)
            continue;
        draft_insert(d, p->begin, "namespace {");
        draft_insert(d, p->end, "}");
    }
}

static const char *render(unit *u, attempt *t) {
    arena *a = u->memory;
    draft d = draft_of(a, u->source);
    pruner p = prune_start(&u->outline, &d, t->tags_all, t->sketch != NULL);
    if (!t->sketch)
        EACH (r, u->requests)
            reach_words_of(&p, u, r->name);
    t->could_tag_more = t->sketch ? sketch_draw(t->sketch, &p) : prune_finish(&p);
    if (!t->sketch) prune_guard_dropped_members(&p);
    if (u->settings->program->keep_host_code) {
        d = draft_of(a, u->source);
        prune_reach_between(&p, 0, u->outline.code.count);
        t->could_tag_more = false;
    }
    if (!t->sketch && t->output != WHOLE_CUBIN) set_statics_apart(&u->outline, &d);
    buffer text = {0};
    buffer_text(a, &text, preamble);
    buffer_text(a, &text, t->sketch ? sketch_preamble : embedded_text("std/facts.h"));
    /* Symbols in anonymous namespaces take after the unit's first external function. Without one
     * they hold the time, and differ from one compilation to the next. */
    buffer_format(a, &text, "__device__ void kiln_unit_%zu_() {}\n", u->index);
    dialect_translate(&u->outline, &d);
    supply_standard(&p, &text);
    draft_render(&d, &text);
    return text.items;
}

static void compile_text(unit *u, attempt *t, const char *text, string_list expressions) {
    /* In a folder that does not exist, so that NVRTC finds no project header by itself. */
    const char *name =
        text_format(u->memory, "/kiln-none/%zu-%s", u->index, path_name(u->input->where.name));
    t->result = compile_source(u->memory, u->settings, name, text, expressions, t->output);
    t->diagnostics = diagnostics_of(u->memory, t->result.log);
    EACH (d, t->diagnostics) {
        const char *wrong = d->is_error ? strstr(d->headline, WRONG_PREDICTION) : NULL;
        /* A condition that NVRTC cannot parse counts as false there, after its own error. */
        if (d->is_error && strstr(d->text, "\n  #if ")) break;
        if (!wrong) continue;
        if (!corrections_add(u->corrections, u->source,
                             strtoul(wrong + strlen(WRONG_PREDICTION), NULL, 10)))
            arena_throw(u->memory, KILN_ERROR_LIMIT,
                        "%s: past the limit of %d conditions that depend on the toolkit's macros "
                        "in one unit",
                        u->input->where.name, CORRECTION_LIMIT);
        arena_rethrow(u->memory, START_OVER);
    }
}

/* Gives up what the errors point at. Returns how much. */
static drop_kind give_way(unit *u, attempt *t, bool may_drop_name) {
    bool sketch_failed = t->sketch && sketch_blame(t->sketch, &u->outline, t->diagnostics);
    drop_kind most = sketch_failed ? DROPPED_DECLARATION : NO_DROP;
    bool source_failed = false;
    EACH (d, t->diagnostics) {
        if (!d->is_error) continue;
        drop_kind dropped = prune_blame(&u->outline, d->tag, d->headline, may_drop_name);
        source_failed |= !d->is_about_request;
        most = MAX(most, dropped);
    }
    /* A name may be unknown only because of an error before it. */
    EACH (d, t->diagnostics)
        if (d->is_error && !source_failed && request_blame(&u->requests, d))
            most = DROPPED_DECLARATION;
    return most;
}

attempt settle(unit *u, sketch *plan, output_kind output) {
    attempt t = {.sketch = plan, .output = output, .tags_all = plan != NULL}, first_stuck = {0};
    bool is_probing = false;
    for (int round = 0; round < COMPILATION_LIMIT; round++) {
        compile_text(u, &t, render(u, &t),
                     plan ? (string_list){0} : request_expressions(u->memory, &u->requests));
        if (t.result.succeeded) return t;
        if (give_way(u, &t, false) != NO_DROP) {
            t.tags_all = plan != NULL;
            continue;
        }
        if (!is_probing) first_stuck = t;
        is_probing = true;
        if (t.tags_all ? give_way(u, &t, true) == NO_DROP : !t.could_tag_more) break;
        t.tags_all = plan || !t.tags_all;
    }
    return is_probing ? first_stuck : t;
}

void confirm_failure(unit *u, kiln_status status, const char *message) {
    arena *a = u->memory;
    message = text_copy(a, message);
    draft d = draft_of(a, u->source);
    draft_hide(&d, 0, u->source->expanded.count, true);
    buffer text = {0};
    buffer_text(a, &text, preamble);
    draft_render(&d, &text);
    attempt t = {.output = u->output};
    compile_text(u, &t, text.items, (string_list){0});
    EACH (each, t.diagnostics)
        if (each->is_error && strstr(each->headline, "catastrophic") &&
            !strstr(each->headline, REACHED_STOP))
            message = each->text;
    arena_throw(a, status, "%s", message);
}
