/* Memory that is freed all at once, for work that stops at its first failure.
 *
 * Inside arena_run(), allocation never returns NULL: like arena_throw(), running out of memory
 * leaves the function that arena_run() called, and becomes its status. Code that holds any other
 * resource across such a call hands it to arena_defer(). One thread uses an arena at a time.
 */
#ifndef KILN_BASE_ARENA_H
#define KILN_BASE_ARENA_H

#include "base/error.h"

typedef struct arena {
    struct arena_block *blocks;
    struct arena_cleanup *cleanups;
    struct arena_exit *exit;
    char *next;
    size_t room;
} arena;

/* Calls `work`, and returns KILN_OK or what it threw. Runs may nest. */
kiln_status arena_run(arena *a, void (*work)(arena *, void *), void *context);

/* The same for work whose failure is harmless: it stays out of the log. */
kiln_status arena_attempt(arena *a, void (*work)(arena *, void *), void *context);

/* arena_run() in an arena that lasts for this call. */
kiln_status arena_scoped(void (*work)(arena *, void *), void *context);

/* Runs the deferred cleanups, newest first, and frees the memory. The arena can be used again. */
void arena_release(arena *a);

_Noreturn void arena_throw(arena *a, kiln_status status, const char *format, ...) PRINTF_LIKE(3, 4);

/* Throws a failure whose message is already set. */
_Noreturn void arena_rethrow(arena *a, kiln_status status);

static inline void arena_check(arena *a, kiln_status status) {
    if (status != KILN_OK) arena_rethrow(a, status);
}

/* Calls `cleanup` at the release, or at once if there is no memory to remember it. */
void arena_defer(arena *a, void (*cleanup)(void *), void *resource);

/* An arena that is released with `a` at the latest. It needs its own arena_run(). */
arena *arena_child(arena *a);

/* Zeroed, and aligned to 16. */
void *arena_alloc(arena *a, size_t count, size_t size) __attribute__((returns_nonnull));
#define NEW(a, type) ((type *)arena_alloc(a, 1, sizeof(type)))
#define NEW_ARRAY(a, type, count) ((type *)arena_alloc(a, count, sizeof(type)))

/* A copy with a NUL after it. */
void *arena_copy(arena *a, const void *data, size_t size) __attribute__((returns_nonnull));

/* Makes room for `needed` items in an array from this function, which may move. */
void *arena_grow(arena *a, void *items, size_t *capacity, size_t needed, size_t size)
    __attribute__((returns_nonnull));

/* A growing array; all zeros is an empty one. */
#define LIST(type) \
    struct { \
        type *items; /* NOLINT(bugprone-macro-parentheses) */ \
        size_t count, capacity; \
    }

/* The value must not read the list that it is pushed on: its items may have moved. */
#define PUSH(a, list, ...) \
    do { \
        if ((list).count == (list).capacity) \
            (list).items = arena_grow(a, (list).items, &(list).capacity, (list).count + 1, \
                                      sizeof *(list).items); \
        (list).items[(list).count] = (__VA_ARGS__); \
        (list).count++; \
    } while (0)

/* Loops with a pointer to each item. The list must not grow meanwhile. */
#define EACH(item, list) \
    for (__typeof__(&*(list).items) item = (list).items; /* NOLINT(bugprone-macro-parentheses) */ \
         (item) && (item) < (list).items + (list).count; (item)++)

#endif
