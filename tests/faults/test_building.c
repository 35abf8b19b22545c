/* Faults while finding the compiler, building, and keeping images on disk. */
#include "sweep.h"

#include <stdlib.h>
#include <unistd.h>

static const char *const *words;

static void add_image(hasher *result, const kiln_image *image) {
    const kiln_image_info *info = kiln_image_get_info(image);
    hasher_add(result, info->bundle, info->bundle_size);
    for (size_t i = 0; i < info->file_count; i++)
        hasher_text(result, info->files[i]);
}

static kiln_status build_image(kiln_image **image) {
    kiln_program *program;
    kiln_status status = kiln_program_create(&program);
    if (!status) status = kiln_program_add_header(program, "given.h", "enum { GIVEN = 2 };");
    for (const char *const *word = words; *word && !status; word++)
        status = kiln_program_add_option(program, *word);
    if (!status) status = kiln_image_build(program, NULL, image);
    kiln_program_destroy(program);
    return status;
}

static kiln_status build(hasher *result) {
    kiln_image *image = NULL;
    kiln_status status = build_image(&image);
    if (status) assert_null(image);
    if (!status) add_image(result, image);
    kiln_image_destroy(image);
    return status;
}

static void empty_cache(void) {
    assert_ok(kiln_cache_clear());
    const char *folder = getenv("KILN_CACHE_DIR");
    assert_non_null(folder);
    rmdir(folder);
}

static void build_once(void) {
    hasher ignored = hasher_start();
    assert_ok(build(&ignored));
}

/* The second factor.h is taken if the first is wrongly thought to be absent. */
static void write_sources(void) {
    scratch_write("near/factor.h", "#pragma once\n#define FACTOR 3\n");
    scratch_write("far/factor.h", "#pragma once\n#define FACTOR 4\n");
    scratch_write("scale.cu", "#include \"factor.h\"\n"
                              "#include \"given.h\"\n"
                              "struct Pair { int a; float b; };\n"
                              "__constant__ int offset;\n"
                              "template <class T> __global__ void scale(T *p, Pair pair) {\n"
                              "#if FACTOR > 1\n"
                              "    *p = *p * FACTOR + GIVEN + offset + pair.a;\n"
                              "#endif\n"
                              "}\n"
                              "int main() { float *p = 0; scale<<<1, 1>>>(p, Pair{}); }\n");
    scratch_write("caller.cu", "__device__ int f();\n__global__ void k(int *p) { *p = f(); }\n");
    scratch_write("callee.cu", "__device__ int f() { return 1; }\n");
    assert_int_equal(chdir(scratch_path("")), 0);
}

#define CHOOSE(...) \
    static const char *const chosen[] = {__VA_ARGS__, NULL}; \
    words = chosen; \
    write_sources()

static void a_cold_build(void) {
    CHOOSE("scale.cu", "-Inear", "-Ifar", "--layouts");
    build_once();
    sweep((scenario){
        empty_cache, build,
        .least_faults =
            {[ALLOCATION] = 400, [FILE_OPERATION] = 20, [THREAD_START] = 1, [COMPILER_CALL] = 10},
        .is_repeatable = true});
}

static void a_build_that_links(void) {
    CHOOSE("caller.cu", "callee.cu", "--no-cache");
    build_once();
    sweep(
        (scenario){.work = build,
                   .least_faults = {[ALLOCATION] = 400, [FILE_OPERATION] = 8, [COMPILER_CALL] = 20},
                   .is_repeatable = true});
}

static void a_cache_hit_for_two_architectures(void) {
    CHOOSE("scale.cu", "-Inear", "-Ifar", "-arch=sm_80", "-arch=sm_90");
    build_once();
    sweep((scenario){build_once, build, .least_faults = {[ALLOCATION] = 100, [FILE_OPERATION] = 20},
                     .is_repeatable = true, .survives_exhaustion = true});
}

static kiln_status find_compiler(hasher *result) {
    kiln_compiler_info info = {.size = sizeof info};
    TRY(kiln_compiler_get_info(&info));
    hasher_add(result, &info.version, sizeof info.version);
    const char *paths[] = {info.nvrtc, info.nvjitlink, info.headers, info.cccl};
    for (size_t i = 0; i < COUNT_OF(paths); i++)
        hasher_text(result, paths[i] ? paths[i] : "");
    return KILN_OK;
}

static void finding_the_compiler(void) {
    sweep((scenario){
        .work = find_compiler,
        .least_faults = {
            [ALLOCATION] = 100, [FILE_OPERATION] = 20, [LIBRARY_LOAD] = 2, [COMPILER_CALL] = 3}});
}

static void loading_the_linker(void) {
    CHOOSE("caller.cu", "callee.cu", "--no-cache");
    sweep((scenario){.work = build, .least_faults = {[LIBRARY_LOAD] = 3}});
}

static kiln_image *saved;

static kiln_status save_and_open(hasher *result) {
    kiln_image *opened = NULL, *copy = NULL;
    kiln_status status = kiln_image_save(saved, "link.kiln");
    if (!status) status = kiln_image_open("target.kiln", &opened);
    const kiln_image_info *info = kiln_image_get_info(opened);
    if (!status) status = kiln_image_from_memory(info->bundle, info->bundle_size, &copy);
    if (!status) add_image(result, copy);
    kiln_image_destroy(opened);
    kiln_image_destroy(copy);
    return status;
}

static void link_to_an_older_file(void) {
    scratch_write("target.kiln", "older");
    unlink("link.kiln");
    assert_int_equal(symlink("target.kiln", "link.kiln"), 0);
}

static void saving_and_opening_a_bundle(void) {
    CHOOSE("scale.cu", "-Inear", "--layouts");
    assert_ok(build_image(&saved));
    sweep((scenario){link_to_an_older_file, save_and_open,
                     .least_faults = {[ALLOCATION] = 30, [FILE_OPERATION] = 10},
                     .is_repeatable = true, .survives_exhaustion = true});
    kiln_image_destroy(saved);
}

static kiln_status inspect_and_clear(hasher *result) {
    kiln_cache_info before = {.size = sizeof before}, after = before;
    TRY(kiln_cache_get_info(&before));
    TRY(kiln_cache_clear());
    TRY(kiln_cache_get_info(&after));
    hasher_add(result, &after.entries, sizeof after.entries);
    return KILN_OK;
}

static void count_entries(hasher *result) {
    kiln_cache_info info = {.size = sizeof info};
    assert_ok(kiln_cache_get_info(&info));
    hasher_add(result, &info.entries, sizeof info.entries);
}

static void inspecting_and_clearing_the_cache(void) {
    CHOOSE("callee.cu");
    build_once();
    sweep((scenario){build_once,
                     inspect_and_clear,
                     count_entries,
                     {[ALLOCATION] = 20, [FILE_OPERATION] = 20},
                     .is_repeatable = true});
}

int main(int count, char **args) {
    const struct CMUnitTest tests[] = {
        isolated_test(a_cold_build),
        isolated_test(a_build_that_links),
        isolated_test(a_cache_hit_for_two_architectures),
        isolated_test(finding_the_compiler),
        isolated_test(loading_the_linker),
        isolated_test(saving_and_opening_a_bundle),
        isolated_test(inspecting_and_clearing_the_cache),
    };
    if (count > 1) cmocka_set_test_filter(args[1]);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
