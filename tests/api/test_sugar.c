/* KILN_LAUNCH from C11. test_library.py also builds and runs sugar.cpp, its twin for C++11. */
#include "isolated.h"
#include "made_up.h"

#include <limits.h>

#define assert_kind(value, wanted) assert_int_equal(KILN_ARG(value).kind, KILN_KIND_##wanted)

static void each_type_gets_its_kind(void) {
    assert_kind((bool)1, BOOL);
    assert_int_equal(KILN_ARG((char)1).kind, CHAR_MIN ? KILN_KIND_INT8 : KILN_KIND_UINT8);
    assert_kind((signed char)1, INT8);
    assert_kind((uint8_t)1, UINT8);
    assert_kind((int16_t)1, INT16);
    assert_kind((uint16_t)1, UINT16);
    assert_kind(1, INT32);
    assert_kind(1U, UINT32);
    assert_kind(1LL, INT64);
    assert_kind((size_t)1, UINT64);
    assert_kind(1.0F, FLOAT32);
    assert_kind(1.0, FLOAT64);
    assert_kind(NULL, POINTER);
    const double table[2] = {0};
    kiln_arg pointer = KILN_ARG(table);
    assert_true(pointer.pointee == KILN_KIND_FLOAT64 && pointer.is_const);
    assert_ptr_equal(pointer.value.p, table);
    volatile int flag = 0;
    pointer = KILN_ARG(&flag);
    assert_true(pointer.pointee == KILN_KIND_INT32 && !pointer.is_const);
    assert_true(pointer.value.p == &flag);
    pointer = KILN_ARG((const volatile int *)&flag);
    assert_true(pointer.pointee == KILN_KIND_INT32 && pointer.is_const);
    assert_int_equal(KILN_ARG(&pointer).pointee, KILN_KIND_UNKNOWN);
    assert_int_equal(KILN_ARG(KILN_STRUCT(pointer)).size, sizeof pointer);
}

static void takes_24_arguments_and_evaluates_each_once(void) {
    const kiln_type *params[25] = {0};
    for (int i = 0; i < 24; i++)
        params[i] = number_type(KILN_KIND_INT32);
    kiln_kernel *kernel = kernel_of(params);
    int next = 24;
    kiln_shape shape = kiln_grid(3, 64);
    assert_ok(KILN_LAUNCH(kernel, &shape, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17,
                          18, 19, 20, 21, 22, 23, next++));
    assert_int_equal(next, 25);
    for (int i = 0; i < 24; i++)
        assert_int_equal(stand_in.launch.arguments[i], i + 1);
    assert_true(stand_in.launch.grid[0] == 3 && stand_in.launch.block[0] == 64);
    kiln_kernel_destroy(kernel);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        isolated_test(each_type_gets_its_kind),
        isolated_test(takes_24_arguments_and_evaluates_each_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
