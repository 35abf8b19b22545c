#include "run/resource.h"

#include "os/thread.h"

#include <stdlib.h>

enum { BUCKET_BITS = 12 };
static resource *buckets[1 << BUCKET_BITS];

static resource **bucket_of(CUdeviceptr handle) {
    return &buckets[handle * 0x9E3779B97F4A7C15U >> (64 - BUCKET_BITS)];
}

kiln_status resource_adopt(resource made) {
    resource *entry = malloc(sizeof *entry);
    if (!entry) {
        made.release(&made);
        return fail_out_of_memory();
    }
    *entry = made;
    entry->context_id = made.device->context_id;
    lock_take(LOCK_RESOURCES);
    entry->next = *bucket_of(made.handle);
    *bucket_of(made.handle) = entry;
    lock_drop(LOCK_RESOURCES);
    return KILN_OK;
}

bool resource_release(resource_class class, const kiln_device *device, CUdeviceptr handle,
                      CUresult *result) {
    lock_take(LOCK_RESOURCES);
    resource **link = bucket_of(handle), *entry;
    while ((entry = *link) && !(entry->class == class && entry->handle == handle &&
                                (!device || entry->device == device)))
        link = &entry->next;
    if (entry) *link = entry->next;
    lock_drop(LOCK_RESOURCES);
    *result = CUDA_SUCCESS;
    if (!entry) return false;
    bool pushed = false;
    if (device_is_cpu(entry->device) ||
        device_enter_if_alive(entry->device, entry->context_id, &pushed)) {
        *result = entry->release(entry);
        device_leave(pushed, KILN_OK);
    }
    free(entry);
    return true;
}
