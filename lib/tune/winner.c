#include "tune/winner.h"

#include "cache/cache.h"
#include "compile/program/cache_key.h"

digest winner_key(arena *a, const kiln_program *sources, const char *gpu_and_compiler,
                  const kiln_tune_options *options, const space *s) {
    build_circumstances circumstances = {.toolkit = gpu_and_compiler};
    digest parts[] = {cache_key_of(a, sources, sources->units.items, circumstances),
                      snapshot_digest(program_files(sources))};
    hasher h = hasher_start();
    hasher_add(&h, parts, sizeof parts);
    hasher_text(&h, options->key ? options->key : "");

    /* A wider or longer search may find a better one. */
    hasher_text(&h, options->kernel);
    hasher_text(&h, options->flags & KILN_TUNE_COLD_L2 ? "cold" : "warm");
    hasher_add(&h, &options->budget_seconds, sizeof options->budget_seconds);
    EACH (trial, s->trials)
        hasher_text(&h, (*trial)->label);
    return hasher_finish(&h);
}

variant *winner_recall(arena *a, digest key, const space *s) {
    const char *label = cache_read_note(a, key);
    if (!label) return NULL;

    EACH (each, s->variants) {
        EACH (trial, (*each)->trials) {
            if (!text_equal((*trial)->label, label)) continue;
            variant *winner = arena_copy(a, *each, sizeof **each);
            winner->trials = (trial_list){trial, 1, 1};
            return winner;
        }
    }
    return NULL;
}

void winner_remember(arena *a, digest key, const kiln_trial *winner) {
    cache_write_note(a, key, winner->label);
}
