/* What Kiln puts in place of the host's standard library, and which headers it leaves out. */
#ifndef KILN_COMPILE_PREPROCESS_HOST_HEADERS_H
#define KILN_COMPILE_PREPROCESS_HOST_HEADERS_H

#include "base/map.h"
#include "nvidia/toolkit.h"

/* Pragmas that apply to the statement or declaration after them. */
#define ATTACHED_PRAGMAS \
    "unroll nounroll nv_exec_check_disable hd_warning_disable nv_abi ivdep loop simd vector"

/* The name that NVRTC knows a header's stand-in by; NULL if it has none. */
const char *standard_stand_in(arena *a, const char *header);

/* Host-only, or supplied a name at a time by standard_supply(). */
bool standard_is_left_out(const char *header);

/* One of NVIDIA's host libraries: used for its types if it is installed, and else left out. */
bool standard_is_optional(const char *header);
bool standard_is_nvidias(const char *header);

/* The macros that nvcc gives every file. The listed ones, up to a NULL, are put back after each
 * toolkit header, which does not see those that are the compiler's. */
const char *standard_platform_text(arena *a);
extern const char *const standard_platform_macros[];

/* Whether device code can use std::`name`. */
bool standard_has(const char *name);

/* Whether std::`name` is CCCL's cuda::std::`name`. */
bool standard_is_cccls(const char *name);

/* A function of <cmath>. A project's own of that name are only more overloads. */
bool standard_is_math(const char *name);

/* Adds source that declares `name`, in std or globally, if it is one that Kiln supplies. Headers
 * are taken only for the names in use, since <type_traits> alone costs a second. */
void standard_supply(arena *a, buffer *source, const char *name, bool in_std);

typedef struct memory_headers {
    string_list names, texts;
} memory_headers;

/* What NVRTC gets from memory in place of files. */
memory_headers standard_headers(arena *a, const toolkit *kit);

#endif
