/* One call of NVRTC. */
#ifndef KILN_COMPILE_NVRTC_CALL_H
#define KILN_COMPILE_NVRTC_CALL_H

#include "compile/nvrtc/memory_headers.h"
#include "compile/program/program.h"

typedef enum output_kind { WHOLE_CUBIN, RELOCATABLE_CUBIN, LTO_IR } output_kind;

/* What all units of a build for one architecture share. */
typedef struct build_settings {
    unsigned long long number; /* No other build in the process has it. */
    const kiln_program *program;
    toolkit *kit;
    const nvrtc_api *nvrtc;
    memory_headers headers;
    gpu_arch arch;
    unsigned wanted_number; /* Newer than `arch`, for a GPU that NVRTC does not know. */
    bool keeps_ptx;
    map source_paths; /* From source_paths_of_memory(). */
} build_settings;

typedef struct compilation {
    bool succeeded;
    const char *log;
    span code; /* A cubin or LTO-IR. */
    const char *ptx;
    string_list lowered; /* For each name expression. */
} compilation;

typedef struct compiler_input {
    const char *name, *source;
    size_t prelude_size;     /* So much of the source has only the toolkit's headers. */
    uint64_t prelude_stamp;  /* Changes when one of those does. */
    string_list expressions; /* Names to lower. */
    output_kind output;
    bool stops_at_ptx;
    bool needs_cxx20;   /* Whichever standard the program asks for. */
    bool needs_runtime; /* The runtime API, textures or surfaces, which -minimal leaves out. */
} compiler_input;

compilation compile_source(arena *a, const build_settings *settings, const compiler_input *given);

#endif
