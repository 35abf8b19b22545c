#ifndef KILN_RUN_LAUNCH_H
#define KILN_RUN_LAUNCH_H

#include <kiln/kiln.h>

/* Takes the address of each argument, which has its parameter's type, and checks the pointers. */
kiln_status launch_typed(kiln_kernel *kernel, const kiln_shape *shape, const void *const *args);

/* That its arguments lie after it. */
kiln_status launch_check_flat(const kiln_flat_launch *flat);

#endif
