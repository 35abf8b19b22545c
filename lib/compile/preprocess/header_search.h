/* Finds and reads a unit's files by nvcc's rules, and records every path that it looks at. */
#ifndef KILN_COMPILE_PREPROCESS_HEADER_SEARCH_H
#define KILN_COMPILE_PREPROCESS_HEADER_SEARCH_H

#include "cache/cache.h"
#include "compile/preprocess/token.h"
#include "compile/program/program.h"
#include "nvidia/toolkit.h"

#define DEVICE_LIBRARY_HEADER "kiln/device.h"
#define DEVICE_LIBRARY_UNIT "device_library.cu"
#define EMBEDDED_FOLDER "<kiln>/" /* Starts the names of Kiln's own files. */

typedef struct source_file {
    place where;
    const char *identity; /* The same for every path to one file. */
    const char *text;
    token_list tokens; /* Made when it is first entered. */
} source_file;

typedef struct header_search {
    arena *memory;
    const kiln_program *program;
    const toolkit *kit;
    map files; /* By path; a probe that found nothing has an entry too. */
    LIST(source_file *) sources;
    size_t bytes;
    LIST(dependency) dependencies;
    bool uses_device_library;
} header_search;

typedef enum header_origin {
    MISSING_HEADER,
    PROJECT_HEADER,
    TOOLKIT_HEADER,
    SKIPPED_HEADER
} header_origin;

typedef struct found_header {
    header_origin origin;
    source_file *file;    /* Of a project header. */
    const char *spelling; /* What to ask NVRTC for, for a toolkit header or a stand-in. */
} found_header;

/* Checks that the bytes are text, and drops a byte order mark and carriage returns. */
source_file *source_from(header_search *search, place where, span content);

/* `includer` is NULL for <name>. With `after`, the search starts past that file. */
found_header header_find(header_search *search, const char *name, const source_file *includer,
                         const source_file *after);

const char *header_missing_message(header_search *search, const char *name);

#endif
