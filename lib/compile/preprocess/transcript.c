#include "compile/preprocess/transcript.h"

#include "os/thread.h"

enum { MOST_KEPT = 32 };

typedef struct kept_transcript {
    arena memory;
    const transcript *kept; /* NULL if the place is free. */
} kept_transcript;

/* LOCK_TRANSCRIPTS guards these. */
static kept_transcript places[MOST_KEPT];
static size_t oldest;

static string_list copy_of_texts(arena *a, string_list texts) {
    string_list copy = {0};
    EACH (text, texts)
        PUSH(a, copy, text_copy(a, *text));
    return copy;
}

/* Replaces the pointer at `context` with one to a copy. */
static void copy_transcript(arena *a, void *context) {
    const transcript **pointer = context, *given = *pointer;
    transcript *copy = NEW(a, transcript);
    copy->history = given->history;
    copy->stamp = given->stamp;
    buffer_text(a, &copy->directives, buffer_string(&given->directives));
    copy->files = copy_of_texts(a, given->files);
    copy->once = copy_of_texts(a, given->once);
    copy->passed = copy_of_texts(a, given->passed);
    *pointer = copy;
}

static kept_transcript *place_of(digest history) {
    for (kept_transcript *place = places; place < places + MOST_KEPT; place++)
        if (place->kept && memcmp(&place->kept->history, &history, sizeof history) == 0)
            return place;
    return NULL;
}

void transcript_keep(const transcript *finished) {
    /* A guarded header that is included again must not push the others out. */
    if (!finished->directives.count) return;

    kept_transcript spare = {.kept = finished};
    if (arena_attempt(&spare.memory, copy_transcript, &spare.kept) == KILN_OK) {
        lock_take(LOCK_TRANSCRIPTS);
        kept_transcript *place = place_of(finished->history);
        if (!place) place = &places[oldest++ % MOST_KEPT];
        kept_transcript replaced = *place;
        *place = spare;
        lock_drop(LOCK_TRANSCRIPTS);
        spare = replaced;
    }
    arena_release(&spare.memory);
}

transcript *transcript_recall(arena *a, digest history) {
    lock_take(LOCK_TRANSCRIPTS);
    const kept_transcript *place = place_of(history);
    const transcript *found = place ? place->kept : NULL;
    kiln_status status = found ? arena_run(a, copy_transcript, &found) : KILN_OK;
    lock_drop(LOCK_TRANSCRIPTS);

    arena_check(a, status);
    return (transcript *)found;
}
