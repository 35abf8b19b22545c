#include "os/options_file.h"

#include "base/host_options.h"
#include "os/file.h"

enum { MOST_BYTES = 16 << 20 };

static void add_words_of(arena *a, const char *path, string_list *all) {
    const char *text = without_byte_order_mark(file_require(a, path, MOST_BYTES)).data;
    string_list words = shell_words(a, text);
    EACH (word, words) {
        if (text_among(*word, "-optf* --options-file*"))
            arena_throw(a, KILN_ERROR_ARGUMENT, "%s names another file of options", path);
        PUSH(a, *all, *word);
    }
}

string_list options_in_files(arena *a, const char *paths) {
    string_list all = {0}, files = text_split(a, paths, ',');
    if (file_is_there(a, paths) || !files.count)
        add_words_of(a, paths, &all);
    else
        EACH (path, files)
            add_words_of(a, *path, &all);

    PUSH(a, all, NULL);
    all.count--;
    return all;
}
