/* Devices, memory, streams and events. */
#include "fixture.h"

static void the_default_device_is_the_gpu(void) {
    kiln_device *gpu = require_gpu(), *device;
    assert_ok(kiln_device_get(NULL, &device));
    assert_ptr_equal(device, gpu);
    kiln_device_info info = gpu_info();
    assert_string_equal(info.name, "cuda:0");
    assert_contains(info.arch, "sm_");
    assert_int_equal(info.max_block_threads, 1024);
    assert_true(info.multiprocessors > 0 && info.l2_bytes > 0);
    assert_in_range(info.max_block_shared_bytes, 48 << 10, info.multiprocessor_shared_bytes);
    size_t free_bytes;
    assert_ok(kiln_device_available_bytes(gpu, &free_bytes));
    assert_in_range(free_bytes, 1, info.memory_bytes);
    int32_t count;
    assert_ok(kiln_gpu_count(&count));
    const char *next = test_format("cuda:%d", count);
    assert_fails(kiln_device_get(next, &device), KILN_ERROR_NO_DEVICE, next);
}

static kiln_memory_kind kind_of(const void *pointer) {
    kiln_memory_kind kind;
    assert_ok(kiln_memory_get_kind(NULL, pointer, &kind));
    return kind;
}

static void bytes_pass_through_every_kind_of_memory(void) {
    enum { BYTES = 1000003 };
    static uint8_t start[BYTES], end[BYTES];
    uint8_t *first = zeroed(BYTES + 1), *second = zeroed(BYTES), *pinned;
    assert_ok(kiln_alloc_pinned(NULL, BYTES, (void **)&pinned));
    assert_int_equal(kind_of(start), KILN_MEMORY_PAGEABLE);
    assert_int_equal(kind_of(first + BYTES), KILN_MEMORY_DEVICE);
    assert_int_equal(kind_of(pinned + 1), KILN_MEMORY_PINNED);
    for (size_t i = 0; i < BYTES; i++)
        start[i] = (uint8_t)(i % 251);
    kiln_stream stream = new_stream();
    assert_ok(kiln_copy(NULL, first + 1, start, BYTES, stream));
    assert_ok(kiln_copy(NULL, second, first + 1, BYTES, stream));
    assert_ok(kiln_copy(NULL, pinned, second, BYTES, stream));
    assert_ok(kiln_copy(NULL, end, pinned, BYTES, stream));
    assert_memory_equal(start, end, BYTES);
    assert_ok(kiln_free(pinned));
}

static void a_fill_touches_only_its_range(void) {
    uint8_t *on_device = zeroed(5), *pinned, pageable[5] = {0};
    assert_ok(kiln_alloc_pinned(NULL, 5, (void **)&pinned));
    memset(pinned, 0, 5);
    uint8_t *arrays[] = {on_device, pinned, pageable};
    for (size_t i = 0; i < 3; i++) {
        assert_ok(kiln_fill(NULL, arrays[i] + 1, 9, 3, NULL));
        assert_holds(arrays[i], 0, 9, 9, 9, 0);
    }
    assert_ok(kiln_free(pinned));
}

static void refused_memory_leaves_the_device_usable(void) {
    size_t too_much = 2 * gpu_info().memory_bytes;
    void *memory = &memory;
    assert_fails(kiln_alloc(NULL, too_much, &memory), KILN_ERROR_NO_MEMORY, "free");
    assert_null(memory);
    assert_fails(kiln_alloc(NULL, SIZE_MAX, &memory), KILN_ERROR_NO_MEMORY, "cuda:0");
    assert_ok(kiln_alloc(NULL, 0, &memory));
    assert_null(memory);
    assert_ok(kiln_alloc(NULL, 1000, &memory));
    assert_fails(kiln_free((char *)memory + 1), KILN_ERROR_ARGUMENT, "kiln_alloc");
    kiln_device *cpu;
    assert_ok(kiln_device_get("cpu", &cpu));
    assert_fails(kiln_fill(cpu, memory, 0, 1, NULL), KILN_ERROR_ARGUMENT, "GPU memory");
    assert_ok(kiln_free(memory));
    assert_fails(kiln_free(memory), KILN_ERROR_ARGUMENT, "already freed");
    assert_holds((int *)uploaded(&(int){4}, sizeof(int)), 4);
}

static void a_copy_to_pageable_memory_returns_finished(void) {
    kiln_kernel *store_late = kernel_in(module_of("basics.cu"), "store_late");
    kiln_stream stream = new_stream();
    int *out, seen = 0;
    assert_ok(kiln_stream_alloc(NULL, stream, sizeof *out, (void **)&out));
    assert_ok(KILN_LAUNCH(store_late, ONE_THREAD(.stream = stream), 5, out));
    assert_ok(kiln_copy(NULL, &seen, out, sizeof seen, stream));
    assert_int_equal(seen, 5);
    assert_ok(kiln_stream_free(NULL, stream, out));
    assert_ok(kiln_stream_synchronize(NULL, stream));
}

static void an_event_orders_two_streams_and_times_them(void) {
    kiln_module *module = module_of("basics.cu");
    kiln_kernel *store_late = kernel_in(module, "store_late"),
                *add_to = kernel_in(module, "add_to");
    kiln_stream first = new_stream(), second = new_stream();
    int *out = zeroed(sizeof *out);
    kiln_event start, end;
    assert_ok(kiln_event_create(NULL, &start));
    assert_ok(kiln_event_create(NULL, &end));
    assert_ok(kiln_event_record(NULL, start, first));
    assert_ok(KILN_LAUNCH(store_late, ONE_THREAD(.stream = first), 40, out));
    assert_ok(kiln_event_record(NULL, end, first));
    assert_ok(kiln_stream_wait(NULL, second, end));
    assert_ok(KILN_LAUNCH(add_to, ONE_THREAD(.stream = second), 2, out));
    double seconds;
    assert_ok(kiln_event_elapsed(NULL, start, end, &seconds));
    assert_true(seconds > 0.005 && seconds < 10); /* 40 million cycles, so not milliseconds. */
    assert_holds(out, 42);
    kiln_event_destroy(start);
    kiln_event_destroy(end);
}

static void each_way_of_waiting_sees_the_result(void) {
    kiln_kernel *store_late = kernel_in(module_of("basics.cu"), "store_late");
    kiln_stream stream;
    kiln_event event;
    int *pinned;
    assert_ok(kiln_stream_create(NULL, &stream));
    assert_ok(kiln_event_create(NULL, &event));
    assert_ok(kiln_alloc_pinned(NULL, sizeof *pinned, (void **)&pinned));

    assert_ok(KILN_LAUNCH(store_late, ONE_THREAD(.stream = stream), 1, pinned));
    assert_ok(kiln_stream_synchronize(NULL, stream));
    assert_int_equal(*pinned, 1);

    assert_ok(KILN_LAUNCH(store_late, ONE_THREAD(.stream = stream), 2, pinned));
    assert_ok(kiln_event_record(NULL, event, stream));
    assert_ok(kiln_event_synchronize(NULL, event));
    assert_int_equal(*pinned, 2);

    assert_ok(KILN_LAUNCH(store_late, ONE_THREAD(.stream = stream), 3, pinned));
    kiln_stream_destroy(stream);
    assert_ok(kiln_device_synchronize(NULL));
    assert_int_equal(*pinned, 3);
    kiln_event_destroy(event);
    assert_ok(kiln_free(pinned));
}

/* cuda.h says only that freeing may wait, and nothing of unloading. Kiln relies on both. */
static void memory_and_code_outlast_the_work_that_uses_them(void) {
    kiln_program *program = program_of("basics.cu");
    int *out = zeroed(sizeof *out), *on_device, *pinned;
    kiln_stream stream = new_stream();
    kiln_module *module;
    kiln_kernel *store_late;
    assert_ok(kiln_module_build(NULL, program, &module));
    assert_ok(kiln_module_kernel(module, "store_late", &store_late));
    assert_ok(kiln_alloc(NULL, 4 << 20, (void **)&on_device));
    assert_ok(kiln_alloc_pinned(NULL, 4 << 20, (void **)&pinned));

    assert_ok(KILN_LAUNCH(store_late, ONE_THREAD(.stream = stream), 1, on_device));
    assert_ok(kiln_free(on_device));
    assert_ok(KILN_LAUNCH(store_late, ONE_THREAD(.stream = stream), 2, pinned));
    assert_ok(kiln_free(pinned));
    assert_ok(KILN_LAUNCH(store_late, ONE_THREAD(.stream = stream), 3, out));
    kiln_kernel_destroy(store_late);
    kiln_module_destroy(module);
    assert_holds(out, 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        gpu_test(the_default_device_is_the_gpu),
        gpu_test(bytes_pass_through_every_kind_of_memory),
        gpu_test(a_fill_touches_only_its_range),
        gpu_test(refused_memory_leaves_the_device_usable),
        gpu_test(a_copy_to_pageable_memory_returns_finished),
        gpu_test(an_event_orders_two_streams_and_times_them),
        gpu_test(each_way_of_waiting_sees_the_result),
        gpu_test(memory_and_code_outlast_the_work_that_uses_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
