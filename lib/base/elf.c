#include "base/elf.h"

/* Offsets in ELF's structures. */
enum { FILE_ABI_VERSION = 8, FILE_SECTIONS = 40, FILE_SECTION_COUNT = 60, FILE_NAMES = 62 };
enum {
    SECTION_BYTES = 64,
    SECTION_TYPE = 4,
    SECTION_OFFSET = 24,
    SECTION_SIZE = 32,
    SECTION_LINK = 40
};
enum { ESCAPED_INDEX = 0xFFFF };

uint64_t elf_abi_version(view file) {
    return view_number(file, FILE_ABI_VERSION, 1);
}

static view section_header(view file, uint64_t index) {
    view table = view_rest(file, view_number(file, FILE_SECTIONS, 8));
    return view_part(table, index * SECTION_BYTES, SECTION_BYTES);
}

view elf_section_content(view file, uint64_t index) {
    view header = section_header(file, index);
    uint64_t offset = view_number(header, SECTION_OFFSET, 8);
    return view_part(file, offset, view_number(header, SECTION_SIZE, 8));
}

/* A count past 16 bits is in the first section's header. */
uint64_t elf_section_count(view file) {
    uint64_t count = view_number(file, FILE_SECTION_COUNT, 2);
    return count ? count : view_number(section_header(file, 0), SECTION_SIZE, 4);
}

/* So is such an index. */
static view section_names(view file) {
    uint64_t index = view_number(file, FILE_NAMES, 2);
    if (index == ESCAPED_INDEX) index = view_number(section_header(file, 0), SECTION_LINK, 4);
    return elf_section_content(file, index);
}

elf_section elf_section_at(view file, uint64_t index) {
    view header = section_header(file, index);
    return (elf_section){.name = view_text(section_names(file), view_number(header, 0, 4)),
                         .type = view_number(header, SECTION_TYPE, 4),
                         .link = view_number(header, SECTION_LINK, 4)};
}
