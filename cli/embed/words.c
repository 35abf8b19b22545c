#include "words.h"

#include "base/host_options.h"
#include "os/file.h"

typedef struct chooser {
    arena *memory;
    const kiln_image_info *image;
    const char *unfinished_host;
    bool no_warnings;
    chosen_words out;
} chooser;

static bool has_file(const chooser *c, const char *name, bool (*fits)(const char *, const char *)) {
    for (size_t i = 0; i < c->image->file_count; i++)
        if (fits(c->image->file_names[i], name)) return true;
    return false;
}

static void keep(chooser *c, build_word word) {
    PUSH(c->memory, c->out.words, word);
}

static bool takes_path(const build_option *option) {
    return option->value == FILE_VALUE || option->value == FOLDER_VALUE;
}

static void keep_path(chooser *c, given_option given, bool is_for_host) {
    arena *a = c->memory;
    bool is_folder = given.option->value == FOLDER_VALUE;
    if (is_folder && !has_file(c, path_join(a, given.value, ""), text_starts)) return;
    keep(c, (build_word){option_usual_name(a, given.option), given.value, is_folder, is_for_host});
}

static void keep_folders(chooser *c, given_option given) {
    string_list folders = option_folders(c->memory, given.value);
    EACH (folder, folders)
        keep_path(c, (given_option){given.option, given.name, *folder}, false);
}

static void note_ignored(chooser *c, const char *name, const char *value) {
    PUSH(c->memory, c->out.notes, option_ignored_note(c->memory, name, value));
}

/* Of "-Xcompiler -Wall,-DN", only -DN stays. */
static void choose_from_host_list(chooser *c, given_option given) {
    arena *a = c->memory;
    host_option_list options = host_options_read(a, given.value, &c->unfinished_host);
    string_list ignored = {0};
    EACH (option, options) {
        if (option->effect == HOST_NO_EFFECT)
            PUSH(a, ignored, option->text);
        else if (option->effect == HOST_PREPROCESSES && takes_path(option->given.option))
            keep_path(c, option->given, true);
        else
            keep(c, (build_word){.word = option->text, .is_for_host = true});
    }

    if (ignored.count) note_ignored(c, given.name, text_join(a, ignored, ","));
}

/* Gives the number of words that the option takes up. A build has accepted them, so the option is
 * a known one and has its value. */
static size_t choose_option(chooser *c, const char *const *words) {
    given_option given = option_split(c->memory, words[0]);
    size_t count = given.value ? 1 : 2;
    if (!given.value) given.value = words[1];

    option_action action = given.option->action;
    if (action == OPTION_NO_WARNINGS) c->no_warnings = true;
    if (action == OPTION_PASS_LINE_INFO) c->out.has_line_info = true;

    if (action == OPTION_IDLE) return count;

    if (given.option->value == FOLDER_VALUE) {
        keep_folders(c, given);
    } else if (takes_path(given.option)) {
        keep_path(c, given, false);
    } else if (action == OPTION_HOST_LIST) {
        choose_from_host_list(c, given);
    } else if (action == OPTION_IGNORED || action == OPTION_HOST_SETTING) {
        note_ignored(c, given.name, given.value);
    } else if (action == OPTION_NO_CACHE || action == OPTION_WARNINGS_AS_ERRORS) {
        /* A newer NVRTC on a user's machine may warn of more, and must not stop the program. */
        for (size_t i = 0; i < count; i++)
            PUSH(c->memory, c->out.own_words, words[i]);
    } else {
        for (size_t i = 0; i < count; i++)
            keep(c, (build_word){.word = words[i]});
    }
    return count;
}

chosen_words words_choose(arena *a, const kiln_image_info *image, string_list words) {
    chooser c = {.memory = a, .image = image};
    for (size_t i = 0; i < words.count;) {
        const char *word = words.items[i];
        if (*word == '-') {
            i += choose_option(&c, words.items + i);
            continue;
        }

        /* An input, or else the "true" of "-rdc true". */
        bool is_input = has_file(&c, word, text_equal);
        keep(&c, is_input ? (build_word){.path = word} : (build_word){.word = word});
        i++;
    }

    if (c.no_warnings) c.out.notes.count = 0;
    return c.out;
}
