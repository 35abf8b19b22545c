#include "placed.h"

#include <stdlib.h>

enum { GUARD_BYTES = 256, POISON = 0xA5 };
static bool wants_gpu;

void choose_device(int count, char **args) {
    wants_gpu = count > 1 && strcmp(args[1], "gpu") == 0;
}

bool is_testing_gpu(void) {
    return wants_gpu;
}

kiln_device *cpu_device(void) {
    kiln_device *cpu;
    assert_ok(kiln_device_get("cpu", &cpu));
    return cpu;
}

kiln_device *tested_device(void) {
    return wants_gpu ? require_gpu() : cpu_device();
}

int kind_count(void) {
    return wants_gpu ? KILN_MEMORY_DEVICE + 1 : 1;
}

static size_t whole_bytes(placed array) {
    return GUARD_BYTES + array.skew + array.bytes + GUARD_BYTES;
}

placed place(kiln_memory_kind kind, size_t skew, const void *content, size_t bytes) {
    kiln_device *device = tested_device();
    placed array = {NULL, bytes, skew, kind};
    void *whole;
    if (kind == KILN_MEMORY_PINNED)
        assert_ok(kiln_alloc_pinned(device, whole_bytes(array), &whole));
    else
        assert_ok(kiln_alloc(kind == KILN_MEMORY_DEVICE ? device : cpu_device(), whole_bytes(array),
                             &whole));
    kiln_device *filler = kind == KILN_MEMORY_DEVICE ? device : cpu_device();
    assert_ok(kiln_fill(filler, whole, POISON, whole_bytes(array), NULL));
    array.start = (char *)whole + GUARD_BYTES + skew;
    if (content) assert_ok(kiln_copy(filler, array.start, content, bytes, NULL));
    return array;
}

void check_and_free(placed array, const void *wanted) {
    size_t before = GUARD_BYTES + array.skew;
    uint8_t *whole = (uint8_t *)array.start - before, *found = whole;
    /* A call on pageable memory has to return finished. */
    if (array.kind != KILN_MEMORY_PAGEABLE) assert_ok(kiln_device_synchronize(tested_device()));
    if (array.kind == KILN_MEMORY_DEVICE) {
        found = malloc(whole_bytes(array));
        assert_non_null(found);
        assert_ok(kiln_copy(tested_device(), found, whole, whole_bytes(array), NULL));
    }
    bool is_right = array.bytes == 0 || memcmp(found + before, wanted, array.bytes) == 0;
    bool has_guards = true;
    for (size_t i = 1; i <= GUARD_BYTES; i++)
        has_guards &= found[before - i] == POISON && found[whole_bytes(array) - i] == POISON;
    if (found != whole) free(found);
    if (!is_right || !has_guards)
        fail_msg("%zu bytes of memory kind %d at skew %zu %s", array.bytes, array.kind, array.skew,
                 is_right ? "were overrun" : "are wrong");
    assert_ok(kiln_free(whole));
}

void *random_bytes(size_t bytes) {
    static uint64_t state = 1;
    uint64_t *words = calloc(bytes / sizeof state + 1, sizeof state);
    assert_non_null(words);
    for (size_t i = 0; i <= bytes / sizeof state; i++) {
        state = state * 6364136223846793005U + 1;
        words[i] = state ^ state >> 29;
    }
    return words;
}
