/* Grids, blocks, shared memory, cooperative and cluster launches, and what a kernel uses. */
#include "fixture.h"

static kiln_kernel *kernel(const char *name) {
    return kernel_in(module_of("shapes.cu"), name);
}

static kiln_kernel_usage usage_of(kiln_kernel *measured, uint32_t block_threads, size_t shared) {
    kiln_kernel_usage usage = {.size = sizeof usage};
    assert_ok(kiln_kernel_get_usage(measured, block_threads, shared, &usage));
    return usage;
}

/* The number of threads that ran, then the grid and the block that they saw. */
static int *described(const kiln_shape *shape) {
    int *out = zeroed(7 * sizeof *out);
    assert_ok(KILN_LAUNCH(kernel("describe"), shape, out));
    return out;
}

static void a_kernel_sees_its_shape(void) {
    assert_holds(described(KILN_SHAPE(.grid = {2, 3, 4}, .block = {5, 6, 7})), 5040, 2, 3, 4, 5, 6,
                 7);
    assert_holds(described(KILN_SHAPE(.grid = {2}, .block = {1024})), 2048, 2, 1, 1, 1024, 1, 1);
    assert_holds(described(KILN_SHAPE(.threads = 101, .block = {50})), 150, 3, 1, 1, 50, 1, 1);
    assert_holds(described(KILN_SHAPE(.threads = 0)), 0);
    assert_holds(described(KILN_SHAPE(.grid = {0, 2}, .block = {32})), 0);
    int block = (int)usage_of(kernel("describe"), 0, 0).block_threads;
    assert_holds(described(KILN_SHAPE(.threads = 3U * block + 1)), 4 * block, 4, 1, 1, block, 1, 1);
}

static void launch_bounds_limit_the_block(void) {
    kiln_kernel *narrow = kernel("narrow");
    int *out = zeroed(sizeof *out);
    assert_fails(KILN_LAUNCH(narrow, KILN_SHAPE(.grid = {1}, .block = {65}), out),
                 KILN_ERROR_ARGUMENT, "narrow", "65", "64");
    assert_fails(KILN_LAUNCH(narrow, KILN_SHAPE(.grid = {1, 65536}, .block = {1}), out),
                 KILN_ERROR_ARGUMENT, "narrow", "65535");
    assert_ok(KILN_LAUNCH(narrow, KILN_SHAPE(.threads = 1000), out));
    assert_holds(out, 1024);
}

static void shared_memory_grows_to_the_device_limit(void) {
    kiln_kernel *count_shared = kernel("count_shared");
    size_t limit = gpu_info().max_block_shared_bytes;
    size_t fixed = usage_of(count_shared, 4, 0).static_shared_bytes, most = limit - fixed;
    assert_in_range(fixed, 16, 2048);
    size_t sizes[] = {49152, most < 65536 ? most : 65536, 4, 60000, most};
    int *out = NULL;
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        out = zeroed(sizeof *out);
        assert_ok(KILN_LAUNCH(count_shared,
                              KILN_SHAPE(.grid = {1}, .block = {4}, .shared_bytes = sizes[i]),
                              sizes[i], out));
        assert_holds(out, 6 + (int)sizes[i]);
    }
    assert_fails(KILN_LAUNCH(count_shared, ONE_THREAD(.shared_bytes = most + 1), 0, out),
                 KILN_ERROR_ARGUMENT, test_format("%zu", most + 1), test_format("%zu", limit));
}

static void usage_follows_the_block_and_shared_memory(void) {
    kiln_kernel *count_shared = kernel("count_shared");
    kiln_device_info gpu = gpu_info();
    kiln_kernel_usage usage = usage_of(count_shared, 256, 0);
    assert_in_range(usage.registers, 4, 255);
    assert_int_equal(usage.block_threads, 256);
    assert_in_range(usage.blocks_per_multiprocessor, 2, gpu.multiprocessor_threads / 256);
    size_t over_half = gpu.multiprocessor_shared_bytes / 2 + 1;
    assert_int_equal(usage_of(count_shared, 256, over_half).blocks_per_multiprocessor, 1);
    usage = usage_of(kernel("narrow"), 128, 0);
    assert_int_equal(usage.max_block_threads, 64);
    assert_int_equal(usage.blocks_per_multiprocessor, 0);
}

static void a_cooperative_grid_synchronises(void) {
    kiln_kernel *meet = kernel("meet");
    int *out = zeroed(2 * sizeof *out);
    kiln_shape shape = kiln_grid(gpu_info().multiprocessors, 64);
    shape.flags = KILN_SHAPE_COOPERATIVE;
    assert_ok(KILN_LAUNCH(meet, &shape, out));
    assert_holds(out, (int)shape.grid.x, (int)shape.grid.x);
    shape.grid.x *= usage_of(meet, 64, 0).blocks_per_multiprocessor + 1;
    assert_fails(KILN_LAUNCH(meet, &shape, out), KILN_ERROR_ARGUMENT, "meet", "at once");
}

static void blocks_of_a_cluster_share_memory(void) {
    kiln_kernel *read_neighbour = kernel("read_neighbour");
    int *out = zeroed(6 * sizeof *out);
    kiln_shape shape = {.size = sizeof shape, .grid = {6}, .block = {1}, .cluster = {2}};
    if (gpu_arch_number() < 90) {
        assert_fails(KILN_LAUNCH(read_neighbour, &shape, out), KILN_ERROR_UNSUPPORTED, "sm_90");
        return;
    }
    assert_ok(KILN_LAUNCH(read_neighbour, &shape, out));
    assert_holds(out, 20, 10, 40, 30, 60, 50);
    assert_ok(
        KILN_LAUNCH(read_neighbour, KILN_SHAPE(.threads = 3, .block = {1}, .cluster = {4}), out));
    assert_holds(out, 20, 30, 40, 10, 60, 50);
    shape.cluster.x = 4;
    assert_fails(KILN_LAUNCH(read_neighbour, &shape, out), KILN_ERROR_ARGUMENT, "clusters");
}

static void a_kernel_may_fix_its_own_cluster(void) {
    if (gpu_arch_number() < 90) skip();
    int *out = zeroed(sizeof *out);
    assert_ok(KILN_LAUNCH(kernel("in_threes"), KILN_SHAPE(.grid = {6}, .block = {1}), out));
    assert_holds(out, 18);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        gpu_test(a_kernel_sees_its_shape),
        gpu_test(launch_bounds_limit_the_block),
        gpu_test(shared_memory_grows_to_the_device_limit),
        gpu_test(usage_follows_the_block_and_shared_memory),
        gpu_test(a_cooperative_grid_synchronises),
        gpu_test(blocks_of_a_cluster_share_memory),
        gpu_test(a_kernel_may_fix_its_own_cluster),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
