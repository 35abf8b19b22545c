/* Kiln's public handles, owned by an arena. */
#ifndef KILN_BASE_HANDLES_H
#define KILN_BASE_HANDLES_H

#include "base/arena.h"

/* Defines own_NOUN(a, handle), which returns the handle and destroys it with the arena. */
#define DEFINE_OWNER(noun) \
    static inline void release_owned_##noun(void *handle) { \
        kiln_##noun##_destroy(handle); \
    } \
    static inline kiln_##noun *own_##noun(arena *a, kiln_##noun *handle) { \
        arena_defer(a, release_owned_##noun, handle); \
        return handle; \
    }

DEFINE_OWNER(program)
DEFINE_OWNER(image)
DEFINE_OWNER(module)
DEFINE_OWNER(kernel)

/* An empty program that the arena owns. */
static inline kiln_program *own_new_program(arena *a) {
    kiln_program *program;
    arena_check(a, kiln_program_create(&program));
    return own_program(a, program);
}

#endif
