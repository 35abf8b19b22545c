#include "run/device.h"

#include "os/thread.h"

#include <stdio.h>

static kiln_device cpu = {.info = {.name = "cpu", .model = "CPU", .ordinal = -1}};
static kiln_device gpus[DEVICE_LIMIT];
static atomic_int gpu_count = -1; /* Until they have been counted. */

static kiln_status describe(kiln_device *gpu, int index) {
    CUresult result = driver.cuDeviceGet(&gpu->handle, index);
    int value = 0;
#define ATTRIBUTE(name) \
    (result = result \
                  ? result \
                  : driver.cuDeviceGetAttribute(&value, CU_DEVICE_ATTRIBUTE_##name, gpu->handle), \
     (unsigned)value)
    kiln_device_info *info = &gpu->info;
    *info = (kiln_device_info){
        .name = gpu->name, .model = gpu->model, .arch = gpu->arch, .ordinal = index};
    gpu->arch_number = 10 * ATTRIBUTE(COMPUTE_CAPABILITY_MAJOR);
    gpu->arch_number += ATTRIBUTE(COMPUTE_CAPABILITY_MINOR);
    gpu->reaches_pageable = ATTRIBUTE(PAGEABLE_MEMORY_ACCESS);
    gpu->has_memory_pools = ATTRIBUTE(MEMORY_POOLS_SUPPORTED);
    info->multiprocessors = ATTRIBUTE(MULTIPROCESSOR_COUNT);
    info->max_block_threads = ATTRIBUTE(MAX_THREADS_PER_BLOCK);
    info->multiprocessor_threads = ATTRIBUTE(MAX_THREADS_PER_MULTIPROCESSOR);
    info->max_block_shared_bytes = ATTRIBUTE(MAX_SHARED_MEMORY_PER_BLOCK_OPTIN);
    info->multiprocessor_shared_bytes = ATTRIBUTE(MAX_SHARED_MEMORY_PER_MULTIPROCESSOR);
    info->l2_bytes = ATTRIBUTE(L2_CACHE_SIZE);
    if (!result) result = driver.cuDeviceTotalMem(&info->memory_bytes, gpu->handle);
    if (!result) result = driver.cuDeviceGetName(gpu->model, sizeof gpu->model, gpu->handle);
    (void)snprintf(gpu->name, sizeof gpu->name, "cuda:%d", index);
    (void)snprintf(gpu->arch, sizeof gpu->arch, "sm_%u", gpu->arch_number);
    return driver_check(result, "asking what the GPU is");
}

static kiln_status describe_gpus(bool has_driver) {
    if (gpu_count >= 0) return KILN_OK;
    int count = 0;
    if (has_driver) TRY(driver_check(driver.cuDeviceGetCount(&count), "counting the GPUs"));
    count = MIN(count, DEVICE_LIMIT);
    for (int i = 0; i < count; i++)
        TRY(describe(&gpus[i], i));
    gpu_count = count;
    return KILN_OK;
}

static kiln_status count_gpus(void) {
    bool was_muted = error_mute(true);
    kiln_status status = driver_start();
    error_mute(was_muted);
    if (status != KILN_OK && status != KILN_ERROR_NO_DEVICE) return fail_again(status);

    lock_take(LOCK_DEVICE);
    status = describe_gpus(status == KILN_OK);
    lock_drop(LOCK_DEVICE);
    return status;
}

kiln_status kiln_gpu_count(int32_t *count) {
    REQUIRE_RESULT(count);
    if (gpu_count < 0) TRY(count_gpus());
    if (gpu_count > 0 && driver_was_forked()) return driver_fork_failure();
    *count = gpu_count;
    return KILN_OK;
}

static kiln_status default_device(kiln_device **device) {
    int32_t count;
    TRY(kiln_gpu_count(&count));
    *device = count ? &gpus[0] : &cpu;
    CUcontext current = NULL;
    CUdevice handle;
    if (count > 1 && !driver.cuCtxGetCurrent(&current) && current &&
        !driver.cuCtxGetDevice(&handle))
        for (int i = 0; i < count; i++)
            if (gpus[i].handle == handle) *device = &gpus[i];
    return KILN_OK;
}

kiln_status kiln_device_get(const char *name, kiln_device **device) {
    REQUIRE_RESULT(device);
    const char *origin = name ? "" : " in KILN_DEVICE";
    if (!name) name = environment_peek("KILN_DEVICE");
    if (!name) return default_device(device);
    if (text_equal(name, "cpu")) {
        *device = &cpu;
        return KILN_OK;
    }
    uint64_t index = 0;
    if (!text_equal(name, "cuda") && !(text_starts(name, "cuda:") && text_to_u64(name + 5, &index)))
        return fail(KILN_ERROR_ARGUMENT, "'%s'%s is not a device; write cuda:N or cpu", name,
                    origin);
    int32_t count;
    TRY(kiln_gpu_count(&count));
    if (count == 0) TRY(driver_start()); /* For its account of why there is none. */
    if (index >= (uint64_t)count)
        return fail(KILN_ERROR_NO_DEVICE, "there is no %s%s: this machine shows %d GPU%s", name,
                    origin, count, count == 1 ? "" : "s");
    *device = &gpus[index];
    return KILN_OK;
}

kiln_status device_resolve_gpu(kiln_device **device, const char *what) {
    TRY(device_resolve(device));
    if (!device_is_cpu(*device)) return KILN_OK;
    if (gpu_count == 0)
        return fail(KILN_ERROR_NO_DEVICE,
                    "%s need an NVIDIA GPU, and this machine has none (see `kiln doctor`). The CPU "
                    "runs only the ready-made kernels",
                    what);
    return fail(KILN_ERROR_UNSUPPORTED,
                "%s need a GPU, and the device is the CPU, which runs only the ready-made kernels. "
                "Name cuda:0",
                what);
}

void devices_forget_reached(void) {
    for (int gpu = 0; gpu < gpu_count; gpu++)
        for (size_t i = 0; i < COUNT_OF(gpus->reached); i++)
            atomic_store_explicit(&gpus[gpu].reached[i], 0, memory_order_relaxed);
}

static bool has_live_context(kiln_device *device) {
    unsigned long long id;
    CUcontext context = device->context;
    return context && driver.cuCtxGetId(context, &id) == CUDA_SUCCESS && id == device->context_id;
}

static kiln_status retain_context(kiln_device *device) {
    if (has_live_context(device)) return KILN_OK;
    CUcontext context;
    unsigned long long id = 0;
    CUresult result = driver.cuDevicePrimaryCtxRetain(&context, device->handle);
    if (!result) result = driver.cuCtxGetId(context, &id);
    if (result) return driver_failure(result, "opening %s", device->name);
    devices_forget_reached();
    device->context_id = id;
    device->context = context;
    return KILN_OK;
}

static CUresult make_current(kiln_device *device, bool *pushed) {
    CUcontext current = NULL, ours = device->context;
    CUresult result = driver.cuCtxGetCurrent(&current);
    *pushed = current != ours;
    return result || !*pushed ? result : driver.cuCtxPushCurrent(ours);
}

kiln_status device_enter(kiln_device *device, bool *pushed) {
    if (driver_was_forked()) return driver_fork_failure();
    if (!has_live_context(device)) {
        lock_take(LOCK_DEVICE);
        kiln_status status = retain_context(device);
        lock_drop(LOCK_DEVICE);
        TRY(status);
    }
    return driver_check(make_current(device, pushed), "entering the GPU's context");
}

static bool means_context_is_gone(CUresult result) {
    return result == CUDA_ERROR_CONTEXT_IS_DESTROYED || result == CUDA_ERROR_INVALID_CONTEXT ||
           result == CUDA_ERROR_INVALID_VALUE || result == CUDA_ERROR_NOT_INITIALIZED ||
           result == CUDA_ERROR_DEINITIALIZED;
}

CUresult device_release(kiln_device *device, unsigned long long context_id,
                        CUresult (*release)(const void *), const void *handles) {
    if (device_is_cpu(device)) return release(handles);
    if (driver_was_forked()) return CUDA_SUCCESS;
    unsigned long long id;
    CUresult result = driver.cuCtxGetId(device->context, &id);
    if (result ? means_context_is_gone(result) : id != context_id) return CUDA_SUCCESS;
    bool pushed;
    if (!result) result = make_current(device, &pushed);
    if (!result) {
        result = release(handles);
        device_leave(pushed, KILN_OK);
    }
    return result == CUDA_ERROR_DEINITIALIZED ? CUDA_SUCCESS : result;
}

kiln_status kiln_device_get_info(kiln_device *device, kiln_device_info *info) {
    REQUIRE(info);
    TRY(device_resolve(&device));
    kiln_device_info ours = device->info;
    if (device_is_cpu(device)) ours.multiprocessors = processor_count();
    return sized_write(info, &ours, sizeof ours, "kiln_device_info");
}

kiln_status kiln_device_available_bytes(kiln_device *device, size_t *bytes) {
    REQUIRE_RESULT(bytes);
    TRY(device_resolve(&device));
    size_t total;
    if (!device_is_cpu(device))
        return ON_DEVICE(device, driver_check(driver.cuMemGetInfo(bytes, &total), __func__));
    *bytes = SIZE_MAX;
    return KILN_OK;
}

kiln_status kiln_device_synchronize(kiln_device *device) {
    TRY(device_resolve(&device));
    if (device_is_cpu(device)) return KILN_OK;
    return ON_DEVICE(device, driver_check(driver.cuCtxSynchronize(), __func__));
}

kiln_status kiln_device_cuda_context(kiln_device *device, void **context) {
    REQUIRE_RESULT(context);
    TRY(device_resolve_gpu(&device, "CUDA contexts"));
    TRY(ON_DEVICE(device, KILN_OK));
    *context = device->context;
    return KILN_OK;
}
