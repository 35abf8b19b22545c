/* Finished PoC2 nonces a second, over calls that follow one another with no rest for the GPU. */
#include "measure.h"

enum { ACCOUNT = 1234, TIMED_CALLS = 10, PINNED_CALLS = 8, CHECKED_NONCES = 8 };

/* The most nonces, up to a full GPU, that load each multiprocessor evenly and leave room in `bytes`
 * for the kernel's scratch memory. */
static size_t batch_within(size_t bytes) {
    size_t step = (size_t)gpu_info.multiprocessors * 128, count = 4 * step;
    while (count > step && count * KILN_NONCE_BYTES > bytes - bytes / 16)
        count -= step;
    return count;
}

static void check_nonces(const char *nonces, uint64_t first, size_t count) {
    static char found[KILN_NONCE_BYTES], wanted[KILN_NONCE_BYTES];
    for (size_t sample = 0; sample < CHECKED_NONCES; sample++) {
        size_t i = sample * (count - 1) / (CHECKED_NONCES - 1);
        OK(kiln_copy(gpu, found, nonces + i * sizeof found, sizeof found, NULL));
        OK(kiln_nonces(cpu, ACCOUNT, first + i, 1, KILN_POC2, wanted));
        EXPECT(memcmp(found, wanted, sizeof found) == 0);
    }
}

/* `bytes` bounds the output and the call's own memory together. */
static double device_rate(size_t bytes) {
    size_t count = batch_within(bytes);
    char *out = device_memory(count * KILN_NONCE_BYTES);
    const kiln_builtin_options *options =
        KILN_BUILTIN_OPTIONS(.memory_limit = bytes - count * KILN_NONCE_BYTES);
    for (size_t call = 0; call <= TIMED_CALLS; call++) {
        if (call == 1) timer_start();
        OK(kiln_nonces_with(gpu, ACCOUNT, call * count, count, KILN_POC2, out, options));
    }
    double seconds = timer_stop();
    check_nonces(out, TIMED_CALLS * count, count);
    OK(kiln_free(out));
    return (double)(TIMED_CALLS * count) / seconds;
}

void measure_nonces(char **args) {
    (void)args;
    report("16-gib", device_rate(16 * GIB));
    report("24-gib", device_rate(24 * GIB));
}

/* As a plotter would: two buffers take turns, each with its stream. */
void measure_pinned_nonces(char **args) {
    (void)args;
    size_t count = batch_within(16 * GIB);
    char *buffers[2];
    kiln_stream streams[2];
    for (int i = 0; i < 2; i++) {
        buffers[i] = pinned_memory(count * KILN_NONCE_BYTES);
        OK(kiln_stream_create(gpu, &streams[i]));
    }
    report("device", device_rate(16 * GIB));
    double start = now();
    for (size_t call = 0; call < PINNED_CALLS; call++)
        OK(kiln_nonces_with(gpu, ACCOUNT, call * count, count, KILN_POC2, buffers[call % 2],
                            KILN_BUILTIN_OPTIONS(.stream = streams[call % 2])));
    OK(kiln_device_synchronize(gpu));
    report("pinned", (double)(PINNED_CALLS * count) / (now() - start));
    for (size_t call = PINNED_CALLS - 2; call < PINNED_CALLS; call++)
        check_nonces(buffers[call % 2], call * count, count);
}
