/* Fails each of the library's allocations in turn. The linker sends them here, with --wrap. */
#include "isolated.h"

#include <stdatomic.h>

static atomic_int allocations_to_pass = -1, live_blocks;
static const char *unit;

static bool is_due(void) {
    return allocations_to_pass-- == 0;
}

static void *counted(void *block) {
    live_blocks += block != NULL;
    return block;
}

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names. */
#define WRAP(result, name, parameters) \
    result __real_##name parameters; \
    result __wrap_##name parameters; \
    result __wrap_##name parameters

WRAP(void *, malloc, (size_t size)) {
    return is_due() ? NULL : counted(__real_malloc(size));
}

WRAP(void *, calloc, (size_t count, size_t size)) {
    return is_due() ? NULL : counted(__real_calloc(count, size));
}

WRAP(char *, strdup, (const char *text)) {
    return is_due() ? NULL : counted(__real_strdup(text));
}

WRAP(void *, realloc, (void *block, size_t size)) {
    return is_due() ? NULL : __real_realloc(block, size);
}

WRAP(void, free, (void *block)) {
    live_blocks -= block != NULL;
    __real_free(block);
}

/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

static kiln_status build_and_launch(void) {
    kiln_program *program;
    kiln_module *module = NULL;
    kiln_kernel *kernel = NULL;
    void *memory = NULL;
    kiln_status status = kiln_program_create(&program);
    if (!status) status = kiln_program_add_file(program, unit);
    if (!status) status = kiln_program_add_source(program, "f.cu", "__device__ int f(){return 1;}");
    if (!status) status = kiln_program_add_option(program, "-rdc");
    if (!status) status = kiln_module_build(NULL, program, &module);
    if (!status) status = kiln_module_kernel(module, "k", &kernel);
    if (!status) status = kiln_alloc(NULL, sizeof(int), &memory);
    if (!status) status = KILN_LAUNCH(kernel, KILN_SHAPE(.threads = 1), memory);
    if (status) assert_fails(status, KILN_ERROR_NO_MEMORY, "out of memory");
    assert_ok(kiln_free(memory));
    kiln_kernel_destroy(kernel);
    kiln_module_destroy(module);
    kiln_program_destroy(program);
    return status;
}

static void fail_each_allocation(bool is_cold) {
    scratch_write("f.h", "__device__ int f();");
    unit = scratch_write("k.cu", "#include \"f.h\"\n__global__ void k(int *p) { *p = f(); }");
    assert_ok(build_and_launch());
    int failures = 0;
    for (int passing = 0;; passing++) {
        if (is_cold) assert_ok(kiln_cache_clear());
        int before = live_blocks;
        allocations_to_pass = passing;
        kiln_status status = build_and_launch();
        bool none_failed = atomic_exchange(&allocations_to_pass, -1) >= 0;
        assert_int_equal(live_blocks, before);
        assert_int_equal(stand_in.live_objects, 0);
        failures += status != KILN_OK;
        if (!none_failed) continue;
        assert_ok(status);
        break;
    }
    assert_true(failures > 5);
}

static void a_cold_build_survives_and_leaks_nothing(void) {
    fail_each_allocation(true);
}

static void a_warm_build_survives_and_leaks_nothing(void) {
    fail_each_allocation(false);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        isolated_test(a_cold_build_survives_and_leaks_nothing),
        isolated_test(a_warm_build_survives_and_leaks_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
