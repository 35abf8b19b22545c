/* The two ways to make nonces. */
#ifndef KILN_BUILTIN_NONCES_H
#define KILN_BUILTIN_NONCES_H

#include "builtin/call.h"
#include "kernels/nonces.h"

kiln_status nonces_on_cpu(const call *c, const nonce_range *range);
kiln_status nonces_on_gpu(const call *c, const nonce_range *range, const array *out);

#endif
