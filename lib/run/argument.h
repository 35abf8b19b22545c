/* Holds one argument against its parameter. */
#ifndef KILN_RUN_ARGUMENT_H
#define KILN_RUN_ARGUMENT_H

#include "run/module.h"

/* Gives the address of the bytes that the kernel takes: `slot`, or the caller's struct. */
kiln_status argument_convert(const kiln_kernel_info *kernel, size_t index, const kiln_arg *arg,
                             uint64_t *slot, void **address);

/* Refuses a pointer that is misaligned or out of the GPU's reach. Needs its context current. */
kiln_status argument_check_pointer(const kiln_kernel *kernel, size_t index, const void *pointer,
                                   kiln_stream stream);

#endif
