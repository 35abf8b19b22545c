/* Code that each device loads at its first use, and keeps as long as the process lives. */
#ifndef KILN_JIT_RESIDENT_H
#define KILN_JIT_RESIDENT_H

#include "base/text.h"

typedef struct resident {
    const struct resident *next;
    kiln_device *device;
    const char *name;
    bool is_on_only_gpu;
    kiln_module *module;
    LIST(kiln_kernel *) kernels;
    arena memory; /* Owns all of the above. */
} resident;

typedef struct resident_source {
    span bundle; /* Tried first, if there is one. */
    /* Fills the program that serves where the bundle does not; NULL if there is no source. */
    void (*describe)(arena *scratch, kiln_program *program, const void *context);
    /* Takes the kernels, or throws if the module will not do. */
    void (*accept)(resident *made, const void *context);
    const void *context;
} resident_source;

/* A list is a pointer that starts as NULL. It only grows, so it is read without a lock. */
static inline const resident *resident_first(void *const *list) {
    return __atomic_load_n(list, __ATOMIC_ACQUIRE);
}

const resident *resident_find(void *const *list, const kiln_device *device, const char *name);

/* Adds to the list, unless another thread has just done so. */
kiln_status resident_load(void **list, kiln_device *device, const char *name,
                          const resident_source *source, const resident **result);

/* For `accept`: looks a kernel up, and appends it to `kernels`. */
kiln_kernel *resident_take_kernel(resident *made, const char *name);

#endif
