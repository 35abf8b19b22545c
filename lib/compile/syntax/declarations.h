/* A unit cut into its declarations. This is no parser: it finds where each one ends, what it names
 * and where it runs, and leaves the rest to NVRTC. */
#ifndef KILN_COMPILE_SYNTAX_DECLARATIONS_H
#define KILN_COMPILE_SYNTAX_DECLARATIONS_H

#include "compile/syntax/cursor.h"

typedef enum role {
    KERNEL_PIECE,
    DEVICE_FUNCTION_PIECE,
    DEVICE_VARIABLE_PIECE,
    HOST_FUNCTION_PIECE,
    HOST_VARIABLE_PIECE,
    CONSTEXPR_FUNCTION_PIECE,
    CONSTANT_PIECE,
    TYPE_PIECE,
    USING_PIECE,   /* using ns::name; */
    GENERAL_PIECE, /* Holds wherever it stands: using namespace, static_assert, _Pragma. */
} role;

typedef struct declared {
    symbol *name;
    struct piece *piece;
    struct declared *next_namesake;
} declared;

typedef struct piece {
    uint32_t number; /* From 1, in the order of the source. */
    role role;
    struct piece *parent; /* The class that it is a member of. */
    LIST(struct piece *) members;
    const char *scope; /* "ns::inner::", without anonymous namespaces. */

    /* Token indexes. Those that a piece may lack are 0 then. */
    size_t begin, end;
    size_t header_end;      /* Past template<...>. */
    size_t name_at, params; /* `params` is the opening parenthesis. */
    size_t body;            /* The opening brace, or the colon of a constructor's initialisers. */
    size_t objects;         /* Host variables that follow a class's body. */
    size_t arguments, arguments_end; /* Of a specialisation: <int>. */

    LIST(symbol *) names; /* The first is its own; an enum's enumerators follow. */
    size_t template_params;
    bool is_template, is_specialisation, is_instantiation, is_qualified;
    bool is_operator, is_constructor, is_destructor, is_virtual, is_extern, is_static, is_shared,
        is_managed, has_bases;
    bool is_presumed_device; /* Unmarked, but it defines what was declared for the device. */

    bool is_kept;
    const char *dropped_for; /* Why NVRTC cannot take it; NULL if it can. */
} piece;

typedef struct outline {
    syntax code;
    LIST(piece *) pieces; /* A class comes before its members. */
} outline;

outline outline_of(arena *a, token_list expanded);

static inline symbol *name_of(const piece *p) {
    return p->names.count ? p->names.items[0] : NULL;
}

static inline bool is_host_function(const piece *p) {
    return p->role == HOST_FUNCTION_PIECE && !p->is_presumed_device;
}

static inline size_t param_count(const outline *o, const piece *p) {
    return item_count(&o->code, p->params + 1, o->code.partner[p->params]);
}

#define EACH_NAMESAKE(p, name) \
    for (const declared *p##_link = (name)->declarations; p##_link; \
         p##_link = p##_link->next_namesake) \
        for (piece *p = p##_link->piece; p; p = NULL) /* NOLINT(bugprone-macro-parentheses) */

#endif
