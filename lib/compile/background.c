/* Builds in the background: a queue, and up to one thread for each core while it has work. */
#include "compile/program/program.h"
#include "image/image.h"
#include "os/thread.h"

#include <stdlib.h>

typedef enum build_stage { QUEUED, RUNNING, DONE } build_stage;

struct kiln_build {
    kiln_program *program;
    const char *arch;
    unsigned fork_count;
    atomic_bool given_up;

    /* LOCK_BACKGROUND guards these. */
    struct kiln_build *next;
    build_stage stage;
    bool is_destroyed; /* Its thread is to free it. */
    kiln_status status;
    char *message;
    kiln_image *image;
};

static struct {
    kiln_build *unfinished; /* Oldest first. */
    unsigned threads;
    unsigned fork_count;
} queue;

/* A child has none of its parent's threads. */
static void take_queue(void) {
    lock_take(LOCK_BACKGROUND);
    if (queue.fork_count == process_fork_count) return;
    queue.unfinished = NULL;
    queue.threads = 0;
    queue.fork_count = process_fork_count;
}

/* The link to an unfinished build, or for NULL that at the end. */
static kiln_build **link_to(const kiln_build *build) {
    kiln_build **link = &queue.unfinished;
    while (*link && *link != build)
        link = &(*link)->next;
    return link;
}

static void free_build(kiln_build *build) {
    kiln_image_destroy(build->image);
    kiln_program_destroy(build->program);
    free(build->message);
    free(build);
}

/* ---- The threads ---- */

static kiln_build *oldest_queued(void) {
    kiln_build *build = queue.unfinished;
    while (build && build->stage != QUEUED)
        build = build->next;
    return build;
}

static void run(kiln_build *build) {
    build->status = build->given_up ? fail(KILN_ERROR_ARGUMENT, GIVEN_UP_MESSAGE)
                                    : kiln_image_build(build->program, build->arch, &build->image);
    if (build->status != KILN_OK) build->message = strdup(kiln_last_error());
}

static void serve(void *unused) {
    (void)unused;
    error_mute(true); /* Whoever waits reports. */
    take_queue();
    for (kiln_build *build; (build = oldest_queued());) {
        build->stage = RUNNING;
        lock_drop(LOCK_BACKGROUND);
        run(build);
        lock_take(LOCK_BACKGROUND);

        *link_to(build) = build->next;
        build->stage = DONE;
        if (build->is_destroyed) free_build(build);
        lock_wake(LOCK_BACKGROUND);
    }
    queue.threads--;
    lock_wake(LOCK_BACKGROUND);
    lock_drop(LOCK_BACKGROUND);
}

/* NVRTC crashes if the process takes it apart while it compiles. */
static void give_all_up(void) {
    take_queue();
    while (queue.threads) {
        for (kiln_build *build = queue.unfinished; build; build = build->next)
            build->given_up = true;
        lock_wait(LOCK_BACKGROUND);
    }
    lock_drop(LOCK_BACKGROUND);
}

/* The main thread may end the process without ever having started a build. */
static void __attribute__((constructor)) guard_exit(void) {
    before_exit(give_all_up);
}

static void enqueue(kiln_build *build) {
    take_queue();
    build->fork_count = process_fork_count;
    *link_to(NULL) = build;
    bool needs_thread = queue.threads < processor_count();
    queue.threads += needs_thread;
    lock_drop(LOCK_BACKGROUND);

    /* Other callers may count on that thread, so without it this one does its work. */
    bool was_muted = error_mute(true);
    if (needs_thread && thread_start_detached(serve, NULL) != KILN_OK) serve(NULL);
    error_mute(was_muted);
}

/* ---- The calls ---- */

static void copy_arch(arena *a, void *context) {
    kiln_build *build = context;
    if (build->arch) build->arch = text_copy(a, build->arch);
}

kiln_status kiln_build_start(const kiln_program *program, const char *arch, kiln_build **build) {
    REQUIRE_RESULT(build);
    REQUIRE(program);
    kiln_build *made = calloc(1, sizeof *made);
    if (!made) return fail_out_of_memory();
    made->arch = arch;

    kiln_status status = program_copy(program, &made->program);
    if (status == KILN_OK) status = arena_run(&made->program->memory, copy_arch, made);
    if (status != KILN_OK) {
        free_build(made);
        return status;
    }

    made->program->given_up = &made->given_up;
    guard_exit();
    enqueue(made);
    *build = made;
    return KILN_OK;
}

static bool is_parents(const kiln_build *build) {
    return build->stage != DONE && build->fork_count != process_fork_count;
}

int32_t kiln_build_is_done(const kiln_build *build) {
    take_queue();
    bool is_done = !build || build->stage == DONE || is_parents(build);
    lock_drop(LOCK_BACKGROUND);
    return is_done;
}

kiln_status kiln_build_wait(const kiln_build *build, kiln_image **image) {
    REQUIRE_RESULT(image);
    REQUIRE(build);
    take_queue();
    bool is_lost = is_parents(build);
    while (!is_lost && build->stage != DONE)
        lock_wait(LOCK_BACKGROUND);
    lock_drop(LOCK_BACKGROUND);

    if (is_lost)
        return fail(KILN_ERROR_FORKED, "the build was still running when this process was forked; "
                                       "wait for it before the fork");
    if (build->status != KILN_OK)
        return build->message ? fail(build->status, "%s", build->message) : fail_out_of_memory();
    *image = image_retain(build->image);
    return KILN_OK;
}

void kiln_build_destroy(kiln_build *build) {
    if (!build) return;
    take_queue();
    bool is_in_use = build->stage == RUNNING || is_parents(build);
    if (build->stage == QUEUED && !is_in_use) *link_to(build) = build->next;
    build->is_destroyed = true;
    build->given_up = true;
    lock_drop(LOCK_BACKGROUND);
    if (!is_in_use) free_build(build);
}
