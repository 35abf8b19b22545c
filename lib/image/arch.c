#include "image/arch.h"

gpu_arch arch_parse(const char *text) {
    gpu_arch arch = {0};
    if (!text_among(text, "sm_* compute_* lto_*")) return arch;
    const char *digits = strchr(text, '_') + 1, *end = digits;
    for (; is_digit(*end) && end < digits + 3; end++)
        arch.number = 10 * arch.number + (unsigned)(*end - '0');
    if (*end == 'a' || *end == 'f') arch.variant[0] = *end++;
    return *end || arch.number < 10 ? (gpu_arch){0} : arch;
}

const char *arch_name(arena *a, gpu_arch arch) {
    return text_format(a, "sm_%u%s", arch.number, arch.variant);
}

/* CUDA 13 renamed Thor's sm_101. */
static unsigned current_number(unsigned number) {
    return number == 101 ? 110 : number;
}

bool arch_is_tegra(unsigned number) {
    static const unsigned tegras[] = {53, 62, 72, 87, 88, 110};
    for (size_t i = 0; i < COUNT_OF(tegras); i++)
        if (current_number(number) == tegras[i]) return true;
    return false;
}

bool arch_cubin_may_run(gpu_arch code, unsigned gpu) {
    unsigned built = current_number(code.number), present = current_number(gpu);
    if (code.variant[0] == 'a') return built == present;
    return built / 10 == present / 10 && built <= present;
}

bool arch_cubin_runs(gpu_arch code, unsigned gpu) {
    if (arch_is_tegra(code.number) || arch_is_tegra(gpu))
        return current_number(code.number) == current_number(gpu);
    return arch_cubin_may_run(code, gpu);
}

static bool ptx_runs(const kiln_target *target, unsigned gpu) {
    gpu_arch code = arch_parse(target->arch);
    for (size_t i = 0; i < target->code_count; i++)
        if (!target->codes[i]->ptx) return false;
    return !code.variant[0] && code.number <= gpu;
}

typedef enum way { SURE_CUBIN, PTX, POSSIBLE_CUBIN, WAY_COUNT } way;

static bool serves(const kiln_target *target, unsigned gpu, way how) {
    gpu_arch code = arch_parse(target->arch);
    if (how == PTX) return ptx_runs(target, gpu);
    if (how == SURE_CUBIN) return arch_cubin_runs(code, gpu);
    return arch_cubin_may_run(code, gpu) && !arch_cubin_runs(code, gpu);
}

arch_choice arch_choose(const kiln_image_info *image, unsigned gpu, size_t rank) {
    for (way how = SURE_CUBIN; how < WAY_COUNT; how++)
        for (size_t i = image->target_count; i--;)
            if (serves(image->targets[i], gpu, how) && rank-- == 0)
                return (arch_choice){image->targets[i], how == PTX, how != POSSIBLE_CUBIN};
    return (arch_choice){0};
}

const kiln_target *arch_best_target(const kiln_image_info *image, unsigned gpu) {
    arch_choice best = arch_choose(image, gpu, 0);
    return best.is_sure ? best.target : NULL;
}
