/* The layout is that of the files which the toolkit's `fatbinary` writes. */
#include "base/fatbin.h"

#include <stdlib.h>

typedef struct container_head {
    uint32_t magic;
    uint16_t version, head_size;
    uint64_t size;
} container_head;

typedef struct entry_head {
    uint16_t kind, version;
    uint32_t head_size;
    uint64_t size;
    uint32_t packed_size, options_at;
    uint32_t code_version, arch;
    uint64_t name, flags, reserved[2];
} entry_head;

/* It follows the head of PTX. Kiln gives the driver's assembler no options. */
typedef struct ptx_options {
    uint32_t text_at, text_size;
    char text[8];
} ptx_options;

enum {
    PTX_KIND = 1,
    CUBIN_KIND = 2,
    FOR_64_BIT_LINUX = 0x11,
    FOR_ONE_GPU = 1 << 20,
    FOR_FAMILY = 1 << 21
};

/* 0x90000 for ".version 9.0". */
static uint32_t ptx_version(const char *ptx) {
    char *dot;
    unsigned long major = strtoul(strstr(ptx, ".version ") + strlen(".version "), &dot, 10);
    return (uint32_t)(major << 16 | strtoul(dot + 1, NULL, 10));
}

static void add_code(arena *a, buffer *to, const fatbin_part *code) {
    static const char padding[8] = {0};
    size_t padding_size = -code->bytes.size % sizeof padding;
    char *variant;
    uint32_t arch = (uint32_t)strtoul(code->arch + strlen("sm_"), &variant, 10);
    entry_head head = {.kind = CUBIN_KIND,
                       .version = 0x101,
                       .head_size = sizeof head,
                       .size = code->bytes.size + padding_size,
                       .arch = arch,
                       .flags = FOR_64_BIT_LINUX | (*variant == 'a' ? FOR_ONE_GPU : 0) |
                                (*variant == 'f' ? FOR_FAMILY : 0)};

    ptx_options options = {.text_at = sizeof head + offsetof(ptx_options, text)};
    bool is_ptx = !text_starts(code->bytes.data, "\177ELF");
    if (is_ptx) {
        head.kind = PTX_KIND;
        head.head_size += sizeof options;
        head.options_at = sizeof head;
        head.code_version = ptx_version(code->bytes.data);
    }

    buffer_add(a, to, &head, sizeof head);
    if (is_ptx) buffer_add(a, to, &options, sizeof options);
    buffer_add(a, to, code->bytes.data, code->bytes.size);
    buffer_add(a, to, padding, padding_size);
}

span fatbin_write(arena *a, fatbin_parts parts) {
    container_head head = {.magic = 0xBA55ED50, .version = 1, .head_size = sizeof head};
    buffer bytes = {0};
    buffer_add(a, &bytes, &head, sizeof head);
    EACH (part, parts)
        add_code(a, &bytes, part);

    head.size = bytes.count - sizeof head;
    return (span){memcpy(bytes.items, &head, sizeof head), bytes.count};
}
