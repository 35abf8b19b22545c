/* Edits a unit down to what device code reaches. Nothing is simply deleted: where a name could be
 * looked up, something stays that fails on use, so that no other declaration takes its place. */
#ifndef KILN_COMPILE_REWRITE_DEVICE_HALF_H
#define KILN_COMPILE_REWRITE_DEVICE_HALF_H

#include "compile/rewrite/reach.h"

/* Goes in front of the edited code. */
extern const char device_half_preamble[];

/* `r` must be finished. Every part that may yet be left out gets its tag. */
edits device_half_of(const reach *r);

/* How much of a kept declaration shows. It is more exact than the verdict, which cannot know how
 * the declaration is used. */
fate shown_fate(const reach *r, const declaration *d);

/* Static kernels and variables keep their plain symbols, which may meet in a link. An anonymous
 * namespace means the same, and gives each unit's a symbol of its own. */
void set_statics_apart(const outline *o, edits *e);

#endif
