/* Holds one argument against its parameter. */
#ifndef KILN_RUN_ARGUMENT_H
#define KILN_RUN_ARGUMENT_H

#include "run/device.h"

/* A parameter of a kernel, or with no kernel a field that the caller names itself. */
typedef struct parameter {
    const kiln_type *type;
    const kiln_kernel_info *kernel;
    size_t index;
} parameter;

static inline parameter parameter_of(const kiln_kernel_info *kernel, size_t index) {
    return (parameter){kernel->params[index]->type, kernel, index};
}

/* Gives the address of the bytes that the kernel takes: `slot`, or the caller's struct. */
kiln_status argument_convert(const parameter *to, const kiln_arg *arg, uint64_t *slot,
                             void **address);

/* Refuses a pointer that is misaligned or out of the GPU's reach. Needs its context current. */
kiln_status argument_check_pointer(kiln_device *device, const parameter *to, const void *pointer,
                                   kiln_stream stream);

#endif
