/* Device code may ask for the type that a host function returns, as in `decltype(make_plan(x))`. If
 * that type is deduced, NVRTC needs the body. It never runs, so most of it can go. */
#ifndef KILN_COMPILE_REWRITE_RESULT_TYPE_H
#define KILN_COMPILE_REWRITE_RESULT_TYPE_H

#include "compile/syntax/declarations.h"
#include "compile/syntax/edits.h"

/* Hides the statements that neither return nor declare something that a `return` depends on. */
void keep_only_result_type(const outline *o, const declaration *function, edits *e);

#endif
