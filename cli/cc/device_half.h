/* Builds a unit's device half as its program will, to show errors now and to learn its symbols. */
#ifndef KILN_CLI_CC_DEVICE_HALF_H
#define KILN_CLI_CC_DEVICE_HALF_H

#include "embed/embed.h"
#include "entries.h"
#include "tools.h"

/* All zeros for a unit with no device code. */
typedef struct device_half {
    embedding sources;
    const kiln_image_info *on_disk; /* Only its files count. */
    const kiln_target *listing;
    span bundle;
    bool has_variables;
    string_list offers, needs;  /* Symbols that it defines for other units, and takes from them. */
    string_list possible_needs; /* Bare names that it may take only when it works for others. */
} device_half;

/* Finds the files, and builds nothing. */
device_half device_half_list(tools *t, const char *path, entry_list entries);

void device_half_build(tools *t, device_half *device, const host_half *host, entry_list entries);

/* For -ptx, -cubin and -fatbin. Such a file need not have a host half that compiles, so its
 * instances are found as by `kiln compile`. */
const kiln_image_info *device_code_alone(tools *t, const char *path);

#endif
