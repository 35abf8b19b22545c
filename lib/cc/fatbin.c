#include "cc/fatbin.h"

#include "base/fatbin.h"

/* As in the toolkit's fatbinary_section.h. */
typedef struct wrapper {
    uint32_t magic, version;
    const void *code, *unused;
} wrapper;

static const void *container_of(arena *a, const group_code *codes, size_t count) {
    fatbin_parts parts = {0};
    for (size_t i = 0; i < count; i++)
        PUSH(a, parts, (fatbin_part){codes[i].bytes, arch_name(a, codes[i].arch)});
    return fatbin_write(a, parts).data;
}

/* Only a machine with several kinds of GPU needs the container. */
const void *fatbin_wrapper(arena *a, const group_code *codes, size_t count) {
    wrapper made = {.magic = 0x466243B1, .version = 1};
    made.code = count == 1 ? arena_copy(a, codes->bytes.data, codes->bytes.size)
                           : container_of(a, codes, count);
    return arena_copy(a, &made, sizeof made);
}
