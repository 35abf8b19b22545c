#include "builtin/loaded.h"

#include "base/text.h"
#include "builtin/precompiled.h"
#include "os/thread.h"

#include <stdatomic.h>
#include <stdlib.h>

typedef struct entry {
    const struct entry *next;
    kiln_device *device;
    recipe made_from;
    kiln_kernel *kernel;
} entry;

/* Only ever grows, so it is read without the lock. */
static _Atomic(const entry *) entries;

static kiln_kernel *find(kiln_device *device, const recipe *wanted) {
    for (const entry *known = entries; known; known = known->next)
        if (known->device == device && text_equal(known->made_from.kernel, wanted->kernel))
            return known->kernel;
    return NULL;
}

/* Leaves `module` NULL if the library holds no code of this kernel that the device can run. */
static kiln_status load_precompiled(kiln_device *device, const recipe *wanted,
                                    kiln_module **module) {
    const precompiled_bundle *bundle = precompiled_bundles;
    while (bundle->kernel && !text_equal(bundle->kernel, wanted->kernel))
        bundle++;
    if (!bundle->kernel) return KILN_OK;
    kiln_image *image;
    TRY(kiln_image_from_memory(bundle->data, bundle->size, &image));
    bool was_muted = error_mute(true);
    kiln_status status = kiln_module_load(device, image, module);
    error_mute(was_muted);
    kiln_image_destroy(image);
    if (status == KILN_OK || status == KILN_ERROR_UNSUPPORTED) return KILN_OK;
    return fail(status, "%s", kiln_last_error());
}

static kiln_status build(kiln_device *device, const recipe *wanted, kiln_module **module) {
    kiln_program *program;
    TRY(recipe_program(wanted, &program));
    kiln_status status = kiln_module_build(device, program, module);
    kiln_program_destroy(program);
    return status;
}

static kiln_status add(kiln_device *device, const recipe *wanted, kiln_kernel **kernel) {
    kiln_module *module = NULL;
    TRY(load_precompiled(device, wanted, &module));
    if (!module) TRY(build(device, wanted, &module));
    kiln_status status = kiln_module_kernel(module, wanted->kernel, kernel);
    kiln_module_destroy(module);
    TRY(status);
    entry *added = malloc(sizeof *added);
    if (!added) {
        kiln_kernel_destroy(*kernel);
        return fail_out_of_memory();
    }
    *added = (entry){entries, device, *wanted, *kernel};
    entries = added;
    return KILN_OK;
}

kiln_status loaded_kernel(kiln_device *device, const recipe *wanted, kiln_kernel **kernel) {
    *kernel = find(device, wanted);
    if (*kernel) return KILN_OK;
    lock_take(LOCK_BINDING);
    *kernel = find(device, wanted);
    kiln_status status = *kernel ? KILN_OK : add(device, wanted, kernel);
    lock_drop(LOCK_BINDING);
    return status;
}
