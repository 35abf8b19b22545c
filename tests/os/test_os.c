/* Paths, files, parallel loops and loaded libraries. */
#include "os/file.h"
#include "os/process.h"
#include "os/thread.h"
#include "support.h"

#include <dlfcn.h>
#include <errno.h>
#include <pthread.h>
#include <stdatomic.h>
#include <sys/stat.h>

static arena memory;

static int release_memory(void **state) {
    (void)state;
    arena_release(&memory);
    return 0;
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

/* Part of every glibc, and loaded by nothing else here. */
static const char passing_library[] = "libBrokenLocale.so.1";
static atomic_bool has_seen_enough;

static void *load_and_unload(void *unused) {
    while (!has_seen_enough) {
        void *library = dlopen(passing_library, RTLD_LAZY);
        assert_non_null(library);
        dlclose(library);
    }
    return unused;
}

static void libraries_are_listed_while_another_thread_unloads_them(void **state) {
    (void)state;
    pthread_t loader;
    assert_int_equal(pthread_create(&loader, NULL, load_and_unload, NULL), 0);
    for (int sightings = 0; sightings < 2000;) {
        string_list paths = libraries_loaded(&memory, passing_library);
        EACH (path, paths) {
            assert_string_equal(path_name(*path), passing_library);
            assert_true(file_is_there(&memory, *path));
            sightings++;
        }
    }
    has_seen_enough = true;
    pthread_join(loader, NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(paths_are_tidied_by_their_text),
        cmocka_unit_test(a_glob_gives_newer_versions_first),
        cmocka_unit_test(only_regular_files_within_the_limit_load),
        cmocka_unit_test(a_parallel_loop_reports_its_lowest_failure),
        cmocka_unit_test(libraries_are_listed_while_another_thread_unloads_them),
    };
    return cmocka_run_group_tests(tests, NULL, release_memory);
}
