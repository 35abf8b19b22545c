/* What the exported functions make of NULL. */
#include "support.h"

#include <kiln/tune.h>

static void null_is_refused_by_name_or_ignored(void **state) {
    (void)state;
#define REFUSED(call, name) assert_fails(call, KILN_ERROR_ARGUMENT, name " is NULL")
    kiln_image *image;
    kiln_module *module;
    kiln_kernel *kernel;
    kiln_texture texture;
    const kiln_kernel_info *info;
    kiln_build *build;
    const kiln_tuning *tuning;
    char byte;
    REFUSED(kiln_compiler_get_info(NULL), "kiln_compiler_get_info: info");
    REFUSED(kiln_driver_version(NULL), "version");
    REFUSED(kiln_cache_get_info(NULL), "info");
    REFUSED(kiln_image_open(NULL, &image), "path");
    REFUSED(kiln_image_open("a.kiln", NULL), "image");
    REFUSED(kiln_image_from_memory(NULL, 1, &image), "bundle");
    REFUSED(kiln_image_save(NULL, "a.kiln"), "image");
    REFUSED(kiln_target_kernel(NULL, "k", &info), "target");
    REFUSED(kiln_gpu_count(NULL), "count");
    REFUSED(kiln_device_get("cpu", NULL), "device");
    REFUSED(kiln_device_get_info(NULL, NULL), "info");
    REFUSED(kiln_device_available_bytes(NULL, NULL), "bytes");
    REFUSED(kiln_device_cuda_context(NULL, NULL), "context");
    REFUSED(kiln_stream_create(NULL, NULL), "stream");
    REFUSED(kiln_event_create(NULL, NULL), "event");
    REFUSED(kiln_event_elapsed(NULL, NULL, NULL, NULL), "seconds");
    REFUSED(kiln_alloc(NULL, 1, NULL), "pointer");
    REFUSED(kiln_alloc_pinned(NULL, 1, NULL), "pointer");
    REFUSED(kiln_stream_alloc(NULL, NULL, 1, NULL), "pointer");
    REFUSED(kiln_memory_get_kind(NULL, &byte, NULL), "kind");
    REFUSED(kiln_texture_create(NULL, NULL, &texture), "kiln_texture_options");
    REFUSED(kiln_texture_surface(NULL, 1, NULL), "surface");
    REFUSED(kiln_texture_read(NULL, 1, NULL, 1, NULL), "to");
    REFUSED(kiln_tensor_map_init(NULL, NULL, NULL), "map");
    REFUSED(kiln_tensor_map_init(NULL, NULL, &byte), "kiln_tensor_map_options");
    REFUSED(kiln_device_get_limit(NULL, KILN_LIMIT_HEAP, NULL), "bytes");
    REFUSED(kiln_alloc_managed(NULL, 1, NULL), "pointer");
    REFUSED(kiln_arg_convert(NULL, NULL, NULL, NULL, &byte), "type");
    REFUSED(kiln_module_load(NULL, NULL, &module), "image");
    REFUSED(kiln_module_kernel(NULL, "k", &kernel), "module");
    REFUSED(kiln_module_variable(NULL, "v", NULL, NULL), "module");
    REFUSED(kiln_module_write(NULL, "v", &byte, 1, NULL), "module");
    REFUSED(kiln_module_read(NULL, "v", &byte, 1, NULL), "module");
    REFUSED(kiln_kernel_cuda_handles(NULL, NULL, NULL), "kernel");
    REFUSED(kiln_kernel_get_usage(NULL, 0, 0, NULL), "kernel");
    REFUSED(kiln_launch(NULL, NULL, NULL, 0), "kernel");
    REFUSED(kiln_launch_packed(NULL, NULL, NULL, 0), "kernel");
    REFUSED(kiln_launch_flat(NULL), "flat");
    REFUSED(kiln_xla_add(0, NULL, NULL, 0), "flat");
    kiln_flat_launch eight_bytes = {.args_bytes = 8};
    assert_fails(kiln_xla_add(0, &eight_bytes, &(size_t){0}, 1), KILN_ERROR_ARGUMENT, "is inside");
    eight_bytes.args_offset = sizeof eight_bytes;
    assert_fails(kiln_xla_add(0, &eight_bytes, &(size_t){1}, 1), KILN_ERROR_ARGUMENT,
                 "past the arguments");
    REFUSED(kiln_launch_unchecked(NULL, NULL, NULL), "kernel");
    REFUSED(kiln_launch_timed(NULL, NULL, NULL, 0, NULL), "kernel");
    REFUSED(kiln_build_start(NULL, NULL, &build), "program");
    REFUSED(kiln_build_wait(NULL, &image), "build");
    REFUSED(kiln_tune(NULL, NULL, NULL, &tuning), "program");
    kiln_build_destroy(NULL);
    kiln_tuning_destroy(NULL);
    kiln_image_destroy(NULL);
    kiln_module_destroy(NULL);
    kiln_kernel_destroy(NULL);
    kiln_stream_destroy(NULL);
    kiln_event_destroy(NULL);
    kiln_texture_destroy(NULL, 0);
    assert_false(kiln_image_get_info(NULL) || kiln_module_image(NULL) || kiln_module_target(NULL) ||
                 kiln_module_device(NULL) || kiln_kernel_get_info(NULL) ||
                 kiln_kernel_module(NULL) || kiln_kernel_image(NULL));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(null_is_refused_by_name_or_ignored),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
