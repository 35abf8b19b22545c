/* As much of <elf.h> as the stand-in driver needs. MinGW has none. */
#ifndef KILN_TESTS_ELF_H
#define KILN_TESTS_ELF_H

#include <stdint.h>

#define ELFMAG "\177ELF"
enum { SELFMAG = 4, EI_ABIVERSION = 8 };

typedef struct {
    unsigned char e_ident[16], unread[32];
    uint32_t e_flags;
} Elf64_Ehdr;

#endif
