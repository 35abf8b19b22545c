#include "compile/unit.h"

#include "base/embedded.h"
#include "compile/demangle.h"
#include "compile/layout.h"
#include "compile/slim.h"
#include "os/file.h"

#include <stdlib.h>

/* Thrown after a correction; never seen outside this file. */
enum { START_OVER = -1, COMPILATION_LIMIT = 200 };

/* With -default-device, this lets the declarations of host functions stand. */
static const char preamble[] =
    "#line 1 \"" EMBEDDED_FOLDER "preamble\"\n#undef __host__\n#define __host__\n";

static void reach_words_of(pruner *p, unit *u, const char *name) {
    token_list words = tokenize(u->memory, &u->source->symbols, name, "");
    EACH (word, words)
        if (word->kind == WORD_TOKEN) prune_reach(p, word->symbol);
}

typedef struct attempt {
    sketch *sketch; /* NULL for the real code. */
    output_kind output;
    bool tags_all, could_tag_more;
    compilation result;
    diagnostic_list diagnostics;
} attempt;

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
    prune_supply(&p, &text);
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
        source_failed |= !text_starts(d->text, "__nv_name_map");
        most = MAX(most, dropped);
    }
    /* A name may be unknown only because of an error before it. */
    EACH (d, t->diagnostics)
        if (d->is_error && !source_failed && request_blame(&u->requests, d))
            most = DROPPED_DECLARATION;
    return most;
}

/* On failure, the diagnostics are those from before any name was dropped: they show the cause. */
static attempt settle(unit *u, sketch *plan, output_kind output) {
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

static void find_launched(unit *u) {
    arena *a = u->memory;
    sketch plan = sketch_plan(a, &u->outline);
    u->launched = plan.names;
    if (!plan.is_needed || u->settings->program->keep_host_code) return;
    /* What is dropped here may be fine in the real code, where its errors should show. */
    piece *before = NEW_ARRAY(a, piece, u->outline.pieces.count);
    for (size_t i = 0; i < u->outline.pieces.count; i++)
        before[i] = *u->outline.pieces.items[i];
    attempt t = settle(u, &plan, RELOCATABLE_CUBIN);
    for (size_t i = 0; i < u->outline.pieces.count; i++)
        *u->outline.pieces.items[i] = before[i];
    if (!t.result.succeeded) {
        buffer_format(
            a, &u->log,
            "note: %s: cannot tell which templates its host code launches; ask for them by name\n",
            u->input->where.name);
        return;
    }
    cubin code = cubin_read(a, t.result.code, "NVRTC's output");
    EACH (s, code.symbols) {
        const char *name = demangle(a, s->name).name;
        const symbol *bare = map_get(&u->source->symbols, bare_name(a, name));
        if (s->kind == KERNEL_SYMBOL && text_ends(name, ">") && bare && bare->is_template_kernel)
            PUSH(a, u->launched, demangle_whole(a, s->name));
    }
}

static void make_outline(arena *a, void *context) {
    unit *u = context;
    u->outline = outline_of(a, u->source->expanded);
}

/* Source that ends early or has unpaired brackets may only be the wrong branch of an #if, so the
 * directives are compiled alone before the failure stands. */
static _Noreturn void confirm_failure(unit *u, kiln_status status, const char *message) {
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

static void read_source(arena *a, void *context) {
    unit *u = context;
    if (u->source) return;
    const build_settings *settings = u->settings;
    u->source = preprocess(a, settings->program, settings->kit, u->input,
                           compiler_macros(a, settings, u->output), u->corrections);
    if (u->source->stop) confirm_failure(u, KILN_ERROR_COMPILE, u->source->stop);
    kiln_status status = arena_attempt(a, make_outline, u);
    if (status != KILN_OK) confirm_failure(u, status, kiln_last_error());
    prune_foresee(a, &u->outline);
    find_launched(u);
}

template_knowledge unit_knows(arena *a, const unit *u, const char *kernel) {
    const symbol *name = map_get(&u->source->symbols, bare_name(a, kernel));
    if (!name || !name->is_template_kernel) return TEMPLATE_UNKNOWN;
    EACH_NAMESAKE(p, name)
    if (p->body && (p->role == KERNEL_PIECE || p->is_presumed_device)) return TEMPLATE_DEFINED;
    return TEMPLATE_DECLARED;
}

/* What nvcc would not show: warnings in system headers, and those that come of removing host code.
 */
static bool is_noise(const unit *u, const diagnostic *d) {
    if (d->is_error) return false;
    if (d->tag || u->settings->program->no_warnings || text_starts(d->text, EMBEDDED_FOLDER) ||
        text_starts(d->text, "kiln-std/"))
        return true;
    EACH (folder, u->settings->kit->include_folders) {
        const char *spelling = path_for_fopen(u->memory, *folder);
        if (spelling && text_starts(d->text, spelling)) return true;
    }
    const char *quote = strchr(d->headline, '"');
    if (!quote || (!strstr(d->headline, "#177-D") && !strstr(d->headline, "#550-D"))) return false;
    const symbol *name =
        map_get(&u->source->symbols,
                bare_name(u->memory, arena_copy(u->memory, quote + 1, strcspn(quote + 1, "\""))));
    return name && name->declarations;
}

/* The last is a call of the device runtime, which NVRTC declares only for relocatable code. */
static bool asks_for_link(const char *log) {
    static const char *const signs[] = {"Unresolved extern", "is treated as a static definition",
                                        "separate compilation", "device-side kernel launch",
                                        "error: identifier \"cuda"};
    for (size_t i = 0; i < COUNT_OF(signs); i++)
        if (strstr(log, signs[i])) return true;
    return false;
}

static void log_diagnostics(unit *u, const attempt *t) {
    bool source_failed = false;
    EACH (d, t->diagnostics) {
        bool is_request = text_starts(d->text, "__nv_name_map");
        if (!is_noise(u, d) && !(is_request && (source_failed || !d->is_error)) &&
            map_add(u->memory, &u->logged, d->text))
            buffer_format(u->memory, &u->log, "%s\n", d->text);
        source_failed |= d->is_error && !is_request;
    }
}

/* Says why, where an error is about something that Kiln left out. */
static void log_absences(unit *u, const attempt *t) {
    map explained = {0};
    EACH (d, t->diagnostics) {
        const char *quote =
            d->is_error && strstr(d->headline, "is undefined") ? strchr(d->headline, '"') : NULL;
        const symbol *name =
            quote ? map_get(&u->source->symbols,
                            arena_copy(u->memory, quote + 1, strcspn(quote + 1, "\"")))
                  : NULL;
        if (!name || !name->declarations || !map_add(u->memory, &explained, name->text)) continue;
        const piece *p = name->declarations->piece;
        const token *where = &u->outline.code.tokens[p->begin];
        if (p->role == HOST_VARIABLE_PIECE)
            buffer_format(u->memory, &u->log,
                          "%s(%u): note: \"%s\" is a host variable. Pass it as an argument, or "
                          "make it const or __device__\n",
                          where->file, where->line, name->text);
        else if (p->role == HOST_FUNCTION_PIECE && p->dropped_for)
            buffer_format(u->memory, &u->log, "%s(%u): note: \"%s\" is a host function\n",
                          where->file, where->line, name->text);
    }
}

static bool compile_requests(unit *u) {
    arena *a = u->memory;
    attempt t = settle(u, NULL, u->output);
    u->needs_link = u->output == WHOLE_CUBIN && asks_for_link(t.result.log);
    if (u->needs_link) return false;
    if (t.result.succeeded) {
        u->compiled = t.result;
        u->symbols = cubin_read(a, t.result.code, "NVRTC's output");
        if (request_missing(a, &u->requests, &u->compiled, &u->symbols)) return compile_requests(u);
    }
    log_diagnostics(u, &t);
    if (t.result.succeeded) return true;
    log_absences(u, &t);
    arena_throw(a, KILN_ERROR_COMPILE, "%s does not compile:\n%.*s", u->input->where.name,
                (int)u->log.count - (u->log.count > 0), buffer_string(&u->log));
}

/* Puts back the namespaces that a template's name leaves out, if only one template fits. */
static const char *with_scope(unit *u, const char *name) {
    const symbol *bare = map_get(&u->source->symbols, bare_name(u->memory, name));
    const char *given = arena_copy(u->memory, name, strcspn(name, "< ")), *found = NULL;
    if (!bare) return name;
    EACH_NAMESAKE(p, bare) {
        const char *whole = text_format(u->memory, "::%s%s", p->scope, bare->text);
        if (p->role != KERNEL_PIECE || !text_ends(whole, text_format(u->memory, "::%s", given)))
            continue;
        if (found && !text_equal(found, whole)) return name;
        found = whole;
    }
    return found ? text_format(u->memory, "%s%s", found + 2, name + strlen(given)) : name;
}

static void compile_code(arena *a, void *context) {
    unit *u = context;
    read_source(a, u);
    if (u->compiled.succeeded) return;
    request_declared(a, &u->requests, &u->outline);
    EACH (name, u->launched)
        if (unit_knows(a, u, *name) == TEMPLATE_DEFINED) request_add(a, &u->requests, *name, false);
    EACH (name, u->assigned)
        if (unit_knows(a, u, *name) != TEMPLATE_DECLARED)
            request_add(a, &u->requests, with_scope(u, *name), false);
    do {
        if (!compile_requests(u)) return;
        u->listing = request_answers(a, &u->requests, &u->compiled, &u->symbols, &u->outline,
                                     &u->source->symbols, u->input->where.name);
    } while (
        u->settings->program->wants_layouts &&
        layout_fill(a, &u->listing, &u->requests, &u->compiled, &u->outline, &u->source->symbols));
    if (u->output == WHOLE_CUBIN) slim_code(a, u->settings, &u->symbols, &u->compiled);
}

static void compile_lto_ir(arena *a, void *context) {
    unit *u = context;
    compile_code(a, u);
    attempt t = settle(u, NULL, LTO_IR);
    if (!t.result.succeeded)
        arena_throw(a, KILN_ERROR_COMPILE, "%s does not compile with -dlto:\n%s",
                    u->input->where.name, t.result.log);
    u->lto_ir = t.result.code;
}

void unit_reset(unit *u, output_kind output) {
    arena_release(u->memory);
    *u = (unit){.memory = u->memory,
                .settings = u->settings,
                .input = u->input,
                .index = u->index,
                .output = output,
                .assigned = u->assigned,
                .corrections = u->corrections};
}

static kiln_status until_predictions_hold(unit *u, void (*work)(arena *, void *)) {
    kiln_status status;
    while ((status = arena_run(u->memory, work, u)) == START_OVER)
        unit_reset(u, u->output);
    return status;
}

kiln_status unit_read(unit *u) {
    return until_predictions_hold(u, read_source);
}

kiln_status unit_compile(unit *u) {
    return until_predictions_hold(u, compile_code);
}

kiln_status unit_compile_for_lto(unit *u) {
    return until_predictions_hold(u, compile_lto_ir);
}
