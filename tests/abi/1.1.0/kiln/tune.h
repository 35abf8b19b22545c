/* The tuner: it builds a kernel in many ways, checks and times each, and gives the fastest that is
 * right. The rules at the top of kiln.h hold here too. @since 1.1 */
#ifndef KILN_TUNE_H
#define KILN_TUNE_H

#include "kiln.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Something to vary. Its value replaces its name in the kernel's name, and the rule sees it. */
typedef struct kiln_knob {
    const char *name;
    const char *const *values; /**< Such as "16" or "float", up to a NULL. */
    int32_t is_macro;          /**< The build also gets -Dname=value. */
} kiln_knob;

/** Memory that the kernel writes. It is put back before each launch, and at the end. */
typedef struct kiln_output {
    void *pointer;
    size_t count;
    kiln_kind kind;        /**< Of a number; UNKNOWN for bytes. */
    const void *reference; /**< What a right kernel leaves, in any memory. NULL: not checked. */
} kiln_output;

typedef int32_t kiln_outcome;
enum {
    KILN_OUTCOME_UNTRIED = 0,
    KILN_OUTCOME_MEASURED = 1,
    KILN_OUTCOME_NOT_BUILT = 2,
    KILN_OUTCOME_NOT_LAUNCHED = 3,
    KILN_OUTCOME_WRONG = 4
};

/** One value for each knob, and what came of it. */
typedef struct kiln_trial {
    const char *label;         /**< "TILE=16 ROWS=4" */
    const char *const *values; /**< In the order of the knobs. */
    const int64_t *numbers;    /**< The same, with 0 for a value that is no whole number. */
    const kiln_shape *shape;   /**< In a copy of it, set `size` to your own sizeof. */
    kiln_outcome outcome;
    double seconds;      /**< The median time of a launch, if it was measured. */
    const char *problem; /**< Why it was not built, not launched or wrong; else NULL. */
} kiln_trial;

typedef struct kiln_tuning {
    size_t trial_count; /**< The combinations that count. The last knob changes fastest. */
    const kiln_trial *const *trials;
    size_t tried_count;
    const kiln_trial *best; /**< NULL only in a report of progress. */
    kiln_kernel *kernel;    /**< The best trial's, lent. Launch it with best->shape. */
    int32_t is_remembered;  /**< An earlier run chose it, and nothing else was tried. */
    int32_t is_done;
} kiln_tuning;

/** Fills in the trial's shape, all but its size and stream, and returns 0 to skip the trial. */
typedef int32_t (*kiln_rule_fn)(void *user, const kiln_trial *trial, kiln_shape *shape);

/** Sets up a module that has just been loaded, such as by writing its __constant__ variables. */
typedef kiln_status (*kiln_prepare_fn)(void *user, kiln_module *module);

/** Is called after each trial, and at the end. Anything but 0 ends the tuning early. */
typedef int32_t (*kiln_progress_fn)(void *user, const kiln_tuning *so_far);

enum {
    KILN_TUNE_COLD_L2 = 1,
    KILN_TUNE_AGAIN = 2 /**< Passes over the remembered winner, and replaces it. */
};

/** The callbacks run on the caller's thread, and may call Kiln. */
typedef struct kiln_tune_options {
    size_t size;
    const char *kernel;     /**< "product<TILE, ROWS>" */
    const kiln_knob *knobs; /**< They may have up to a million combinations. */
    size_t knob_count;
    kiln_rule_fn rule;
    const kiln_arg *args;
    size_t arg_count;
    const kiln_output *outputs; /**< All that it writes. At least one needs a reference. */
    size_t output_count;

    /** A real number is right within absolute + relative * |reference|, and all else must be equal.
     *  If both are 0, relative is 1e-2, 1e-4 or 1e-9 for 16, 32 or 64 bits, and absolute is that
     *  times the reference's mean size. */
    double relative_tolerance, absolute_tolerance;

    double budget_seconds; /**< After that, no trial starts once one is right. */
    const char *key;       /**< What else the winner depends on, such as the problem's size. */
    uint32_t flags;        /**< KILN_TUNE_* */
    kiln_stream stream;
    kiln_prepare_fn prepare;
    kiln_progress_fn progress; /**< <kiln/progress.h> has one. */
    void *user;
} kiln_tune_options;

/** Fails if no trial is right, or if one faults. You own the result: kiln_tuning_destroy(). */
KILN_API kiln_status kiln_tune(kiln_device *device, const kiln_program *program,
                               const kiln_tune_options *options, const kiln_tuning **tuning);
KILN_API void kiln_tuning_destroy(const kiln_tuning *tuning);

#ifdef __cplusplus
}
#endif

#endif
