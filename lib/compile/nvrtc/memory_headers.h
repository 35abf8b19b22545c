/* The headers that NVRTC gets from memory. The toolkit's own headers include a few of the C
 * library's, which kernels/std stands in for. Project files never read these. */
#ifndef KILN_COMPILE_NVRTC_MEMORY_HEADERS_H
#define KILN_COMPILE_NVRTC_MEMORY_HEADERS_H

#include "nvidia/toolkit.h"

typedef struct memory_headers {
    string_list names, texts;
} memory_headers;

memory_headers memory_headers_for(arena *a, const toolkit *kit);

#endif
