/* Doubling and adding. */
#include "placed.h"

#include <stdlib.h>

typedef struct spot {
    kiln_memory_kind kind;
    size_t skew;
} spot;

static const spot IN_PLACE = {-1, 0};

static void check_doubling(size_t count, spot from, spot to, const kiln_builtin_options *options) {
    size_t bytes = count * sizeof(int32_t);
    uint32_t *values = random_bytes(bytes), *wanted = random_bytes(bytes);
    for (size_t i = 0; i < count; i++)
        wanted[i] = values[i] << 1;
    placed in = place(from.kind, from.skew, values, bytes);
    placed out = to.kind == IN_PLACE.kind ? in : place(to.kind, to.skew, NULL, bytes);
    assert_ok(kiln_double_i32_with(tested_device(), in.start, out.start, count, options));
    check_and_free(out, wanted);
    if (out.start != in.start) check_and_free(in, values);
    free(values);
    free(wanted);
}

static void one_value_doubles_and_wraps(void **state) {
    (void)state;
    const int32_t cases[][2] = {{5, 10}, {0, 0}, {-7, -14}, {INT32_MAX, -2}, {INT32_MIN, 0}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        int32_t found = 1;
        assert_ok(kiln_double_value(tested_device(), cases[i][0], &found));
        assert_int_equal(found, cases[i][1]);
    }
}

static void every_length_doubles(void **state) {
    (void)state;
    const size_t counts[] = {0, 1, 2, 3, 4, 5, 7, 8, 1023, 1024, 1025, 100003};
    for (int kind = 0; kind < kind_count(); kind++)
        for (size_t i = 0; i < COUNT(counts); i++) {
            check_doubling(counts[i], (spot){kind, 0}, (spot){kind, 0}, NULL);
            check_doubling(counts[i], (spot){kind, 0}, IN_PLACE, NULL);
        }
}

static void every_alignment_doubles(void **state) {
    (void)state;
    const size_t skews[] = {0, 1, 2, 3, 4, 8, 12};
    int kind = kind_count() - 1;
    for (size_t i = 0; i < COUNT(skews); i++) {
        check_doubling(1030, (spot){kind, skews[i]}, IN_PLACE, NULL);
        for (size_t j = 0; j < COUNT(skews); j++)
            check_doubling(1030, (spot){kind, skews[i]}, (spot){kind, skews[j]}, NULL);
    }
}

static void memory_kinds_mix_under_any_limit(void **state) {
    (void)state;
    const size_t limits[] = {0, 32, 1000, 4096};
    for (int from = 0; from < kind_count(); from++)
        for (int to = 0; to < kind_count(); to++)
            for (size_t i = 0; i < COUNT(limits); i++)
                check_doubling(limits[i] == 32 ? 21 : 3001, (spot){from, 1}, (spot){to, 4},
                               KILN_BUILTIN_OPTIONS(.memory_limit = limits[i]));
}

static void large_host_arrays_double(void **state) {
    (void)state;
    size_t count = 17 * 1024 * 1024 + 3; /* Enough for several threads. */
    for (int kind = 0; kind < kind_count(); kind++)
        check_doubling(count, (spot){KILN_MEMORY_PAGEABLE, 3}, (spot){kind, 0}, NULL);
    check_doubling(count, (spot){kind_count() / 2, 0}, IN_PLACE, NULL);
}

static void calls_keep_the_order_of_their_stream(void **state) {
    (void)state;
    enum { ELEMENTS = 1 << 20, BYTES = 4 * ELEMENTS, CALLS = 6 };
    kiln_device *device = tested_device();
    kiln_stream stream;
    assert_ok(kiln_stream_create(device, &stream));
    uint32_t *values = random_bytes(BYTES);
    placed a = place(kind_count() / 2, 0, values, BYTES),
           b = place(kind_count() - 1, 0, NULL, BYTES);
    for (int i = 0; i < CALLS; i++)
        assert_ok(kiln_double_i32_with(
            device, i % 2 ? b.start : a.start, i % 2 ? a.start : b.start, ELEMENTS,
            KILN_BUILTIN_OPTIONS(.stream = stream, .memory_limit = BYTES / 3)));
    assert_ok(kiln_stream_synchronize(device, stream));
    for (size_t i = 0; i < ELEMENTS; i++)
        values[i] <<= CALLS - 1;
    assert_true(((uint32_t *)a.start)[ELEMENTS - 1] == values[ELEMENTS - 1] << 1);
    check_and_free(b, values);
    for (size_t i = 0; i < ELEMENTS; i++)
        values[i] <<= 1;
    check_and_free(a, values);
    free(values);
    kiln_stream_destroy(stream);
}

static void five_and_five_make_ten(void **state) {
    (void)state;
    float five = 5, sum = 0;
    assert_ok(kiln_add_f32(tested_device(), &five, &five, &sum, 1));
    assert_true(sum == 10);
}

static void every_nan_has_the_same_bits(void **state) {
    (void)state;
    const uint32_t infinity = 0x7F800000, sign = 0x80000000, nan = 0x7FFFFFFF;
    const uint32_t left[] = {infinity, infinity | 1, nan | sign, infinity};
    const uint32_t right[] = {infinity | sign, 0, 0, infinity}, sums[] = {nan, nan, nan, infinity};
    float out[COUNT(sums)];
    assert_ok(
        kiln_add_f32(tested_device(), (const float *)left, (const float *)right, out, COUNT(out)));
    assert_memory_equal(out, sums, sizeof sums);
}

static void arrays_add_in_any_memory(void **state) {
    (void)state;
    enum { ELEMENTS = 2051 };
    static float left[ELEMENTS], right[ELEMENTS], sums[ELEMENTS];
    for (int i = 0; i < ELEMENTS; i++) {
        left[i] = (float)i / 3;
        right[i] = i % 7 ? 1000 / (float)-i : 1e-40F; /* Too small to survive flushing to zero. */
        sums[i] = left[i] + right[i];
    }
    for (int kind = 0; kind < kind_count(); kind++)
        for (size_t skew = 0; skew < 5; skew++) {
            placed a = place(kind, skew, left, sizeof left);
            placed b = place(kind_count() - 1 - kind, 0, right, sizeof right);
            placed out = place(kind, 2 * skew, NULL, sizeof sums);
            assert_ok(kiln_add_f32(tested_device(), a.start, b.start, out.start, ELEMENTS));
            check_and_free(out, sums);
            assert_ok(kiln_add_f32_with(tested_device(), a.start, b.start, b.start, ELEMENTS,
                                        KILN_BUILTIN_OPTIONS(.memory_limit = 3000)));
            check_and_free(b, sums);
            check_and_free(a, left);
        }
}

int main(int count, char **args) {
    choose_device(count, args);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_value_doubles_and_wraps),
        cmocka_unit_test(every_length_doubles),
        cmocka_unit_test(every_alignment_doubles),
        cmocka_unit_test(memory_kinds_mix_under_any_limit),
        cmocka_unit_test(large_host_arrays_double),
        cmocka_unit_test(calls_keep_the_order_of_their_stream),
        cmocka_unit_test(five_and_five_make_ten),
        cmocka_unit_test(every_nan_has_the_same_bits),
        cmocka_unit_test(arrays_add_in_any_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
