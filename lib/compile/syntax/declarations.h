/* A unit cut into its declarations: what each one names, and where it runs. Nothing changes an
 * outline once it is made. A pass keeps its marks in tables of its own, by number. */
#ifndef KILN_COMPILE_SYNTAX_DECLARATIONS_H
#define KILN_COMPILE_SYNTAX_DECLARATIONS_H

#include "compile/syntax/shape.h"

typedef enum role {
    KERNEL,
    DEVICE_FUNCTION,
    DUAL_FUNCTION, /* __host__ __device__, or constexpr. It may never run on the device. */
    HOST_FUNCTION,
    DEDUCTION_GUIDE,
    DEVICE_VARIABLE,
    HOST_VARIABLE,
    CONSTANT,
    FIELD,
    CLASS, /* Or a union or an enum. */
    ALIAS, /* typedef, `using name = ...`, a namespace's alias, or a concept. */
    USING_NAME,
    USING_NAMESPACE,
    ASSERTION,
    CLASS_DETAIL, /* `friend class other;` or `using base::name;` */
} role;

typedef struct declaration {
    uint32_t number; /* From 1, in the order of the source. */
    role role;
    shape at;
    const struct scope *scope;
    const struct declaration *parent; /* The class that it stands in. */
    const symbol *owner; /* The class or namespace before its name, as in `int owner::name`. */
    LIST(const struct declaration *) members;

    /* The first is its own, and an operator's is its sign. Enumerators and further variables
     * follow. `name_at` is 0 if it has none. */
    LIST(const symbol *) names;
    size_t name_at;
    size_t arguments, arguments_end; /* Of a specialisation or instantiation: <int>. */
    size_t objects;                  /* Where host variables follow a class's body. */

    bool is_specialisation, is_constructor, is_destructor, has_bases, is_enum;
    bool is_in_anonymous_namespace;
    bool is_in_library; /* Thrust's or CUB's, whose kernels are not the user's. */
} declaration;

typedef LIST(const declaration *) declaration_list;

/* A namespace, however often it is opened. An anonymous one is part of the one around it. */
typedef struct scope {
    uint32_t number; /* The global one is 0. */
    const symbol *name;
    const char *path; /* "ns::inner::" */
    bool is_inline;
    const struct scope *parent;
    LIST(const struct scope *) children;
    declaration_list declarations;
} scope;

/* All that a unit declares under one name. */
typedef struct namesakes {
    declaration_list declarations;
    LIST(const scope *) scopes;
    uint32_t roles;         /* A bit for each role that they have. */
    uint32_t general_roles; /* The same without specialisations. */
    uint32_t outer_roles;   /* And without members too. */
    bool is_virtual, is_template_kernel;
} namesakes;

typedef struct outline {
    syntax code;
    declaration_list declarations; /* A class comes before its members. */
    LIST(const scope *) scopes;
    const map *symbols;
    namesakes *by_symbol;
    size_t symbol_count;
} outline;

outline outline_of(arena *a, const map *symbols, token_list tokens);

/* Empty for a name that the unit does not declare, and for NULL. */
const namesakes *namesakes_of(const outline *o, const symbol *name);

static inline const namesakes *namesakes_named(const outline *o, const char *name) {
    return namesakes_of(o, map_get(o->symbols, name));
}

#define ROLE_BIT(role) (1U << (role))
#define FUNCTION_ROLES \
    (ROLE_BIT(KERNEL) | ROLE_BIT(DEVICE_FUNCTION) | ROLE_BIT(DUAL_FUNCTION) | \
     ROLE_BIT(HOST_FUNCTION))

static inline bool is_function(const declaration *d) {
    return ROLE_BIT(d->role) & FUNCTION_ROLES;
}

static inline const symbol *name_of(const declaration *d) {
    return d->names.count ? d->names.items[0] : NULL;
}

static inline size_t params_end(const outline *o, const declaration *d) {
    return o->code.partner[d->at.params];
}

static inline size_t param_count(const outline *o, const declaration *d) {
    return item_count(&o->code, d->at.params + 1, params_end(o, d));
}

/* A function's parameters, without their names and default values. */
const char *param_type_words(arena *a, const outline *o, const declaration *d);

/* Where a function's body starts; its end if it has none. */
static inline size_t head_end(const declaration *d) {
    return d->at.body ? d->at.body : d->at.end;
}

static inline bool has_deduced_result(const outline *o, const declaration *d) {
    return has_word(&o->code, d->at.start, d->name_at, "auto") &&
           !has_word(&o->code, params_end(o, d), head_end(d), "->");
}

/* Whether it is a template, or a member of one. */
static inline bool is_generic(const declaration *d) {
    return d && (d->at.is_template || is_generic(d->parent));
}

#endif
