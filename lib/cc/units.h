/* The units that are in the process now, and how far each of their entries has come. */
#ifndef KILN_CC_UNITS_H
#define KILN_CC_UNITS_H

#include "cc/group.h"

typedef enum entry_state { NOT_LOADED, LOADED, FAILED } entry_state;

/* It lives as long as its unit. A claim on its program or library guards all that changes; `state`
 * is stored last, and may be read without. */
typedef struct live_entry {
    const cc_entry *entry;
    const cc_record *record;
    _Atomic entry_state state;
    void **code;  /* The runtime's handle. */
    void *memory; /* Of a managed variable. */
} live_entry;

typedef LIST(live_entry *) live_list;

/* What the CUDA runtime knows the entry by. */
static inline void *host_address_of(const cc_entry *entry) {
    return entry->address ? entry->address : entry->slot;
}

/* By an address or a slot; NULL if there is none. The linker may have folded the stubs of several
 * units into one, and then one entry stands for them all. */
kiln_status units_find(const void *address, live_entry **found);

/* The units of one program or library, and the entries that stand for theirs. */
typedef struct neighbourhood {
    record_list records;
    live_list entries;
} neighbourhood;

neighbourhood units_beside(arena *a, const cc_record *record);

#endif
