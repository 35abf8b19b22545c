#include "builtin/loaded.h"

#include "builtin/precompiled.h"
#include "jit/resident.h"

static span precompiled(const recipe *wanted) {
    const precompiled_bundle *bundle = precompiled_bundles;
    while (bundle->kernel && !text_equal(bundle->kernel, wanted->kernel))
        bundle++;
    return (span){(const char *)bundle->data, bundle->size};
}

static void describe(arena *scratch, kiln_program *program, const void *wanted) {
    arena_check(scratch, recipe_describe(wanted, program));
}

static void take_kernel(resident *made, const void *unused) {
    (void)unused;
    resident_take_kernel(made, made->name);
}

kiln_status loaded_kernel(kiln_device *device, const recipe *wanted, kiln_kernel **kernel) {
    static void *residents;
    const resident *found = resident_find(&residents, device, wanted->kernel);
    if (!found) {
        resident_source source = {precompiled(wanted), describe, take_kernel, wanted};
        TRY(resident_load(&residents, device, wanted->kernel, &source, &found));
    }
    *kernel = found->kernels.items[0];
    return KILN_OK;
}
