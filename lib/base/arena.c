#include "base/arena.h"

#include <setjmp.h>
#include <stdlib.h>
#include <string.h>

#ifdef __has_feature
#define CLANG_SANITIZES_ADDRESSES __has_feature(address_sanitizer)
#endif

/* Anything over LARGE has a block of its own, so that it can grow without leaving a copy. Without
 * pooling, a sanitizer sees the bounds of every allocation, and a test can make each one fail. */
#if defined(KILN_UNPOOLED_ARENAS) || defined(__SANITIZE_ADDRESS__) || CLANG_SANITIZES_ADDRESSES
enum { LARGE = 0 };
#else
enum { LARGE = 4096 };
#endif
enum { BLOCK_BYTES = 32768, ALIGNMENT = 16 };

struct arena_block {
    _Alignas(ALIGNMENT) struct arena_block *next;
    struct arena_block *previous;
};

struct arena_cleanup {
    struct arena_cleanup *next;
    void (*cleanup)(void *);
    void *resource;
};

struct arena_exit {
    jmp_buf jump;
    volatile kiln_status status;
};

kiln_status arena_run(arena *a, void (*work)(arena *, void *), void *context) {
    struct arena_exit here, *outer = a->exit;
    here.status = KILN_OK;
    a->exit = &here;
    if (!setjmp(here.jump)) work(a, context);
    a->exit = outer;
    return here.status;
}

kiln_status arena_attempt(arena *a, void (*work)(arena *, void *), void *context) {
    bool was_muted = error_mute(true);
    kiln_status status = arena_run(a, work, context);
    error_mute(was_muted);
    return status;
}

kiln_status arena_scoped(void (*work)(arena *, void *), void *context) {
    arena a = {0};
    kiln_status status = arena_run(&a, work, context);
    arena_release(&a);
    return status;
}

void arena_rethrow(arena *a, kiln_status status) {
    a->exit->status = status;
    longjmp(a->exit->jump, 1);
}

void arena_throw(arena *a, kiln_status status, const char *format, ...) {
    va_list args;
    va_start(args, format);
    error_report_list(format, args);
    va_end(args);
    arena_rethrow(a, status);
}

static _Noreturn void out_of_memory(arena *a) {
    arena_throw(a, KILN_ERROR_NO_MEMORY, OUT_OF_MEMORY_MESSAGE);
}

void arena_release(arena *a) {
    while (a->cleanups) {
        struct arena_cleanup *entry = a->cleanups;
        a->cleanups = entry->next;
        entry->cleanup(entry->resource);
        free(entry);
    }
    while (a->blocks) {
        struct arena_block *block = a->blocks;
        a->blocks = block->next;
        free(block);
    }
    a->next = NULL;
    a->room = 0;
}

void arena_defer(arena *a, void (*cleanup)(void *), void *resource) {
    struct arena_cleanup *entry = malloc(sizeof *entry);
    if (!entry) {
        cleanup(resource);
        out_of_memory(a);
    }
    *entry = (struct arena_cleanup){a->cleanups, cleanup, resource};
    a->cleanups = entry;
}

static void release_child(void *child) {
    arena_release(child);
}

arena *arena_child(arena *a) {
    arena *child = NEW(a, arena);
    arena_defer(a, release_child, child);
    return child;
}

static void link_block(arena *a, struct arena_block *block) {
    *(block->previous ? &block->previous->next : &a->blocks) = block;
    if (block->next) block->next->previous = block;
}

static void *add_block(arena *a, size_t bytes) {
    struct arena_block *block = calloc(1, sizeof *block + bytes);
    if (!block) out_of_memory(a);
    block->next = a->blocks;
    link_block(a, block);
    return block + 1;
}

static size_t checked_bytes(arena *a, size_t count, size_t size) {
    if (size && count > SIZE_MAX / 2 / size) out_of_memory(a);
    return count * size;
}

void *arena_alloc(arena *a, size_t count, size_t size) {
    size_t bytes = checked_bytes(a, count, size);
    if (bytes == 0) bytes = 1;
    if (bytes > LARGE) return add_block(a, bytes);
    bytes = round_up(bytes, ALIGNMENT);
    if (bytes > a->room) {
        /* Clearing a block touches all its pages, and most arenas need only one or two. */
        size_t room = a->next ? BLOCK_BYTES : LARGE;
        a->next = add_block(a, room);
        a->room = room;
    }
    void *memory = a->next;
    a->next += bytes;
    a->room -= bytes;
    return memory;
}

void *arena_copy(arena *a, const void *data, size_t size) {
    void *copy = arena_alloc(a, size + 1, 1);
    return size ? memcpy(copy, data, size) : copy;
}

void *arena_grow(arena *a, void *items, size_t *capacity, size_t needed, size_t size) {
    size_t old_bytes = *capacity * size, wanted = MAX(needed, MAX(2 * *capacity, 4));
    void *grown;
    if (old_bytes > LARGE) {
        struct arena_block *block = realloc((struct arena_block *)items - 1,
                                            sizeof *block + checked_bytes(a, wanted, size));
        if (!block) out_of_memory(a);
        link_block(a, block);
        grown = block + 1;
    } else {
        grown = arena_alloc(a, wanted, size);
        if (old_bytes) memcpy(grown, items, old_bytes);
    }
    *capacity = wanted;
    return grown;
}
