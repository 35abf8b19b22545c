/* No device, kind of memory, alignment, memory limit or block size changes a ready-made result.
 * The measure is the CPU, given one element at a time. */
#include "builtin/placed.h"
#include "chance.h"

#include <stdlib.h>

enum { ROUNDS = 40, NONCE_ROUNDS = 5, WIDEST_SKEW = 16, LEAST_LIMIT = 1 << 16 };

static placed anywhere(const void *content, size_t bytes) {
    size_t skew = any_below(2) ? any_below(WIDEST_SKEW) : 0;
    return place((kiln_memory_kind)any_below((size_t)kind_count()), skew, content, bytes);
}

/* The default, or a limit that mostly takes several batches. */
static size_t any_limit(void) {
    return any_below(4) ? LEAST_LIMIT + any_size(20) : 0;
}

static void doubling(void **state) {
    (void)state;
    for (int round = 0; round < ROUNDS; round++) {
        size_t count = any_size(20), bytes = count * sizeof(uint32_t);
        uint32_t *values = any_bytes(bytes);
        placed in = anywhere(values, bytes), out = anywhere(NULL, bytes);
        size_t limit = any_limit();
        assert_ok(kiln_double_i32_with(tested_device(), in.start, out.start, count,
                                       KILN_BUILTIN_OPTIONS(.memory_limit = limit)));
        check_and_free(in, values);
        for (size_t i = 0; i < count; i++)
            values[i] *= 2;
        check_and_free(out, values);
        free(values);
    }
}

static void check_hashes(bool are_varying) {
    size_t count = any_size(12), length = any_size(10);
    size_t offset_bytes = (count + 1) * sizeof(uint64_t);
    uint64_t *offsets = any_bytes(offset_bytes);
    offsets[0] = are_varying ? any_size(8) : 0;
    for (size_t i = 0; i < count; i++)
        offsets[i + 1] = offsets[i] + (are_varying ? any_size(10) : length);
    char *data = any_bytes(offsets[count]), *wanted = any_bytes(count * KILN_DIGEST_BYTES);
    for (size_t i = 0; i < count; i++)
        assert_ok(kiln_shabal256(cpu_device(), data + offsets[i], offsets[i + 1] - offsets[i], 1,
                                 wanted + i * KILN_DIGEST_BYTES));

    placed in = anywhere(data, offsets[count]), bounds = anywhere(offsets, offset_bytes);
    placed out = anywhere(NULL, count * KILN_DIGEST_BYTES);
    const kiln_builtin_options *options = KILN_BUILTIN_OPTIONS(.memory_limit = any_limit());
    if (are_varying)
        assert_ok(kiln_shabal256_varying_with(tested_device(), in.start, bounds.start, count,
                                              out.start, options));
    else
        assert_ok(
            kiln_shabal256_with(tested_device(), in.start, length, count, out.start, options));
    check_and_free(out, wanted);
    check_and_free(in, data);
    check_and_free(bounds, offsets);
    free(offsets), free(data), free(wanted);
}

static void hashes(void **state) {
    (void)state;
    for (int round = 0; round < ROUNDS; round++)
        check_hashes(round % 2);
}

/* One at a time is too slow for a GPU's counts. The CPU's own run shows that it is the same. */
static char *wanted_nonces(uint64_t account, uint64_t first, size_t count,
                           kiln_nonce_format format) {
    static char one[KILN_NONCE_BYTES];
    char *all = any_bytes(count * KILN_NONCE_BYTES);
    if (is_testing_gpu()) {
        assert_ok(kiln_nonces(cpu_device(), account, first, count, format, all));
        return all;
    }
    for (size_t i = 0; i < count; i++) {
        assert_ok(kiln_nonces(cpu_device(), account, first + i, 1,
                              format == KILN_POC1 ? KILN_POC1 : KILN_POC2, one));
        for (size_t scoop = 0; scoop < KILN_NONCE_SCOOPS; scoop++) {
            size_t at =
                format == KILN_POC2_PLOT ? scoop * count + i : i * KILN_NONCE_SCOOPS + scoop;
            memcpy(all + at * KILN_SCOOP_BYTES, one + scoop * KILN_SCOOP_BYTES, KILN_SCOOP_BYTES);
        }
    }
    return all;
}

/* Each block size is a compilation and each batch takes 0.4 s, so there are few of both. */
static void nonces(void **state) {
    (void)state;
    enum { WARP = 32, ONE_WARP_BYTES = 80 * KILN_NONCE_BYTES };
    const size_t blocks[] = {0, 1 + any_below(WARP), 1 + any_below(1024)};
    for (int round = 0; round < NONCE_ROUNDS; round++) {
        size_t count = is_testing_gpu() ? WARP + 1 + any_below(WARP) : 2 + any_below(4);
        uint64_t account = any_word(), first = any_word() >> 1;
        kiln_nonce_format format = KILN_POC1 + round % KILN_POC2_PLOT;
        char *wanted = wanted_nonces(account, first, count, format);
        placed out = anywhere(NULL, count * KILN_NONCE_BYTES);
        size_t limit = round % 2 ? 0 : ONE_WARP_BYTES + any_size(20);
        assert_ok(kiln_nonces_with(
            tested_device(), account, first, count, format, out.start,
            KILN_BUILTIN_OPTIONS(.memory_limit = limit, .block_threads = blocks[round / 2])));
        check_and_free(out, wanted);
        free(wanted);
    }
}

int main(int count, char **args) {
    choose_device(count, args);
    const struct CMUnitTest tests[] = {SEEDED_TEST(doubling), SEEDED_TEST(hashes),
                                       SEEDED_TEST(nonces)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
