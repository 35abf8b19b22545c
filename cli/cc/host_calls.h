/* To the host compiler, kernels and device functions are functions like any other. So this refuses
 * the calls that nvcc would, as far as names alone can tell. The rest fail when they are made. */
#ifndef KILN_CLI_CC_HOST_CALLS_H
#define KILN_CLI_CC_HOST_CALLS_H

#include "host_text.h"

void host_calls_check(const host_text *h);

#endif
