/* kiln_launch_timed(), with a stand-in driver that gives each launch a time of the test's choice.
 */
#include "isolated.h"

#include <math.h>
#include <string.h>

static kiln_kernel *build(void) {
    kiln_kernel *kernel;
    assert_ok(kiln_kernel_build(NULL, "__global__ void k(int n) {}", "k", &kernel));
    return kernel;
}

static kiln_status time_it(kiln_kernel *kernel, kiln_timing *timing) {
    const kiln_arg args[] = {KILN_ARG(1)};
    return kiln_launch_timed(kernel, KILN_SHAPE(.threads = 1), args, 1, timing);
}

static float play_slow_start(const stand_in_launch *launch) {
    static const float milliseconds[] = {500, 4, 90, 1, 2, 8};
    (void)launch;
    return milliseconds[stand_in.launches - 1];
}

static void the_first_launch_only_warms_up(void) {
    kiln_kernel *kernel = build();
    stand_in.play = play_slow_start;
    kiln_timing timing = {.size = sizeof timing, .launches = 5};
    assert_ok(time_it(kernel, &timing));
    assert_int_equal(stand_in.launches, 6);
    assert_int_equal(lround(1e6 * timing.fastest), 1000);
    assert_int_equal(lround(1e6 * timing.median), 4000);
    assert_int_equal(lround(1e6 * timing.slowest), 90000);
    kiln_kernel_destroy(kernel);
}

static int fills;

static CUresult count_fills(const char *function) {
    fills += strncmp(function, "cuMemset", strlen("cuMemset")) == 0;
    return CUDA_SUCCESS;
}

static void a_cold_cache_is_filled_before_each_launch(void) {
    kiln_kernel *kernel = build();
    stand_in.verdict = count_fills;
    kiln_timing timing = {.size = sizeof timing};
    assert_ok(time_it(kernel, &timing));
    assert_int_equal(timing.launches, 15);
    assert_int_equal(fills, 0);

    timing = (kiln_timing){.size = sizeof timing, .launches = 2, .flags = KILN_TIMING_COLD_L2};
    assert_ok(time_it(kernel, &timing));
    assert_int_equal(fills, 2);
    kiln_kernel_destroy(kernel);
}

static void bad_requests_launch_nothing(void) {
    kiln_kernel *kernel = build();
    kiln_timing timing = {.size = sizeof timing, .launches = 10001};
    assert_fails(time_it(kernel, &timing), KILN_ERROR_LIMIT, "10000");
    timing = (kiln_timing){.size = sizeof timing, .flags = 2};
    assert_fails(time_it(kernel, &timing), KILN_ERROR_ARGUMENT, "flag");
    timing = (kiln_timing){0};
    assert_fails(time_it(kernel, &timing), KILN_ERROR_ARGUMENT, "kiln_timing");

    timing.size = sizeof timing;
    assert_fails(kiln_launch_timed(kernel, KILN_SHAPE(.threads = 1), NULL, 0, &timing),
                 KILN_ERROR_ARGUMENT, "argument");
    stand_in.is_capturing = true;
    assert_fails(time_it(kernel, &timing), KILN_ERROR_ARGUMENT, "captured");
    stand_in.is_capturing = false;
    assert_int_equal(stand_in.launches, 0);
    kiln_kernel_destroy(kernel);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        isolated_test(the_first_launch_only_warms_up),
        isolated_test(a_cold_cache_is_filled_before_each_launch),
        isolated_test(bad_requests_launch_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
