#include "tune/outputs.h"

#include "base/kind.h"
#include "base/short_float.h"

#include <inttypes.h>
#include <math.h>

/* Results come to the host in parts that stay in its caches. */
enum { PART_BYTES = 4 << 20 };

typedef struct output {
    kiln_output given;
    size_t value_bytes, bytes;
    void *saved;     /* On the device; NULL until a kernel could write it. */
    char *reference; /* On the host. */
    double relative, absolute;
} output;

struct outputs {
    kiln_device *device;
    const kiln_tune_options *options;
    LIST(output) list;
    void *part; /* Pinned. */
};

/* ---- Comparing ---- */

static double real_at(kiln_kind kind, const char *values, size_t i) {
    if (kind == KILN_KIND_FLOAT32) return ((const float *)values)[i];
    if (kind == KILN_KIND_FLOAT64) return ((const double *)values)[i];
    return from_short_float(((const uint16_t *)values)[i], kind_fraction_bits(kind));
}

static void set_tolerance(output *o, const kiln_tune_options *options) {
    kiln_kind kind = o->given.kind;
    o->relative = options->relative_tolerance;
    o->absolute = options->absolute_tolerance;
    if (o->relative || o->absolute || !kind_is_real(kind)) return;

    /* Rounding errors go by the size of what was added up, even where the sum is near zero. */
    double mean = 0;
    for (size_t i = 0; i < o->given.count; i++) {
        double size = fabs(real_at(kind, o->reference, i));
        if (isfinite(size)) mean += size / (double)o->given.count;
    }
    o->relative = kind == KILN_KIND_FLOAT64 ? 1e-9 : kind == KILN_KIND_FLOAT32 ? 1e-4 : 1e-2;
    o->absolute = o->relative * mean;
}

static bool is_close(const output *o, double found, double wanted) {
    if (!isfinite(wanted)) return found == wanted || (isnan(found) && isnan(wanted));
    return fabs(found - wanted) <= o->absolute + o->relative * fabs(wanted);
}

/* `count` if there is none. */
static size_t first_wrong(const output *o, const char *found, const char *wanted, size_t count) {
    kiln_kind kind = o->given.kind;
    size_t i = 0, size = o->value_bytes;
    if (memcmp(found, wanted, count * size) == 0) return count;

    if (kind_is_real(kind))
        while (i < count && is_close(o, real_at(kind, found, i), real_at(kind, wanted, i)))
            i++;
    else
        while (i < count && memcmp(found + i * size, wanted + i * size, size) == 0)
            i++;
    return i;
}

static const char *value_text(arena *a, const output *o, const char *values, size_t i) {
    if (kind_is_real(o->given.kind))
        return text_format(a, "%.9g", real_at(o->given.kind, values, i));

    uint64_t bits = 0;
    memcpy(&bits, values + i * o->value_bytes, o->value_bytes);
    if (!kind_is_signed(o->given.kind)) return text_format(a, "%" PRIu64, bits);
    uint64_t sign = UINT64_C(1) << (8 * o->value_bytes - 1);
    return text_format(a, "%" PRId64, (int64_t)((bits ^ sign) - sign));
}

static kiln_status copy_now(const outputs *all, void *to, const void *from, size_t bytes) {
    TRY(kiln_copy(all->device, to, from, bytes, all->options->stream));
    return kiln_stream_synchronize(all->device, all->options->stream);
}

static bool points_into(const kiln_arg *arg, const output *o) {
    return arg->kind == KILN_KIND_POINTER &&
           (uintptr_t)arg->value.p - (uintptr_t)o->given.pointer < o->bytes;
}

static const char *name_of(arena *a, const outputs *all, const output *o) {
    for (size_t i = 0; i < all->options->arg_count; i++)
        if (points_into(&all->options->args[i], o)) return text_format(a, "args[%zu]", i);
    return text_format(a, "outputs[%zu]", (size_t)(o - all->list.items));
}

const char *outputs_difference(arena *a, outputs *all) {
    EACH (o, all->list) {
        for (size_t start = 0; o->reference && start < o->bytes; start += PART_BYTES) {
            size_t bytes = MIN(PART_BYTES, o->bytes - start), count = bytes / o->value_bytes;
            arena_check(a, copy_now(all, all->part, (char *)o->given.pointer + start, bytes));

            size_t i = first_wrong(o, all->part, o->reference + start, count);
            if (i < count)
                return text_format(a, "%s has %s at index %zu, where the reference has %s",
                                   name_of(a, all, o), value_text(a, o, all->part, i),
                                   start / o->value_bytes + i,
                                   value_text(a, o, o->reference + start, i));
        }
    }
    return NULL;
}

/* ---- Saving and restoring ---- */

static bool may_write_through(const kiln_type *param) {
    return param->kind != KILN_KIND_POINTER || !param->element || !param->element->is_const;
}

/* It is not if it is passed only as const, and no struct could hold its address too. */
static bool may_be_written(const outputs *all, const output *o, const kiln_kernel_info *kernel) {
    bool is_passed = false;
    for (size_t i = 0; i < kernel->param_count; i++) {
        const kiln_arg *arg = &all->options->args[i];
        if (arg->kind == KILN_KIND_STRUCT) return true;
        if (points_into(arg, o) && may_write_through(kernel->params[i]->type)) return true;
        is_passed |= points_into(arg, o);
    }
    return o->reference || !is_passed;
}

static void require_output_for(arena *a, const outputs *all, const kiln_kernel_info *kernel,
                               size_t i) {
    const kiln_arg *arg = &all->options->args[i];
    const kiln_field *param = kernel->params[i];
    if (arg->kind != KILN_KIND_POINTER || !arg->value.p || arg->is_const ||
        param->type->kind != KILN_KIND_POINTER || !may_write_through(param->type))
        return;

    EACH (o, all->list)
        if (points_into(arg, o)) return;
    arena_throw(a, KILN_ERROR_ARGUMENT,
                "%s may write through argument %zu (%s), which is in none of the outputs and so "
                "could not be put back. Add it to them, or make the parameter const",
                kernel->name, i + 1, param->name);
}

void outputs_save_for(arena *a, outputs *all, const kiln_kernel_info *kernel) {
    /* The launch says what is wrong with any other number. */
    if (kernel->param_count != all->options->arg_count) return;
    for (size_t i = 0; i < kernel->param_count; i++)
        require_output_for(a, all, kernel, i);

    EACH (o, all->list) {
        if (o->saved || !o->bytes || !may_be_written(all, o, kernel)) continue;
        void *copy;
        arena_check(a, kiln_alloc(all->device, o->bytes, &copy));
        kiln_status status = copy_now(all, copy, o->given.pointer, o->bytes);
        if (status != KILN_OK) kiln_free(copy);
        arena_check(a, status);
        o->saved = copy;
    }
}

kiln_status outputs_restore(void *context) {
    const outputs *all = context;
    EACH (o, all->list)
        if (o->saved)
            TRY(kiln_copy(all->device, o->given.pointer, o->saved, o->bytes, all->options->stream));
    return KILN_OK;
}

static void close_outputs(void *context) {
    outputs *all = context;
    outputs_restore(all);
    kiln_stream_synchronize(all->device, all->options->stream);
    EACH (o, all->list)
        kiln_free(o->saved);
    kiln_free(all->part);
}

/* ---- Opening ---- */

static output read_output(arena *a, const outputs *all, kiln_output given) {
    if (given.kind < KILN_KIND_UNKNOWN || given.kind > KILN_KIND_FLOAT64)
        arena_throw(a, KILN_ERROR_ARGUMENT,
                    "an output's kind must be that of a number, or UNKNOWN");
    output o = {.given = given, .value_bytes = MAX(kind_size(given.kind), 1)};
    if (given.count > SIZE_MAX / 2 / o.value_bytes || (given.count && !given.pointer))
        arena_throw(a, KILN_ERROR_ARGUMENT, "an output of %zu values is not at %p", given.count,
                    given.pointer);
    o.bytes = given.count * o.value_bytes;
    if (!given.reference) return o;

    o.reference = arena_alloc(a, o.bytes, 1);
    arena_check(a, copy_now(all, o.reference, given.reference, o.bytes));
    set_tolerance(&o, all->options);
    return o;
}

outputs *outputs_open(arena *a, kiln_device *device, const kiln_tune_options *options) {
    outputs *all = NEW(a, outputs);
    *all = (outputs){.device = device, .options = options};
    bool has_reference = false;
    for (size_t i = 0; i < options->output_count; i++) {
        PUSH(a, all->list, read_output(a, all, options->outputs[i]));
        has_reference |= options->outputs[i].reference != NULL;
    }
    if (!has_reference)
        arena_throw(a, KILN_ERROR_ARGUMENT,
                    "no output has a reference, so a wrong kernel could win");

    arena_defer(a, close_outputs, all);
    arena_check(a, kiln_alloc_pinned(device, PART_BYTES, &all->part));
    if (!outputs_difference(a, all))
        arena_throw(a, KILN_ERROR_ARGUMENT,
                    "the outputs equal their references before any launch, so a kernel that does "
                    "nothing would win. Clear them first");
    return all;
}
