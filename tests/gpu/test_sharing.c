/* Kiln beside other CUDA code in the process: handles, graphs, contexts and threads. */
#include "cuda_calls.h"
#include "fixture.h"

#include <kiln/builtin.h>

#include <pthread.h>
#include <stdio.h>

static void the_driver_launches_a_kernel_by_its_handle(void) {
    kiln_kernel *store = kernel_in(module_of("basics.cu"), "store");
    cuda_calls cuda = cuda_calls_open();
    void *context, *primary, *function, *module, *found;
    assert_ok(kiln_device_cuda_context(NULL, &context));
    assert_cuda(cuda.cuDevicePrimaryCtxRetain(&primary, 0));
    assert_ptr_equal(context, primary);
    assert_ok(kiln_kernel_cuda_handles(store, &function, &module));
    int *out = zeroed(sizeof *out), registers;

    assert_cuda(cuda.cuCtxPushCurrent_v2(context));
    assert_cuda(cuda.cuModuleGetFunction(&found, module, kiln_kernel_get_info(store)->symbol));
    assert_cuda(cuda.cuFuncGetAttribute(&registers, CU_FUNC_ATTRIBUTE_NUM_REGS, function));
    void *args[] = {&(int){6}, &out};
    assert_cuda(cuda.cuLaunchKernel(function, 1, 1, 1, 1, 1, 1, 0, new_stream(), args, NULL));
    assert_cuda(cuda.cuCtxPopCurrent_v2(&context));
    assert_cuda(cuda.cuDevicePrimaryCtxRelease_v2(0));

    assert_ptr_equal(found, function);
    assert_holds(out, 6);
    kiln_kernel_usage usage = {.size = sizeof usage};
    assert_ok(kiln_kernel_get_usage(store, 0, 0, &usage));
    assert_int_equal(usage.registers, registers);
}

static void memory_and_streams_from_elsewhere_work(void) {
    kiln_kernel *store = kernel_in(module_of("basics.cu"), "store");
    cuda_calls cuda = cuda_calls_open();
    void *context;
    int *plain, *managed;
    kiln_stream stream;
    assert_ok(kiln_device_cuda_context(NULL, &context));
    assert_cuda(cuda.cuCtxPushCurrent_v2(context));
    assert_cuda(cuda.cuMemAlloc_v2((void **)&plain, sizeof *plain));
    assert_cuda(cuda.cuMemAllocManaged((void **)&managed, sizeof *managed, CU_MEM_ATTACH_GLOBAL));
    assert_cuda(cuda.cuStreamCreate(&stream, CU_STREAM_NON_BLOCKING));

    kiln_memory_kind kind;
    assert_ok(kiln_memory_get_kind(NULL, managed, &kind));
    assert_int_equal(kind, KILN_MEMORY_MANAGED);
    assert_ok(KILN_LAUNCH(store, ONE_THREAD(.stream = stream), 1, plain));
    assert_ok(KILN_LAUNCH(store, ONE_THREAD(.stream = stream), 2, managed));
    assert_ok(kiln_stream_synchronize(NULL, stream));
    assert_int_equal(*managed, 2);
    assert_holds(plain, 1);
    assert_fails(kiln_free(plain), KILN_ERROR_ARGUMENT, "kiln_alloc");

    assert_cuda(cuda.cuStreamDestroy_v2(stream));
    assert_cuda(cuda.cuMemFree_v2(managed));
    assert_cuda(cuda.cuMemFree_v2(plain));
    assert_cuda(cuda.cuCtxPopCurrent_v2(&context));
}

static void launches_fills_and_copies_are_captured_into_a_graph(void) {
    kiln_kernel *add_to = kernel_in(module_of("basics.cu"), "add_to");
    kiln_kernel *count_shared = kernel_in(module_of("shapes.cu"), "count_shared");
    cuda_calls cuda = cuda_calls_open();
    kiln_stream stream = new_stream();
    int *out = zeroed(2 * sizeof *out), *scratch;
    void *context, *graph, *runnable;
    assert_ok(kiln_device_cuda_context(NULL, &context));
    assert_cuda(cuda.cuCtxPushCurrent_v2(context));

    assert_cuda(cuda.cuStreamBeginCapture_v2(stream, CU_STREAM_CAPTURE_MODE_GLOBAL));
    assert_ok(KILN_LAUNCH(add_to, ONE_THREAD(.stream = stream), 5, out));
    assert_ok(kiln_stream_alloc(NULL, stream, sizeof *scratch, (void **)&scratch));
    assert_ok(kiln_fill(NULL, scratch, 0, sizeof *scratch, stream));
    assert_ok(
        KILN_LAUNCH(count_shared,
                    KILN_SHAPE(.grid = {1}, .block = {4}, .shared_bytes = 60000, .stream = stream),
                    60000, scratch));
    assert_ok(kiln_copy(NULL, out + 1, scratch, sizeof *scratch, stream));
    assert_ok(kiln_stream_free(NULL, stream, scratch));
    assert_cuda(cuda.cuStreamEndCapture(stream, &graph));
    assert_holds(out, 0, 0);

    assert_cuda(cuda.cuGraphInstantiateWithFlags(&runnable, graph, 0));
    for (int i = 0; i < 3; i++)
        assert_cuda(cuda.cuGraphLaunch(runnable, stream));
    assert_holds(out, 15, 60006);
    assert_cuda(cuda.cuGraphExecDestroy(runnable));
    assert_cuda(cuda.cuGraphDestroy(graph));
    assert_cuda(cuda.cuCtxPopCurrent_v2(&context));
}

/* The graph's own memory has no address yet, so the call takes it for pageable. */
static void a_ready_made_call_is_captured_into_a_graph(void) {
    int32_t *value = uploaded(&(int32_t){3}, sizeof *value), *scratch, loads_the_kernel;
    assert_ok(kiln_double_value(NULL, 1, &loads_the_kernel));
    cuda_calls cuda = cuda_calls_open();
    kiln_stream stream = new_stream();
    const kiln_builtin_options *options = KILN_BUILTIN_OPTIONS(.stream = stream);
    void *context, *graph, *runnable;
    assert_ok(kiln_device_cuda_context(NULL, &context));
    assert_cuda(cuda.cuCtxPushCurrent_v2(context));

    assert_cuda(cuda.cuStreamBeginCapture_v2(stream, CU_STREAM_CAPTURE_MODE_GLOBAL));
    assert_ok(kiln_stream_alloc(NULL, stream, sizeof *scratch, (void **)&scratch));
    assert_ok(kiln_double_i32_with(NULL, value, scratch, 1, options));
    assert_ok(kiln_double_i32_with(NULL, scratch, value, 1, options));
    assert_ok(kiln_stream_free(NULL, stream, scratch));
    assert_cuda(cuda.cuStreamEndCapture(stream, &graph));

    assert_cuda(cuda.cuGraphInstantiateWithFlags(&runnable, graph, 0));
    for (int i = 0; i < 2; i++)
        assert_cuda(cuda.cuGraphLaunch(runnable, stream));
    assert_holds(value, 48);
    assert_cuda(cuda.cuGraphExecDestroy(runnable));
    assert_cuda(cuda.cuGraphDestroy(graph));
    assert_cuda(cuda.cuCtxPopCurrent_v2(&context));
}

enum { THREADS = 8, LAUNCHES = 100 };

typedef struct worker {
    pthread_t thread;
    cuda_calls cuda;
    kiln_kernel *add_to;
    int *total;
    void *own_context, *context_after;
    int number, own_result;
    char problem[512];
} worker;

static kiln_status build_and_launch(worker *w) {
    char source[128];
    snprintf(source, sizeof source, "__global__ void own(int *out) { *out = %d; }",
             w->number / 2 + 1);
    kiln_kernel *own = NULL;
    kiln_stream stream = NULL;
    int *out = NULL;
    kiln_status status = kiln_kernel_build(NULL, source, "own", &own);
    if (!status) status = kiln_stream_create(NULL, &stream);
    if (!status) status = kiln_alloc(NULL, sizeof *out, (void **)&out);
    for (int i = 0; i < LAUNCHES && !status; i++)
        status = KILN_LAUNCH(w->add_to, ONE_THREAD(.stream = stream), 1, w->total);
    if (!status) status = KILN_LAUNCH(own, ONE_THREAD(.stream = stream), out);
    if (!status) status = kiln_copy(NULL, &w->own_result, out, sizeof *out, stream);
    if (!status) status = kiln_free(out);
    kiln_stream_destroy(stream);
    kiln_kernel_destroy(own);
    return status;
}

static void *work(void *context) {
    worker *w = context;
    if (w->own_context) w->cuda.cuCtxPushCurrent_v2(w->own_context);
    if (build_and_launch(w) != KILN_OK)
        snprintf(w->problem, sizeof w->problem, "%s", kiln_last_error());
    w->cuda.cuCtxGetCurrent(&w->context_after);
    return NULL;
}

static void threads_build_and_launch_and_keep_their_contexts(void) {
    kiln_kernel *add_to = kernel_in(module_of("basics.cu"), "add_to");
    cuda_calls cuda = cuda_calls_open();
    int *total = zeroed(sizeof *total);
    void *contexts[] = {NULL, NULL, NULL}; /* None, the primary one, and another. */
    assert_ok(kiln_device_cuda_context(NULL, &contexts[1]));
    assert_cuda(cuda.cuCtxCreate_v2(&contexts[2], 0, 0));
    assert_cuda(cuda.cuCtxPopCurrent_v2(&contexts[2]));
    static worker workers[THREADS];
    for (int i = 0; i < THREADS; i++) {
        workers[i] = (worker){.cuda = cuda,
                              .add_to = add_to,
                              .total = total,
                              .own_context = contexts[i % 3],
                              .number = i};
        assert_int_equal(pthread_create(&workers[i].thread, NULL, work, &workers[i]), 0);
    }
    for (int i = 0; i < THREADS; i++)
        assert_int_equal(pthread_join(workers[i].thread, NULL), 0);
    for (int i = 0; i < THREADS; i++) {
        assert_string_equal(workers[i].problem, "");
        assert_int_equal(workers[i].own_result, i / 2 + 1);
        assert_ptr_equal(workers[i].context_after, workers[i].own_context);
    }
    assert_cuda(cuda.cuCtxDestroy_v2(contexts[2]));
    assert_holds(total, THREADS * LAUNCHES);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        gpu_test(the_driver_launches_a_kernel_by_its_handle),
        gpu_test(memory_and_streams_from_elsewhere_work),
        gpu_test(threads_build_and_launch_and_keep_their_contexts),
        gpu_test(launches_fills_and_copies_are_captured_into_a_graph),
        gpu_test(a_ready_made_call_is_captured_into_a_graph),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
