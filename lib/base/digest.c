#include "base/digest.h"

#include "base/error.h"

hasher hasher_start(void) {
    return (hasher){.state = shabal_initial()};
}

static void absorb(hasher *h, const uint8_t *blocks, size_t count, uint64_t first_number) {
    shabal_state state = h->state;
    for (size_t i = 0; i < count; i++) {
        uint32_t m[16];
        shabal_load(m, blocks + i * SHABAL_BLOCK_BYTES);
        shabal_round(&state, m, first_number + i);
    }
    h->state = state;
}

void hasher_add(hasher *h, const void *data, size_t size) {
    const uint8_t *next = data;
    while (size) {
        size_t held = h->length % SHABAL_BLOCK_BYTES, taken;
        uint64_t number = h->length / SHABAL_BLOCK_BYTES + 1;
        if (held == 0 && size >= SHABAL_BLOCK_BYTES) {
            taken = size - size % SHABAL_BLOCK_BYTES;
            absorb(h, next, taken / SHABAL_BLOCK_BYTES, number);
        } else {
            taken = MIN(size, SHABAL_BLOCK_BYTES - held);
            memcpy(h->pending + held, next, taken);
            if (held + taken == SHABAL_BLOCK_BYTES) absorb(h, h->pending, 1, number);
        }
        h->length += taken;
        next += taken;
        size -= taken;
    }
}

void hasher_text(hasher *h, const char *text) {
    hasher_add(h, text, strlen(text) + 1);
}

digest hasher_finish(hasher *h) {
    uint32_t m[16], words[8];
    digest result;
    shabal_load_padded(m, h->pending, (uint32_t)(h->length % SHABAL_BLOCK_BYTES));
    shabal_finish(&h->state, m, h->length / SHABAL_BLOCK_BYTES + 1, 1, words);
    shabal_store(result.bytes, words);
    return result;
}

digest digest_of(const void *data, size_t size) {
    hasher h = hasher_start();
    hasher_add(&h, data, size);
    return hasher_finish(&h);
}

digest_hex digest_to_hex(digest value) {
    digest_hex hex = {{0}};
    for (size_t i = 0; i < sizeof value.bytes; i++) {
        hex.text[2 * i] = "0123456789abcdef"[value.bytes[i] >> 4];
        hex.text[2 * i + 1] = "0123456789abcdef"[value.bytes[i] & 15];
    }
    return hex;
}

uint64_t digest_to_number(digest value) {
    uint64_t number;
    memcpy(&number, value.bytes, sizeof number);
    return number;
}
