/* NVRTC's log, a message at a time. No other file knows NVRTC's English. */
#ifndef KILN_COMPILE_NVRTC_MESSAGES_H
#define KILN_COMPILE_NVRTC_MESSAGES_H

#include "base/text.h"

typedef enum message_kind {
    OTHER_MESSAGE,
    UNDEFINED_NAME,
    UNUSED_NAME,
    HOST_ATTRIBUTE, /* nvcc leaves it to the host compiler. */
    FAILED_ASSERTION,
    MISUSED_NAME,        /* An error that nothing which was left out can have caused. */
    UNRESOLVED_FUNCTION, /* Its subject is a symbol. */
    EXTERN_VARIABLE,     /* Whole code defines it by itself. */
    NEEDS_LINK,
} message_kind;

typedef struct diagnostic {
    const char *text;     /* All its lines, without tags. */
    const char *headline; /* The first of them. */
    const char *file;     /* With `line`, where it is; empty if nowhere. */
    uint32_t line;
    bool is_error;

    message_kind kind;
    const char *subject; /* The first thing that it quotes; empty if nothing. */

    /* The part that it is in, or else the innermost part that instantiated that; 0 for none. */
    uint32_t tag;
    const char *request; /* The name expression that it is in; NULL if it is in the source. */
} diagnostic;

typedef LIST(diagnostic) diagnostic_list;

/* Leaves out the summaries and remarks. */
diagnostic_list diagnostics_of(arena *a, const char *log);

/* Whether the header could not be written or used. */
bool complains_of_precompiled_header(const char *log);

#endif
