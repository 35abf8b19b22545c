#include "compile/attempt.h"

#include "base/embedded.h"
#include "compile/nvrtc/strip_ptx.h"
#include "compile/preprocess/preprocess.h"
#include "compile/rewrite/device_half.h"
#include "compile/rewrite/std_of_1_0.h"
#include "compile/source_paths.h"
#include "os/file.h"

/* `extern template` leaves an instance to another unit, but this one may be asked for it. And
 * `template` makes one that nobody may have asked for. */
static void hide_instantiations(attempt *t, const outline *o) {
    const kiln_program *program = t->settings->program;
    bool hides_extern = program->is_device_half || program->scope != ALL_KERNELS;
    bool hides_others = t->left_roles & ROLE_BIT(KERNEL);
    EACH (d, o->declarations)
        if ((*d)->role == KERNEL && (*d)->at.is_instantiation &&
            ((*d)->at.has.is_extern ? hides_extern : hides_others))
            edits_hide(&t->edits, (*d)->at.begin, (*d)->at.end);
}

/* With `box` unknown, `template <class T> __global__ void k(box<T> b)` parses as a variable. */
static void mark_parameters(attempt *t, const outline *o) {
    EACH (d, o->declarations) {
        size_t first = (*d)->at.params + 1;
        if ((*d)->role == KERNEL && (*d)->at.is_template && edits_shows(&t->edits, first) &&
            !at_any(&o->code, first, ") void"))
            edits_insert_first(&t->edits, first, PARAMETER_MARK);
    }
}

static void edit_device_half(attempt *t, token_list requested) {
    const outline *o = &t->left_out->unit->outline;
    reach_goal goal = t->probe                   ? FOR_PROBE
                      : t->output == WHOLE_CUBIN ? FOR_WHOLE_CODE
                                                 : FOR_RELOCATABLE_CODE;
    t->reach = reach_start(t->memory, t->left_out, goal, ~t->left_roles);
    if (t->probe) {
        t->edits = probe_draw(t->probe, &t->reach);
        return;
    }

    reach_request(&t->reach, requested);
    reach_finish(&t->reach);
    t->edits = t->settings->program->keep_host_code ? edits_for(t->memory, o->code.count)
                                                    : device_half_of(&t->reach);
    hide_instantiations(t, o);
    mark_parameters(t, o);
    if (t->output != WHOLE_CUBIN) set_statics_apart(o, &t->edits);
}

static token_list requested_tokens(attempt *t) {
    buffer text = {0};
    for (size_t i = 0; t->requests && i < t->requests->count; i++)
        buffer_format(t->memory, &text, "%s\n", t->requests->items[i].address);
    return tokenize_more(t->memory, t->source, buffer_string(&text));
}

/* Symbols in anonymous namespaces take after the unit's first external function. Without one they
 * hold the time, and differ from one compilation to the next. */
static const char *preamble_for(const attempt *t) {
    return text_format(t->memory, "%s%s__device__ void kiln_unit_%zu_() {}\n", device_half_preamble,
                       t->probe ? "" : embedded_text("std/facts.h"), t->unit_index);
}

rendered attempt_rewrite(attempt *t, bool has_tags) {
    arena *a = t->memory;
    const parsed_unit *u = t->left_out->unit;
    token_list requested = requested_tokens(t);
    edit_device_half(t, requested);

    std_supply supply = std_supply_start(a, t->left_out->library);
    t->dialect = dialect_translate(u, &t->edits, &supply, t->settings->program->standard);
    string_list headers = {0};
    if (t->settings->program->is_bound_by_1_0) headers = std_take_from_cccl(&supply, u, &t->edits);
    std_supply_unit(&supply, u, &t->edits);
    std_supply_request(&supply, u, requested);

    bool shows_paths = t->settings->program->has_line_info && !has_tags;
    t->paths =
        shows_paths ? source_paths_of_unit(a, t->source, &t->settings->source_paths) : (map){0};
    rendering r = {.unit = u,
                   .edits = &t->edits,
                   .supply = &supply,
                   .further_headers = headers,
                   .preamble = preamble_for(t),
                   .paths = &t->paths,
                   .has_tags = has_tags};
    EACH (word, requested)
        PUSH(a, r.further_words, word->symbol->text);
    return render(a, &r);
}

/* NVRTC crashes if a name expression names a variable template whose declaration has an error. */
static compilation compile_safely(const attempt *t, const compiler_input *given) {
    if (t->requests && t->requests->has_variable_instance) {
        compiler_input unasked = *given;
        unasked.expressions = (string_list){0};
        compilation alone = compile_source(t->memory, t->settings, &unasked);
        if (!alone.succeeded) return alone;
    }
    return compile_slim(t->memory, t->settings, given);
}

void attempt_compile(attempt *t, bool has_tags) {
    arena *a = t->memory;
    rendered source = attempt_rewrite(t, has_tags);
    t->holds_clock = macro_clock_shows_in(&t->source->macros, source.text);

    /* Its folder does not exist, so that NVRTC finds no project header by itself. */
    compiler_input given = {
        .name = text_format(a, "/kiln-none/%zu-%s", t->unit_index, path_name(t->file)),
        .source = source.text,
        .prelude_size = source.prelude_size,
        .prelude_stamp = t->source->toolkit_stamp,
        .expressions = t->requests ? request_expressions(a, t->requests) : (string_list){0},
        .output = t->output,
        .needs_cxx20 = t->dialect.needs_cxx20,
        .needs_runtime = source.needs_runtime};
    t->result = compile_safely(t, &given);
    t->result.log = source_paths_undo(a, t->result.log, &t->paths);
    t->diagnostics = diagnostics_of(a, t->result.log);
}
