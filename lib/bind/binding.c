/* What the C files from `kiln bind` call, written on the public interface. */
#include "base/text.h"
#include "os/thread.h"

#include <stdlib.h>

enum { USUAL_PACKED_BYTES = 512 };

/* A binding on one device. `state` heads a list of these, which only grows. */
typedef struct loaded {
    struct loaded *next;
    kiln_device *device;
    kiln_module *module;
    bool is_only_gpu;
    size_t kernel_count;
    kiln_kernel *kernels[];
} loaded;

static loaded *first_loaded(kiln_binding *binding) {
    return __atomic_load_n(&binding->state, __ATOMIC_ACQUIRE);
}

static loaded *find(kiln_binding *binding, const kiln_device *device) {
    loaded *each = first_loaded(binding);
    while (each && each->device != device)
        each = each->next;
    return each;
}

typedef struct loading {
    kiln_binding *binding;
    kiln_device *device;
    loaded *result;
} loading;

static void destroy_program(void *program) {
    kiln_program_destroy(program);
}

static kiln_module *build_sources(arena *a, const loading *l) {
    kiln_program *program;
    arena_check(a, kiln_program_create(&program));
    arena_defer(a, destroy_program, program);
    for (const kiln_bound_file *file = l->binding->files; file->name; file++) {
        buffer text = {0};
        for (const char *const *line = file->lines; *line; line++)
            buffer_text(a, &text, *line);
        arena_check(a, kiln_program_add_header(program, file->name, buffer_string(&text)));
    }
    for (const char *const *word = l->binding->words; *word; word++)
        arena_check(a, kiln_program_add_option(program, *word));
    for (const kiln_bound_name *kernel = l->binding->kernels; kernel->name; kernel++)
        arena_check(a, kiln_program_instantiate(program, kernel->name));
    kiln_module *module;
    arena_check(a, kiln_module_build(l->device, program, &module));
    return module;
}

/* NULL if the sources must serve. */
static kiln_module *load_bundle(arena *a, const loading *l) {
    if (!l->binding->bundle) return NULL;
    kiln_image *image;
    kiln_module *module;
    arena_check(a, kiln_image_from_memory(l->binding->bundle, l->binding->bundle_size, &image));
    bool has_sources = l->binding->words[0], was_muted = error_mute(has_sources);
    kiln_status status = kiln_module_load(l->device, image, &module);
    error_mute(was_muted);
    kiln_image_destroy(image);
    if (status == KILN_ERROR_UNSUPPORTED && has_sources)
        log_message(KILN_LOG_INFO, "building from the embedded sources, since %s",
                    kiln_last_error());
    else
        arena_check(a, status);
    return module;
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

static void load(arena *a, void *context) {
    loading *l = context;
    const kiln_binding *binding = l->binding;
    size_t count = 0;
    while (binding->kernels[count].name)
        count++;
    loaded *made = l->result = calloc(1, sizeof *made + count * sizeof(kiln_kernel *));
    if (!made) arena_throw(a, KILN_ERROR_NO_MEMORY, "the host is out of memory");
    int32_t gpus;
    arena_check(a, kiln_gpu_count(&gpus));
    made->is_only_gpu = gpus == 1;
    made->device = l->device;
    made->module = load_bundle(a, l);
    if (!made->module) made->module = build_sources(a, l);
    for (const kiln_bound_name *bound = binding->kernels; bound->name; bound++) {
        arena_check(
            a, kiln_module_kernel(made->module, bound->name, &made->kernels[made->kernel_count]));
        const kiln_kernel_info *info = kiln_kernel_get_info(made->kernels[made->kernel_count++]);
        require_same(a, bound, info->fingerprint, info->signature);
    }
    for (const kiln_bound_name *bound = binding->variables; bound->name; bound++) {
        const kiln_variable_info *info =
            variable_named(a, kiln_module_target(made->module), bound->name);
        require_same(a, bound, info->fingerprint, info->type->name);
    }
}

static kiln_status load_once(kiln_binding *binding, kiln_device *device, loaded **result) {
    if ((*result = find(binding, device))) return KILN_OK;
    kiln_binding known;
    TRY(sized_read(&known, sizeof known, SIZE_THROUGH(kiln_binding, state), binding,
                   "kiln_binding"));
    REQUIRE(known.words && known.files && known.kernels && known.variables);
    loading l = {binding, device, NULL};
    kiln_status status = arena_scoped(load, &l);
    if (status == KILN_OK) {
        l.result->next = first_loaded(binding);
        __atomic_store_n(&binding->state, l.result, __ATOMIC_RELEASE);
        *result = l.result;
    } else if (l.result) {
        for (size_t i = 0; i < l.result->kernel_count; i++)
            kiln_kernel_destroy(l.result->kernels[i]);
        kiln_module_destroy(l.result->module);
        free(l.result);
    }
    return status;
}

static kiln_status obtain(kiln_binding *binding, kiln_device *device, loaded **result) {
    /* Finding the default device reads the environment, which costs 3 % of a launch. */
    if (!device && (*result = first_loaded(binding)) && (*result)->is_only_gpu) return KILN_OK;
    if (!device) TRY(kiln_device_get(NULL, &device));
    if ((*result = find(binding, device))) return KILN_OK;
    lock_take(LOCK_BINDING);
    kiln_status status = load_once(binding, device, result);
    lock_drop(LOCK_BINDING);
    return status;
}

kiln_status kiln_binding_module(kiln_binding *binding, kiln_device *device, kiln_module **module) {
    REQUIRE_RESULT(module);
    REQUIRE(binding);
    loaded *on_device;
    TRY(obtain(binding, device, &on_device));
    *module = on_device->module;
    return KILN_OK;
}

kiln_status kiln_binding_launch(kiln_binding *binding, size_t index, const kiln_shape *shape,
                                const void *const *args) {
    REQUIRE(binding);
    REQUIRE(shape);
    loaded *on_device;
    TRY(obtain(binding, shape->size >= SIZE_THROUGH(kiln_shape, device) ? shape->device : NULL,
               &on_device));
    if (index >= on_device->kernel_count)
        return fail(KILN_ERROR_ARGUMENT, "the binding has no kernel number %zu", index);
    kiln_kernel *kernel = on_device->kernels[index];
    const kiln_kernel_info *info = kiln_kernel_get_info(kernel);
    if (info->param_count) REQUIRE(args);
    char usual[USUAL_PACKED_BYTES],
        *packed = info->packed_size <= sizeof usual ? usual : malloc(info->packed_size);
    if (!packed) return fail_out_of_memory();
    for (size_t i = 0; i < info->param_count; i++)
        memcpy(packed + info->params[i]->offset, args[i], info->params[i]->type->size);
    kiln_status status = kiln_launch_packed(kernel, shape, packed, info->packed_size);
    if (packed != usual) free(packed);
    return status;
}
