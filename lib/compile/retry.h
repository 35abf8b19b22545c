/* Renders a unit and compiles it, leaving out what NVRTC cannot take, until that succeeds. */
#ifndef KILN_COMPILE_RETRY_H
#define KILN_COMPILE_RETRY_H

#include "compile/unit.h"

/* Thrown when a prediction has been corrected, for unit.c to catch. */
enum { START_OVER = -1 };

typedef struct attempt {
    sketch *sketch; /* NULL for the real code. */
    output_kind output;
    bool tags_all, could_tag_more;
    compilation result;
    diagnostic_list diagnostics;
} attempt;

/* On failure, the diagnostics are those from before any name was dropped: they show the cause. */
attempt settle(unit *u, sketch *plan, output_kind output);

/* Source that ends early or has unpaired brackets may only be the wrong branch of an #if, so the
 * directives are compiled alone before the failure stands. */
_Noreturn void confirm_failure(unit *u, kiln_status status, const char *message);

#endif
