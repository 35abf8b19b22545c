#include "fixture.h"

#define TEXTURE(...) ((kiln_texture_options){.size = sizeof(kiln_texture_options), __VA_ARGS__})
#define assert_near(value, wanted) assert_float_equal(value, wanted, 0.001)

static const float line[] = {10, 20, 30, 40};

static float sample(const char *kernel_name, kiln_texture_options options, float x, float y,
                    float z) {
    kiln_kernel *kernel = kernel_in(module_of("textures.cu"), kernel_name);
    float *out = uploaded(&(float){-1}, sizeof *out);
    kiln_texture texture;
    assert_ok(kiln_texture_create(NULL, &options, &texture));
    assert_ok(KILN_LAUNCH(kernel, ONE_THREAD(), texture, x, y, z, out));
    kiln_texture_destroy(NULL, texture);
    return *(float *)downloaded(out, sizeof *out);
}

static float on_line(int32_t address, uint32_t flags, float x) {
    return sample("sample_1d",
                  TEXTURE(.data = line, .width = 4, .kind = KILN_KIND_FLOAT32,
                          .address_mode = address, .flags = flags),
                  x, 0, 0);
}

static void coordinates_filters_and_edges(void) {
    assert_near(on_line(KILN_ADDRESS_CLAMP, 0, 1.75F), 20);
    assert_near(on_line(KILN_ADDRESS_CLAMP, KILN_TEXTURE_INTERPOLATE, 1.75F), 22.5);
    assert_near(on_line(KILN_ADDRESS_CLAMP, KILN_TEXTURE_UNIT_COORDINATES, 0.625F), 30);
    assert_near(on_line(KILN_ADDRESS_CLAMP, 0, 9), 40);
    assert_near(on_line(KILN_ADDRESS_ZERO, 0, 9), 0);
    assert_near(on_line(KILN_ADDRESS_WRAP, KILN_TEXTURE_UNIT_COORDINATES, 1.375F), 20);
    assert_near(on_line(KILN_ADDRESS_MIRROR, KILN_TEXTURE_UNIT_COORDINATES, 1.375F), 30);
}

static float second_texel(const char *kernel_name, kiln_kind kind, uint32_t flags,
                          const void *data) {
    return sample(kernel_name, TEXTURE(.data = data, .width = 2, .kind = kind, .flags = flags),
                  1.5F, 0, 0);
}

static void every_kind_of_texel(void) {
    assert_near(second_texel("sample_signed", KILN_KIND_INT8, 0, (int8_t[]){0, -5}), -5);
    assert_near(second_texel("sample_signed", KILN_KIND_INT16, 0, (int16_t[]){0, -300}), -300);
    assert_near(second_texel("sample_signed", KILN_KIND_INT32, 0, (int32_t[]){0, -70000}), -70000);
    assert_near(second_texel("sample_unsigned", KILN_KIND_UINT8, 0, (uint8_t[]){0, 200}), 200);
    assert_near(second_texel("sample_unsigned", KILN_KIND_UINT16, 0, (uint16_t[]){0, 40000}),
                40000);
    assert_near(second_texel("sample_unsigned", KILN_KIND_UINT32, 0, (uint32_t[]){0, 70000}),
                70000);
    assert_near(second_texel("sample_1d", KILN_KIND_FLOAT16, 0, (uint16_t[]){0, 0x3E00}), 1.5);
    assert_near(
        second_texel("sample_1d", KILN_KIND_UINT8, KILN_TEXTURE_UNIT_VALUES, (uint8_t[]){0, 51}),
        0.2);
}

static void channels_rows_and_layers(void) {
    static const float grid[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    kiln_texture_options options = TEXTURE(.data = grid, .kind = KILN_KIND_FLOAT32);
    options.width = 4, options.channels = 2;
    assert_near(sample("second_of_two", options, 2.5F, 0, 0), 5);
    options.width = options.height = 2, options.channels = 4;
    assert_near(sample("last_of_four", options, 0.5F, 1.5F, 0), 11);
    options.channels = 1, options.row_bytes = 3 * sizeof(float);
    assert_near(sample("sample_2d", options, 1.5F, 1.5F, 0), 4);
    options.depth = 2;
    assert_near(sample("sample_3d", options, 0.5F, 1.5F, 1.5F), 9);
    options.data = uploaded(grid, sizeof grid);
    options.stream = new_stream();
    assert_near(sample("sample_3d", options, 1.5F, 0.5F, 1.5F), 7);
}

static void a_texture_in_place_views_device_memory(void) {
    float *memory = uploaded((float[64]){[2] = 2, [33] = 33}, 64 * sizeof *memory);
    kiln_texture_options options = TEXTURE(.data = memory, .width = 64, .kind = KILN_KIND_FLOAT32,
                                           .flags = KILN_TEXTURE_IN_PLACE);
    assert_near(sample("fetch", options, 2, 0, 0), 2);

    kiln_texture texture;
    float *out = zeroed(sizeof *out);
    assert_ok(kiln_texture_create(NULL, &options, &texture));
    assert_ok(kiln_copy(NULL, memory + 63, &(float){63}, sizeof(float), NULL));
    kiln_kernel *fetch = kernel_in(module_of("textures.cu"), "fetch");
    assert_ok(KILN_LAUNCH(fetch, ONE_THREAD(), texture, 63, 0, 0, out));
    assert_holds(out, 63);
    kiln_texture_destroy(NULL, texture);

    options.width = 4, options.height = 2, options.row_bytes = 32 * sizeof(float);
    assert_near(sample("sample_2d", options, 1.5F, 1.5F, 0), 33);
    options.data = memory + 1;
    assert_int_not_equal(kiln_texture_create(NULL, &options, &texture), KILN_OK);
    assert_contains(kiln_last_error(), "aligned");
    options.data = line;
    assert_fails(kiln_texture_create(NULL, &options, &texture), KILN_ERROR_ARGUMENT,
                 "device memory");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        gpu_test(coordinates_filters_and_edges),
        gpu_test(every_kind_of_texel),
        gpu_test(channels_rows_and_layers),
        gpu_test(a_texture_in_place_views_device_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
