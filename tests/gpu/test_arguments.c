/* What a kernel receives from checked, packed and unchecked launches, and what is refused. */
#include "cuda_calls.h"
#include "fixture.h"

typedef struct point {
    char tag;
    double x, y;
} point;

typedef struct vector {
    float x, y, z, w;
} vector;

static kiln_kernel *kernel(const char *name) {
    return kernel_in(module_of("arguments.cu"), name);
}

static void numbers_convert_as_in_a_call(void) {
    kiln_kernel *numbers = kernel("numbers");
    double *out = zeroed(9 * sizeof *out);
    assert_ok(KILN_LAUNCH(numbers, ONE_THREAD(), 1, -128, 65535, -7.0, 5, 5, 0.25F, 1.5, 300, out));
    assert_holds(out, 1, -128, 65535, -7, 5, 5, 0.25, 1.5, 300);
    assert_ok(KILN_LAUNCH(numbers, ONE_THREAD(), 0, 'a', 0U, INT64_C(-2147483648), INT64_C(1) << 40,
                          0.1, 3, 2048, 1, out));
    assert_holds(out, 0, 97, 0, -2147483648.0, 0x1p40, (double)0.1F, 3, 2048, 1);
}

static void structs_arrive_whole(void) {
    double *out = zeroed(4 * sizeof *out);
    point place = {'p', 1.5, 2.5};
    vector four = {1, 2, 3, 4};
    kiln_kernel *structs = kernel("structs");
    assert_ok(KILN_LAUNCH(structs, ONE_THREAD(), 't', KILN_STRUCT(place), KILN_STRUCT(four), out));
    assert_holds(out, 't', 'p', 2.5, 4);
    assert_fails(KILN_LAUNCH(structs, ONE_THREAD(), 't', KILN_STRUCT(four), KILN_STRUCT(four), out),
                 KILN_ERROR_ARGUMENT, "structs", "argument 2", "Point", "16 bytes", "24 bytes");

    struct {
        int values[1000];
    } table = {.values[999] = 77};
    int *found = zeroed(sizeof *found);
    assert_ok(KILN_LAUNCH(kernel("large"), ONE_THREAD(), KILN_STRUCT(table), 999, found));
    assert_holds(found, 77);
}

static void a_refused_launch_runs_nothing(void) {
    kiln_kernel *gather = kernel("gather");
    float *out = zeroed(2 * sizeof *out);
    const float *in = uploaded((float[]){3, 4}, 2 * sizeof *in);
#define assert_refused(args, ...) \
    assert_fails(kiln_launch(gather, ONE_THREAD(), args), KILN_ERROR_ARGUMENT, "gather", \
                 __VA_ARGS__)
    assert_refused(KILN_ARGS(out, in, 0), "4 arguments", "given 3");
    assert_refused(KILN_ARGS(out, in, 0, 2, 2), "4 arguments", "given 5");
    assert_refused(KILN_ARGS(out, in, 5.5, 2), "argument 3", "'int'", "double 5.5");
    assert_refused(KILN_ARGS(out, in, INT64_C(1) << 31, 2), "argument 3", "out of range");
    assert_refused(KILN_ARGS(out, in, 0, -1), "argument 4", "-1", "negative");
    assert_refused(KILN_ARGS(out, 5, 0, 2), "argument 2", "const float *", "int 5");
    assert_refused(KILN_ARGS(out, in, out, 2), "argument 3", "'int'", "float *");
    assert_refused(KILN_ARGS((double *)out, in, 0, 2), "argument 1", "float *", "double *");
    assert_refused(KILN_ARGS(in, in, 0, 2), "argument 1", "read-only");
    assert_refused(KILN_ARGS((void *)((char *)out + 1), in, 0, 1), "argument 1", "misaligned");
    assert_holds(out, 0, 0);
    assert_ok(KILN_LAUNCH(gather, ONE_THREAD(), out, in, 0, 2));
    assert_holds(out, 3, 4);
}

static void null_inner_and_end_pointers_pass(void) {
    kiln_kernel *gather = kernel("gather");
    float *out = zeroed(3 * sizeof *out), *in = uploaded((float[]){3, 4}, 2 * sizeof *in);
    assert_ok(KILN_LAUNCH(gather, ONE_THREAD(), out, NULL, 0, 1));
    assert_ok(KILN_LAUNCH(gather, ONE_THREAD(), out + 1, in + 2, -2, 2));
    assert_holds(out, -1, 3, 4);
}

static void pageable_memory_is_refused_unless_the_gpu_reaches_it(void) {
    kiln_kernel *gather = kernel("gather");
    static float pageable[] = {8};
    float *out = zeroed(sizeof *out);
    int is_reachable;
    assert_cuda(cuda_calls_open().cuDeviceGetAttribute(
        &is_reachable, CU_DEVICE_ATTRIBUTE_PAGEABLE_MEMORY_ACCESS, 0));
    /* With a count of 0 the kernel reads nothing, which a memory checker would report. */
    kiln_status status = KILN_LAUNCH(gather, ONE_THREAD(), out, pageable, 0, 0);
    if (is_reachable)
        assert_ok(status);
    else
        assert_fails(status, KILN_ERROR_ARGUMENT, "gather", "argument 2", "host memory");
    assert_ok(
        KILN_LAUNCH(gather, ONE_THREAD(.flags = KILN_SHAPE_TRUST_POINTERS), out, pageable, 0, 0));
    assert_holds(out, 0);
}

static void a_packed_launch_takes_a_c_struct(void) {
    kiln_kernel *structs = kernel("structs");
    struct packed {
        char tag;
        point place;
        _Alignas(16) vector four;
        double *out;
    } args = {'t', {'p', 1.5, 2.5}, {1, 2, 3, 4}, zeroed(4 * sizeof(double))};
    const kiln_kernel_info *info = kiln_kernel_get_info(structs);
    assert_int_equal(info->params[2]->offset, offsetof(struct packed, four));
    assert_int_equal(info->packed_size, offsetof(struct packed, out) + sizeof args.out);
    assert_fails(kiln_launch_packed(structs, ONE_THREAD(), &args, info->packed_size - 1),
                 KILN_ERROR_ARGUMENT, "structs", "56 bytes");
    assert_ok(kiln_launch_packed(structs, ONE_THREAD(), &args, sizeof args));
    assert_holds(args.out, 't', 'p', 2.5, 4);
    args.tag = 'u';
    assert_ok(kiln_launch_packed(structs, ONE_THREAD(), &args, info->packed_size));
    assert_holds(args.out, 'u', 'p', 2.5, 4);
}

static void an_unchecked_launch_takes_addresses(void) {
    float *out = zeroed(sizeof *out), *in = uploaded((float[]){3, 4}, 2 * sizeof *in);
    void *args[] = {&out, &in, &(int){1}, &(size_t){1}};
    assert_ok(kiln_launch_unchecked(kernel("gather"), ONE_THREAD(), args));
    assert_holds(out, 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        gpu_test(numbers_convert_as_in_a_call),
        gpu_test(structs_arrive_whole),
        gpu_test(a_refused_launch_runs_nothing),
        gpu_test(null_inner_and_end_pointers_pass),
        gpu_test(pageable_memory_is_refused_unless_the_gpu_reaches_it),
        gpu_test(a_packed_launch_takes_a_c_struct),
        gpu_test(an_unchecked_launch_takes_addresses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
