#include "cuda_calls.h"
#include "fixture.h"

#include <math.h>
#include <stdlib.h>

enum { HOPPER = 90 };

static kiln_kernel *feature(const char *name) {
    if (gpu_arch_number() < HOPPER) skip_because("these kernels need sm_90");
    return kernel_in(module_of("features.cu"), name);
}

/* The first, since a heap cannot grow once it is in use. */
static void limits_give_kernels_more_room(void) {
    enum { MIB = 1 << 20 };
    size_t bytes;
    assert_ok(kiln_device_set_limit(require_gpu(), KILN_LIMIT_HEAP, 64 * (size_t)MIB));
    assert_ok(kiln_device_set_limit(NULL, KILN_LIMIT_PRINTF, 32 * (size_t)MIB));
    assert_ok(kiln_device_set_limit(NULL, KILN_LIMIT_STACK, 16384));
    assert_ok(kiln_device_get_limit(NULL, KILN_LIMIT_PRINTF, &bytes));
    assert_in_range(bytes, 32 * (size_t)MIB, 40 * (size_t)MIB);

    int *out = zeroed(3 * sizeof *out);
    assert_ok(KILN_LAUNCH(feature("try_heap"), ONE_THREAD(), 32 * MIB, out));
    assert_ok(KILN_LAUNCH(feature("try_heap"), ONE_THREAD(), 128 * MIB, out + 1));
    assert_ok(KILN_LAUNCH(feature("recurse"), ONE_THREAD(), 9, out + 2));
    assert_holds(out, 1, 0, 10);
}

static void a_tensor_map_fetches_a_box(void) {
    kiln_kernel *fetch = feature("fetch_box");
    float rows[3][12], *out = zeroed(16 * sizeof *out);
    for (int row = 0; row < 3; row++)
        for (int column = 0; column < 12; column++)
            rows[row][column] = (float)(100 * row + column);

    /* Ten columns of each row count, and what lies past them is filled in. */
    kiln_tensor_map map;
    kiln_tensor_map_options options = {.size = sizeof options,
                                       .data = uploaded(rows, sizeof rows),
                                       .kind = KILN_KIND_FLOAT32,
                                       .rank = 2,
                                       .extents = {10, 3},
                                       .strides = {0, sizeof *rows},
                                       .box = {8, 2}};
    assert_ok(kiln_tensor_map_init(NULL, &options, &map));
    assert_ok(KILN_LAUNCH(fetch, ONE_THREAD(), KILN_STRUCT(map), 4, 1, out));
    assert_holds(out, 104, 105, 106, 107, 108, 109, 0, 0, 204, 205, 206, 207, 208, 209, 0, 0);

    options.flags = KILN_TENSOR_MAP_FILL_NAN;
    assert_ok(kiln_tensor_map_init(NULL, &options, &map));
    assert_ok(KILN_LAUNCH(fetch, ONE_THREAD(), KILN_STRUCT(map), 4, 1, out));
    const float *box = downloaded(out, 16 * sizeof *out);
    assert_true(box[5] == 109 && isnan(box[6]));
}

static void skip_under_compute_sanitizer(const char *reason) {
    if (getenv("KILN_TEST_COMPUTE_SANITIZER")) skip_because(reason);
}

static void a_dependent_launch_starts_early_and_sees_the_result(void) {
    skip_under_compute_sanitizer("the tool runs one kernel at a time");
    kiln_kernel *first = feature("wait_for_next"), *second = feature("follow");
    kiln_stream stream = new_stream();
    int *early = zeroed(4 * sizeof *early), *in_order = zeroed(4 * sizeof *in_order);
    assert_ok(KILN_LAUNCH(first, ONE_THREAD(.stream = stream), in_order));
    assert_ok(KILN_LAUNCH(second, ONE_THREAD(.stream = stream), in_order));
    assert_holds(in_order, 1, 0, 42, 42);

    assert_ok(KILN_LAUNCH(first, ONE_THREAD(.stream = stream), early));
    assert_ok(
        KILN_LAUNCH(second, ONE_THREAD(.stream = stream, .flags = KILN_SHAPE_DEPENDENT), early));
    assert_holds(early, 1, 1, 42, 42);
}

static void the_driver_takes_a_priority_and_a_carveout(void) {
    kiln_kernel *count = feature("count");
    cuda_calls cuda = cuda_calls_open();
    kiln_stream stream = new_stream();
    int *total = zeroed(sizeof *total), value[16];
    void *function, *graph, *node;
    size_t node_count = 1;

    assert_ok(KILN_LAUNCH(count, ONE_THREAD(.carveout = 50, .priority = -1), total));
    assert_holds(total, 1);
    assert_ok(kiln_kernel_cuda_handles(count, &function, NULL));
    assert_cuda(cuda.cuFuncGetAttribute(value, CU_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT,
                                        function));
    assert_int_equal(value[0], 50);

    assert_cuda(cuda.cuStreamBeginCapture_v2(stream, CU_STREAM_CAPTURE_MODE_GLOBAL));
    assert_ok(KILN_LAUNCH(count, ONE_THREAD(.stream = stream, .priority = -1), total));
    assert_cuda(cuda.cuStreamEndCapture(stream, &graph));
    assert_cuda(cuda.cuGraphGetNodes(graph, &node, &node_count));
    assert_cuda(cuda.cuGraphKernelNodeGetAttribute(node, CU_LAUNCH_ATTRIBUTE_PRIORITY, value));
    assert_int_equal(value[0], -1);
    assert_cuda(cuda.cuGraphDestroy(graph));
}

static void managed_memory_serves_the_host_and_the_gpu(void) {
    kiln_kernel *count = feature("count");
    int *total;
    assert_ok(kiln_alloc_managed(NULL, sizeof *total, (void **)&total));
    *total = 41;
    assert_ok(KILN_LAUNCH(count, ONE_THREAD(), total));
    assert_ok(kiln_device_synchronize(NULL));
    assert_int_equal(*total, 42);
    assert_ok(kiln_free(total));
}

static void what_is_written_to_a_surface_is_in_its_texture(void) {
    kiln_kernel *add = feature("add_to_texel");
    float texels[2][3] = {{0, 1, 2}, {3, 4, 5}}, *out = zeroed(sizeof *out);
    kiln_texture_options options = {
        sizeof options, texels, 3, 2, .kind = KILN_KIND_FLOAT32, .flags = KILN_TEXTURE_WRITABLE};
    kiln_texture texture;
    kiln_surface surface;
    assert_ok(kiln_texture_create(NULL, &options, &texture));
    assert_ok(kiln_texture_surface(NULL, texture, &surface));

    assert_ok(KILN_LAUNCH(add, ONE_THREAD(), surface, 1, 1, 10));
    assert_ok(KILN_LAUNCH(feature("sample"), ONE_THREAD(), texture, 1.5, 1.5, out));
    assert_holds(out, 14);
    assert_ok(kiln_texture_read(NULL, texture, texels, sizeof texels, NULL));
    assert_memory_equal(texels, ((float[]){0, 1, 2, 3, 14, 5}), sizeof texels);
    kiln_texture_destroy(NULL, texture);
}

static kiln_kernel *adding(int amount) {
    kiln_kernel *kernel;
    const char *source = test_format("__global__ void add(int *p) { *p += %d; }", amount);
    assert_ok(kiln_kernel_build(require_gpu(), source, "add", &kernel));
    return kernel;
}

static void a_graph_outlives_its_module(void) {
    kiln_kernel *captured = adding(1);
    cuda_calls cuda = cuda_calls_open();
    kiln_stream stream = new_stream();
    int *total = zeroed(sizeof *total);
    void *graph, *runnable, *context;
    assert_ok(kiln_device_cuda_context(NULL, &context));
    assert_cuda(cuda.cuCtxPushCurrent_v2(context));

    assert_cuda(cuda.cuStreamBeginCapture_v2(stream, CU_STREAM_CAPTURE_MODE_GLOBAL));
    assert_ok(KILN_LAUNCH(captured, ONE_THREAD(.stream = stream), total));
    kiln_kernel_destroy(captured);
    assert_cuda(cuda.cuStreamEndCapture(stream, &graph));
    assert_cuda(cuda.cuGraphInstantiateWithFlags(&runnable, graph, 0));

    kiln_kernel *in_its_place = adding(1000);
    assert_ok(KILN_LAUNCH(in_its_place, ONE_THREAD(.stream = stream), total));
    assert_cuda(cuda.cuGraphLaunch(runnable, stream));
    assert_holds(total, 1001);
    kiln_kernel_destroy(in_its_place);
    assert_cuda(cuda.cuGraphExecDestroy(runnable));
    assert_cuda(cuda.cuGraphDestroy(graph));
    assert_cuda(cuda.cuCtxPopCurrent_v2(&context));
}

static void a_module_may_go_during_a_capture(void) {
    skip_under_compute_sanitizer("under the tool, unloading a module ends any capture");
    kiln_kernel *captured = adding(1), *unrelated = adding(100);
    cuda_calls cuda = cuda_calls_open();
    kiln_stream stream = new_stream();
    int *total = zeroed(sizeof *total);
    void *graph;
    assert_ok(KILN_LAUNCH(unrelated, ONE_THREAD(), total));
    assert_holds(total, 100);

    assert_cuda(cuda.cuStreamBeginCapture_v2(stream, CU_STREAM_CAPTURE_MODE_GLOBAL));
    assert_ok(KILN_LAUNCH(captured, ONE_THREAD(.stream = stream), total));
    kiln_kernel_destroy(unrelated);
    assert_cuda(cuda.cuStreamEndCapture(stream, &graph));
    assert_cuda(cuda.cuGraphDestroy(graph));
    kiln_kernel_destroy(captured);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        gpu_test(limits_give_kernels_more_room),
        gpu_test(a_tensor_map_fetches_a_box),
        gpu_test(a_dependent_launch_starts_early_and_sees_the_result),
        gpu_test(the_driver_takes_a_priority_and_a_carveout),
        gpu_test(managed_memory_serves_the_host_and_the_gpu),
        gpu_test(what_is_written_to_a_surface_is_in_its_texture),
        gpu_test(a_graph_outlives_its_module),
        gpu_test(a_module_may_go_during_a_capture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
