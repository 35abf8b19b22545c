/* Runs the three ready-made kernels on the default device: a GPU, or the CPU where there is none.
 */
#include <kiln/builtin.h>

#include <stdio.h>
#include <stdlib.h>

static void check(kiln_status status) {
    if (status == KILN_OK) return;
    fprintf(stderr, "%s\n", kiln_last_error());
    exit(1);
}

static void print_digest(const char *label, const uint8_t *digest) {
    printf("%s", label);
    for (int i = 0; i < KILN_DIGEST_BYTES; i++)
        printf("%02x", digest[i]);
    printf("\n");
}

int main(void) {
    kiln_device_info device = {.size = sizeof device};
    check(kiln_device_get_info(NULL, &device));
    if (device.arch)
        printf("Running on %s: %s, %s\n", device.name, device.model, device.arch);
    else
        printf("Running on the CPU, not on a GPU\n");

    int32_t numbers[] = {1, 2, 3, 21};
    check(kiln_double_i32(NULL, numbers, numbers, 4));
    printf("1 2 3 21 doubled: %d %d %d %d\n", numbers[0], numbers[1], numbers[2], numbers[3]);

    uint8_t zeros[64] = {0}, digest[KILN_DIGEST_BYTES];
    check(kiln_shabal256(NULL, zeros, sizeof zeros, 1, digest));
    print_digest("Shabal-256 of 64 zero bytes: ", digest);

    static uint8_t nonce[KILN_NONCE_BYTES];
    check(kiln_nonces(NULL, 1234, 4321, 1, KILN_POC2, nonce));
    print_digest("Nonce 4321 of account 1234 starts: ", nonce);

    float five = 5, sum;
    check(kiln_add_f32(NULL, &five, &five, &sum, 1));
    printf("5 + 5 through the device-function library: %g\n", sum);
    return 0;
}
