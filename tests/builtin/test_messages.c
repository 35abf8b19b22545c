/* Batches of Shabal-256, against single messages on the CPU, which test_vectors.py checks. */
#include "placed.h"

#include <stdlib.h>

typedef struct messages {
    size_t count;
    uint64_t *offsets;
    char *data, *digests;
} messages;

/* Message i has `length` + i * `step` % 300 bytes. */
static messages make_messages(size_t count, size_t lead, size_t length, size_t step) {
    messages made = {count, random_bytes((count + 1) * sizeof(uint64_t)), NULL,
                     random_bytes(count * KILN_DIGEST_BYTES)};
    made.offsets[0] = lead;
    for (size_t i = 0; i < count; i++)
        made.offsets[i + 1] = made.offsets[i] + length + i * step % 300;
    made.data = random_bytes(made.offsets[count]);
    for (size_t i = 0; i < count; i++)
        assert_ok(kiln_shabal256(cpu_device(), made.data + made.offsets[i],
                                 made.offsets[i + 1] - made.offsets[i], 1,
                                 made.digests + i * KILN_DIGEST_BYTES));
    return made;
}

static void free_messages(messages made) {
    free(made.offsets);
    free(made.data);
    free(made.digests);
}

static void check_equal(messages made, int from, int to, size_t skew, size_t memory_limit) {
    placed data = place(from, skew, made.data, made.offsets[made.count]);
    placed digests = place(to, skew, NULL, made.count * KILN_DIGEST_BYTES);
    assert_ok(kiln_shabal256_with(tested_device(), data.start, made.offsets[1], made.count,
                                  digests.start,
                                  KILN_BUILTIN_OPTIONS(.memory_limit = memory_limit)));
    check_and_free(digests, made.digests);
    check_and_free(data, made.data);
}

static void check_varying(messages made, const int kinds[3], size_t skew, size_t memory_limit) {
    placed data = place(kinds[0], skew, made.data, made.offsets[made.count]);
    placed offsets = place(kinds[1], skew, made.offsets, (made.count + 1) * sizeof(uint64_t));
    placed digests = place(kinds[2], skew, NULL, made.count * KILN_DIGEST_BYTES);
    assert_ok(kiln_shabal256_varying_with(tested_device(), data.start, offsets.start, made.count,
                                          digests.start,
                                          KILN_BUILTIN_OPTIONS(.memory_limit = memory_limit)));
    check_and_free(digests, made.digests);
    check_and_free(offsets, made.offsets);
    check_and_free(data, made.data);
}

static void equal_lengths_hash_at_any_alignment(void **state) {
    (void)state;
    const size_t lengths[] = {0, 1, 63, 64, 65, 128, 191, 4096};
    for (size_t i = 0; i < COUNT(lengths); i++) {
        messages made = make_messages(131, 0, lengths[i], 0);
        for (size_t skew = 0; skew < 5; skew++)
            check_equal(made, kind_count() - 1, kind_count() - 1, skew, 0);
        free_messages(made);
    }
}

static void equal_lengths_hash_in_any_memory(void **state) {
    (void)state;
    messages made = make_messages(200, 0, 100, 0);
    for (int from = 0; from < kind_count(); from++)
        for (int to = 0; to < kind_count(); to++) {
            check_equal(made, from, to, 0, 0);
            check_equal(made, from, to, 1, 3000);
        }
    free_messages(made);
}

static void varying_lengths_hash_in_any_memory(void **state) {
    (void)state;
    messages made = make_messages(300, 5, 0, 7);
    int kinds = kind_count();
    for (int mix = 0; mix < kinds * kinds * kinds; mix++) {
        const int chosen[] = {mix % kinds, mix / kinds % kinds, mix / kinds / kinds};
        check_varying(made, chosen, 0, 0);
        check_varying(made, chosen, 3, 4000);
    }
    free_messages(made);
}

static void large_pageable_batches_hash(void **state) {
    (void)state;
    const int pageable[] = {KILN_MEMORY_PAGEABLE, KILN_MEMORY_PAGEABLE, KILN_MEMORY_PAGEABLE};
    messages made = make_messages(3500, 0, 20001, 0);
    check_equal(made, KILN_MEMORY_PAGEABLE, KILN_MEMORY_PAGEABLE, 0, 0);
    free_messages(made);
    made = make_messages(70000, 1, 900, 11);
    check_varying(made, pageable, 0, 0);
    free_messages(made);
}

static void empty_messages_need_no_data(void **state) {
    (void)state;
    messages made = make_messages(2, 0, 0, 0);
    char equal[2 * KILN_DIGEST_BYTES], varying[2 * KILN_DIGEST_BYTES];
    assert_ok(kiln_shabal256(tested_device(), NULL, 0, 2, equal));
    assert_ok(kiln_shabal256_varying(tested_device(), NULL, made.offsets, 2, varying));
    assert_memory_equal(equal, made.digests, sizeof equal);
    assert_memory_equal(varying, made.digests, sizeof varying);
    free_messages(made);
}

static void unread_offsets_that_fall_give_an_empty_message(void **state) {
    (void)state;
    messages empty = make_messages(1, 0, 0, 0);
    const uint64_t falling[] = {4, 1};
    placed data = place(KILN_MEMORY_DEVICE, 0, "data", 4);
    placed offsets = place(KILN_MEMORY_DEVICE, 0, falling, sizeof falling);
    placed digest = place(KILN_MEMORY_DEVICE, 0, NULL, KILN_DIGEST_BYTES);
    assert_ok(kiln_shabal256_varying(tested_device(), data.start, offsets.start, 1, digest.start));
    check_and_free(digest, empty.digests);
    check_and_free(offsets, falling);
    check_and_free(data, "data");
    free_messages(empty);
}

int main(int count, char **args) {
    choose_device(count, args);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(equal_lengths_hash_at_any_alignment),
        cmocka_unit_test(equal_lengths_hash_in_any_memory),
        cmocka_unit_test(varying_lengths_hash_in_any_memory),
        cmocka_unit_test(large_pageable_batches_hash),
        cmocka_unit_test(empty_messages_need_no_data),
    };
    const struct CMUnitTest gpu_tests[] = {
        cmocka_unit_test(unread_offsets_that_fall_give_an_empty_message),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    return failed + (is_testing_gpu() ? cmocka_run_group_tests(gpu_tests, NULL, NULL) : 0);
}
