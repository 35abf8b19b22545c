/* The source scanner, from tokens to the text for NVRTC. The input is a unit, then the headers a.h
 * and b/c.h, with a NUL after each. No file on disk is read. */
#include "harness.h"

#include "base/handles.h"
#include "compile/differences.h"
#include "compile/missed_launches.h"
#include "compile/preprocess/preprocess.h"
#include "compile/reflect/param_names.h"
#include "compile/reflect/struct_fields.h"

#define FACTS_OF_CLASS "_Z11kiln_facts_I10kiln_list_IJS0_IJ10kiln_fact_I%zu%sLm4ELm4EvEEEEEE"

static void rewrite(attempt *t) {
    const outline *o = &t->left_out->unit->outline;
    EXPECT(*attempt_rewrite(t, true).text);

    EACH (each, o->declarations) {
        const declaration *d = *each;
        EXPECT(d->at.begin < d->at.end && d->at.end <= o->code.count);
        if (!t->probe && d->role == KERNEL && d->at.body && !d->parent)
            EXPECT(reach_keeps(&t->reach, d));
    }
}

/* Blames a fourth of the parts, as errors from NVRTC would. */
static void give_way(arena *a, left_out *l, launch_probe *probe) {
    enum { MOST_ERRORS = 16 };
    const outline *o = &l->unit->outline;
    for (uint32_t tag = 1; tag < first_free_tag(o); tag += 4)
        left_out_blame(l, tag, "k.cu(1): error: blamed", "a");
    left_out_spread(l);

    diagnostic_list errors = {0};
    for (uint32_t i = 0; i < o->code.count; i += 1 + (uint32_t)o->code.count / MOST_ERRORS)
        PUSH(a, errors,
             (diagnostic){.headline = "blamed", .tag = first_free_tag(o) + i, .is_error = true});
    if (probe->parts) probe_blame(probe, errors);
}

static void report(arena *a, attempt *t, const launch_probe *probe) {
    unit_log log = {.memory = a};
    t->diagnostics = diagnostics_of(a, "k.cu(1): error: identifier \"a\" is undefined");
    report_attempt(&log, t);
    EXPECT(log.text.count);

    static const listing nothing;
    report_missing_body(t, "_Z1fi");
    differences_log(&log, t);
    missed_launches_log(&log, &(launch_outcome){.probe = probe, .built = &nothing});
}

/* Asks for the layout of every type, as if a variable had it. */
static void ask_for_layouts(arena *a, const outline *o) {
    enum { MOST_TYPES = 16 };
    listing offered = {0};
    EACH (d, o->declarations) {
        if ((*d)->role != CLASS || !name_of(*d) || offered.variables.count == MOST_TYPES) continue;

        const char *name = name_of(*d)->text;
        const char *facts = text_format(a, FACTS_OF_CLASS, strlen(name), name);
        type_list types = {0};
        if (types_from_facts(a, facts, &types))
            PUSH(a, offered.variables,
                 describe_variable(a, &(cubin_symbol){.name = "v"}, types.items[0], "k.cu"));
    }
    layout_fill(a, ALL_LAYOUTS, &offered, &(request_list){0}, &(compilation){0}, o);
}

/* Names the parameters of every kernel, as if each were a pointer to float. */
static void name_parameters(arena *a, const outline *o) {
    enum { MOST_KERNELS = 16 };
    static const kiln_type number = {.name = "float", .kind = KILN_KIND_FLOAT32},
                           pointer = {"float *", KILN_KIND_POINTER, .element = &number};
    size_t named = 0;
    EACH (p, o->declarations) {
        if ((*p)->role != KERNEL || named++ >= MOST_KERNELS) continue;
        type_list types = {0};
        for (size_t left = param_count(o, *p); left; left--)
            PUSH(a, types, &pointer);
        cubin_symbol found = {.name = name_of(*p)->text};
        params_name(a, describe_kernel(a, &found, &types, "k.cu"), o);
    }
}

void fuzz(arena *a, span bytes) {
    const char *text = take_text(a, &bytes);
    kiln_program *program = own_new_program(a);
    arena_check(a, kiln_program_add_header(program, "a.h", take_text(a, &bytes)));
    arena_check(a, kiln_program_add_header(program, "b/c.h", take_text(a, &bytes)));
    string_list words = text_split(a, "--embedded --all-headers -I. -Ib -DN=4", ' ');
    EACH (word, words)
        arena_check(a, kiln_program_add_option(program, *word));

    input unit = {{"k.cu", NULL}, SOURCE_INPUT, {text, strlen(text)}};
    toolkit kit = {.major = 13, .nvrtc = "NVRTC", .identity = "none"};
    build_settings settings = {.program = program, .kit = &kit};
    build_facts facts = {.arch.number = 80, .cuda_version = 13000};
    flat_source *source = preprocess(a, program, settings.kit, &unit, facts);

    const parsed_unit *parsed = parse_unit(a, source);
    left_out l = left_out_foresee(a, parsed, std_library_read(a));
    launch_probe probe = probe_start(a, parsed);
    request_list requests = {0};
    EACH (d, parsed->outline.declarations)
        request_declared(a, &requests, &parsed->outline, *d);
    ask_for_layouts(a, &parsed->outline);
    name_parameters(a, &parsed->outline);

    for (int round = 0; round < 2; round++) {
        attempt t = {.memory = a, .settings = &settings, .source = source, .left_out = &l};
        t.probe = &probe;
        if (probe.parts) rewrite(&t);

        t.probe = NULL;
        t.requests = &requests;
        t.output = round ? RELOCATABLE_CUBIN : WHOLE_CUBIN;
        rewrite(&t);
        report(a, &t, &probe);
        give_way(a, &l, &probe);
    }
}
