/* kiln_program_add_option(): nvcc's command line, one word at a time. */
#include "base/host_options.h"
#include "compile/program/preprocessing.h"
#include "os/options_file.h"

static _Noreturn void refuse(arena *a, given_option g, const char *expected) {
    arena_throw(a, KILN_ERROR_ARGUMENT, "'%s' is no value for %s, which takes %s", g.value, g.name,
                expected);
}

static void ignore(arena *a, kiln_program *program, given_option g) {
    PUSH(a, program->notes, text_format(a, "%s\n", option_ignored_note(a, g.name, g.value)));
}

static void add_to_key(arena *a, kiln_program *program, const char *name, const char *value) {
    PUSH(a, program->keyed_options, text_format(a, "%s %s", name, value));
}

static void add_folders(arena *a, kiln_program *program, given_option g) {
    string_list folders = option_folders(a, g.value);
    EACH (folder, folders)
        program_add_preprocessor_option(a, program, (given_option){g.option, g.name, *folder});
}

static void add_macro(arena *a, kiln_program *program, given_option g) {
    bool is_definition = g.option->action == OPTION_DEFINE;
    if (!is_valid_macro_option(g))
        refuse(a, g, is_definition ? "NAME or NAME=VALUE, on one line" : "a macro's name");
    program_add_preprocessor_option(a, program, g);
}

static void set_standard(arena *a, kiln_program *program, given_option g) {
    if (!text_among(g.value, "c++11 c++14 c++17 c++20 c++23"))
        refuse(a, g, "c++11, c++14, c++17, c++20 or c++23");

    uint64_t year;
    text_to_u64(g.value + strlen("c++"), &year);
    program->standard = (unsigned)year;
    program->is_standard_given = true;
}

/* Under nvcc, arch= says what the source may use, and code= what it becomes. NVRTC has one
 * architecture for both. */
static gpu_arch with_features(arena *a, kiln_program *program, gpu_arch code, gpu_arch features) {
    if (features.variant[0]) code.variant[0] = features.variant[0];
    if (features.number && features.number != code.number)
        PUSH(a, program->notes,
             text_format(
                 a, "note: for %s, __CUDA_ARCH__ is %u0, where nvcc would take %u0 from arch=\n",
                 arch_name(a, code), code.number, features.number));
    return code;
}

/* "sm_90", or "arch=compute_90,code=[sm_90,compute_90]". */
static void add_archs(arena *a, kiln_program *program, given_option g) {
    string_list items = text_split(a, g.value, ',');
    if (!items.count) refuse(a, g, "an architecture such as sm_90");

    gpu_arch features = {0};
    EACH (item, items)
        if (text_starts(*item, "arch=")) features = arch_parse(*item + strlen("arch="));

    EACH (item, items) {
        if (text_starts(*item, "arch=")) continue;
        if (text_among(*item, "all all-major")) {
            program->known_archs =
                MAX(program->known_archs, text_equal(*item, "all") ? ALL_ARCHS : MAJOR_ARCHS);
            continue;
        }
        if (text_equal(*item, "native")) {
            program->wants_native = true;
            continue;
        }

        const char *start = *item + strspn(*item, "\"\\");
        if (text_starts(start, "code=")) start += strlen("code=");
        start += strspn(start, "[\"\\");
        const char *name = arena_copy(a, start, strcspn(start, "]\"\\"));
        gpu_arch arch = arch_parse(name);
        if (!arch.number) refuse(a, g, "an architecture such as sm_90");
        arch = with_features(a, program, arch, features);
        PUSH(a, program->archs, arch);

        /* "lto_90" is "sm_90" and -dlto. */
        if (!text_starts(name, "lto_")) continue;
        add_to_key(a, program, "-dlto", "");
        program->optimise_link = true;
    }
}

static void set_relocatable(arena *a, kiln_program *program, given_option g) {
    if (*g.value && !text_among(g.value, "true false")) refuse(a, g, "true or false");
    program->relocatable = !text_equal(g.value, "false");
}

static void drop_flags(string_list *flags, const char *start) {
    size_t kept = 0;
    EACH (flag, *flags)
        if (!text_starts(*flag, start)) flags->items[kept++] = *flag;
    flags->count = kept;
}

static void pass_on(arena *a, kiln_program *program, given_option g) {
    uint64_t number = 0;
    bool is_limit = g.option->action == OPTION_PASS_LIMIT;
    if ((is_limit || g.option->action == OPTION_PASS_NUMBER) && !text_to_u64(g.value, &number))
        refuse(a, g, "a number");
    if (is_limit) {
        drop_flags(&program->compiler_flags, g.option->for_compiler);
        drop_flags(&program->linker_flags, g.option->for_linker);
        if (!number) return;
    }
    if (g.option->action == OPTION_PASS_SWITCH && !text_among(g.value, "true false"))
        refuse(a, g, "true or false");

    program->has_line_info |= g.option->action == OPTION_PASS_LINE_INFO;
    PUSH(a, program->compiler_flags, text_format(a, "%s%s", g.option->for_compiler, g.value));
    if (g.option->for_linker)
        PUSH(a, program->linker_flags, text_format(a, "%s%s", g.option->for_linker, g.value));
}

/* nvcc splits a list at its commas and spaces, and NVRTC does not. */
static void pass_each(arena *a, kiln_program *program, given_option g) {
    string_list values = text_split(a, g.value, ',');
    EACH (value, values) {
        string_list words = text_split(a, *value, ' ');
        EACH (word, words)
            pass_on(a, program, (given_option){g.option, g.name, *word});
    }
}

static void set_warnings_as_errors(arena *a, kiln_program *program, given_option g) {
    if (strstr(g.value, "all-warnings"))
        program->warnings_are_errors = true;
    else
        ignore(a, program, g);
}

static void set_level(arena *a, kiln_program *program, given_option g) {
    uint64_t level;
    if (text_to_u64(g.value, &level))
        program_set_level(a, program, level);
    else
        ignore(a, program, g);
}

static void set_default_stream(arena *a, kiln_program *program, given_option g) {
    program_clear_macros(program, STREAM_MACRO);
    if (text_equal(g.value, "per-thread"))
        program_add_macros(a, program, STREAM_MACRO, "-DCUDA_API_PER_THREAD_DEFAULT_STREAM=1");
    else
        ignore(a, program, g);
}

static void set_part(arena *a, kiln_program *program, given_option g) {
    uint64_t number;
    if (!text_to_u64(g.value, &number)) refuse(a, g, "a number");
    program->is_part = true;
    program->part_number = number;
}

static void add_file_of_options(arena *a, kiln_program *program, given_option g) {
    string_list words = options_in_files(a, g.value);
    EACH (word, words)
        arena_check(a, kiln_program_add_option(program, *word));
}

static void act(arena *a, kiln_program *program, given_option g) {
    switch (g.option->action) {
    case OPTION_INCLUDE_FOLDER:
    case OPTION_SYSTEM_FOLDER: add_folders(a, program, g); break;
    case OPTION_FIRST_INCLUDE: program_add_preprocessor_option(a, program, g); break;
    case OPTION_DEFINE:
    case OPTION_UNDEFINE: add_macro(a, program, g); break;
    case OPTION_STANDARD: set_standard(a, program, g); break;
    case OPTION_GENCODE:
        if (!strstr(g.value, "code=")) refuse(a, g, "arch=compute_NN,code=sm_NN");
        add_archs(a, program, g);
        break;
    case OPTION_ARCH: add_archs(a, program, g); break;
    case OPTION_RELOCATABLE: set_relocatable(a, program, g); break;
    case OPTION_OPTIMISE_LINK: program->optimise_link = true; break;
    case OPTION_LIBRARY: /* The device runtime is linked whenever the code calls it. */
        if (!text_equal(g.value, "cudadevrt")) ignore(a, program, g);
        break;
    case OPTION_NO_WARNINGS: program->no_warnings = true; break;
    case OPTION_WARNINGS_AS_ERRORS: set_warnings_as_errors(a, program, g); break;
    case OPTION_FILE_OF_OPTIONS: add_file_of_options(a, program, g); break;

    case OPTION_NO_CACHE: program->no_cache = true; break;
    case OPTION_ONLY_CACHED: program->only_cached = true; break;
    case OPTION_KEEP_HOST_CODE: program->keep_host_code = true; break;
    case OPTION_SKIP_HEADER: PUSH(a, program->skipped_headers, g.value); break;
    case OPTION_LAYOUTS: program->layouts = ALL_LAYOUTS; break;
    case OPTION_VALUE_LAYOUTS: program->layouts = MAX(program->layouts, VALUE_LAYOUTS); break;
    case OPTION_ALL_HEADERS: program->reads_all_headers = true; break;
    case OPTION_LIST_FILES: program->lists_files = true; break;
    case OPTION_EMBEDDED: program->is_embedded = true; break;
    case OPTION_EMBEDDED_BY_1_0: program->is_embedded = program->is_bound_by_1_0 = true; break;
    case OPTION_DEVICE_HALF: program->is_device_half = true; break;
    case OPTION_READ_LIBRARIES: program->reads_libraries = true; break;
    case OPTION_HOST_MACROS: program->host_macros = g.value; break;
    case OPTION_VARIABLE: PUSH(a, program->wanted_variables, g.value); break;
    case OPTION_PART: set_part(a, program, g); break;
    case OPTION_SOURCE_PATH: PUSH(a, program->source_paths, g.value); break;
    case OPTION_KEEP_PTX: program->keeps_ptx = true; break;

    case OPTION_PASS:
    case OPTION_PASS_LINE_INFO:
    case OPTION_PASS_NUMBER:
    case OPTION_PASS_LIMIT:
    case OPTION_PASS_SWITCH: pass_on(a, program, g); break;
    case OPTION_PASS_EACH: pass_each(a, program, g); break;

    case OPTION_REFUSED:
    case OPTION_IDLE:
    case OPTION_ALWAYS_ON: break;
    case OPTION_LEVEL: set_level(a, program, g); break;
    case OPTION_DEFAULT_STREAM: set_default_stream(a, program, g); break;
    case OPTION_HOST_LIST: program_add_host_list(a, program, g); break;
    case OPTION_HOST_FLAG:
        program_add_macros(a, program, FORWARDED_MACRO, host_option_of(a, g.name).macros);
        break;
    case OPTION_HOST_SETTING:
    case OPTION_IGNORED: ignore(a, program, g); break;
    }
}

/* Every option passes through here, so none can miss the cache key. */
static void apply(arena *a, kiln_program *program, given_option g) {
    const build_option *option = g.option;
    if (option->value != NO_VALUE && !*g.value) refuse(a, g, "a value that is not empty");

    /* The key comes first, in case memory runs out half way. A row of host flags is many options.
     */
    const char *name = option->action == OPTION_HOST_FLAG ? g.name : option_usual_name(a, option);
    if (!option->is_outside_key) add_to_key(a, program, name, g.value);

    act(a, program, g);
    if (option->macro)
        program_add_macros(a, program, NVCC_MACRO, text_format(a, "-D%s", option->macro));
}

typedef struct addition {
    kiln_program *program;
    const char *word;
} addition;

static void add_word(arena *a, void *context) {
    kiln_program *program = ((addition *)context)->program;
    given_option given = program->parsing.unfinished;
    program->parsing.unfinished = (given_option){0};
    const char *word = text_copy(a, ((addition *)context)->word);

    /* The "folder" of "-I folder". */
    if (given.option) {
        given.value = word;
        apply(a, program, given);
        return;
    }

    /* A bare -rdc means true, but nvcc's "-rdc true" has its value in the next word. */
    if (program->relocatable && text_among(word, "true false")) {
        apply(a, program, option_split(a, text_format(a, "-rdc=%s", word)));
        return;
    }

    if (word[0] != '-') {
        program_add_file(a, program, word);
        return;
    }

    given = option_split(a, word);
    if (!given.option)
        arena_throw(a, KILN_ERROR_ARGUMENT,
                    "unknown option '%s'; `kiln compile --help` lists those that Kiln takes", word);
    if (given.option->action == OPTION_REFUSED)
        arena_throw(a, KILN_ERROR_ARGUMENT, "%s", option_refusal(a, given));
    if (given.value)
        apply(a, program, given);
    else
        program->parsing.unfinished = given;
}

kiln_status kiln_program_add_option(kiln_program *program, const char *word) {
    REQUIRE(program);
    REQUIRE(word);
    return arena_run(&program->memory, add_word, &(addition){program, word});
}
