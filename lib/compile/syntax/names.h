/* How each word of a unit is used. This is the one reader of qualified names. */
#ifndef KILN_COMPILE_SYNTAX_NAMES_H
#define KILN_COMPILE_SYNTAX_NAMES_H

#include "compile/preprocess/flat_source.h"
#include "compile/syntax/declarations.h"

typedef enum word_form {
    NO_NAME,        /* Not a word, or a member's name where it is declared. */
    BARE_NAME,      /* size */
    QUALIFIED_NAME, /* ns::size, ::size */
    MEMBER_NAME,    /* list.size, list->size */
    LOCAL_NAME,     /* A parameter, a local variable, or a field in its class. */
} word_form;

typedef struct word_use {
    uint8_t form;
    bool is_measured; /* In sizeof, decltype or the like, where only its type counts. */
} word_use;

/* All that is known of a unit before anything is left out of it. */
typedef struct parsed_unit {
    const flat_source *source;
    outline outline;
    const word_use *uses; /* One for each token. */
    bool opens_std;       /* It has `using namespace std`, or code in that namespace. */
} parsed_unit;

const parsed_unit *parse_unit(arena *a, const flat_source *source);

/* Where the qualified name with the word at `i` starts: at `a` in `a::b<T>::c`, past any leading
 * `::`. */
size_t name_start(const syntax *s, size_t i);

/* The word before `::` and the name at `i`; NULL if there is none, as in `::c`. */
const symbol *name_qualifier(const syntax *s, size_t i);

/* Whether the word at `i` is `std::word` or `::std::word`, and not `cuda::std::word`. */
bool name_is_in_std(const syntax *s, size_t i);

/* Whether `::` follows the word at `i` and any template arguments. */
static inline bool name_is_scope(const syntax *s, size_t i) {
    return at(s, step_over_name(s, i), "::");
}

/* Whether it can refer to something that the unit declares outside a class. */
static inline bool is_outer_name(const parsed_unit *u, size_t i) {
    return u->uses[i].form == BARE_NAME || u->uses[i].form == QUALIFIED_NAME;
}

#endif
