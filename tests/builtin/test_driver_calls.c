/* What the ready-made calls ask of the driver, and what they do when it fails. */
#include "unit/isolated.h"

#include <kiln/builtin.h>

/* Ready-made kernels stay loaded, so each test ends with a reset. */
enum { ELEMENTS = 4096, BYTES = 4 * ELEMENTS };

static void *allocated(kiln_status (*allocate)(kiln_device *, size_t, void **), size_t bytes) {
    void *memory;
    assert_ok(allocate(NULL, bytes, &memory));
    return memory;
}

static void load_doubling(void) {
    int32_t ignored;
    assert_ok(kiln_double_value(NULL, 1, &ignored));
}

static void only_pageable_memory_makes_the_host_wait(void) {
    load_doubling();
    int32_t *on_device = allocated(kiln_alloc, BYTES),
            *pinned = allocated(kiln_alloc_pinned, BYTES);
    static int32_t pageable[ELEMENTS];
    kiln_stream stream;
    assert_ok(kiln_stream_create(NULL, &stream));
    const kiln_builtin_options *options =
        KILN_BUILTIN_OPTIONS(.stream = stream, .memory_limit = BYTES);
    stand_in.waits = stand_in.launches = 0;
    assert_ok(kiln_double_i32_with(NULL, on_device, on_device, ELEMENTS, options));
    assert_int_equal(stand_in.launches, 1);
    assert_ptr_equal(stand_in.launch.stream, stream);
    assert_ok(kiln_double_i32_with(NULL, pinned, pinned, ELEMENTS, options));
    assert_true(stand_in.launches > 2);
    assert_int_equal(stand_in.waits, 0);
    assert_ok(kiln_double_i32_with(NULL, pageable, on_device, ELEMENTS, options));
    assert_true(stand_in.waits > 0);
    assert_int_equal(stand_in.cubin_loads, 1);
    stand_in_reset(0);
}

static void a_failure_at_any_call_is_reported_and_leaks_nothing(void) {
    load_doubling();
    int32_t *pinned = allocated(kiln_alloc_pinned, BYTES);
    const kiln_builtin_options *options = KILN_BUILTIN_OPTIONS(.memory_limit = BYTES);
    const char *const functions[] = {"cuMemAllocAsync", "cuStreamCreate", "cuEventCreate",
                                     "cuEventRecord",   "cuMemcpyAsync",  "cuLaunchKernel",
                                     "cuMemGetInfo"};
    int live = stand_in.live_objects;
    for (size_t i = 0; i < sizeof functions / sizeof *functions; i++) {
        for (int passing = 0;; passing++) {
            fail_next(functions[i], CUDA_ERROR_OUT_OF_MEMORY);
            stand_in.failure.calls_to_pass = passing;
            kiln_status status = kiln_double_i32_with(NULL, pinned, pinned, ELEMENTS, options);
            assert_int_equal(stand_in.live_objects, live);
            if (stand_in.failure.result) { /* The call has no more of these to fail. */
                assert_ok(status);
                assert_true(passing > 0);
                break;
            }
            assert_int_equal(status, KILN_ERROR_NO_MEMORY);
        }
    }
    stand_in.failure.result = CUDA_SUCCESS;
    stand_in_reset(0);
}

static void nonces_fit_the_free_memory(void) {
    enum { NONCES = 20 };
    static char out[NONCES * KILN_NONCE_BYTES];
    stand_in.memory_bytes = 2 << 20; /* Seven eighths of it hold scratch and six nonces. */
    assert_ok(kiln_nonces(NULL, 1, 0, NONCES, KILN_POC2, out));
    assert_int_equal(stand_in.launches, 4);
    assert_true(stand_in.launch.shared_bytes > 0);
    stand_in.memory_bytes = 500000;
    assert_fails(kiln_nonces(NULL, 1, 0, NONCES, KILN_POC2, out), KILN_ERROR_NO_MEMORY,
                 "524288 bytes", "Free some memory");
    stand_in.memory_bytes = 1 << 30;
    assert_ok(kiln_nonces(NULL, 1, 0, NONCES, KILN_POC2, out));
    assert_int_equal(stand_in.launches, 5);
    stand_in_reset(0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        isolated_test(only_pageable_memory_makes_the_host_wait),
        isolated_test(a_failure_at_any_call_is_reported_and_leaks_nothing),
        isolated_test(nonces_fit_the_free_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
