/* A CUB reduction from plain C, through `kiln bind sum.cu -o gpu`. */
#include "gpu.h"

#include <stdio.h>
#include <stdlib.h>

enum { COUNT = 1000000, BLOCKS = 64, BLOCK_THREADS = 256 };

static void check(kiln_status status) {
    if (status == KILN_OK) return;
    fprintf(stderr, "%s\n", kiln_last_error());
    exit(1);
}

int main(void) {
    /* The host and the GPU both reach pinned memory, so nothing is copied. */
    unsigned *values;
    unsigned long long total, *device_total;
    check(kiln_alloc_pinned(NULL, COUNT * sizeof *values, (void **)&values));
    for (unsigned i = 0; i < COUNT; i++)
        values[i] = i + 1;
    check(kiln_alloc(NULL, sizeof total, (void **)&device_total));
    check(kiln_fill(NULL, device_total, 0, sizeof total, NULL));

    check(gpu_sum(KILN_SHAPE(.grid = {BLOCKS}, .block = {BLOCK_THREADS}), values, COUNT,
                  device_total));
    check(kiln_copy(NULL, &total, device_total, sizeof total, NULL));

    check(kiln_free(values));
    check(kiln_free(device_total));
    printf("1 + 2 + ... + %d = %llu\n", COUNT, total);
    return total != COUNT * (COUNT + 1ULL) / 2;
}
