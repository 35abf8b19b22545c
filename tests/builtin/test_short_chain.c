/* The nonce kernel's own source with a shorter chain, which compute-sanitizer's racecheck gets
 * through in seconds. The chain is still long enough to wrap both rings of the window. */
#include "kernels/nonces.h"
#include "placed.h"
#include "wrap.h"

#include <stdlib.h>

enum { DIGESTS = 160, ACCOUNT = 7, FIRST = 3 };

/* The GPU is made to look like one multiprocessor of another card, so all warps share a block. */
typedef struct card {
    size_t nonces, block_threads; /* A size that is never precompiled. */
    size_t shared_bytes, l2_bytes;
} card;

enum { MOST_NONCES = 70 };

static const card usual = {37, 480, 48 << 10, 64 << 10};
/* One block of the window on chip, and only for two warps at a time. */
static const card cramped = {MOST_NONCES, 1000, 2 * (size_t)WARP_SHARED_BYTES(1), 0};
static const card *pretended = &usual;

WRAP(const char *, embedded_text, (const char *name)) {
    static const char setting[] = "NONCE_DIGESTS = 8192";
    const char *text = REAL(embedded_text)(name);
    if (strcmp(name, "nonces.h") != 0) return text;
    const char *at = strstr(text, setting);
    assert_non_null(at);
    return test_format("%.*sNONCE_DIGESTS = %d%s", (int)(at - text), text, DIGESTS,
                       at + strlen(setting));
}

WRAP(kiln_status, kiln_device_get_info, (kiln_device * device, kiln_device_info *info)) {
    kiln_status status = REAL(kiln_device_get_info)(device, info);
    info->multiprocessors = 1;
    info->max_block_shared_bytes = pretended->shared_bytes;
    info->l2_bytes = pretended->l2_bytes;
    return status;
}

WRAP(kiln_status, kiln_launch,
     (kiln_kernel * kernel, const kiln_shape *shape, const kiln_arg *args, size_t count)) {
    assert_in_range(shape->shared_bytes, 1, pretended->shared_bytes);
    return REAL(kiln_launch)(kernel, shape, args, count);
}

static void hash(const void *message, size_t length, void *digest) {
    assert_ok(kiln_shabal256(cpu_device(), message, length, 1, digest));
}

static void poc2_nonce(uint64_t number, size_t digests, uint8_t *out) {
    size_t bytes = digests * KILN_DIGEST_BYTES, window = WINDOW_DIGESTS * KILN_DIGEST_BYTES;
    uint8_t *chain = random_bytes(bytes + NONCE_SEED_BYTES), key[KILN_DIGEST_BYTES];
    nonce_seed((uint32_t *)(chain + bytes), ACCOUNT, number);
    for (size_t at = bytes; at > 0; at -= KILN_DIGEST_BYTES) {
        size_t known = bytes + NONCE_SEED_BYTES - at;
        hash(chain + at, known < window ? known : window, chain + at - KILN_DIGEST_BYTES);
    }
    hash(chain, bytes + NONCE_SEED_BYTES, key);
    for (size_t at = 0; at < digests; at++)
        for (size_t i = 0; i < sizeof key; i++)
            out[(at % 2 ? digests - at : at) * sizeof key + i] =
                chain[at * sizeof key + i] ^ key[i];
    free(chain);
}

static void the_reference_gives_real_nonces_at_full_length(void **state) {
    (void)state;
    static uint8_t wanted[KILN_NONCE_BYTES], found[KILN_NONCE_BYTES];
    assert_ok(kiln_nonces(cpu_device(), ACCOUNT, FIRST, 1, KILN_POC2, wanted));
    poc2_nonce(FIRST, NONCE_DIGESTS, found);
    assert_true(memcmp(found, wanted, sizeof wanted) == 0);
}

static void a_short_chain_matches_the_reference(void **state) {
    pretended = *state;
    kiln_device *gpu = require_gpu();
    static uint8_t wanted[MOST_NONCES][KILN_NONCE_BYTES];
    memset(wanted, 0, sizeof wanted);
    placed out = place(KILN_MEMORY_DEVICE, 0, wanted, sizeof wanted);
    for (size_t i = 0; i < pretended->nonces; i++)
        poc2_nonce(FIRST + i, DIGESTS, wanted[i]);
    assert_ok(kiln_nonces_with(gpu, ACCOUNT, FIRST, pretended->nonces, KILN_POC2, out.start,
                               KILN_BUILTIN_OPTIONS(.block_threads = pretended->block_threads)));
    check_and_free(out, wanted);
}

int main(int count, char **args) {
    choose_device(count, args);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_reference_gives_real_nonces_at_full_length),
        {"a_short_chain_on_a_card_with_48_kb", a_short_chain_matches_the_reference,
         .initial_state = (void *)&usual},
        {"a_short_chain_on_a_cramped_card", a_short_chain_matches_the_reference,
         .initial_state = (void *)&cramped},
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
