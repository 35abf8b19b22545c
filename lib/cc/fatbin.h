/* Puts code into the forms that the CUDA runtime registers. */
#ifndef KILN_CC_FATBIN_H
#define KILN_CC_FATBIN_H

#include "cc/code.h"

/* What __cudaRegisterFatBinary() takes, with a copy of the code. Several codes must be cubins. */
const void *fatbin_wrapper(arena *a, const group_code *codes, size_t count);

#endif
