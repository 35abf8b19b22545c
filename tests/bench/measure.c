#include "measure.h"

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

kiln_device *gpu, *cpu;
kiln_device_info gpu_info = {.size = sizeof gpu_info};
struct bare_driver bare;
static kiln_event started, stopped;

void stop(const char *what, const char *why) {
    fprintf(stderr, "%s: %s\n", what, why);
    exit(1);
}

void report(const char *name, double figure) {
    printf("%s %.9g\n", name, figure);
}

double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static int compare(const void *left, const void *right) {
    double a = *(const double *)left, b = *(const double *)right;
    return (a > b) - (a < b);
}

double median(double *samples, size_t count) {
    qsort(samples, count, sizeof *samples, compare);
    return samples[count / 2];
}

void *host_memory(size_t bytes) {
    void *memory;
    OK(kiln_alloc(cpu, bytes, &memory));
    return memory;
}

void *device_memory(size_t bytes) {
    void *memory;
    OK(kiln_alloc(gpu, bytes, &memory));
    return memory;
}

void *pinned_memory(size_t bytes) {
    void *memory;
    OK(kiln_alloc_pinned(gpu, bytes, &memory));
    return memory;
}

void fill_random(void *to, size_t bytes) {
    static uint64_t state = 1;
    for (size_t i = 0; i < bytes / sizeof state; i++) {
        state = state * 6364136223846793005U + 1;
        ((uint64_t *)to)[i] = state ^ state >> 29;
    }
}

void timer_start(void) {
    OK(kiln_event_record(gpu, started, NULL));
}

double timer_stop(void) {
    double seconds;
    OK(kiln_event_record(gpu, stopped, NULL));
    OK(kiln_event_elapsed(gpu, started, stopped, &seconds));
    return seconds;
}

void *open_library(const char *path) {
    void *library = dlopen(path, RTLD_NOW);
    if (!library) stop(path, dlerror());
    return library;
}

void load_function(void *library, const char *name, void *pointer) {
    void *function = dlsym(library, name);
    if (!function) stop(name, dlerror());
    memcpy(pointer, &function, sizeof function);
}

static void open_devices(void) {
    void *context;
    OK(kiln_device_get("cpu", &cpu));
    OK(kiln_device_get("cuda:0", &gpu));
    OK(kiln_device_get_info(gpu, &gpu_info));
    OK(kiln_device_cuda_context(gpu, &context));
    OK(kiln_event_create(gpu, &started));
    OK(kiln_event_create(gpu, &stopped));
    void *driver = open_library("libcuda.so.1");
#define LOAD(result, name, suffix, parameters) load_function(driver, #name #suffix, &bare.name);
    BARE_FUNCTIONS(LOAD)
    EXPECT(bare.cuCtxPushCurrent(context) == CUDA_SUCCESS);
}

static void describe(char **args) {
    (void)args;
    kiln_compiler_info compiler = {.size = sizeof compiler};
    OK(kiln_compiler_get_info(&compiler));
    printf("%s\n%u\n%s\n", gpu_info.model, compiler.version, compiler.nvrtc);
}

int main(int count, char **args) {
    static const struct {
        const char *name;
        int argument_count;
        void (*measure)(char **);
    } measurements[] = {{"describe", 0, describe},
                        {"doubling", 0, measure_doubling},
                        {"host-doubling", 0, measure_host_doubling},
                        {"hashing", 0, measure_hashing},
                        {"nonces", 0, measure_nonces},
                        {"pinned-nonces", 0, measure_pinned_nonces},
                        {"launch", 0, measure_launch},
                        {"start-by-name", 1, measure_start_by_name},
                        {"start-of-file", 1, measure_start_of_file},
                        {"bare-start", 2, measure_bare_start}};
    for (size_t i = 0; i < sizeof measurements / sizeof *measurements; i++) {
        if (count != 2 + measurements[i].argument_count ||
            strcmp(args[1], measurements[i].name) != 0)
            continue;
        open_devices();
        measurements[i].measure(args + 2);
        return 0;
    }
    fputs("This program is a part of tests/bench/bench.py. Run that.\n", stderr);
    return 2;
}
