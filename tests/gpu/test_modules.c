/* Variables, printf, and the ways in which code reaches the GPU. */
#include "fixture.h"

#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

static int counter_of(kiln_module *module) {
    int counter;
    assert_ok(kiln_module_read(module, "counter", &counter, sizeof counter, NULL));
    return counter;
}

static void one_call_goes_from_text_to_a_kernel(void) {
    float *out = zeroed(sizeof *out);
    kiln_kernel *kernel;
    assert_ok(kiln_kernel_build(
        NULL, "template <class T> __global__ void square(T x, T *out) { *out = x * x; }",
        "square<float>", &kernel));
    assert_ok(KILN_LAUNCH(kernel, ONE_THREAD(), 3, out));
    assert_holds(out, 9);
    kiln_kernel_destroy(kernel);
}

static void variables_are_read_and_written_by_name(void) {
    kiln_module *module = module_of("basics.cu");
    kiln_kernel *weigh = kernel_in(module, "weigh");
    kiln_stream stream = new_stream();
    int *out = zeroed(3 * sizeof *out), weights[] = {4, 5, 6}, *address;
    size_t bytes;
    assert_ok(KILN_LAUNCH(weigh, ONE_THREAD(.stream = stream), out));
    assert_ok(kiln_module_write(module, "tables::weights", weights, sizeof weights, stream));
    assert_ok(KILN_LAUNCH(weigh, ONE_THREAD(.stream = stream), out + 1));
    assert_ok(kiln_module_variable(module, "weights", (void **)&address, &bytes));
    assert_int_equal(bytes, sizeof weights);
    assert_ok(kiln_copy(NULL, address + 2, &(int){9}, sizeof(int), stream));
    assert_ok(KILN_LAUNCH(weigh, ONE_THREAD(.stream = stream), out + 2));
    assert_holds(out, 321, 654, 954);

    assert_fails(kiln_module_write(module, "weights", weights, 8, NULL), KILN_ERROR_ARGUMENT,
                 "weights", "12", "8");
    assert_fails(kiln_module_read(module, "count", weights, 4, NULL), KILN_ERROR_NAME, "counter");

    assert_ok(kiln_module_variable(module, "counter", (void **)&address, NULL));
    assert_ok(KILN_LAUNCH(kernel_in(module, "add_to"), ONE_THREAD(), 30, address));
    assert_int_equal(counter_of(module), 37);
}

static void each_module_has_its_own_variables(void) {
    kiln_module *first = module_of("basics.cu"), *second = module_of("basics.cu"), *third;
    assert_ok(kiln_launch(kernel_in(first, "count_up"), ONE_THREAD(), NULL, 0));
    kiln_program *program = program_of("basics.cu");
    assert_ok(kiln_program_add_kernel(program, "tally<3>"));
    assert_ok(kiln_module_build(NULL, program, &third));
    kiln_kernel *tally = kernel_in(third, "tally<3>");
    kiln_module_destroy(third);
    int *out = zeroed(sizeof *out);
    assert_ok(KILN_LAUNCH(tally, ONE_THREAD(), out));
    assert_holds(out, 21);
    assert_int_equal(counter_of(kiln_kernel_module(tally)), 21);
    assert_int_equal(counter_of(first), 8);
    assert_int_equal(counter_of(second), 7);
}

static void printf_appears_once_the_device_is_waited_for(void) {
    kiln_kernel *greet = kernel_in(module_of("basics.cu"), "greet");
    const char *path = scratch_write("output", "");
    int file = open(path, O_WRONLY), original = dup(STDOUT_FILENO);
    assert_int_equal(fflush(stdout), 0);
    assert_int_equal(dup2(file, STDOUT_FILENO), STDOUT_FILENO);
    kiln_status status = KILN_LAUNCH(greet, KILN_SHAPE(.grid = {1}, .block = {2}), 42);
    if (status == KILN_OK) status = kiln_device_synchronize(NULL);
    fflush(stdout);
    dup2(original, STDOUT_FILENO);
    close(original);
    close(file);
    assert_ok(status);
    assert_contains(test_read_file(path, NULL), "thread 0 has 42\n", "thread 1 has 42\n");
}

/* Loads and destroys the image, and checks which architecture's code runs. */
static void assert_runs_code_for(kiln_image *image, unsigned arch) {
    kiln_module *module;
    assert_ok(kiln_module_load(NULL, image, &module));
    kiln_image_destroy(image);
    assert_string_equal(kiln_module_target(module)->arch, test_format("sm_%u", arch));
    int *out = zeroed(sizeof *out);
    assert_ok(KILN_LAUNCH(kernel_in(module, "compiled_for"), ONE_THREAD(), out));
    assert_holds(out, (int)arch);
    assert_int_equal(counter_of(module), 7);
    kiln_module_destroy(module);
}

static void a_bundle_runs_by_its_best_cubin(void) {
    kiln_program *program = program_of("basics.cu");
    assert_ok(kiln_program_add_option(program, "-arch=sm_75"));
    assert_ok(kiln_program_add_option(program, test_format("-arch=%s", gpu_info().arch)));
    kiln_image *built, *opened;
    assert_ok(kiln_image_build(program, NULL, &built));
    assert_ok(kiln_image_save(built, scratch_path("app.kiln")));
    kiln_image_destroy(built);
    assert_ok(kiln_image_open(scratch_path("app.kiln"), &opened));
    assert_runs_code_for(opened, gpu_arch_number());
}

static void an_older_bundle_runs_by_its_ptx(void) {
    if (gpu_arch_number() < 80) skip_because("this GPU runs sm_75 cubins");
    kiln_compiler_info compiler = {.size = sizeof compiler};
    uint32_t driver_version;
    assert_ok(kiln_compiler_get_info(&compiler));
    assert_ok(kiln_driver_version(&driver_version));
    if (compiler.version > driver_version) skip_because("the driver is older than NVRTC's PTX");
    kiln_program *program = program_of("basics.cu");
    kiln_image *built, *copy;
    assert_ok(kiln_image_build(program, NULL, &built));
    const kiln_image_info *info = kiln_image_get_info(built);
    assert_ok(kiln_image_from_memory(info->bundle, info->bundle_size, &copy));
    kiln_image_destroy(built);
    assert_runs_code_for(copy, 75);

    kiln_module *module;
    assert_ok(kiln_image_build(program, "sm_75", &built));
    assert_fails(kiln_module_load(NULL, built, &module), KILN_ERROR_UNSUPPORTED, "sm_75",
                 gpu_info().arch);
    kiln_image_destroy(built);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        gpu_test(one_call_goes_from_text_to_a_kernel),
        gpu_test(variables_are_read_and_written_by_name),
        gpu_test(each_module_has_its_own_variables),
        gpu_test(printf_appears_once_the_device_is_waited_for),
        gpu_test(a_bundle_runs_by_its_best_cubin),
        gpu_test(an_older_bundle_runs_by_its_ptx),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
