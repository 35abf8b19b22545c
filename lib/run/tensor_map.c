/* Tensor maps. The driver answers every mistake with "invalid value", so the rules are here too. */
#include "base/kind.h"
#include "run/device.h"

enum { MOST_AXES = 5, UNIT_BYTES = 16, LONGEST_BOX_SIDE = 256 };

/* A copy only moves bytes, so a sign that CUDA has no type for makes no difference. */
static const unsigned data_types[] = {[KILN_KIND_BOOL] = CU_TENSOR_MAP_DATA_TYPE_UINT8,
                                      [KILN_KIND_INT8] = CU_TENSOR_MAP_DATA_TYPE_UINT8,
                                      [KILN_KIND_UINT8] = CU_TENSOR_MAP_DATA_TYPE_UINT8,
                                      [KILN_KIND_INT16] = CU_TENSOR_MAP_DATA_TYPE_UINT16,
                                      [KILN_KIND_UINT16] = CU_TENSOR_MAP_DATA_TYPE_UINT16,
                                      [KILN_KIND_INT32] = CU_TENSOR_MAP_DATA_TYPE_INT32,
                                      [KILN_KIND_UINT32] = CU_TENSOR_MAP_DATA_TYPE_UINT32,
                                      [KILN_KIND_INT64] = CU_TENSOR_MAP_DATA_TYPE_INT64,
                                      [KILN_KIND_UINT64] = CU_TENSOR_MAP_DATA_TYPE_UINT64,
                                      [KILN_KIND_FLOAT16] = CU_TENSOR_MAP_DATA_TYPE_FLOAT16,
                                      [KILN_KIND_BFLOAT16] = CU_TENSOR_MAP_DATA_TYPE_BFLOAT16,
                                      [KILN_KIND_FLOAT32] = CU_TENSOR_MAP_DATA_TYPE_FLOAT32,
                                      [KILN_KIND_FLOAT64] = CU_TENSOR_MAP_DATA_TYPE_FLOAT64};

#define REFUSE(...) fail(KILN_ERROR_ARGUMENT, "a tensor map: " __VA_ARGS__)

static kiln_status check_choices(const kiln_tensor_map_options *o) {
    if (!o->data) return REFUSE("data is NULL");
    if (!kind_is_integer(o->kind) && !kind_is_real(o->kind))
        return REFUSE("its elements must be integers or real numbers");
    if (o->rank < 1 || o->rank > MOST_AXES)
        return REFUSE("it has one to %d axes, not %u", MOST_AXES, o->rank);

    uint32_t swizzle = o->swizzle_bytes, l2 = o->l2_fetch_bytes;
    if (swizzle && swizzle != 32 && swizzle != 64 && swizzle != 128)
        return REFUSE("swizzle_bytes must be 0, 32, 64 or 128, not %u", swizzle);
    if (l2 && l2 != 64 && l2 != 128 && l2 != 256)
        return REFUSE("l2_fetch_bytes must be 0, 64, 128 or 256, not %u", l2);

    if (o->flags > KILN_TENSOR_MAP_FILL_NAN) return REFUSE("a flag is unknown");
    if (o->flags & KILN_TENSOR_MAP_FILL_NAN && !kind_is_real(o->kind))
        return REFUSE("only real numbers can be filled with NaN");
    return KILN_OK;
}

/* Also fills in the strides that are left to their default. */
static kiln_status check_array(kiln_tensor_map_options *o) {
    if (device_address(o->data) % UNIT_BYTES)
        return REFUSE("the array must start at a multiple of %d bytes", UNIT_BYTES);
    if (!o->strides[0]) o->strides[0] = kind_size(o->kind);
    if (o->strides[0] != kind_size(o->kind))
        return REFUSE("the elements of the innermost axis must be next to each other");

    for (uint32_t axis = 0; axis < o->rank; axis++) {
        if (!o->extents[axis] || o->extents[axis] > UINT64_C(1) << 32)
            return REFUSE("an extent must be from 1 to 2^32, not %llu",
                          (unsigned long long)o->extents[axis]);
        if (axis == 0) continue;

        uint64_t *stride = &o->strides[axis];
        bool overflows =
            !*stride && __builtin_mul_overflow(stride[-1], o->extents[axis - 1], stride);
        if (overflows || *stride >> 40) return REFUSE("a stride must be less than 2^40 bytes");
        if (*stride % UNIT_BYTES)
            return REFUSE("a stride must be a multiple of %d bytes, not %llu. Pad the rows",
                          UNIT_BYTES, (unsigned long long)*stride);
    }
    return KILN_OK;
}

static kiln_status check_box(const kiln_device *device, const kiln_tensor_map_options *o) {
    uint64_t bytes = kind_size(o->kind);
    for (uint32_t axis = 0; axis < o->rank; axis++) {
        if (!o->box[axis] || o->box[axis] > LONGEST_BOX_SIDE)
            return REFUSE("a side of the box must be from 1 to %d, not %u", LONGEST_BOX_SIDE,
                          o->box[axis]);
        bytes *= o->box[axis];
    }

    size_t row = o->box[0] * kind_size(o->kind);
    if (row % UNIT_BYTES)
        return REFUSE("the box's innermost side must be a multiple of %d bytes, not %zu",
                      UNIT_BYTES, row);
    if (o->swizzle_bytes && row > o->swizzle_bytes)
        return REFUSE("the box's innermost side has %zu bytes, more than the swizzle's %u", row,
                      o->swizzle_bytes);
    if (bytes > device->info.max_block_shared_bytes)
        return REFUSE("the box has %llu bytes, and a block's shared memory at most %zu",
                      (unsigned long long)bytes, device->info.max_block_shared_bytes);
    return KILN_OK;
}

/* CUDA numbers a choice among `least`, twice that and four times that from 1, and none as 0. */
static unsigned choice_of(uint32_t bytes, uint32_t least) {
    return bytes ? 1 + (unsigned)__builtin_ctz(bytes / least) : 0;
}

static kiln_status encode(kiln_device *device, const kiln_tensor_map_options *o, void *map) {
    static const uint32_t every_element[MOST_AXES] = {1, 1, 1, 1, 1};
    kiln_memory_kind place;
    TRY(memory_kind(device, o->data, &place));
    if (place == KILN_MEMORY_PAGEABLE && !device->reaches_pageable)
        return REFUSE("the GPU cannot reach the array; put it in device memory");

    CUtensorMap aligned;
    TRY(driver_check(driver.cuTensorMapEncodeTiled(
                         &aligned, data_types[o->kind], o->rank, (void *)o->data, o->extents,
                         o->strides + 1, o->box, every_element, CU_TENSOR_MAP_INTERLEAVE_NONE,
                         choice_of(o->swizzle_bytes, 32), choice_of(o->l2_fetch_bytes, 64),
                         o->flags & KILN_TENSOR_MAP_FILL_NAN
                             ? CU_TENSOR_MAP_FLOAT_OOB_FILL_NAN_REQUEST_ZERO_FMA
                             : CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE),
                     "making a tensor map"));
    memcpy(map, &aligned, sizeof aligned);
    return KILN_OK;
}

kiln_status kiln_tensor_map_init(kiln_device *device, const kiln_tensor_map_options *options,
                                 void *map) {
    REQUIRE(map);
    kiln_tensor_map_options o;
    TRY(sized_read(&o, sizeof o, SIZE_THROUGH(kiln_tensor_map_options, flags), options,
                   "kiln_tensor_map_options"));
    TRY(check_choices(&o));
    TRY(check_array(&o));

    TRY(device_resolve_gpu(&device, "tensor maps"));
    if (device->arch_number < HOPPER)
        return fail(KILN_ERROR_UNSUPPORTED, "tensor maps need sm_90 or newer, and %s is %s",
                    device->model, device->arch);
    TRY(check_box(device, &o));
    return ON_DEVICE(device, encode(device, &o, map));
}
