#include "tune/space.h"

#include "base/map.h"

enum { COMBINATION_LIMIT = 1000000 };

typedef struct knob {
    const char *name;
    string_list values;
    bool is_macro;
} knob;

typedef LIST(knob) knob_list;

static knob read_knob(arena *a, const kiln_knob *given, map *names) {
    if (!given->name || !*given->name || is_digit(*given->name) ||
        given->name[word_length(given->name)])
        arena_throw(a, KILN_ERROR_ARGUMENT, "'%s' is no name for a knob; write one such as TILE",
                    given->name ? given->name : "");
    if (!map_add(a, names, given->name))
        arena_throw(a, KILN_ERROR_ARGUMENT, "two knobs are named %s", given->name);
    if (!given->values || !given->values[0])
        arena_throw(a, KILN_ERROR_ARGUMENT, "the knob %s has no values", given->name);

    knob read = {.name = given->name, .is_macro = given->is_macro};
    for (const char *const *value = given->values; *value; value++)
        PUSH(a, read.values, text_copy(a, *value));
    return read;
}

static int64_t number_in(const char *value) {
    uint64_t size = 0;
    if (text_equal(value, "true")) return 1;
    if (!text_to_u64(value + (*value == '-'), &size) || size > INT64_MAX) return 0;
    return *value == '-' ? -(int64_t)size : (int64_t)size;
}

/* Fills the trial with the combination that has this index. */
static void choose(arena *a, knob_list knobs, size_t index, kiln_trial *trial) {
    const char **values = NEW_ARRAY(a, const char *, knobs.count);
    int64_t *numbers = NEW_ARRAY(a, int64_t, knobs.count);
    for (size_t i = knobs.count; i--; index /= knobs.items[i].values.count) {
        values[i] = knobs.items[i].values.items[index % knobs.items[i].values.count];
        numbers[i] = number_in(values[i]);
    }

    buffer label = {0};
    for (size_t i = 0; i < knobs.count; i++)
        buffer_format(a, &label, "%s%s=%s", i ? " " : "", knobs.items[i].name, values[i]);
    *trial = (kiln_trial){.label = buffer_string(&label), .values = values, .numbers = numbers};
}

typedef struct question {
    const kiln_tune_options *options;
    knob_list knobs;
    size_t index;
    kiln_shape shape;
    bool counts;
} question;

static void ask_rule(arena *scratch, void *context) {
    question *q = context;
    kiln_trial trial;
    choose(scratch, q->knobs, q->index, &trial);
    trial.shape = &q->shape;
    q->counts = q->options->rule(q->options->user, &trial, &q->shape);
    q->shape.size = sizeof q->shape;
    q->shape.stream = q->options->stream;
}

/* "product<16, 4>" for "product<TILE, ROWS>". */
static const char *kernel_for(arena *a, const char *pattern, knob_list knobs,
                              const kiln_trial *trial) {
    buffer name = {0};
    for (const char *c = pattern; *c;) {
        size_t length = MAX(word_length(c), 1);
        const char *part = arena_copy(a, c, length);
        size_t i = 0;
        while (i < knobs.count && !text_equal(part, knobs.items[i].name))
            i++;
        buffer_text(a, &name, i < knobs.count ? trial->values[i] : part);
        c += length;
    }
    return buffer_string(&name);
}

static void add_trial(arena *a, space *s, map *by_code, const question *q) {
    kiln_trial *trial = NEW(a, kiln_trial);
    choose(a, q->knobs, q->index, trial);
    trial->shape = arena_copy(a, &q->shape, sizeof q->shape);
    PUSH(a, s->trials, trial);

    variant code = {.kernel = kernel_for(a, q->options->kernel, q->knobs, trial)};
    for (size_t i = 0; i < q->knobs.count; i++)
        if (q->knobs.items[i].is_macro)
            PUSH(a, code.options,
                 text_format(a, "-D%s=%s", q->knobs.items[i].name, trial->values[i]));

    const char *key = text_format(a, "%s\n%s", code.kernel, text_join(a, code.options, "\n"));
    variant *known = map_get(by_code, key);
    if (!known) {
        known = arena_copy(a, &code, sizeof code);
        map_put(a, by_code, key, known);
        PUSH(a, s->variants, known);
    }
    PUSH(a, known->trials, trial);
}

/* In the same way each time, so that a second run finds the first one's builds in the cache. */
static void shuffle(space *s) {
    uint64_t state = 0;
    for (size_t left = s->variants.count; left > 1; left--) {
        state = state * 6364136223846793005U + 1442695040888963407U;
        variant **pick = &s->variants.items[(state >> 33) % left],
                *last = s->variants.items[left - 1];
        s->variants.items[left - 1] = *pick;
        *pick = last;
    }
}

space space_of(arena *a, const kiln_tune_options *options) {
    knob_list knobs = {0};
    map names = {0};
    size_t combinations = 1;
    for (size_t i = 0; i < options->knob_count; i++) {
        PUSH(a, knobs, read_knob(a, &options->knobs[i], &names));
        combinations *= knobs.items[i].values.count;
        if (combinations > COMBINATION_LIMIT)
            arena_throw(a, KILN_ERROR_LIMIT, "the knobs are past the limit of %d combinations",
                        COMBINATION_LIMIT);
    }

    space s = {0};
    map by_code = {0};
    for (size_t index = 0; index < combinations; index++) {
        question q = {options, knobs, index, {.size = sizeof q.shape}, false};
        arena_check(a, arena_scoped(ask_rule, &q));
        if (q.counts) add_trial(a, &s, &by_code, &q);
    }
    if (!s.trials.count) arena_throw(a, KILN_ERROR_ARGUMENT, "the rule lets no combination count");
    shuffle(&s);
    return s;
}
