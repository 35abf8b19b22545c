#include "run/resource.h"
#include "run/stream.h"

#include <stdlib.h>

/* What cuMemAlloc gives, so that code for one device suits the other. */
enum { HOST_ALIGNMENT = 256 };

static CUresult release_host(const resource *memory) {
    free(((void **)device_pointer(memory->handle))[-1]);
    return CUDA_SUCCESS;
}

static CUresult release_device(const resource *memory) {
    return driver.cuMemFree(memory->handle);
}

static CUresult release_pinned(const resource *memory) {
    return driver.cuMemFreeHost(device_pointer(memory->handle));
}

static kiln_status adopt(kiln_device *device, void *memory, CUresult (*release)(const resource *),
                         void **pointer) {
    TRY(resource_adopt((resource){.class = MEMORY_RESOURCE,
                                  .device = device,
                                  .handle = device_address(memory),
                                  .release = release}));
    *pointer = memory;
    return KILN_OK;
}

static kiln_status allocate_host(kiln_device *cpu, size_t bytes, void **pointer) {
    char *block = bytes < PTRDIFF_MAX - HOST_ALIGNMENT ? malloc(bytes + HOST_ALIGNMENT) : NULL;
    if (!block)
        return fail(
            KILN_ERROR_NO_MEMORY,
            "the host has no room for %zu bytes. Free some memory, or work in smaller parts",
            bytes);
    void **aligned = (void **)(block + HOST_ALIGNMENT - (uintptr_t)block % HOST_ALIGNMENT);
    aligned[-1] = block;
    return adopt(cpu, aligned, release_host, pointer);
}

static kiln_status allocation_failure(kiln_device *device, CUresult result, size_t bytes) {
    size_t free_bytes = 0, total;
    driver.cuMemGetInfo(&free_bytes, &total);
    /* The driver calls a size that no address space holds an invalid value. */
    if (result == CUDA_ERROR_INVALID_VALUE && bytes > free_bytes) result = CUDA_ERROR_OUT_OF_MEMORY;
    return driver_failure(result, "allocating %zu bytes on %s, where %zu are free", bytes,
                          device->name, free_bytes);
}

static kiln_status allocate_device(kiln_device *device, size_t bytes, void **pointer) {
    CUdeviceptr address;
    CUresult result = driver.cuMemAlloc(&address, bytes);
    if (result) return allocation_failure(device, result, bytes);
    return adopt(device, device_pointer(address), release_device, pointer);
}

static kiln_status allocate_pinned(kiln_device *device, size_t bytes, void **pointer) {
    void *memory;
    CUresult result =
        driver.cuMemHostAlloc(&memory, bytes, CU_MEMHOSTALLOC_PORTABLE | CU_MEMHOSTALLOC_DEVICEMAP);
    if (result == CUDA_ERROR_INVALID_VALUE) result = CUDA_ERROR_OUT_OF_MEMORY;
    if (result) return driver_failure(result, "allocating %zu bytes of pinned host memory", bytes);
    return adopt(device, memory, release_pinned, pointer);
}

static kiln_status allocate_managed(kiln_device *device, size_t bytes, void **pointer) {
    CUdeviceptr address;
    CUresult result = driver.cuMemAllocManaged(&address, bytes, CU_MEM_ATTACH_GLOBAL);
    if (result) return allocation_failure(device, result, bytes);
    return adopt(device, device_pointer(address), release_device, pointer);
}

static kiln_status allocate(kiln_device *device, size_t bytes, void **pointer,
                            kiln_status (*on_gpu)(kiln_device *, size_t, void **)) {
    TRY(device_resolve(&device));
    if (bytes == 0) return KILN_OK;
    if (device_is_cpu(device)) return allocate_host(device, bytes, pointer);
    return ON_DEVICE(device, on_gpu(device, bytes, pointer));
}

kiln_status kiln_alloc(kiln_device *device, size_t bytes, void **pointer) {
    REQUIRE_RESULT(pointer);
    return allocate(device, bytes, pointer, allocate_device);
}

kiln_status kiln_alloc_pinned(kiln_device *device, size_t bytes, void **pointer) {
    REQUIRE_RESULT(pointer);
    return allocate(device, bytes, pointer, allocate_pinned);
}

kiln_status kiln_alloc_managed(kiln_device *device, size_t bytes, void **pointer) {
    REQUIRE_RESULT(pointer);
    return allocate(device, bytes, pointer, allocate_managed);
}

kiln_status kiln_free(void *pointer) {
    CUresult result = CUDA_SUCCESS;
    if (pointer && !resource_release(MEMORY_RESOURCE, NULL, device_address(pointer), &result))
        return fail(
            KILN_ERROR_ARGUMENT,
            "kiln_free: %p is not from kiln_alloc or kiln_alloc_pinned, or is already freed",
            pointer);
    devices_forget_reached();
    return driver_check(result, "cannot release memory");
}

static kiln_status allocate_in_stream(kiln_device *device, kiln_stream stream, size_t bytes,
                                      void **pointer) {
    CUdeviceptr address;
    CUresult result = driver.cuMemAllocAsync(&address, bytes, stream);
    if (result) return allocation_failure(device, result, bytes);
    *pointer = device_pointer(address);
    return KILN_OK;
}

kiln_status kiln_stream_alloc(kiln_device *device, kiln_stream stream, size_t bytes,
                              void **pointer) {
    REQUIRE_RESULT(pointer);
    TRY(device_resolve(&device));
    if (!device->has_memory_pools || bytes == 0) return kiln_alloc(device, bytes, pointer);
    return ON_DEVICE(device, allocate_in_stream(device, stream, bytes, pointer));
}

kiln_status kiln_stream_free(kiln_device *device, kiln_stream stream, void *pointer) {
    TRY(device_resolve(&device));
    if (!device->has_memory_pools || !pointer) return kiln_free(pointer);
    /* The driver would take such memory too, and leave a record of it behind. */
    if (resource_find(MEMORY_RESOURCE, NULL, device_address(pointer)).device)
        return fail(KILN_ERROR_ARGUMENT,
                    "kiln_stream_free: %p is not from kiln_stream_alloc; free it with kiln_free",
                    pointer);
    devices_forget_reached();
    return ON_DEVICE(device, driver_check(driver.cuMemFreeAsync(device_address(pointer), stream),
                                          "cannot release memory"));
}

kiln_status memory_kind(const kiln_device *device, const void *pointer, kiln_memory_kind *kind) {
    unsigned type = 0, is_managed = 0;
    int ordinal = -1;
    unsigned questions[] = {CU_POINTER_ATTRIBUTE_MEMORY_TYPE, CU_POINTER_ATTRIBUTE_IS_MANAGED,
                            CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL};
    void *answers[] = {&type, &is_managed, &ordinal};
    CUresult result = driver.cuPointerGetAttributes(COUNT_OF(questions), questions, answers,
                                                    device_address(pointer));
    *kind = is_managed                        ? KILN_MEMORY_MANAGED
            : type == CU_MEMORYTYPE_HOST      ? KILN_MEMORY_PINNED
            : type != CU_MEMORYTYPE_DEVICE    ? KILN_MEMORY_PAGEABLE
            : ordinal == device->info.ordinal ? KILN_MEMORY_DEVICE
                                              : KILN_MEMORY_OTHER_DEVICE;
    return driver_check(result, "asking where a pointer points");
}

kiln_status kiln_memory_get_kind(kiln_device *device, const void *pointer, kiln_memory_kind *kind) {
    REQUIRE_RESULT(kind);
    TRY(device_resolve(&device));
    if (!pointer) return KILN_OK;
    if (!device_is_cpu(device)) return ON_DEVICE(device, memory_kind(device, pointer, kind));
    /* The CPU device does not start the driver just to ask. */
    return driver_is_started() && !driver_was_forked() ? memory_kind(device, pointer, kind)
                                                       : KILN_OK;
}

static kiln_status require_on_host(kiln_device *cpu, const void *pointer) {
    kiln_memory_kind kind;
    TRY(kiln_memory_get_kind(cpu, pointer, &kind));
    if (kind != KILN_MEMORY_OTHER_DEVICE) return KILN_OK;
    return fail(KILN_ERROR_ARGUMENT, "%p is GPU memory, but the device is the CPU", pointer);
}

static kiln_status copy_on_gpu(kiln_device *device, void *to, const void *from, size_t bytes,
                               kiln_stream stream) {
    kiln_memory_kind to_kind, from_kind;
    TRY(memory_kind(device, to, &to_kind));
    TRY(memory_kind(device, from, &from_kind));
    CUresult result = driver.cuMemcpyAsync(device_address(to), device_address(from), bytes, stream);
    if (result == CUDA_ERROR_INVALID_VALUE)
        return fail(KILN_ERROR_ARGUMENT,
                    "cannot copy %zu bytes from %p to %p: one of them does not hold that many",
                    bytes, from, to);
    TRY(driver_check(result, "kiln_copy"));
    if (to_kind != KILN_MEMORY_PAGEABLE && from_kind != KILN_MEMORY_PAGEABLE) return KILN_OK;
    return stream_finish(device, stream, "kiln_copy");
}

kiln_status kiln_copy(kiln_device *device, void *to, const void *from, size_t bytes,
                      kiln_stream stream) {
    TRY(device_resolve(&device));
    if (bytes == 0) return KILN_OK;
    REQUIRE(to);
    REQUIRE(from);
    if (bytes > PTRDIFF_MAX)
        return fail(KILN_ERROR_ARGUMENT, "kiln_copy: no memory holds %zu bytes", bytes);
    if (!device_is_cpu(device))
        return ON_DEVICE(device, copy_on_gpu(device, to, from, bytes, stream));
    TRY(require_on_host(device, to));
    TRY(require_on_host(device, from));
    memmove(to, from, bytes);
    return KILN_OK;
}

static kiln_status fill_on_gpu(void *to, uint8_t value, size_t bytes, kiln_stream stream) {
    CUresult result = driver.cuMemsetD8Async(device_address(to), value, bytes, stream);
    if (result == CUDA_ERROR_INVALID_VALUE)
        return fail(KILN_ERROR_ARGUMENT, "cannot fill %zu bytes at %p: it does not hold that many",
                    bytes, to);
    return driver_check(result, "kiln_fill");
}

kiln_status kiln_fill(kiln_device *device, void *to, uint8_t value, size_t bytes,
                      kiln_stream stream) {
    TRY(device_resolve(&device));
    if (bytes == 0) return KILN_OK;
    REQUIRE(to);
    if (bytes > PTRDIFF_MAX)
        return fail(KILN_ERROR_ARGUMENT, "kiln_fill: no memory holds %zu bytes", bytes);
    kiln_memory_kind kind;
    TRY(kiln_memory_get_kind(device, to, &kind));
    bool is_capturing = false;
    if (kind == KILN_MEMORY_PAGEABLE) TRY(stream_is_capturing(device, stream, &is_capturing));
    if (!device_is_cpu(device) && (kind != KILN_MEMORY_PAGEABLE || is_capturing))
        return ON_DEVICE(device, fill_on_gpu(to, value, bytes, stream));
    if (kind != KILN_MEMORY_PAGEABLE) TRY(require_on_host(device, to));
    TRY(kiln_stream_synchronize(device, stream));
    memset(to, value, bytes);
    return KILN_OK;
}
