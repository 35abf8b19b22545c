/* Faults in what compiles while a program runs: instances on demand, builds in the background, the
 * tuner, and the objects of `kiln cc`. test_building.c sweeps the compiler, so here the cache is
 * warm.
 */
#include "cc/record.h"
#include "sweep.h"

#include <kiln/tune.h>

#include <stdlib.h>

#define SOURCE "template <int N> __global__ void add(float *values) { values[0] += N; }\n"

static kiln_program *program;
static kiln_status (*work)(hasher *result);

/* A fault may cost the cache an entry. */
static void warm_up(void) {
    hasher ignored = hasher_start();
    assert_ok(work(&ignored));
}

static void sweep_warm(scenario s) {
    assert_ok(kiln_program_create(&program));
    assert_ok(kiln_program_add_source(program, "add.cu", SOURCE));
    work = s.work;
    s.reset = warm_up;
    sweep(s);
    kiln_program_destroy(program);
}

/* ---- Instances and builds ---- */

static kiln_status take_instance(hasher *result) {
    kiln_module *module;
    kiln_kernel *kernel;
    TRY(kiln_module_build(NULL, program, &module));
    kiln_status status = kiln_module_kernel(module, "add<3>", &kernel);
    kiln_module_destroy(module);
    if (!status) hasher_text(result, kiln_kernel_get_info(kernel)->symbol);
    kiln_kernel_destroy(kernel);
    return status;
}

static void an_instance_on_demand(void) {
    sweep_warm(
        (scenario){.work = take_instance,
                   .least_faults = {[ALLOCATION] = 50, [FILE_OPERATION] = 10, [DRIVER_CALL] = 10},
                   .survives_exhaustion = true});
}

static kiln_status build_in_background(hasher *result) {
    kiln_build *build;
    kiln_image *image;
    TRY(kiln_build_start(program, "sm_90", &build));
    kiln_status status = kiln_build_wait(build, &image);
    kiln_build_destroy(build);
    if (!status) hasher_text(result, kiln_image_get_info(image)->targets[0]->arch);
    kiln_image_destroy(image);
    return status;
}

static void a_build_in_the_background(void) {
    sweep_warm(
        (scenario){.work = build_in_background,
                   .least_faults = {[ALLOCATION] = 30, [FILE_OPERATION] = 5, [THREAD_START] = 1},
                   .survives_exhaustion = true});
}

/* ---- The tuner ---- */

static float *value;

static float add_one(const stand_in_launch *launch) {
    *value += 1;
    return (float)launch->block[0];
}

static int32_t block_of_knob(void *user, const kiln_trial *trial, kiln_shape *shape) {
    (void)user;
    shape->grid.x = 1;
    shape->block.x = (uint32_t)trial->numbers[0];
    return true;
}

/* A fault may cost one trial, and so change the winner. The value must still be put back. */
static kiln_status tune(hasher *result) {
    if (!value) assert_ok(kiln_alloc(NULL, sizeof *value, (void **)&value));
    const kiln_tune_options options = {
        .size = sizeof options,
        .kernel = "add<1>",
        .knobs = &(kiln_knob){"BLOCK", (const char *const[]){"32", "64", NULL}, false},
        .knob_count = 1,
        .rule = block_of_knob,
        .args = (kiln_arg[]){KILN_ARG(value)},
        .arg_count = 1,
        .outputs = &(kiln_output){value, 1, KILN_KIND_FLOAT32, &(float){8}},
        .output_count = 1,
        .flags = KILN_TUNE_AGAIN};
    const kiln_tuning *tuning;
    *value = 7;
    TRY(kiln_tune(NULL, program, &options, &tuning));
    hasher_text(result, kiln_kernel_get_info(tuning->kernel)->symbol);
    hasher_add(result, value, sizeof *value);
    kiln_tuning_destroy(tuning);
    return KILN_OK;
}

static void a_tuning(void) {
    stand_in.play = add_one;
    sweep_warm((scenario){
        .work = tune,
        .least_faults = {[ALLOCATION] = 200, [FILE_OPERATION] = 10, [DRIVER_CALL] = 100}});
}

/* ---- An object from `kiln cc`, with a CUDA runtime that keeps one piece of code ---- */

static struct {
    void *code;
    const char *symbol;
    void (*unload)(void *);
    void *unload_context;
} runtime;

static void **register_code(const void *wrapper) {
    assert_non_null(wrapper);
    return &runtime.code;
}

static void register_kernel(void **code, const void *stub, const char *symbol, const char *name,
                            int limit, void *a, void *b, void *c, void *d, void *e) {
    (void)code, (void)stub, (void)name, (void)limit, (void)a, (void)b, (void)c, (void)d, (void)e;
    runtime.symbol = symbol;
}

static void ignore_code(void **code) {
    (void)code;
}

static int at_unload(void (*unload)(void *), void *context, void *binary) {
    (void)binary;
    runtime.unload = unload;
    runtime.unload_context = context;
    return 0;
}

static char stub;
static const cc_record record = {
    .version = CC_RECORD_VERSION,
    .name = "add.cu",
    .at_unload = at_unload,
    .runtime = {register_code, register_kernel, .finish_code = ignore_code,
                .unregister_code = ignore_code},
    .words = "--embedded-2\0--device-half\0add.cu\0",
    .files = "add.cu\0" SOURCE "\0",
    .entries = &(const cc_entry){CC_KERNEL, "add<3>", true, &stub, NULL, NULL},
    .entry_count = 1};

static kiln_status load_unit(hasher *result) {
    void *kernel;
    TRY(kiln_cc_add(&record));
    kiln_status status = kiln_cc_load(&stub, &kernel);
    if (!status) {
        assert_ptr_equal(kernel, &stub);
        hasher_text(result, runtime.symbol);
        runtime.unload(runtime.unload_context);
    }
    kiln_cc_remove(&record);
    return status;
}

static void a_unit_of_kiln_cc(void) {
    sweep_warm((scenario){.work = load_unit,
                          .least_faults = {[ALLOCATION] = 60, [FILE_OPERATION] = 5},
                          .survives_exhaustion = true});
}

int main(int count, char **args) {
    const struct CMUnitTest tests[] = {
        isolated_test(an_instance_on_demand),
        isolated_test(a_build_in_the_background),
        isolated_test(a_tuning),
        isolated_test(a_unit_of_kiln_cc),
    };
    if (count > 1) cmocka_set_test_filter(args[1]);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
