#ifndef KILN_RUN_MODULE_H
#define KILN_RUN_MODULE_H

#include "run/device.h"

/* A kernel lives inside its module, and each handle to it counts as a reference to that. */
struct kiln_kernel {
    kiln_module *module;
    const kiln_kernel_info *info;
    atomic_ullong context_id; /* The fields below are for this context. */
    CUfunction function;
    uint32_t max_block_threads;
    size_t static_shared_bytes;
    atomic_size_t dynamic_shared_limit;
    atomic_uint carveout; /* As in a kiln_shape. */
};

struct kiln_module {
    atomic_size_t references;

    /* The code of an instance that was made on demand is a module that only its owner knows. */
    kiln_module *owner;
    struct instance *instances; /* LOCK_MODULE guards the list, which only grows. */

    kiln_device *device;
    kiln_image *image;
    const kiln_target *target;
    bool uses_ptx;
    bool was_refused;              /* The driver said that this code is not for its GPU. */
    unsigned long long context_id; /* Of `handles`; 0 until they are loaded. */
    atomic_bool is_captured;       /* A graph may run its code at any time, so that stays loaded. */
    CUmodule *handles;             /* One for each of the target's codes. */
    kiln_kernel kernels[];
};

/* Gives a handle to a kernel of the module's target. */
kiln_status module_take_kernel(kiln_module *module, const kiln_kernel_info *info,
                               kiln_kernel **kernel);

/* The same for an instance that was added under `name`. Gives NULL if there is none. */
kiln_status module_take_instance(kiln_module *module, const char *name, kiln_kernel **kernel);

/* Makes `name` stand for that kernel of `image`, which is loaded unless the module has the same
 * instance already. */
kiln_status module_add_instance(kiln_module *module, const char *name, const kiln_image *image);

/* All of these need the device's context to be current. */

kiln_status kernel_resolve(kiln_kernel *kernel);

static inline kiln_status kernel_prepare(kiln_kernel *kernel) {
    return kernel->context_id == kernel->module->device->context_id ? KILN_OK
                                                                    : kernel_resolve(kernel);
}

/* Raises the kernel's limit on dynamic shared memory to `bytes`, and never lowers it. */
kiln_status kernel_allow_shared(kiln_kernel *kernel, size_t bytes);

/* Drivers before CUDA 12.5 have this only as a setting of the kernel, and not of a launch. */
kiln_status kernel_set_carveout(kiln_kernel *kernel, uint32_t carveout);

/* Small enough to spread over the multiprocessors, and large enough to fill each. */
static inline uint32_t kernel_default_block(const kiln_kernel *kernel) {
    return MIN(256, kernel->max_block_threads);
}

#endif
