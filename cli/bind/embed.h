/* The files and build words that `kiln bind` embeds, without the paths of this machine. */
#ifndef KILN_CLI_BIND_EMBED_H
#define KILN_CLI_BIND_EMBED_H

#include "base/text.h"

enum { FILE_BYTE_LIMIT = 1 << 30 };

typedef struct embedded_source {
    const char *name, *text;
} embedded_source;

typedef struct embedding {
    LIST(embedded_source) files;
    string_list words, kernels;
    bool has_new_names;
    const char *binary; /* An input that is compiled already. Nothing is embedded then. */
} embedding;

/* `image` was built from `words` and `kernels`. Absolute paths become relative ones, and the
 * options that name unused or host-only paths go. */
embedding embedding_of(arena *a, const kiln_image_info *image, string_list words,
                       string_list kernels);

#endif
