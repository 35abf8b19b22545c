/* Writes the container that a machine with the given kinds of GPU would get, for test_programs.py.
 */
#include "base/handles.h"
#include "cc/fatbin.h"

#include <stdio.h>

#define SOURCE "extern \"C\" __global__ void k(int *p) { *p = __CUDA_ARCH__; }"

static void write_for(arena *a, void *context) {
    kiln_program *program = own_new_program(a);
    arena_check(a, kiln_program_add_source(program, "k.cu", SOURCE));

    LIST(group_code) codes = {0};
    for (char **arch = context; *arch; arch++) {
        kiln_image *image;
        arena_check(a, kiln_image_build(program, *arch, &image));
        const kiln_code *code = kiln_image_get_info(own_image(a, image))->targets[0]->codes[0];
        PUSH(a, codes,
             (group_code){.bytes = {code->cubin, code->cubin_size}, .arch = arch_parse(*arch)});
    }

    const uint64_t *const *wrapper = fatbin_wrapper(a, codes.items, codes.count);
    const uint64_t *container = wrapper[1];
    if (!fwrite(container, 2 * sizeof *container + container[1], 1, stdout))
        arena_throw(a, KILN_ERROR_FILE, "cannot write");
}

int main(int count, char **words) {
    return count < 3 || arena_scoped(write_for, words + 1) != KILN_OK;
}
