/* What the ready-made calls ask of the driver. */
#include "isolated.h"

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

static void nothing_waits_for_a_stream_that_is_captured(void) {
    static int32_t pageable[ELEMENTS];
    char digest[KILN_DIGEST_BYTES];
    kiln_texture texture;
    stand_in.is_capturing = true;
    assert_ok(kiln_double_i32(NULL, pageable, pageable, ELEMENTS));
    assert_ok(kiln_shabal256(NULL, pageable, BYTES, 1, digest));
    kiln_texture_options texels = {sizeof texels, pageable, 1, .kind = KILN_KIND_INT32};
    assert_ok(kiln_texture_create(NULL, &texels, &texture));
    assert_fails(kiln_shabal256_varying(NULL, pageable, (uint64_t[]){0, 1}, 1, digest),
                 KILN_ERROR_UNSUPPORTED, "read the offsets", "graph");
    assert_int_equal(stand_in.waits, 0);
    kiln_texture_destroy(NULL, texture);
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
        isolated_test(nothing_waits_for_a_stream_that_is_captured),
        isolated_test(nonces_fit_the_free_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
