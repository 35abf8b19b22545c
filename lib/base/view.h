/* Part of a binary file, read with every bound checked. Damage is an error, never a crash. */
#ifndef KILN_BASE_VIEW_H
#define KILN_BASE_VIEW_H

#include "base/text.h"

typedef struct view {
    arena *memory;
    const char *origin; /* The file's name, for the error. */
    span bytes;
} view;

_Noreturn void view_refuse(view v);

view view_part(view v, uint64_t offset, uint64_t size);

/* From `offset` to the end. */
view view_rest(view v, uint64_t offset);

/* Little-endian, of up to 8 bytes. */
uint64_t view_number(view v, uint64_t offset, size_t size);

/* Up to a NUL, which must be there. */
const char *view_text(view v, uint64_t offset);

#endif
