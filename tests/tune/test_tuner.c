/* kiln_tune(), with the real NVRTC. The stand-in driver plays a kernel that adds 1 to each value.
 * A trial's grid is its N and its block its B, and these decide how long it takes. */
#include "isolated.h"

#include <kiln/tune.h>

#include <math.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum { COUNT = 100, BEST_N = 3, BEST_B = 64, WRONG_B = 32 };

static const char source[] = "template <int N> __global__ void add(float *values) {\n"
                             "    static_assert(N != 2, \"two is no good\");\n"
                             "    values[threadIdx.x] += 1;\n"
                             "}\n";
static const char *const sizes[] = {"1", "2", "3", "4", NULL};
static const char *const blocks[] = {"32", "64", "128", "2048", NULL};

static float *values, reference[COUNT];
static float error_of_wrong = 1;
static atomic_int compiles;

static kiln_knob knobs[2];
static kiln_arg args[1];
static kiln_output outputs[1];
static kiln_tune_options options;
static kiln_program *program;

static float play(const stand_in_launch *launch) {
    for (int i = 0; i < COUNT; i++)
        values[i] += 1;
    if (launch->block[0] != WRONG_B)
        return 0.1F * (float)(1 + abs((int)launch->grid[0] - BEST_N)) * (float)launch->block[0] /
               BEST_B;

    values[COUNT - 1] += error_of_wrong;
    return 0.01F;
}

/* N=4 B=128 does not count. */
static int32_t rule(void *user, const kiln_trial *trial, kiln_shape *shape) {
    (void)user;
    shape->grid.x = (uint32_t)trial->numbers[0];
    shape->block.x = (uint32_t)trial->numbers[1];
    return shape->grid.x != 4 || shape->block.x != 128;
}

static void count_compiles(void *user, kiln_log_level level, const char *text) {
    (void)user, (void)level;
    compiles += strncmp(text, "compiling ", strlen("compiling ")) == 0;
}

static void use_source(const char *text) {
    kiln_program_destroy(program);
    assert_ok(kiln_program_create(&program));
    assert_ok(kiln_program_add_file(program, scratch_write("add.cu", text)));
}

static void set_up(void) {
    assert_ok(kiln_alloc(NULL, sizeof reference, (void **)&values));
    for (int i = 0; i < COUNT; i++) {
        values[i] = (float)i;
        reference[i] = (float)i + 1;
    }
    knobs[0] = (kiln_knob){"N", sizes, false};
    knobs[1] = (kiln_knob){"B", blocks, false};
    args[0] = KILN_ARG(values);
    outputs[0] = (kiln_output){values, COUNT, KILN_KIND_FLOAT32, reference};
    options = (kiln_tune_options){.size = sizeof options,
                                  .kernel = "add<N>",
                                  .knobs = knobs,
                                  .knob_count = 2,
                                  .rule = rule,
                                  .args = args,
                                  .arg_count = 1,
                                  .outputs = outputs,
                                  .output_count = 1};
    use_source(source);
    stand_in.play = play;
    kiln_set_log(count_compiles, NULL, KILN_LOG_INFO);
}

/* Whatever happened, the values are as they began. */
static void tear_down(void) {
    for (int i = 0; i < COUNT; i++)
        assert_true(values[i] == (float)i);
    assert_ok(kiln_free(values));
    kiln_program_destroy(program);
}

static const kiln_tuning *tuning;

static kiln_status tune(void) {
    kiln_tuning_destroy(tuning);
    return kiln_tune(NULL, program, &options, &tuning);
}

static void finish(void) {
    kiln_tuning_destroy(tuning);
    tear_down();
}

static const kiln_trial *trial_named(const char *label) {
    for (size_t i = 0; i < tuning->trial_count; i++)
        if (strcmp(tuning->trials[i]->label, label) == 0) return tuning->trials[i];
    fail_msg("there is no trial %s", label);
}

static void assert_rejected(const char *label, kiln_outcome outcome, const char *problem) {
    assert_int_equal(trial_named(label)->outcome, outcome);
    assert_contains(trial_named(label)->problem, problem);
}

static void the_fastest_right_trial_wins(void) {
    set_up();
    assert_ok(tune());
    assert_string_equal(tuning->best->label, "N=3 B=64");
    assert_string_equal(kiln_kernel_get_info(tuning->kernel)->name, "add<3>");
    assert_int_equal(tuning->best->shape->block.x, BEST_B);
    assert_int_equal(tuning->trial_count, 15);
    assert_int_equal(tuning->tried_count, 15);
    assert_int_equal(compiles, 4);

    assert_int_equal(lround(1e6 * tuning->best->seconds), 100);
    assert_int_equal(lround(1e6 * trial_named("N=1 B=128")->seconds), 600);
    assert_rejected("N=3 B=32", KILN_OUTCOME_WRONG,
                    "args[0] has 101 at index 99, where the reference has 100");
    assert_rejected("N=2 B=32", KILN_OUTCOME_NOT_BUILT, "two is no good");
    assert_rejected("N=2 B=64", KILN_OUTCOME_NOT_BUILT, "two is no good");
    assert_rejected("N=3 B=2048", KILN_OUTCOME_NOT_LAUNCHED, "2048");
    finish();
}

static void the_tolerance_decides_what_is_right(void) {
    const struct {
        double relative, absolute;
        float error;
        bool is_right;
    } cases[] = {{0, 0, 0.001F, true}, {0, 0, 0.1F, false},   {0.01, 0, 0.1F, true},
                 {0, 0.2, 0.1F, true}, {0, 0.2, 0.3F, false}, {0.1, 0.1, NAN, false}};
    set_up();
    options.flags = KILN_TUNE_AGAIN;
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        error_of_wrong = cases[i].error;
        options.relative_tolerance = cases[i].relative;
        options.absolute_tolerance = cases[i].absolute;
        assert_ok(tune());
        assert_int_equal(tuning->best->numbers[1], cases[i].is_right ? WRONG_B : BEST_B);
    }
    finish();
}

static bool is_remembered(void) {
    assert_ok(tune());
    assert_string_equal(tuning->best->label, "N=3 B=64");
    assert_int_equal(tuning->tried_count, tuning->is_remembered ? 1 : tuning->trial_count);
    return tuning->is_remembered;
}

static void tune_once(void) {
    set_up();
    assert_false(is_remembered());
    finish();
}

static void the_winner_is_remembered_by_gpu_source_and_key(void) {
    in_child(tune_once);
    set_up();
    assert_true(is_remembered());
    assert_int_equal(compiles, 0);

    options.flags = KILN_TUNE_AGAIN;
    assert_false(is_remembered());
    options.flags = 0;
    options.key = "larger";
    assert_false(is_remembered());
    assert_true(is_remembered());

    const char *including = test_format("#include \"extra.h\"\n%s", source);
    use_source(including);
    for (int edit = 0; edit < 2; edit++) {
        scratch_write("extra.h", test_format("enum { EXTRA = %d };", edit));
        assert_false(is_remembered());
        assert_true(is_remembered());
    }
    finish();
}

static void tune_on_another_gpu(void) {
    stand_in.arch = 80;
    tune_once();
}

static void another_gpu_has_its_own_winner(void) {
    in_child(tune_once);
    in_child(tune_on_another_gpu);
}

static void a_remembered_winner_that_is_wrong_now_loses(void) {
    set_up();
    error_of_wrong = 0;
    assert_ok(tune());
    assert_int_equal(tuning->best->numbers[1], WRONG_B);
    error_of_wrong = 1;
    assert_false(is_remembered());
    finish();
}

static void macros_reach_the_preprocessor(void) {
    set_up();
    use_source("#if N == 1\n#error not one\n#endif\n"
               "__global__ void add(float *values) { values[0] += N; }");
    options.kernel = "add";
    knobs[0].is_macro = true;
    assert_false(is_remembered());
    assert_rejected("N=1 B=64", KILN_OUTCOME_NOT_BUILT, "not one");
    assert_int_equal(trial_named("N=2 B=64")->outcome, KILN_OUTCOME_MEASURED);
    finish();
}

static void the_budget_ends_the_search_once_a_trial_is_right(void) {
    set_up();
    options.budget_seconds = 1e-9;
    assert_ok(tune());
    size_t measured = 0, untried = 0;
    for (size_t i = 0; i < tuning->trial_count; i++) {
        measured += tuning->trials[i]->outcome == KILN_OUTCOME_MEASURED;
        untried += tuning->trials[i]->outcome == KILN_OUTCOME_UNTRIED;
    }
    assert_int_equal(measured, 1);
    assert_int_equal(untried, tuning->trial_count - tuning->tried_count);
    finish();
}

static int32_t stop_at_a_result(void *reports, const kiln_tuning *so_far) {
    if (!so_far->is_done) assert_int_equal(so_far->tried_count, ++*(size_t *)reports);
    return so_far->best != NULL;
}

static void a_search_that_is_stopped_is_not_remembered(void) {
    size_t reports = 0;
    set_up();
    options.progress = stop_at_a_result;
    options.user = &reports;
    assert_ok(tune());
    assert_int_equal(tuning->tried_count, reports);
    assert_true(reports < tuning->trial_count);

    options.progress = NULL;
    assert_false(is_remembered());
    finish();
}

static kiln_status write_step(void *prepared, kiln_module *module) {
    float step = 1;
    ++*(int *)prepared;
    return kiln_module_write(module, "step", &step, sizeof step, NULL);
}

static void each_module_is_prepared(void) {
    int prepared = 0;
    set_up();
    options.prepare = write_step;
    options.user = &prepared;
    assert_fails(tune(), KILN_ERROR_NAME, "step");

    prepared = 0;
    use_source("__constant__ float step;\n"
               "template <int N> __global__ void add(float *values) { values[0] += step; }");
    assert_ok(tune());
    assert_int_equal(prepared, 4);
    finish();
}

static float play_and_fault(const stand_in_launch *launch) {
    stand_in.fault = CUDA_ERROR_ILLEGAL_ADDRESS;
    return play(launch);
}

static void a_fault_names_its_trial(void) {
    set_up();
    stand_in.play = play_and_fault;
    assert_fails(tune(), KILN_ERROR_FAULT, "with N=", " B=");
    kiln_program_destroy(program);
    stand_in_reset(0);
}

static void without_a_winner_the_furthest_trial_says_why(void) {
    set_up();
    reference[7] = -1;
    assert_fails(tune(), KILN_ERROR_ARGUMENT, "none of the 15", "at index 7");
    use_source("template <int N> __global__ void add(float *values) { absent(); }");
    assert_fails(tune(), KILN_ERROR_COMPILE, "absent");
    finish();
}

static void assert_refused(kiln_status status, const char *message) {
    assert_fails(tune(), status, message);
    assert_null(tuning);
    assert_int_equal(stand_in.launches, 0);
    tear_down();
    program = NULL;
    set_up();
}

static void bad_requests_launch_nothing(void) {
    set_up();
    outputs[0].reference = NULL;
    assert_refused(KILN_ERROR_ARGUMENT, "no output has a reference");
    outputs[0].reference = values;
    assert_refused(KILN_ERROR_ARGUMENT, "before any launch");
    outputs[0] = (kiln_output){values + 1, 1, KILN_KIND_FLOAT32, reference + 1};
    assert_refused(KILN_ERROR_ARGUMENT, "argument 1 (values)");
    outputs[0].kind = KILN_KIND_STRUCT;
    assert_refused(KILN_ERROR_ARGUMENT, "kind");

    knobs[1].name = "N";
    assert_refused(KILN_ERROR_ARGUMENT, "two knobs");
    knobs[1].name = "B=1 -DC";
    assert_refused(KILN_ERROR_ARGUMENT, "no name");
    knobs[1].values = blocks + 4;
    assert_refused(KILN_ERROR_ARGUMENT, "no values");
    knobs[0].values = sizes + 3;
    knobs[1].values = (const char *const[]){"128", NULL};
    assert_refused(KILN_ERROR_ARGUMENT, "no combination");

    kiln_knob many[10];
    for (int i = 0; i < 10; i++)
        many[i] = (kiln_knob){test_format("K%d", i), sizes, false};
    options.knobs = many;
    options.knob_count = 10;
    assert_refused(KILN_ERROR_LIMIT, "1000000");
    options.rule = NULL;
    assert_refused(KILN_ERROR_ARGUMENT, "rule");
    options.budget_seconds = NAN;
    assert_refused(KILN_ERROR_ARGUMENT, "budget");
    finish();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        isolated_test(the_fastest_right_trial_wins),
        isolated_test(the_tolerance_decides_what_is_right),
        isolated_test(the_winner_is_remembered_by_gpu_source_and_key),
        isolated_test(another_gpu_has_its_own_winner),
        isolated_test(a_remembered_winner_that_is_wrong_now_loses),
        isolated_test(macros_reach_the_preprocessor),
        isolated_test(the_budget_ends_the_search_once_a_trial_is_right),
        isolated_test(a_search_that_is_stopped_is_not_remembered),
        isolated_test(each_module_is_prepared),
        isolated_test(a_fault_names_its_trial),
        isolated_test(without_a_winner_the_furthest_trial_says_why),
        isolated_test(bad_requests_launch_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
