/* What Kiln has handed out as a bare pointer or number. The record says how to release it, and
 * keeps a foreign, freed or reset handle from reaching the driver. */
#ifndef KILN_RUN_RESOURCE_H
#define KILN_RUN_RESOURCE_H

#include "run/device.h"

typedef enum resource_class {
    MEMORY_RESOURCE,
    STREAM_RESOURCE,
    EVENT_RESOURCE,
    TEXTURE_RESOURCE
} resource_class;

typedef struct resource {
    resource_class class;
    kiln_device *device;
    CUdeviceptr handle;
    CUarray array;                                /* Behind a texture. */
    CUresult (*release)(const struct resource *); /* Called with the context current. */
    unsigned long long context_id;
    struct resource *next;
} resource;

/* With the context current. If the resource cannot be recorded, it is released. */
kiln_status resource_adopt(resource made);

/* Releases and forgets one; a NULL `device` matches any. False if there is no such resource. */
bool resource_release(resource_class class, const kiln_device *device, CUdeviceptr handle,
                      CUresult *result);

/* The same for calls that return no status: a failure goes to the log. */
void resource_destroy(resource_class class, const kiln_device *device, CUdeviceptr handle);

bool resource_is_known(resource_class class, CUdeviceptr handle);

#endif
