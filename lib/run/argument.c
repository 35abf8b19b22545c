#include "run/argument.h"

#include "base/kind.h"
#include "base/short_float.h"
#include "run/stream.h"

#include <float.h>
#include <stdio.h>

static kiln_status __attribute__((cold))
refuse(const parameter *to, const char *given, const char *reason) {
    if (!to->kernel)
        return fail(KILN_ERROR_ARGUMENT, "'%s' was given %s: %s", to->type->name, given, reason);

    const char *name = to->kernel->params[to->index]->name;
    return fail(KILN_ERROR_ARGUMENT, "%s: argument %zu%s%s%s is '%s', but was given %s: %s",
                to->kernel->name, to->index + 1, *name ? " (" : "", name, *name ? ")" : "",
                to->type->name, given, reason);
}

static kiln_status __attribute__((cold))
refuse_value(const parameter *to, const kiln_arg *arg, const char *reason) {
    char given[96];
    const char *type = kind_name(arg->kind);
    if (kind_is_real(arg->kind))
        (void)snprintf(given, sizeof given, "the %s %.15g", type, arg->value.f);
    else if (kind_is_signed(arg->kind))
        (void)snprintf(given, sizeof given, "the %s %lld", type, (long long)arg->value.i);
    else if (kind_is_integer(arg->kind))
        (void)snprintf(given, sizeof given, "the %s %llu", type, (unsigned long long)arg->value.u);
    else if (arg->kind == KILN_KIND_STRUCT)
        (void)snprintf(given, sizeof given, "a struct of %u bytes", arg->size);
    else
        (void)snprintf(given, sizeof given, "'%s%s *'", arg->is_const ? "const " : "",
                       kind_name(arg->pointee));
    return refuse(to, given, reason);
}

/* The functions below return why a value is refused, or NULL. */

static const char *to_integer(const kiln_arg *arg, kiln_kind kind, uint64_t *slot) {
    bool negative = kind_is_signed(arg->kind) && arg->value.i < 0;
    *slot = arg->value.u;
    if (kind_is_real(arg->kind)) {
        double real = arg->value.f;
        if (!(real >= -0x1p63 && real < 0x1p64)) return "it is out of range";
        negative = real < 0;
        *slot = negative ? (uint64_t)(int64_t)real : (uint64_t)real;
        if ((negative ? (double)(int64_t)*slot : (double)*slot) != real)
            return "its fraction would be lost";
    }
    unsigned bits =
        kind == KILN_KIND_BOOL ? 1 : 8 * (unsigned)kind_size(kind) - kind_is_signed(kind);
    if (negative && !kind_is_signed(kind)) return "it is negative";
    return bits < 64 && (negative ? ~*slot : *slot) >> bits ? "it is out of range" : NULL;
}

/* A real may be rounded, as 0.1 must be, but not to zero or infinity. An integer must be exact. */
static const char *to_real(const kiln_arg *arg, kiln_kind kind, uint64_t *slot) {
    int fraction = kind_fraction_bits(kind);
    double real = arg->value.f;
    if (!kind_is_real(arg->kind)) {
        bool negative = kind_is_signed(arg->kind) && arg->value.i < 0;
        uint64_t magnitude = negative ? 0 - arg->value.u : arg->value.u;
        if (magnitude && magnitude >> __builtin_ctzll(magnitude) >> (fraction + 1))
            return "it would be rounded; cast it if that is meant";
        real = negative ? -(double)magnitude : (double)magnitude;
    }
    *slot = 0;
    if (kind == KILN_KIND_FLOAT64) {
        memcpy(slot, &real, sizeof real);
        return NULL;
    }
    float single = (float)real;
    if (kind == KILN_KIND_FLOAT32)
        memcpy(slot, &single, sizeof single);
    else
        *slot = to_short_float(real, fraction);
    uint64_t all = (UINT64_C(1) << (8 * kind_size(kind) - 1)) - 1, magnitude = *slot & all;
    if (magnitude == all >> fraction << fraction && real >= -DBL_MAX && real <= DBL_MAX)
        return "it is out of range";
    return magnitude == 0 && real != 0 ? "it would become zero" : NULL;
}

static bool is_enum_like_int(const kiln_type *type) {
    const char *name = without_qualifiers(type->name);
    return (type->kind == KILN_KIND_INT32 || type->kind == KILN_KIND_UINT32) &&
           !text_equal(name, "unsigned int") && !text_among(name, "int wchar_t char32_t");
}

/* Whether memory that holds what `arg` points at can be read as `type`. */
static bool reads_as(const kiln_arg *arg, const kiln_type *type) {
    kiln_kind held = arg->pointee;
    if (held == KILN_KIND_UNKNOWN || type->kind == KILN_KIND_UNKNOWN) return true;
    if (held == KILN_KIND_STRUCT && type->kind != KILN_KIND_ARRAY) {
        /* Host code holds __half and its kin as structs. */
        bool is_class = type->kind == KILN_KIND_STRUCT || type->kind == KILN_KIND_FLOAT16 ||
                        type->kind == KILN_KIND_BFLOAT16;
        return is_class && (!arg->size || !type->size || arg->size == type->size);
    }
    if (held == type->kind) return true;
    if (type->kind != KILN_KIND_POINTER && type->element) return reads_as(arg, type->element);
    /* C has no 16-bit floats, and the sign of a plain char or enum depends on the compiler. */
    if (held == KILN_KIND_INT32 || held == KILN_KIND_UINT32) return is_enum_like_int(type);
    if (held == KILN_KIND_UINT16)
        return type->kind == KILN_KIND_FLOAT16 || type->kind == KILN_KIND_BFLOAT16;
    return (held == KILN_KIND_INT8 || held == KILN_KIND_UINT8) &&
           (type->kind == KILN_KIND_INT8 || type->kind == KILN_KIND_UINT8);
}

static const char *to_pointer(const kiln_arg *arg, const kiln_type *element) {
    if (arg->kind != KILN_KIND_POINTER)
        return "it needs a pointer; for none, NULL in C or nullptr in C++";
    if (!reads_as(arg, element))
        return "the memory would be misread; convert the array, or cast the pointer if that is "
               "meant";
    return arg->is_const && !element->is_const && element->size && arg->value.p
               ? "the kernel may write to memory that is read-only"
               : NULL;
}

static const char *convert(const kiln_arg *arg, const kiln_type *type, uint64_t *slot) {
    kiln_kind kind = type->kind;
    *slot = arg->value.u;
    if (kind == KILN_KIND_POINTER) return to_pointer(arg, type->element);
    if (kind == KILN_KIND_UNKNOWN) {
        /* Only the size is known, so the argument goes as the type that it is. */
        if (kind_size(arg->kind) != type->size)
            return "its size differs; cast it to the exact type";
        return kind_is_real(arg->kind) ? to_real(arg, arg->kind, slot) : NULL;
    }
    if (arg->kind == KILN_KIND_POINTER) return "a pointer does not convert to that";
    if (kind_is_integer(kind)) return to_integer(arg, kind, slot);
    if (kind_is_real(kind)) return to_real(arg, kind, slot);
    return "it needs a struct; in C, pass KILN_STRUCT(variable)";
}

static kiln_status pass_struct(const parameter *to, const kiln_arg *arg) {
    const kiln_type *type = to->type;
    if (type->kind != KILN_KIND_STRUCT && type->kind != KILN_KIND_UNKNOWN &&
        type->kind != KILN_KIND_FLOAT16 && type->kind != KILN_KIND_BFLOAT16)
        return refuse_value(to, arg, "a struct does not convert to that");
    if (!arg->value.p) return refuse_value(to, arg, "its address is NULL");
    if (arg->size == type->size) return KILN_OK;
    char reason[64];
    (void)snprintf(reason, sizeof reason, "the kernel's has %zu bytes", type->size);
    return refuse_value(to, arg, reason);
}

kiln_status argument_convert(const parameter *to, const kiln_arg *arg, uint64_t *slot,
                             void **address) {
    if (arg->kind <= KILN_KIND_UNKNOWN || arg->kind > KILN_KIND_STRUCT ||
        arg->kind == KILN_KIND_ARRAY || arg->pointee < KILN_KIND_UNKNOWN ||
        arg->pointee > KILN_KIND_STRUCT)
        return refuse(to, "a kiln_arg of no valid kind", "make it with KILN_ARG()");
    if (arg->kind == KILN_KIND_STRUCT) {
        *address = (void *)arg->value.p;
        return pass_struct(to, arg);
    }
    *address = slot;
    const char *reason = convert(arg, to->type, slot);
    return reason ? refuse_value(to, arg, reason) : KILN_OK;
}

/* CUDA_ERROR_INVALID_VALUE means that the GPU cannot reach the address. */
static CUresult reach(kiln_device *device, CUdeviceptr address) {
    CUdeviceptr seen_as = 0;
    atomic_ullong *known = &device->reached[address * 0x9E3779B97F4A7C15U >> (64 - REACHED_BITS)];
    if (atomic_load_explicit(known, memory_order_relaxed) == address && address)
        return CUDA_SUCCESS;
    CUresult result =
        driver.cuPointerGetAttribute(&seen_as, CU_POINTER_ATTRIBUTE_DEVICE_POINTER, address);
    if (result) return result;
    if (seen_as != address) return CUDA_ERROR_INVALID_VALUE;
    atomic_store_explicit(known, address, memory_order_relaxed);
    return CUDA_SUCCESS;
}

kiln_status argument_check_pointer(kiln_device *device, const parameter *to, const void *pointer,
                                   kiln_stream stream) {
    const kiln_type *element = to->type->element;
    CUdeviceptr address = device_address(pointer);
    if (element->alignment && address & (element->alignment - 1))
        return refuse(to, "a misaligned pointer", "the kernel would fault");
    CUresult result = pointer && !device_is_cpu(device) ? reach(device, address) : CUDA_SUCCESS;
    /* A pointer may also mark the end of an array. */
    if (!result || !reach(device, address - 1)) return KILN_OK;
    /* A pointer to a function or to an incomplete type may be a mere token. */
    if (element->kind != KILN_KIND_UNKNOWN && !element->size) return KILN_OK;
    kiln_memory_kind kind;
    TRY(memory_kind(device, pointer, &kind));
    if (kind == KILN_MEMORY_OTHER_DEVICE)
        return refuse(to, "memory of another GPU", "copy it over with kiln_copy()");
    if (device->reaches_pageable) return KILN_OK;
    bool is_capturing;
    TRY(stream_is_capturing(device, stream, &is_capturing));
    if (is_capturing) return KILN_OK;
    if (result != CUDA_ERROR_INVALID_VALUE)
        return driver_failure(result, "checking a pointer for '%s'", to->type->name);
    return refuse(to, "host memory, or memory that was freed",
                  "the GPU cannot reach it; use kiln_alloc() or kiln_alloc_pinned()");
}

kiln_status kiln_arg_convert(kiln_device *device, const kiln_type *type, const kiln_arg *arg,
                             kiln_stream stream, void *to) {
    REQUIRE(type);
    REQUIRE(arg);
    REQUIRE(to);
    TRY(device_resolve(&device));
    parameter field = {.type = type};
    uint64_t slot;
    void *bytes;
    TRY(argument_convert(&field, arg, &slot, &bytes));

    if (type->kind == KILN_KIND_POINTER && device_is_cpu(device))
        TRY(argument_check_pointer(device, &field, arg->value.p, stream));
    else if (type->kind == KILN_KIND_POINTER)
        TRY(ON_DEVICE(device, argument_check_pointer(device, &field, arg->value.p, stream)));
    memcpy(to, bytes, type->size);
    return KILN_OK;
}
