#include "chance.h"

#include <stdlib.h>

static uint64_t position;

int chance_start(void **state) {
    (void)state;
    const char *seed = getenv("KILN_TEST_SEED");
    position = seed ? strtoull(seed, NULL, 10) : 1;
    return 0;
}

static uint64_t any_half(void) {
    position = position * 6364136223846793005U + 1;
    return position >> 32;
}

uint64_t any_word(void) {
    uint64_t high = any_half();
    return high << 32 | any_half();
}

size_t any_below(size_t end) {
    return any_half() % end;
}

size_t any_size(unsigned bits) {
    return any_below(((size_t)1 << any_below(bits + 1)) + 1);
}

void *any_bytes(size_t count) {
    uint8_t *bytes = malloc(count + 1);
    assert_non_null(bytes);
    for (size_t i = 0; i < count; i++)
        bytes[i] = (uint8_t)any_half();
    return bytes;
}
