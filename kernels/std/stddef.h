/* <stddef.h>. NVRTC has size_t, ptrdiff_t and NULL built in. */
#ifndef KILN_STD_STDDEF_H
#define KILN_STD_STDDEF_H

#ifndef offsetof
#define offsetof(type, member) ((size_t)__INTADDR__(&((type *)0)->member))
#endif

struct alignas(16) max_align_t {
    char __bytes[32];
};

namespace std {
using ::max_align_t;
using ::ptrdiff_t;
using ::size_t;
typedef decltype(nullptr) nullptr_t;
} // namespace std

#endif
