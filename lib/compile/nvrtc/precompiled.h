/* NVRTC's precompiled headers. One serves only the process that made it, and nearly doubles the
 * time of the compilation that does. So it is made by the second build that could use it. */
#ifndef KILN_COMPILE_NVRTC_PRECOMPILED_H
#define KILN_COMPILE_NVRTC_PRECOMPILED_H

#include "base/digest.h"
#include "nvidia/toolkit.h"

typedef struct header_plan {
    const char *flag; /* For NVRTC; NULL for a plain compilation. */
    struct precompiled *entry;
    const char *new_file; /* NULL unless this compilation is to make it. */
} header_plan;

/* `key` covers all that could change the header, and `build` tells builds apart. The plan holds
 * until `a` is released, and others with its key wait meanwhile if it is to make the header. */
header_plan precompiled_plan(arena *a, const nvrtc_api *nvrtc, digest key,
                             unsigned long long build);

/* Takes over a new file. If NVRTC has `complained` of the header, there is none from now on. */
void precompiled_finish(header_plan plan, bool complained);

#endif
