#include "code_file.h"

#include "base/fatbin.h"
#include "os/file.h"

static const kiln_code *only_code(arena *a, const kiln_target *target) {
    if (target->code_count != 1)
        command_fail(a,
                     "these files give %zu cubins, not one; link them with -rdc=true, or write a "
                     ".kiln bundle",
                     target->code_count);
    return target->codes[0];
}

static span fatbin_of(arena *a, const kiln_image_info *image) {
    fatbin_parts parts = {0};
    for (size_t i = 0; i < image->target_count; i++) {
        const kiln_code *code = only_code(a, image->targets[i]);
        const char *arch = image->targets[i]->arch;
        PUSH(a, parts, (fatbin_part){{code->cubin, code->cubin_size}, arch});
        if (code->ptx) PUSH(a, parts, (fatbin_part){{code->ptx, strlen(code->ptx) + 1}, arch});
    }
    return fatbin_write(a, parts);
}

static span content_of(arena *a, const kiln_image_info *image, const char *ending,
                       const char *path) {
    if (text_equal(ending, ".fatbin")) return fatbin_of(a, image);
    if (image->target_count > 1)
        command_misuse(
            a, "%s holds one architecture; name one, or write a .kiln bundle or a .fatbin", path);

    const kiln_code *code = only_code(a, image->targets[0]);
    if (text_equal(ending, ".cubin")) return (span){code->cubin, code->cubin_size};
    if (!code->ptx)
        command_fail(a, "this code has no PTX, as after a link without -dlto. Write a .cubin, or "
                        "compile one file by itself");
    return (span){code->ptx, strlen(code->ptx)};
}

void code_file_save(arena *a, const kiln_image_info *image, const char *ending, const char *path) {
    file_save(a, path, content_of(a, image, ending, path));
}
