#include "compile/unit.h"

#include "compile/differences.h"
#include "compile/kept_units.h"
#include "compile/nvrtc/strip_ptx.h"
#include "compile/object/demangle.h"
#include "compile/preprocess/preprocess.h"
#include "compile/reflect/struct_fields.h"
#include "compile/retry.h"
#include "image/lookup.h"

/* What a build for some kernels can leave out. Other units may use anything of a linked one. */
static uint32_t roles_left(const unit *u) {
    const kiln_program *program = u->settings->program;
    bool has_company = u->output != WHOLE_CUBIN && (program->units.count > 1 || program->is_part);
    if (program->scope == ALL_KERNELS || has_company) return 0;
    return program->scope == WANTED_KERNELS ? ~ROLE_BIT(DEVICE_VARIABLE) : UINT32_MAX;
}

static attempt attempt_for(unit *u, output_kind output) {
    return (attempt){.memory = u->memory,
                     .settings = u->settings,
                     .file = u->input->where.name,
                     .unit_index = u->index + u->settings->program->part_number,
                     .source = u->source,
                     .left_out = &u->left_out,
                     .output = output,
                     .left_roles = roles_left(u),
                     .requests = &u->requests};
}

static _Noreturn void refuse(unit *u, kiln_status status) {
    const buffer *log = &u->log.text;
    arena_throw(u->memory, status, "%s does not compile:\n%.*s", u->input->where.name,
                (int)log->count - (log->count > 0), buffer_string(log));
}

/* ---- Reading ---- */

/* A template's launch counts only if it is instantiated, which only the compiler can tell. */
static bool launches_on_device(const outline *o) {
    EACH (each, o->declarations) {
        const declaration *d = *each;
        if ((d->role != KERNEL && d->role != DEVICE_FUNCTION) || is_generic(d)) continue;
        for (size_t i = head_end(d); i < d->at.end; i++)
            if (at_launch(&o->code, i)) return true;
    }
    return false;
}

static void read_source(arena *a, void *context) {
    unit *u = context;
    const build_settings *settings = u->settings;
    if (u->source) return;

    build_facts facts = {settings->arch, settings->nvrtc->version, u->output != WHOLE_CUBIN,
                         u->reads_libraries};
    unit_reading reading = read_or_reuse(a, settings, u->input, u->index, facts);
    u->source = reading.source;
    u->parsed = reading.parsed;
    u->log.memory = a;
    if (settings->program->lists_files) return;
    if (!settings->program->no_warnings)
        buffer_text(a, &u->log.text, buffer_string(&u->source->warnings));

    u->left_out = left_out_foresee(a, u->parsed, std_library_read(a));
    u->needs_link = u->output == WHOLE_CUBIN && launches_on_device(&u->parsed->outline);
}

template_knowledge unit_knows(arena *a, const unit *u, const char *kernel) {
    const namesakes *all = namesakes_named(&u->parsed->outline, bare_name(a, kernel));
    if (!all->is_template_kernel) return TEMPLATE_UNKNOWN;

    EACH (d, all->declarations)
        if ((*d)->at.body && (*d)->role == KERNEL) return TEMPLATE_DEFINED;
    return TEMPLATE_DECLARED;
}

static bool is_wanted(const unit *u, const declaration *d) {
    if (d->role != KERNEL) return false;
    EACH (name, u->settings->program->wanted)
        if (text_equal(bare_name(u->memory, name_without_file(*name)), name_of(d)->text))
            return true;
    return false;
}

static bool has_wanted_kernel(const unit *u) {
    EACH (d, u->parsed->outline.declarations)
        if ((*d)->at.body && !(*d)->at.header_end && is_wanted(u, *d)) return true;
    return u->assigned.count > 0;
}

/* ---- The templates that host code launches ---- */

static bool looks_for_launches(const kiln_program *program) {
    return program->scope == ALL_KERNELS && !program->is_device_half;
}

static void take_instances(unit *u, const cubin *code) {
    arena *a = u->memory;
    EACH (s, code->symbols) {
        unqualified_name name = symbol_unqualified_name(a, s->name);
        if (s->kind != KERNEL_SYMBOL || !name.is_instance ||
            !namesakes_named(&u->parsed->outline, name.text)->is_template_kernel)
            continue;

        const char *spelling = demangle_exact(a, s->name);
        if (strstr(s->name, "kiln_any_") || text_equal(spelling, s->name))
            map_put(a, &u->outcome.failed, name.text,
                    "one of its arguments has a type that only host code can name");
        else
            PUSH(a, u->launched, spelling);
    }
}

static void run_probe(unit *u) {
    /* What the probe leaves out may be fine in the real code, where its errors should show. */
    left_out own = left_out_copy(&u->left_out);
    attempt t = attempt_for(u, RELOCATABLE_CUBIN);
    t.left_out = &own;
    t.requests = NULL;
    t.probe = &u->probe;
    retry_until_settled(&t);

    if (t.result.succeeded) {
        cubin code = cubin_read(u->memory, t.result.code, "NVRTC's output");
        take_instances(u, &code);
        return;
    }

    EACH (d, t.diagnostics) {
        if (d->is_error && !u->outcome.probe_failure) u->outcome.probe_failure = d->headline;
        if (!d->is_error || d->kind != MISUSED_NAME ||
            !tagged_declaration(&u->parsed->outline, d->tag))
            continue;
        log_once(&u->log, d->text);
        refuse(u, KILN_ERROR_COMPILE);
    }
}

static void find_launched(arena *a, void *context) {
    unit *u = context;
    read_source(a, u);
    if (u->probe.found.unit || !looks_for_launches(u->settings->program)) return;

    u->probe = probe_start(a, u->parsed);
    u->launched = u->probe.found.plain_names;
    if (u->probe.found.needs_probe && !u->settings->program->keep_host_code) run_probe(u);
}

static void log_missed_launches(unit *u) {
    arena *a = u->memory;
    u->outcome.probe = &u->probe;
    u->outcome.built = &u->listing;
    EACH (name, u->assigned)
        map_add(a, &u->outcome.asked, bare_name(a, *name));
    EACH (r, u->requests)
        if (r->failure && strchr(r->name, '<'))
            map_put(a, &u->outcome.failed, bare_name(a, r->name), r->failure);
    missed_launches_log(&u->log, &u->outcome);
}

/* ---- Compiling ---- */

/* Puts back the namespaces that a template's name leaves out, if only one template fits. */
static const char *with_scope(unit *u, const char *name) {
    arena *a = u->memory;
    const char *bare = bare_name(a, name), *given = arena_copy(a, name, strcspn(name, "< "));
    const char *found = NULL;
    EACH (d, namesakes_named(&u->parsed->outline, bare)->declarations) {
        const char *whole = text_format(a, "::%s%s", (*d)->scope->path, bare);
        if ((*d)->role != KERNEL || !text_ends(whole, text_format(a, "::%s", given))) continue;

        if (found && !text_equal(found, whole)) return name;
        found = whole;
    }
    return found ? text_format(a, "%s%s", found + 2, name + strlen(given)) : name;
}

static void make_requests(unit *u) {
    arena *a = u->memory;
    const outline *o = &u->parsed->outline;
    EACH (d, o->declarations)
        if (!(ROLE_BIT((*d)->role) & roles_left(u)) || is_wanted(u, *d))
            request_declared(a, &u->requests, o, *d);
    EACH (name, u->settings->program->wanted_variables) {
        bool is_managed = false;
        EACH (d, namesakes_named(&u->parsed->outline, bare_name(a, *name))->declarations)
            is_managed |= (*d)->at.has.managed;
        request_variable(a, &u->requests, *name, is_managed);
    }
    EACH (name, u->launched)
        if (unit_knows(a, u, *name) == TEMPLATE_DEFINED)
            request_kernel(a, &u->requests, *name, *name);

    EACH (each, u->assigned) {
        if (unit_knows(a, u, *each) == TEMPLATE_DECLARED) continue;
        const char *name = with_scope(u, *each);
        request_kernel(a, &u->requests, name,
                       spelling_of(a, range_of(preprocess_more(a, u->source, name))));
    }
}

/* NVRTC declares the device runtime only for relocatable code. */
static bool calls_for_link(const diagnostic *d) {
    return d->kind == NEEDS_LINK || (d->kind == UNDEFINED_NAME && text_starts(d->subject, "cuda"));
}

/* Throws if the code lacks a function because its body was left out. */
static void check_missing_function(unit *u, const attempt *t, const char *missing) {
    const char *error = report_missing_body(t, missing);
    if (!error) return;

    diagnostic_list causes = diagnostics_of(u->memory, error);
    if (u->output == WHOLE_CUBIN && calls_for_link(causes.items)) return;
    log_once(&u->log, error);
    refuse(u, KILN_ERROR_LINK);
}

static bool needs_link(unit *u, const attempt *t) {
    /* Alone, a unit defines its extern variables by itself, as under nvcc. */
    bool has_company = u->settings->program->units.count > 1;
    bool is_needed = false;
    EACH (d, t->diagnostics) {
        if (d->kind == UNRESOLVED_FUNCTION) check_missing_function(u, t, d->subject);
        is_needed |= d->kind == UNRESOLVED_FUNCTION || calls_for_link(d) ||
                     (d->kind == EXTERN_VARIABLE && has_company);
    }
    return is_needed && u->output == WHOLE_CUBIN;
}

static bool lacks_something(const unit *u, const attempt *t) {
    EACH (r, u->requests)
        if (r->failure) return true;
    if (!t->result.succeeded) return true;

    cubin code = cubin_read(u->memory, t->result.code, "NVRTC's output");
    EACH (s, code.symbols)
        if (s->kind == UNDEFINED_SYMBOL && report_missing_body(t, s->name)) return true;
    return false;
}

/* Only what does not build without them waits for the libraries. */
static bool needs_libraries(const unit *u, const attempt *t) {
    return u->source->search.has_skipped_library && reach_meets_library(&t->reach) &&
           lacks_something(u, t);
}

static void require_success(unit *u, const attempt *t) {
    if (t->result.succeeded) return;
    report_attempt(&u->log, t);
    refuse(u, KILN_ERROR_COMPILE);
}

/* Compiles until every kernel's types are known. False if the unit has to start over. */
static bool compile_requests(unit *u, attempt *t) {
    do {
        retry_until_settled(t);
        u->needs_libraries = needs_libraries(u, t);
        u->needs_link = !u->needs_libraries && needs_link(u, t);
        if (u->needs_libraries || u->needs_link) return false;

        require_success(u, t);
        u->compiled = t->result;
        u->symbols = cubin_read(u->memory, t->result.code, "NVRTC's output");
    } while (request_missing(u->memory, &u->requests, &u->compiled, &u->symbols));

    EACH (s, u->symbols.symbols)
        if (s->kind == UNDEFINED_SYMBOL) check_missing_function(u, t, s->name);
    return true;
}

static void list_answers(unit *u) {
    u->listing = request_answers(u->memory, &u->requests, &u->compiled, &u->symbols,
                                 &u->parsed->outline, u->input->where.name);
}

/* Each level of nesting takes a compilation. Those hold only the types, and no kernel. */
static void find_layouts(unit *u) {
    request_list asked = {0};
    left_out own = left_out_copy(&u->left_out);
    attempt t = attempt_for(u, u->output);
    t.left_out = &own;
    t.requests = &asked;
    t.left_roles = UINT32_MAX;

    layout_scope wanted = u->settings->program->layouts;
    while (layout_fill(u->memory, wanted, &u->listing, &asked, &t.result, &u->parsed->outline)) {
        retry_until_settled(&t);
        require_success(u, &t);
        list_answers(u);
    }
}

/* Host code may use a variable whose type has no name, or that no request could name. */
static void list_other_variables(unit *u) {
    arena *a = u->memory;
    map listed = {0};
    EACH (variable, u->listing.variables)
        map_add(a, &listed, (*variable)->symbol);

    EACH (s, u->symbols.symbols) {
        const char *name = symbol_unqualified_name(a, s->name).text;
        uint32_t roles = namesakes_named(&u->parsed->outline, name)->outer_roles;
        if (s->kind == VARIABLE_SYMBOL && roles & ROLE_BIT(DEVICE_VARIABLE) &&
            map_add(a, &listed, s->name))
            PUSH(a, u->listing.variables, describe_variable(a, s, NULL, u->input->where.name));
    }
}

static void compile_code(arena *a, void *context) {
    unit *u = context;
    const kiln_program *program = u->settings->program;
    find_launched(a, u);
    if (u->compiled.succeeded) return;
    if (u->output == WHOLE_CUBIN && roles_left(u) && !has_wanted_kernel(u)) return;

    attempt t = attempt_for(u, u->output);
    make_requests(u);
    if (!compile_requests(u, &t)) return;

    list_answers(u);
    if (program->layouts != NO_LAYOUTS) find_layouts(u);
    if (program->is_device_half) list_other_variables(u);
    u->holds_clock = t.holds_clock;
    report_attempt(&u->log, &t);
    if (!program->no_warnings) differences_log(&u->log, &t);
    if (!program->no_warnings && looks_for_launches(program)) log_missed_launches(u);
    if (u->output == WHOLE_CUBIN) slim_code(a, u->settings, &u->symbols, &u->compiled);
}

static void compile_lto_ir(arena *a, void *context) {
    unit *u = context;
    compile_code(a, u);

    attempt t = attempt_for(u, LTO_IR);
    retry_until_settled(&t);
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
                .reads_libraries = u->reads_libraries || u->needs_libraries,
                .assigned = u->assigned};
}

kiln_status unit_read(unit *u) {
    return arena_run(u->memory, read_source, u);
}

kiln_status unit_find_launched(unit *u) {
    return arena_run(u->memory, find_launched, u);
}

kiln_status unit_compile(unit *u) {
    return arena_run(u->memory, compile_code, u);
}

kiln_status unit_compile_for_lto(unit *u) {
    return arena_run(u->memory, compile_lto_ir, u);
}
