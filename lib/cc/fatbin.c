#include "cc/fatbin.h"

/* The wrapper is in the toolkit's fatbinary_section.h. The rest is as its `fatbinary` writes it. */
typedef struct wrapper {
    uint32_t magic, version;
    const void *code, *unused;
} wrapper;

typedef struct container_head {
    uint32_t magic;
    uint16_t version, head_size;
    uint64_t size;
} container_head;

typedef struct entry_head {
    uint16_t kind, version;
    uint32_t head_size;
    uint64_t size, unused;
    uint32_t code_version, arch;
    uint64_t name, flags, reserved[2];
} entry_head;

enum { CUBIN_KIND = 2, FOR_64_BIT_LINUX = 0x11, FOR_ONE_GPU = 1 << 20, FOR_FAMILY = 1 << 21 };

static void add_cubin(arena *a, buffer *to, const group_code *code) {
    static const char padding[8] = {0};
    size_t padding_size = -code->bytes.size % sizeof padding;
    char variant = code->arch.variant[0];
    entry_head head = {.kind = CUBIN_KIND,
                       .version = 0x101,
                       .head_size = sizeof head,
                       .size = code->bytes.size + padding_size,
                       .arch = code->arch.number,
                       .flags = FOR_64_BIT_LINUX | (variant == 'a' ? FOR_ONE_GPU : 0) |
                                (variant == 'f' ? FOR_FAMILY : 0)};

    buffer_add(a, to, &head, sizeof head);
    buffer_add(a, to, code->bytes.data, code->bytes.size);
    buffer_add(a, to, padding, padding_size);
}

static const void *container_of(arena *a, const group_code *codes, size_t count) {
    container_head head = {.magic = 0xBA55ED50, .version = 1, .head_size = sizeof head};
    buffer bytes = {0};
    buffer_add(a, &bytes, &head, sizeof head);
    for (size_t i = 0; i < count; i++)
        add_cubin(a, &bytes, &codes[i]);

    head.size = bytes.count - sizeof head;
    return memcpy(bytes.items, &head, sizeof head);
}

/* Only a machine with several kinds of GPU needs the container. */
const void *fatbin_wrapper(arena *a, const group_code *codes, size_t count) {
    wrapper made = {.magic = 0x466243B1, .version = 1};
    made.code = count == 1 ? arena_copy(a, codes->bytes.data, codes->bytes.size)
                           : container_of(a, codes, count);
    return arena_copy(a, &made, sizeof made);
}
