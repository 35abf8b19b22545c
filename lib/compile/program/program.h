/* What a kiln_program holds. */
#ifndef KILN_COMPILE_PROGRAM_PROGRAM_H
#define KILN_COMPILE_PROGRAM_PROGRAM_H

#include "base/map.h"
#include "base/text.h"
#include "image/arch.h"

enum { SOURCE_BYTE_LIMIT = 64 << 20 };

typedef enum input_kind {
    SOURCE_INPUT,
    PTX_INPUT,
    CUBIN_INPUT,
    FATBIN_INPUT,
    OBJECT_INPUT,
    ARCHIVE_INPUT
} input_kind;

/* A file or folder, as the user wrote it and as it is opened. `path` is NULL for one in memory. */
typedef struct place {
    const char *name, *path;
} place;

typedef struct input {
    place where;
    input_kind kind;
    span content; /* Of a file on disk, only during a build. */
} input;

struct kiln_program {
    arena memory;
    LIST(input) units;
    LIST(input) headers;
    map header_texts; /* By tidy name. */
    LIST(place) include_folders;
    size_t own_folder_count; /* Those from -I, which come first. */
    LIST(place) first_includes;
    string_list wanted;
    string_list macros; /* "-DNAME=VALUE" and "-UNAME", in order. */
    string_list skipped_headers, compiler_flags, linker_flags, notes;
    LIST(gpu_arch) archs;
    unsigned standard; /* 17 for C++17. */
    bool relocatable, optimise_link, no_cache, keep_host_code, no_warnings, wants_layouts,
        reads_all_headers, wants_native;
    bool is_embedded; /* Files and folders that are named from here on are the in-memory headers. */
    const char *unfinished_option; /* Its value is the next word. */
};

/* A file or folder that an option names. */
place program_place(arena *a, const kiln_program *program, const char *name);

void program_add_file(arena *a, kiln_program *program, const char *path);
void program_add_option(arena *a, kiln_program *program, const char *word);

#endif
