/* A unit as far as it is the same for every instance: preprocessed and outlined. The builds from an
 * image's frozen sources hand theirs on to each other. */
#ifndef KILN_COMPILE_KEPT_UNITS_H
#define KILN_COMPILE_KEPT_UNITS_H

#include "compile/nvrtc/call.h"
#include "compile/preprocess/predefined.h"
#include "compile/syntax/names.h"

typedef struct unit_reading {
    flat_source *source;
    const parsed_unit *parsed; /* NULL if the build only lists files. */
} unit_reading;

/* The result is the caller's alone, until `a` is released. */
unit_reading read_or_reuse(arena *a, const build_settings *settings, const input *unit,
                           size_t index, build_facts facts);

/* Takes a frozen_sources. */
void kept_units_release(void *frozen);

#endif
