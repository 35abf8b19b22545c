/* One short run of the nonce kernel, small enough for memcheck. test_vectors.py and
 * test_past_4_gib.py have the rest. */
#include "placed.h"

#include <stdlib.h>

static void a_range_that_ends_inside_a_warp_matches_the_cpu(void **state) {
    (void)state;
    enum { NONCES = 37, BYTES = NONCES * KILN_NONCE_BYTES };
    kiln_device *gpu = require_gpu();
    char *wanted = random_bytes(BYTES);
    assert_ok(kiln_nonces(cpu_device(), 7, UINT32_MAX - 9, NONCES, KILN_POC2, wanted));
    placed out = place(KILN_MEMORY_DEVICE, 0, NULL, BYTES);
    assert_ok(kiln_nonces(gpu, 7, UINT32_MAX - 9, NONCES, KILN_POC2, out.start));
    check_and_free(out, wanted);
    free(wanted);
}

int main(int count, char **args) {
    choose_device(count, args);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_range_that_ends_inside_a_warp_matches_the_cpu),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
