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

bool arch_cubin_runs(gpu_arch code, unsigned gpu) {
    if (code.variant[0] == 'a') return code.number == gpu;
    return code.number / 10 == gpu / 10 && code.number <= gpu;
}

static bool ptx_runs(const kiln_target *target, unsigned gpu) {
    gpu_arch code = arch_parse(target->arch);
    for (size_t i = 0; i < target->code_count; i++)
        if (!target->codes[i]->ptx) return false;
    return !code.variant[0] && code.number <= gpu;
}

const kiln_target *arch_best_target(const kiln_image_info *image, unsigned gpu) {
    for (size_t i = image->target_count; i--;)
        if (arch_cubin_runs(arch_parse(image->targets[i]->arch), gpu)) return image->targets[i];
    for (size_t i = image->target_count; i--;)
        if (ptx_runs(image->targets[i], gpu)) return image->targets[i];
    return NULL;
}
