/* Edits a preprocessed .cu file into plain C++. A kernel's body becomes a stub that launches it,
 * and a device function's a trap. */
#ifndef KILN_CLI_CC_HOST_HALF_H
#define KILN_CLI_CC_HOST_HALF_H

#include "host_text.h"

/* Starts the name of a stub's static variable, which ends with its declaration's number. The
 * variable's symbol holds the whole name of the kernel, template arguments and all. */
#define SLOT_NAME "kiln_slot_"

typedef struct host_half {
    host_text *text;
    map variables;         /* Their declarations, by name. */
    string_list templates; /* The kernel templates that other units may ask for instances of. */
    string_list declared;  /* Device functions and variables that those may use, by bare name. */
    bool has_device_code;  /* In files other than NVIDIA's. */
    bool has_shared_functions; /* Device functions that another unit could call. */
} host_half;

host_half host_half_of(host_text *h, bool is_relocatable);

#endif
