/* Many threads at once, with the real NVRTC. .ci/run repeats these under ThreadSanitizer. */
#include "isolated.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

enum { THREADS = 8, ROUNDS = 50, STACK_LIMIT = 4 << 20 };

static const char source[] = "extern \"C\" __global__ void k(int *p) { *p = 1; }";
static pthread_barrier_t start_line;
static void (*shared_work)(int number);
static atomic_int compiles;
static kiln_kernel *shared_kernel;

static void *start_together(void *number) {
    pthread_barrier_wait(&start_line);
    shared_work(*(int *)number);
    return NULL;
}

static void on_all_threads(void (*work)(int number)) {
    pthread_t threads[THREADS];
    int numbers[THREADS];
    shared_work = work;
    pthread_barrier_init(&start_line, NULL, THREADS);
    for (int i = 0; i < THREADS; i++) {
        numbers[i] = i;
        assert_int_equal(pthread_create(&threads[i], NULL, start_together, &numbers[i]), 0);
    }
    for (int i = 0; i < THREADS; i++)
        pthread_join(threads[i], NULL);
    pthread_barrier_destroy(&start_line);
}

static void count_compiles(void *user, kiln_log_level level, const char *text) {
    (void)user, (void)level;
    compiles += strncmp(text, "compiling ", strlen("compiling ")) == 0;
}

static void launch_rounds(kiln_kernel *kernel, int number) {
    for (int round = 0; round < ROUNDS; round++) {
        void *memory;
        kiln_stream stream;
        assert_ok(kiln_alloc(NULL, sizeof(int), &memory));
        assert_ok(kiln_stream_create(NULL, &stream));
        size_t shared_bytes = (size_t)(round * THREADS + number) * 400;
        assert_ok(KILN_LAUNCH(
            kernel, KILN_SHAPE(.threads = 1, .shared_bytes = shared_bytes, .stream = stream),
            memory));
        kiln_stream_destroy(stream);
        assert_ok(kiln_free(memory));
    }
}

static void build_and_launch(const char *text, int number) {
    kiln_kernel *kernel;
    assert_ok(kiln_kernel_build(NULL, text, "k", &kernel));
    launch_rounds(kernel, number);
    kiln_kernel_destroy(kernel);
}

static void build_the_same(int number) {
    build_and_launch(source, number);
}

static void one_program_is_compiled_once(void) {
    kiln_set_log(count_compiles, NULL, KILN_LOG_INFO);
    on_all_threads(build_the_same);
    assert_int_equal(compiles, 1);
    assert_int_equal(stand_in.launches, THREADS * ROUNDS);
    assert_int_equal(stand_in.starts, 1);
}

static void one_program_is_compiled_once_without_a_cache_folder(void) {
    setenv("KILN_CACHE_DIR", scratch_write("a-file", ""), 1);
    one_program_is_compiled_once();
}

static void build_one_of_four(int number) {
    char text[256];
    snprintf(text, sizeof text, "#include <stdint.h>\n%s // %d\n", source, number % 4);
    build_and_launch(text, number);
}

static void different_programs_build_side_by_side(void) {
    kiln_set_log(count_compiles, NULL, KILN_LOG_INFO);
    on_all_threads(build_one_of_four);
    assert_int_equal(compiles, 4);
}

static void build_a_linked_program(int number) {
    char callee[64];
    snprintf(callee, sizeof callee, "__device__ int f() { return %d; }", number % 2);
    kiln_program *program;
    kiln_module *module;
    assert_ok(kiln_program_create(&program));
    assert_ok(kiln_program_add_source(program, "f.cu", callee));
    assert_ok(kiln_program_add_source(program, "k.cu",
                                      "__device__ int f(); __global__ void k(int *p) {*p = f();}"));
    assert_ok(kiln_module_build(NULL, program, &module));
    kiln_module_destroy(module);
    kiln_program_destroy(program);
}

static void programs_link_side_by_side(void) {
    on_all_threads(build_a_linked_program);
    assert_int_equal(stand_in.cubin_loads, THREADS);
}

static void launch_in_a_context_of_its_own(int number) {
    CUcontext theirs = number < STAND_IN_GPU_LIMIT ? stand_in_enter_other_context(number) : NULL;
    kiln_kernel *kernel;
    assert_ok(kiln_module_kernel(kiln_kernel_module(shared_kernel), "k", &kernel));
    launch_rounds(kernel, number);
    kiln_kernel_destroy(kernel);
    assert_ptr_equal(current_context(), theirs);
}

static void any_thread_launches_one_kernel_even_after_a_reset(void) {
    stand_in.gpu_count = STAND_IN_GPU_LIMIT;
    setenv("KILN_DEVICE", "cuda:1", 1);
    assert_ok(kiln_kernel_build(NULL, source, "k", &shared_kernel));
    on_all_threads(launch_in_a_context_of_its_own);
    stand_in_reset(1);
    on_all_threads(launch_in_a_context_of_its_own);
    assert_int_equal(stand_in.launches, 2 * THREADS * ROUNDS);
    assert_int_equal(stand_in.cubin_loads, 2);
    assert_int_equal(stand_in.launch.gpu, 1);
    kiln_kernel_destroy(shared_kernel);
}

static atomic_int builders_done;

static void watch_the_stack_limit_or_build(int number) {
    if (number > 0) {
        build_a_linked_program(number);
        builders_done++;
    }
    struct rlimit stack;
    while (number == 0 && builders_done < THREADS - 1) {
        getrlimit(RLIMIT_STACK, &stack);
        assert_int_equal(stack.rlim_cur, STACK_LIMIT);
    }
}

/* Left alone, NVRTC raises it while it compiles, and a program started then would inherit that. */
static void the_stack_limit_holds_even_during_a_build(void) {
    struct rlimit stack;
    getrlimit(RLIMIT_STACK, &stack);
    stack.rlim_cur = STACK_LIMIT;
    assert_int_equal(setrlimit(RLIMIT_STACK, &stack), 0);
    getrlimit(RLIMIT_STACK, &stack);
    if (stack.rlim_cur != STACK_LIMIT) return; /* qemu ignores the call, and NVRTC's too. */
    on_all_threads(watch_the_stack_limit_or_build);
}

static int even_user, odd_user;

static void log_for_even(void *user, kiln_log_level level, const char *text) {
    (void)level, (void)text;
    assert_ptr_equal(user, &even_user);
}

static void log_for_odd(void *user, kiln_log_level level, const char *text) {
    (void)level, (void)text;
    assert_ptr_equal(user, &odd_user);
}

static void fail_in_its_own_way(int number) {
    char name[16];
    snprintf(name, sizeof name, "device-%d", number);
    for (int round = 0; round < 2000; round++) {
        kiln_device *device;
        kiln_set_log(number % 2 ? log_for_odd : log_for_even, number % 2 ? &odd_user : &even_user,
                     KILN_LOG_ERROR);
        assert_fails(kiln_device_get(name, &device), KILN_ERROR_ARGUMENT, name);
    }
}

static void messages_and_log_callbacks_do_not_mix(void) {
    on_all_threads(fail_in_its_own_way);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        isolated_test(one_program_is_compiled_once),
        isolated_test(one_program_is_compiled_once_without_a_cache_folder),
        isolated_test(different_programs_build_side_by_side),
        isolated_test(programs_link_side_by_side),
        isolated_test(any_thread_launches_one_kernel_even_after_a_reset),
        isolated_test(the_stack_limit_holds_even_during_a_build),
        isolated_test(messages_and_log_callbacks_do_not_mix),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
