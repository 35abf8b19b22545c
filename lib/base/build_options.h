/* The one list of build options. The library parses by it and makes its cache key from it, and
 * `kiln bind` chooses by it what to embed. */
#ifndef KILN_BASE_BUILD_OPTIONS_H
#define KILN_BASE_BUILD_OPTIONS_H

#include "base/text.h"

typedef enum option_action {
    OPTION_INCLUDE_FOLDER,
    OPTION_SYSTEM_FOLDER,
    OPTION_FIRST_INCLUDE,
    OPTION_DEFINE,
    OPTION_UNDEFINE,
    OPTION_STANDARD,
    OPTION_ARCH,
    OPTION_GENCODE,
    OPTION_RELOCATABLE,
    OPTION_OPTIMISE_LINK,
    OPTION_LIBRARY,
    OPTION_NO_WARNINGS,
    OPTION_WARNINGS_AS_ERRORS,
    OPTION_FILE_OF_OPTIONS,

    OPTION_NO_CACHE,
    OPTION_ONLY_CACHED,
    OPTION_KEEP_HOST_CODE,
    OPTION_SKIP_HEADER,
    OPTION_LAYOUTS,
    OPTION_VALUE_LAYOUTS,
    OPTION_ALL_HEADERS,
    OPTION_LIST_FILES,
    OPTION_EMBEDDED,
    OPTION_EMBEDDED_BY_1_0,
    OPTION_DEVICE_HALF,
    OPTION_READ_LIBRARIES,
    OPTION_HOST_MACROS,
    OPTION_VARIABLE,
    OPTION_PART,
    OPTION_SOURCE_PATH,
    OPTION_KEEP_PTX,

    OPTION_PASS, /* To NVRTC and nvJitLink, in the spellings that the row gives. */
    OPTION_PASS_LINE_INFO,
    OPTION_PASS_NUMBER,
    OPTION_PASS_LIMIT, /* A number, where 0 means none. */
    OPTION_PASS_SWITCH,
    OPTION_PASS_EACH,

    OPTION_ALWAYS_ON,
    OPTION_LEVEL,
    OPTION_DEFAULT_STREAM,
    OPTION_HOST_LIST,    /* Its value is a list of the host compiler's options. */
    OPTION_HOST_FLAG,    /* It is one of the host compiler's options itself. */
    OPTION_HOST_SETTING, /* The same with a value, and of no effect on device code. */
    OPTION_IGNORED,      /* With a note. */
    OPTION_IDLE,         /* It needs no note. */
    OPTION_REFUSED,
} option_action;

typedef enum option_value { NO_VALUE, TEXT_VALUE, FILE_VALUE, FOLDER_VALUE } option_value;

/* A row that leaves the last fields out is part of the cache key, and is embedded. */
typedef struct build_option {
    const char *spellings; /* For text_among(). The first is the usual one. */
    option_value value;
    option_action action;
    const char *for_compiler, *for_linker; /* Followed by the value, if there is one. */
    const char *macro;                     /* What nvcc defines when it is given. */
    const char *reason;                    /* Why it is refused. */
    bool is_outside_key; /* It cannot change the code, or the key has its effect. */
    bool is_internal;    /* It passes between the command and the library. */
} build_option;

typedef struct given_option {
    const build_option *option; /* NULL if there is no such option. */
    const char *name;
    const char *value; /* Empty if it takes none, and NULL if it is the next word. */
} given_option;

/* Splits a word that starts with a dash, such as "-std=c++17", "-DN=4" or "-I". */
given_option option_split(arena *a, const char *word);

/* "-I" for --include-path. */
const char *option_usual_name(arena *a, const build_option *option);

const char *option_refusal(arena *a, given_option given);

/* nvcc takes "-I a,b" for two folders. One folder of that name is searched too. */
string_list option_folders(arena *a, const char *value);

/* What the user is told of an option that has no effect. `value` may be empty. */
const char *option_ignored_note(arena *a, const char *name, const char *value);

/* What -Werror all-warnings stops at: a warning of NVRTC, ptxas or Kiln. */
bool log_has_warning(const char *log);

#endif
