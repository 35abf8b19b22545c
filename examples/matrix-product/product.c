/* A template kernel from a .cu file, on a two-dimensional grid. Run it in this folder. */
#include <kiln/kiln.h>

#include <stdio.h>
#include <stdlib.h>

/* No size is a multiple of the tile's, so the edges are tried too. */
enum { TILE = 16, ROWS = 100, INNER = 70, COLUMNS = 50 };

static float a[ROWS][INNER], b[INNER][COLUMNS], c[ROWS][COLUMNS];

static void check(kiln_status status) {
    if (status == KILN_OK) return;
    fprintf(stderr, "%s\n", kiln_last_error());
    exit(1);
}

static kiln_kernel *build_kernel(void) {
    char name[32];
    snprintf(name, sizeof name, "product<%d>", TILE);
    kiln_program *program;
    kiln_module *module;
    kiln_kernel *kernel;
    check(kiln_program_create(&program));
    check(kiln_program_add_file(program, "product.cu"));
    check(kiln_program_add_kernel(program, name));
    check(kiln_module_build(NULL, program, &module));
    check(kiln_module_kernel(module, name, &kernel));
    kiln_program_destroy(program);
    kiln_module_destroy(module); /* The kernel keeps its code loaded. */
    return kernel;
}

static float *upload(const void *from, size_t bytes) {
    void *to;
    check(kiln_alloc(NULL, bytes, &to));
    check(kiln_copy(NULL, to, from, bytes, NULL));
    return to;
}

static int count_right(void) {
    int count = 0;
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            float sum = 0;
            for (int k = 0; k < INNER; k++)
                sum += a[row][k] * b[k][column];
            count += c[row][column] == sum;
        }
    }
    return count;
}

int main(void) {
    /* Small whole numbers, whose sums are exact in any order. */
    for (int k = 0; k < INNER; k++) {
        for (int row = 0; row < ROWS; row++)
            a[row][k] = (float)(1 + (row * row + 3 * k) % 11);
        for (int column = 0; column < COLUMNS; column++)
            b[k][column] = (float)(1 + (k * k + 5 * column) % 13);
    }
    kiln_kernel *product = build_kernel();
    float *device_a = upload(a, sizeof a), *device_b = upload(b, sizeof b);
    float *device_c = upload(c, sizeof c);

    const kiln_shape *shape =
        KILN_SHAPE(.grid = {(COLUMNS + TILE - 1) / TILE, (ROWS + TILE - 1) / TILE},
                   .block = {TILE, TILE});
    check(KILN_LAUNCH(product, shape, device_a, device_b, device_c, ROWS, INNER, COLUMNS));
    check(kiln_copy(NULL, c, device_c, sizeof c, NULL));

    check(kiln_free(device_a));
    check(kiln_free(device_b));
    check(kiln_free(device_c));
    kiln_kernel_destroy(product);
    int right = count_right();
    printf("%d of %d entries equal the CPU's\n", right, ROWS * COLUMNS);
    return right != ROWS * COLUMNS;
}
