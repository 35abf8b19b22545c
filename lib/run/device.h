/* Devices, and running driver calls in a device's primary context. */
#ifndef KILN_RUN_DEVICE_H
#define KILN_RUN_DEVICE_H

#include "nvidia/driver.h"

#include <stdatomic.h>

enum { DEVICE_LIMIT = 64, REACHED_BITS = 8 };

/* The architecture that brought clusters, dependent launches and tensor maps. */
enum { HOPPER = 90 };

struct kiln_device {
    kiln_device_info info;
    char name[24], model[128], arch[16];
    unsigned arch_number;
    CUdevice handle;
    bool reaches_pageable, has_memory_pools;
    _Atomic(CUcontext) context;
    atomic_ullong context_id; /* Changes with a device reset, which ends every handle. */
    /* Addresses that the driver has said the GPU can reach, so that a loop of launches asks once.
     */
    atomic_ullong reached[1 << REACHED_BITS];
};

static inline bool device_is_cpu(const kiln_device *device) {
    return device->info.ordinal < 0;
}

static inline kiln_status device_resolve(kiln_device **device) {
    return *device ? KILN_OK : kiln_device_get(NULL, device);
}

/* The same, for `what` the CPU cannot do, such as "modules". */
kiln_status device_resolve_gpu(kiln_device **device, const char *what);

/* Makes a GPU's context current until device_leave(), which passes `status` on. */
kiln_status device_enter(kiln_device *device, bool *pushed);

static inline kiln_status device_leave(bool pushed, kiln_status status) {
    CUcontext ours;
    if (pushed) driver.cuCtxPopCurrent(&ours);
    return status;
}

/* Calls `release` in the context with `context_id`. A context that has gone took its handles with
 * it, so this does nothing after a reset, after a fork, or while the process exits. */
CUresult device_release(kiln_device *device, unsigned long long context_id,
                        CUresult (*release)(const void *), const void *handles);

/* The status of evaluating `work` with a GPU's context current. */
#define ON_DEVICE(device, work) \
    __extension__({ \
        bool pushed_ = false; \
        kiln_status entered_ = device_enter(device, &pushed_); \
        entered_ == KILN_OK ? device_leave(pushed_, work) : entered_; \
    })

static inline CUdeviceptr device_address(const void *pointer) {
    return (uintptr_t)pointer;
}

static inline void *device_pointer(CUdeviceptr address) {
    return (void *)(uintptr_t)address; /* NOLINT(performance-no-int-to-ptr) */
}

/* Call this when memory is freed. */
void devices_forget_reached(void);

/* With the device's context current. */
kiln_status memory_kind(const kiln_device *device, const void *pointer, kiln_memory_kind *kind);

#endif
