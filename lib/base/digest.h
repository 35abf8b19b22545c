/* Shabal-256 on the host, for cache keys, checksums and the CPU device. */
#ifndef KILN_BASE_DIGEST_H
#define KILN_BASE_DIGEST_H

#include "kernels/shabal.h"

typedef struct digest {
    uint8_t bytes[SHABAL_DIGEST_BYTES];
} digest;

typedef struct digest_hex {
    char text[2 * SHABAL_DIGEST_BYTES + 1];
} digest_hex;

typedef struct hasher {
    shabal_state state;
    uint64_t length;
    uint8_t pending[SHABAL_BLOCK_BYTES];
} hasher;

hasher hasher_start(void);
void hasher_add(hasher *h, const void *data, size_t size);

/* Adds the text with its NUL, so that two fields cannot run into each other. */
void hasher_text(hasher *h, const char *text);
digest hasher_finish(hasher *h);

digest digest_of(const void *data, size_t size);
digest_hex digest_to_hex(digest value);
uint64_t digest_to_number(digest value);

#endif
