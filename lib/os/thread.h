/* Threads and the library's locks. */
#ifndef KILN_OS_THREAD_H
#define KILN_OS_THREAD_H

#include "base/arena.h"

#include <stdatomic.h>

/* Every lock of the library, so that a forked child can start with all of them open. A thread that
 * holds one takes only those further down. Nor does it open a library or look up a symbol: the
 * loader has a lock too, and a constructor that launches a kernel holds it. */
typedef enum lock_id {
    LOCK_RESIDENTS,
    LOCK_CC_REGISTERING,
    LOCK_CC_UNITS,
    LOCK_BACKGROUND,
    LOCK_CLAIMS,
    LOCK_KEPT_UNITS,
    LOCK_TRANSCRIPTS,
    LOCK_XLA,
    LOCK_PRECOMPILED,
    LOCK_CACHE_MEMORY,
    LOCK_TOOLKIT,
    LOCK_MODULE,
    LOCK_DEVICE,
    LOCK_RESOURCES,
    LOCK_DRIVER,
    LOCK_PUBLISHING,
    LOCK_COUNT
} lock_id;

void lock_take(lock_id lock);
void lock_drop(lock_id lock);

/* Takes the lock until the arena is released. */
void lock_hold(arena *a, lock_id lock);

/* Lets go of a held lock until a lock_wake(), and takes it again. It may return without one. */
void lock_wait(lock_id lock);
void lock_wake(lock_id lock);

/* A lock by name, for long work on one thing among many. Held until the arena is released. */
void claim_hold(arena *a, const char *name);

/* Copies what a thread has prepared under no lock, unless another was first. Whoever then finds
 * `is_published` true may read the copy. */
bool publish_once(atomic_bool *is_published, void *copy, const void *prepared, size_t size);

/* How many forks lie between the first use of a lock and this process. */
extern unsigned process_fork_count;

typedef struct thread thread;

/* The new thread has a stack that suits a compiler, the "C" locale, and no signals. */
kiln_status thread_start(void (*work)(void *), void *context, thread **started);
void thread_join(thread *started);

/* The same for a thread that nobody waits for. */
static inline kiln_status thread_start_detached(void (*work)(void *), void *context) {
    return thread_start(work, context, NULL);
}

/* Has exit() call `stop` before it destroys what other libraries' threads are using. Every call
 * must pass the same function, which may be called twice. */
void before_exit(void (*stop)(void));

/* Calls `work` on this thread, but with the stack and the locale that a new thread gets. */
kiln_status call_on_own_stack(kiln_status (*work)(void *), void *context);

unsigned processor_count(void);

/* Calls `work` for each index under `count`, on up to `threads` new threads, which are numbered
 * from 0. After a failure no further index is begun, and that of the lowest index is reported. */
kiln_status parallel_for(size_t count, unsigned threads,
                         kiln_status (*work)(void *context, size_t index, unsigned worker),
                         void *context);

#endif
