#include "bind_text.h"
#include "bind_types.h"
#include "os/file.h"
#include "request.h"

enum { FILE_BYTE_LIMIT = 1 << 30 };

static void read_files(arena *a, const kiln_image_info *image, bool has_archs, binding_plan *plan) {
    for (size_t i = 0; i < image->file_count; i++) {
        span content = file_require(a, image->files[i], FILE_BYTE_LIMIT);
        if (strlen(content.data) == content.size) {
            PUSH(a, plan->files, (embedded_source){image->file_names[i], content.data});
            continue;
        }
        if (!has_archs)
            command_misuse(a, "%s is compiled already, so it can be embedded only with --arch",
                           image->file_names[i]);
        plan->files.count = plan->words.count = 0;
        return;
    }
}

static void add_make_path(arena *a, buffer *to, const char *path) {
    for (const char *c = path; *c; c++) {
        if (*c == '\n')
            command_fail(a, "a depfile cannot name %s, which has a line end in it", path);
        if (path_is_separator(*c))
            buffer_text(a, to, "/");
        else
            buffer_format(a, to, "%s%c", *c == '$' ? "$" : *c == ' ' || *c == '#' ? "\\" : "", *c);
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

static void destroy_program(void *program) {
    kiln_program_destroy(program);
}

/* Builds what the program will build, so that a file which embedding loses shows now. */
static void rehearse(arena *a, const request *wanted, const binding_plan *plan) {
    kiln_program *program;
    command_check(a, kiln_program_create(&program));
    arena_defer(a, destroy_program, program);
    EACH (file, plan->files)
        command_check(a, kiln_program_add_header(program, file->name, file->text));
    EACH (word, plan->words)
        command_check(a, kiln_program_add_option(program, *word));
    command_check(a, kiln_program_add_option(program, "-w"));
    EACH (name, wanted->kernels)
        command_check(a, kiln_program_instantiate(program, *name));
    request_image(a, wanted, program, plan->target->arch);
}

static void bind(arena *a, char **words) {
    request wanted = {0};
    const char *output = NULL;
    while (*words) {
        const char *value = take_value(a, &words, "-o");
        if (!value)
            request_take(a, &wanted, &words);
        else if (output)
            command_misuse(a, "-o is given twice");
        else
            output = value;
    }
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

    binding_plan plan = {
        .prefix = name, .header_name = text_format(a, "%s.h", name), .required = wanted.kernels};
    PUSH(a, plan.words, "--embedded");
    PUSH(a, plan.words, "--layouts");
    EACH (word, wanted.words)
        if (!text_equal(*word, "--no-cache")) PUSH(a, plan.words, *word);
    PUSH(a, wanted.words, "--layouts");
    PUSH(a, wanted.words, "--all-headers");
    const kiln_image_info *image =
        kiln_image_get_info(request_image(a, &wanted, request_program(a, &wanted), NULL));
    plan.target = image->targets[0];
    for (size_t i = 1; i < image->target_count; i++)
        if (image->targets[i]->kernel_count != plan.target->kernel_count)
            command_say(KILN_LOG_WARNING,
                        "%s has other kernels than %s, whose are the ones that are bound",
                        image->targets[i]->arch, plan.target->arch);
    if (wanted.names_arch) plan.bundle = (span){image->bundle, image->bundle_size};
    read_files(a, image, wanted.names_arch, &plan);
    if (plan.words.count) rehearse(a, &wanted, &plan);

    buffer header = {0}, source = {0};
    binding_write(a, &plan, &header, &source);
    const char *folder = path_folder(a, output), *source_path = text_format(a, "%s.c", output);
    span dependencies = depfile(a, source_path, image);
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
    file_save(a, text_format(a, "%s.d", output), dependencies);
}

const command bind_command = {
    "bind", "turns kernels into typed C functions",
    "usage: kiln bind FILE... [BUILD] -o DIR/NAME\n\n"
    "Writes NAME.h and NAME.c, with a C function for each kernel and accessors for each variable, "
    "and\n"
    "the depfile NAME.d. The sources are embedded, and the first call builds them. With --arch, "
    "code for\n"
    "those GPUs is embedded too, and the program needs only the driver there.\n\n" REQUEST_HELP,
    bind};
