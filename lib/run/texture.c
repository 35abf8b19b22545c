#include "base/kind.h"
#include "run/resource.h"
#include "run/stream.h"

static const unsigned formats[KILN_KIND_STRUCT + 1] = {
    [KILN_KIND_INT8] = CU_AD_FORMAT_SIGNED_INT8,   [KILN_KIND_UINT8] = CU_AD_FORMAT_UNSIGNED_INT8,
    [KILN_KIND_INT16] = CU_AD_FORMAT_SIGNED_INT16, [KILN_KIND_UINT16] = CU_AD_FORMAT_UNSIGNED_INT16,
    [KILN_KIND_INT32] = CU_AD_FORMAT_SIGNED_INT32, [KILN_KIND_UINT32] = CU_AD_FORMAT_UNSIGNED_INT32,
    [KILN_KIND_FLOAT16] = CU_AD_FORMAT_HALF,       [KILN_KIND_FLOAT32] = CU_AD_FORMAT_FLOAT};

static const unsigned address_modes[] = {[KILN_ADDRESS_CLAMP] = CU_TR_ADDRESS_MODE_CLAMP,
                                         [KILN_ADDRESS_WRAP] = CU_TR_ADDRESS_MODE_WRAP,
                                         [KILN_ADDRESS_MIRROR] = CU_TR_ADDRESS_MODE_MIRROR,
                                         [KILN_ADDRESS_ZERO] = CU_TR_ADDRESS_MODE_BORDER};

static size_t packed_row_bytes(const kiln_texture_options *o) {
    return o->width * o->channels * kind_size(o->kind);
}

/* CUDA quietly ignores several of these mistakes. */
static const char *mistake_in(const kiln_texture_options *o) {
    bool in_place = o->flags & KILN_TEXTURE_IN_PLACE,
         unit_values = o->flags & KILN_TEXTURE_UNIT_VALUES;
    if (!o->data) return "data is NULL";
    if (!o->width || (o->depth && !o->height)) return "a dimension is zero";
    if ((o->width | o->height | o->depth) >> 32) return "a dimension is too large";
    if ((size_t)o->kind >= COUNT_OF(formats) || !formats[o->kind])
        return "kind must be an integer of up to 32 bits, FLOAT16 or FLOAT32";
    if (o->channels == 3 || o->channels > 4) return "channels must be 1, 2 or 4";
    if (o->row_bytes && o->row_bytes < packed_row_bytes(o)) return "row_bytes is less than a row";
    if ((size_t)o->address_mode >= COUNT_OF(address_modes))
        return "address is no KILN_ADDRESS_ constant";
    if (o->flags >= 2 * KILN_TEXTURE_WRITABLE) return "a flag is unknown";
    if (in_place && o->flags & KILN_TEXTURE_WRITABLE)
        return "a texture in place has no surface; write to its memory instead";
    if ((o->address_mode == KILN_ADDRESS_WRAP || o->address_mode == KILN_ADDRESS_MIRROR) &&
        !(o->flags & KILN_TEXTURE_UNIT_COORDINATES))
        return "WRAP and MIRROR need KILN_TEXTURE_UNIT_COORDINATES";
    if (unit_values && (kind_is_real(o->kind) || kind_size(o->kind) > 2))
        return "KILN_TEXTURE_UNIT_VALUES is for 8 and 16-bit integers";
    if (o->flags & KILN_TEXTURE_INTERPOLATE && !kind_is_real(o->kind) && !unit_values)
        return "integers are interpolated only with KILN_TEXTURE_UNIT_VALUES";
    if (in_place && o->depth) return "a 3D texture cannot be in place";
    if (in_place && !o->height &&
        o->flags & (KILN_TEXTURE_INTERPOLATE | KILN_TEXTURE_UNIT_COORDINATES))
        return "a 1D texture in place has whole-number coordinates and no interpolation";
    return NULL;
}

static struct cuda_copy_3d whole_copy(const texel_array *array) {
    return (struct cuda_copy_3d){
        .width_bytes = array->row_bytes, .height = array->height, .depth = array->depth};
}

static CUresult copy_to_array(const kiln_texture_options *o, texel_array *array) {
    unsigned flags = o->flags & KILN_TEXTURE_WRITABLE ? CUDA_ARRAY3D_SURFACE_LDST : 0;
    struct cuda_array_shape shape = {o->width,         o->height,   o->depth,
                                     formats[o->kind], o->channels, flags};
    *array = (texel_array){NULL, 0, packed_row_bytes(o), MAX(o->height, 1), MAX(o->depth, 1)};
    CUresult result = driver.cuArray3DCreate(&array->handle, &shape);
    if (result) return result;

    struct cuda_copy_3d copy = whole_copy(array);
    copy.from.memory_type = CU_MEMORYTYPE_UNIFIED;
    copy.from.device = device_address(o->data);
    copy.from.pitch = o->row_bytes;
    copy.from.height = array->height;
    copy.to.memory_type = CU_MEMORYTYPE_ARRAY;
    copy.to.array = array->handle;
    return driver.cuMemcpy3DAsync(&copy, o->stream);
}

static CUresult release_array(const texel_array *array) {
    CUresult result = array->surface ? driver.cuSurfObjectDestroy(array->surface) : CUDA_SUCCESS;
    CUresult array_result = array->handle ? driver.cuArrayDestroy(array->handle) : CUDA_SUCCESS;
    return result ? result : array_result;
}

static CUresult release_texture(const resource *texture) {
    driver.cuCtxSynchronize();
    CUresult result = driver.cuTexObjectDestroy(texture->handle);
    CUresult array_result = release_array(&texture->array);
    return result ? result : array_result;
}

static kiln_status create(kiln_device *device, const kiln_texture_options *o,
                          kiln_texture *texture) {
    kiln_memory_kind place;
    TRY(memory_kind(device, o->data, &place));
    resource made = {.class = TEXTURE_RESOURCE, .device = device, .release = release_texture};
    struct cuda_resource texels = {0};
    CUresult result = CUDA_SUCCESS;
    if (o->flags & KILN_TEXTURE_IN_PLACE) {
        if (place == KILN_MEMORY_PAGEABLE)
            return fail(KILN_ERROR_ARGUMENT, "a texture in place needs device memory as its data");
        texels.type = o->height ? CU_RESOURCE_TYPE_PITCH2D : CU_RESOURCE_TYPE_LINEAR;
        texels.as.memory.pointer = device_address(o->data);
        texels.as.memory.format = formats[o->kind];
        texels.as.memory.channels = o->channels;
        texels.as.memory.width = o->height ? o->width : packed_row_bytes(o);
        texels.as.memory.height = o->height;
        texels.as.memory.pitch = o->height ? o->row_bytes : 0;
    } else {
        result = copy_to_array(o, &made.array);
        texels.type = CU_RESOURCE_TYPE_ARRAY;
        texels.as.array = made.array.handle;
        if (!result && o->flags & KILN_TEXTURE_WRITABLE)
            result = driver.cuSurfObjectCreate(&made.array.surface, &texels);
    }
    unsigned mode = address_modes[o->address_mode];
    struct cuda_sampling sampling = {
        .address = {mode, mode, mode},
        .filter = o->flags & KILN_TEXTURE_INTERPOLATE ? CU_TR_FILTER_MODE_LINEAR : 0,
        .flags = (o->flags & KILN_TEXTURE_UNIT_COORDINATES ? CU_TRSF_NORMALIZED_COORDINATES : 0) |
                 (o->flags & KILN_TEXTURE_UNIT_VALUES || kind_is_real(o->kind)
                      ? 0
                      : CU_TRSF_READ_AS_INTEGER)};
    if (!result) result = driver.cuTexObjectCreate(&made.handle, &texels, &sampling, NULL);
    if (result) {
        release_array(&made.array);
        return driver_failure(
            result, "making a texture of %zu x %zu x %zu%s", o->width, o->height, o->depth,
            o->flags & KILN_TEXTURE_IN_PLACE
                ? " in place, whose data must be aligned to 512 bytes and rows to 32"
                : "");
    }
    TRY(resource_adopt(made));
    kiln_status status = place == KILN_MEMORY_PAGEABLE
                             ? stream_finish(device, o->stream, "kiln_texture_create")
                             : KILN_OK;
    if (status == KILN_OK)
        *texture = made.handle;
    else
        kiln_texture_destroy(device, made.handle);
    return status;
}

kiln_status kiln_texture_create(kiln_device *device, const kiln_texture_options *options,
                                kiln_texture *texture) {
    REQUIRE_RESULT(texture);
    kiln_texture_options o;
    TRY(sized_read(&o, sizeof o, SIZE_THROUGH(kiln_texture_options, stream), options,
                   "kiln_texture_options"));
    o.channels = MAX(o.channels, 1);
    const char *mistake = mistake_in(&o);
    if (mistake) return fail(KILN_ERROR_ARGUMENT, "kiln_texture_create: %s", mistake);
    if (!o.row_bytes) o.row_bytes = packed_row_bytes(&o);
    TRY(device_resolve_gpu(&device, "textures"));
    return ON_DEVICE(device, create(device, &o, texture));
}

static kiln_status find_array(kiln_device **device, kiln_texture texture, texel_array *array) {
    TRY(device_resolve_gpu(device, "textures"));
    resource found = resource_find(TEXTURE_RESOURCE, *device, texture);
    *array = found.array;
    if (found.device) return KILN_OK;
    return fail(KILN_ERROR_ARGUMENT, "%llu is no texture that Kiln has made on %s",
                (unsigned long long)texture, (*device)->name);
}

kiln_status kiln_texture_surface(kiln_device *device, kiln_texture texture, kiln_surface *surface) {
    REQUIRE_RESULT(surface);
    texel_array array;
    TRY(find_array(&device, texture, &array));
    if (!array.surface) return fail(KILN_ERROR_ARGUMENT, "only a writable texture has a surface");
    *surface = array.surface;
    return KILN_OK;
}

static kiln_status copy_from_array(kiln_device *device, const texel_array *array, void *to,
                                   kiln_stream stream) {
    kiln_memory_kind place;
    TRY(memory_kind(device, to, &place));

    struct cuda_copy_3d copy = whole_copy(array);
    copy.from.memory_type = CU_MEMORYTYPE_ARRAY;
    copy.from.array = array->handle;
    copy.to.memory_type = CU_MEMORYTYPE_UNIFIED;
    copy.to.device = device_address(to);
    copy.to.pitch = array->row_bytes;
    copy.to.height = array->height;
    TRY(driver_check(driver.cuMemcpy3DAsync(&copy, stream), "reading a texture"));
    return place == KILN_MEMORY_PAGEABLE ? stream_finish(device, stream, "reading a texture")
                                         : KILN_OK;
}

kiln_status kiln_texture_read(kiln_device *device, kiln_texture texture, void *to, size_t bytes,
                              kiln_stream stream) {
    REQUIRE(to);
    texel_array array;
    TRY(find_array(&device, texture, &array));
    if (!array.handle)
        return fail(KILN_ERROR_ARGUMENT, "a texture in place has no copy; read its memory instead");

    size_t whole = array.row_bytes * array.height * array.depth;
    if (bytes != whole)
        return fail(KILN_ERROR_ARGUMENT, "the texture has %zu bytes, not %zu", whole, bytes);
    return ON_DEVICE(device, copy_from_array(device, &array, to, stream));
}

void kiln_texture_destroy(kiln_device *device, kiln_texture texture) {
    if (texture && device_resolve(&device) == KILN_OK)
        resource_destroy(TEXTURE_RESOURCE, device, texture);
}
