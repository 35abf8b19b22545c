/* Makes nonces on the CPU's cores. */
#ifndef KILN_BUILTIN_NONCES_CPU_H
#define KILN_BUILTIN_NONCES_CPU_H

#include "builtin/call.h"
#include "kernels/nonces.h"

kiln_status nonces_on_cpu(const call *c, const nonce_range *range);

#endif
