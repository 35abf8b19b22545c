/* The room that a GPU sets aside for the stack, printf() and malloc() of its kernels. */
#include "run/device.h"

static const struct {
    unsigned in_cuda;
    const char *name;
} limits[] = {[KILN_LIMIT_STACK] = {CU_LIMIT_STACK_SIZE, "stack"},
              [KILN_LIMIT_PRINTF] = {CU_LIMIT_PRINTF_FIFO_SIZE, "printf buffer"},
              [KILN_LIMIT_HEAP] = {CU_LIMIT_MALLOC_HEAP_SIZE, "heap"}};

static kiln_status resolve(kiln_device **device, kiln_limit limit) {
    if ((size_t)limit >= COUNT_OF(limits))
        return fail(KILN_ERROR_ARGUMENT, "%d is no KILN_LIMIT_ constant", limit);
    return device_resolve_gpu(device, "limits");
}

kiln_status kiln_device_get_limit(kiln_device *device, kiln_limit limit, size_t *bytes) {
    REQUIRE_RESULT(bytes);
    TRY(resolve(&device, limit));
    return ON_DEVICE(device,
                     driver_check(driver.cuCtxGetLimit(bytes, limits[limit].in_cuda), __func__));
}

static kiln_status set(const kiln_device *device, kiln_limit limit, size_t bytes) {
    CUresult result = driver.cuCtxSetLimit(limits[limit].in_cuda, bytes);
    if (!result) return KILN_OK;

    bool may_be_late = result == CUDA_ERROR_INVALID_VALUE && limit != KILN_LIMIT_STACK;
    return driver_failure(result, "giving the %s of %s %zu bytes%s", limits[limit].name,
                          device->name, bytes,
                          may_be_late ? ", which must be done before any kernel uses it" : "");
}

kiln_status kiln_device_set_limit(kiln_device *device, kiln_limit limit, size_t bytes) {
    TRY(resolve(&device, limit));
    return ON_DEVICE(device, set(device, limit, bytes));
}
