/* What the C files from `kiln bind` call. */
#include "jit/resident.h"
#include "os/thread.h"
#include "run/launch.h"

static void describe(arena *a, kiln_program *program, const void *context) {
    const kiln_binding *binding = context;
    for (const kiln_bound_file *file = binding->files; file->name; file++) {
        buffer text = {0};
        for (const char *const *line = file->lines; *line; line++)
            buffer_text(a, &text, *line);
        arena_check(a, kiln_program_add_header(program, file->name, buffer_string(&text)));
    }

    for (const char *const *word = binding->words; *word; word++)
        arena_check(a, kiln_program_add_option(program, *word));
    for (const kiln_bound_name *kernel = binding->kernels; kernel->name; kernel++)
        arena_check(a, kiln_program_add_kernel(program, kernel->name));
}

static void require_same(arena *a, const kiln_bound_name *bound, uint64_t fingerprint,
                         const char *now) {
    if (bound->fingerprint != fingerprint)
        arena_throw(a, KILN_ERROR_FORMAT,
                    "%s differs from what `kiln bind` saw: on this GPU and system it is %s, with "
                    "another type or layout. "
                    "Keep its types the same on every architecture, and run `kiln bind` again",
                    bound->name, now);
}

/* The name is the variable's own, after its file if others share it. */
static const kiln_variable_info *variable_named(arena *a, const kiln_target *target,
                                                const char *name) {
    for (size_t i = 0; i < target->variable_count; i++) {
        const kiln_variable_info *variable = target->variables[i];
        if (text_equal(name, variable->name) ||
            text_equal(name, text_format(a, "%s:%s", variable->file, variable->name)))
            return variable;
    }
    arena_throw(a, KILN_ERROR_NAME, "the bound variable %s does not exist for %s", name,
                target->arch);
}

static void take_bound_names(resident *made, const void *context) {
    const kiln_binding *binding = context;
    arena *a = &made->memory;
    for (const kiln_bound_name *bound = binding->kernels; bound->name; bound++) {
        const kiln_kernel_info *info =
            kiln_kernel_get_info(resident_take_kernel(made, bound->name));
        require_same(a, bound, info->fingerprint, info->signature);
    }

    for (const kiln_bound_name *bound = binding->variables; bound->name; bound++) {
        const kiln_variable_info *info =
            variable_named(a, kiln_module_target(made->module), bound->name);
        require_same(a, bound, info->fingerprint, info->type->name);
    }
}

/* Under the lock, since another thread may be writing its state. */
static kiln_status read_binding(const kiln_binding *binding, kiln_binding *known) {
    lock_take(LOCK_RESIDENTS);
    kiln_status status = sized_read(known, sizeof *known, SIZE_THROUGH(kiln_binding, state),
                                    binding, "kiln_binding");
    lock_drop(LOCK_RESIDENTS);
    return status;
}

static kiln_status find_or_load(kiln_binding *binding, kiln_device *device,
                                const resident **result) {
    if (!device) TRY(kiln_device_get(NULL, &device));
    *result = resident_find(&binding->state, device, "");
    if (*result) return KILN_OK;

    kiln_binding known;
    TRY(read_binding(binding, &known));
    REQUIRE(known.words && known.files && known.kernels && known.variables);

    resident_source source = {.bundle = {known.bundle, known.bundle_size},
                              .describe = known.words[0] ? describe : NULL,
                              .accept = take_bound_names,
                              .context = &known};
    return resident_load(&binding->state, device, "", &source, result);
}

static kiln_status obtain(kiln_binding *binding, kiln_device *device, const resident **result) {
    const resident *last = resident_first(&binding->state);
    *result = last;

    /* Finding the default device reads the environment, which costs 3 % of a launch. */
    if (last && (device ? last->device == device : last->is_on_only_gpu)) return KILN_OK;
    return find_or_load(binding, device, result);
}

kiln_status kiln_binding_module(kiln_binding *binding, kiln_device *device, kiln_module **module) {
    REQUIRE_RESULT(module);
    REQUIRE(binding);

    const resident *on_device;
    TRY(obtain(binding, device, &on_device));
    *module = on_device->module;
    return KILN_OK;
}

kiln_status kiln_binding_launch(kiln_binding *binding, size_t index, const kiln_shape *shape,
                                const void *const *args) {
    REQUIRE(binding);
    REQUIRE(shape);

    kiln_device *device = shape->size >= SIZE_THROUGH(kiln_shape, device) ? shape->device : NULL;
    const resident *on_device;
    TRY(obtain(binding, device, &on_device));

    if (index >= on_device->kernels.count)
        return fail(KILN_ERROR_ARGUMENT, "the binding has no kernel number %zu", index);
    return launch_typed(on_device->kernels.items[index], shape, args);
}
