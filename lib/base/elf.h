/* The sections of a 64-bit ELF file, such as a cubin. */
#ifndef KILN_BASE_ELF_H
#define KILN_BASE_ELF_H

#include "base/view.h"

typedef struct elf_section {
    const char *name;
    uint64_t type, link;
} elf_section;

uint64_t elf_abi_version(view file);
uint64_t elf_section_count(view file);
elf_section elf_section_at(view file, uint64_t index);

/* Ask this only of a section that has bytes in the file. */
view elf_section_content(view file, uint64_t index);

#endif
