/* nvcc's command line, one word at a time. */
#include "compile/program/program.h"
#include "os/file.h"

typedef enum action {
    INCLUDE_FOLDER,
    SYSTEM_FOLDER,
    FIRST_INCLUDE,
    DEFINE,
    UNDEFINE,
    STANDARD,
    ARCH,
    GENCODE,
    RELOCATABLE,
    OPTIMISE_LINK,
    NO_CACHE,
    KEEP_HOST_CODE,
    SKIP_HEADER,
    NO_WARNINGS,
    LAYOUTS,
    ALL_HEADERS,
    EMBEDDED,
    LIBRARY,
    PASS,
    PASS_NUMBER,
    PASS_SWITCH,
    PASS_EACH,
    ALWAYS_ON,
    HOST_ONLY,
} action;

typedef struct option {
    const char *spellings;
    bool has_value;
    action action;
    const char *for_compiler, *for_linker; /* Followed by the value, if there is one. */
} option;

static const option options[] = {
    {"-I --include-path", true, INCLUDE_FOLDER, NULL, NULL},
    {"-isystem --system-include", true, SYSTEM_FOLDER, NULL, NULL},
    {"-include --pre-include", true, FIRST_INCLUDE, NULL, NULL},
    {"-D --define-macro", true, DEFINE, NULL, NULL},
    {"-U --undefine-macro", true, UNDEFINE, NULL, NULL},
    {"-std --std", true, STANDARD, NULL, NULL},
    {"-arch --arch --gpu-architecture -code --gpu-code", true, ARCH, NULL, NULL},
    {"-gencode --generate-code", true, GENCODE, NULL, NULL},
    {"-rdc --relocatable-device-code", true, RELOCATABLE, NULL, NULL},
    {"-dc --device-c -dlink --device-link", false, RELOCATABLE, NULL, NULL},
    {"-dlto --dlink-time-opt -lto --lto", false, OPTIMISE_LINK, NULL, NULL},
    {"--no-cache", false, NO_CACHE, NULL, NULL},
    {"--keep-host-code", false, KEEP_HOST_CODE, NULL, NULL},
    {"--layouts", false, LAYOUTS, NULL, NULL},
    {"--all-headers", false, ALL_HEADERS, NULL, NULL},
    {"--embedded", false, EMBEDDED, NULL, NULL},
    {"--skip-header", true, SKIP_HEADER, NULL, NULL},
    {"-w --disable-warnings", false, NO_WARNINGS, NULL, NULL},
    {"-l --library", true, LIBRARY, NULL, NULL},
    {"-lineinfo --generate-line-info", false, PASS, "-lineinfo", "-lineinfo"},
    {"-G --device-debug", false, PASS, "-G", "-g"},
    {"-use_fast_math --use_fast_math", false, PASS, "-use_fast_math", NULL},
    {"-restrict --restrict", false, PASS, "-restrict", NULL},
    {"-extra-device-vectorization --extra-device-vectorization", false, PASS,
     "-extra-device-vectorization", NULL},
    {"-Xptxas --ptxas-options", true, PASS_EACH, "-Xptxas=", "-Xptxas="},
    {"-diag-suppress --diag-suppress", true, PASS, "-diag-suppress=", NULL},
    {"-maxrregcount --maxrregcount", true, PASS_NUMBER, "-maxrregcount=", "-maxrregcount="},
    {"-ftz --ftz", true, PASS_SWITCH, "-ftz=", NULL},
    {"-fmad --fmad", true, PASS_SWITCH, "-fmad=", NULL},
    {"-prec-div --prec-div", true, PASS_SWITCH, "-prec-div=", NULL},
    {"-prec-sqrt --prec-sqrt", true, PASS_SWITCH, "-prec-sqrt=", NULL},
    {"-expt-relaxed-constexpr --expt-relaxed-constexpr", false, ALWAYS_ON,
     "-D__CUDACC_RELAXED_CONSTEXPR__", NULL},
    {"-extended-lambda --extended-lambda -expt-extended-lambda --expt-extended-lambda", false,
     ALWAYS_ON, "-D__CUDACC_EXTENDED_LAMBDA__", NULL},
    {"-O0 -O1 -O2 -O3 -m64", false, ALWAYS_ON, NULL, NULL},
    {"-Xcompiler --compiler-options -Xlinker --linker-options -ccbin --compiler-bindir -L "
     "--library-path -cudart --cudart -default-stream --default-stream -x --x -t --threads -MF -MT "
     "-Werror --Werror -O --optimize",
     true, HOST_ONLY, NULL, NULL},
    {"-g --debug -c --compile -shared --shared -pg -fPIC -fpic -pthread -fopenmp -Wall -Wextra "
     "-Wno-* -MD -MMD -MP -forward-unknown-to-host-compiler -allow-unsupported-compiler "
     "--allow-unsupported-compiler",
     false, HOST_ONLY, NULL, NULL},
};

typedef struct given {
    const option *option;
    const char *name, *value;
} given;

static const option *option_named(const char *name) {
    for (const option *o = options; o < options + COUNT_OF(options); o++)
        if (text_among(name, o->spellings)) return o;
    return NULL;
}

static _Noreturn void refuse(arena *a, given g, const char *expected) {
    arena_throw(a, KILN_ERROR_ARGUMENT, "'%s' is no value for %s, which takes %s", g.value, g.name,
                expected);
}

/* Every -I is searched before any -isystem. */
static void add_folder(arena *a, kiln_program *program, given g) {
    place folder = program_place(a, program, g.value);
    PUSH(a, program->include_folders, folder);
    if (g.option->action == SYSTEM_FOLDER) return;
    place *slot = program->include_folders.items + program->own_folder_count++;
    memmove(slot + 1, slot,
            (program->include_folders.count - program->own_folder_count) * sizeof *slot);
    *slot = folder;
}

static void add_macro(arena *a, kiln_program *program, given g) {
    const char *end = g.value;
    while (is_word_char(*end))
        end++;
    bool is_definition = g.option->action == DEFINE;
    if (end == g.value || is_digit(*g.value) || (*end && !(is_definition && strchr("=(", *end))) ||
        strpbrk(g.value, "\r\n") || text_ends(g.value, "\\"))
        refuse(a, g, is_definition ? "NAME or NAME=VALUE, on one line" : "a macro's name");
    PUSH(a, program->macros, text_format(a, "-%c%s", is_definition ? 'D' : 'U', g.value));
}

static void add_archs(arena *a, kiln_program *program, given g, const char *list) {
    string_list names = text_split(a, list, ',');
    if (!names.count) refuse(a, g, "an architecture such as sm_90");
    EACH (item, names) {
        program->wants_native |= text_equal(*item, "native");
        if (text_starts(*item, "arch=") || text_equal(*item, "native")) continue;
        const char *start = *item + (text_starts(*item, "code=") ? strlen("code=") : 0);
        start += strspn(start, "[\"\\");
        const char *name = arena_copy(a, start, strcspn(start, "]\"\\"));
        gpu_arch arch = arch_parse(name);
        if (!arch.number) refuse(a, g, "an architecture such as sm_90");
        program->optimise_link |= text_starts(name, "lto_");
        PUSH(a, program->archs, arch);
    }
}

static void ignore(arena *a, kiln_program *program, given g) {
    PUSH(a, program->notes,
         text_format(a, "note: ignoring %s%s%s, which concerns only host code\n", g.name,
                     *g.value ? " " : "", g.value));
}

static void pass_on(arena *a, kiln_program *program, given g) {
    uint64_t number;
    if (g.option->action == PASS_NUMBER && !text_to_u64(g.value, &number)) refuse(a, g, "a number");
    if (g.option->action == PASS_SWITCH && !text_among(g.value, "true false"))
        refuse(a, g, "true or false");
    PUSH(a, program->compiler_flags, text_format(a, "%s%s", g.option->for_compiler, g.value));
    if (g.option->for_linker)
        PUSH(a, program->linker_flags, text_format(a, "%s%s", g.option->for_linker, g.value));
}

/* nvcc splits a list at its commas, and NVRTC does not. */
static void pass_each(arena *a, kiln_program *program, given g) {
    string_list values = text_split(a, g.value, ',');
    EACH (value, values)
        pass_on(a, program, (given){g.option, g.name, *value});
}

static void apply(arena *a, kiln_program *program, given g) {
    if (g.option->has_value && !*g.value) refuse(a, g, "a value that is not empty");
    switch (g.option->action) {
    case INCLUDE_FOLDER:
    case SYSTEM_FOLDER: add_folder(a, program, g); break;
    case FIRST_INCLUDE: PUSH(a, program->first_includes, program_place(a, program, g.value)); break;
    case DEFINE:
    case UNDEFINE: add_macro(a, program, g); break;
    case STANDARD:
        if (!text_among(g.value, "c++11 c++14 c++17 c++20"))
            refuse(a, g, "c++11, c++14, c++17 or c++20");
        program->standard = (unsigned)(g.value[3] - '0') * 10 + (unsigned)(g.value[4] - '0');
        break;
    case GENCODE:
        if (!strstr(g.value, "code=")) refuse(a, g, "arch=compute_NN,code=sm_NN");
        add_archs(a, program, g, g.value);
        break;
    case ARCH: add_archs(a, program, g, g.value); break;
    case RELOCATABLE:
        if (*g.value && !text_among(g.value, "true false")) refuse(a, g, "true or false");
        program->relocatable = !text_equal(g.value, "false");
        break;
    case OPTIMISE_LINK: program->optimise_link = true; break;
    case LAYOUTS: program->wants_layouts = true; break;
    case EMBEDDED: program->is_embedded = true; break;
    case ALL_HEADERS: program->reads_all_headers = true; break;
    case NO_CACHE: program->no_cache = true; break;
    case KEEP_HOST_CODE: program->keep_host_code = true; break;
    case SKIP_HEADER: PUSH(a, program->skipped_headers, g.value); break;
    case NO_WARNINGS: program->no_warnings = true; break;
    case LIBRARY: /* The device runtime is linked whenever the code calls it. */
        if (!text_equal(g.value, "cudadevrt")) ignore(a, program, g);
        break;
    case PASS:
    case PASS_NUMBER:
    case PASS_SWITCH: pass_on(a, program, g); break;
    case PASS_EACH: pass_each(a, program, g); break;
    case ALWAYS_ON: /* But source can test whether it was asked for. */
        if (g.option->for_compiler) PUSH(a, program->macros, g.option->for_compiler);
        break;
    case HOST_ONLY: ignore(a, program, g); break;
    }
}

/* Splits "-std=c++17" and "-DN=4". The value is NULL if it is still to come. */
static given split(arena *a, const char *word) {
    if (text_equal(word, "-rdc")) return (given){option_named(word), word, "true"};
    const option *whole = option_named(word);
    if (whole) return (given){whole, word, whole->has_value ? NULL : ""};
    size_t length = strcspn(word, "=");
    given g = {.name = arena_copy(a, word, length),
               .value = word + length + (word[length] != '\0')};
    g.option = option_named(g.name);
    if (!g.option && word[1] && strchr("IDUlL", word[1])) {
        g = (given){.name = arena_copy(a, word, 2), .value = word + 2};
        g.option = option_named(g.name);
    }
    if (!g.option || !g.option->has_value)
        arena_throw(a, KILN_ERROR_ARGUMENT,
                    "unknown option '%s'; `kiln compile --help` lists those that Kiln takes", word);
    return g;
}

void program_add_option(arena *a, kiln_program *program, const char *word) {
    const char *unfinished = program->unfinished_option;
    program->unfinished_option = NULL;
    word = text_copy(a, word);
    if (unfinished) {
        apply(a, program, (given){option_named(unfinished), unfinished, word});
    } else if (word[0] != '-') {
        /* A bare -rdc means true, but nvcc's "-rdc true" has its value in the next word. */
        if (program->relocatable && text_among(word, "true false"))
            program->relocatable = text_equal(word, "true");
        else
            program_add_file(a, program, word);
    } else {
        given g = split(a, word);
        if (g.value)
            apply(a, program, g);
        else
            program->unfinished_option = word;
    }
}
