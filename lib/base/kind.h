/* Facts about each kiln_kind, and about the names of types. */
#ifndef KILN_BASE_KIND_H
#define KILN_BASE_KIND_H

#include "base/text.h"

static inline bool kind_is_integer(kiln_kind kind) {
    return kind >= KILN_KIND_BOOL && kind <= KILN_KIND_UINT64;
}

static inline bool kind_is_signed(kiln_kind kind) {
    return kind >= KILN_KIND_INT8 && kind <= KILN_KIND_INT64 && kind % 2 == 0;
}

static inline bool kind_is_real(kiln_kind kind) {
    return kind >= KILN_KIND_FLOAT16 && kind <= KILN_KIND_FLOAT64;
}

/* 0 where the kind does not decide it. */
static inline size_t kind_size(kiln_kind kind) {
    static const unsigned char sizes[] = {0, 1, 1, 1, 2, 2, 4, 4, 8, 8, 2, 2, 4, 8, 8, 0, 0};
    return sizes[kind];
}

/* Of a real number. */
static inline int kind_fraction_bits(kiln_kind kind) {
    static const int bits[] = {10, 7, 23, 52};
    return bits[kind - KILN_KIND_FLOAT16];
}

static inline const char *kind_name(kiln_kind kind) {
    static const char *const names[] = {
        "void",  "bool",         "int8_t",  "uint8_t",  "int16_t", "uint16_t",
        "int",   "unsigned int", "int64_t", "uint64_t", "__half",  "__nv_bfloat16",
        "float", "double",       "void *",  "array",    "struct"};
    return names[kind];
}

/* Known only of a parameter, in a build with --layouts. */
static inline bool is_empty_struct(const kiln_type *type) {
    return type->field_count == 1 && !*type->fields[0]->name && !type->fields[0]->type->size;
}

/* "float" for "const volatile float". */
static inline const char *without_qualifiers(const char *name) {
    while (text_starts(name, "const ") || text_starts(name, "volatile "))
        name = strchr(name, ' ') + 1;
    return name;
}

#endif
