/* kiln_module_kernel(), which builds the instances that a module does not have yet. */
#include "base/handles.h"
#include "compile/program/program.h"
#include "image/image.h"
#include "image/lookup.h"
#include "run/module.h"

typedef struct request {
    kiln_module *module;
    const char *name;
} request;

static void build_instance(arena *a, void *context) {
    const request *r = context;
    kiln_program *program;
    arena_check(a, program_copy(r->module->image->sources, &program));
    own_program(a, program);
    program->scope = WANTED_INSTANCES;
    program->wanted.count = 0;

    kiln_image *image = NULL;
    bool was_muted = error_mute(true);
    kiln_status status = kiln_program_add_kernel(program, r->name);
    if (status == KILN_OK) status = kiln_image_build(program, r->module->device->arch, &image);
    error_mute(was_muted);

    /* Whatever the cause, the module has no kernel of that name. */
    if (status == KILN_ERROR_NAME || status == KILN_ERROR_NO_MEMORY)
        arena_rethrow(a, fail_again(status));
    if (status != KILN_OK)
        arena_throw(a, KILN_ERROR_NAME, "%.200s cannot be built: %s", r->name, kiln_last_error());

    own_image(a, image);
    arena_check(a, module_add_instance(r->module, r->name, image));
}

kiln_status kiln_module_kernel(kiln_module *module, const char *name, kiln_kernel **kernel) {
    REQUIRE_RESULT(kernel);
    REQUIRE(module);
    REQUIRE(name);

    if (!module->image->sources || !strchr(name, '<') || target_has_kernel(module->target, name)) {
        const kiln_kernel_info *info;
        TRY(kiln_target_kernel(module->target, name, &info));
        return module_take_kernel(module, info, kernel);
    }

    TRY(module_take_instance(module, name, kernel));
    if (*kernel) return KILN_OK;
    TRY(arena_scoped(build_instance, &(request){module, name}));
    return module_take_instance(module, name, kernel);
}
