/* Doubling and hashing, in bytes of input a second. */
#include "measure.h"

enum { DEVICE_REPEATS = 41, HOST_REPEATS = 5, CHECKED_DIGESTS = 4096 };
#define ELEMENTS (GIB / sizeof(int32_t))

static void check_doubled(const int32_t *in, const int32_t *out) {
    for (size_t i = 0; i < ELEMENTS; i++)
        EXPECT((uint32_t)out[i] == 2 * (uint32_t)in[i]);
}

void measure_doubling(char **args) {
    (void)args;
    int32_t *values = host_memory(GIB), *results = host_memory(GIB);
    int32_t *in = device_memory(GIB), *out = device_memory(GIB);
    fill_random(values, GIB);
    OK(kiln_copy(gpu, in, values, GIB, NULL));
    double copying[DEVICE_REPEATS], doubling[DEVICE_REPEATS];
    for (int i = 0; i < DEVICE_REPEATS; i++) {
        /* Work that is already under way keeps the host's share out of each timing. */
        OK(kiln_copy(gpu, out, in, GIB, NULL));
        timer_start();
        OK(kiln_copy(gpu, out, in, GIB, NULL));
        copying[i] = timer_stop();
        OK(kiln_copy(gpu, out, in, GIB, NULL));
        timer_start();
        OK(kiln_double_i32(gpu, in, out, ELEMENTS));
        doubling[i] = timer_stop();
    }
    OK(kiln_copy(gpu, results, out, GIB, NULL));
    check_doubled(values, results);
    report("copy", (double)GIB / median(copying, DEVICE_REPEATS));
    report("kiln", (double)GIB / median(doubling, DEVICE_REPEATS));
}

static double host_doubling_rate(int32_t *in, int32_t *out) {
    fill_random(in, GIB);
    memset(out, 1, GIB);
    double seconds[HOST_REPEATS];
    for (int i = 0; i < HOST_REPEATS; i++) {
        double start = now();
        OK(kiln_double_i32(gpu, in, out, ELEMENTS));
        OK(kiln_stream_synchronize(gpu, NULL));
        seconds[i] = now() - start;
    }
    check_doubled(in, out);
    return (double)GIB / median(seconds, HOST_REPEATS);
}

void measure_host_doubling(char **args) {
    (void)args;
    report("pageable", host_doubling_rate(host_memory(GIB), host_memory(GIB)));
    int32_t *in = pinned_memory(GIB), *out = pinned_memory(GIB);
    report("pinned", host_doubling_rate(in, out));

    char *on_device = device_memory(2 * GIB);
    kiln_stream up, down;
    OK(kiln_stream_create(gpu, &up));
    OK(kiln_stream_create(gpu, &down));
    double seconds[HOST_REPEATS];
    for (int i = 0; i < HOST_REPEATS; i++) {
        double start = now();
        OK(kiln_copy(gpu, on_device, in, GIB, up));
        OK(kiln_copy(gpu, out, on_device + GIB, GIB, down));
        OK(kiln_device_synchronize(gpu));
        seconds[i] = now() - start;
    }
    report("both-ways", (double)GIB / median(seconds, HOST_REPEATS));
}

static double hashing_rate(const char *host, const char *messages, size_t bytes, size_t length) {
    size_t count = bytes / length;
    char *digests = device_memory(count * KILN_DIGEST_BYTES);
    OK(kiln_fill(gpu, digests, 0, count * KILN_DIGEST_BYTES, NULL));
    double seconds[DEVICE_REPEATS];
    for (int i = 0; i < DEVICE_REPEATS; i++) {
        timer_start();
        OK(kiln_shabal256(gpu, messages, length, count, digests));
        seconds[i] = timer_stop();
    }
    for (size_t sample = 0; sample < CHECKED_DIGESTS; sample++) {
        size_t i = sample * (count - 1) / (CHECKED_DIGESTS - 1);
        char found[KILN_DIGEST_BYTES], wanted[KILN_DIGEST_BYTES];
        OK(kiln_copy(gpu, found, digests + i * sizeof found, sizeof found, NULL));
        OK(kiln_shabal256(cpu, host + i * length, length, 1, wanted));
        EXPECT(memcmp(found, wanted, sizeof found) == 0);
    }
    OK(kiln_free(digests));
    return (double)bytes / median(seconds, DEVICE_REPEATS);
}

void measure_hashing(char **args) {
    (void)args;
    size_t bytes = 2 * GIB;
    char *host = host_memory(bytes), *messages = device_memory(bytes);
    fill_random(host, bytes);
    OK(kiln_copy(gpu, messages, host, bytes, NULL));
    report("long", hashing_rate(host, messages, bytes, 4096));
    report("short", hashing_rate(host, messages, bytes, 64));
}
