/* Finds the template kernels that host code launches.
 *
 * Where the arguments are plain to read, the names are read off. Otherwise the compiler has to work
 * them out, so each host function that leads to a launch is cut down to a sketch: its launches, its
 * calls that lead to one, and the declarations that those need. Compiled as device code, with empty
 * kernels, the sketch instantiates what nvcc would. A part that does not compile is dropped. */
#ifndef KILN_COMPILE_REWRITE_LAUNCH_PROBE_H
#define KILN_COMPILE_REWRITE_LAUNCH_PROBE_H

#include "compile/nvrtc/messages.h"
#include "compile/rewrite/device_half.h"

typedef struct sketch {
    string_list names; /* Those that could be read off. */
    bool is_needed;
    struct part_state *parts; /* By the token that a part starts with. */
} sketch;

sketch sketch_plan(arena *a, outline *o);

/* Draws the sketch on a draft that prune_start() has begun, and calls prune_finish(). */
bool sketch_draw(const sketch *plan, pruner *p);

/* Drops the parts that the errors are in. False if they are in none. */
bool sketch_blame(sketch *plan, const outline *o, diagnostic_list diagnostics);

/* Whether the launch of the kernel named at this token was dropped. */
bool sketch_has_dropped(const sketch *plan, size_t name);

/* Goes in front of the sketch. */
extern const char sketch_preamble[];

#endif
