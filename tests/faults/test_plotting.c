/* Faults while `kiln plot` runs on a GPU. The same command must then finish the plot. */
#include "cli/command.h"
#include "sweep.h"

#include <kiln/builtin.h>

#include <stdio.h>
#include <unistd.h>

enum { ACCOUNT = 7, FIRST = 5, NONCES = 2, PLOT_BYTES = NONCES * KILN_NONCE_BYTES };
#define FOLDER "plots"
#define PLOT FOLDER "/7_5_2"

static char wanted[PLOT_BYTES];

/* The stand-in runs no kernel, so a call that succeeds gets its bytes from the CPU's plot. */
WRAP(kiln_status, kiln_nonces_with,
     (kiln_device * device, uint64_t account, uint64_t first, size_t count,
      kiln_nonce_format format, void *out, const kiln_builtin_options *options)) {
    TRY(REAL(kiln_nonces_with)(device, account, first, count, format, out, options));
    assert_true(account == ACCOUNT && format == KILN_POC2_PLOT && first - FIRST + count <= NONCES);
    for (size_t scoop = 0; scoop < KILN_NONCE_SCOOPS; scoop++)
        memcpy((char *)out + KILN_SCOOP_BYTES * scoop * count,
               wanted + KILN_SCOOP_BYTES * (scoop * NONCES + first - FIRST),
               KILN_SCOOP_BYTES * count);
    return KILN_OK;
}

static void run_plot(arena *a, void *words) {
    plot_command.run(a, words);
}

/* The command refuses to replace a plot that is finished. */
static kiln_status plot(hasher *unused) {
    (void)unused;
    char *words[] = {"--id=7", "--start=5", "--count=2", "--batch=1", "--dir", FOLDER, NULL};
    bool is_finished = access(PLOT, F_OK) == 0 && access(FOLDER "/kiln-7-5-2.progress", F_OK) != 0;
    return is_finished ? KILN_OK : arena_scoped(run_plot, words);
}

static void check_plot(hasher *unused) {
    (void)unused;
    static char written[PLOT_BYTES + 1];
    FILE *file = fopen(PLOT, "rb");
    assert_non_null(file);
    assert_int_equal(fread(written, 1, sizeof written, file), PLOT_BYTES);
    assert_int_equal(fclose(file), 0);
    assert_true(memcmp(written, wanted, PLOT_BYTES) == 0);
}

static void load_kernel(void) {
    static char out[KILN_NONCE_BYTES];
    assert_ok(kiln_nonces(NULL, ACCOUNT, FIRST, 1, KILN_POC2, out));
}

static void start_afresh(void) {
    load_kernel();
    unlink(PLOT);
    assert_int_equal(rmdir(FOLDER) == 0 || access(FOLDER, F_OK) != 0, true);
    assert_non_null(freopen("output", "w", stdout));
}

static void a_plot(void) {
    assert_int_equal(chdir(scratch_path("")), 0);
    assert_ok(kiln_nonces(device_named("cpu"), ACCOUNT, FIRST, NONCES, KILN_POC2_PLOT, wanted));
    in_child(load_kernel);
    sweep((scenario){
        start_afresh,
        plot,
        check_plot,
        {[ALLOCATION] = 30, [FILE_OPERATION] = 30, [THREAD_START] = 1, [DRIVER_CALL] = 50},
        .survives_exhaustion = true});
}

int main(void) {
    const struct CMUnitTest tests[] = {isolated_test(a_plot)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
