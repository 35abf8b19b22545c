/* kiln_tune(): builds run ahead in the background, while this thread checks and times. */
#include "base/handles.h"
#include "compile/program/program.h"
#include "image/image.h"
#include "os/system.h"
#include "os/thread.h"
#include "run/device.h"
#include "run/stream.h"
#include "run/timing.h"
#include "tune/outputs.h"
#include "tune/winner.h"

#include <stdlib.h>

enum { BUILDS_AHEAD_PER_CORE = 4, LAUNCHES = 7, FINALISTS = 5, FINAL_ROUNDS = 3 };

/* One launch is enough for a trial that takes over a millisecond and three times the best. */
#define HOPELESS_SECONDS 1e-3
#define HOPELESS_FACTOR 3

typedef struct owned_tuning {
    kiln_tuning shown;
    arena memory;
} owned_tuning;

typedef struct finalist {
    kiln_trial *trial;
    kiln_kernel *kernel;
} finalist;

typedef struct tuner {
    kiln_device *device;
    kiln_device_info gpu;
    const kiln_program *program;
    kiln_tune_options options;
    owned_tuning *result;
    double deadline;
    bool is_stopped; /* By the caller. */

    space space;
    kiln_program *sources; /* The program with its files frozen, and no kernel asked for. */
    digest key;
    outputs *outputs;
    finalist finalists[FINALISTS + 1]; /* Fastest first. The last is always empty. */
} tuner;

/* ---- Building ---- */

static kiln_program *own_copy(arena *a, const kiln_program *program, string_list options) {
    kiln_program *copy;
    arena_check(a, program_copy(program, &copy));
    own_program(a, copy);
    copy->scope = WANTED_KERNELS;
    copy->wanted.count = 0;
    EACH (option, options)
        arena_check(a, kiln_program_add_option(copy, *option));
    return copy;
}

/* Reads every file that a variant could include, so that an edit cannot come between two trials.
 * The source may need the macros, and may refuse some of their values with #error. */
static const kiln_image *read_sources(arena *a, const tuner *t) {
    kiln_image *image = NULL;
    kiln_status status = KILN_OK;
    EACH (v, t->space.variants) {
        kiln_program *listing = own_copy(a, t->program, (*v)->options);
        arena_check(a, kiln_program_add_option(listing, "--list-files"));
        arena_check(a, kiln_program_add_option(listing, "--all-headers"));
        status = kiln_image_build(listing, t->gpu.arch, &image);
        if (status != KILN_ERROR_COMPILE || !(*v)->options.count) break;
    }
    arena_check(a, status);
    return own_image(a, image);
}

static void freeze_sources(arena *a, tuner *t) {
    const kiln_image *listing = read_sources(a, t);
    t->sources = own_copy(a, t->program, (string_list){0});
    arena_check(a, program_share_frozen(t->sources, listing->sources));

    const char *tools = text_format(a, "%s %s %u", t->gpu.model, t->gpu.arch,
                                    listing->info.targets[0]->compiler_version);
    t->key = winner_key(a, t->sources, tools, &t->options, &t->space);
}

typedef struct pending {
    tuner *tuner;
    const variant *variant;
    kiln_build *build;
} pending;

static void start_build(arena *scratch, void *context) {
    pending *p = context;
    kiln_program *program = own_copy(scratch, p->tuner->sources, p->variant->options);
    arena_check(scratch, kiln_program_add_kernel(program, p->variant->kernel));
    arena_check(scratch, kiln_build_start(program, p->tuner->gpu.arch, &p->build));
}

static void give_up(void *context) {
    pending *p = context;
    kiln_build_destroy(p->build);
    p->build = NULL;
}

/* ---- The fastest so far ---- */

static void show_best(tuner *t) {
    t->result->shown.best = t->finalists[0].trial;
    t->result->shown.kernel = t->finalists[0].kernel;
}

/* Takes over the kernel. */
static void enter_finals(tuner *t, finalist entrant) {
    finalist *rank = &t->finalists[FINALISTS];
    for (; rank > t->finalists &&
           (!rank[-1].trial || rank[-1].trial->seconds > entrant.trial->seconds);
         rank--)
        *rank = rank[-1];
    *rank = entrant;

    kiln_kernel_destroy(t->finalists[FINALISTS].kernel);
    t->finalists[FINALISTS] = (finalist){0};
    show_best(t);
}

/* The first belongs to the result. */
static void release_finalists(void *context) {
    tuner *t = context;
    for (size_t i = 1; i < FINALISTS; i++)
        kiln_kernel_destroy(t->finalists[i].kernel);
}

/* ---- One trial ---- */

static kiln_status time_trial(const tuner *t, finalist f, uint32_t launches, double *median) {
    timed_launch launch = {f.kernel,        f.trial->shape, t->options.args, t->options.arg_count,
                           outputs_restore, t->outputs};
    kiln_timing timing = {.launches = launches};
    if (t->options.flags & KILN_TUNE_COLD_L2) timing.flags = KILN_TIMING_COLD_L2;
    TRY(time_launches(&launch, &timing));
    *median = timing.median;
    return KILN_OK;
}

typedef struct note {
    kiln_trial *trial;
    const char *problem;
} note;

static void keep_problem(arena *lasting, void *context) {
    const note *n = context;
    n->trial->problem = text_copy(lasting, n->problem);
}

static void reject(arena *a, tuner *t, kiln_trial *trial, kiln_outcome outcome,
                   const char *problem) {
    arena_check(a, arena_run(&t->result->memory, keep_problem, &(note){trial, problem}));
    trial->outcome = outcome;
}

/* Throws if it is the process that has failed, and not only this trial. */
static void reject_for(arena *a, tuner *t, kiln_trial *trial, kiln_outcome outcome,
                       kiln_status status) {
    if (status == KILN_ERROR_FAULT || status == KILN_ERROR_FORKED ||
        status == KILN_ERROR_NO_COMPILER)
        arena_throw(a, status, "with %s: %s", trial->label, kiln_last_error());
    if (status == KILN_ERROR_NO_MEMORY && outcome == KILN_OUTCOME_NOT_BUILT)
        arena_rethrow(a, status);
    reject(a, t, trial, outcome, kiln_last_error());
}

static bool is_hopeless(const tuner *t, double seconds) {
    const kiln_trial *best = t->result->shown.best;
    return best && seconds > HOPELESS_SECONDS && seconds > HOPELESS_FACTOR * best->seconds;
}

static void try_trial(arena *a, tuner *t, kiln_module *module, const char *name,
                      kiln_trial *trial) {
    finalist f = {trial, NULL};
    arena_check(a, kiln_module_kernel(module, name, &f.kernel));
    own_kernel(a, f.kernel);
    outputs_save_for(a, t->outputs, kiln_kernel_get_info(f.kernel));

    /* The first launch warms up. The last is checked too, for what goes wrong only at times. */
    double seconds = 0;
    kiln_status status = time_trial(t, f, 1, &seconds);
    const char *difference = status == KILN_OK ? outputs_difference(a, t->outputs) : NULL;
    if (status == KILN_OK && !difference && !is_hopeless(t, seconds)) {
        status = time_trial(t, f, LAUNCHES, &seconds);
        if (status == KILN_OK) difference = outputs_difference(a, t->outputs);
    }

    if (status != KILN_OK) {
        reject_for(a, t, trial, KILN_OUTCOME_NOT_LAUNCHED, status);
    } else if (difference) {
        reject(a, t, trial, KILN_OUTCOME_WRONG, difference);
    } else {
        trial->outcome = KILN_OUTCOME_MEASURED;
        trial->seconds = seconds;
        arena_check(a, kiln_module_kernel(module, name, &f.kernel));
        enter_finals(t, f);
    }
}

/* ---- All trials ---- */

/* The callbacks' own failures belong in the log. */
static void report(tuner *t) {
    bool was_muted = error_mute(false);
    if (t->options.progress)
        t->is_stopped |= t->options.progress(t->options.user, &t->result->shown) != 0;
    error_mute(was_muted);
}

static bool is_over(const tuner *t) {
    return t->is_stopped ||
           (t->options.budget_seconds && t->result->shown.best && clock_seconds() > t->deadline);
}

static void try_variant(arena *a, void *context) {
    const pending *p = context;
    tuner *t = p->tuner;
    kiln_image *image;
    kiln_module *module = NULL;
    kiln_status status = kiln_build_wait(p->build, &image);
    if (status == KILN_OK) status = kiln_module_load(t->device, own_image(a, image), &module);
    own_module(a, module);
    if (module && t->options.prepare) arena_check(a, t->options.prepare(t->options.user, module));

    const kiln_trial *first = NULL;
    EACH (each, p->variant->trials) {
        kiln_trial *trial = *each;
        if (trial->outcome != KILN_OUTCOME_UNTRIED || is_over(t)) continue;
        if (module)
            try_trial(a, t, module, p->variant->kernel, trial);
        else if (first)
            reject(a, t, trial, KILN_OUTCOME_NOT_BUILT, first->problem);
        else
            reject_for(a, t, trial, KILN_OUTCOME_NOT_BUILT, status);
        first = trial;
        t->result->shown.tried_count++;
        report(t);
    }
}

static void try_variants(arena *a, tuner *t, variant *const *variants, size_t count) {
    pending *all = NEW_ARRAY(a, pending, count);
    size_t started = 0, ahead = (size_t)BUILDS_AHEAD_PER_CORE * processor_count();
    for (size_t i = 0; i < count && !is_over(t); i++) {
        for (; started < MIN(count, i + ahead); started++) {
            all[started] = (pending){t, variants[started], NULL};
            arena_defer(a, give_up, &all[started]);
            arena_check(a, arena_scoped(start_build, &all[started]));
        }
        arena_check(a, arena_scoped(try_variant, &all[i]));
        give_up(&all[i]);
    }

    for (size_t i = started; i--;)
        give_up(&all[i]);
}

/* The closest are timed again, in turns and with no compiler running. Noise only adds time. */
static void hold_finals(arena *a, tuner *t) {
    for (int round = 0; round < FINAL_ROUNDS && t->finalists[1].trial && !is_over(t); round++) {
        for (finalist *f = t->finalists; f->trial; f++) {
            double seconds;
            arena_check(a, time_trial(t, *f, LAUNCHES, &seconds));
            f->trial->seconds = MIN(f->trial->seconds, seconds);
            if (f->trial->seconds >= t->finalists[0].trial->seconds) continue;

            finalist beaten = t->finalists[0];
            t->finalists[0] = *f;
            *f = beaten;
            show_best(t);
        }
    }
}

/* The trial that came furthest says most about why none won. */
static _Noreturn void refuse_no_winner(arena *a, const tuner *t) {
    const kiln_trial *furthest = t->space.trials.items[0];
    EACH (trial, t->space.trials)
        if ((*trial)->outcome > furthest->outcome) furthest = *trial;
    arena_throw(
        a, furthest->outcome == KILN_OUTCOME_NOT_BUILT ? KILN_ERROR_COMPILE : KILN_ERROR_ARGUMENT,
        "none of the %zu trials of %s is right. With %s: %s", t->result->shown.tried_count,
        t->options.kernel, furthest->label, furthest->problem);
}

static void search(arena *a, void *context) {
    tuner *t = context;
    kiln_tuning *shown = &t->result->shown;
    t->outputs = outputs_open(a, t->device, &t->options);
    freeze_sources(a, t);
    arena_defer(a, release_finalists, t);

    bool uses_cache = !t->program->no_cache;
    variant *winner = uses_cache && !(t->options.flags & KILN_TUNE_AGAIN)
                          ? winner_recall(a, t->key, &t->space)
                          : NULL;
    if (winner) try_variants(a, t, &winner, 1);
    shown->is_remembered = shown->best != NULL;

    if (!shown->best) try_variants(a, t, t->space.variants.items, t->space.variants.count);
    if (!shown->best) refuse_no_winner(a, t);
    hold_finals(a, t);
    if (uses_cache && !shown->is_remembered && !t->is_stopped)
        winner_remember(a, t->key, shown->best);
    arena_check(a, outputs_restore(t->outputs));
}

static void lay_out(arena *lasting, void *context) {
    tuner *t = context;
    t->space = space_of(lasting, &t->options);
    t->result->shown.trials = (const kiln_trial *const *)t->space.trials.items;
    t->result->shown.trial_count = t->space.trials.count;
}

/* A trial's failure is no failure of the call. Cleaning up may replace the message of one that is.
 */
static kiln_status search_quietly(tuner *t) {
    arena a = {0};
    kiln_status status = arena_attempt(&a, search, t);
    char *message = status == KILN_OK ? NULL : strdup(kiln_last_error());

    bool was_muted = error_mute(status != KILN_OK);
    arena_release(&a);
    error_mute(was_muted);
    if (status != KILN_OK) status = message ? fail(status, "%s", message) : fail_out_of_memory();
    free(message);
    return status;
}

static kiln_status read_options(tuner *t, const kiln_tune_options *given) {
    kiln_tune_options *options = &t->options;
    TRY(sized_read(options, sizeof *options, SIZE_THROUGH(kiln_tune_options, user), given,
                   "kiln_tune_options"));
    const char *missing = !options->kernel                             ? "kernel"
                          : !options->rule                             ? "rule"
                          : options->knob_count && !options->knobs     ? "knobs"
                          : options->arg_count && !options->args       ? "args"
                          : options->output_count && !options->outputs ? "outputs"
                                                                       : NULL;
    if (missing) return fail(KILN_ERROR_ARGUMENT, "kiln_tune: options->%s is NULL", missing);
    if (options->flags >= 2 * KILN_TUNE_AGAIN)
        return fail(KILN_ERROR_ARGUMENT, "kiln_tune: there is an unknown flag");
    if (!(options->budget_seconds >= 0 && options->relative_tolerance >= 0 &&
          options->absolute_tolerance >= 0))
        return fail(KILN_ERROR_ARGUMENT, "a tuning's budget and tolerances must be 0 or more");

    bool is_capturing;
    TRY(stream_is_capturing(t->device, options->stream, &is_capturing));
    return is_capturing
               ? fail(KILN_ERROR_ARGUMENT, "a stream that is being captured cannot be tuned on")
               : KILN_OK;
}

kiln_status kiln_tune(kiln_device *device, const kiln_program *program,
                      const kiln_tune_options *options, const kiln_tuning **tuning) {
    REQUIRE_RESULT(tuning);
    REQUIRE(program);
    TRY(device_resolve_gpu(&device, "tuning"));
    tuner t = {.device = device, .gpu = device->info, .program = program};
    TRY(read_options(&t, options));
    t.deadline = clock_seconds() + t.options.budget_seconds;
    t.result = calloc(1, sizeof *t.result);
    if (!t.result) return fail_out_of_memory();

    kiln_status status = arena_run(&t.result->memory, lay_out, &t);
    if (status == KILN_OK) status = search_quietly(&t);
    if (status != KILN_OK) {
        kiln_tuning_destroy(&t.result->shown);
        return status;
    }

    t.result->shown.is_done = true;
    report(&t);
    *tuning = &t.result->shown;
    return KILN_OK;
}

void kiln_tuning_destroy(const kiln_tuning *tuning) {
    if (!tuning) return;
    owned_tuning *owned = (owned_tuning *)tuning;
    kiln_kernel_destroy(tuning->kernel);
    arena_release(&owned->memory);
    free(owned);
}
