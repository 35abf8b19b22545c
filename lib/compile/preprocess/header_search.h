/* Finds and reads a unit's files by nvcc's rules, and records every path that it looks at. */
#ifndef KILN_COMPILE_PREPROCESS_HEADER_SEARCH_H
#define KILN_COMPILE_PREPROCESS_HEADER_SEARCH_H

#include "cache/cache.h"
#include "compile/program/program.h"
#include "nvidia/toolkit.h"

#define DEVICE_LIBRARY_HEADER "kiln/device.h"
#define DEVICE_LIBRARY_UNIT "device_library.cu"
#define EMBEDDED_FOLDER "<kiln>/"   /* Starts the names of Kiln's own files. */
#define STAND_IN_FOLDER "kiln-std/" /* Starts the names that NVRTC knows kernels/std by. */

typedef struct source_file {
    place where;
    const char *identity; /* The same for every path to one file. */
    const char *text;
    bool is_in_library; /* Of the toolkit's Thrust or CUB. */
    uint64_t stamp;     /* Of a toolkit's file, as it was before it was read. */
} source_file;

typedef struct header_search {
    arena *memory;
    const kiln_program *program;
    const toolkit *kit;
    map files; /* By path; a probe that found nothing has an entry too. */
    map toolkit_files;
    LIST(source_file *) sources; /* The project's. */
    size_t bytes;
    dependency_list dependencies;
    bool uses_device_library;

    /* Thrust and PyTorch are mostly for the host, and so are skipped at first. Where device code
     * needs one, the unit is read again, and they are read like the project's own headers. */
    bool reads_libraries, has_skipped_library;
} header_search;

/* Changes when the file does, or an upgrade replaces it. 0 if there is none. */
uint64_t toolkit_file_stamp(arena *a, const char *path);

typedef enum header_use {
    MISSING_HEADER,
    PROJECT_HEADER,
    TOOLKIT_HEADER, /* NVRTC reads it. */
    SKIPPED_HEADER,
    SKIPPED_BY_USER,
} header_use;

typedef struct found_header {
    header_use use;
    source_file *file;    /* The project's; or the toolkit's, for its macros; or NULL. */
    const char *spelling; /* What to ask NVRTC for. */
} found_header;

/* Checks that the bytes are text, and drops a byte order mark and carriage returns. */
source_file *source_from(header_search *search, place where, span content);

/* `includer` is NULL for <name>. With `after`, the search starts past that file. */
found_header header_find(header_search *search, const char *name, const source_file *includer,
                         const source_file *after);

/* For an #include in one of the toolkit's own files. NULL if the toolkit has no such file. */
source_file *header_find_in_toolkit(header_search *search, const char *name,
                                    const source_file *includer);

/* Whether the header is where a host compiler looks by itself. */
bool header_is_on_system(header_search *search, const char *name);

const char *header_missing_message(header_search *search, const char *name);

#endif
