#include "compile/object/archive.h"

#include "base/view.h"

#include <stdlib.h>

enum { MAGIC_BYTES = 8, HEADER_BYTES = 60, NAME_BYTES = 16, SIZE_AT = 48, SIZE_BYTES = 10 };

/* Section names read the same in ELF and in COFF, which cuts them to eight letters. */
static bool holds_text(span bytes, const char *text) {
    size_t length = strlen(text);
    for (size_t at = 0; at + length <= bytes.size; at++)
        if (bytes.data[at] == *text && memcmp(bytes.data + at, text, length) == 0) return true;
    return false;
}

bool object_is_relocatable(span object) {
    return holds_text(object, "__nv_rel");
}

bool object_has_device_code(span object) {
    return object_is_relocatable(object) || holds_text(object, ".nv_fatb");
}

/* "a.o/" is a.o, and "/24" is the name at offset 24 in the table of long names. */
static const char *member_name(arena *a, const char *field, view long_names) {
    if (field[0] == '/') {
        span rest = view_rest(long_names, strtoull(field + 1, NULL, 10)).bytes;
        field = arena_copy(a, rest.data, MIN(rest.size, UINT8_MAX));
    }
    return arena_copy(a, field, strcspn(field, "/\n"));
}

member_list archive_read(arena *a, span bytes, const char *origin) {
    if (bytes.size < MAGIC_BYTES || memcmp(bytes.data, "!<arch>\n", MAGIC_BYTES) != 0)
        arena_throw(a, KILN_ERROR_FORMAT,
                    "%s is not an archive that holds its members; make it with `ar rcs`", origin);

    view file = {a, origin, bytes};
    view long_names = {a, origin, {"", 0}};
    member_list members = {0};
    for (uint64_t at = MAGIC_BYTES; at < bytes.size;) {
        const char *header = view_part(file, at, HEADER_BYTES).bytes.data;
        uint64_t size = strtoull(arena_copy(a, header + SIZE_AT, SIZE_BYTES), NULL, 10);
        view content = view_part(file, at + HEADER_BYTES, size);
        at += HEADER_BYTES + size + size % 2;

        /* "//" is the table of long names, and "/" the index of symbols. */
        const char *field = arena_copy(a, header, NAME_BYTES);
        if (text_starts(field, "//")) long_names = content;
        if (field[0] == '/' && !is_digit(field[1])) continue;

        const char *name = text_format(a, "%s(%s)", origin, member_name(a, field, long_names));
        PUSH(a, members, (archive_member){name, content.bytes});
    }
    return members;
}
