/* Which units are built into one module. Their code is linked, as nvcc links a whole program's. */
#ifndef KILN_CC_GROUP_H
#define KILN_CC_GROUP_H

#include "base/arena.h"
#include "cc/record.h"

typedef LIST(const cc_record *) record_list;

/* The first place of `record`; the count if it has none. */
size_t place_among(record_list records, const cc_record *record);

/* `first`, the units that it needs, and those of `neighbours` that share variables with them. */
record_list group_around(arena *a, const cc_record *first, record_list neighbours);

/* The unit whose code holds the entry of `user`. */
const cc_record *home_of(const cc_entry *entry, const cc_record *user, record_list neighbours);

#endif
