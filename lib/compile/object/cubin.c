#include "compile/object/cubin.h"

#include "base/elf.h"
#include "base/map.h"

/* Offsets in ELF's 64-bit structures. */
enum { FILE_HEAD_BYTES = 64, FILE_TYPE = 16, FILE_MACHINE = 18, FILE_FLAGS = 48 };
enum { SYMBOL_BYTES = 24, SYMBOL_INFO = 4, SYMBOL_OTHER = 5, SYMBOL_SECTION = 6, SYMBOL_SIZE = 16 };
enum { RELOCATABLE_FILE = 1, CUDA_MACHINE = 190, SYMBOL_TABLE = 2 };
enum {
    OBJECT_TYPE = 1,
    FUNCTION_TYPE = 2,
    CUDA_OBJECT_TYPE = 13,
    KERNEL_FLAG = 0x10,
    SPACE_MASK = 0xE0,
    SHARED_SPACE = 0x40
};

/* ---- Symbols ---- */

static symbol_kind kind_of_symbol(view entry, uint64_t type) {
    if (!view_number(entry, SYMBOL_SECTION, 2)) return UNDEFINED_SYMBOL;
    if (type != FUNCTION_TYPE) return VARIABLE_SYMBOL;
    return view_number(entry, SYMBOL_OTHER, 1) & KERNEL_FLAG ? KERNEL_SYMBOL : FUNCTION_SYMBOL;
}

/* `attributes` has a span for each kernel, by its name. */
static void read_symbols(view file, uint64_t table_index, const map *attributes, cubin *out) {
    view table = elf_section_content(file, table_index);
    view names = elf_section_content(file, elf_section_at(file, table_index).link);

    for (uint64_t at = 0; at + SYMBOL_BYTES <= table.bytes.size; at += SYMBOL_BYTES) {
        view entry = view_part(table, at, SYMBOL_BYTES);
        const char *name = view_text(names, view_number(entry, 0, 4));
        uint64_t type = view_number(entry, SYMBOL_INFO, 1) & 15;
        uint64_t binding = view_number(entry, SYMBOL_INFO, 1) >> 4;
        uint64_t space = view_number(entry, SYMBOL_OTHER, 1) & SPACE_MASK;

        /* Sections, shared memory and the compiler's own tables are of no use to the host. */
        if (type != OBJECT_TYPE && type != FUNCTION_TYPE && type != CUDA_OBJECT_TYPE) continue;
        if (space == SHARED_SPACE || text_among(name, ".nv.* $* __UDT* __UFT*")) continue;

        cubin_symbol symbol = {.name = name,
                               .kind = kind_of_symbol(entry, type),
                               .binding = (symbol_binding)MIN(binding, WEAK_BINDING),
                               .size = view_number(entry, SYMBOL_SIZE, 8)};
        const span *found = map_get(attributes, name);
        if (found) symbol.attributes = *found;
        PUSH(file.memory, out->symbols, symbol);
    }
}

/* Version 8 of NVIDIA's ABI moved it to the second byte of the flags. */
static unsigned arch_number(view file) {
    return (unsigned)view_number(file, FILE_FLAGS + (elf_abi_version(file) >= 8), 1);
}

cubin cubin_read(arena *a, span bytes, const char *origin) {
    /* The section ".nv.info.k" holds the attributes of the kernel k. */
    static const char prefix[] = ".nv.info.";
    view file = {a, origin, bytes};
    if (bytes.size < FILE_HEAD_BYTES || memcmp(bytes.data, "\177ELF\2", 5) != 0 ||
        view_number(file, FILE_MACHINE, 2) != CUDA_MACHINE)
        arena_throw(a, KILN_ERROR_FORMAT, "%s is not a cubin", origin);

    uint64_t count = elf_section_count(file);
    uint64_t table_index = 0;
    map attributes = {0};
    for (uint64_t i = 0; i < count; i++) {
        elf_section section = elf_section_at(file, i);
        if (section.type == SYMBOL_TABLE) table_index = i;
        if (!text_starts(section.name, prefix)) continue;

        const char *kernel = section.name + strlen(prefix);
        span content = elf_section_content(file, i).bytes;
        map_put(a, &attributes, kernel, arena_copy(a, &content, sizeof content));
    }

    cubin result = {.is_relocatable = view_number(file, FILE_TYPE, 2) == RELOCATABLE_FILE,
                    .arch_number = arch_number(file)};
    if (table_index) read_symbols(file, table_index, &attributes, &result);
    return result;
}

/* ---- A kernel's attributes ---- */

/* Each starts with four bytes. In the sized format, the last two count the bytes that follow. */
enum { ATTRIBUTE_FORMAT = 0, ATTRIBUTE_KIND = 1, ATTRIBUTE_SIZE = 2, ATTRIBUTE_BYTES = 4 };
enum { SIZED_FORMAT = 4, PARAMETER_KIND = 0x17, LARGE_PARAMETER_KIND = 0x45 };
enum { PARAMETER_INDEX = 8, PARAMETER_FLAGS = 12, PARAMETER_BYTES = 16 };

size_list cubin_param_sizes(arena *a, const cubin_symbol *kernel, const char *origin) {
    view all = {a, origin, kernel->attributes};
    size_list sizes = {0};
    for (uint64_t at = 0; at + ATTRIBUTE_BYTES <= all.bytes.size; at += ATTRIBUTE_BYTES) {
        view attribute = view_rest(all, at);
        if (view_number(attribute, ATTRIBUTE_FORMAT, 1) != SIZED_FORMAT) continue;
        at += view_number(attribute, ATTRIBUTE_SIZE, 2);

        uint64_t kind = view_number(attribute, ATTRIBUTE_KIND, 1);
        if (kind != PARAMETER_KIND && kind != LARGE_PARAMETER_KIND) continue;

        /* They come in any order, but no index can pass the number that there is room for. */
        uint64_t index = view_number(attribute, PARAMETER_INDEX, 2);
        if (index >= all.bytes.size / PARAMETER_BYTES) view_refuse(all);
        while (sizes.count <= index)
            PUSH(a, sizes, 0);

        uint64_t flags = view_number(attribute, PARAMETER_FLAGS, 4);
        sizes.items[index] = kind == PARAMETER_KIND ? flags >> 18 : flags & 0xFFFF;
    }
    return sizes;
}

bool symbol_is_from_driver(const char *name) {
    return text_among(name, "vprintf vfprintf malloc free __assertfail __cuda_syscall* __profile "
                            "__nv_aligned_device_malloc*");
}

bool symbol_is_from_device_runtime(const char *name) {
    return text_among(name, "cudaCG* cudaGraph* cudaDevice* cudaLaunch* cudaGet* cudaTrigger* "
                            "cudaGridDependencySynchronize") ||
           strstr(name, "cudaCDP");
}
