#include "compile/unit.h"

#include "compile/doubts.h"
#include "compile/nvrtc/strip_ptx.h"
#include "compile/object/demangle.h"
#include "compile/reflect/struct_fields.h"
#include "compile/report.h"
#include "compile/retry.h"

static void find_launched(unit *u) {
    arena *a = u->memory;
    u->sketch = sketch_plan(a, &u->outline);
    u->launched = u->sketch.names;
    if (!u->sketch.is_needed || u->settings->program->keep_host_code) return;
    /* What is dropped here may be fine in the real code, where its errors should show. */
    piece *before = NEW_ARRAY(a, piece, u->outline.pieces.count);
    for (size_t i = 0; i < u->outline.pieces.count; i++)
        before[i] = *u->outline.pieces.items[i];
    attempt t = settle(u, &u->sketch, RELOCATABLE_CUBIN);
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

static void read_source(arena *a, void *context) {
    unit *u = context;
    if (u->source) return;
    const build_settings *settings = u->settings;
    u->source = preprocess(a, settings->program, settings->kit, u->input,
                           compiler_macros(a, settings, u->output), u->corrections);
    if (settings->program->lists_files) return;
    if (u->source->stop) confirm_failure(u, KILN_ERROR_COMPILE, u->source->stop);
    kiln_status status = arena_attempt(a, make_outline, u);
    if (status == KILN_ERROR_NO_MEMORY) arena_rethrow(a, fail_again(status));
    if (status != KILN_OK) confirm_failure(u, status, kiln_last_error());
    prune_foresee(a, &u->outline);
    find_launched(u);
}

template_knowledge unit_knows(arena *a, const unit *u, const char *kernel) {
    const symbol *name = map_get(&u->source->symbols, bare_name(a, kernel));
    if (!name || !name->is_template_kernel) return TEMPLATE_UNKNOWN;
    EACH_NAMESAKE (p, name)
        if (p->body && (p->role == KERNEL_PIECE || p->is_presumed_device)) return TEMPLATE_DEFINED;
    return TEMPLATE_DECLARED;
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
    report_attempt(u, &t);
    if (t.result.succeeded) return true;
    arena_throw(a, KILN_ERROR_COMPILE, "%s does not compile:\n%.*s", u->input->where.name,
                (int)u->log.count - (u->log.count > 0), buffer_string(&u->log));
}

/* Puts back the namespaces that a template's name leaves out, if only one template fits. */
static const char *with_scope(unit *u, const char *name) {
    const symbol *bare = map_get(&u->source->symbols, bare_name(u->memory, name));
    const char *given = arena_copy(u->memory, name, strcspn(name, "< ")), *found = NULL;
    if (!bare) return name;
    EACH_NAMESAKE (p, bare) {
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
    if (!u->settings->program->no_warnings) doubts_log(u);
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
