#include "cc/code.h"

#include "base/handles.h"
#include "compile/program/program.h"
#include "image/lookup.h"

enum { FIRST_ARCH_WITH_VARIANT = 90 };

static const char *next_text(const char *text) {
    return text + strlen(text) + 1;
}

static void add_option(arena *a, kiln_program *program, const char *word) {
    arena_check(a, kiln_program_add_option(program, word));
}

/* Code that is built for this very GPU may use all that it has, as wgmma on sm_90a. */
static void allow_all_features(arena *a, kiln_program *program, const char *gpu) {
    if (arch_parse(gpu).number >= FIRST_ARCH_WITH_VARIANT)
        add_option(a, program, text_format(a, "-arch=%sa", gpu));
}

static kiln_program *program_of(arena *a, group_order order, size_t member, const char *gpu) {
    const cc_record *record = order.members.items[member];
    kiln_program *program = own_new_program(a);
    for (const char *name = record->files; *name; name = next_text(next_text(name)))
        arena_check(a, kiln_program_add_header(program, name, next_text(name)));
    for (const char *word = record->words; *word; word = next_text(word))
        add_option(a, program, word);
    if (!record->names_arch) allow_all_features(a, program, gpu);

    if (order.few.count) {
        program->scope = WANTED_INSTANCES;
        EACH (name, order.few)
            if (member == order.member_with_few)
                arena_check(a, kiln_program_add_kernel(program, *name));
        return program;
    }

    for (const cc_entry *e = record->entries; e < record->entries + record->entry_count; e++) {
        if (!e->is_instance || e->definer) continue;
        if (e->kind == CC_KERNEL)
            arena_check(a, kiln_program_add_kernel(program, e->name));
        else
            add_option(a, program, text_format(a, "--variable=%s", e->name));
    }
    EACH (name, order.instances[member])
        arena_check(a, kiln_program_add_kernel(program, *name));
    return program;
}

static const kiln_target *build(arena *a, const kiln_program *program, const char *gpu) {
    kiln_image *image;
    arena_check(a, kiln_image_build(program, gpu, &image));
    return kiln_image_get_info(own_image(a, image))->targets[0];
}

static bool has_cubin_for(const kiln_target *target, const char *gpu) {
    return arch_cubin_runs(arch_parse(target->arch), arch_parse(gpu).number);
}

/* NULL if the embedded code does not serve. */
static const kiln_target *embedded_target(arena *a, group_order order, const char *gpu) {
    const cc_record *record = order.members.items[0];
    if (!record->bundle) return NULL;

    kiln_image *image;
    arena_check(a, kiln_image_from_memory(record->bundle, record->bundle_size, &image));
    const kiln_image_info *info = kiln_image_get_info(own_image(a, image));
    const kiln_target *target = arch_best_target(info, arch_parse(gpu).number);
    if (!target || (order.needs_cubin && !has_cubin_for(target, gpu))) return NULL;

    EACH (name, order.instances[0])
        if (kernel_lookup_problem(a, target, *name, NULL)) return NULL;
    return target;
}

static span cubin_of(const kiln_code *code) {
    return (span){code->cubin, code->cubin_size};
}

/* Each unit has options of its own, so each is built apart. */
static const kiln_target *link_parts(arena *a, group_order order, const char *gpu,
                                     const kiln_target **parts) {
    enum { MOST_UNITS_IN_PART = 2 };
    const kiln_code *device_library = NULL; /* It comes with each part that includes its header. */
    kiln_program *whole = own_new_program(a);
    add_option(a, whole, "--device-half");
    add_option(a, whole, "-rdc");
    allow_all_features(a, whole, gpu);

    for (size_t i = 0; i < order.members.count; i++) {
        const cc_record *record = order.members.items[i];
        kiln_program *part = program_of(a, order, i, gpu);
        add_option(a, part, text_format(a, "--part=%zu", i * MOST_UNITS_IN_PART));
        parts[i] = build(a, part, gpu);

        program_add_cubin(a, whole, record->name, cubin_of(parts[i]->codes[0]));
        if (parts[i]->code_count > 1) device_library = parts[i]->codes[1];
    }

    if (device_library) program_add_cubin(a, whole, "the device library", cubin_of(device_library));
    return build(a, whole, gpu);
}

group_code code_for(arena *a, group_order order, const char *gpu) {
    const kiln_target **listings = NEW_ARRAY(a, const kiln_target *, order.members.count);
    const kiln_target *target = order.members.count == 1 ? embedded_target(a, order, gpu) : NULL;
    bool has_only_few = !target && order.few.count;
    if (order.members.count > 1)
        target = link_parts(a, order, gpu, listings);
    else
        listings[0] = target = target ? target : build(a, program_of(a, order, 0, gpu), gpu);

    if (order.needs_cubin && !has_cubin_for(target, gpu))
        arena_throw(a, KILN_ERROR_UNSUPPORTED,
                    "beside other kinds of GPU, %s needs an NVRTC that knows it", gpu);

    const kiln_code *code = target->codes[0];
    span bytes = cubin_of(code);
    if (!has_cubin_for(target, gpu) && code->ptx) bytes = (span){code->ptx, strlen(code->ptx)};
    return (group_code){bytes, arch_parse(target->arch), listings, has_only_few};
}
