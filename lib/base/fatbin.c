/* The layout is that of the files which the toolkit's `fatbinary` writes. */
#include "base/fatbin.h"

#include "base/elf.h"
#include "base/numbers.h"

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

/* It follows an entry's head, and a zero byte and the options follow it. */
typedef struct options_head {
    uint32_t at, size;
} options_head;

enum { PTX_KIND = 1, CUBIN_KIND = 2, FIRST_ARCH_WITH_NEEDS = 100, ALIGNMENT = 8 };
enum {
    FOR_64_BIT_LINUX = 0x11,
    FOR_ONE_GPU = 1 << 20,
    FOR_FAMILY = 1 << 21,
    STATES_ITS_NEEDS = 1 << 24
};

/* 0x90000 for ".version 9.0". */
static uint32_t ptx_version(const char *ptx) {
    char *dot;
    unsigned long major = strtoul(strstr(ptx, ".version ") + strlen(".version "), &dot, 10);
    return (uint32_t)(major << 16 | strtoul(dot + 1, NULL, 10));
}

/* What the cubin needs of a GPU; no data if it does not say. */
static span needs_of(view cubin) {
    for (uint64_t i = 0; i < elf_section_count(cubin); i++)
        if (text_equal(elf_section_at(cubin, i).name, ".nv.compat"))
            return elf_section_content(cubin, i).bytes;
    return (span){0};
}

static void add_zeros(arena *a, buffer *to, size_t count) {
    static const char zeros[ALIGNMENT] = {0};
    buffer_add(a, to, zeros, count);
}

static void add_entry(arena *a, buffer *to, entry_head head, span options, span code) {
    buffer extra = {0};
    if (options.data) {
        options_head place = {sizeof head + sizeof place, (uint32_t)options.size};
        buffer_add(a, &extra, &place, sizeof place);
        add_zeros(a, &extra, 1);
        buffer_add(a, &extra, options.data, options.size);
        add_zeros(a, &extra, -extra.count % ALIGNMENT);
        head.options_at = sizeof head;
    }

    head.head_size = (uint32_t)(sizeof head + extra.count);
    head.size = round_up(code.size, ALIGNMENT);
    buffer_add(a, to, &head, sizeof head);
    buffer_add(a, to, buffer_string(&extra), extra.count);
    buffer_add(a, to, code.data, code.size);
    add_zeros(a, to, head.size - code.size);
}

static void add_code(arena *a, buffer *to, const fatbin_part *code) {
    char *variant;
    uint32_t arch = (uint32_t)strtoul(code->arch + strlen("sm_"), &variant, 10);
    entry_head head = {.version = 0x101,
                       .arch = arch,
                       .flags = FOR_64_BIT_LINUX | (*variant == 'a' ? FOR_ONE_GPU : 0) |
                                (*variant == 'f' ? FOR_FAMILY : 0)};

    span options = {0};
    if (text_starts(code->bytes.data, "\177ELF")) {
        view cubin = {a, "the compiler's output", code->bytes};
        head.kind = CUBIN_KIND;
        head.code_version = 1 << 16 | (uint32_t)elf_abi_version(cubin);
        if (arch >= FIRST_ARCH_WITH_NEEDS) options = needs_of(cubin);
        if (options.data) head.flags |= STATES_ITS_NEEDS;
    } else {
        head.kind = PTX_KIND;
        head.code_version = ptx_version(code->bytes.data);
        options = (span){"", 0}; /* Kiln gives the driver's assembler none. */
    }
    add_entry(a, to, head, options, code->bytes);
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
