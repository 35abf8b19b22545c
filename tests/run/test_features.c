/* Tensor maps, surfaces, managed memory, the device's limits, and filling a struct's field. */
#include "isolated.h"
#include "made_up.h"

#include <string.h>

#define MAP(...) (&(kiln_tensor_map_options){.size = sizeof(kiln_tensor_map_options), __VA_ARGS__})

static stand_in_tensor_map encoded(const kiln_tensor_map_options *options) {
    kiln_tensor_map map;
    stand_in_tensor_map seen;
    assert_ok(kiln_tensor_map_init(NULL, options, &map));
    memcpy(&seen, &map, sizeof seen);
    return seen;
}

static void a_tensor_map_passes_its_options_on(void) {
    void *data;
    assert_ok(kiln_alloc(NULL, 1024, &data));
    stand_in_tensor_map seen = encoded(MAP(data, KILN_KIND_BFLOAT16, 3, {64, 3, 2}, {0, 256},
                                           {32, 2, 1}, 64, 256, KILN_TENSOR_MAP_FILL_NAN));
    assert_ptr_equal(seen.data, data);
    assert_memory_equal(seen.extents, ((uint64_t[]){64, 3, 2, 0, 0}), sizeof seen.extents);
    assert_memory_equal(seen.strides, ((uint64_t[]){256, 768, 0, 0}), sizeof seen.strides);
    assert_memory_equal(seen.box, ((uint32_t[]){32, 2, 1, 0, 0}), sizeof seen.box);
    assert_int_equal(seen.type, CU_TENSOR_MAP_DATA_TYPE_BFLOAT16);
    assert_true(seen.rank == 3 && seen.swizzle == 2 && seen.l2 == 3 && seen.fill == 1);

    seen = encoded(MAP(data, KILN_KIND_INT8, 1, {5}, .box = {16}));
    assert_int_equal(seen.type, CU_TENSOR_MAP_DATA_TYPE_UINT8);
    assert_false(seen.swizzle || seen.l2 || seen.fill);
    assert_ok(kiln_free(data));
}

static void a_tensor_map_names_the_rule_that_is_broken(void) {
#define REFUSED(reason, ...) \
    assert_fails(kiln_tensor_map_init(NULL, MAP(__VA_ARGS__), &map), KILN_ERROR_ARGUMENT, reason)
    kiln_tensor_map map;
    char *data;
    _Alignas(16) float on_host[4] = {0};
    const kiln_kind real = KILN_KIND_FLOAT32;
    assert_ok(kiln_alloc(NULL, 1024, (void **)&data));
    REFUSED("data is NULL", NULL, real, 1, {4}, .box = {4});
    REFUSED("cannot reach", on_host, real, 1, {4}, .box = {4});
    REFUSED("start at a multiple of 16", data + 4, real, 1, {4}, .box = {4});
    REFUSED("integers or real numbers", data, KILN_KIND_STRUCT, 1, {4}, .box = {4});
    REFUSED("one to 5 axes, not 0", data, real, 0, {4}, .box = {4});
    REFUSED("one to 5 axes, not 6", data, real, 6, {4}, .box = {4});
    REFUSED("from 1 to 2^32, not 0", data, real, 2, {4, 0}, .box = {4, 1});
    REFUSED("next to each other", data, real, 1, {4}, {8}, {4});
    REFUSED("multiple of 16 bytes, not 20", data, real, 2, {5, 2}, .box = {4, 1});
    REFUSED("less than 2^40", data, real, 3, {1U << 31, 1U << 31, 2}, .box = {4, 1, 1});
    REFUSED("from 1 to 256, not 260", data, real, 1, {4}, .box = {260});
    REFUSED("innermost side must be a multiple of 16", data, real, 1, {4}, .box = {3});
    REFUSED("more than the swizzle's 32", data, real, 1, {4}, .box = {16}, .swizzle_bytes = 32);
    REFUSED("shared memory", data, real, 2, {4, 4}, .box = {256, 256});
    REFUSED("swizzle_bytes must be", data, real, 1, {4}, .box = {4}, .swizzle_bytes = 16);
    REFUSED("l2_fetch_bytes must be", data, real, 1, {4}, .box = {4}, .l2_fetch_bytes = 32);
    REFUSED("only real numbers", data, KILN_KIND_INT32, 1, {4}, .box = {4}, .flags = 1);
    REFUSED("a flag is unknown", data, real, 1, {4}, .box = {4}, .flags = 2);
    assert_ok(kiln_free(data));
}

static void an_older_gpu_has_no_tensor_maps(void) {
    stand_in.arch = 89;
    kiln_tensor_map map;
    _Alignas(16) float data[4] = {0};
    assert_fails(kiln_tensor_map_init(NULL, MAP(data, KILN_KIND_FLOAT32, 1, {4}, .box = {4}), &map),
                 KILN_ERROR_UNSUPPORTED, "sm_90 or newer");
}

static void only_a_writable_texture_has_a_surface(void) {
    float texels[6] = {0};
    kiln_texture_options options = {sizeof options, texels, 3, 2, .kind = KILN_KIND_FLOAT32};
    kiln_texture plain, writable;
    kiln_surface surface;
    assert_ok(kiln_texture_create(NULL, &options, &plain));
    options.flags = KILN_TEXTURE_WRITABLE;
    assert_ok(kiln_texture_create(NULL, &options, &writable));

    assert_ok(kiln_texture_surface(NULL, writable, &surface));
    assert_true(surface && surface != writable);
    assert_fails(kiln_texture_surface(NULL, plain, &surface), KILN_ERROR_ARGUMENT, "writable");
    assert_ok(kiln_texture_read(NULL, plain, texels, sizeof texels, NULL));
    assert_fails(kiln_texture_read(NULL, plain, texels, 4, NULL), KILN_ERROR_ARGUMENT,
                 "has 24 bytes, not 4");

    kiln_texture_destroy(NULL, plain);
    kiln_texture_destroy(NULL, writable);
    assert_fails(kiln_texture_surface(NULL, writable, &surface), KILN_ERROR_ARGUMENT, "no texture");
    options.flags |= KILN_TEXTURE_IN_PLACE;
    assert_fails(kiln_texture_create(NULL, &options, &plain), KILN_ERROR_ARGUMENT, "no surface");
}

static void managed_memory_is_known_and_freed(void) {
    void *memory;
    kiln_memory_kind kind;
    assert_ok(kiln_alloc_managed(NULL, 64, &memory));
    assert_ok(kiln_memory_get_kind(NULL, memory, &kind));
    assert_int_equal(kind, KILN_MEMORY_MANAGED);
    assert_ok(kiln_free(memory));
    assert_ok(kiln_alloc_managed(device_named("cpu"), 64, &memory));
    assert_ok(kiln_free(memory));
}

static void limits_are_set_until_a_kernel_has_used_them(void) {
    size_t bytes;
    for (kiln_limit limit = KILN_LIMIT_STACK; limit <= KILN_LIMIT_HEAP; limit++)
        assert_ok(kiln_device_set_limit(NULL, limit, (size_t)4096 << limit));
    for (kiln_limit limit = KILN_LIMIT_STACK; limit <= KILN_LIMIT_HEAP; limit++) {
        assert_ok(kiln_device_get_limit(NULL, limit, &bytes));
        assert_int_equal(bytes, (size_t)4096 << limit);
    }

    kiln_kernel *kernel = kernel_of(NULL);
    assert_ok(kiln_launch(kernel, KILN_SHAPE(.threads = 1), NULL, 0));
    assert_int_not_equal(kiln_device_set_limit(NULL, KILN_LIMIT_HEAP, 1), KILN_OK);
    assert_contains(kiln_last_error(), "before any kernel uses it");
    assert_fails(kiln_device_set_limit(NULL, -1, 1), KILN_ERROR_ARGUMENT, "KILN_LIMIT_");
    assert_fails(kiln_device_get_limit(device_named("cpu"), KILN_LIMIT_HEAP, &bytes),
                 KILN_ERROR_UNSUPPORTED, "limits");
    kiln_kernel_destroy(kernel);
}

static void a_field_is_checked_like_a_parameter(void) {
    const kiln_type *number = number_type(KILN_KIND_FLOAT32), *pointer = pointer_type(number);
    float fields[2] = {0, 7}, *address = NULL;
    kiln_arg five = KILN_ARG(5), too_large = KILN_ARG(1e300), on_host = KILN_ARG(&fields[1]);
    assert_ok(kiln_arg_convert(NULL, number, &five, NULL, fields));
    assert_true(fields[0] == 5 && fields[1] == 7);
    assert_fails(kiln_arg_convert(NULL, number, &too_large, NULL, fields), KILN_ERROR_ARGUMENT,
                 "'float' was given the double 1e+300: it is out of range");

    assert_fails(kiln_arg_convert(NULL, pointer, &on_host, NULL, &address), KILN_ERROR_ARGUMENT,
                 "cannot reach");
    assert_null(address);
    assert_ok(kiln_arg_convert(device_named("cpu"), pointer, &on_host, NULL, &address));
    assert_ptr_equal(address, &fields[1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        isolated_test(a_tensor_map_passes_its_options_on),
        isolated_test(a_tensor_map_names_the_rule_that_is_broken),
        isolated_test(an_older_gpu_has_no_tensor_maps),
        isolated_test(only_a_writable_texture_has_a_surface),
        isolated_test(managed_memory_is_known_and_freed),
        isolated_test(limits_are_set_until_a_kernel_has_used_them),
        isolated_test(a_field_is_checked_like_a_parameter),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
