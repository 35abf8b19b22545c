/* Tunes a matrix product, and prints every measurement. Run it in this folder, and then again. */
#include <kiln/progress.h>
#include <kiln/tune.h>

#include <stdio.h>
#include <stdlib.h>

enum { SIDE = 2048 };
enum { WIDTH, HEIGHT, ROWS, COLUMNS, DEPTH, KNOB_COUNT };

static const kiln_knob knobs[KNOB_COUNT] = {
    [WIDTH] = {.name = "WIDTH", .values = (const char *const[]){"8", "16", "32", NULL}},
    [HEIGHT] = {.name = "HEIGHT", .values = (const char *const[]){"4", "8", "16", NULL}},
    [ROWS] = {.name = "ROWS", .values = (const char *const[]){"1", "2", "4", "8", NULL}},
    [COLUMNS] = {.name = "COLUMNS", .values = (const char *const[]){"1", "2", "4", "8", NULL}},
    [DEPTH] = {.name = "DEPTH", .values = (const char *const[]){"8", "16", NULL}},
};

static float a[SIDE][SIDE], b[SIDE][SIDE], c[SIDE][SIDE], reference[SIDE][SIDE];

static int32_t rule(void *user, const kiln_trial *trial, kiln_shape *shape) {
    const int64_t *n = trial->numbers;
    (void)user;
    shape->block.x = (uint32_t)n[WIDTH];
    shape->block.y = (uint32_t)n[HEIGHT];
    shape->grid.x = (uint32_t)(SIDE / (n[WIDTH] * n[COLUMNS]));
    shape->grid.y = (uint32_t)(SIDE / (n[HEIGHT] * n[ROWS]));
    return n[WIDTH] * n[HEIGHT] >= 64 && n[WIDTH] * n[HEIGHT] <= 256;
}

static void check(kiln_status status) {
    if (status == KILN_OK) return;
    fprintf(stderr, "%s\n", kiln_last_error());
    exit(1);
}

static float *upload(const void *from) {
    void *to;
    check(kiln_alloc(NULL, sizeof a, &to));
    check(kiln_copy(NULL, to, from, sizeof a, NULL));
    return to;
}

/* Small whole numbers, whose sums are exact. The rows of `a` repeat, which keeps the CPU's part
 * short. */
static void make_matrices(void) {
    enum { PERIOD = 11 };
    for (int row = 0; row < SIDE; row++) {
        for (int column = 0; column < SIDE; column++) {
            a[row][column] = (float)((row * (column + 1) + column * column) % PERIOD);
            b[row][column] = (float)((row * row + 5 * column) % 13);
        }
    }
    for (int row = 0; row < PERIOD; row++)
        for (int k = 0; k < SIDE; k++)
            for (int column = 0; column < SIDE; column++)
                reference[row][column] += a[row][k] * b[k][column];
    for (int row = PERIOD; row < SIDE; row++)
        for (int column = 0; column < SIDE; column++)
            reference[row][column] = reference[row - PERIOD][column];
}

int main(void) {
    make_matrices();
    float *device_a = upload(a), *device_b = upload(b), *device_c = upload(c);
    kiln_program *program;
    check(kiln_program_create(&program));
    check(kiln_program_add_file(program, "product.cu"));

    const kiln_arg args[] = {KILN_ARG(device_a), KILN_ARG(device_b), KILN_ARG(device_c),
                             KILN_ARG(SIDE)};
    const kiln_output output = {device_c, (size_t)SIDE * SIDE, KILN_KIND_FLOAT32, reference};
    const kiln_tune_options options = {.size = sizeof options,
                                       .kernel = "product<WIDTH, HEIGHT, ROWS, COLUMNS, DEPTH>",
                                       .knobs = knobs,
                                       .knob_count = KNOB_COUNT,
                                       .rule = rule,
                                       .args = args,
                                       .arg_count = 4,
                                       .outputs = &output,
                                       .output_count = 1,
                                       .key = "side 2048",
                                       .progress = kiln_show_progress};
    const kiln_tuning *tuning;
    check(kiln_tune(NULL, program, &options, &tuning));

    for (size_t i = 0; i < tuning->trial_count; i++) {
        const kiln_trial *trial = tuning->trials[i];
        if (trial->outcome == KILN_OUTCOME_MEASURED)
            printf("%.4f ms  %s\n", 1e3 * trial->seconds, trial->label);
        else if (trial->problem)
            printf("failed     %s: %s\n", trial->label, trial->problem);
    }
    printf("%s best of %zu: %s\n", tuning->is_remembered ? "remembered" : "new",
           tuning->trial_count, tuning->best->label);

    /* The tuner has put c back as it was. The real work starts here. */
    check(KILN_LAUNCH(tuning->kernel, tuning->best->shape, device_a, device_b, device_c, SIDE));
    check(kiln_copy(NULL, c, device_c, sizeof c, NULL));

    kiln_tuning_destroy(tuning);
    kiln_program_destroy(program);
    check(kiln_free(device_a));
    check(kiln_free(device_b));
    check(kiln_free(device_c));
    return c[SIDE - 1][SIDE - 1] != reference[SIDE - 1][SIDE - 1];
}
