/* Forks and exits, with the real NVRTC. */
#include "isolated.h"

#include <pthread.h>
#include <semaphore.h>
#include <stdlib.h>
#include <string.h>

static const char source[] = "extern \"C\" __global__ void k(int *p) { *p = 1; }";
static kiln_kernel *kernel;
static void *memory;
static kiln_stream stream;

static void launch(void) {
    assert_ok(kiln_kernel_build(NULL, source, "k", &kernel));
    assert_ok(kiln_alloc(NULL, sizeof(int), &memory));
    assert_ok(kiln_stream_create(NULL, &stream));
    assert_ok(KILN_LAUNCH(kernel, KILN_SHAPE(.threads = 1, .stream = stream), memory));
}

static void release(void) {
    kiln_kernel_destroy(kernel);
    kiln_stream_destroy(stream);
    assert_ok(kiln_free(memory));
}

static void compile(const char *text) {
    kiln_program *program;
    kiln_image *image;
    assert_ok(kiln_program_create(&program));
    assert_ok(kiln_program_add_source(program, "k.cu", text));
    assert_ok(kiln_image_build(program, "sm_90", &image));
    kiln_image_destroy(image);
    kiln_program_destroy(program);
}

static void a_child_launches_if_its_parent_only_compiled(void) {
    compile("__global__ void other() {}");
    in_child(launch);
    assert_int_equal(stand_in.starts, 0);
}

static void meet_the_fork_error(void) {
    void *more;
    int32_t count;
    kiln_device *gpu = kiln_module_device(kiln_kernel_module(kernel));
    assert_fails(KILN_LAUNCH(kernel, KILN_SHAPE(.threads = 1), memory), KILN_ERROR_FORKED, "fork",
                 "spawn");
    assert_fails(kiln_alloc(NULL, 1, &more), KILN_ERROR_FORKED, "fork");
    assert_fails(kiln_device_synchronize(gpu), KILN_ERROR_FORKED, "fork");
    assert_fails(kiln_gpu_count(&count), KILN_ERROR_FORKED, "fork");
    release();
    compile("__global__ void other() {}");
    assert_ok(kiln_fill(device_named("cpu"), &count, 0, sizeof count, NULL));
}

static void a_child_is_told_if_its_parent_launched(void) {
    launch();
    in_child(meet_the_fork_error);
    assert_ok(KILN_LAUNCH(kernel, KILN_SHAPE(.threads = 1), memory));
    release();
}

static void ask_for_a_device(void) {
    kiln_device *device;
    assert_fails(kiln_device_get(NULL, &device), KILN_ERROR_FORKED, "fork");
}

static void a_child_is_told_if_other_code_used_the_gpu(void) {
    assert_int_equal(cuInit(0), CUDA_SUCCESS);
    in_child(ask_for_a_device);
}

static sem_t is_compiling, may_go_on;

static void stall(void *user, kiln_log_level level, const char *text) {
    (void)user, (void)level;
    if (strncmp(text, "compiling ", strlen("compiling ")) != 0) return;
    kiln_set_log(NULL, NULL, 0);
    sem_post(&is_compiling);
    sem_wait(&may_go_on);
}

static void *compile_the_source(void *unused) {
    compile(source);
    return unused;
}

static void compile_in_another_cache(void) {
    setenv("KILN_CACHE_DIR", scratch_path("the-child's"), 1);
    compile(source);
    _Exit(0); /* A leak checker would count the unfinished build of the parent's other thread. */
}

static void a_child_inherits_no_held_lock(void) {
    pthread_t builder;
    sem_init(&is_compiling, 0, 0);
    sem_init(&may_go_on, 0, 0);
    kiln_set_log(stall, NULL, KILN_LOG_INFO);
    assert_int_equal(pthread_create(&builder, NULL, compile_the_source, NULL), 0);
    sem_wait(&is_compiling);
    in_child(compile_in_another_cache);
    sem_post(&may_go_on);
    pthread_join(builder, NULL);
}

static void release_after_the_driver_has_gone(void) {
    assert_int_equal(cuCtxSynchronize(), CUDA_ERROR_DEINITIALIZED);
    release();
}

static void release_at_exit(void) {
    assert_int_equal(atexit(release_after_the_driver_has_gone), 0);
    launch();
}

static void an_early_atexit_handler_may_release_handles(void) {
    in_child(release_at_exit);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        isolated_test(a_child_launches_if_its_parent_only_compiled),
        isolated_test(a_child_is_told_if_its_parent_launched),
        isolated_test(a_child_is_told_if_other_code_used_the_gpu),
        isolated_test(a_child_inherits_no_held_lock),
        isolated_test(an_early_atexit_handler_may_release_handles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
