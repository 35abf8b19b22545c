#include "build.h"

#include "base/handles.h"
#include "os/file.h"

/* `options` go before the user's. */
static const kiln_image_info *build_from_disk(arena *a, const request *wanted,
                                              const char *options) {
    request whole = *wanted;
    whole.words = text_split(a, options, ' ');
    EACH (word, wanted->words)
        PUSH(a, whole.words, *word);
    return kiln_image_get_info(request_image(a, &whole, request_program(a, &whole), NULL));
}

static kiln_program *embedded_program(arena *a, const embedding *sources) {
    kiln_program *program = request_new_program(a);
    EACH (file, sources->files)
        command_check(a, kiln_program_add_header(program, file->name, file->text));
    EACH (word, sources->words)
        command_check(a, kiln_program_add_option(program, *word));
    EACH (name, sources->kernels)
        command_check(a, kiln_program_add_kernel(program, *name));

    if (sources->skips_cache) command_check(a, kiln_program_add_option(program, "--no-cache"));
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

typedef struct warning {
    const embedding *sources;
    const char *text;
} warning;

static void say_with_names_on_disk(arena *a, void *context) {
    const warning *w = context;
    buffer text = {0};
    for (const char *c = w->text; *c;) {
        bool starts_word = c == w->text || c[-1] == ' ' || c[-1] == '\n';
        const embedded_source *file = starts_word ? file_at(a, w->sources, c) : NULL;
        if (file) {
            buffer_text(a, &text, file->name_on_disk);
            c += strlen(file->name);
        } else {
            buffer_add(a, &text, c, 1);
            c++;
        }
    }
    command_say(KILN_LOG_WARNING, "%s", buffer_string(&text));
}

/* A failure also comes back as a status, and is printed by whoever receives that. */
static void pass_log_on(void *sources, kiln_log_level level, const char *text) {
    if (level == KILN_LOG_ERROR) return;
    if (level == KILN_LOG_WARNING &&
        arena_scoped(say_with_names_on_disk, &(warning){sources, text}) == KILN_OK)
        return;
    command_say(level, "%s", text);
}

/* NULL if it fails. */
static const kiln_image_info *try_embedded(arena *a, embedding *sources) {
    kiln_program *program = embedded_program(a, sources);
    kiln_image *image;
    command_divert_log(pass_log_on, sources);
    kiln_status status = kiln_image_build(program, NULL, &image);
    command_divert_log(NULL, NULL);
    return status == KILN_OK ? kiln_image_get_info(own_image(a, image)) : NULL;
}

/* ---- The steps ---- */

bound_build bind_build(arena *a, const request *wanted) {
    bound_build b = {.on_disk = build_from_disk(a, wanted, "--list-files --all-headers -w")};
    b.sources = embedding_of(a, b.on_disk, wanted->words, wanted->kernels);

    /* Only text is embedded. With an object among the inputs, the program gets just a bundle. */
    if (b.sources.binary) {
        if (!wanted->names_arch)
            command_misuse(a, "%s is compiled already, so it can be embedded only with --arch",
                           b.sources.binary);
        b.image = build_from_disk(a, wanted, "--layouts");
        b.on_disk = b.image;
        return b;
    }

    b.image = try_embedded(a, &b.sources);
    if (b.image) {
        EACH (note, b.sources.notes)
            command_say(KILN_LOG_WARNING, "%s", *note);
        return b;
    }

    /* The code is wrong, and a build from disk says where. Or else the list lacks a header, as for
     * "#include NAME" under an #if that only NVRTC can decide, and that build finds it. */
    b.on_disk = build_from_disk(a, wanted, "--layouts --all-headers");
    b.sources = embedding_of(a, b.on_disk, wanted->words, wanted->kernels);
    kiln_program *program = embedded_program(a, &b.sources);
    command_check(a, kiln_program_add_option(program, "-w"));
    b.image = kiln_image_get_info(request_image(a, wanted, program, NULL));
    return b;
}
