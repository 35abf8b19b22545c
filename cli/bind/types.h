/* C declarations of the device's types, with the same layout. */
#ifndef KILN_CLI_BIND_TYPES_H
#define KILN_CLI_BIND_TYPES_H

#include "base/map.h"
#include "base/text.h"

typedef struct c_types {
    arena *memory;
    const char *prefix;
    map layouts; /* The fullest description of each struct, by its C++ name. */
    map files;   /* Where each of those is from. */
    map structs; /* What has been written of each. */
    map taken;   /* Identifiers at file scope. */
    buffer forward, definitions;
    LIST(const struct c_struct *) in_order;
} c_types;

/* Call this for every type before the first c_declare(). Refuses two structs of one name. */
void c_survey(c_types *types, const kiln_type *type, const char *file);

/* Declares `name` as a `type`, and defines the structs that it needs. One whose fields C cannot
 * state is defined as bytes, with its size and alignment. */
const char *c_declare(c_types *types, const kiln_type *type, const char *name);

/* Of the types that have come out less useful than they are on the device. */
void c_warn(const c_types *types);

/* A new identifier at file scope: "NAME_ns_hash_128" for "ns::hash<128>". */
const char *c_unique_name(c_types *types, const char *text);

/* The words of `text`, joined by underscores. */
const char *c_words(arena *a, const char *text);

/* A field's or parameter's own name, unless C or its headers have a use for that. */
const char *c_local_name(arena *a, const char *name);

/* Safe inside a C comment. */
const char *c_comment(arena *a, const char *text);

#endif
