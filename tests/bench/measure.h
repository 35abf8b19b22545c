/* The measurements behind bench.py. Each prints lines of "name figure", and exits with a message if
 * a call fails or a result is wrong. */
#ifndef KILN_TESTS_MEASURE_H
#define KILN_TESTS_MEASURE_H

#include "nvidia/cuda_api.h"

#include <kiln/builtin.h>

#include <stdbool.h>

#define GIB ((size_t)1 << 30)

extern kiln_device *gpu, *cpu;
extern kiln_device_info gpu_info;

#define BARE_FUNCTIONS(X) \
    DRIVER_FUNCTIONS(X) \
    X(CUresult, cuLaunchKernel, , \
      (CUfunction, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, CUstream, \
       void **, void **))

/* The driver itself, with the GPU's context current: the baseline that Kiln is held against. */
extern struct bare_driver { BARE_FUNCTIONS(NVIDIA_POINTER) } bare;

void measure_doubling(char **args);
void measure_host_doubling(char **args);
void measure_hashing(char **args);
void measure_nonces(char **args);
void measure_pinned_nonces(char **args);
void measure_launch(char **args);
void measure_start_by_name(char **args);
void measure_start_of_file(char **args);
void measure_bare_start(char **args);

_Noreturn void stop(const char *what, const char *why);
#define OK(call) ((call) == KILN_OK ? (void)0 : stop(#call, kiln_last_error()))
#define EXPECT(condition) ((condition) ? (void)0 : stop(#condition, "is false"))

void report(const char *name, double figure);
double now(void);

/* Sorts the samples. */
double median(double *samples, size_t count);

void *host_memory(size_t bytes);
void *device_memory(size_t bytes);
void *pinned_memory(size_t bytes);

/* `bytes` is a multiple of 8. */
void fill_random(void *to, size_t bytes);

/* The GPU's time for the default stream's work between the two calls. */
void timer_start(void);
double timer_stop(void);

void *open_library(const char *path);
void load_function(void *library, const char *name, void *pointer);

#endif
