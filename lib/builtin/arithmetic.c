/* Doubling and adding, element by element. */
#include "builtin/batches.h"
#include "kernels/elements.h"

#include <math.h>

enum { BLOCK_THREADS = 256, ELEMENT_BYTES = 4 };

static kiln_shape shape_of(const batch *some) {
    return batch_shape(some, divide_up(some->count, SHARE_ELEMENTS), BLOCK_THREADS);
}

static kiln_status launch_doubling(const job *whole, const batch *some) {
    (void)whole;
    kiln_shape shape = shape_of(some);
    return KILN_LAUNCH(some->kernel, &shape, some->parts[0], some->parts[1], some->count);
}

static kiln_status launch_addition(const job *whole, const batch *some) {
    (void)whole;
    kiln_shape shape = shape_of(some);
    return KILN_LAUNCH(some->kernel, &shape, some->parts[0], some->parts[1], some->parts[2],
                       some->count);
}

/* Elements go through memcpy(), as the arrays may have any alignment. */
static void double_on_cpu(const char *in, char *out, size_t count) {
    for (size_t at = 0; at < count * ELEMENT_BYTES; at += ELEMENT_BYTES) {
        uint32_t value;
        memcpy(&value, in + at, sizeof value);
        value *= 2;
        memcpy(out + at, &value, sizeof value);
    }
}

static void add_on_cpu(const char *a, const char *b, char *out, size_t count) {
    static const uint32_t gpu_nan = 0x7FFFFFFF; /* The only one that a GPU's sum can be. */
    for (size_t at = 0; at < count * ELEMENT_BYTES; at += ELEMENT_BYTES) {
        float sum, addend;
        memcpy(&sum, a + at, sizeof sum);
        memcpy(&addend, b + at, sizeof addend);
        sum += addend;
        memcpy(out + at, isnan(sum) ? (const void *)&gpu_nan : &sum, sizeof sum);
    }
}

static kiln_status add_part(job *whole, const char *name, const void *start) {
    array *added = &whole->parts[whole->part_count++].data;
    return call_array(whole->owner, name, start, whole->count, ELEMENT_BYTES, added);
}

static kiln_status add_output(job *whole, void *start) {
    const part *out = &whole->parts[whole->part_count];
    TRY(add_part(whole, "out", start));
    for (const part *in = whole->parts; in < out; in++)
        if (in->data.start != start) TRY(call_require_apart(whole->owner, &in->data, &out->data));
    return KILN_OK;
}

kiln_status kiln_double_i32_with(kiln_device *device, const int32_t *in, int32_t *out, size_t count,
                                 const kiln_builtin_options *options) {
    call c;
    TRY(call_begin(&c, "kiln_double_i32", device, options));
    job whole = {
        .owner = &c, .kernel = &doubling_recipe, .launch = launch_doubling, .count = count};
    TRY(add_part(&whole, "in", in));
    TRY(add_output(&whole, out));
    if (count && !call_is_on_cpu(&c)) return job_run(&whole);
    double_on_cpu((const char *)in, (char *)out, count);
    return KILN_OK;
}

kiln_status kiln_double_i32(kiln_device *device, const int32_t *in, int32_t *out, size_t count) {
    return kiln_double_i32_with(device, in, out, count, NULL);
}

kiln_status kiln_double_value(kiln_device *device, int32_t value, int32_t *out) {
    REQUIRE(out);
    return kiln_double_i32(device, &value, out, 1);
}

kiln_status kiln_add_f32_with(kiln_device *device, const float *a, const float *b, float *out,
                              size_t count, const kiln_builtin_options *options) {
    call c;
    TRY(call_begin(&c, "kiln_add_f32", device, options));
    job whole = {
        .owner = &c, .kernel = &addition_recipe, .launch = launch_addition, .count = count};
    TRY(add_part(&whole, "a", a));
    TRY(add_part(&whole, "b", b));
    TRY(add_output(&whole, out));
    if (count && !call_is_on_cpu(&c)) return job_run(&whole);
    add_on_cpu((const char *)a, (const char *)b, (char *)out, count);
    return KILN_OK;
}

kiln_status kiln_add_f32(kiln_device *device, const float *a, const float *b, float *out,
                         size_t count) {
    return kiln_add_f32_with(device, a, b, out, count, NULL);
}
