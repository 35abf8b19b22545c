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

/* The copy of its data that a texture reads. */
typedef struct texel_array {
    CUarray handle;       /* NULL for a texture in place. */
    CUsurfObject surface; /* 0 unless it is writable. */
    size_t row_bytes, height, depth;
} texel_array;

typedef struct resource {
    resource_class class;
    kiln_device *device;
    CUdeviceptr handle;
    texel_array array;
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

/* A copy of the record of a live one. Its `device` is NULL if there is none. */
resource resource_find(resource_class class, const kiln_device *device, CUdeviceptr handle);

#endif
