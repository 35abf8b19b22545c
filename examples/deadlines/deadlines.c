/* Finds the best proof-of-capacity deadline in a range of nonces. The nonces come from a ready-made
 * kernel and stay on the GPU, where the kernel in hits.cu calls the device library's Shabal-256.
 * Run it in the folder that holds hits.cu. */
#include <kiln/builtin.h>

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct signature {
    uint8_t bytes[32];
} signature;

static void check(kiln_status status) {
    if (status == KILN_OK) return;
    fprintf(stderr, "%s\n", kiln_last_error());
    exit(1);
}

static void require(int holds, const char *wanted) {
    if (holds) return;
    fprintf(
        stderr,
        "wanted %s\nusage: deadlines ACCOUNT FIRST COUNT poc1|poc2 SIGNATURE HEIGHT BASE_TARGET\n",
        wanted);
    exit(2);
}

static uint64_t read_number(const char *text) {
    errno = 0;
    uint64_t number = strtoull(text, NULL, 10);
    require(*text && !text[strspn(text, "0123456789")] && !errno, "numbers from 0 to 2^64 - 1");
    return number;
}

static signature read_signature(const char *text) {
    signature result;
    require(strlen(text) == 64 && strspn(text, "0123456789abcdefABCDEF") == 64,
            "a SIGNATURE of 64 hexadecimal digits");
    for (size_t i = 0; i < sizeof result; i++)
        result.bytes[i] = (uint8_t)strtoul((char[]){text[2 * i], text[2 * i + 1], 0}, NULL, 16);
    return result;
}

static unsigned scoop_for(signature generation, uint64_t height) {
    uint8_t message[sizeof generation + 8], digest[KILN_DIGEST_BYTES];
    memcpy(message, &generation, sizeof generation);
    for (size_t i = 0; i < 8; i++)
        message[sizeof generation + i] = (uint8_t)(height >> (56 - 8 * i));
    check(kiln_shabal256(NULL, message, sizeof message, 1, digest));
    return (256U * digest[30] + digest[31]) % KILN_NONCE_SCOOPS;
}

static kiln_kernel *build_kernel(void) {
    kiln_program *program;
    kiln_module *module;
    kiln_kernel *kernel;
    check(kiln_program_create(&program));
    check(kiln_program_add_file(program, "hits.cu"));
    check(kiln_module_build(NULL, program, &module));
    check(kiln_module_kernel(module, "find_hits", &kernel));
    kiln_module_destroy(module); /* The kernel keeps its code loaded. */
    kiln_program_destroy(program);
    return kernel;
}

int main(int word_count, char **words) {
    require(word_count == 8, "7 arguments");
    uint64_t account = read_number(words[1]), first = read_number(words[2]);
    uint64_t count = read_number(words[3]);
    require(count > 0 && count <= SIZE_MAX / KILN_NONCE_BYTES,
            "a COUNT from 1 to what memory holds");
    int is_poc1 = strcmp(words[4], "poc1") == 0;
    require(is_poc1 || strcmp(words[4], "poc2") == 0, "poc1 or poc2");
    signature generation = read_signature(words[5]);
    uint64_t height = read_number(words[6]), base_target = read_number(words[7]);
    require(base_target > 0, "a BASE_TARGET of at least 1");

    kiln_kernel *find_hits = build_kernel();
    unsigned scoop = scoop_for(generation, height);
    uint8_t *nonces;
    uint64_t *hits;
    check(kiln_alloc(NULL, count * KILN_NONCE_BYTES, (void **)&nonces));
    check(kiln_alloc_pinned(NULL, count * sizeof *hits, (void **)&hits));
    check(kiln_nonces(NULL, account, first, count, is_poc1 ? KILN_POC1 : KILN_POC2, nonces));
    check(KILN_LAUNCH(find_hits, KILN_SHAPE(.threads = count), nonces, count,
                      KILN_STRUCT(generation), scoop, hits));
    check(kiln_device_synchronize(NULL));

    uint64_t best = 0;
    for (uint64_t i = 1; i < count; i++)
        if (hits[i] < hits[best]) best = i;
    printf("scoop %u nonce %" PRIu64 " hit %" PRIu64 " deadline %" PRIu64 "\n", scoop, first + best,
           hits[best], hits[best] / base_target);
    check(kiln_free(nonces));
    check(kiln_free(hits));
    kiln_kernel_destroy(find_hits);
    return 0;
}
