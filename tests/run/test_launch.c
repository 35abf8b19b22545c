/* Shapes, shared memory, and which code of an image a module loads. */
#include "isolated.h"
#include "made_up.h"

static kiln_kernel *kernel;

#define LAUNCH(...) kiln_launch(kernel, KILN_SHAPE(__VA_ARGS__), NULL, 0)
#define REFUSED(reason, ...) assert_fails(LAUNCH(__VA_ARGS__), KILN_ERROR_ARGUMENT, reason)
#define assert_dimensions(seen, ...) \
    assert_memory_equal(stand_in.launch.seen, ((unsigned[]){__VA_ARGS__}), 3 * sizeof(unsigned))

static void y_and_z_default_to_one(void) {
    kernel = kernel_of(NULL);
    kiln_stream stream;
    assert_ok(kiln_stream_create(NULL, &stream));
    assert_ok(LAUNCH(.grid = {5, 0, 7}, .block = {32, 4}, .stream = stream));
    assert_dimensions(grid, 5, 1, 7);
    assert_dimensions(block, 32, 4, 1);
    assert_ptr_equal(stand_in.launch.stream, stream);
    assert_int_equal(stand_in.waits, 0);
    kiln_stream_destroy(stream);
    kiln_kernel_destroy(kernel);
}

static void threads_round_up_to_whole_blocks(void) {
    kernel = kernel_of(NULL);
    assert_ok(LAUNCH(.threads = 257));
    assert_dimensions(grid, 2, 1, 1);
    assert_dimensions(block, 256, 1, 1);
    assert_ok(LAUNCH(.threads = 200, .block = {100}));
    assert_dimensions(grid, 2, 1, 1);
    assert_ok(LAUNCH(.threads = UINT64_C(256) * INT32_MAX));
    assert_dimensions(grid, INT32_MAX, 1, 1);
    kiln_kernel_destroy(kernel);
    stand_in.max_block_threads = 96;
    kernel = kernel_of(NULL);
    assert_ok(LAUNCH(.threads = 1000));
    assert_dimensions(block, 96, 1, 1);
    REFUSED("up to 96 threads", .grid = {1}, .block = {97});
    kiln_kernel_destroy(kernel);
}

static void an_empty_shape_launches_nothing(void) {
    kernel = kernel_of(NULL);
    assert_ok(LAUNCH(.threads = 0));
    assert_ok(LAUNCH(.grid = {0, 4}, .block = {32}));
    assert_int_equal(stand_in.launches, 0);
    kiln_kernel_destroy(kernel);
}

static void refuses_impossible_shapes(void) {
    kernel = kernel_of(NULL);
    REFUSED("has no `grid`", .threads = 1, .grid = {1});
    REFUSED("1D block", .threads = 1, .block = {1, 2});
    REFUSED("block.x is 0", .grid = {1});
    REFUSED("past the limit", .threads = UINT64_MAX);
    REFUSED("past the limit", .threads = UINT64_C(256) * INT32_MAX + 1);
    REFUSED("past the limit", .grid = {1, 65536}, .block = {1});
    REFUSED("up to 1024 threads", .grid = {1}, .block = {32, 33});
    REFUSED("up to 1024 threads", .grid = {1}, .block = {65536, 65536});
    REFUSED("64 along z", .grid = {1}, .block = {1, 1, 65});
    REFUSED("unknown flag", .threads = 1, .flags = 8);
    REFUSED("the shape names cpu", .threads = 1, .device = device_named("cpu"));
    assert_fails(kiln_launch(kernel, NULL, NULL, 0), KILN_ERROR_ARGUMENT, "kiln_shape is NULL");
    assert_fails(kiln_launch(kernel, &(kiln_shape){.threads = 1}, NULL, 0), KILN_ERROR_ARGUMENT,
                 "sizeof(kiln_shape)");
    assert_int_equal(stand_in.launches, 0);
    kiln_kernel_destroy(kernel);
}

static void a_newer_shape_passes_while_its_new_fields_are_zero(void) {
    kernel = kernel_of(NULL);
    struct {
        kiln_shape known;
        uint64_t newer;
    } shape = {{.size = sizeof shape, .threads = 1}, 0};
    assert_ok(kiln_launch(kernel, &shape.known, NULL, 0));
    shape.newer = 1;
    assert_fails(kiln_launch(kernel, &shape.known, NULL, 0), KILN_ERROR_UNSUPPORTED, "newer Kiln");
    assert_int_equal(stand_in.launches, 1);
    kiln_kernel_destroy(kernel);
}

static void clusters_and_cooperation_reach_the_driver(void) {
    kernel = kernel_of(NULL);
    assert_ok(LAUNCH(.threads = 257, .cluster = {4}));
    assert_dimensions(grid, 4, 1, 1);
    assert_dimensions(cluster, 4, 1, 1);
    assert_false(stand_in.launch.is_cooperative);
    assert_ok(LAUNCH(.threads = 1, .flags = KILN_SHAPE_COOPERATIVE));
    assert_dimensions(cluster, 0, 0, 0);
    assert_true(stand_in.launch.is_cooperative);
    REFUSED("whole number of clusters", .grid = {3}, .block = {1}, .cluster = {2});
    fail_next("cuLaunchKernelEx", CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE);
    REFUSED("how many fit", .threads = 1 << 30, .flags = KILN_SHAPE_COOPERATIVE);
    kiln_kernel_destroy(kernel);
}

static void priority_and_dependence_reach_the_driver(void) {
    kernel = kernel_of(NULL);
    assert_ok(LAUNCH(.threads = 1, .cluster = {1}, .priority = -3,
                     .flags = KILN_SHAPE_DEPENDENT | KILN_SHAPE_COOPERATIVE));
    assert_true(stand_in.launch.is_dependent && stand_in.launch.is_cooperative);
    assert_int_equal(stand_in.launch.priority, -3);
    assert_dimensions(cluster, 1, 1, 1);
    assert_ok(LAUNCH(.threads = 1));
    assert_false(stand_in.launch.is_dependent || stand_in.launch.priority);
    kiln_kernel_destroy(kernel);
}

static void an_older_gpu_runs_a_dependent_launch_in_order(void) {
    stand_in.arch = 80;
    kiln_image *image = made_up_image((made_up){.archs = "sm_80"});
    kiln_module *module;
    assert_ok(kiln_module_load(NULL, image, &module));
    assert_ok(kiln_module_kernel(module, "k", &kernel));
    assert_ok(LAUNCH(.threads = 1, .flags = KILN_SHAPE_DEPENDENT));
    assert_false(stand_in.launch.is_dependent);
    kiln_kernel_destroy(kernel);
    kiln_module_destroy(module);
    kiln_image_destroy(image);
}

static void a_carveout_holds_for_one_launch(void) {
    kernel = kernel_of(NULL);
    assert_ok(LAUNCH(.threads = 1, .carveout = 50));
    assert_int_equal(stand_in.launch.carveout, 50);
    stand_in_reset(0);
    assert_ok(LAUNCH(.threads = 1, .carveout = 50));
    assert_int_equal(stand_in.launch.carveout, 50);
    assert_ok(LAUNCH(.threads = 1));
    assert_int_equal(stand_in.launch.carveout, CU_SHAREDMEM_CARVEOUT_DEFAULT);
    REFUSED("a percentage", .threads = 1, .carveout = 101);
    kiln_kernel_destroy(kernel);
}

static void a_shape_of_the_first_release_ends_at_its_device(void) {
    kernel = kernel_of(NULL);
    kiln_shape shape = {offsetof(kiln_shape, priority), .threads = 1, .priority = 9, .carveout = 9};
    assert_ok(kiln_launch(kernel, &shape, NULL, 0));
    assert_int_equal(stand_in.launch.priority, 0);
    assert_int_equal(stand_in.launch.carveout, CU_SHAREDMEM_CARVEOUT_DEFAULT);
    kiln_kernel_destroy(kernel);
}

static void only_captured_code_stays_loaded(void) {
    kiln_stream stream;
    assert_ok(kiln_stream_create(NULL, &stream));
    int before = stand_in.live_objects;
    kernel = kernel_of(NULL);
    assert_ok(LAUNCH(.threads = 1, .stream = stream));
    int loaded = stand_in.live_objects;

    stand_in.is_capturing = true;
    kiln_kernel_destroy(kernel);
    assert_int_equal(stand_in.live_objects, before);
    assert_false(stand_in.has_spoilt_capture);

    kernel = kernel_of(NULL);
    assert_ok(LAUNCH(.threads = 1, .stream = stream));
    kiln_kernel_destroy(kernel);
    assert_int_equal(stand_in.live_objects, loaded);
    kiln_stream_destroy(stream);
    stand_in_reset(0);
}

static void shared_memory_opts_in_on_static_plus_dynamic(void) {
    stand_in.static_shared_bytes = 16;
    kernel = kernel_of(NULL);
    const size_t sizes[] = {49136, 49152, 65536, 4, 60000, STAND_IN_MOST_SHARED - 16};
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        assert_ok(LAUNCH(.threads = 1, .shared_bytes = sizes[i]));
        assert_int_equal(stand_in.launch.shared_bytes, sizes[i]);
    }
    assert_fails(LAUNCH(.threads = 1, .shared_bytes = STAND_IN_MOST_SHARED - 15),
                 KILN_ERROR_ARGUMENT, "232433 bytes", "16 static", "232448");
    REFUSED("232448", .threads = 1, .shared_bytes = (size_t)1 << 32);
    kiln_kernel_destroy(kernel);
}

static void reports_a_kernels_usage(void) {
    stand_in.static_shared_bytes = 16;
    kernel = kernel_of(NULL);
    kiln_kernel_usage usage = {.size = sizeof usage};
    assert_ok(kiln_kernel_get_usage(kernel, 0, 0, &usage));
    const kiln_kernel_usage wanted = {sizeof usage, 32, 1024, 256, 8, 16, 8};
    assert_memory_equal(&usage, &wanted, sizeof usage);
    assert_ok(kiln_kernel_get_usage(kernel, 64, 100000, &usage));
    assert_int_equal(usage.blocks_per_multiprocessor, 2);
    assert_ok(kiln_kernel_get_usage(kernel, 2048, 0, &usage));
    assert_int_equal(usage.blocks_per_multiprocessor, 0);
    kiln_kernel_destroy(kernel);
}

static void each_module_has_its_own_variables(void) {
    kiln_image *image = made_up_image((made_up){0});
    kiln_module *modules[2];
    for (int i = 0; i < 2; i++) {
        assert_ok(kiln_module_load(NULL, image, &modules[i]));
        assert_ok(kiln_module_write(modules[i], "counter", &i, sizeof i, NULL));
    }
    kiln_image_destroy(image);
    int value;
    assert_fails(kiln_module_read(modules[0], "counter", &value, 2, NULL), KILN_ERROR_ARGUMENT,
                 "4 bytes, not 2");
    assert_fails(kiln_module_read(modules[0], "count", &value, 4, NULL), KILN_ERROR_NAME,
                 "k.cu:counter");
    for (int i = 0; i < 2; i++) {
        assert_ok(kiln_module_read(modules[i], "counter", &value, sizeof value, NULL));
        assert_int_equal(value, i);
        kiln_module_destroy(modules[i]);
    }
}

/* "sm_80 cubin", "sm_80 PTX", or the message of the failure. */
static const char *loaded_from(made_up wanted) {
    kiln_image *image = made_up_image(wanted);
    kiln_module *module;
    stand_in.ptx_loads = 0;
    kiln_status status = kiln_module_load(NULL, image, &module);
    kiln_image_destroy(image);
    if (status) return test_format("%s: %s", kiln_status_name(status), kiln_last_error());
    const char *choice = test_format("%s %s", kiln_module_target(module)->arch,
                                     stand_in.ptx_loads ? "PTX" : "cubin");
    kiln_module_destroy(module);
    return choice;
}
#define LOADED_FROM(list) loaded_from((made_up){.archs = (list)})

static void loads_the_best_cubin_and_else_the_newest_ptx(void) {
    stand_in.arch = 89;
    assert_string_equal(LOADED_FROM("sm_75+ sm_80 sm_86 sm_90+"), "sm_86 cubin");
    assert_string_equal(LOADED_FROM("sm_80+ sm_89"), "sm_89 cubin");
    assert_string_equal(LOADED_FROM("sm_70+ sm_75+ sm_90+"), "sm_75 PTX");
    assert_contains(LOADED_FROM("sm_75 sm_90+"), "KILN_ERROR_UNSUPPORTED", "sm_75, sm_90",
                    "--arch sm_89");
}

static void code_for_one_gpu_or_family_runs_nowhere_else(void) {
    stand_in.arch = 103;
    assert_string_equal(LOADED_FROM("sm_90+ sm_100f"), "sm_100f cubin");
    assert_string_equal(LOADED_FROM("sm_80+ sm_90a+ sm_100a+"), "sm_80 PTX");
    assert_string_equal(LOADED_FROM("sm_100 sm_103a"), "sm_103a cubin");
}

static void a_newer_compiler_works_only_through_cubins(void) {
    stand_in.version = 12020;
    assert_string_equal(loaded_from((made_up){"sm_90+", .compiler_version = 12090}), "sm_90 cubin");
    assert_contains(LOADED_FROM("sm_80+"), "KILN_ERROR_UNSUPPORTED", "PTX", "Update the driver");
    assert_contains(loaded_from((made_up){.compiler_version = 13000}), "KILN_ERROR_UNSUPPORTED",
                    "NVRTC 13.0", "CUDA 12.2", "nvidia-cuda-nvrtc-cu12", "nvidia-nvjitlink-cu12");
}

static void older_gpus_refuse_clusters(void) {
    stand_in.arch = 80;
    kiln_image *image = made_up_image((made_up){.archs = "sm_80"});
    kiln_module *module;
    assert_ok(kiln_module_load(NULL, image, &module));
    assert_ok(kiln_module_kernel(module, "k", &kernel));
    assert_fails(LAUNCH(.threads = 1, .cluster = {2}), KILN_ERROR_UNSUPPORTED, "sm_90", "sm_80");
    kiln_kernel_destroy(kernel);
    kiln_module_destroy(module);
    kiln_image_destroy(image);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        isolated_test(y_and_z_default_to_one),
        isolated_test(threads_round_up_to_whole_blocks),
        isolated_test(an_empty_shape_launches_nothing),
        isolated_test(refuses_impossible_shapes),
        isolated_test(a_newer_shape_passes_while_its_new_fields_are_zero),
        isolated_test(clusters_and_cooperation_reach_the_driver),
        isolated_test(older_gpus_refuse_clusters),
        isolated_test(priority_and_dependence_reach_the_driver),
        isolated_test(an_older_gpu_runs_a_dependent_launch_in_order),
        isolated_test(a_carveout_holds_for_one_launch),
        isolated_test(a_shape_of_the_first_release_ends_at_its_device),
        isolated_test(only_captured_code_stays_loaded),
        isolated_test(shared_memory_opts_in_on_static_plus_dynamic),
        isolated_test(reports_a_kernels_usage),
        isolated_test(each_module_has_its_own_variables),
        isolated_test(loads_the_best_cubin_and_else_the_newest_ptx),
        isolated_test(code_for_one_gpu_or_family_runs_nowhere_else),
        isolated_test(a_newer_compiler_works_only_through_cubins),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
