#include "build.h"
#include "embed/depfile.h"
#include "os/file.h"
#include "text.h"
#include "types.h"

static void require_c_prefix(arena *a, const char *name) {
    bool is_identifier = *name && !is_digit(*name) && text_equal(name, c_words(a, name));
    if (!is_identifier || text_equal(name, "kiln"))
        command_misuse(a,
                       "'%s' cannot start the names of C functions; end -o in a name of letters, "
                       "digits and underscores, other than kiln",
                       name);
}

/* "-o params" must not overwrite the project's own params.h. */
static void require_replaceable(arena *a, const char *path) {
    span old;
    bool has_content = !file_load(a, path, FILE_BYTE_LIMIT, &old) && old.size;
    if (has_content && !text_starts(old.data, BINDING_BANNER))
        command_fail(
            a, "%s was not written by `kiln bind`, so it is not replaced; choose another -o", path);
}

static void warn_of_other_kernels(const kiln_image_info *image) {
    const kiln_target *bound = image->targets[0];
    for (size_t i = 1; i < image->target_count; i++)
        if (image->targets[i]->kernel_count != bound->kernel_count)
            command_say(KILN_LOG_WARNING,
                        "%s has other kernels than %s, whose are the ones that are bound",
                        image->targets[i]->arch, bound->arch);
}

/* Nothing is written until all that can fail has been tried. */
static void write_files(arena *a, const char *output, const binding_plan *plan,
                        const kiln_image_info *on_disk) {
    const char *header_path = text_format(a, "%s.h", output);
    const char *source_path = text_format(a, "%s.c", output);
    buffer header = {0}, source = {0};
    binding_write(a, plan, &header, &source);
    span dependencies =
        depfile_text(a, depfile_target(a, source_path), on_disk->files, on_disk->file_count);

    const char *folder = path_folder(a, output);
    int error = *folder ? folder_create_all(a, folder, false) : 0;
    if (error) command_fail(a, "cannot make the folder %s: %s", folder, strerror(error));
    require_replaceable(a, header_path);
    require_replaceable(a, source_path);

    file_save(a, header_path, (span){header.items, header.count});
    file_save(a, source_path, (span){source.items, source.count});
    /* NAME.d is the C compiler's. */
    file_save(a, text_format(a, "%s.kiln.d", output), dependencies);
}

static void bind(arena *a, char **words) {
    request wanted = {0};
    const char *output = NULL;
    while (*words)
        if (!take_output(a, &words, &output)) request_take(a, &wanted, &words);

    if (!output) command_misuse(a, "say where to write, with -o DIR/NAME");
    const char *name = path_name(output);
    require_c_prefix(a, name);
    if (wanted.bundle)
        command_misuse(a, "%s is a bundle; bind its sources, with --arch", wanted.bundle);
    if (!wanted.words.count) command_misuse(a, "name a file");

    bound_build built = bind_build(a, &wanted);
    warn_of_other_kernels(built.image);

    binding_plan plan = {.prefix = name,
                         .header_name = text_format(a, "%s.h", name),
                         .target = built.image->targets[0],
                         .sources = built.sources};
    if (wanted.names_arch) plan.bundle = (span){built.image->bundle, built.image->bundle_size};
    write_files(a, output, &plan, built.on_disk);
}

const command bind_command = {
    "bind", "turns kernels into typed C functions",
    "usage: kiln bind FILE... [BUILD] -o DIR/NAME\n\n"
    "Writes NAME.h and NAME.c, with a C function for each kernel and accessors for each\n"
    "variable, and the depfile NAME.kiln.d. The sources are embedded, and the first call\n"
    "builds them. With --arch, code for those GPUs is embedded too, and the program needs\n"
    "only the driver there.\n\n" REQUEST_HELP,
    bind};
