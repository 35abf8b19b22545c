#include "os/thread.h"

#include <stdlib.h>
#include <string.h>

static void drop_held(void *lock) {
    lock_drop(*(lock_id *)lock);
}

void lock_hold(arena *a, lock_id lock) {
    lock_id *held = NEW(a, lock_id);
    *held = lock;
    lock_take(lock);
    arena_defer(a, drop_held, held);
}

bool publish_once(atomic_bool *is_published, void *copy, const void *prepared, size_t size) {
    lock_take(LOCK_PUBLISHING);
    bool is_first = !*is_published;
    if (is_first) memcpy(copy, prepared, size);
    *is_published = true;
    lock_drop(LOCK_PUBLISHING);
    return is_first;
}

typedef struct claim {
    struct claim *next;
    const char *name;
    unsigned fork_count; /* A child has none of the threads that held its parent's claims. */
} claim;

static claim *claims;

static bool is_claimed(const char *name) {
    for (const claim *c = claims; c; c = c->next)
        if (c->fork_count == process_fork_count && strcmp(c->name, name) == 0) return true;
    return false;
}

static void drop_claim(void *context) {
    lock_take(LOCK_CLAIMS);
    claim **link = &claims;
    while (*link != context)
        link = &(*link)->next;
    *link = (*link)->next;
    lock_wake(LOCK_CLAIMS);
    lock_drop(LOCK_CLAIMS);
}

void claim_hold(arena *a, const char *name) {
    claim *own = NEW(a, claim);
    own->name = arena_copy(a, name, strlen(name));

    lock_take(LOCK_CLAIMS);
    while (is_claimed(name))
        lock_wait(LOCK_CLAIMS);
    own->fork_count = process_fork_count;
    own->next = claims;
    claims = own;
    lock_drop(LOCK_CLAIMS);
    arena_defer(a, drop_claim, own);
}

struct loop {
    kiln_status (*work)(void *, size_t, unsigned);
    void *context;
    size_t count;
    atomic_size_t next;
    atomic_bool stopped;
};

struct worker {
    struct loop *loop;
    unsigned number;
    thread *thread;
    kiln_status status;
    size_t index;
    char *message;
};

static void run_worker(void *context) {
    struct worker *worker = context;
    struct loop *loop = worker->loop;
    error_mute(true); /* The caller's thread reports. */
    while (!loop->stopped && (worker->index = loop->next++) < loop->count) {
        worker->status = loop->work(loop->context, worker->index, worker->number);
        if (worker->status != KILN_OK) {
            loop->stopped = true;
            worker->message = strdup(kiln_last_error());
        }
    }
}

kiln_status parallel_for(size_t count, unsigned threads,
                         kiln_status (*work)(void *context, size_t index, unsigned worker),
                         void *context) {
    if (count == 0) return KILN_OK;
    threads = (unsigned)MIN(count, MAX(threads, 1));
    struct loop loop = {.work = work, .context = context, .count = count};
    struct worker *workers = calloc(threads, sizeof *workers), *failed = NULL;
    if (!workers) return fail_out_of_memory();
    kiln_status status = KILN_OK;
    unsigned started = 0;
    bool was_muted = error_mute(true);
    for (; started < threads; started++) {
        workers[started] = (struct worker){.loop = &loop, .number = started};
        status = thread_start(run_worker, &workers[started], &workers[started].thread);
        if (status != KILN_OK) break;
    }
    error_mute(was_muted);
    /* Fewer threads only take longer. */
    status = started ? KILN_OK : fail_again(status);
    for (struct worker *worker = workers; worker < workers + started; worker++) {
        thread_join(worker->thread);
        if (worker->status != KILN_OK && (!failed || worker->index < failed->index))
            failed = worker;
    }
    if (failed)
        status =
            failed->message ? fail(failed->status, "%s", failed->message) : fail_out_of_memory();
    for (unsigned i = 0; i < started; i++)
        free(workers[i].message);
    free(workers);
    return status;
}
