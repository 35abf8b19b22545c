#include "trial.h"

#include "base/handles.h"
#include "os/file.h"

const kiln_image_info *build_from_disk(arena *a, const request *wanted, const char *options) {
    request whole = *wanted;
    whole.words = text_split(a, options, ' ');
    words_add(a, &whole.words, wanted->words);
    return kiln_image_get_info(request_image(a, &whole, request_program(a, &whole), NULL));
}

kiln_program *embedded_program(arena *a, const embedding *sources) {
    kiln_program *program = request_new_program(a);
    EACH (file, sources->files)
        command_check(a, kiln_program_add_header(program, file->name, file->text));
    EACH (word, sources->words)
        command_check(a, kiln_program_add_option(program, *word));
    EACH (name, sources->kernels)
        command_check(a, kiln_program_add_kernel(program, *name));

    EACH (word, sources->own_words)
        command_check(a, kiln_program_add_option(program, *word));
    return program;
}

/* ---- Warnings, under the names that the files have on disk ---- */

/* The file that `text` starts with, as "k.cu(3): warning" and "k.cu: cannot" do; else NULL. */
static const embedded_source *file_at(arena *a, const embedding *sources, const char *text) {
    size_t length = strcspn(text, "\n");
    EACH (file, sources->files) {
        size_t end = strlen(file->name);
        bool fits = end <= length && text_starts(text, file->name) && strchr("(:, \n", text[end]);
        if (fits && !text_equal(file->name, path_tidy(a, file->name_on_disk))) return file;
    }
    return NULL;
}

const char *with_names_on_disk(arena *a, const embedding *sources, const char *message) {
    buffer text = {0};
    for (const char *c = message; *c;) {
        bool starts_word = c == message || c[-1] == ' ' || c[-1] == '\n';
        const embedded_source *file = starts_word ? file_at(a, sources, c) : NULL;
        if (file) {
            buffer_text(a, &text, file->name_on_disk);
            c += strlen(file->name);
        } else {
            buffer_add(a, &text, c, 1);
            c++;
        }
    }
    return buffer_string(&text);
}

typedef struct warning {
    const embedding *sources;
    const char *text;
} warning;

static void say_with_names_on_disk(arena *a, void *context) {
    const warning *w = context;
    command_say(KILN_LOG_WARNING, "%s", with_names_on_disk(a, w->sources, w->text));
}

/* A failure also comes back as a status, and is printed by whoever receives that. */
static void pass_log_on(void *sources, kiln_log_level level, const char *text) {
    if (level == KILN_LOG_ERROR) return;
    if (level == KILN_LOG_WARNING &&
        arena_scoped(say_with_names_on_disk, &(warning){sources, text}) == KILN_OK)
        return;
    command_say(level, "%s", text);
}

kiln_status embedded_try(arena *a, embedding *sources, const char *options,
                         const kiln_image_info **built) {
    kiln_program *program = embedded_program(a, sources);
    string_list words = text_split(a, options, ' ');
    EACH (word, words)
        command_check(a, kiln_program_add_option(program, *word));

    kiln_image *image;
    command_divert_log(pass_log_on, sources);
    kiln_status status = kiln_image_build(program, NULL, &image);
    command_divert_log(NULL, NULL);
    *built = kiln_image_get_info(own_image(a, image));
    return status;
}
