/* Chooses the build words that a bound program needs. */
#ifndef KILN_CLI_EMBED_WORDS_H
#define KILN_CLI_EMBED_WORDS_H

#include "base/text.h"

/* A word, an input's path, or an option with the path that it takes. */
typedef struct build_word {
    const char *word, *path;
    bool is_folder;
    bool is_for_host; /* It goes after an -Xcompiler. */
} build_word;

typedef struct chosen_words {
    LIST(build_word) words;
    string_list notes;     /* About those that are left out, for the user. */
    string_list own_words; /* For this command, and not for the program. */
    bool has_line_info;
} chosen_words;

/* `image` was built from `words`. Leaves out what cannot affect device code, and the folders that
 * none of its files is in. */
chosen_words words_choose(arena *a, const kiln_image_info *image, string_list words);

#endif
