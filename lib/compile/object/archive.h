/* Reads archives, and tells which host objects hold device code. */
#ifndef KILN_COMPILE_OBJECT_ARCHIVE_H
#define KILN_COMPILE_OBJECT_ARCHIVE_H

#include "base/text.h"

typedef struct archive_member {
    const char *name; /* "libk.a(k.o)" */
    span content;
} archive_member;

typedef LIST(archive_member) member_list;

member_list archive_read(arena *a, span bytes, const char *origin);

/* Whether a host object holds code from `nvcc -dc`. */
bool object_is_relocatable(span object);

/* Whether it holds that, or code from plain `nvcc -c`. */
bool object_has_device_code(span object);

#endif
