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

bool arch_is_tegra(unsigned number);

/* A Tegra's cubins are its own. But some drivers let it run those of its generation too. */
bool arch_cubin_runs(gpu_arch code, unsigned gpu);
bool arch_cubin_may_run(gpu_arch code, unsigned gpu);

typedef struct arch_choice {
    const kiln_target *target; /* NULL if there is no further choice. */
    bool uses_ptx, is_sure;
} arch_choice;

/* From rank 0 on: the cubins that run, then PTX, then the cubins that may run. Newest first. */
arch_choice arch_choose(const kiln_image_info *image, unsigned gpu, size_t rank);

/* The target with the best cubin for `gpu`, else the one with the newest PTX for it, else NULL. */
const kiln_target *arch_best_target(const kiln_image_info *image, unsigned gpu);

#endif
