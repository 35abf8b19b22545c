/* What a kiln_program holds. */
#ifndef KILN_COMPILE_PROGRAM_PROGRAM_H
#define KILN_COMPILE_PROGRAM_PROGRAM_H

#include "base/build_options.h"
#include "base/map.h"
#include "base/text.h"
#include "cache/files.h"
#include "image/arch.h"

#include <stdatomic.h>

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

/* Options take effect in the order of nvcc's command for the host compiler, not in the order given.
 * So each of these lists is sorted by rank, and then by the order given. */
typedef enum macro_rank {
    LEVEL_MACRO,       /* -O2 */
    HOST_FLAG_MACRO,   /* -Xcompiler -fPIC */
    FORWARDED_MACRO,   /* -fPIC */
    NVCC_MACRO,        /* -G */
    HOST_DEFINE_MACRO, /* -Xcompiler -DN */
    OWN_DEFINE_MACRO,  /* -DN */
    STREAM_MACRO,      /* --default-stream per-thread */
    MACRO_RANK_COUNT
} macro_rank;

typedef enum place_rank {
    HOST_PLACE,        /* -Xcompiler -Ifolder, or -Xcompiler -include,file */
    OWN_PLACE,         /* -Ifolder, or -include file */
    HOST_SYSTEM_PLACE, /* -Xcompiler -isystem,folder */
    OWN_SYSTEM_PLACE,  /* -isystem folder */
    PLACE_RANK_COUNT
} place_rank;

typedef LIST(place) place_list;

/* What reading one word needs to know of those before it. */
typedef struct option_state {
    given_option unfinished;     /* Its value is the next word. */
    const char *unfinished_host; /* Its value is in the next -Xcompiler. */
    const char *host_level_macros, *own_level_macros;
    size_t macro_counts[MACRO_RANK_COUNT];
    size_t folder_counts[PLACE_RANK_COUNT], first_include_counts[PLACE_RANK_COUNT];
} option_state;

#define GIVEN_UP_MESSAGE "the build was given up, as the process is ending"

/* How much of its sources a build makes code for. */
typedef enum build_scope {
    ALL_KERNELS,
    WANTED_KERNELS,  /* With the variables. */
    WANTED_INSTANCES /* Beside code that is loaded already, and has the variables. */
} build_scope;

/* Which structs have their fields listed. */
typedef enum layout_scope {
    NO_LAYOUTS,
    VALUE_LAYOUTS, /* Those that kernels take by value, which Python fills field by field. */
    ALL_LAYOUTS
} layout_scope;

/* What an image keeps of its build, for later builds from the same sources. */
typedef struct frozen_sources {
    snapshot files;
    struct kept_unit *units; /* Those that are parsed and idle, newest first. */
} frozen_sources;

/* program_copy() must know every list in here. */
struct kiln_program {
    atomic_size_t references;
    arena memory;
    LIST(input) units;
    LIST(input) headers;
    map header_texts; /* By tidy name. */
    string_list wanted;
    build_scope scope;
    frozen_sources *frozen;      /* NULL if each build reads the disk. */
    const atomic_bool *given_up; /* Of a build in the background; else NULL. */

    /* For the preprocessor. */
    place_list include_folders;
    size_t own_folder_count; /* Those from -I, which come first. */
    place_list first_includes;
    string_list macros; /* "-DNAME=VALUE" and "-UNAME", in order. */
    /* Options such as "-mavx2", whose macros only the host compiler knows. */
    string_list unknown_macro_sources;
    string_list skipped_headers;
    unsigned standard; /* 17 for C++17. */
    bool is_standard_given;

    /* For NVRTC and nvJitLink. */
    string_list compiler_flags, linker_flags;
    LIST(gpu_arch) archs;
    enum {
        NAMED_ARCHS,
        MAJOR_ARCHS,
        ALL_ARCHS
    } known_archs; /* Those that NVRTC knows count too. */
    bool wants_native, relocatable, optimise_link;
    bool keeps_ptx; /* For every architecture. */
    bool has_line_info;
    string_list source_paths; /* For an embedded file: its name, a line end, and where it was. */

    bool no_cache, keep_host_code, no_warnings, warnings_are_errors;
    layout_scope layouts;
    bool only_cached;       /* A build neither compiles nor waits, and logs no failure. */
    bool reads_all_headers; /* Even those that only a dead branch includes. */
    bool lists_files;       /* A build only preprocesses, and its image has files but no code. */
    bool is_embedded; /* Files and folders that are named from here on are the in-memory headers. */
    bool is_bound_by_1_0;

    /* For `kiln cc`, whose host compiler has read the same file. */
    bool is_device_half;     /* Every instance that host code uses is asked for. */
    bool reads_libraries;    /* Some of those are kernels of Thrust or CUB. */
    const char *host_macros; /* Directives that give that compiler's own macros; or NULL. */
    string_list wanted_variables;
    bool is_part;       /* The code is left relocatable, for a later link with other parts. */
    size_t part_number; /* Sets its static names apart from theirs. */

    string_list notes;         /* About options, each with its line end. */
    string_list keyed_options; /* The name and value of each option that the cache key covers. */
    option_state parsing;
};

/* A program that can be added to apart from the original, and outlive it. */
kiln_status program_copy(const kiln_program *original, kiln_program **copy);

/* Has the program read its files as `donor` does. */
kiln_status program_share_frozen(kiln_program *program, const kiln_program *donor);

static inline const snapshot *program_files(const kiln_program *program) {
    return program->frozen ? &program->frozen->files : NULL;
}

/* A file or folder that an option names. */
place program_place(arena *a, const kiln_program *program, const char *name);

void program_add_file(arena *a, kiln_program *program, const char *path);

/* Adds a cubin in memory, which must outlive the program's builds. */
void program_add_cubin(arena *a, kiln_program *program, const char *name, span cubin);

#endif
