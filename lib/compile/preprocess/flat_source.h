/* A unit after preprocessing. */
#ifndef KILN_COMPILE_PREPROCESS_FLAT_SOURCE_H
#define KILN_COMPILE_PREPROCESS_FLAT_SOURCE_H

#include "compile/preprocess/header_search.h"
#include "compile/preprocess/macro.h"

/* A #pragma or _Pragma that means something to NVRTC. */
typedef struct pragma {
    size_t before; /* The index of the token that follows it. */
    token words;
    bool is_attached; /* It is meaningless without the code that follows it. */
} pragma;

/* One of the project's #define lines, or with no `definition` an #undef. */
typedef struct macro_change {
    const symbol *name;
    const macro *definition;
} macro_change;

typedef struct toolkit_include {
    const char *name, *spelling; /* As the source asks for it, and as NVRTC is to. */
    size_t changes_before;       /* How many macro changes it comes after. */
} toolkit_include;

/* A condition that nvcc may decide otherwise. */
typedef struct doubtful_condition {
    size_t before; /* The index of the token that follows it. */
    token where;
    const char *subject, *warning;
} doubtful_condition;

typedef struct flat_source {
    map symbols;
    token_list tokens; /* With every macro expanded, and followed by an END_TOKEN. */
    LIST(pragma) pragmas;
    LIST(macro_change) macro_changes;
    LIST(toolkit_include) toolkit_includes;
    map replayed_files;     /* The toolkit's that a transcript stood for, and that were not read. */
    uint64_t toolkit_stamp; /* The sum of the stamps of the files that were entered. */
    LIST(doubtful_condition) doubts;
    buffer warnings; /* Lines for the log. */
    header_search search;
    macro_scope macros; /* As they are at the end of the unit. */
    bool is_spoiled;    /* Reading more tokens failed half way. */
} flat_source;

#endif
