#include "compile/object/cubin.h"

#include "base/map.h"

#include <stdlib.h>

typedef struct view {
    arena *memory;
    const char *origin;
    span bytes;
} view;

static _Noreturn void damaged(view v) {
    arena_throw(v.memory, KILN_ERROR_FORMAT, "%s is damaged or cut short; build it again",
                v.origin);
}

static view part_of(view v, uint64_t offset, uint64_t size) {
    if (offset > v.bytes.size || size > v.bytes.size - offset) damaged(v);
    v.bytes = (span){v.bytes.data + offset, size};
    return v;
}

static uint64_t number_at(view v, uint64_t offset, size_t size) {
    uint64_t value = 0;
    memcpy(&value, part_of(v, offset, size).bytes.data, size);
    return value;
}

static const char *text_at(view v, uint64_t offset) {
    span rest = part_of(v, offset, v.bytes.size - offset).bytes;
    if (!memchr(rest.data, '\0', rest.size)) damaged(v);
    return rest.data;
}

/* Offsets in ELF's 64-bit structures. */
enum {
    FILE_TYPE = 16,
    FILE_MACHINE = 18,
    FILE_SECTIONS = 40,
    FILE_SECTION_COUNT = 60,
    FILE_NAMES = 62
};
enum {
    SECTION_BYTES = 64,
    SECTION_TYPE = 4,
    SECTION_OFFSET = 24,
    SECTION_SIZE = 32,
    SECTION_LINK = 40
};
enum { SYMBOL_BYTES = 24, SYMBOL_INFO = 4, SYMBOL_OTHER = 5, SYMBOL_SECTION = 6, SYMBOL_SIZE = 16 };
enum { RELOCATABLE_FILE = 1, CUDA_MACHINE = 190, SYMBOL_TABLE = 2, ESCAPED_INDEX = 0xFFFF };
enum {
    OBJECT_TYPE = 1,
    FUNCTION_TYPE = 2,
    CUDA_OBJECT_TYPE = 13,
    KERNEL_FLAG = 0x10,
    SPACE_MASK = 0xE0,
    SHARED_SPACE = 0x40
};

static view section_header(view file, uint64_t index) {
    uint64_t table = number_at(file, FILE_SECTIONS, 8);
    return part_of(part_of(file, table, file.bytes.size - table), index * SECTION_BYTES,
                   SECTION_BYTES);
}

static view section_content(view file, uint64_t index) {
    view header = section_header(file, index);
    return part_of(file, number_at(header, SECTION_OFFSET, 8), number_at(header, SECTION_SIZE, 8));
}

static void read_symbols(view file, uint64_t table_index, const map *attributes, cubin *out) {
    view table = section_content(file, table_index);
    view names =
        section_content(file, number_at(section_header(file, table_index), SECTION_LINK, 4));
    for (uint64_t at = 0; at + SYMBOL_BYTES <= table.bytes.size; at += SYMBOL_BYTES) {
        uint64_t info = number_at(table, at + SYMBOL_INFO, 1),
                 other = number_at(table, at + SYMBOL_OTHER, 1), type = info & 15;
        cubin_symbol s = {.name = text_at(names, number_at(table, at, 4)),
                          .binding = (symbol_binding)MIN(info >> 4, WEAK_BINDING),
                          .size = number_at(table, at + SYMBOL_SIZE, 8)};
        if (type != OBJECT_TYPE && type != FUNCTION_TYPE && type != CUDA_OBJECT_TYPE) continue;
        if ((other & SPACE_MASK) == SHARED_SPACE || text_among(s.name, ".nv.* $* __UDT* __UFT*"))
            continue;
        s.kind = !number_at(table, at + SYMBOL_SECTION, 2) ? UNDEFINED_SYMBOL
                 : type != FUNCTION_TYPE                   ? VARIABLE_SYMBOL
                 : other & KERNEL_FLAG                     ? KERNEL_SYMBOL
                                                           : FUNCTION_SYMBOL;
        const span *found = map_get(attributes, s.name);
        if (found) s.attributes = *found;
        PUSH(file.memory, out->symbols, s);
    }
}

cubin cubin_read(arena *a, span bytes, const char *origin) {
    static const char prefix[] = ".nv.info.";
    view file = {a, origin, bytes};
    if (bytes.size < SECTION_BYTES || memcmp(bytes.data, "\177ELF\2", 5) != 0 ||
        number_at(file, FILE_MACHINE, 2) != CUDA_MACHINE)
        arena_throw(a, KILN_ERROR_FORMAT, "%s is not a cubin", origin);
    /* Numbers past 16 bits are in the first section's header. */
    uint64_t count = number_at(file, FILE_SECTION_COUNT, 2),
             names_index = number_at(file, FILE_NAMES, 2), table = 0;
    if (count == 0) count = number_at(section_header(file, 0), SECTION_SIZE, 4);
    if (names_index == ESCAPED_INDEX)
        names_index = number_at(section_header(file, 0), SECTION_LINK, 4);
    view names = section_content(file, names_index);
    map attributes = {0};
    for (uint64_t i = 0; i < count; i++) {
        const char *name = text_at(names, number_at(section_header(file, i), 0, 4));
        if (number_at(section_header(file, i), SECTION_TYPE, 4) == SYMBOL_TABLE) table = i;
        if (!text_starts(name, prefix)) continue;
        view content = section_content(file, i);
        map_put(a, &attributes, name + strlen(prefix), arena_copy(a, &content.bytes, sizeof(span)));
    }
    cubin result = {.is_relocatable = number_at(file, FILE_TYPE, 2) == RELOCATABLE_FILE};
    if (table) read_symbols(file, table, &attributes, &result);
    return result;
}

size_list cubin_param_sizes(arena *a, const cubin_symbol *kernel, const char *origin) {
    enum { SIZED_FORMAT = 4, PARAMETER = 0x17, LARGE_PARAMETER = 0x45, PARAMETER_BYTES = 16 };
    view v = {a, origin, kernel->attributes};
    size_list sizes = {0};
    for (uint64_t at = 0; at + 4 <= v.bytes.size; at += 4) {
        if (number_at(v, at, 1) != SIZED_FORMAT) continue;
        uint64_t attribute = number_at(v, at + 1, 1);
        if (attribute == PARAMETER || attribute == LARGE_PARAMETER) {
            uint64_t index = number_at(v, at + 8, 2), flags = number_at(v, at + 12, 4);
            if (index >= v.bytes.size / PARAMETER_BYTES) damaged(v);
            while (sizes.count <= index)
                PUSH(a, sizes, 0);
            sizes.items[index] = attribute == PARAMETER ? flags >> 18 : flags & 0xFFFF;
        }
        at += number_at(v, at + 2, 2);
    }
    return sizes;
}

/* Section names read the same in ELF and in COFF, which cuts them to eight letters. */
static bool holds_text(span bytes, const char *text) {
    size_t length = strlen(text);
    for (size_t at = 0; at + length <= bytes.size; at++)
        if (bytes.data[at] == *text && memcmp(bytes.data + at, text, length) == 0) return true;
    return false;
}

bool object_is_relocatable(span object) {
    return holds_text(object, "__nv_rel");
}

bool object_has_device_code(span object) {
    return object_is_relocatable(object) || holds_text(object, ".nv_fatb");
}

member_list archive_read(arena *a, span bytes, const char *origin) {
    enum { MAGIC_BYTES = 8, HEADER_BYTES = 60, NAME_BYTES = 16, SIZE_AT = 48, SIZE_BYTES = 10 };
    view file = {a, origin, bytes}, long_names = {a, origin, {"", 0}};
    if (bytes.size < MAGIC_BYTES || memcmp(bytes.data, "!<arch>\n", MAGIC_BYTES) != 0)
        arena_throw(a, KILN_ERROR_FORMAT,
                    "%s is not an archive that holds its members; make it with `ar rcs`", origin);
    member_list members = {0};
    for (uint64_t at = MAGIC_BYTES; at < bytes.size;) {
        const char *header = part_of(file, at, HEADER_BYTES).bytes.data;
        view content = part_of(file, at + HEADER_BYTES,
                               strtoull(arena_copy(a, header + SIZE_AT, SIZE_BYTES), NULL, 10));
        const char *name = arena_copy(a, header, NAME_BYTES);
        at += HEADER_BYTES + content.bytes.size + content.bytes.size % 2;
        if (text_starts(name, "//")) long_names = content;
        if (name[0] == '/' && !is_digit(name[1])) continue;
        if (name[0] == '/') {
            uint64_t offset = strtoull(name + 1, NULL, 10);
            span rest = part_of(long_names, offset, long_names.bytes.size - offset).bytes;
            name = arena_copy(a, rest.data, MIN(rest.size, UINT8_MAX));
        }
        PUSH(a, members,
             (archive_member){text_format(a, "%s(%.*s)", origin, (int)strcspn(name, "/\n"), name),
                              content.bytes});
    }
    return members;
}
