/* Which declarations NVRTC cannot take, and why. Most are foreseen by the names in them. The rest
 * show as errors, and whatever depends on one of those is then foreseen in turn. */
#ifndef KILN_COMPILE_REWRITE_LEFT_OUT_H
#define KILN_COMPILE_REWRITE_LEFT_OUT_H

#include "compile/rewrite/std_names.h"

#define SKIPPED_NAMESPACE "is from a header that Kiln skips as host-only"

/* How much of a declaration stays. An error moves it down the list, to the next that applies. */
typedef enum fate {
    AS_WRITTEN,
    WITHOUT_BODY,   /* A function is only declared; a field loses its initialiser. */
    WITHOUT_LAYOUT, /* A class has a field that cannot stay. It may still serve as a scope. */
    INCOMPLETE,     /* A class is only declared. */
    POISONED,       /* Its name stays, as something that fails on any use. */
    GONE,           /* Nothing can stand in its place. */
} fate;

typedef enum declaration_part { HEAD_PART, BODY_PART, ARGUMENTS_PART, PART_COUNT } declaration_part;

typedef struct verdict {
    fate fate;
    const char *cause; /* A whole diagnostic. */
    bool is_harmless;  /* A specialisation for a class that device code cannot name. */
    uint32_t round;    /* In which it last changed. */
} verdict;

typedef struct left_out {
    arena *memory;
    const parsed_unit *unit;
    const std_library *library;
    verdict *verdicts;               /* By declaration. */
    const declaration **definitions; /* By symbol, for a type or constant that has only one. */
    const char **undefined;          /* By symbol, the error that said so. */
    uint32_t round;
} left_out;

left_out left_out_foresee(arena *a, const parsed_unit *u, const std_library *library);

left_out left_out_copy(const left_out *l);

/* Answers one error. `undefined_word` is the name that it calls undefined, or NULL. Returns whether
 * more is left out now than before this round. */
bool left_out_blame(left_out *l, uint32_t tag, const char *error, const char *undefined_word);

/* Ends a round: leaves out what depends on that which has been blamed. */
void left_out_spread(left_out *l);

/* Why the word at `i` cannot be had; NULL if it can, as far as is known. `user` is the declaration
 * that it is in. */
const char *left_out_cause_at(const left_out *l, const declaration *user, size_t i);

/* Whether the word at `i` is the namespace of a host library that was not read, such as `cv`. */
bool left_out_is_skipped_at(const left_out *l, size_t i);

/* Where a field's initialiser starts; 0 if it has none, or declares several. */
size_t field_initialiser(const syntax *s, const declaration *d);

static inline const verdict *verdict_on(const left_out *l, const declaration *d) {
    return &l->verdicts[d->number];
}

static inline uint32_t tag_of(const declaration *d, declaration_part part) {
    return d->number * PART_COUNT + part;
}

/* NULL if the tag is no declaration's. */
static inline const declaration *tagged_declaration(const outline *o, uint32_t tag) {
    size_t number = tag / PART_COUNT;
    return number && number <= o->declarations.count ? o->declarations.items[number - 1] : NULL;
}

/* Tags from this one up are free for other uses. */
static inline uint32_t first_free_tag(const outline *o) {
    return ((uint32_t)o->declarations.count + 1) * PART_COUNT;
}

#endif
