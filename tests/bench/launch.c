/* The host's seconds for one launch of a kernel with two pointers and a number. */
#include "bound.h"
#include "measure.h"

enum { BARE, UNCHECKED, CHECKED, BOUND, WAYS };
enum { ROUNDS = 201, BATCH = 500, WEIGHT = 3 };

static double time_batch(int way, kiln_kernel *kernel, const int *in, int *sum) {
    void *function;
    OK(kiln_kernel_cuda_handles(kernel, &function, NULL));
    int weight = WEIGHT;
    void *args[] = {&in, &sum, &weight};
    kiln_shape shape = kiln_grid(1, 1);
    double start = now();
    for (int i = 0; i < BATCH; i++) {
        if (way == BARE)
            EXPECT(bare.cuLaunchKernel(function, 1, 1, 1, 1, 1, 1, 0, NULL, args, NULL) == 0);
        else if (way == UNCHECKED)
            OK(kiln_launch_unchecked(kernel, &shape, args));
        else if (way == CHECKED)
            OK(KILN_LAUNCH(kernel, &shape, in, sum, weight));
        else
            OK(bound_accumulate(&shape, in, sum, weight));
    }
    double seconds = now() - start;
    OK(kiln_stream_synchronize(gpu, NULL));
    return seconds / BATCH;
}

void measure_launch(char **args) {
    (void)args;
    kiln_kernel *kernel;
    kiln_module *module;
    OK(bound_module(gpu, &module));
    OK(kiln_module_kernel(module, "accumulate", &kernel));
    int value = 1, *in = device_memory(sizeof *in), *sum = device_memory(sizeof *sum);
    OK(kiln_copy(gpu, in, &value, sizeof value, NULL));
    OK(kiln_fill(gpu, sum, 0, sizeof *sum, NULL));
    /* The ways take turns, in changing order, so that drift reaches them alike. */
    double seconds[WAYS][ROUNDS];
    for (int round = 0; round < ROUNDS; round++)
        for (int turn = 0; turn < WAYS; turn++) {
            int way = (round + turn) % WAYS;
            seconds[way][round] = time_batch(way, kernel, in, sum);
        }
    OK(kiln_copy(gpu, &value, sum, sizeof value, NULL));
    EXPECT(value == WAYS * ROUNDS * BATCH * WEIGHT);
    report("bare", median(seconds[BARE], ROUNDS));
    report("unchecked", median(seconds[UNCHECKED], ROUNDS));
    report("checked", median(seconds[CHECKED], ROUNDS));
    report("bound", median(seconds[BOUND], ROUNDS));
}
