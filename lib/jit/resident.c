#include "jit/resident.h"

#include "base/handles.h"
#include "os/thread.h"

#include <stdlib.h>

typedef struct loading {
    resident *made;
    const resident_source *source;
} loading;

const resident *resident_find(void *const *list, const kiln_device *device, const char *name) {
    const resident *each = resident_first(list);
    while (each && !(each->device == device && text_equal(each->name, name)))
        each = each->next;
    return each;
}

kiln_kernel *resident_take_kernel(resident *made, const char *name) {
    arena *a = &made->memory;
    kiln_kernel *kernel;
    arena_check(a, kiln_module_kernel(made->module, name, &kernel));
    own_kernel(a, kernel);
    PUSH(a, made->kernels, kernel);
    return kernel;
}

/* Leaves the module NULL if the source must serve. */
static void load_bundle(arena *scratch, resident *made, const resident_source *source) {
    kiln_image *image;
    arena_check(scratch, kiln_image_from_memory(source->bundle.data, source->bundle.size, &image));
    own_image(scratch, image);

    bool was_muted = error_mute(true);
    kiln_status status = kiln_module_load(made->device, image, &made->module);
    error_mute(was_muted);

    if (status == KILN_ERROR_UNSUPPORTED && source->describe)
        log_message(KILN_LOG_INFO, "building from the embedded sources, since %s",
                    kiln_last_error());
    else if (status != KILN_OK)
        arena_rethrow(scratch, fail_again(status));
}

static void load_module(arena *scratch, void *context) {
    const loading *l = context;
    if (l->source->bundle.data) load_bundle(scratch, l->made, l->source);
    if (l->made->module) return;

    kiln_program *program = own_new_program(scratch);
    if (l->source->describe) l->source->describe(scratch, program, l->source->context);
    arena_check(scratch, kiln_module_build(l->made->device, program, &l->made->module));
}

static void fill(arena *a, void *context) {
    const loading *l = context;
    resident *made = l->made;

    int32_t gpus;
    arena_check(a, kiln_gpu_count(&gpus));
    made->is_on_only_gpu = gpus == 1;
    made->name = text_copy(a, made->name);

    arena_check(a, arena_scoped(load_module, context));
    own_module(a, made->module);
    l->source->accept(made, l->source->context);
}

typedef struct addition {
    void **list;
    kiln_device *device;
    const char *name;
    const resident_source *source;
} addition;

/* Only the threads that want the same code on the same device wait for each other. */
static void add(arena *a, void *context) {
    const addition *wanted = context;
    void **list = wanted->list;
    claim_hold(a, text_format(a, "%p %p %s", (void *)list, (void *)wanted->device, wanted->name));
    if (resident_find(list, wanted->device, wanted->name)) return;

    resident *made = malloc(sizeof *made);
    if (!made) arena_rethrow(a, fail_out_of_memory());
    *made = (resident){.device = wanted->device, .name = wanted->name};

    kiln_status status = arena_run(&made->memory, fill, &(loading){made, wanted->source});
    if (status != KILN_OK) {
        arena_release(&made->memory);
        free(made);
        arena_rethrow(a, status);
    }

    lock_take(LOCK_RESIDENTS);
    made->next = resident_first(list);
    __atomic_store_n(list, made, __ATOMIC_RELEASE);
    lock_drop(LOCK_RESIDENTS);
}

kiln_status resident_load(void **list, kiln_device *device, const char *name,
                          const resident_source *source, const resident **result) {
    kiln_status status = arena_scoped(add, &(addition){list, device, name, source});
    *result = resident_find(list, device, name);
    return status;
}
