/* Kiln's stand-ins for the host's libraries, from kernels/names. NVRTC gets only the sections that
 * the code names, so a unit pays for what it uses. */
#ifndef KILN_COMPILE_REWRITE_STD_NAMES_H
#define KILN_COMPILE_REWRITE_STD_NAMES_H

#include "compile/syntax/edits.h"
#include "compile/syntax/names.h"

/* One or more lines such as "// provides: std::pair", and the C++ up to the next of them. */
typedef struct std_section {
    uint32_t number;
    string_list needs;
    span text;
    const char *guard;  /* A macro that says that nvcc has read its header; or NULL. */
    bool is_everywhere; /* nvcc declares it with no #include. */
    bool is_opaque;     /* A host-only class, with its layout and no members. */
    bool is_renamed;    /* NVRTC's own NAME has other overloads, so this declares kiln_NAME_. */
} std_section;

typedef LIST(const std_section *) section_list;

typedef struct std_library {
    map in_std, global; /* From a name to its section_list. */
    size_t section_count;
} std_library;

const std_library *std_library_read(arena *a);

/* The sections for std::word, if that is what the word at `i` means; NULL if it is not. */
const section_list *std_name_at(const std_library *library, const parsed_unit *u, size_t i);

bool std_is_opaque_at(const std_library *library, const parsed_unit *u, size_t i);

/* The sections that one rendering of a unit needs, in an order that compiles. */
typedef struct std_supply {
    arena *memory;
    const std_library *library;
    bool *is_taken;
    section_list taken;
} std_supply;

std_supply std_supply_start(arena *a, const std_library *library);

/* `name` is "std::pair" or "::uint". */
void std_supply_name(std_supply *supply, const char *name);

/* Supplies all that the tokens that show need, and respells the names that are renamed. */
void std_supply_unit(std_supply *supply, const parsed_unit *u, edits *e);

/* The same for the name of a kernel that is asked for. */
void std_supply_request(std_supply *supply, const parsed_unit *u, token_list request);

#endif
