/* Spares a later build the reading of the toolkit's headers, which for CUB are hundreds of files.
 *
 * All that Kiln takes from such a header is its effect on the macros. So the directives that took
 * effect are written down, and a build that comes to the header by the same history replays them.
 */
#ifndef KILN_COMPILE_PREPROCESS_TRANSCRIPT_H
#define KILN_COMPILE_PREPROCESS_TRANSCRIPT_H

#include "base/digest.h"
#include "base/text.h"

typedef struct transcript {
    digest history;     /* Of all that had set a macro before the header. */
    buffer directives;  /* #define, #undef, #pragma, and #include of the host's headers. */
    string_list files;  /* The paths that were read. */
    uint64_t stamp;     /* The sum of theirs. */
    string_list once;   /* Those with #pragma once. */
    string_list passed; /* The headers that NVRTC is to be offered too. */
} transcript;

/* Keeps a copy for this process, in place of an earlier one for its history, or else of the
 * oldest. Without memory it keeps none. */
void transcript_keep(const transcript *finished);

/* A copy of the one for that history, or NULL. */
transcript *transcript_recall(arena *a, digest history);

#endif
