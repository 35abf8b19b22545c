/* The source scanner, from tokens to the text for NVRTC. The input is a unit, then the headers a.h
 * and b/c.h, with a NUL after each. No file on disk is read. */
#include "harness.h"

#include "base/handles.h"
#include "compile/reflect/param_names.h"
#include "compile/reflect/struct_fields.h"
#include "compile/rewrite/gnu_dialect.h"
#include "compile/rewrite/launch_probe.h"
#include "compile/rewrite/std_names.h"

static void render(arena *a, const flat_source *source, outline *o, const sketch *plan,
                   bool tags_all) {
    draft d = draft_of(a, source);
    pruner p = prune_start(o, &d, tags_all, plan != NULL);
    (void)(plan ? sketch_draw(plan, &p) : prune_finish(&p));
    buffer text = {0};
    dialect_translate(o, &d);
    supply_standard(&p, &text);
    draft_render(&d, &text);
    EXPECT(strlen(text.items) == text.count);
    EACH (each, o->pieces) {
        const piece *kernel = *each;
        EXPECT(kernel->begin <= kernel->end && kernel->end <= o->code.count);
        if (kernel->role == KERNEL_PIECE && !kernel->parent)
            EXPECT(kernel->is_kept || kernel->dropped_for);
    }
}

/* Blames a third of the parts, as errors from NVRTC would. */
static void give_way(arena *a, outline *o, sketch *plan) {
    enum { MOST_ERRORS = 16 };
    for (uint32_t tag = 1; tag < prune_tag_count(o); tag += 3)
        prune_blame(o, tag, "error", true);
    diagnostic_list errors = {0};
    for (uint32_t i = 0; i < o->code.count; i += 1 + (uint32_t)o->code.count / MOST_ERRORS)
        PUSH(a, errors, (diagnostic){.tag = prune_tag_count(o) + i, .is_error = true});
    if (plan->is_needed) sketch_blame(plan, o, errors);
}

/* Asks for the layout of every type, as if a variable had it. */
static void ask(arena *a, const flat_source *source, const outline *o) {
    enum { MOST_TYPES = 16 };
    listing offered = {0};
    EACH (p, o->pieces) {
        if ((*p)->role != TYPE_PIECE || !name_of(*p) || offered.variables.count == MOST_TYPES)
            continue;
        kiln_type type = {.name = text_format(a, "%s%s", (*p)->scope, name_of(*p)->text),
                          .kind = KILN_KIND_STRUCT};
        PUSH(a, offered.variables,
             describe_variable(a, &(cubin_symbol){.name = "v"}, arena_copy(a, &type, sizeof type),
                               "k.cu"));
    }
    request_list requests = {0};
    layout_fill(a, &offered, &requests, &(compilation){0}, o, &source->symbols);
    request_declared(a, &requests, o);
    EXPECT(request_expressions(a, &requests).count == 2 * requests.count);
}

/* Names the parameters of every kernel, as if each were a pointer to float. */
static void name_parameters(arena *a, const flat_source *source, const outline *o) {
    enum { MOST_KERNELS = 16 };
    static const kiln_type number = {.name = "float", .kind = KILN_KIND_FLOAT32},
                           pointer = {"float *", KILN_KIND_POINTER, .element = &number};
    size_t named = 0;
    EACH (p, o->pieces) {
        if ((*p)->role != KERNEL_PIECE || named++ >= MOST_KERNELS) continue;
        type_list types = {0};
        for (size_t left = param_count(o, *p); left; left--)
            PUSH(a, types, &pointer);
        cubin_symbol found = {.name = name_of(*p)->text};
        params_name(a, describe_kernel(a, &found, &types, "k.cu"), o, &source->symbols);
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
    const toolkit *kit = &(toolkit){.major = 13, .nvrtc = "NVRTC"};
    corrections *known = NEW(a, corrections);
    flat_source *source = preprocess(a, program, kit, &unit, "", known);
    /* For some inputs, as if NVRTC had found the last prediction wrong. */
    if (unit.content.size % 4 == 0 && corrections_add(known, source, source->predictions.count - 1))
        source = preprocess(a, program, kit, &unit, "", known);
    if (source->stop) {
        draft d = draft_of(a, source);
        draft_hide(&d, 0, source->expanded.count, true);
        draft_render(&d, &(buffer){0});
        return;
    }

    outline o = outline_of(a, source->expanded);
    prune_foresee(a, &o);
    sketch plan = sketch_plan(a, &o);
    ask(a, source, &o);
    name_parameters(a, source, &o);
    for (int round = 0; round < 2; round++) {
        if (plan.is_needed) render(a, source, &o, &plan, true);
        render(a, source, &o, NULL, round);
        give_way(a, &o, &plan);
    }
}
