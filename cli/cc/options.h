/* nvcc's command line, sorted by who gets each word. */
#ifndef KILN_CLI_CC_OPTIONS_H
#define KILN_CLI_CC_OPTIONS_H

#include "request.h"

typedef enum cc_goal {
    LINK_PROGRAM,
    COMPILE_ONLY,
    LIST_DEPENDENCIES,
    MAKE_ARCHIVE,
    DEVICE_LINK,
    PRINT_COMPILE_FLAGS,
    PRINT_LINK_FLAGS,
    PRINT_VERSION,
} cc_goal;

typedef enum language { CUDA_SOURCE, CXX_SOURCE, C_SOURCE, LINKER_INPUT } language;

typedef struct cc_input {
    const char *path;
    language language;
} cc_input;

typedef struct depfile_options {
    bool is_wanted, omits_system_headers;
    const char *path, *target; /* NULL for the defaults. */
} depfile_options;

typedef struct cc_options {
    cc_goal goal;
    LIST(cc_input) inputs;
    const char *output, *output_folder;
    const char *code_ending; /* ".ptx", ".cubin" or ".fatbin", to make only that; or NULL. */
    depfile_options depfile;
    bool is_shared, is_verbose, warnings_are_errors;

    /* For the host compiler. */
    const char *compiler, *standard; /* The latter as "-std=c++17", or NULL. */
    string_list preprocessor_flags, host_flags;
    string_list library_folders, link_flags;
    const char *runtime_kind; /* "static", "shared" or "none" */

    /* For Kiln. The architectures are apart, since a build may need only one of them. */
    string_list device_words;
    request archs;
    const char *all_archs; /* "all" or "all-major", or NULL. Only a code file needs them listed. */
    bool is_relocatable, keeps_device_functions;
} cc_options;

/* With a `launched` compiler, the words are those that a build system wrote for that. */
cc_options options_read(arena *a, char **words, const char *launched);

#endif
