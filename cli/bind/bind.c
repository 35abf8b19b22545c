#include "os/file.h"
#include "os/process.h"
#include "request.h"
#include "text.h"
#include "types.h"

static void add_make_path(arena *a, buffer *to, const char *path) {
    for (const char *c = path; *c; c++) {
        if (*c == '\n')
            command_fail(a, "a depfile cannot name %s, which has a line end in it", path);
        bool is_special = *c == ' ' || *c == '#' || (*c == ':' && !OS_IS_WINDOWS);
        if (path_is_separator(*c))
            buffer_text(a, to, "/");
        else
            buffer_format(a, to, "%s%c", *c == '$' ? "$" : is_special ? "\\" : "", *c);
    }
}

/* A rule for each header lets Make go on after one is deleted. */
static span depfile(arena *a, const char *target, const kiln_image_info *image) {
    buffer text = {0};
    add_make_path(a, &text, target);
    buffer_text(a, &text, ":");
    for (size_t i = 0; i < image->file_count; i++) {
        buffer_text(a, &text, " \\\n  ");
        add_make_path(a, &text, image->files[i]);
    }
    buffer_text(a, &text, "\n");
    for (size_t i = 1; i < image->file_count; i++) {
        add_make_path(a, &text, image->files[i]);
        buffer_text(a, &text, ":\n");
    }
    return (span){text.items, text.count};
}

/* Builds what the program will build, so that a file which embedding loses shows now. */
static const kiln_image_info *build_embedded(arena *a, const request *wanted,
                                             const embedding *sources, const char *arch) {
    kiln_program *program = request_new_program(a);
    EACH (file, sources->files)
        command_check(a, kiln_program_add_header(program, file->name, file->text));
    EACH (word, sources->words)
        command_check(a, kiln_program_add_option(program, *word));
    command_check(a, kiln_program_add_option(program, "-w"));
    EACH (name, sources->kernels)
        command_check(a, kiln_program_add_kernel(program, *name));
    return kiln_image_get_info(request_image(a, wanted, program, arch));
}

/* Gives the image whose files are named as the program will know them. */
static const kiln_image_info *rehearse(arena *a, const request *wanted, const embedding *sources,
                                       const kiln_image_info *from_disk) {
    if (sources->binary && !wanted->names_arch)
        command_misuse(a, "%s is compiled already, so it can be embedded only with --arch",
                       sources->binary);
    if (sources->has_new_names) return build_embedded(a, wanted, sources, NULL);
    if (!sources->binary) build_embedded(a, wanted, sources, from_disk->targets[0]->arch);
    return from_disk;
}

static void bind(arena *a, char **words) {
    request wanted = {0};
    const char *output = NULL;
    while (*words)
        if (!take_output(a, &words, &output)) request_take(a, &wanted, &words);
    if (!output) command_misuse(a, "say where to write, with -o DIR/NAME");
    const char *name = path_name(output);
    if (!*name || is_digit(*name) || !text_equal(name, c_words(a, name)) ||
        text_equal(name, "kiln"))
        command_misuse(a,
                       "'%s' cannot start the names of C functions; end -o in a name of letters, "
                       "digits and underscores, other than kiln",
                       name);
    if (wanted.bundle)
        command_misuse(a, "%s is a bundle; bind its sources, with --arch", wanted.bundle);
    if (!wanted.words.count) command_misuse(a, "name a file");

    string_list given = wanted.words;
    wanted.words = (string_list){0};
    PUSH(a, wanted.words, "--layouts");
    PUSH(a, wanted.words, "--all-headers");
    EACH (word, given)
        PUSH(a, wanted.words, *word);
    const kiln_image_info *from_disk =
        kiln_image_get_info(request_image(a, &wanted, request_program(a, &wanted), NULL));
    binding_plan plan = {.prefix = name,
                         .header_name = text_format(a, "%s.h", name),
                         .sources = embedding_of(a, from_disk, given, wanted.kernels)};
    const kiln_image_info *image = rehearse(a, &wanted, &plan.sources, from_disk);
    plan.target = image->targets[0];
    for (size_t i = 1; i < image->target_count; i++)
        if (image->targets[i]->kernel_count != plan.target->kernel_count)
            command_say(KILN_LOG_WARNING,
                        "%s has other kernels than %s, whose are the ones that are bound",
                        image->targets[i]->arch, plan.target->arch);
    if (wanted.names_arch) plan.bundle = (span){image->bundle, image->bundle_size};

    buffer header = {0}, source = {0};
    binding_write(a, &plan, &header, &source);
    const char *folder = path_folder(a, output), *source_path = text_format(a, "%s.c", output);
    span dependencies = depfile(a, source_path, from_disk);
    int error = *folder ? folder_create_all(a, folder, false) : 0;
    if (error) command_fail(a, "cannot make the folder %s: %s", folder, strerror(error));
    const char *paths[] = {text_format(a, "%s.h", output), source_path};
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        span old;
        if (!file_load(a, paths[i], FILE_BYTE_LIMIT, &old) && old.size &&
            !text_starts(old.data, BINDING_BANNER))
            command_fail(
                a, "%s was not written by `kiln bind`, so it is not replaced; choose another -o",
                paths[i]);
    }
    file_save(a, paths[0], (span){header.items, header.count});
    file_save(a, paths[1], (span){source.items, source.count});
    /* NAME.d is the C compiler's. */
    file_save(a, text_format(a, "%s.kiln.d", output), dependencies);
}

const command bind_command = {
    "bind", "turns kernels into typed C functions",
    "usage: kiln bind FILE... [BUILD] -o DIR/NAME\n\n"
    "Writes NAME.h and NAME.c, with a C function for each kernel and accessors for each\n"
    "variable, and the depfile NAME.kiln.d. The sources are embedded, and the first call\n"
    "builds them. With --arch, code for those GPUs is embedded too, and the program needs\n"
    "only the driver there.\n\n" REQUEST_HELP,
    bind};
