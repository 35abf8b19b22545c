/* Runs many loads and launches, checks every result, and fails if memory use grows after a warm-up.
 * It needs a GPU that nothing else is using, so it is in no suite. */
#include <kiln/builtin.h>
#include <kiln/tune.h>

#include <malloc.h>
#include <pthread.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { CYCLES = 10000, TUNINGS = 1000, LAUNCHES = 1000000, THREADS = 8, WARM_UP_SHARE = 5 };

/* Each is less than the smallest leak in every cycle would add: a heap block, a page, or a device
 * allocation of 512 bytes. */
enum { HEAP_SLACK = 128 << 10, RESIDENT_SLACK = 8 << 20, DEVICE_SLACK = 2 << 20 };

static const char source[] =
    "__device__ int offset;\n"
    "__global__ void look_up(unsigned long long texture, int *out) {\n"
    "    *out = offset + tex1D<int>(texture, 1.5f);\n"
    "}\n"
    "__global__ void add_to(int *sum, int value) { atomicAdd(sum, value); }\n"
    "template <int N> __global__ void set(int *out) { *out = N; }\n";

static kiln_device *gpu;
static kiln_program *program;
static _Atomic int wrong_results;

static void check(kiln_status status) {
    if (status == KILN_OK) return;
    fprintf(stderr, "soak: %s\n", kiln_last_error());
    _exit(1);
}

static void expect(bool holds, const char *what) {
    if (holds) return;
    fprintf(stderr, "soak: cannot %s\n", what);
    _exit(1);
}

static void cycle(int number) {
    kiln_module *module;
    kiln_kernel *kernel;
    kiln_stream stream;
    kiln_event event;
    kiln_texture texture;
    void *on_device, *pinned, *managed;
    const int32_t texels[] = {0, 7};
    check(kiln_module_build(gpu, program, &module));
    check(kiln_module_kernel(module, "look_up", &kernel));
    check(kiln_stream_create(gpu, &stream));
    check(kiln_event_create(gpu, &event));
    check(kiln_alloc(gpu, sizeof(int32_t), &on_device));
    check(kiln_alloc_pinned(gpu, sizeof(int32_t), &pinned));
    /* No kernel uses it, since the driver would give its pages back at no fixed time. */
    check(kiln_alloc_managed(gpu, sizeof(int32_t), &managed));
    kiln_texture_options options = {sizeof options, texels, 2, .kind = KILN_KIND_INT32};
    check(kiln_texture_create(gpu, &options, &texture));

    check(kiln_module_write(module, "offset", &number, sizeof number, stream));
    check(KILN_LAUNCH(kernel, KILN_SHAPE(.grid = {1, 1, 1}, .block = {1, 1, 1}, .stream = stream),
                      texture, on_device));
    check(kiln_double_i32_with(gpu, on_device, pinned, 1, KILN_BUILTIN_OPTIONS(.stream = stream)));
    check(kiln_event_record(gpu, event, stream));
    check(kiln_event_synchronize(gpu, event));
    wrong_results += *(int32_t *)pinned != 2 * (number + texels[1]);

    kiln_module_destroy(module);
    kiln_kernel_destroy(kernel);
    kiln_texture_destroy(gpu, texture);
    kiln_event_destroy(event);
    kiln_stream_destroy(stream);
    check(kiln_free(managed));
    check(kiln_free(pinned));
    check(kiln_free(on_device));
}

static void run_cycles(int count) {
    for (int number = 0; number < count; number++)
        cycle(number);
}

static int32_t one_thread(void *user, const kiln_trial *trial, kiln_shape *shape) {
    (void)user, (void)trial;
    shape->threads = 1;
    return true;
}

/* The tuner builds in the background and times launches. Its winner's module gives an instance. */
static void tune_once(int32_t *out) {
    const kiln_tune_options options = {
        .size = sizeof options,
        .kernel = "set<N>",
        .knobs = &(kiln_knob){"N", (const char *const[]){"1", "2", NULL}, false},
        .knob_count = 1,
        .rule = one_thread,
        .args = (kiln_arg[]){KILN_ARG(out)},
        .arg_count = 1,
        .outputs = &(kiln_output){out, 1, KILN_KIND_INT32, &(int32_t){2}},
        .output_count = 1,
        .flags = KILN_TUNE_AGAIN | KILN_TUNE_COLD_L2};
    const kiln_tuning *tuning;
    kiln_kernel *instance;
    *out = 0;
    check(kiln_tune(gpu, program, &options, &tuning));
    check(kiln_module_kernel(kiln_kernel_module(tuning->kernel), "set<3>", &instance));
    check(KILN_LAUNCH(instance, tuning->best->shape, out));
    check(kiln_device_synchronize(gpu));
    wrong_results += tuning->best->numbers[0] != 2 || *out != 3;

    kiln_kernel_destroy(instance);
    kiln_tuning_destroy(tuning);
}

static void run_tunings(int count) {
    for (int i = 0; i < count; i++) {
        void *out;
        check(kiln_alloc_pinned(gpu, sizeof(int32_t), &out));
        tune_once(out);
        check(kiln_free(out));
    }
}

typedef struct launcher {
    kiln_kernel *kernel;
    int count;
} launcher;

/* The three kinds of launch take turns. */
static void *launch_many(void *context) {
    const launcher *order = context;
    kiln_shape shape = kiln_grid(1, 1);
    struct {
        void *sum;
        int32_t value;
    } args;
    int32_t wanted = 0, found;
    check(kiln_stream_create(gpu, &shape.stream));
    check(kiln_alloc(gpu, sizeof found, &args.sum));
    check(kiln_fill(gpu, args.sum, 0, sizeof found, shape.stream));
    for (int i = 0; i < order->count; i++) {
        wanted += args.value = i % 1000;
        if (i % 3 == 0)
            check(KILN_LAUNCH(order->kernel, &shape, args.sum, args.value));
        else if (i % 3 == 1)
            check(kiln_launch_packed(order->kernel, &shape, &args, sizeof args));
        else
            check(kiln_launch_unchecked(order->kernel, &shape, (void *[]){&args.sum, &args.value}));
    }
    check(kiln_copy(gpu, &found, args.sum, sizeof found, shape.stream));
    wrong_results += found != wanted;
    check(kiln_free(args.sum));
    kiln_stream_destroy(shape.stream);
    return NULL;
}

static void run_launches(int count) {
    launcher order = {.count = count / THREADS};
    check(kiln_kernel_build(gpu, source, "add_to", &order.kernel));
    pthread_t threads[THREADS];
    for (int i = 0; i < THREADS; i++)
        expect(pthread_create(&threads[i], NULL, launch_many, &order) == 0, "start a thread");
    for (int i = 0; i < THREADS; i++)
        pthread_join(threads[i], NULL);
    kiln_kernel_destroy(order.kernel);
}

typedef struct usage {
    long long resident, heap, device_free;
} usage;

static long long resident_bytes(void) {
    char line[256], *after_size;
    FILE *pages = fopen("/proc/self/statm", "r");
    expect(pages && fgets(line, sizeof line, pages), "read /proc/self/statm");
    fclose(pages);
    (void)strtoll(line, &after_size, 10);
    return strtoll(after_size, NULL, 10) * sysconf(_SC_PAGESIZE);
}

static usage measure(const char *when) {
    size_t device_free;
    check(kiln_device_synchronize(gpu));
    check(kiln_device_available_bytes(gpu, &device_free));
    struct mallinfo2 heap = mallinfo2();
    usage now = {resident_bytes(), (long long)(heap.uordblks + heap.hblkhd),
                 (long long)device_free};
    printf("  %-14s resident %lld, heap in use %lld, free on the device %lld bytes\n", when,
           now.resident, now.heap, now.device_free);
    return now;
}

static bool is_within(const char *what, long long growth, int slack) {
    printf("  %s grew by %lld bytes, of %d allowed\n", what, growth, slack);
    return growth <= slack;
}

static bool soak(const char *what, void (*run)(int), int count) {
    printf("%d %s\n", count, what);
    wrong_results = 0;
    run(count / WARM_UP_SHARE);
    usage warm = measure("after warm-up:");
    run(count);
    usage last = measure("at the end:");
    bool is_flat = is_within("resident memory", last.resident - warm.resident, RESIDENT_SLACK);
    is_flat &= is_within("the heap", last.heap - warm.heap, HEAP_SLACK);
    is_flat &= is_within("device memory", warm.device_free - last.device_free, DEVICE_SLACK);
    printf("  %d wrong results\n", wrong_results);
    return is_flat && wrong_results == 0;
}

int main(void) {
    (void)setvbuf(stdout, NULL, _IOLBF, 0);
    check(kiln_device_get("cuda:0", &gpu));
    check(kiln_program_create(&program));
    check(kiln_program_add_source(program, "soak.cu", source));
    bool passed = soak("cycles of load, launch and destroy", run_cycles, CYCLES);
    passed &= soak("tunings, each with an instance on demand", run_tunings, TUNINGS);
    passed &= soak("launches from 8 threads", run_launches, LAUNCHES);
    kiln_program_destroy(program);
    puts(passed ? "passed" : "FAILED");
    return !passed;
}
