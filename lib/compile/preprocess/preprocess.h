/* Flattens a unit and its project headers into one list of tokens.
 *
 * Kiln expands macros to see what each declaration is, but hands NVRTC the tokens as they were
 * written. It cannot know every macro that NVRTC and the toolkit define, so it predicts each #if
 * and leaves a check in its place: NVRTC stops at a wrong prediction, which is then corrected. */
#ifndef KILN_COMPILE_PREPROCESS_PREPROCESS_H
#define KILN_COMPILE_PREPROCESS_PREPROCESS_H

#include "compile/preprocess/header_search.h"

/* What the checks make NVRTC say. The first is followed by the condition's number. */
#define WRONG_PREDICTION "kiln-wrong-prediction "
#define REACHED_STOP "kiln-reached-stop"

typedef struct prediction {
    uint32_t number; /* Conditions are numbered as they are met. */
    bool holds;
    char hash[17]; /* Of its text. */
} prediction;

enum { CORRECTION_LIMIT = 500 };

typedef struct corrections {
    size_t count;
    prediction items[CORRECTION_LIMIT];
} corrections;

typedef struct flat_source {
    map symbols;
    token_list written;  /* Live tokens and directives, before expansion. */
    token_list expanded; /* Without directives, and followed by an END_TOKEN. */
    LIST(prediction) predictions;
    /* The error that cut preprocessing short. It counts if NVRTC gets that far. */
    const char *stop;
    header_search search;
} flat_source;

/* `predefined` holds #define lines for what NVRTC defines by itself. */
flat_source *preprocess(arena *a, const kiln_program *program, const toolkit *kit,
                        const input *unit, const char *predefined, const corrections *known);

/* Records that prediction `number` was wrong. False if there is no room, or no such prediction. */
bool corrections_add(corrections *known, const flat_source *source, size_t number);

#endif
