/* What a checked launch converts, and what it refuses. */
#include "isolated.h"
#include "made_up.h"

#include <float.h>
#include <math.h>

#define ONE KILN_SHAPE(.threads = 1)
#define TYPE(kind) number_type(KILN_KIND_##kind)

static kiln_status launch_with(const kiln_type *param, kiln_arg arg) {
    kiln_kernel *kernel = KERNEL_OF(param);
    int before = stand_in.launches;
    kiln_status status = kiln_launch(kernel, ONE, &arg, 1);
    assert_int_equal(stand_in.launches - before, status == KILN_OK);
    kiln_kernel_destroy(kernel);
    return status;
}

#define ARRIVES(param, value, bits) \
    (assert_ok(launch_with(param, KILN_ARG(value))), \
     assert_int_equal(stand_in.launch.arguments[0], bits))
#define PASSES(param, pointer) ARRIVES(param, pointer, (uintptr_t)(pointer))
#define REFUSED(param, value, ...) \
    assert_fails(launch_with(param, KILN_ARG(value)), KILN_ERROR_ARGUMENT, __VA_ARGS__)

static void integers_arrive_up_to_each_limit(void) {
    const struct {
        const kiln_type *type;
        int64_t least;
        uint64_t most;
    } ranges[] = {{TYPE(BOOL), 0, 1},
                  {TYPE(INT8), INT8_MIN, INT8_MAX},
                  {TYPE(UINT8), 0, UINT8_MAX},
                  {TYPE(INT16), INT16_MIN, INT16_MAX},
                  {TYPE(UINT16), 0, UINT16_MAX},
                  {TYPE(INT32), INT32_MIN, INT32_MAX},
                  {TYPE(UINT32), 0, UINT32_MAX},
                  {TYPE(INT64), INT64_MIN, INT64_MAX},
                  {TYPE(UINT64), 0, UINT64_MAX}};
    for (size_t i = 0; i < sizeof ranges / sizeof *ranges; i++) {
        const kiln_type *type = ranges[i].type;
        int64_t least = ranges[i].least;
        uint64_t most = ranges[i].most;
        ARRIVES(type, least, least ? most + 1 : 0);
        ARRIVES(type, most, most);
        ARRIVES(type, (bool)true, 1);
        if (least > INT64_MIN) REFUSED(type, least - 1, least ? "out of range" : "negative");
        if (most < UINT64_MAX) REFUSED(type, most + 1, "out of range");
    }
}

static void reals_become_integers_only_if_whole(void) {
    ARRIVES(TYPE(INT32), -3.0, 0xFFFFFFFD);
    ARRIVES(TYPE(UINT32), -0.0, 0);
    ARRIVES(TYPE(UINT64), 0x1p63, UINT64_C(1) << 63);
    ARRIVES(TYPE(INT64), -0x1p63, UINT64_C(1) << 63);
    REFUSED(TYPE(INT32), 2.5, "k: argument 1 (p1) is 'int'", "the double 2.5", "fraction");
    REFUSED(TYPE(INT32), -0.5F, "the float -0.5", "fraction");
    REFUSED(TYPE(UINT32), -1.0, "negative");
    REFUSED(TYPE(INT64), 0x1p63, "out of range");
    REFUSED(TYPE(UINT64), 0x1p64, "out of range");
    REFUSED(TYPE(INT32), NAN, "out of range");
    REFUSED(TYPE(INT32), -INFINITY, "out of range");
}

static void integers_become_reals_only_if_exact(void) {
    ARRIVES(TYPE(FLOAT32), 5, 0x40A00000);
    ARRIVES(TYPE(FLOAT32), 0, 0);
    ARRIVES(TYPE(FLOAT32), 16777215, 0x4B7FFFFF);
    ARRIVES(TYPE(FLOAT32), INT64_MIN, 0xDF000000);
    ARRIVES(TYPE(FLOAT64), -2, 0xC000000000000000);
    ARRIVES(TYPE(FLOAT16), 2047, 0x67FF);
    ARRIVES(TYPE(BFLOAT16), 255, 0x437F);
    REFUSED(TYPE(FLOAT32), 16777217, "the int 16777217", "rounded", "cast it");
    REFUSED(TYPE(FLOAT64), (INT64_C(1) << 53) + 1, "rounded");
    REFUSED(TYPE(FLOAT64), UINT64_MAX, "18446744073709551615", "rounded");
    REFUSED(TYPE(FLOAT16), 2049, "rounded");
    REFUSED(TYPE(FLOAT16), 65536, "out of range");
    REFUSED(TYPE(BFLOAT16), 257, "rounded");
}

static void reals_round_but_not_to_zero_or_infinity(void) {
    ARRIVES(TYPE(FLOAT32), 0.1, 0x3DCCCCCD);
    ARRIVES(TYPE(FLOAT64), 0.5F, 0x3FE0000000000000);
    ARRIVES(TYPE(FLOAT32), FLT_MAX, 0x7F7FFFFF);
    ARRIVES(TYPE(FLOAT32), 0x1p-149, 1);
    ARRIVES(TYPE(FLOAT32), -0.0, 0x80000000);
    ARRIVES(TYPE(FLOAT32), -INFINITY, 0xFF800000);
    ARRIVES(TYPE(FLOAT32), NAN, 0x7FC00000);
    ARRIVES(TYPE(FLOAT16), INFINITY, 0x7C00);
    ARRIVES(TYPE(FLOAT16), NAN, 0x7E00);
    ARRIVES(TYPE(FLOAT16), 65519.0, 0x7BFF);
    ARRIVES(TYPE(BFLOAT16), NAN, 0x7FC0);
    REFUSED(TYPE(FLOAT32), 1e39, "out of range");
    REFUSED(TYPE(FLOAT32), 1e-46, "become zero");
    REFUSED(TYPE(FLOAT16), 65520.0, "out of range");
    REFUSED(TYPE(FLOAT16), 0x1p-25, "become zero");
    REFUSED(TYPE(BFLOAT16), -1e39, "out of range");
    REFUSED(TYPE(BFLOAT16), DBL_TRUE_MIN, "become zero");
}

static double short_float_value(unsigned bits, int fraction_bits) {
    int exponent = (int)(bits >> fraction_bits), bias = (1 << (14 - fraction_bits)) - 1;
    unsigned fraction = bits & ((1U << fraction_bits) - 1);
    return exponent ? ldexp(fraction | 1U << fraction_bits, exponent - bias - fraction_bits)
                    : ldexp(fraction, 1 - bias - fraction_bits);
}

static void check_every_short_float(kiln_kind kind, int fraction_bits, unsigned largest) {
    const kiln_type *type = number_type(kind);
    kiln_kernel *kernel = KERNEL_OF(type, type, type, type);
    for (unsigned bits = 1; bits < largest; bits++) {
        double value = short_float_value(bits, fraction_bits);
        double tie = (value + short_float_value(bits + 1, fraction_bits)) / 2;
        assert_ok(KILN_LAUNCH(kernel, ONE, -value, nextafter(tie, 0), tie, nextafter(tie, 1e99)));
        const uint64_t wanted[] = {bits | 0x8000, bits, bits + bits % 2, bits + 1};
        assert_memory_equal(stand_in.launch.arguments, wanted, sizeof wanted);
    }
    kiln_kernel_destroy(kernel);
}

static void every_short_float_rounds_to_nearest_even(void) {
    check_every_short_float(KILN_KIND_FLOAT16, 10, 0x7BFF);
    check_every_short_float(KILN_KIND_BFLOAT16, 7, 0x7F7F);
}

static void pointers_must_agree_with_their_parameter(void) {
    void *memory;
    assert_ok(kiln_alloc(NULL, 64, &memory));
    const kiln_type *floats = pointer_type(TYPE(FLOAT32));
    const kiln_type *float4 = sized_type(KILN_KIND_STRUCT, 16, TYPE(FLOAT32));
    PASSES(floats, (float *)memory);
    PASSES(floats, memory);
    PASSES(floats, NULL);
    PASSES(floats, (const float *)NULL);
    PASSES(pointer_type(const_type(TYPE(FLOAT32))), (const float *)memory);
    PASSES(pointer_type(TYPE(UNKNOWN)), (double *)memory);
    PASSES(pointer_type(float4), (float *)memory);
    PASSES(pointer_type(sized_type(KILN_KIND_ARRAY, 12, TYPE(INT32))), (int *)memory);
    PASSES(pointer_type(TYPE(FLOAT16)), (uint16_t *)memory);
    PASSES(pointer_type(TYPE(UINT8)), (char *)memory);
    enum colour { RED };
    kiln_type colour = *TYPE(INT32);
    colour.name = "colour";
    PASSES(pointer_type(&colour), (enum colour *)memory);
    PASSES(pointer_type(&colour), (int *)memory);
    REFUSED(pointer_type(&colour), (int64_t *)memory, "misread");
    REFUSED(pointer_type(const_type(TYPE(INT32))), (unsigned *)memory, "misread");
    REFUSED(floats, (double *)memory, "'float *'", "'double *'", "misread");
    REFUSED(floats, (int *)memory, "misread");
    REFUSED(pointer_type(TYPE(UINT32)), (int *)memory, "misread");
    REFUSED(pointer_type(float4), (int *)memory, "misread");
    REFUSED(pointer_type(floats), (float *)memory, "misread");
    REFUSED(floats, (const float *)memory, "'const float *'", "read-only");
    REFUSED(floats, 0, "needs a pointer");
    REFUSED(TYPE(UINT64), memory, "a pointer does not convert");
    kiln_arg structs = kiln_arg_pointer(KILN_KIND_STRUCT, memory);
    structs.size = 16;
    ARRIVES(pointer_type(float4), structs, (uintptr_t)memory);
    REFUSED(pointer_type(sized_type(KILN_KIND_STRUCT, 12, NULL)), structs, "misread");
    REFUSED(floats, structs, "misread");
    assert_ok(kiln_free(memory));
}

static void pointers_must_be_within_the_gpus_reach(void) {
    stand_in.gpu_count = 2;
    const kiln_type *ints = pointer_type(TYPE(INT32));
    void *memory, *pinned, *foreign;
    int host;
    assert_ok(kiln_alloc(NULL, 64, &memory));
    assert_ok(kiln_alloc_pinned(NULL, 64, &pinned));
    assert_ok(kiln_alloc(device_named("cuda:1"), 64, &foreign));
    PASSES(ints, pinned);
    PASSES(ints, (int *)memory + 16);
    REFUSED(ints, (int *)memory + 17, "cannot reach");
    REFUSED(ints, (void *)((char *)memory + 2), "misaligned");
    REFUSED(ints, &host, "host memory", "kiln_alloc()");
    REFUSED(ints, foreign, "another GPU", "kiln_copy()");
    assert_ok(kiln_free(memory));
    REFUSED(ints, memory, "freed");
    kiln_kernel *kernel = KERNEL_OF(ints);
    assert_ok(
        KILN_LAUNCH(kernel, KILN_SHAPE(.threads = 1, .flags = KILN_SHAPE_TRUST_POINTERS), &host));
    kiln_kernel_destroy(kernel);
    stand_in.is_capturing = true;
    PASSES(ints, &host);
    assert_ok(kiln_free(pinned));
    assert_ok(kiln_free(foreign));
}

static void a_variable_is_out_of_reach_once_its_module_is_gone(void) {
    kiln_kernel *kernel = KERNEL_OF(pointer_type(TYPE(INT32))), *owner = kernel_of(NULL);
    void *variable;
    assert_ok(kiln_module_variable(kiln_kernel_module(owner), "counter", &variable, NULL));
    assert_ok(KILN_LAUNCH(kernel, KILN_SHAPE(.threads = 1), variable));
    kiln_kernel_destroy(owner);
    assert_fails(KILN_LAUNCH(kernel, KILN_SHAPE(.threads = 1), variable), KILN_ERROR_ARGUMENT,
                 "freed");
    kiln_kernel_destroy(kernel);
}

static void host_memory_passes_where_the_gpu_reaches_it(void) {
    stand_in.reaches_pageable = true;
    int host;
    PASSES(pointer_type(TYPE(INT32)), &host);
}

static void structs_must_have_the_kernels_size(void) {
    struct {
        uint32_t low, high;
    } pair = {1, 2};
    const kiln_type *eight = sized_type(KILN_KIND_STRUCT, 8, NULL);
    ARRIVES(eight, KILN_STRUCT(pair), 0x200000001);
    REFUSED(sized_type(KILN_KIND_STRUCT, 12, NULL), KILN_STRUCT(pair), "8 bytes", "12 bytes");
    REFUSED(TYPE(INT64), KILN_STRUCT(pair), "a struct does not convert");
    REFUSED(pointer_type(eight), KILN_STRUCT(pair), "a struct does not convert");
    REFUSED(eight, kiln_arg_struct(NULL, 8), "address is NULL");
    REFUSED(eight, 1, "KILN_STRUCT(variable)");
    REFUSED(eight, &pair, "a pointer does not convert");
}

static void a_type_known_by_its_size_takes_that_size(void) {
    const kiln_type *four = sized_type(KILN_KIND_UNKNOWN, 4, NULL);
    ARRIVES(four, -1, 0xFFFFFFFF);
    ARRIVES(four, 1.0F, 0x3F800000);
    REFUSED(four, 1.0, "size differs");
}

static void refuses_malformed_arguments(void) {
    const kiln_kind kinds[] = {-1, KILN_KIND_UNKNOWN, KILN_KIND_ARRAY, KILN_KIND_STRUCT + 1};
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++)
        REFUSED(TYPE(INT32), kiln_arg_unsigned(kinds[i], 0), "no valid kind");
    REFUSED(pointer_type(TYPE(INT32)), kiln_arg_pointer(99, NULL), "no valid kind");
    kiln_kernel *kernel = KERNEL_OF(TYPE(INT32), TYPE(FLOAT32));
    assert_fails(KILN_LAUNCH(kernel, ONE, 1), KILN_ERROR_ARGUMENT, "takes 2 arguments", "given 1");
    assert_fails(KILN_LAUNCH(kernel, ONE, 1, 2, 3), KILN_ERROR_ARGUMENT, "given 3");
    assert_fails(KILN_LAUNCH(kernel, ONE, 1, NULL), KILN_ERROR_ARGUMENT, "argument 2 (p2)");
    assert_fails(kiln_launch(kernel, ONE, NULL, 2), KILN_ERROR_ARGUMENT, "args is NULL");
    assert_int_equal(stand_in.launches, 0);
    kiln_kernel_destroy(kernel);
}

static void takes_a_hundred_arguments(void) {
    const kiln_type *params[STAND_IN_ARGUMENT_LIMIT + 1] = {0};
    kiln_arg args[STAND_IN_ARGUMENT_LIMIT];
    for (int i = 0; i < STAND_IN_ARGUMENT_LIMIT; i++) {
        params[i] = TYPE(INT16);
        args[i] = KILN_ARG(i + 1);
    }
    kiln_kernel *kernel = kernel_of(params);
    assert_ok(kiln_launch(kernel, ONE, args, STAND_IN_ARGUMENT_LIMIT));
    for (int i = 0; i < STAND_IN_ARGUMENT_LIMIT; i++)
        assert_int_equal(stand_in.launch.arguments[i], i + 1);
    kiln_kernel_destroy(kernel);
}

static void packed_and_unchecked_arguments_arrive(void) {
    kiln_kernel *kernel = KERNEL_OF(TYPE(UINT8), pointer_type(TYPE(INT32)), TYPE(INT16));
    int host;
    struct {
        uint8_t byte;
        int *pointer;
        int16_t last;
    } packed = {7, NULL, 9};
    const uint64_t wanted[] = {7, 0, 9};
    assert_ok(kiln_launch_packed(kernel, ONE, &packed, 18));
    assert_ok(kiln_launch_packed(kernel, ONE, &packed, sizeof packed));
    assert_memory_equal(stand_in.launch.arguments, wanted, sizeof wanted);
    assert_fails(kiln_launch_packed(kernel, ONE, &packed, 20), KILN_ERROR_ARGUMENT, "18 bytes");
    assert_fails(kiln_launch_packed(kernel, ONE, NULL, 18), KILN_ERROR_ARGUMENT, "args is NULL");
    packed.pointer = &host;
    assert_fails(kiln_launch_packed(kernel, ONE, &packed, 18), KILN_ERROR_ARGUMENT, "host memory");
    void *addresses[] = {&packed.byte, &packed.pointer, &packed.last};
    assert_ok(kiln_launch_unchecked(kernel, ONE, addresses));
    assert_int_equal(stand_in.launch.arguments[1], (uintptr_t)&host);
    kiln_kernel_destroy(kernel);
}

static void a_flat_launch_is_checked_like_a_packed_one(void) {
    kiln_kernel *kernel = KERNEL_OF(pointer_type(TYPE(INT32)), TYPE(INT64));
    int host;
    struct buffer {
        kiln_flat_launch start;
        char later_shape_field[8];
        int *pointer;
        int64_t number;
    } flat = {{kernel, offsetof(struct buffer, pointer), 16, kiln_grid(3, 5)}, .number = 9};
    assert_ok(kiln_launch_flat(&flat.start));
    assert_int_equal(stand_in.launch.grid[0], 3);
    assert_int_equal(stand_in.launch.block[0], 5);
    assert_int_equal(stand_in.launch.arguments[1], 9);

    flat.start.shape.size += sizeof flat.later_shape_field;
    assert_ok(kiln_launch_flat(&flat.start));
    flat.later_shape_field[0] = 1;
    assert_fails(kiln_launch_flat(&flat.start), KILN_ERROR_UNSUPPORTED, "newer Kiln");
    flat.later_shape_field[0] = 0;

    flat.pointer = &host;
    assert_fails(kiln_launch_flat(&flat.start), KILN_ERROR_ARGUMENT, "host memory");
    flat.start.args_bytes = 8;
    assert_fails(kiln_launch_flat(&flat.start), KILN_ERROR_ARGUMENT, "16 bytes");
    flat.start.args_offset--;
    assert_fails(kiln_launch_flat(&flat.start), KILN_ERROR_ARGUMENT, "args_offset");
    kiln_kernel_destroy(kernel);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        isolated_test(integers_arrive_up_to_each_limit),
        isolated_test(reals_become_integers_only_if_whole),
        isolated_test(integers_become_reals_only_if_exact),
        isolated_test(reals_round_but_not_to_zero_or_infinity),
        isolated_test(every_short_float_rounds_to_nearest_even),
        isolated_test(pointers_must_agree_with_their_parameter),
        isolated_test(pointers_must_be_within_the_gpus_reach),
        isolated_test(a_variable_is_out_of_reach_once_its_module_is_gone),
        isolated_test(host_memory_passes_where_the_gpu_reaches_it),
        isolated_test(structs_must_have_the_kernels_size),
        isolated_test(a_type_known_by_its_size_takes_that_size),
        isolated_test(refuses_malformed_arguments),
        isolated_test(takes_a_hundred_arguments),
        isolated_test(packed_and_unchecked_arguments_arrive),
        isolated_test(a_flat_launch_is_checked_like_a_packed_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
