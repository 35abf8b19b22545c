/* Scenes that each need a process of their own: lifetime LIBRARY SCENE. test_lifetime.py reads
 * what they print. */
#include "cuda_calls.h"

#include <kiln/dynload.h>

#include <sys/wait.h>
#include <unistd.h>

static const char source[] = "__device__ int counter = 7;\n"
                             "__global__ void count(int *out) { *out = ++counter; }\n";

static const char *library;
static kiln_dynload api;
static kiln_kernel *kernel;
static kiln_stream stream;
static int *out;

static void check(kiln_status status) {
    if (status == KILN_OK) return;
    fprintf(stderr, "%s\n", api.library ? api.kiln_last_error() : api.error);
    _exit(1);
}

static void report(kiln_status status) {
    printf("%s: %s\n", api.kiln_status_name(status), status ? api.kiln_last_error() : "");
}

static kiln_status launch(int *to) {
    return api.kiln_launch(kernel, KILN_SHAPE(.grid = {1}, .block = {1}, .stream = stream),
                           KILN_ARGS(to));
}

static void print_count(void) {
    if (!kernel) check(api.kiln_kernel_build(NULL, source, "count", &kernel));
    if (!stream) check(api.kiln_stream_create(NULL, &stream));
    if (!out) check(api.kiln_alloc(NULL, sizeof *out, (void **)&out));
    int count;
    check(launch(out));
    check(api.kiln_copy(NULL, &count, out, sizeof count, stream));
    printf("%d\n", count);
}

static void release_memory_and_stream(void) {
    (void)api.kiln_free(out);
    api.kiln_stream_destroy(stream);
    out = NULL;
    stream = NULL;
}

static void release_all(void) {
    release_memory_and_stream();
    api.kiln_kernel_destroy(kernel);
    kernel = NULL;
    puts("released");
}

static void in_child(void (*scene)(void)) {
    fflush(stdout);
    pid_t child = fork();
    if (child == 0) {
        alarm(60);
        scene();
        fflush(stdout);
        _exit(0);
    }
    int status = -1;
    waitpid(child, &status, 0);
    printf("child %d\n", status);
}

static void fork_after_compile(void) {
    kiln_program *program;
    kiln_image *image;
    check(api.kiln_program_create(&program));
    check(api.kiln_program_add_source(program, "count.cu", source));
    check(api.kiln_image_build(program, NULL, &image));
    api.kiln_image_destroy(image);
    api.kiln_program_destroy(program);
    in_child(print_count);
    print_count();
}

static void try_the_gpu(void) {
    void *memory;
    report(launch(out));
    report(api.kiln_alloc(NULL, 1, &memory));
    release_all();
}

static void fork_after_launch(void) {
    print_count();
    in_child(try_the_gpu);
    print_count();
}

/* What cudaDeviceReset() does. It touches only this process's context. */
static void reset_context(void) {
    if (cuda_calls_open().cuDevicePrimaryCtxReset_v2(0)) puts("the reset failed");
}

static void reset(void) {
    print_count();
    print_count();
    reset_context();
    release_memory_and_stream();
    print_count();
    reset_context();
    release_all();
}

/* The driver tends to give the old addresses out again. */
static void release_late_after_reset(void) {
    void *pooled;
    print_count();
    check(api.kiln_stream_alloc(NULL, NULL, 1, &pooled));
    check(api.kiln_device_synchronize(NULL));
    reset_context();
    int *old_out = out;
    kiln_stream old_stream = stream;
    out = NULL;
    stream = NULL;
    print_count();
    check(api.kiln_free(old_out));
    api.kiln_stream_destroy(old_stream);
    check(api.kiln_stream_free(NULL, stream, pooled));
    print_count();
    release_all();
}

static void fault(void) {
    print_count();
    check(launch(NULL));
    report(api.kiln_stream_synchronize(NULL, stream));
    try_the_gpu();
}

/* Registered before the driver's own handlers, so it runs after them. */
static void release_at_exit(void) {
    if (atexit(release_all) == 0) print_count();
}

static void close_and_reopen(void) {
    print_count();
    release_all();
    kiln_dynload_close(&api);
    check(kiln_dynload_open(&api, library));
    print_count();
    kiln_dynload_close(&api);
}

int main(int count, char **words) {
#define SCENE(name) \
    { #name, name }
    static const struct {
        const char *name;
        void (*play)(void);
    } scenes[] = {SCENE(print_count),
                  SCENE(fork_after_compile),
                  SCENE(fork_after_launch),
                  SCENE(reset),
                  SCENE(fault),
                  SCENE(release_at_exit),
                  SCENE(close_and_reopen),
                  SCENE(release_late_after_reset)};
    for (size_t i = 0; count == 3 && i < sizeof scenes / sizeof *scenes; i++) {
        if (strcmp(words[2], scenes[i].name) != 0) continue;
        library = words[1];
        check(kiln_dynload_open(&api, library));
        scenes[i].play();
        return 0;
    }
    return 2;
}
