/* Where host code launches template kernels, and which functions lead there. */
#ifndef KILN_COMPILE_REWRITE_LAUNCHES_H
#define KILN_COMPILE_REWRITE_LAUNCHES_H

#include "compile/syntax/names.h"

typedef struct launches {
    const parsed_unit *unit;
    string_list plain_names; /* Of the launches that can be read off, such as k<float, 4>. */
    bool needs_probe;        /* There are others. */

    /* By symbol. A template that launches does nothing until its callers instantiate it. */
    bool *is_generic_launcher;
    bool *has_constant_branch; /* By declaration. A launch in it may be discarded. */
} launches;

launches launches_of(arena *a, const parsed_unit *u);

/* Whether the word at `i` means a template kernel, or a template that leads to a launch. */
bool launch_is_mentioned(const launches *l, size_t i);

/* The same, with template arguments, a shape or arguments after it. */
bool launch_is_called(const launches *l, size_t i);
bool launch_is_between(const launches *l, size_t begin, size_t end);

/* Whether the launch at `i`, in `d`, is one of the plain names. */
bool launch_is_plain(const launches *l, const declaration *d, size_t i);

bool is_launcher(const launches *l, const declaration *d);

/* Where the code in a declaration starts that the host may run; its end if it has none. */
size_t host_code_start(const declaration *d);

/* The function template that a name means, if it has no overloads; else NULL. */
const declaration *only_template(const outline *o, const symbol *name);

/* The same, if the name at `i` has all its arguments, so that none is deduced. */
const declaration *fully_named(const outline *o, size_t i);

#endif
