/* Memory, streams, events and textures. */
#include "isolated.h"

#include <string.h>

static void *allocated(kiln_device *device, size_t bytes) {
    void *memory;
    assert_ok(kiln_alloc(device, bytes, &memory));
    return memory;
}

static kiln_memory_kind kind_on(const char *device, const void *pointer) {
    kiln_memory_kind kind;
    assert_ok(kiln_memory_get_kind(device_named(device), pointer, &kind));
    return kind;
}

static void fills_and_copies_on_either_device(void) {
    kiln_device *devices[] = {device_named("cpu"), device_named("cuda:0")};
    for (size_t i = 0; i < 2; i++) {
        char *memory = allocated(devices[i], 6), back[7] = "";
        assert_int_equal((uintptr_t)memory % 256, 0);
        assert_ok(kiln_fill(devices[i], memory, '-', 6, NULL));
        assert_ok(kiln_copy(devices[i], memory + 1, "kiln", 4, NULL));
        assert_ok(kiln_copy(devices[i], back, memory, 6, NULL));
        assert_ok(kiln_fill(devices[i], back, '+', 1, NULL));
        assert_string_equal(back, "+kiln-");
        assert_ok(kiln_free(memory));
    }
}

static void only_pageable_memory_waits(void) {
    void *memory = allocated(NULL, 8), *pinned;
    char pageable[8] = "";
    assert_ok(kiln_alloc_pinned(NULL, 8, &pinned));
    assert_ok(kiln_fill(NULL, pinned, 1, 8, NULL));
    assert_ok(kiln_copy(NULL, memory, pinned, 8, NULL));
    assert_int_equal(stand_in.waits, 0);
    assert_ok(kiln_copy(NULL, memory, pageable, 8, NULL));
    assert_ok(kiln_copy(NULL, pageable, memory, 8, NULL));
    assert_ok(kiln_fill(NULL, pageable, 1, 8, NULL));
    assert_int_equal(stand_in.waits, 3);
    assert_ok(kiln_free(memory));
    assert_ok(kiln_free(pinned));
}

static void tells_where_a_pointer_points(void) {
    stand_in.gpu_count = 2;
    char *memory = allocated(device_named("cuda:1"), 8);
    void *pinned;
    assert_ok(kiln_alloc_pinned(NULL, 8, &pinned));
    assert_int_equal(kind_on("cuda:1", memory + 7), KILN_MEMORY_DEVICE);
    assert_int_equal(kind_on("cuda:0", memory), KILN_MEMORY_OTHER_DEVICE);
    assert_int_equal(kind_on("cpu", memory), KILN_MEMORY_OTHER_DEVICE);
    assert_int_equal(kind_on("cuda:1", pinned), KILN_MEMORY_PINNED);
    assert_int_equal(kind_on("cuda:0", &pinned), KILN_MEMORY_PAGEABLE);
    kiln_device *cpu = device_named("cpu");
    assert_fails(kiln_copy(cpu, pinned, memory, 8, NULL), KILN_ERROR_ARGUMENT, "is GPU memory");
    assert_fails(kiln_fill(cpu, memory, 0, 8, NULL), KILN_ERROR_ARGUMENT, "is GPU memory");
    assert_ok(kiln_free(memory));
    assert_ok(kiln_free(pinned));
}

static void zero_bytes_are_null_and_do_nothing(void) {
    assert_null(allocated(NULL, 0));
    assert_ok(kiln_copy(NULL, NULL, NULL, 0, NULL));
    assert_ok(kiln_fill(NULL, NULL, 0, 0, NULL));
    assert_ok(kiln_free(NULL));
    assert_ok(kiln_stream_free(NULL, NULL, NULL));
}

static void no_memory_gives_both_sizes_and_is_survived(void) {
    stand_in.memory_bytes = 1000;
    void *first = allocated(NULL, 600), *second = first;
    size_t left;
    assert_ok(kiln_device_available_bytes(NULL, &left));
    assert_int_equal(left, 400);
    assert_fails(kiln_alloc(NULL, 500, &second), KILN_ERROR_NO_MEMORY, "500 bytes", "400 are free",
                 "Free some memory");
    assert_null(second);
    assert_fails(kiln_stream_alloc(NULL, NULL, 500, &second), KILN_ERROR_NO_MEMORY, "400 are free");
    assert_fails(kiln_alloc(NULL, SIZE_MAX, &second), KILN_ERROR_NO_MEMORY, "cuda:0");
    assert_fails(kiln_alloc_pinned(NULL, SIZE_MAX, &second), KILN_ERROR_NO_MEMORY, "pinned");
    assert_fails(kiln_alloc(device_named("cpu"), SIZE_MAX, &second), KILN_ERROR_NO_MEMORY, "host");
    assert_ok(kiln_free(first));
    assert_ok(kiln_free(allocated(NULL, 1000)));
}

static void refuses_bad_pointers_and_sizes(void) {
    char *memory = allocated(NULL, 8), host[16] = "";
    assert_fails(kiln_copy(NULL, NULL, host, 1, NULL), KILN_ERROR_ARGUMENT, "to is NULL");
    assert_fails(kiln_copy(NULL, host, NULL, 1, NULL), KILN_ERROR_ARGUMENT, "from is NULL");
    assert_fails(kiln_copy(NULL, memory, host, 9, NULL), KILN_ERROR_ARGUMENT, "does not hold");
    assert_fails(kiln_copy(NULL, host, host, SIZE_MAX, NULL), KILN_ERROR_ARGUMENT, "no memory");
    assert_fails(kiln_fill(NULL, NULL, 0, 1, NULL), KILN_ERROR_ARGUMENT, "to is NULL");
    assert_fails(kiln_fill(NULL, memory, 0, 9, NULL), KILN_ERROR_ARGUMENT, "does not hold");
    assert_fails(kiln_fill(NULL, host, 0, SIZE_MAX, NULL), KILN_ERROR_ARGUMENT, "no memory");
    assert_fails(kiln_free(host), KILN_ERROR_ARGUMENT, "not from kiln_alloc");
    assert_fails(kiln_free(memory + 1), KILN_ERROR_ARGUMENT, "not from kiln_alloc");
    assert_ok(kiln_free(memory));
    assert_fails(kiln_free(memory), KILN_ERROR_ARGUMENT, "already freed");
}

static void allocate_in_a_stream(void) {
    kiln_stream stream;
    void *memory;
    assert_ok(kiln_stream_create(NULL, &stream));
    assert_ok(kiln_stream_alloc(NULL, stream, 8, &memory));
    assert_int_equal(kind_on("cuda:0", memory), KILN_MEMORY_DEVICE);
    assert_ok(kiln_stream_free(NULL, stream, memory));
    kiln_stream_destroy(stream);
}

static void a_stream_does_not_free_other_memory(void) {
    void *memory = allocated(NULL, 8);
    assert_fails(kiln_stream_free(NULL, NULL, memory), KILN_ERROR_ARGUMENT, "with kiln_free");
    assert_ok(kiln_free(memory));
}

static void allocate_in_a_stream_without_pools(void) {
    stand_in.lacks_pools = true;
    allocate_in_a_stream();
}

static void events_order_and_time_streams(void) {
    kiln_stream stream;
    kiln_event start, end;
    double seconds;
    assert_ok(kiln_stream_create(NULL, &stream));
    assert_ok(kiln_event_create(NULL, &start));
    assert_ok(kiln_event_create(NULL, &end));
    assert_ok(kiln_event_record(NULL, start, stream));
    assert_ok(kiln_stream_wait(NULL, NULL, start));
    assert_ok(kiln_event_record(NULL, end, NULL));
    assert_int_equal(stand_in.waits, 0);
    assert_ok(kiln_event_elapsed(NULL, start, end, &seconds));
    assert_true(seconds == 0.25);
    assert_int_equal(stand_in.waits, 1);
    for (int twice = 0; twice < 2; twice++) {
        kiln_stream_destroy(stream);
        kiln_event_destroy(start);
        kiln_event_destroy(end);
    }
}

static void a_gpu_refuses_a_null_event(void) {
    double seconds;
    assert_fails(kiln_event_record(NULL, NULL, NULL), KILN_ERROR_ARGUMENT, "event is NULL");
    assert_fails(kiln_event_synchronize(NULL, NULL), KILN_ERROR_ARGUMENT, "event is NULL");
    assert_fails(kiln_stream_wait(NULL, NULL, NULL), KILN_ERROR_ARGUMENT, "event is NULL");
    assert_fails(kiln_event_elapsed(NULL, NULL, NULL, &seconds), KILN_ERROR_ARGUMENT, "is NULL");
}

static void the_cpus_streams_and_events_are_null(void) {
    kiln_device *cpu = device_named("cpu");
    kiln_stream stream;
    kiln_event event;
    double seconds;
    assert_ok(kiln_stream_create(cpu, &stream));
    assert_ok(kiln_event_create(cpu, &event));
    assert_true(!stream && !event);
    assert_ok(kiln_event_record(cpu, event, stream));
    assert_ok(kiln_stream_wait(cpu, stream, event));
    assert_ok(kiln_event_synchronize(cpu, event));
    assert_fails(kiln_event_elapsed(cpu, event, event, &seconds), KILN_ERROR_UNSUPPORTED, "a GPU");
}

static const float texels[16];
#define TEXTURE(...) (&(kiln_texture_options){.size = sizeof(kiln_texture_options), __VA_ARGS__})

static void textures_pass_their_options_on(void) {
    kiln_texture texture;
    assert_ok(kiln_texture_create(
        NULL,
        TEXTURE(.data = texels, .width = 4, .height = 4, .kind = KILN_KIND_FLOAT32,
                .address_mode = KILN_ADDRESS_MIRROR,
                .flags = KILN_TEXTURE_INTERPOLATE | KILN_TEXTURE_UNIT_COORDINATES),
        &texture));
    assert_int_equal(stand_in.texels.type, CU_RESOURCE_TYPE_ARRAY);
    assert_int_equal(stand_in.sampling.address[1], CU_TR_ADDRESS_MODE_MIRROR);
    assert_int_equal(stand_in.sampling.filter, CU_TR_FILTER_MODE_LINEAR);
    assert_int_equal(stand_in.sampling.flags, CU_TRSF_NORMALIZED_COORDINATES);
    kiln_texture_destroy(NULL, texture);
    void *memory = allocated(NULL, 64);
    assert_ok(kiln_texture_create(NULL,
                                  TEXTURE(.data = memory, .width = 16, .kind = KILN_KIND_UINT16,
                                          .channels = 2, .flags = KILN_TEXTURE_IN_PLACE),
                                  &texture));
    assert_int_equal(stand_in.texels.type, CU_RESOURCE_TYPE_LINEAR);
    assert_int_equal(stand_in.texels.as.memory.width, 64);
    assert_int_equal(stand_in.sampling.flags, CU_TRSF_READ_AS_INTEGER);
    kiln_texture_destroy(NULL, texture);
    assert_ok(kiln_free(memory));
}

static void textures_refuse_what_cuda_would_ignore(void) {
#define REFUSED(reason, ...) \
    assert_fails(kiln_texture_create(NULL, TEXTURE(__VA_ARGS__), &texture), KILN_ERROR_ARGUMENT, \
                 reason)
#define FLOATS .data = texels, .width = 4, .kind = KILN_KIND_FLOAT32
    kiln_texture texture;
    REFUSED("data is NULL", .width = 1);
    REFUSED("dimension is zero", FLOATS, .depth = 1);
    REFUSED("too large", FLOATS, .height = SIZE_MAX);
    REFUSED("kind must be", .data = texels, .width = 1, .kind = KILN_KIND_FLOAT64);
    REFUSED("kind must be", .data = texels, .width = 1, .kind = -1);
    REFUSED("1, 2 or 4", FLOATS, .channels = 3);
    REFUSED("less than a row", FLOATS, .row_bytes = 15);
    REFUSED("KILN_ADDRESS_", FLOATS, .address_mode = 4);
    REFUSED("flag is unknown", FLOATS, .flags = 32);
    REFUSED("UNIT_COORDINATES", FLOATS, .address_mode = KILN_ADDRESS_WRAP);
    REFUSED("8 and 16-bit", FLOATS, .flags = KILN_TEXTURE_UNIT_VALUES);
    REFUSED("interpolated only", .data = texels, .width = 1, .kind = KILN_KIND_UINT8,
            .flags = KILN_TEXTURE_INTERPOLATE);
    REFUSED("3D", FLOATS, .height = 1, .depth = 1, .flags = KILN_TEXTURE_IN_PLACE);
    REFUSED("1D", FLOATS, .flags = KILN_TEXTURE_IN_PLACE | KILN_TEXTURE_INTERPOLATE);
    REFUSED("needs device memory", FLOATS, .flags = KILN_TEXTURE_IN_PLACE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        isolated_test(fills_and_copies_on_either_device),
        isolated_test(only_pageable_memory_waits),
        isolated_test(tells_where_a_pointer_points),
        isolated_test(zero_bytes_are_null_and_do_nothing),
        isolated_test(no_memory_gives_both_sizes_and_is_survived),
        isolated_test(refuses_bad_pointers_and_sizes),
        isolated_test(allocate_in_a_stream),
        isolated_test(a_stream_does_not_free_other_memory),
        isolated_test(allocate_in_a_stream_without_pools),
        isolated_test(events_order_and_time_streams),
        isolated_test(a_gpu_refuses_a_null_event),
        isolated_test(the_cpus_streams_and_events_are_null),
        isolated_test(textures_pass_their_options_on),
        isolated_test(textures_refuse_what_cuda_would_ignore),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
