/* One call of NVRTC. */
#ifndef KILN_COMPILE_NVRTC_CALL_H
#define KILN_COMPILE_NVRTC_CALL_H

#include "compile/preprocess/host_headers.h"
#include "compile/program/program.h"

typedef enum output_kind { WHOLE_CUBIN, RELOCATABLE_CUBIN, LTO_IR } output_kind;

/* What all units of a build for one architecture share. */
typedef struct build_settings {
    const kiln_program *program;
    toolkit *kit;
    const nvrtc_api *nvrtc;
    memory_headers headers;
    gpu_arch arch;
    bool keeps_ptx;
} build_settings;

typedef struct compilation {
    bool succeeded;
    const char *log;
    span code; /* A cubin or LTO-IR. */
    const char *ptx;
    string_list lowered; /* For each name expression. */
} compilation;

compilation compile_source(arena *a, const build_settings *settings, const char *name,
                           const char *source, string_list expressions, output_kind output);

/* #define lines for the macros that NVRTC and the options define. */
const char *compiler_macros(arena *a, const build_settings *settings, output_kind output);

#endif
