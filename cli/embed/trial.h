/* Builds what a program will build from its embedded sources, so that a file which embedding loses
 * shows now. */
#ifndef KILN_CLI_EMBED_TRIAL_H
#define KILN_CLI_EMBED_TRIAL_H

#include "embed.h"
#include "request.h"

/* `options` go before the user's, with spaces between them. */
const kiln_image_info *build_from_disk(arena *a, const request *wanted, const char *options);

kiln_program *embedded_program(arena *a, const embedding *sources);

/* Prints the warnings, under the names that the files have on disk. */
kiln_status embedded_try(arena *a, embedding *sources, const char *options,
                         const kiln_image_info **built);

const char *with_names_on_disk(arena *a, const embedding *sources, const char *message);

#endif
