/* What each fuzz target defines and uses. scripts/fuzz links a target with libFuzzer, and the
 * ordinary build links it with replay.c. */
#ifndef KILN_TESTS_FUZZ_HARNESS_H
#define KILN_TESTS_FUZZ_HARNESS_H

#include "base/text.h"

/* The target. `input` is followed by a NUL. It may throw, except for a lack of memory. */
void fuzz(arena *a, span input);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Ends the process unless `holds`. */
#define EXPECT(holds) ((holds) ? (void)0 : fuzz_failure(__FILE__, __LINE__, #holds))
_Noreturn void fuzz_failure(const char *file, int line, const char *condition);

/* Takes the text up to the next NUL off `input`. It gets memory of its own, so that a sanitizer
 * sees a read past either end. */
const char *take_text(arena *a, span *input);

/* Reads all of a target as its users do, and checks what the rest of the library relies on. */
void inspect_target(arena *a, const kiln_target *target);

/* Checks that what was described can be saved, and that the same comes back. */
void inspect_saved(arena *a, const kiln_image_info *info);

#endif
