/* The kernels and device variables that host code uses, read from the compiled host half's symbols.
 * That gives every instance of a template, however it was deduced. */
#ifndef KILN_CLI_CC_ENTRIES_H
#define KILN_CLI_CC_ENTRIES_H

#include "assembly.h"
#include "host_half.h"

typedef struct entry {
    unsigned kind;    /* CC_KERNEL and its kin. */
    const char *name; /* As the device half is asked for it. */
    bool is_instance, is_extern;
    bool is_librarys;               /* A kernel behind an algorithm of Thrust or CUB. */
    const char *symbol;             /* NULL for a stub that was inlined everywhere. */
    const char *function, *slot;    /* The symbols of a kernel, and of its stub's variable. */
    bool is_folded;                 /* The linker keeps one of the stubs that several units have. */
    const char *template_elsewhere; /* "ns::k", if another unit must define that. */
    const token *where;
} entry;

typedef LIST(entry) entry_list;

/* Also marks the symbols that must stay this unit's own. Throws for an instance that no device
 * half can have. */
entry_list entries_of(const host_half *half, assembly *code, bool is_relocatable);

#endif
