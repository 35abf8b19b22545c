/* Errors, the log, and the plumbing of lib/base and lib/os. */
#include "base/map.h"
#include "compile/program/program.h"
#include "os/file.h"
#include "os/thread.h"
#include "support.h"

#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

static arena memory;

static int release_memory(void **state) {
    (void)state;
    arena_release(&memory);
    return 0;
}

static void every_status_has_its_name(void **state) {
    (void)state;
    for (kiln_status status = KILN_OK; status <= KILN_ERROR_FORKED; status++)
        assert_contains(kiln_status_name(status), "KILN_");
    assert_string_equal(kiln_status_name(KILN_ERROR_LINK), "KILN_ERROR_LINK");
    assert_string_equal(kiln_status_name(-1), "unknown status");
    assert_string_equal(kiln_status_name(KILN_ERROR_FORKED + 1), "unknown status");
}

static void null_is_refused_by_name_or_ignored(void **state) {
    (void)state;
#define REFUSED(call, name) assert_fails(call, KILN_ERROR_ARGUMENT, name " is NULL")
    kiln_image *image;
    kiln_module *module;
    kiln_kernel *kernel;
    kiln_texture texture;
    const kiln_kernel_info *info;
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
    REFUSED(kiln_launch_unchecked(NULL, NULL, NULL), "kernel");
    kiln_image_destroy(NULL);
    kiln_module_destroy(NULL);
    kiln_kernel_destroy(NULL);
    kiln_stream_destroy(NULL);
    kiln_event_destroy(NULL);
    kiln_texture_destroy(NULL, 0);
    assert_false(kiln_image_get_info(NULL) || kiln_module_image(NULL) || kiln_module_target(NULL) ||
                 kiln_module_device(NULL) || kiln_kernel_get_info(NULL) ||
                 kiln_kernel_module(NULL));
}

static void note(void *user, kiln_log_level level, const char *text) {
    buffer_format(&memory, user, "%d %s;", level, text);
}

static void the_log_gets_failures_and_levels_up_to_its_own(void **state) {
    (void)state;
    buffer seen = {0};
    kiln_set_log(note, &seen, KILN_LOG_WARNING);
    kiln_gpu_count(NULL);
    log_message(KILN_LOG_WARNING, "careful");
    log_message(KILN_LOG_INFO, "chatter");
    kiln_set_log(NULL, NULL, KILN_LOG_DEBUG);
    kiln_gpu_count(NULL);
    assert_string_equal(buffer_string(&seen), "1 kiln_gpu_count: count is NULL;2 careful;");
}

static void a_long_message_is_cut_between_characters(void **state) {
    (void)state;
    buffer text = {0};
    for (int i = 0; i < 9000; i++)
        buffer_text(&memory, &text, "文");
    for (int shift = 0; shift < 3; shift++) {
        error_report("%.*s%s", shift, "ab", text.items);
        assert_true(text_ends(kiln_last_error(), "文\n[message cut short]"));
    }
}

static buffer cleaned;

static void clean(void *name) {
    buffer_text(&memory, &cleaned, name);
}

static void defer_then_exhaust(arena *a, void *unused) {
    (void)unused;
    arena_defer(a, clean, "older");
    arena_defer(a, clean, "newer ");
    arena_alloc(a, SIZE_MAX / 2, 4);
}

static void an_arena_cleans_up_newest_first_after_a_throw(void **state) {
    (void)state;
    assert_fails(arena_scoped(defer_then_exhaust, NULL), KILN_ERROR_NO_MEMORY, "out of memory");
    assert_string_equal(buffer_string(&cleaned), "newer older");
}

static void lists_and_maps_keep_their_items_as_they_grow(void **state) {
    (void)state;
    string_list names = {0};
    map table = {0};
    for (int i = 0; i < 5000; i++) {
        const char *name = text_format(&memory, "%d", i);
        PUSH(&memory, names, name);
        map_put(&memory, &table, name, name);
    }
    assert_int_equal(table.count, 5000);
    EACH (name, names)
        assert_ptr_equal(map_get(&table, *name), *name);
    assert_null(map_get(&table, "5000"));
}

static void numbers_are_whole_decimals_of_64_bits(void **state) {
    (void)state;
    uint64_t value;
    assert_true(text_to_u64("18446744073709551615", &value));
    assert_int_equal(value, UINT64_MAX);
    const char *refused[] = {"", "18446744073709551616", "+1", "-1", " 1", "1x"};
    for (size_t i = 0; i < COUNT_OF(refused); i++)
        assert_false(text_to_u64(refused[i], &value));
}

static void paths_are_tidied_by_their_text(void **state) {
    (void)state;
    assert_string_equal(path_tidy(&memory, "/a/./b//../c/"), "/a/c");
    assert_string_equal(path_tidy(&memory, "../../a/.."), "../..");
    assert_string_equal(path_folder(&memory, "/a"), "/");
    assert_string_equal(path_folder(&memory, "a"), "");
    assert_string_equal(path_join(&memory, "/", "a"), "/a");
    assert_string_equal(path_join(&memory, "a", "/b"), "/b");
}

static void one_name_in_two_folders_is_two_units(void **state) {
    (void)state;
    kiln_program *program;
    assert_ok(kiln_program_create(&program));
    const char *folders[] = {"/", scratch_path(""), "/"};
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        assert_int_equal(chdir(folders[i]), 0);
        assert_ok(kiln_program_add_file(program, "k.cu"));
    }
    assert_int_equal(program->units.count, 2);
    kiln_program_destroy(program);
}

static void a_glob_gives_newer_versions_first(void **state) {
    (void)state;
    scratch_write("cuda-12.9/lib", "");
    scratch_write("cuda-12.10/lib", "");
    scratch_write("cuda-13.0/lib", "");
    scratch_write("cuda-14.0/other", "");
    assert_string_equal(text_join(&memory, path_glob(&memory, scratch_path("cuda-*/lib")), " "),
                        test_format("%s %s %s", scratch_path("cuda-13.0/lib"),
                                    scratch_path("cuda-12.10/lib"), scratch_path("cuda-12.9/lib")));
}

static void only_regular_files_within_the_limit_load(void **state) {
    (void)state;
    span content;
    assert_int_equal(file_load(&memory, scratch_write("four", "1234"), 4, &content), 0);
    assert_string_equal(content.data, "1234");
    assert_int_equal(file_load(&memory, scratch_path("four"), 3, &content), EFBIG);
    assert_int_equal(file_load(&memory, scratch_path(""), 4, &content), EISDIR);
    assert_int_equal(mkfifo(scratch_path("pipe"), 0600), 0);
    assert_int_equal(file_load(&memory, scratch_path("pipe"), 4, &content), ENODEV);
}

static kiln_status fail_from_seven(void *visits, size_t index, unsigned worker) {
    (void)worker;
    ((int *)visits)[index]++;
    return index < 7 ? KILN_OK : fail(KILN_ERROR_LIMIT, "index %zu.", index);
}

static void a_parallel_loop_reports_its_lowest_failure(void **state) {
    (void)state;
    int visits[100] = {0};
    assert_fails(parallel_for(100, 4, fail_from_seven, visits), KILN_ERROR_LIMIT, "index 7.");
    for (int i = 0; i <= 7; i++)
        assert_int_equal(visits[i], 1);
    assert_int_equal(visits[11], 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_status_has_its_name),
        cmocka_unit_test(null_is_refused_by_name_or_ignored),
        cmocka_unit_test(the_log_gets_failures_and_levels_up_to_its_own),
        cmocka_unit_test(a_long_message_is_cut_between_characters),
        cmocka_unit_test(an_arena_cleans_up_newest_first_after_a_throw),
        cmocka_unit_test(lists_and_maps_keep_their_items_as_they_grow),
        cmocka_unit_test(numbers_are_whole_decimals_of_64_bits),
        cmocka_unit_test(paths_are_tidied_by_their_text),
        cmocka_unit_test(one_name_in_two_folders_is_two_units),
        cmocka_unit_test(a_glob_gives_newer_versions_first),
        cmocka_unit_test(only_regular_files_within_the_limit_load),
        cmocka_unit_test(a_parallel_loop_reports_its_lowest_failure),
    };
    return cmocka_run_group_tests(tests, NULL, release_memory);
}
