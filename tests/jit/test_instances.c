/* Instances that a module builds when they are asked for. */
#include "isolated.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { THREADS = 8 };

static const char fill[] = "template <class T, int N> __global__ void fill(T *p) { *p = N; }\n";
static atomic_int compiles, reuses;

static void count(void *user, kiln_log_level level, const char *text) {
    (void)user, (void)level;
    compiles += strncmp(text, "compiling ", strlen("compiling ")) == 0;
    reuses += strstr(text, " is parsed already") != NULL;
}

static kiln_module *module_from(const char *file, const char *kernel) {
    kiln_program *program;
    kiln_module *module;
    kiln_set_log(count, NULL, KILN_LOG_DEBUG);
    assert_ok(kiln_program_create(&program));
    assert_ok(kiln_program_add_file(program, file));
    if (kernel) assert_ok(kiln_program_add_kernel(program, kernel));
    assert_ok(kiln_module_build(NULL, program, &module));
    kiln_program_destroy(program);
    return module;
}

static kiln_module *module_with(const char *source) {
    return module_from(scratch_write("k.cu", source), NULL);
}

static void assert_signature(kiln_module *module, const char *name, const char *signature) {
    kiln_kernel *kernel;
    assert_ok(kiln_module_kernel(module, name, &kernel));
    assert_string_equal(kiln_kernel_get_info(kernel)->signature, signature);
    kiln_kernel_destroy(kernel);
}

static void an_instance_is_built_once_and_checks_its_launches(void) {
    kiln_module *module = module_with(fill);
    kiln_kernel *first, *second;
    assert_ok(kiln_module_kernel(module, "fill<float, 300>", &first));
    assert_ok(kiln_module_kernel(module, "fill<float, 300>", &second));
    assert_ptr_equal(first, second);
    assert_int_equal(compiles, 2);
    assert_ptr_equal(kiln_kernel_module(first), module);
    assert_ptr_not_equal(kiln_kernel_image(first), kiln_module_image(module));
    kiln_kernel_destroy(second);
    kiln_module_destroy(module);

    void *memory;
    assert_ok(kiln_alloc(NULL, sizeof(float), &memory));
    assert_ok(KILN_LAUNCH(first, KILN_SHAPE(.threads = 1), (float *)memory));
    assert_fails(KILN_LAUNCH(first, KILN_SHAPE(.threads = 1), (int *)memory), KILN_ERROR_ARGUMENT,
                 "float");
    assert_ok(kiln_free(memory));

    stand_in_reset(0);
    assert_ok(KILN_LAUNCH(first, KILN_SHAPE(.threads = 1), NULL));
    assert_int_equal(stand_in.launches, 2);
    kiln_kernel_destroy(first);
}

static void two_spellings_give_one_kernel(void) {
    kiln_module *module = module_from(scratch_write("k.cu", fill), "fill<int, 1>");
    const char *pairs[][2] = {{"fill<int, 4>", "fill<signed, 2 * 2>"},
                              {"fill<int, 1>", "fill<int, 3 - 2>"}};
    for (size_t i = 0; i < 2; i++) {
        kiln_kernel *one, *other;
        assert_ok(kiln_module_kernel(module, pairs[i][0], &one));
        assert_ok(kiln_module_kernel(module, pairs[i][1], &other));
        assert_ptr_equal(one, other);
        kiln_kernel_destroy(one);
        kiln_kernel_destroy(other);
    }
    kiln_module_destroy(module);
}

static void later_instances_reuse_the_parsed_unit(void) {
    kiln_module *module = module_with(fill);
    assert_signature(module, "fill<int, 1>", "fill<int, 1>(int *)");
    assert_signature(module, "fill<short, 2>", "fill<short, 2>(short *)");
    assert_signature(module, "fill<char, 3>", "fill<char, 3>(char *)");
    assert_int_equal(reuses, 2);
    kiln_module_destroy(module);
}

static void instances_come_from_the_cache(void) {
    for (int round = 0; round < 2; round++) {
        kiln_module *module = module_with(fill);
        assert_signature(module, "fill<int, 1>", "fill<int, 1>(int *)");
        assert_int_equal(compiles, 2);
        kiln_module_destroy(module);
    }
}

static void the_sources_are_as_they_were_at_the_build(void) {
    const char *source = "#include \"type.h\"\n"
                         "#if __has_include(\"later.h\")\n#error later.h\n#endif\n"
                         "template <int N> __global__ void k(type *p) { *p = N; }\n";
    const char *file = scratch_write("frozen/k.cu", source);
    scratch_write("frozen/type.h", "typedef float type;");
    kiln_module *cold = module_from(file, NULL), *warm = module_from(file, NULL);
    assert_int_equal(compiles, 1);

    const char *header = scratch_write("frozen/type.h", "typedef short type;");
    kiln_module *edited = module_from(file, NULL);
    assert_signature(edited, "k<1>", "k<1>(short *)");
    assert_signature(cold, "k<1>", "k<1>(float *)");
    assert_signature(edited, "k<2>", "k<2>(short *)");

    assert_int_equal(remove(file) | remove(header), 0);
    scratch_write("frozen/later.h", "");
    assert_signature(warm, "k<2>", "k<2>(float *)");
    kiln_module_destroy(cold);
    kiln_module_destroy(warm);
    kiln_module_destroy(edited);
}

static void a_failure_names_its_cause_and_spoils_nothing(void) {
    kiln_module *module = module_with(
        "template <int N> __global__ void k() { static_assert(N > 0, \"too small\"); }");
    const char *refused[][2] = {{"k<0>", "too small"}, {"k<float>", "k<float>"},
                                {"other<1>", "other"}, {"k<absent>", "absent"},
                                {"k<1", "k<1"},        {"k<1>; int x", "k<1>; int x"}};
    for (size_t i = 0; i < sizeof refused / sizeof *refused; i++) {
        kiln_kernel *kernel;
        assert_fails(kiln_module_kernel(module, refused[i][0], &kernel), KILN_ERROR_NAME,
                     refused[i][1]);
        assert_null(kernel);
    }
    assert_signature(module, "k<1>", "k<1>()");
    kiln_module_destroy(module);
}

static void a_bundle_has_only_what_it_was_built_with(void) {
    kiln_module *built = module_with(fill), *loaded;
    const kiln_image_info *info = kiln_image_get_info(kiln_module_image(built));
    kiln_image *image;
    kiln_kernel *kernel;
    assert_ok(kiln_image_from_memory(info->bundle, info->bundle_size, &image));
    assert_ok(kiln_module_load(NULL, image, &loaded));
    assert_fails(kiln_module_kernel(loaded, "fill<int, 1>", &kernel), KILN_ERROR_NAME, "bundle");
    kiln_image_destroy(image);
    kiln_module_destroy(loaded);
    kiln_module_destroy(built);
}

static kiln_module *shared_module;

static void *ask_for_one_of_three(void *slot) {
    static atomic_int next;
    char name[32];
    snprintf(name, sizeof name, "fill<int, %d>", next++ % 3);
    assert_ok(kiln_module_kernel(shared_module, name, slot));
    assert_string_equal(kiln_kernel_get_info(*(kiln_kernel **)slot)->name, name);
    assert_ok(KILN_LAUNCH(*(kiln_kernel **)slot, KILN_SHAPE(.threads = 1), NULL));
    return NULL;
}

static void any_thread_may_ask(void) {
    shared_module = module_with(fill);
    pthread_t threads[THREADS];
    kiln_kernel *kernels[THREADS];
    for (int i = 0; i < THREADS; i++)
        assert_int_equal(pthread_create(&threads[i], NULL, ask_for_one_of_three, &kernels[i]), 0);
    for (int i = 0; i < THREADS; i++)
        pthread_join(threads[i], NULL);

    int distinct = 0;
    for (int i = 0; i < THREADS; i++) {
        int first = 0;
        while (kernels[first] != kernels[i])
            first++;
        distinct += first == i;
    }
    assert_int_equal(distinct, 3);
    assert_int_equal(compiles, 1 + 3);
    kiln_module_destroy(shared_module);
    for (int i = 0; i < THREADS; i++)
        kiln_kernel_destroy(kernels[i]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        isolated_test(an_instance_is_built_once_and_checks_its_launches),
        isolated_test(two_spellings_give_one_kernel),
        isolated_test(later_instances_reuse_the_parsed_unit),
        isolated_test(instances_come_from_the_cache),
        isolated_test(the_sources_are_as_they_were_at_the_build),
        isolated_test(a_failure_names_its_cause_and_spoils_nothing),
        isolated_test(a_bundle_has_only_what_it_was_built_with),
        isolated_test(any_thread_may_ask),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
