/* The files and build words that are embedded in a program, without the paths of this machine. */
#ifndef KILN_CLI_EMBED_EMBED_H
#define KILN_CLI_EMBED_EMBED_H

#include "base/text.h"

enum { FILE_BYTE_LIMIT = 1 << 30 };

typedef struct embedded_source {
    const char *name, *text;
    const char *name_on_disk;
} embedded_source;

typedef struct embedding {
    LIST(embedded_source) files;
    string_list words, kernels;
    string_list notes;     /* About the options that are left out, for the user. */
    string_list own_words; /* Such as --no-cache: for this command, and not for the program. */
    const char *binary;    /* An input that is compiled already. Nothing is embedded then. */
} embedding;

/* `image` was built from `words` and `kernels`. Absolute paths become relative ones, and the
 * options that have no effect go. `options` are further ones, with spaces between them. */
embedding embedding_of(arena *a, const kiln_image_info *image, string_list words,
                       string_list kernels, const char *options);

#endif
