#include "fixture.h"

#include <stdlib.h>

typedef enum held_kind { PROGRAM, MODULE, KERNEL, STREAM, DEVICE_MEMORY, HOST_MEMORY } held_kind;

static struct held {
    held_kind kind;
    void *handle;
} held[256];
static size_t held_count;

static void *hold(held_kind kind, void *handle) {
    assert_in_range(held_count, 0, sizeof held / sizeof *held - 1);
    held[held_count++] = (struct held){kind, handle};
    return handle;
}

void fixture_run(void **state) {
    ((void (*)(void)) * state)();
}

/* Oldest first, so that every test also destroys a module before its kernels. */
int fixture_release(void **state) {
    (void)state;
    int failures = 0;
    for (size_t i = 0; i < held_count; i++) {
        void *handle = held[i].handle;
        switch (held[i].kind) {
        case PROGRAM: kiln_program_destroy(handle); break;
        case MODULE: kiln_module_destroy(handle); break;
        case KERNEL: kiln_kernel_destroy(handle); break;
        case STREAM: kiln_stream_destroy(handle); break;
        case DEVICE_MEMORY: failures += kiln_free(handle) != KILN_OK; break;
        case HOST_MEMORY: free(handle); break;
        }
    }
    held_count = 0;
    return failures;
}

kiln_program *program_of(const char *file) {
    require_gpu();
    kiln_program *program;
    assert_ok(kiln_program_create(&program));
    hold(PROGRAM, program);
    assert_ok(kiln_program_add_file(program, test_format("%s/%s", KERNELS_FOLDER, file)));
    return program;
}

kiln_module *module_of(const char *file) {
    kiln_module *module;
    assert_ok(kiln_module_build(require_gpu(), program_of(file), &module));
    return hold(MODULE, module);
}

kiln_kernel *kernel_in(kiln_module *module, const char *name) {
    kiln_kernel *kernel;
    assert_ok(kiln_module_kernel(module, name, &kernel));
    return hold(KERNEL, kernel);
}

kiln_stream new_stream(void) {
    kiln_stream stream;
    assert_ok(kiln_stream_create(require_gpu(), &stream));
    return hold(STREAM, stream);
}

kiln_device_info gpu_info(void) {
    kiln_device_info info = {.size = sizeof info};
    assert_ok(kiln_device_get_info(require_gpu(), &info));
    return info;
}

unsigned gpu_arch_number(void) {
    return (unsigned)strtoul(gpu_info().arch + strlen("sm_"), NULL, 10);
}

static void *allocated(size_t bytes) {
    void *memory;
    assert_ok(kiln_alloc(require_gpu(), bytes, &memory));
    return hold(DEVICE_MEMORY, memory);
}

void *zeroed(size_t bytes) {
    void *memory = allocated(bytes);
    assert_ok(kiln_fill(NULL, memory, 0, bytes, NULL));
    assert_ok(kiln_device_synchronize(NULL));
    return memory;
}

void *uploaded(const void *data, size_t bytes) {
    void *memory = allocated(bytes);
    assert_ok(kiln_copy(NULL, memory, data, bytes, NULL));
    return memory;
}

void *downloaded(const void *data, size_t bytes) {
    void *copy = hold(HOST_MEMORY, malloc(bytes));
    assert_ok(kiln_device_synchronize(NULL));
    assert_ok(kiln_copy(NULL, copy, data, bytes, NULL));
    return copy;
}
