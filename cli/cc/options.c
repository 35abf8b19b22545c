#include "options.h"

#include "base/host_options.h"
#include "compile/preprocess/host_headers.h"
#include "embed/depfile.h"
#include "option_list.h"
#include "os/file.h"
#include "os/options_file.h"
#include "os/process.h"

/* The host compiler's, which may stand without -Xcompiler. */
#define HOST_FLAGS \
    "-f* -m* -W* -g* -O* -pthread -pedantic* -pipe -pg -stdlib=* --sysroot=* --coverage"
#define HOST_OPTIONS \
    "--param --sysroot -isysroot -iquote -idirafter -imacros -target -Xclang -Xassembler " \
    "-Xpreprocessor"
#define CODE_FLAGS "-ptx --ptx -cubin --cubin -fatbin --fatbin"
#define LINK_FLAGS "-Wl,* -rdynamic -static* -pie -no-pie -s"
#define WARNING_KINDS \
    "all-warnings* cross-execution-space-call* reorder* default-stream-launch* " \
    "missing-launch-bounds* ext-lambda-captures-this* deprecated-declarations*"

typedef struct reader {
    arena *memory;
    char **words;
    const char *forced_language, *unfinished_host;
    bool is_host_compilers; /* The command line is GCC's, with some of nvcc's options added. */
    bool forwards_unknown;
    const char *default_stream;
    cc_options out;
    cc_options early; /* From -Xcompiler, which nvcc puts before its own options. */
} reader;

/* These two step past the next word if it has one of the `spellings`. */
static bool flag(reader *r, const char *spellings) {
    bool is_next = text_among(*r->words, spellings);
    r->words += is_next;
    return is_next;
}

static const char *value(reader *r, const char *spellings) {
    const char *name = arena_copy(r->memory, *r->words, strcspn(*r->words, "="));
    return text_among(name, spellings) ? take_value(r->memory, &r->words, name) : NULL;
}

/* ---- What to make ---- */

static bool take_goal(reader *r) {
    static const struct {
        const char *spellings;
        cc_goal goal;
    } goals[] = {
        {"-c --compile -dw --device-w -dc --device-c", COMPILE_ONLY},
        {CODE_FLAGS, COMPILE_ONLY},
        {"-M --generate-dependencies -MM --generate-nonsystem-dependencies", LIST_DEPENDENCIES},
        {"-lib --lib", MAKE_ARCHIVE},
        {"-dlink --device-link", DEVICE_LINK},
        {"--cflags", PRINT_COMPILE_FLAGS},
        {"--libs", PRINT_LINK_FLAGS},
        {"--version -V", PRINT_VERSION},
    };
    cc_options *o = &r->out;
    const char *word = *r->words;
    o->is_relocatable |= text_among(word, "-dc --device-c");
    o->depfile.omits_system_headers |= text_among(word, "-MM -MMD --generate-nonsystem-*");
    if (text_among(word, CODE_FLAGS)) {
        const char *ending = text_format(r->memory, ".%s", word + strspn(word, "-"));
        if (o->code_ending && !text_equal(ending, o->code_ending))
            command_misuse(r->memory, "give only one of -ptx, -cubin and -fatbin");
        o->code_ending = ending;
    }

    for (size_t i = 0; i < COUNT_OF(goals); i++) {
        if (!flag(r, goals[i].spellings)) continue;
        o->goal = MAX(o->goal, goals[i].goal);
        return true;
    }
    return false;
}

static void allow_deprecated(reader *r) {
    PUSH(r->memory, r->out.host_flags, "-Wno-deprecated-declarations");
    PUSH(r->memory, r->out.device_words, "-diag-suppress=1215,1444");
}

static bool take_switch(reader *r) {
    cc_options *o = &r->out;
    if (flag(r, "-shared --shared"))
        o->is_shared = true;
    else if (flag(r, "-MD -MMD --generate-dependencies-with-* --generate-nonsystem-*"))
        o->depfile.is_wanted = true;
    else if (flag(r, "-v --verbose"))
        o->is_verbose = true;
    else if (flag(r, "-noeh --no-exceptions"))
        PUSH(r->memory, o->host_flags, "-fno-exceptions");
    else if (flag(r, "--debug"))
        PUSH(r->memory, o->host_flags, "-g");
    else if (flag(r, "--profile"))
        PUSH(r->memory, o->host_flags, "-pg");
    else if (flag(r, "--Wreorder --Wconversion"))
        PUSH(r->memory, o->host_flags, r->words[-1] + 1);
    else if (flag(r, "-Wno-deprecated-declarations --Wno-deprecated-declarations"))
        allow_deprecated(r);
    else if (flag(r, "-forward-unknown-to-host-compiler --forward-unknown-to-host-compiler "
                     "-forward-unknown-opts --forward-unknown-opts"))
        r->forwards_unknown = true;
    else if (flag(r, "-keep-device-functions --keep-device-functions"))
        o->keeps_device_functions = true;
    else
        return flag(r, "-MP -allow-unsupported-compiler --allow-unsupported-compiler -m64 "
                       "-Wno-deprecated-gpu-targets");
    return true;
}

static bool take_setting(reader *r) {
    cc_options *o = &r->out;
    const struct {
        const char *spellings;
        const char **setting;
    } settings[] = {
        {"-o --output-file", &o->output},
        {"-odir --output-directory", &o->output_folder},
        {"-MF --dependency-output", &o->depfile.path},
        {"-MT --dependency-target-name", &o->depfile.target},
        {"-ccbin --compiler-bindir", &o->compiler},
        {"-cudart --cudart", &o->runtime_kind},
        {"-x --x", &r->forced_language},
    };
    for (size_t i = 0; i < COUNT_OF(settings); i++) {
        const char *given = value(r, settings[i].spellings);
        if (!given) continue;
        *settings[i].setting = given;
        return true;
    }

    const char *target = value(r, "-MQ");
    if (target) o->depfile.target = depfile_target(r->memory, target);
    return target != NULL;
}

/* GCC's stands alone, and nvcc's has a value. */
static bool take_werror(reader *r) {
    const char *word = *r->words, *kind = strchr(word, '=');
    if (!text_among(word, "-Werror -Werror=* --Werror --Werror=*")) return false;
    kind = kind ? kind + 1 : r->words[1];
    if (!kind || !text_among(kind, WARNING_KINDS)) return false;

    if (strstr(value(r, "-Werror --Werror"), "all-warnings")) {
        r->out.warnings_are_errors = true;
        PUSH(r->memory, r->out.host_flags, "-Werror");
    }
    return true;
}

/* For nvcc's front end. NVRTC has the same one, but knows its messages only by number. */
static bool take_front_end_list(reader *r) {
    arena *a = r->memory;
    const char *list = value(r, "-Xcudafe");
    if (!list) return false;

    for (const char *c = list; (c = strstr(c, "diag_suppress"));) {
        c += strlen("diag_suppress");
        c += strspn(c, "= ");
        string_list numbers = text_split(a, arena_copy(a, c, strspn(c, "0123456789,")), ',');
        EACH (number, numbers)
            PUSH(a, r->out.device_words, text_format(a, "-diag-suppress=%s", *number));
    }
    return true;
}

/* ---- The options that `kiln compile` takes too ---- */

static string_list list_of(const reader *r, given_option given) {
    if (!r->is_host_compilers)
        return option_list_items(r->memory, given.value, given.option->action == OPTION_DEFINE);

    string_list whole = {0};
    PUSH(r->memory, whole, given.value);
    return whole;
}

/* The device half gets its folders from the host compiler, in the order that that searches them. */
static void for_both_halves(arena *a, cc_options *to, const char *name, const char *argument) {
    WORDS(a, to->preprocessor_flags, name, argument);
    if (!text_among(name, "-I -isystem")) WORDS(a, to->device_words, name, argument);
}

/* The macros that its other options define are asked of the host compiler. */
static void take_host_list(reader *r, const char *list) {
    arena *a = r->memory;
    host_option_list options = host_options_read(a, list, &r->unfinished_host);
    EACH (option, options) {
        if (option->effect == HOST_PREPROCESSES)
            for_both_halves(a, &r->early, option->given.name, option->given.value);
        else if (text_starts(option->text, "-std="))
            r->early.standard = option->text;
        else
            PUSH(a, r->early.host_flags, option->text);
    }
}

static void take_for_linker(reader *r, given_option given) {
    arena *a = r->memory;
    string_list items = text_split(a, given.value, ',');
    EACH (item, items) {
        if (text_among(given.name, "-L --library-path")) {
            PUSH(a, r->out.library_folders, *item);
        } else if (given.option->action == OPTION_LIBRARY) {
            PUSH(a, r->out.link_flags, text_format(a, "-l%s", *item));
        } else {
            string_list words = text_split(a, *item, ' ');
            PUSH(a, r->out.link_flags, text_format(a, "-Wl,%s", text_join(a, words, ",")));
        }
    }
}

static void take_arch(reader *r, given_option given) {
    if (text_among(given.value, "all all-major")) {
        r->out.all_archs = given.value;
        return;
    }
    char *words[] = {text_format(r->memory, "%s=%s", given.name, given.value), NULL};
    request_take(r->memory, &r->out.archs, &(char **){words});
}

static void take_for_device(reader *r, given_option given) {
    arena *a = r->memory;
    const build_option *option = given.option;
    PUSH(a, r->out.device_words,
         *given.value ? text_format(a, "%s=%s", given.name, given.value) : given.name);
    if (option->macro) PUSH(a, r->out.preprocessor_flags, text_format(a, "-D%s", option->macro));
    if (option->action == OPTION_NO_WARNINGS) PUSH(a, r->out.host_flags, "-w");
}

static const char *one_of(arena *a, given_option given, const char *choices) {
    if (!text_among(given.value, choices))
        command_misuse(a, "'%s' is no value for %s, which takes one of: %s", given.value,
                       given.name, choices);
    return given.value;
}

static void take_shared_option(reader *r, given_option given) {
    arena *a = r->memory;
    cc_options *o = &r->out;
    switch (given.option->action) {
    case OPTION_INCLUDE_FOLDER:
    case OPTION_SYSTEM_FOLDER:
    case OPTION_FIRST_INCLUDE:
    case OPTION_DEFINE:
    case OPTION_UNDEFINE: {
        string_list items = list_of(r, given);
        EACH (item, items)
            for_both_halves(a, o, option_usual_name(a, given.option), *item);
        break;
    }
    case OPTION_STANDARD: o->standard = text_format(a, "-std=%s", given.value); break;
    case OPTION_LEVEL: PUSH(a, o->host_flags, text_format(a, "-O%s", given.value)); break;
    case OPTION_ARCH:
    case OPTION_GENCODE: take_arch(r, given); break;
    case OPTION_RELOCATABLE:
        o->is_relocatable = !*given.value || text_equal(one_of(a, given, "true false"), "true");
        break;
    case OPTION_DEFAULT_STREAM:
        r->default_stream = one_of(a, given, "legacy null per-thread");
        break;
    case OPTION_HOST_LIST: take_host_list(r, given.value); break;
    case OPTION_HOST_SETTING:
        PUSH(a, o->host_flags,
             text_format(a, "-%s=%s", given.name + strspn(given.name, "-"), given.value));
        break;
    case OPTION_IDLE: break;
    case OPTION_LIBRARY:
    case OPTION_IGNORED: take_for_linker(r, given); break;
    default: take_for_device(r, given); break;
    }
}

static bool take_build_option(reader *r) {
    given_option given = option_split(r->memory, *r->words);
    const build_option *option = given.option;
    bool is_for_host = option && (option->action == OPTION_HOST_FLAG ||
                                  option->action == OPTION_WARNINGS_AS_ERRORS ||
                                  (option->action == OPTION_REFUSED && r->is_host_compilers) ||
                                  (option->action == OPTION_IGNORED && option->value == NO_VALUE));
    if (!option || option->is_internal || is_for_host) return false;
    if (option->action == OPTION_REFUSED)
        command_misuse(r->memory, "%s", option_refusal(r->memory, given));

    r->words++;
    bool has_next =
        *r->words &&
        (!given.value || (text_equal(given.name, "-rdc") && text_among(*r->words, "true false")));
    if (has_next) given.value = *r->words++;
    if (!given.value) command_misuse(r->memory, "%s needs a value", given.name);
    take_shared_option(r, given);
    return true;
}

/* ---- All of it ---- */

static language language_of(const reader *r, const char *path) {
    const char *ending = strrchr(path_name(path), '.'), *forced = r->forced_language;
    if (!ending) ending = "";
    if (text_among(ending, ".o .obj .a .lib .so") || strstr(path_name(path), ".so."))
        return LINKER_INPUT;

    if (forced ? text_equal(forced, "cu") : text_equal(ending, ".cu")) return CUDA_SOURCE;
    if (forced ? text_equal(forced, "c") : text_equal(ending, ".c")) return C_SOURCE;
    if (forced ? text_equal(forced, "c++") : text_among(ending, ".cpp .cc .cxx .C .c++"))
        return CXX_SOURCE;
    if (forced)
        command_misuse(r->memory, "'%s' is no value for -x, which takes cu, c++ or c", forced);
    command_misuse(r->memory, "cannot tell what %s is from its ending; say so with -x cu", path);
}

static void read_words(reader *r);

static char **words_in_variable(arena *a, const char *name) {
    const char *line = environment_get(a, name);
    string_list words = shell_words(a, line ? line : "");
    PUSH(a, words, NULL);
    return (char **)words.items;
}

static void read_more(reader *r, char **words) {
    char **outer = r->words;
    r->words = words;
    read_words(r);
    r->words = outer;
}

static bool take_options_file(reader *r) {
    const char *paths = value(r, "-optf --options-file");
    if (paths) read_more(r, (char **)options_in_files(r->memory, paths).items);
    return paths != NULL;
}

static void read_words(reader *r) {
    arena *a = r->memory;
    while (*r->words) {
        const char *word = *r->words;
        if (take_goal(r) || take_switch(r) || take_setting(r) || take_werror(r) ||
            take_front_end_list(r) || take_options_file(r) ||
            (*word == '-' && take_build_option(r)))
            continue;

        if (r->words[1] && flag(r, HOST_OPTIONS)) {
            PUSH(a, r->out.host_flags, word);
            PUSH(a, r->out.host_flags, *r->words++);
            continue;
        }

        if (flag(r, LINK_FLAGS))
            PUSH(a, r->out.link_flags, word);
        else if (flag(r, r->is_host_compilers || r->forwards_unknown ? "-*" : HOST_FLAGS))
            PUSH(a, r->out.host_flags, word);
        else if (*word == '-')
            command_misuse(a, "unknown option '%s'; give the host compiler's with -Xcompiler",
                           word);
        else
            PUSH(a, r->out.inputs, (cc_input){*r->words++, LINKER_INPUT});
    }
}

static void put_first(arena *a, string_list first, string_list *rest) {
    words_add(a, &first, *rest);
    *rest = first;
}

static void put_early_first(reader *r) {
    put_first(r->memory, r->early.preprocessor_flags, &r->out.preprocessor_flags);
    put_first(r->memory, r->early.device_words, &r->out.device_words);
    put_first(r->memory, r->early.host_flags, &r->out.host_flags);
    if (!r->out.standard) r->out.standard = r->early.standard;
}

cc_options options_read(arena *a, char **words, const char *launched) {
    reader r = {.memory = a, .words = words, .is_host_compilers = launched != NULL};
    r.out.runtime_kind = "static";
    r.out.compiler = launched ? launched : environment_get(a, "NVCC_CCBIN");
    string_list settings = text_split(a, NAMES_WITHOUT_ARCH, ' ');
    EACH (name, settings)
        for_both_halves(a, &r.early, "-D", *name);

    read_more(&r, words_in_variable(a, "NVCC_PREPEND_FLAGS"));
    read_words(&r);
    read_more(&r, words_in_variable(a, "NVCC_APPEND_FLAGS"));
    if (r.default_stream && text_equal(r.default_stream, "per-thread"))
        for_both_halves(a, &r.out, "-D", "CUDA_API_PER_THREAD_DEFAULT_STREAM=1");
    put_early_first(&r);

    if (r.out.code_ending && (r.out.goal == MAKE_ARCHIVE || r.out.goal == DEVICE_LINK))
        command_misuse(a, "-%s takes source files, and goes with neither -dlink nor -lib",
                       r.out.code_ending + 1);

    /* CMake says that a .cu file is C++. */
    if (launched && r.forced_language && !text_equal(r.forced_language, "cu"))
        r.forced_language = NULL;
    EACH (input, r.out.inputs)
        input->language = language_of(&r, input->path);
    if (!text_among(r.out.runtime_kind, "static shared none"))
        command_misuse(a, "'%s' is no value for -cudart, which takes static, shared or none",
                       r.out.runtime_kind);
    return r.out;
}
