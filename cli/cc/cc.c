/* `kiln cc`: from nvcc's command line to the files that it asks for. */
#include "embed/depfile.h"
#include "link.h"
#include "object.h"
#include "os/file.h"
#include "os/spawn.h"

#include <stdio.h>

static const char *with_ending(arena *a, const char *path, const char *ending) {
    const char *dot = strrchr(path_name(path), '.');
    return text_format(a, "%.*s%s", (int)(dot ? (size_t)(dot - path) : strlen(path)), path, ending);
}

static const char *output_or(const tools *t, const char *usual) {
    const cc_options *o = t->options;
    return o->output ? o->output
                     : path_join(t->memory, o->output_folder ? o->output_folder : "", usual);
}

static const char *usual_name(arena *a, cc_input source, const char *ending) {
    return with_ending(a, path_name(source.path), ending);
}

static span rule_for(const tools *t, const char *target, string_list files) {
    arena *a = t->memory;
    const cc_options *o = t->options;
    const char *named = o->depfile.target;
    if (named && o->output_folder) named = path_join(a, depfile_target(a, o->output_folder), named);

    /* Build files edit the rule with sed, and look for nvcc's space before the colon. */
    const char *spelled = text_format(a, "%s ", named ? named : depfile_target(a, target));
    return depfile_text(a, spelled, files.items, files.count);
}

/* ---- The goals ---- */

static void compile_each(tools *t) {
    arena *a = t->memory;
    const cc_options *o = t->options;
    if (o->output && o->inputs.count > 1)
        command_misuse(a, "-o names one object, but there are %zu files", o->inputs.count);

    EACH (source, o->inputs) {
        if (source->language == LINKER_INPUT)
            command_misuse(a, "%s is compiled already, so it goes with no -c", source->path);

        const char *ending = o->code_ending;
        if (ending && source->language != CUDA_SOURCE)
            command_misuse(a, "%s has no device code for a %s file; if it has, say so with -x cu",
                           source->path, ending);

        const char *object = output_or(t, usual_name(a, *source, ending ? ending : ".o"));
        string_list files = object_make(t, *source, object);
        if (o->depfile.is_wanted)
            file_save(a, o->depfile.path ? o->depfile.path : with_ending(a, object, ".d"),
                      rule_for(t, object, files));
    }
}

static void list_dependencies(tools *t) {
    arena *a = t->memory;
    const cc_options *o = t->options;
    buffer rules = {0};
    EACH (source, o->inputs) {
        if (source->language == LINKER_INPUT) continue;
        const char *target =
            path_join(a, o->output_folder ? o->output_folder : "", usual_name(a, *source, ".o"));
        buffer_text(a, &rules, rule_for(t, target, object_make(t, *source, NULL)).data);
    }

    const char *path = o->depfile.path ? o->depfile.path : o->output;
    if (path)
        file_save(a, path, (span){buffer_string(&rules), rules.count});
    else
        (void)fputs(buffer_string(&rules), stdout);
}

/* The sources among the inputs are compiled first, for `output`. */
static string_list linker_inputs(tools *t, const char *output) {
    arena *a = t->memory;
    const cc_options *o = t->options;
    string_list inputs = {0}, files = {0};
    EACH (input, o->inputs) {
        const char *path = input->path;
        if (input->language != LINKER_INPUT) {
            path = scratch_name(t, text_format(a, "-%s", usual_name(a, *input, ".o")));
            words_add(a, &files, object_make(t, *input, path));
        }
        PUSH(a, inputs, path);
    }

    if (files.count)
        file_save(a, o->depfile.path ? o->depfile.path : with_ending(a, output, ".d"),
                  rule_for(t, output, files));
    return inputs;
}

static void make_archive(tools *t) {
    const char *output = output_or(t, "a.a");
    string_list words = {0};
    WORDS(t->memory, words, "ar", "qcs", output);
    words_add(t->memory, &words, linker_inputs(t, output));
    file_remove(output);
    tool_run(t, words);
}

/* There is no such step, but the build file will link the object that it names. */
static void make_empty_object(tools *t) {
    string_list words = compiler_command(t, LINKER_INPUT);
    WORDS(t->memory, words, "-w", "-c", "-x", "c", "/dev/null", "-o", output_or(t, "a_dlink.o"));
    tool_run(t, words);
}

static void print_words(string_list words) {
    EACH (word, words)
        puts(*word);
}

static void print_version(const tools *t) {
    uint32_t own = kiln_version(), cuda = t->cuda.version;
    printf("kiln cc %u.%u.%u\nCUDA release %u.%u, V%u.%u\n", own / 10000, own / 100 % 100,
           own % 100, cuda / 1000, cuda % 1000 / 10, cuda / 1000, cuda % 1000 / 10);
}

static void refuse_overwriting(arena *a, const cc_options *o) {
    EACH (input, o->inputs)
        if (o->output && text_equal(path_real(a, o->output), path_real(a, input->path)))
            command_misuse(a, "-o would overwrite %s, which is an input", input->path);
}

static bool names_cuda_source(char **words) {
    for (; *words; words++)
        if ((**words != '-' && text_ends(*words, ".cu")) || text_equal(*words, "--x=cu"))
            return true;
    return false;
}

static void run_unchanged(arena *a, char **words) {
    string_list all = {0};
    for (; *words; words++)
        PUSH(a, all, *words);
    if (!all.count) command_misuse(a, "--launcher needs a compiler and its arguments");
    if (!program_wait(a, program_start(a, all, NULL), all.items[0])) command_fail(a, "%s", "");
}

static void cc(arena *a, char **words) {
    bool is_launcher = take_flag(&words, "--launcher");
    if (is_launcher && !names_cuda_source(words)) {
        run_unchanged(a, words);
        return;
    }

    /* Another launcher, such as ccache, may stand before the compiler. */
    const char *launched = NULL;
    while (is_launcher && **words != '-' && !text_ends(*words, ".cu"))
        launched = *words++;

    cc_options options = options_read(a, words, launched);
    if (!options.inputs.count && options.goal <= MAKE_ARCHIVE) command_misuse(a, "name a file");
    refuse_overwriting(a, &options);

    tools t = tools_find(a, &options);
    const char *program = output_or(&t, "a.out");
    switch (options.goal) {
    case LINK_PROGRAM: link_program(&t, linker_inputs(&t, program), program); break;
    case COMPILE_ONLY: compile_each(&t); break;
    case LIST_DEPENDENCIES: list_dependencies(&t); break;
    case MAKE_ARCHIVE: make_archive(&t); break;
    case DEVICE_LINK: make_empty_object(&t); break;
    case PRINT_COMPILE_FLAGS: print_words(toolkit_flags(&t)); break;
    case PRINT_LINK_FLAGS: print_words(link_flags(&t)); break;
    case PRINT_VERSION: print_version(&t); break;
    }
}

const command cc_command = {
    "cc", "builds whole .cu files, host code and all, in place of nvcc",
    "usage: kiln cc [OPTION...] FILE...\n"
    "       kiln cc --launcher COMPILER ARGUMENT...\n\n"
    "Takes nvcc's command line, as in `make NVCC=\"kiln cc\"`. FILE is .cu, .cpp or .c source, an\n"
    "object or a library. Host code goes to GCC or Clang. Device code is checked now, and built\n"
    "for the GPU at its first use. With -arch or -gencode, that code is embedded too.\n\n"
    "  -c -dc -o -odir -shared -lib -x     what to make; -dlink is accepted and not needed\n"
    "  -ptx -cubin -fatbin                 makes only the device code\n"
    "  -I -isystem -include -D -U -std     for both halves\n"
    "  -ccbin -Xcompiler -O -g             for the host compiler, as are its own flags\n"
    "  -l -L -Xlinker -cudart              for the linker\n"
    "  -M -MM -MD -MMD -MF -MT             depfiles\n"
    "  -v                                  prints each command that it runs\n"
    "  --cflags, --libs                    print the flags for another compiler or linker, one on\n"
    "                                      each line\n\n"
    "It also takes the options for device code that `kiln compile --help` lists.\n\n"
    "With --launcher it stands before a C++ compiler in a build system. It takes over a command\n"
    "that compiles a .cu file, and runs any other as it is.",
    cc};
