#include "code_file.h"
#include "json.h"
#include "request.h"

#include <stdio.h>

static void write_kernel(json *out, const kiln_kernel_info *kernel) {
    json_open(out, NULL, '{');
    json_text(out, "name", kernel->name);
    json_text(out, "signature", kernel->signature);
    json_text(out, "symbol", kernel->symbol);
    json_text(out, "file", kernel->file);

    json_open(out, "params", '[');
    for (size_t i = 0; i < kernel->param_count; i++) {
        const kiln_field *param = kernel->params[i];
        json_open(out, NULL, '{');
        json_text(out, "name", param->name);
        json_text(out, "type", param->type->name);
        json_number(out, "size", param->type->size);
        json_number(out, "offset", param->offset);
        json_close(out, '}');
    }
    json_close(out, ']');
    json_close(out, '}');
}

static void write_variable(json *out, const kiln_variable_info *variable) {
    json_open(out, NULL, '{');
    json_text(out, "name", variable->name);
    json_text(out, "symbol", variable->symbol);
    json_text(out, "file", variable->file);
    json_text(out, "type", variable->type->name);
    json_number(out, "size", variable->type->size);
    json_close(out, '}');
}

static void print_json(const kiln_image_info *image) {
    static const char *const cache_results[] = {
        [KILN_CACHE_OFF] = "off", [KILN_CACHE_MISS] = "miss", [KILN_CACHE_HIT] = "hit"};
    const kiln_target *target = image->targets[0];
    json out = {0};
    json_open(&out, NULL, '{');
    json_text(&out, "cache", cache_results[image->cache]);

    json_open(&out, "archs", '[');
    for (size_t i = 0; i < image->target_count; i++)
        json_text(&out, NULL, image->targets[i]->arch);
    json_close(&out, ']');

    json_open(&out, "files", '[');
    for (size_t i = 0; i < image->file_count; i++)
        json_text(&out, NULL, image->files[i]);
    json_close(&out, ']');

    json_open(&out, "kernels", '[');
    for (size_t i = 0; i < target->kernel_count; i++)
        write_kernel(&out, target->kernels[i]);
    json_close(&out, ']');

    json_open(&out, "variables", '[');
    for (size_t i = 0; i < target->variable_count; i++)
        write_variable(&out, target->variables[i]);
    json_close(&out, ']');
    json_close(&out, '}');
}

static void compile(arena *a, char **words) {
    request wanted = {0};
    const char *output = NULL;
    bool as_json = false;
    while (*words) {
        if (take_flag(&words, "--json"))
            as_json = true;
        else if (!take_output(a, &words, &output))
            request_take(a, &wanted, &words);
    }

    bool saves_bundle = output && text_ends(output, ".kiln");
    bool saves_ptx = output && text_ends(output, ".ptx");
    bool saves_fatbin = output && text_ends(output, ".fatbin");
    if (output && !saves_bundle && !saves_ptx && !saves_fatbin && !text_ends(output, ".cubin"))
        command_misuse(
            a, "cannot tell what to write to %s; end its name in .kiln, .cubin, .fatbin or .ptx",
            output);

    kiln_program *program = request_program(a, &wanted);
    if (program && (saves_ptx || saves_fatbin))
        command_check(a, kiln_program_add_option(program, "--keep-ptx"));
    const char *arch = program && !wanted.names_arch ? arch_of_gpu(&wanted) : NULL;
    if (arch && saves_bundle) {
        /* A bundle travels, and only a build for no GPU in particular keeps PTX for newer ones. */
        command_check(a, kiln_program_add_option(program, text_format(a, "-arch=%s", arch)));
        arch = NULL;
    }

    const kiln_image *image = request_image(a, &wanted, program, arch);
    const kiln_image_info *info = kiln_image_get_info(image);
    const kiln_target *target = info->targets[0];
    const kiln_kernel_info *found;
    if (!program)
        EACH (name, wanted.kernels)
            command_check(a, kiln_target_kernel(target, *name, &found));

    if (saves_bundle)
        command_check(a, kiln_image_save(image, output));
    else if (output)
        code_file_save(a, info, strrchr(output, '.'), output);

    if (as_json) {
        print_json(info);
        return;
    }
    for (size_t i = 0; i < target->kernel_count; i++)
        puts(target->kernels[i]->signature);
    if (!target->kernel_count) command_say(KILN_LOG_WARNING, NO_KERNELS);
}

const command compile_command = {
    "compile", "builds CUDA files and lists their kernels; needs no GPU",
    "usage: kiln compile FILE... [BUILD] [-o OUT] [--json]\n\n"
    "Builds the files and lists their kernels. Without --arch it builds for this machine's GPU,\n"
    "or for sm_75 where there is none.\n\n"
    "  -o OUT.kiln              writes a bundle, which runs with only the driver installed\n"
    "  -o OUT.cubin             writes the bare cubin of one architecture\n"
    "  -o OUT.fatbin            writes the cubins and PTX of several, as nvcc does\n"
    "  -o OUT.ptx               writes the PTX of one architecture\n"
    "  --json                   prints kernels, parameters and variables as one JSON "
    "object\n\n" REQUEST_HELP,
    compile};
