/* The symbols in the host compiler's assembly, for ELF. Working on assembly lets the unit's record
 * point at static stubs and variables, in the same object and with no second compilation. */
#ifndef KILN_CLI_CC_ASSEMBLY_H
#define KILN_CLI_CC_ASSEMBLY_H

#include "base/map.h"
#include "base/text.h"

typedef struct assembly_symbol {
    const char *name;
    bool is_defined, is_weak;
    bool is_made_private; /* By the caller, for assembly_edited(). */
} assembly_symbol;

typedef struct assembly {
    arena *memory;
    const char *text;
    LIST(assembly_symbol *) symbols;
    map by_name;
} assembly;

assembly assembly_read(arena *a, const char *text);

/* The text, in which each private symbol is local, and is not folded with another object's. */
buffer assembly_edited(const assembly *code);

#endif
