/* Bad input gets a status and a message, and the library goes on working. */
#include "placed.h"

static int32_t numbers[64];
static char nonce[KILN_NONCE_BYTES];

static int still_works(void **state) {
    (void)state;
    int32_t gpus = 0, found = 0;
    if (is_testing_gpu() && kiln_gpu_count(&gpus) == KILN_OK && gpus == 0) return 0;
    return kiln_double_value(tested_device(), 21, &found) != KILN_OK || found != 42;
}

static void null_is_refused_by_name(void **state) {
    (void)state;
    kiln_device *d = tested_device();
    const uint64_t offsets[] = {0, 1};
    float real = 0;
    const kiln_status bad = KILN_ERROR_ARGUMENT;
    assert_fails(kiln_double_value(d, 1, NULL), bad, "kiln_double_value: out is NULL");
    assert_fails(kiln_double_i32(d, NULL, numbers, 1), bad, "kiln_double_i32: in is NULL");
    assert_fails(kiln_double_i32(d, numbers, NULL, 1), bad, "out is NULL");
    assert_fails(kiln_add_f32(d, &real, NULL, &real, 1), bad, "kiln_add_f32: b is NULL");
    assert_fails(kiln_shabal256(d, NULL, 1, 1, numbers), bad, "messages is NULL");
    assert_fails(kiln_shabal256(d, "a", 1, 1, NULL), bad, "digests is NULL");
    assert_fails(kiln_shabal256_varying(d, NULL, offsets, 1, numbers), bad, "data is NULL");
    assert_fails(kiln_shabal256_varying(d, "a", NULL, 1, numbers), bad, "offsets is NULL");
    assert_fails(kiln_nonces(d, 1, 0, 1, KILN_POC2, NULL), bad, "kiln_nonces: out is NULL");
}

static void a_count_of_zero_needs_no_memory(void **state) {
    (void)state;
    kiln_device *d = tested_device();
    assert_ok(kiln_double_i32(d, NULL, NULL, 0));
    assert_ok(kiln_add_f32(d, NULL, NULL, NULL, 0));
    assert_ok(kiln_shabal256(d, NULL, 64, 0, NULL));
    assert_ok(kiln_shabal256_varying(d, NULL, NULL, 0, NULL));
    assert_ok(kiln_nonces(d, 1, UINT64_MAX, 0, KILN_POC2, NULL));
}

static void sizes_that_overflow_are_refused(void **state) {
    (void)state;
    kiln_device *d = tested_device();
    const uint64_t offsets[] = {0, UINT64_MAX};
    const kiln_status bad = KILN_ERROR_ARGUMENT;
    assert_fails(kiln_double_i32(d, numbers, numbers, SIZE_MAX / 4 + 2), bad, "overflows");
    assert_fails(kiln_shabal256(d, nonce, SIZE_MAX / 2 + 1, 2, numbers), bad, "of messages");
    assert_fails(kiln_shabal256(d, nonce, 0, SIZE_MAX / 32 + 2, numbers), bad, "of digests");
    assert_fails(kiln_shabal256_varying(d, nonce, offsets, SIZE_MAX, numbers), bad, "overflows");
    assert_fails(kiln_shabal256_varying(d, nonce, offsets, 1, numbers), bad, "of data");
    assert_fails(kiln_nonces(d, 1, 0, ((size_t)1 << 46) + 1, KILN_POC2, nonce), bad, "overflows");
}

static void overlaps_are_refused(void **state) {
    (void)state;
    kiln_device *d = tested_device();
    const kiln_status bad = KILN_ERROR_ARGUMENT;
    assert_fails(kiln_double_i32(d, numbers, numbers + 7, 8), bad, "out overlaps in");
    assert_fails(kiln_double_i32(d, numbers + 7, numbers, 8), bad, "out overlaps in");
    assert_ok(kiln_double_i32(d, numbers, numbers + 8, 8));
    assert_ok(kiln_double_i32(d, numbers + 8, numbers, 8));
    assert_fails(kiln_shabal256(d, numbers, 32, 1, numbers), bad, "digests overlaps messages");
}

static void falling_offsets_are_refused(void **state) {
    (void)state;
    const uint64_t offsets[] = {0, 5, 4};
    assert_fails(kiln_shabal256_varying(tested_device(), nonce, offsets, 2, numbers),
                 KILN_ERROR_ARGUMENT, "offsets[2] is less than offsets[1]");
}

static void bad_nonce_requests_are_refused(void **state) {
    (void)state;
    kiln_device *d = tested_device();
    const kiln_status bad = KILN_ERROR_ARGUMENT;
    assert_fails(kiln_nonces(d, 1, UINT64_MAX - 1, 3, KILN_POC2, nonce), bad, "2^64 - 1",
                 "at most 2");
    assert_fails(kiln_nonces(d, 1, 0, 1, 0, nonce), bad, "0 is not a format", "KILN_POC2");
    assert_fails(
        kiln_nonces_with(d, 1, 0, 1, KILN_POC2, nonce, KILN_BUILTIN_OPTIONS(.block_threads = 1025)),
        bad, "1025 threads", "at most 1024");
    assert_fails(kiln_nonces_with(d, 1, 0, 1, KILN_POC2, nonce, &(kiln_builtin_options){0}), bad,
                 "sizeof(kiln_builtin_options)");
}

static void a_limit_that_holds_no_batch_is_refused(void **state) {
    (void)state;
    kiln_device *d = tested_device();
    const kiln_builtin_options *small = KILN_BUILTIN_OPTIONS(.memory_limit = 1000);
    assert_fails(kiln_nonces_with(d, 1, 0, 1, KILN_POC2, nonce, small), KILN_ERROR_NO_MEMORY,
                 "needs 524288 bytes", "memory_limit is 1000");
    assert_fails(kiln_shabal256_with(d, nonce, 2000, 1, numbers, small), KILN_ERROR_NO_MEMORY,
                 "needs 2032 bytes");
}

static void gpu_memory_is_checked(void **state) {
    (void)state;
    placed array = place(KILN_MEMORY_DEVICE, 0, numbers, sizeof numbers);
    assert_fails(kiln_double_i32(cpu_device(), array.start, numbers, 1), KILN_ERROR_ARGUMENT,
                 "in is GPU memory, but the device is the CPU");
    assert_fails(kiln_double_i32(tested_device(), array.start, array.start, (size_t)1 << 40),
                 KILN_ERROR_ARGUMENT, "in does not hold");
    check_and_free(array, numbers);
}

#define REFUSAL(test) cmocka_unit_test_teardown(test, still_works)

int main(int count, char **args) {
    choose_device(count, args);
    const struct CMUnitTest tests[] = {
        REFUSAL(null_is_refused_by_name),         REFUSAL(a_count_of_zero_needs_no_memory),
        REFUSAL(sizes_that_overflow_are_refused), REFUSAL(overlaps_are_refused),
        REFUSAL(falling_offsets_are_refused),     REFUSAL(bad_nonce_requests_are_refused),
    };
    const struct CMUnitTest gpu_tests[] = {
        REFUSAL(a_limit_that_holds_no_batch_is_refused),
        REFUSAL(gpu_memory_is_checked),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    return failed + (is_testing_gpu() ? cmocka_run_group_tests(gpu_tests, NULL, NULL) : 0);
}
