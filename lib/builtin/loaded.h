/* The ready-made kernels that each device has loaded. */
#ifndef KILN_BUILTIN_LOADED_H
#define KILN_BUILTIN_LOADED_H

#include "builtin/programs.h"

/* Loads or builds the kernel on first use. It lives as long as the process. */
kiln_status loaded_kernel(kiln_device *device, const recipe *wanted, kiln_kernel **kernel);

#endif
