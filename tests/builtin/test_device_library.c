/* A user's kernel gets the device-function library from one header, with no flags. */
#include "placed.h"

#include <stdlib.h>

static const char source[] =
    "#include <kiln/device.h>\n"
    "__global__ void use(float *reals, int32_t *number, const char *text, char *digest) {\n"
    "    reals[0] = kiln::add(5, 5);\n"
    "    reals[1] = kiln::twice(reals[1]);\n"
    "    *number = kiln::twice(*number);\n"
    "    char copy[70], result[32];\n"
    "    for (int i = 0; i < 70; i++) copy[i] = text[i];\n"
    "    kiln::shabal256(copy + 1, 69, result);\n"
    "    kiln::shabal256(result, sizeof result, digest);\n"
    "}\n";

static void every_function_works_in_a_kernel(void **state) {
    (void)state;
    kiln_kernel *kernel;
    assert_ok(kiln_kernel_build(tested_device(), source, "use", &kernel));
    char *text = random_bytes(70), once[KILN_DIGEST_BYTES], twice[KILN_DIGEST_BYTES];
    assert_ok(kiln_shabal256(cpu_device(), text + 1, 69, 1, once));
    assert_ok(kiln_shabal256(cpu_device(), once, sizeof once, 1, twice));
    placed reals = place(KILN_MEMORY_DEVICE, 0, (float[]){0, 1.25F}, 2 * sizeof(float));
    placed number = place(KILN_MEMORY_DEVICE, 0, &(int32_t){INT32_MAX}, sizeof(int32_t));
    placed message = place(KILN_MEMORY_DEVICE, 0, text, 70);
    placed digest = place(KILN_MEMORY_DEVICE, 1, NULL, sizeof twice);
    assert_ok(KILN_LAUNCH(kernel, KILN_SHAPE(.grid = {1, 1, 1}, .block = {1, 1, 1}), reals.start,
                          number.start, message.start, digest.start));
    check_and_free(reals, (float[]){10, 2.5F});
    check_and_free(number, &(int32_t){-2});
    check_and_free(message, text);
    check_and_free(digest, twice);
    free(text);
    kiln_kernel_destroy(kernel);
}

int main(int count, char **args) {
    choose_device(count, args);
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_function_works_in_a_kernel)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
