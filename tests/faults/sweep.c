#include "sweep.h"

#include "base/text.h"
#include "cache/remembered.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

enum { DESCRIPTOR_LIMIT = 16, FIRST_REPEATS = 4, TRIAL_SECONDS = 120 };

static const char *const kind_names[FAULT_KINDS] = {
    "allocation", "file operation", "thread start", "library load", "compiler call", "driver call"};

typedef struct holdings {
    int blocks, descriptors, driver_objects;
} holdings;

/* What the trials, which are child processes, tell the sweep. */
static struct findings {
    digest result;
    holdings held;
    fault_report usual;
    call_repeats repeats;
    int injected, reported;
} * found;

static scenario current;
static const char *folder;
static fault planned;
static fault_report met;

/* ---- Watching ---- */

static atomic_int logged_errors, logged_release_failures;

static void note(void *unused, kiln_log_level level, const char *text) {
    (void)unused;
    logged_errors += level == KILN_LOG_ERROR;
    logged_release_failures += text_starts(text, "cannot release");
}

static CUresult driver_verdict(const char *function) {
    return fault_is_due(DRIVER_CALL, function) ? CUDA_ERROR_OUT_OF_MEMORY : CUDA_SUCCESS;
}

#define EXPECT(condition, format, ...) \
    do { \
        if (!(condition)) \
            fail_msg("with %s %d (%s) failing%s: " format, kind_names[planned.kind], \
                     planned.number, met.function ? met.function : "none", \
                     planned.is_lasting ? ", and all later ones" : "", __VA_ARGS__); \
    } while (0)

static int open_descriptors(void) {
    int count = 0;
    for (int file = 0; file < DESCRIPTOR_LIMIT; file++)
        count += fcntl(file, F_GETFD, NULL) >= 0;
    return count;
}

/* Only a file whose own removal failed may stay. */
static int refuse_litter(const char *path, const struct stat *facts, int type, struct FTW *place) {
    (void)facts, (void)type, (void)place;
    if (!text_ends(path, ".tmp") && !text_ends(path, ".lock")) return 0;
    EXPECT(met.function && text_equal(met.function, "unlink"), "%s is left", path);
    return remove(path);
}

static void expect_all_let_go(void) {
    EXPECT(held_locks == 0, "%d locks are held", held_locks);
    EXPECT(live_threads == 0, "%d threads are not joined", live_threads);
    EXPECT(live_compilers == 0, "%d compiler handles are left", live_compilers);
    EXPECT(stand_in_context_depth() == 0, "%zu contexts are pushed", stand_in_context_depth());
    assert_int_equal(nftw(folder, refuse_litter, 8, FTW_PHYS), 0);
}

/* Entries that the disk refused are kept in memory on purpose. */
static holdings holdings_now(void) {
    remembered_clear();
    return (holdings){live_blocks, open_descriptors(), stand_in.live_objects};
}

/* ---- One trial ---- */

static bool names_the_cause(kiln_status status, const char *message) {
    bool is_no_memory =
        status == KILN_ERROR_NO_MEMORY || status < 0; /* The command's are negative. */
    switch (planned.kind) {
    case ALLOCATION:
        return is_no_memory && (strstr(message, "out of memory") || strstr(message, "no room"));
    case FILE_OPERATION: return strstr(message, strerror(EIO));
    case THREAD_START: return is_no_memory && strstr(message, "cannot start a thread");
    case LIBRARY_LOAD: return strstr(message, "/unloadable");
    case COMPILER_CALL:
        return strstr(message, "NVRTC_ERROR_OUT_OF_MEMORY") || strstr(message, "nvJitLink");
    default: return is_no_memory && strstr(message, "STAND_IN_ERROR");
    }
}

static void expect_usual_result(hasher *result, const char *when) {
    if (current.check) current.check(result);
    digest got = hasher_finish(result);
    if (planned.number < 0) found->result = got;
    EXPECT(memcmp(&got, &found->result, sizeof got) == 0, "the result %s is another", when);
}

static void trial(void) {
    logged_errors = logged_release_failures = 0;
    if (current.reset) current.reset();
    int blocks_before = live_blocks, objects_before = stand_in.live_objects;
    kiln_set_log(note, NULL, KILN_LOG_WARNING);
    stand_in.verdict = driver_verdict;

    hasher first = hasher_start(), second = hasher_start();
    fault_arm(planned, planned.number < 0 ? &found->repeats : NULL);
    kiln_status status = current.work(&first);
    met = fault_disarm();
    if (status == KILN_OK) {
        expect_usual_result(&first, "in spite of it");
    } else {
        EXPECT(met.function && names_the_cause(status, kiln_last_error()), "%s: %s",
               kiln_status_name(status), kiln_last_error());
        EXPECT(logged_errors > 0, "the log missed: %s", kiln_last_error());
    }
    expect_all_let_go();

    EXPECT(current.work(&second) == KILN_OK, "the next call fails: %s", kiln_last_error());
    expect_usual_result(&second, "of the next call");
    expect_all_let_go();

    holdings held = holdings_now();
    held.blocks -= blocks_before;
    held.driver_objects -= objects_before;
    if (planned.number < 0) {
        found->held = held;
        found->usual = met;
    }
    EXPECT(held.blocks == found->held.blocks, "%d blocks leak", held.blocks - found->held.blocks);
    EXPECT(held.descriptors == found->held.descriptors, "%d descriptors leak",
           held.descriptors - found->held.descriptors);
    /* The driver keeps what it refuses to release, and Kiln must say so. The handle with the most
     * objects is a writable texture, with three. */
    int kept = held.driver_objects - found->held.driver_objects;
    EXPECT(kept >= 0 && kept <= (logged_release_failures ? 3 : 0), "%d driver objects leak", kept);
    found->injected += met.function != NULL;
    found->reported += status != KILN_OK;
}

static void trial_and_exit(void) {
    trial();
    _exit(0); /* A leak checker at exit would take far longer than the trial. */
}

static void run_trial(fault wanted) {
    planned = wanted;
    alarm(TRIAL_SECONDS);
    if (current.is_repeatable)
        trial();
    else
        in_child(trial_and_exit);
}

/* ---- All of them ---- */

/* A loop has its first turns failed, and then turns 8, 16, 32 and so on. */
static bool is_worth_failing(fault_kind kind, int number) {
    const char *slow = getenv("KILN_TEST_SLOW");
    if (kind == ALLOCATION && slow && text_equal(slow, "1")) return true;
    int turn = found->repeats[kind][number];
    return turn <= FIRST_REPEATS || (turn & (turn - 1)) == 0;
}

static void sweep_kind(fault_kind kind, bool is_lasting) {
    found->injected = found->reported = 0;
    for (int number = 0; number < found->usual.calls[kind]; number++)
        if (is_worth_failing(kind, number)) run_trial((fault){kind, number, is_lasting});
    print_message("# %s%s: %d of %d calls failed in turn, and %d of those failed the work\n",
                  kind_names[kind], is_lasting ? " and all later ones" : "", found->injected,
                  found->usual.calls[kind], found->reported);
    if (found->injected < current.least_faults[kind])
        fail_msg("only %d of at least %d faults were injected", found->injected,
                 current.least_faults[kind]);
}

void sweep(scenario s) {
    found = mmap(NULL, sizeof *found, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    assert_true(found != MAP_FAILED);
    current = s;
    folder = scratch_path("");
    run_trial((fault){.number = -1});
    for (fault_kind kind = 0; kind < FAULT_KINDS; kind++)
        if (s.least_faults[kind]) sweep_kind(kind, false);
    if (s.survives_exhaustion) sweep_kind(ALLOCATION, true);
}
