/* The bundles that the build option `precompile` puts into the library. */
#ifndef KILN_BUILTIN_PRECOMPILED_H
#define KILN_BUILTIN_PRECOMPILED_H

#include <stddef.h>

typedef struct precompiled_bundle {
    const char *kernel;
    const unsigned char *data;
    size_t size;
} precompiled_bundle;

/* Ends with an entry of zeros. */
extern const precompiled_bundle precompiled_bundles[];

#endif
