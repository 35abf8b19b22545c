/* Makes nonces on a GPU. */
#ifndef KILN_BUILTIN_NONCES_GPU_H
#define KILN_BUILTIN_NONCES_GPU_H

#include "builtin/call.h"
#include "kernels/nonces.h"

kiln_status nonces_on_gpu(const call *c, const nonce_range *range, const array *out);

#endif
