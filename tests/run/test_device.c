/* Finding the driver and its GPUs, contexts, and what is said when they fail. */
#include "isolated.h"
#include "made_up.h"

#include <stdlib.h>
#include <string.h>

static kiln_device_info info_of(kiln_device *device) {
    kiln_device_info info = {.size = sizeof info};
    assert_ok(kiln_device_get_info(device, &info));
    return info;
}

static void describes_each_gpu(void) {
    stand_in.gpu_count = 2;
    stand_in.arch = 120;
    int32_t count;
    assert_ok(kiln_gpu_count(&count));
    assert_int_equal(count, 2);
    kiln_device_info info = info_of(device_named("cuda:1"));
    assert_string_equal(info.name, "cuda:1");
    assert_string_equal(info.model, "Stand-in 1");
    assert_string_equal(info.arch, "sm_120");
    assert_int_equal(info.ordinal, 1);
    assert_int_equal(info.multiprocessors, 132);
    assert_int_equal(info.max_block_threads, 1024);
    assert_int_equal(info.multiprocessor_threads, 2048);
    assert_int_equal(info.max_block_shared_bytes, STAND_IN_MOST_SHARED);
    assert_int_equal(info.l2_bytes, 50 << 20);
    assert_int_equal(info.memory_bytes, 1 << 30);
}

static void default_is_the_variable_then_the_context_then_the_first(void) {
    stand_in.gpu_count = 3;
    assert_string_equal(info_of(NULL).name, "cuda:0");
    stand_in_enter_other_context(2);
    assert_string_equal(info_of(NULL).name, "cuda:2");
    setenv("KILN_DEVICE", "cuda:1", 1);
    assert_string_equal(info_of(NULL).name, "cuda:1");
    setenv("KILN_DEVICE", "cpu", 1);
    assert_string_equal(info_of(NULL).name, "cpu");
}

static void refuses_unknown_names(void) {
    kiln_device *device = device_named("cpu");
    const char *names[] = {"", "gpu", "cuda:", "cuda:-1", "cuda:0x", "cuda:99999999999999999999"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        assert_fails(kiln_device_get(names[i], &device), KILN_ERROR_ARGUMENT, "cuda:N or cpu");
    assert_null(device);
    assert_fails(kiln_device_get("cuda:1", &device), KILN_ERROR_NO_DEVICE, "cuda:1", "1 GPU");
    setenv("KILN_DEVICE", "tpu", 1);
    assert_fails(kiln_device_get(NULL, &device), KILN_ERROR_ARGUMENT, "'tpu' in KILN_DEVICE");
}

static void the_cpu_and_the_version_start_nothing(void) {
    void *memory;
    assert_ok(kiln_alloc(device_named("cpu"), 8, &memory));
    assert_ok(kiln_fill(device_named("cpu"), memory, 1, 8, NULL));
    assert_ok(kiln_free(memory));
    assert_int_equal(stand_in.calls, 0);
    uint32_t version;
    assert_ok(kiln_driver_version(&version));
    assert_int_equal(version, 13990);
    assert_int_equal(stand_in.starts, 0);
}

static void without_a_gpu_the_default_is_the_cpu(void) {
    stand_in.gpu_count = 0;
    assert_string_equal(info_of(NULL).name, "cpu");
    assert_true(info_of(NULL).multiprocessors > 0);
    kiln_device *device;
    assert_fails(kiln_device_get("cuda:0", &device), KILN_ERROR_NO_DEVICE, "no GPU", "nvidia-smi");
    kiln_image *image = made_up_image((made_up){0});
    kiln_module *module;
    assert_fails(kiln_module_load(NULL, image, &module), KILN_ERROR_NO_DEVICE, "kiln doctor");
    kiln_image_destroy(image);
}

static void an_old_driver_is_an_error_and_not_the_cpu(void) {
    stand_in.version = 11080;
    kiln_device *device;
    assert_fails(kiln_device_get(NULL, &device), KILN_ERROR_UNSUPPORTED, "too old", "11.8", "525");
    assert_string_equal(info_of(device_named("cpu")).name, "cpu");
}

static void a_broken_driver_is_an_error_and_not_the_cpu(void) {
    kiln_device *device;
    fail_next("cuInit", CUDA_ERROR_SYSTEM_DRIVER_MISMATCH);
    assert_fails(kiln_device_get(NULL, &device), KILN_ERROR_DRIVER, "803", "restart the machine");
    assert_string_equal(info_of(NULL).name, "cuda:0");
}

static void a_named_driver_must_be_one(void) {
    kiln_device *device;
    setenv("KILN_DRIVER", scratch_path("absent.so"), 1);
    assert_fails(kiln_device_get(NULL, &device), KILN_ERROR_DRIVER, "KILN_DRIVER", "absent.so");
    setenv("KILN_DRIVER", "libc.so.6", 1);
    assert_fails(kiln_device_get(NULL, &device), KILN_ERROR_DRIVER, "libc.so.6", "lacks cu");
}

static void structs_may_be_older_or_newer(void) {
    struct {
        kiln_device_info known;
        uint64_t newer;
    } info;
    memset(&info, 0xFF, sizeof info);
    info.known.size = offsetof(kiln_device_info, model);
    assert_ok(kiln_device_get_info(NULL, &info.known));
    assert_string_equal(info.known.name, "cuda:0");
    assert_int_equal(info.known.ordinal, -1);
    info.known.size = sizeof info;
    assert_ok(kiln_device_get_info(NULL, &info.known));
    assert_int_equal(info.known.size, sizeof info);
    assert_int_equal(info.newer, 0);
    info.known.size = 0;
    assert_fails(kiln_device_get_info(NULL, &info.known), KILN_ERROR_ARGUMENT,
                 "sizeof(kiln_device_info)");
}

typedef struct handles {
    kiln_module *module;
    kiln_kernel *kernel;
    void *memory, *pinned;
    kiln_stream stream;
    kiln_event event;
    kiln_texture texture;
} handles;

/* Stops at the first failure. */
static kiln_status use_everything(const kiln_image *image, handles *h) {
    int value = 0;
    kiln_status status = kiln_module_load(NULL, image, &h->module);
    if (!status) status = kiln_module_kernel(h->module, "k", &h->kernel);
    if (!status) status = kiln_alloc(NULL, 64, &h->memory);
    if (!status) status = kiln_alloc_pinned(NULL, 64, &h->pinned);
    if (!status) status = kiln_stream_create(NULL, &h->stream);
    if (!status) status = kiln_event_create(NULL, &h->event);
    if (!status) status = kiln_copy(NULL, h->memory, &value, sizeof value, h->stream);
    if (!status) status = kiln_module_write(h->module, "counter", &value, sizeof value, h->stream);
    kiln_texture_options texels = {sizeof texels, &value, 1, .kind = KILN_KIND_INT32};
    if (!status) status = kiln_texture_create(NULL, &texels, &h->texture);
    const kiln_shape *shape = KILN_SHAPE(.threads = 1, .shared_bytes = 65536, .stream = h->stream);
    if (!status) status = kiln_launch(h->kernel, shape, NULL, 0);
    if (!status) status = kiln_event_record(NULL, h->event, h->stream);
    if (!status) status = kiln_device_synchronize(NULL);
    return status;
}

static void release(handles *h) {
    kiln_module_destroy(h->module);
    kiln_stream_destroy(h->stream);
    kiln_texture_destroy(NULL, h->texture);
    kiln_event_destroy(h->event);
    assert_ok(kiln_free(h->pinned));
    assert_ok(kiln_free(h->memory));
    kiln_kernel_destroy(h->kernel);
    *h = (handles){0};
}

static void the_callers_context_stays_current(void) {
    stand_in.gpu_count = 2;
    setenv("KILN_DEVICE", "cuda:0", 1);
    kiln_image *image = made_up_image((made_up){0});
    handles h = {0};
    for (int gpu = 0; gpu < 2; gpu++) {
        CUcontext theirs = stand_in_enter_other_context(gpu);
        assert_ok(use_everything(image, &h));
        assert_int_equal(stand_in.launch.gpu, 0);
        release(&h);
        assert_ptr_equal(current_context(), theirs);
        void *primary;
        assert_ok(kiln_device_cuda_context(NULL, &primary));
        assert_ptr_not_equal(primary, theirs);
    }
    kiln_image_destroy(image);
}

static void handles_from_before_a_reset_never_reach_the_driver(void) {
    kiln_image *image = made_up_image((made_up){0});
    handles old = {0}, fresh = {0};
    assert_ok(use_everything(image, &old));
    stand_in_reset(0);
    release(&old);
    assert_ok(use_everything(image, &old));
    stand_in_reset(0);
    assert_ok(use_everything(image, &fresh));
    release(&old);
    release(&fresh);
    kiln_image_destroy(image);
}

static void releasing_an_old_handle_spares_a_new_one_at_its_address(void) {
    stand_in.reuses_handles = true;
    kiln_image *image = made_up_image((made_up){0});
    handles old = {0}, fresh = {0};
    assert_ok(use_everything(image, &old));
    stand_in_reset(0);
    assert_ok(use_everything(image, &fresh));
    assert_true(old.memory == fresh.memory && old.stream == fresh.stream);
    int live = stand_in.live_objects;
    release(&old);
    assert_int_equal(stand_in.live_objects, live);
    release(&fresh);
    assert_int_equal(stand_in.live_objects, 0);
    kiln_image_destroy(image);
}

static void a_kernel_loads_itself_again_after_a_reset(void) {
    kiln_kernel *kernel = kernel_of(NULL);
    const kiln_shape *shape = KILN_SHAPE(.threads = 1, .shared_bytes = 65536);
    assert_ok(kiln_launch(kernel, shape, NULL, 0));
    stand_in_reset(0);
    assert_ok(kiln_launch(kernel, shape, NULL, 0));
    assert_int_equal(stand_in.cubin_loads, 4);
    assert_int_equal(stand_in.launches, 2);
    kiln_kernel_destroy(kernel);
}

static void a_stream_is_done_unless_waiting_would_take_time(void) {
    assert_true(kiln_stream_is_done(NULL, NULL));
    fail_next("cuStreamQuery", CUDA_ERROR_NOT_READY);
    assert_false(kiln_stream_is_done(NULL, NULL));
    assert_true(kiln_stream_is_done(device_named("cpu"), NULL));

    stand_in.is_capturing = true;
    assert_true(kiln_stream_is_done(NULL, NULL));
    stand_in.fault = CUDA_ERROR_ILLEGAL_ADDRESS;
    assert_true(kiln_stream_is_done(NULL, NULL));
}

static void a_fault_names_the_call_and_asks_for_a_restart(void) {
    kiln_kernel *kernel = kernel_of(NULL);
    int word;
    const CUresult faults[] = {226, 700, 702, 710, 714, 715, 716, 717, 718, 719, 721, 810, 911};
    for (size_t i = 0; i < sizeof faults / sizeof *faults; i++) {
        stand_in.fault = faults[i];
        assert_fails(kiln_device_synchronize(NULL), KILN_ERROR_FAULT, "kiln_device_synchronize",
                     "must restart");
    }
    assert_fails(kiln_stream_synchronize(NULL, NULL), KILN_ERROR_FAULT, "kiln_stream_synchronize");
    assert_fails(kiln_copy(NULL, &word, faults, 4, NULL), KILN_ERROR_FAULT, "kiln_copy");
    assert_fails(kiln_launch(kernel, KILN_SHAPE(.threads = 1), NULL, 0), KILN_ERROR_FAULT,
                 "launching k", "must restart");
    stand_in.fault = CUDA_SUCCESS;
    kiln_kernel_destroy(kernel);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        isolated_test(describes_each_gpu),
        isolated_test(default_is_the_variable_then_the_context_then_the_first),
        isolated_test(refuses_unknown_names),
        isolated_test(the_cpu_and_the_version_start_nothing),
        isolated_test(without_a_gpu_the_default_is_the_cpu),
        isolated_test(an_old_driver_is_an_error_and_not_the_cpu),
        isolated_test(a_broken_driver_is_an_error_and_not_the_cpu),
        isolated_test(a_named_driver_must_be_one),
        isolated_test(structs_may_be_older_or_newer),
        isolated_test(the_callers_context_stays_current),
        isolated_test(handles_from_before_a_reset_never_reach_the_driver),
        isolated_test(releasing_an_old_handle_spares_a_new_one_at_its_address),
        isolated_test(a_kernel_loads_itself_again_after_a_reset),
        isolated_test(a_stream_is_done_unless_waiting_would_take_time),
        isolated_test(a_fault_names_the_call_and_asks_for_a_restart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
