/* Has the compiler work out which template kernels host code launches.
 *
 * Each host function that leads to a launch is cut down to its launches, its calls that lead to
 * one, and the declarations that those need. Compiled as device code, with empty kernels, this
 * probe instantiates what nvcc would. A part of it that does not compile is dropped. */
#ifndef KILN_COMPILE_REWRITE_LAUNCH_PROBE_H
#define KILN_COMPILE_REWRITE_LAUNCH_PROBE_H

#include "compile/nvrtc/messages.h"
#include "compile/rewrite/launches.h"
#include "compile/rewrite/reach.h"

typedef struct probe_part {
    size_t end;
    const char *failure; /* The error that it was dropped for. */

    /* For a call that stays: why an argument was dropped that may have chosen another instance. */
    const char *doubt;
} probe_part;

typedef struct launch_probe {
    launches found;
    probe_part *parts; /* By the token that a part starts with; a launch starts with its name. */
} launch_probe;

launch_probe probe_start(arena *a, const parsed_unit *u);

/* Takes a reach that has been started FOR_PROBE, and finishes it. */
edits probe_draw(launch_probe *probe, reach *r);

/* Drops the parts that the errors are in. False if they are in none. */
bool probe_blame(launch_probe *probe, diagnostic_list diagnostics);

#endif
