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

/* After a reset the driver gives handles out again, so one may have several records. */
typedef enum age { NEWEST, OLDEST } age;

/* With the lock held. NULL if there is no such resource. */
static resource **link_to(age wanted, resource_class class, const kiln_device *device,
                          CUdeviceptr handle) {
    resource **found = NULL, *entry;
    for (resource **link = bucket_of(handle); (entry = *link); link = &entry->next)
        if (entry->class == class && entry->handle == handle &&
            (!device || entry->device == device) && (!found || wanted == OLDEST))
            found = link;
    return found;
}

resource resource_find(resource_class class, const kiln_device *device, CUdeviceptr handle) {
    resource found = {0};
    lock_take(LOCK_RESOURCES);
    resource **link = link_to(NEWEST, class, device, handle);
    if (link && (*link)->context_id == (*link)->device->context_id) found = **link;
    lock_drop(LOCK_RESOURCES);
    return found;
}

static CUresult release_entry(const void *entry) {
    return ((const resource *)entry)->release(entry);
}

bool resource_release(resource_class class, const kiln_device *device, CUdeviceptr handle,
                      CUresult *result) {
    lock_take(LOCK_RESOURCES);
    /* Whichever of them the caller means, the live one lasts until its last release. */
    resource **link = link_to(OLDEST, class, device, handle), *entry = link ? *link : NULL;
    if (entry) *link = entry->next;
    lock_drop(LOCK_RESOURCES);
    *result = CUDA_SUCCESS;
    if (!entry) return false;
    *result = device_release(entry->device, entry->context_id, release_entry, entry);
    free(entry);
    return true;
}

void resource_destroy(resource_class class, const kiln_device *device, CUdeviceptr handle) {
    static const char *const names[] = {[MEMORY_RESOURCE] = "memory",
                                        [STREAM_RESOURCE] = "a stream",
                                        [EVENT_RESOURCE] = "an event",
                                        [TEXTURE_RESOURCE] = "a texture"};
    CUresult result;
    resource_release(class, device, handle, &result);
    driver_note_release(result, names[class]);
}
