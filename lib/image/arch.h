/* GPU architectures, and which code runs on which. */
#ifndef KILN_IMAGE_ARCH_H
#define KILN_IMAGE_ARCH_H

#include "base/text.h"

typedef struct gpu_arch {
    unsigned number; /* 90 for sm_90; 0 for none. */
    char variant[2]; /* "a" for this GPU alone, "f" for its family, or empty. */
} gpu_arch;

/* Reads "sm_90", "sm_90a", "compute_90" or "lto_90". */
gpu_arch arch_parse(const char *text);
const char *arch_name(arena *a, gpu_arch arch);

bool arch_cubin_runs(gpu_arch code, unsigned gpu);

/* The target with the best cubin for `gpu`, else the one with the newest PTX for it, else NULL. */
const kiln_target *arch_best_target(const kiln_image_info *image, unsigned gpu);

#endif
