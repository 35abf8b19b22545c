/* Which declarations device code reaches. It goes by names and namespaces, and never by types, so
 * it keeps all that a name could mean and leaves the choice to NVRTC. */
#ifndef KILN_COMPILE_REWRITE_REACH_H
#define KILN_COMPILE_REWRITE_REACH_H

#include "compile/rewrite/left_out.h"

typedef enum reach_goal {
    FOR_WHOLE_CODE,
    FOR_RELOCATABLE_CODE, /* Other units may call any function that is not inline. */
    FOR_PROBE,            /* Only types and constants matter, and nothing is needed by itself. */
} reach_goal;

/* How the code that is kept uses a name. */
typedef struct name_marks {
    bool is_named, is_named_as_member;
    bool is_scope;    /* As in name::part. */
    bool is_object;   /* In any other way, outside the host's functions. */
    bool is_measured; /* In sizeof or decltype. */
    bool is_asked;    /* In a template's head, where a failure only picks another template. */
    bool is_kept_class;
    bool is_whole_class;      /* It is kept with its layout. */
    declaration_list waiting; /* Those that are needed once a class of this name is. */
} name_marks;

typedef struct reach {
    arena *memory;
    const parsed_unit *unit;
    const left_out *left_out;
    reach_goal goal;
    name_marks *names;          /* By symbol. */
    bool *is_kept, *is_waiting; /* By declaration. */
    bool *is_open;              /* By scope: code that is kept can see into it. */
    declaration_list to_visit;
} reach;

/* Starts from the device code that is needed by itself, as far as it has one of `root_roles`. */
reach reach_start(arena *a, const left_out *l, reach_goal goal, uint32_t root_roles);

/* Adds the declaration, with what it stands in. */
void reach_declaration(reach *r, const declaration *d);

/* Adds what tokens need that do not stand in the unit, such as a kernel that is asked for. */
void reach_request(reach *r, token_list request);

/* Adds what the word at `i` needs. */
void reach_token(reach *r, size_t i);

/* Adds the classes and namespaces that the declaration stands in. */
void reach_surroundings(reach *r, const declaration *d);

/* Follows all that has been added to its end. */
void reach_finish(reach *r);

/* Whether what is kept may name something of a library such as Thrust. */
bool reach_meets_library(const reach *r);

/* Whether it is needed even if nothing names it. */
bool reach_is_root(const reach *r, const declaration *d);

/* Whether another unit can link to the function. */
bool is_external_function(const declaration *d);

bool reach_shows_body(const reach *r, const declaration *function);

/* For a class with host variables after its body. */
bool reach_shows_objects(const reach *r, const declaration *d);

/* Whether a virtual function of the same name may be in a base class. */
bool may_be_virtual(const outline *o, const declaration *d);

static inline bool reach_keeps(const reach *r, const declaration *d) {
    return r->is_kept[d->number];
}

static inline const name_marks *marks_of(const reach *r, const symbol *name) {
    static const name_marks none;
    return name && name->number < r->unit->outline.symbol_count ? &r->names[name->number] : &none;
}

#endif
