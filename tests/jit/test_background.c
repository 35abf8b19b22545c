/* Builds in the background. The log callback holds a build where it starts to compile, so that no
 * test depends on how long that takes. */
#include "isolated.h"
#include "os/thread.h"

#include <pthread.h>
#include <semaphore.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char source[] = "extern \"C\" __global__ void k(int *p) { *p = 1; }";
static sem_t arrived, released;
static atomic_int compiles;

static void hold_some(void *user, kiln_log_level level, const char *text) {
    (void)user, (void)level;
    compiles += strncmp(text, "compiling ", strlen("compiling ")) == 0;
    if (strncmp(text, "compiling held", strlen("compiling held")) != 0) return;
    sem_post(&arrived);
    sem_wait(&released);
}

static void watch(void) {
    sem_init(&arrived, 0, 0);
    sem_init(&released, 0, 0);
    kiln_set_log(hold_some, NULL, KILN_LOG_INFO);
}

static kiln_build *start(const char *name, const char *text) {
    kiln_program *program;
    kiln_build *build;
    assert_ok(kiln_program_create(&program));
    assert_ok(kiln_program_add_source(program, name, text));
    assert_ok(kiln_build_start(program, "sm_90", &build));
    assert_ok(kiln_program_add_source(program, "later.cu", "#error too late"));
    kiln_program_destroy(program);
    return build;
}

static void finish(kiln_build *build) {
    kiln_image *image;
    const kiln_kernel_info *kernel;
    assert_ok(kiln_build_wait(build, &image));
    assert_true(kiln_build_is_done(build));
    kiln_build_destroy(build);

    const kiln_target *target = kiln_image_get_info(image)->targets[0];
    assert_string_equal(target->arch, "sm_90");
    assert_ok(kiln_target_kernel(target, "k", &kernel));
    kiln_image_destroy(image);
}

static void a_build_runs_while_its_caller_goes_on(void) {
    watch();
    kiln_build *build = start("held.cu", source);
    sem_wait(&arrived);
    assert_false(kiln_build_is_done(build));
    sem_post(&released);

    kiln_image *image;
    assert_ok(kiln_build_wait(build, &image));
    kiln_image_destroy(image);
    finish(build);
    assert_int_equal(compiles, 1);
}

static void a_failure_comes_to_whoever_waits(void) {
    kiln_build *build = start("bad.cu", "__global__ void k() { absent(); }");
    for (int round = 0; round < 2; round++) {
        kiln_image *image;
        assert_fails(kiln_build_wait(build, &image), KILN_ERROR_COMPILE, "bad.cu", "absent");
        assert_null(image);
    }
    kiln_build_destroy(build);
}

static void one_runs_on_each_core_and_a_queued_one_can_be_given_up(void) {
    watch();
    unsigned cores = processor_count();
    kiln_build **held = calloc(cores, sizeof(kiln_build *));
    assert_non_null(held);
    for (unsigned i = 0; i < cores; i++) {
        held[i] = start(test_format("held%u.cu", i), source);
        sem_wait(&arrived);
    }

    kiln_build *unwanted = start("unwanted.cu", source), *queued = start("queued.cu", source);
    assert_false(kiln_build_is_done(queued));
    kiln_build_destroy(unwanted);
    for (unsigned i = 0; i < cores; i++)
        sem_post(&released);
    for (unsigned i = 0; i < cores; i++)
        finish(held[i]);
    finish(queued);
    assert_int_equal(compiles, cores + 1);
    free(held);
}

static void giving_up_does_not_wait_or_fail_another_build_of_the_same(void) {
    watch();
    kiln_build *first = start("held.cu", source);
    sem_wait(&arrived);
    kiln_build *second = start("held.cu", source);
    kiln_build_destroy(first);
    sem_post(&released);
    sem_post(&released);
    finish(second);
}

static void exit_during_builds(void) {
    const char *heavy = "#include <cuda_fp16.h>\n__global__ void k(__half *p) { *p = 1; }";
    watch();
    kiln_build *builds[] = {start("held.cu", heavy), start("b.cu", heavy), start("c.cu", heavy)};
    sem_wait(&arrived);
    sem_post(&released);
    for (size_t i = 0; i < 3; i++)
        kiln_build_destroy(builds[i]);
    exit(0);
}

static void a_process_may_exit_during_builds(void) {
    for (int round = 0; round < 5; round++)
        in_child(exit_during_builds);
}

static kiln_build *parents_build;

/* The parent's thread is not in the child, so a leak checker would report all that it holds. */
static void skip_leak_check(void) {
    _exit(0);
}

static void wait_for_the_parents_build(void) {
    kiln_image *image;
    assert_int_equal(atexit(skip_leak_check), 0);
    assert_true(kiln_build_is_done(parents_build));
    assert_fails(kiln_build_wait(parents_build, &image), KILN_ERROR_FORKED, "fork");
    kiln_build_destroy(parents_build);
}

static void a_forked_child_does_not_wait_for_ever(void) {
    watch();
    parents_build = start("held.cu", source);
    sem_wait(&arrived);
    in_child(wait_for_the_parents_build);
    sem_post(&released);
    finish(parents_build);
}

static void *load_binding(void *file) {
    static const kiln_bound_name none[] = {{NULL, 0}};
    static kiln_binding bindings[2];
    static atomic_int used;
    const char *const words[] = {"--embedded-2", file, NULL}, *const lines[] = {source, NULL};
    const kiln_bound_file files[] = {{file, lines}, {NULL, NULL}};

    kiln_binding *binding = &bindings[used++];
    *binding = (kiln_binding){sizeof *binding, words, files, none, none, NULL, 0, NULL};
    kiln_module *module;
    assert_ok(kiln_binding_module(binding, NULL, &module));
    return NULL;
}

static void one_bindings_build_holds_up_no_other(void) {
    watch();
    pthread_t slow;
    assert_int_equal(pthread_create(&slow, NULL, load_binding, "held.cu"), 0);
    sem_wait(&arrived);
    load_binding("quick.cu");
    assert_int_equal(stand_in.cubin_loads, 1);

    sem_post(&released);
    pthread_join(slow, NULL);
    assert_int_equal(stand_in.cubin_loads, 2);
    stand_in_reset(0); /* A binding's module lasts as long as the process. */
}

int main(void) {
    const struct CMUnitTest tests[] = {
        isolated_test(a_build_runs_while_its_caller_goes_on),
        isolated_test(a_failure_comes_to_whoever_waits),
        isolated_test(one_runs_on_each_core_and_a_queued_one_can_be_given_up),
        isolated_test(giving_up_does_not_wait_or_fail_another_build_of_the_same),
        isolated_test(a_process_may_exit_during_builds),
        isolated_test(a_forked_child_does_not_wait_for_ever),
        isolated_test(one_bindings_build_holds_up_no_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
