/* NVRTC's log, a message at a time. */
#ifndef KILN_COMPILE_NVRTC_MESSAGES_H
#define KILN_COMPILE_NVRTC_MESSAGES_H

#include "base/text.h"

typedef struct diagnostic {
    const char *text;     /* All its lines, without tags. */
    const char *headline; /* The first of them. */
    uint32_t tag;         /* Of the part that it is in; 0 for none. */
    uint32_t cause_tag;   /* Of the last part that it mentions, which instantiated that. */
    bool is_error;
    bool is_about_request; /* It is in a name expression, not in the source. */
} diagnostic;

typedef LIST(diagnostic) diagnostic_list;

/* Leaves out the summaries and remarks. */
diagnostic_list diagnostics_of(arena *a, const char *log);

#endif
