#include "request.h"

#include "base/build_options.h"
#include "base/handles.h"
#include "os/options_file.h"

static void check_usage(arena *a, kiln_status status) {
    if (status == KILN_ERROR_ARGUMENT) command_misuse(a, "%s", kiln_last_error());
    command_check(a, status);
}

const char *arch_of_gpu(request *wanted) {
    if (wanted->lacks_gpu) return NULL;
    kiln_device_info device = {.size = sizeof device};
    if (kiln_device_get_info(NULL, &device) == KILN_OK) return device.arch;

    command_say(KILN_LOG_WARNING,
                "building for the default architecture, since the GPU's is unknown: %s",
                kiln_last_error());
    wanted->lacks_gpu = true;
    return NULL;
}

/* The library's compiler knows no GPU, so "native" is spelled out for it. */
static void add_native_arch(arena *a, request *wanted) {
    const char *arch = arch_of_gpu(wanted);
    if (!arch) {
        command_say(KILN_LOG_WARNING, "ignoring the architecture 'native', since there is no GPU");
        return;
    }
    PUSH(a, wanted->words, text_format(a, "--arch=%s", arch));
    wanted->names_arch = true;
}

void request_take(arena *a, request *wanted, char ***words) {
    const char *kernel = take_value(a, words, "--kernel");
    if (kernel) {
        PUSH(a, wanted->kernels, kernel);
        return;
    }

    /* The command must see these words too, to learn the architecture and what to embed. */
    const char *files = take_value(a, words, "--options-file");
    if (!files) files = take_value(a, words, "-optf");
    if (files) {
        for (char **more = (char **)options_in_files(a, files).items; *more;)
            request_take(a, wanted, &more);
        return;
    }

    const char *word = **words;
    ++*words;

    const build_option *option = *word == '-' ? option_split(a, word).option : NULL;
    if (option && option->is_internal) refuse_word(a, word);

    if (*word != '-' && text_ends(word, ".kiln") && !wanted->bundle) {
        wanted->bundle = word;
        return;
    }

    if (option && (option->action == OPTION_ARCH || option->action == OPTION_GENCODE)) {
        const char *equals = strchr(word, '=');
        const char *value = equals ? equals + 1 : **words;
        if (value && text_equal(value, "native")) {
            if (!equals) ++*words;
            add_native_arch(a, wanted);
            return;
        }
        if (value) wanted->names_arch = true;
    }
    PUSH(a, wanted->words, word);
}

bool take_output(arena *a, char ***words, const char **output) {
    const char *value = take_value(a, words, "-o");
    if (!value) return false;
    if (*output) command_misuse(a, "-o is given twice");
    *output = value;
    return true;
}

kiln_program *request_new_program(arena *a) {
    kiln_program *program;
    command_check(a, kiln_program_create(&program));
    return own_program(a, program);
}

kiln_program *request_program(arena *a, request *wanted) {
    if (wanted->bundle && wanted->words.count)
        command_misuse(a,
                       "%s is built already, so it goes with no other file or build option ('%s')",
                       wanted->bundle, wanted->words.items[0]);
    if (wanted->bundle) return NULL;
    if (!wanted->words.count) command_misuse(a, "name a file");

    kiln_program *program = request_new_program(a);
    EACH (word, wanted->words)
        check_usage(a, kiln_program_add_option(program, *word));
    EACH (name, wanted->kernels)
        check_usage(a, kiln_program_add_kernel(program, *name));
    return program;
}

kiln_image *request_image(arena *a, const request *wanted, const kiln_program *program,
                          const char *arch) {
    kiln_image *image;
    check_usage(a, program ? kiln_image_build(program, arch, &image)
                           : kiln_image_open(wanted->bundle, &image));
    return own_image(a, image);
}
