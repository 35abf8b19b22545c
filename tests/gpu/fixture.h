/* What the GPU tests share. Each of these skips the test where there is no GPU, and what it gives
 * lasts until the test ends. */
#ifndef KILN_TESTS_GPU_FIXTURE_H
#define KILN_TESTS_GPU_FIXTURE_H

#include "support.h"

#define gpu_test(name) \
    { #name, fixture_run, NULL, fixture_release, (void *)(name) }
void fixture_run(void **state);
int fixture_release(void **state);

/* These take the name of a file in kernels/. */
kiln_program *program_of(const char *file);
kiln_module *module_of(const char *file);

kiln_kernel *kernel_in(kiln_module *module, const char *name);
kiln_stream new_stream(void);
kiln_device_info gpu_info(void);
unsigned gpu_arch_number(void);

/* Device memory. */
void *zeroed(size_t bytes);
void *uploaded(const void *data, size_t bytes);

/* Waits for the device, then compares the start of an array on it with these values. */
#define assert_holds(array, ...) \
    do { \
        const __typeof__(*(array)) wanted_[] = {__VA_ARGS__}; \
        assert_memory_equal(downloaded(array, sizeof wanted_), wanted_, sizeof wanted_); \
    } while (0)
void *downloaded(const void *data, size_t bytes);

#define ONE_THREAD(...) KILN_SHAPE(.grid = {1}, .block = {1}, __VA_ARGS__)
#define assert_cuda(call) assert_int_equal(call, 0)

#endif
