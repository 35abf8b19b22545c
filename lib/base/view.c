#include "base/view.h"

_Noreturn void view_refuse(view v) {
    arena_throw(v.memory, KILN_ERROR_FORMAT, "%s is damaged or cut short; build it again",
                v.origin);
}

view view_part(view v, uint64_t offset, uint64_t size) {
    if (offset > v.bytes.size || size > v.bytes.size - offset) view_refuse(v);
    v.bytes = (span){v.bytes.data + offset, size};
    return v;
}

view view_rest(view v, uint64_t offset) {
    return view_part(v, offset, v.bytes.size - offset);
}

uint64_t view_number(view v, uint64_t offset, size_t size) {
    uint64_t value = 0;
    memcpy(&value, view_part(v, offset, size).bytes.data, size);
    return value;
}

const char *view_text(view v, uint64_t offset) {
    span rest = view_rest(v, offset).bytes;
    if (!memchr(rest.data, '\0', rest.size)) view_refuse(v);
    return rest.data;
}
