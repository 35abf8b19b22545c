#include "preprocess.h"

#include "base/embedded.h"
#include "os/file.h"

#include <stdlib.h>

static span span_of(const char *text) {
    return (span){text, strlen(text)};
}

const char *hooks_file(tools *t) {
    return scratch_file(t, "-hooks.h", span_of(embedded_text("cc/hooks.h")));
}

/* The prelude needs math_constants.h, but under nvcc a file has those names only if it asks. */
static const char *prelude_file(tools *t) {
    arena *a = t->memory;
    buffer text = {0};
    buffer_text(a, &text, embedded_text("cc/prelude.h"));

    const char *path = path_join(a, t->cuda.headers, "math_constants.h");
    string_list lines = text_split(a, file_require(a, path, TEXT_BYTE_LIMIT).data, '\n');
    EACH (line, lines)
        if (text_starts(*line, "#define "))
            buffer_format(a, &text, "#undef %s\n", text_split(a, *line, ' ').items[1]);
    return scratch_file(t, "-prelude.h", (span){text.items, text.count});
}

/* A folder with Kiln's headers for kernels, which are otherwise only inside the library. */
static const char *device_header_folder(tools *t) {
    arena *a = t->memory;
    const char *folder = scratch_name(t, "");
    int error = folder_create_all(a, path_join(a, folder, "kiln"), true);
    if (error) command_fail(a, "cannot make the folder %s: %s", folder, strerror(error));
    for (size_t i = 0; i < embedded_file_count; i++)
        if (text_starts(embedded_files[i].name, "kiln/"))
            file_save(a, path_join(a, folder, embedded_files[i].name),
                      span_of(embedded_files[i].text));
    return folder;
}

static span output_of(tools *t, string_list words, const char *input, const char *log) {
    const char *path = scratch_name(t, ".ii");
    WORDS(t->memory, words, "-E", "-x", "c++", input, "-o", path);
    if (!tool_try(t, words, log))
        command_fail(t->memory, "%s",
                     log ? file_require(t->memory, log, TEXT_BYTE_LIMIT).data : "");
    return file_require(t->memory, path, TEXT_BYTE_LIMIT);
}

/* The scratch folder's name must not reach the object, or no two builds would be the same. */
static void forget_scratch_folder(const tools *t, char *text) {
    const char *quoted = text_format(t->memory, "\"%s/", t->scratch);
    size_t length = strlen(t->scratch);
    for (char *c = text; (c = strstr(c, quoted)); c += length) {
        memset(c + 1, '/', length);
        memcpy(c + 1, GLUE_FOLDER, sizeof GLUE_FOLDER - 1); /* Any scratch folder is longer. */
    }
}

/* "-D__CUDA_ARCH_LIST__=800,900", from the first number in each -arch or -gencode. */
static const char *arch_list(const tools *t) {
    enum { PAST_NEWEST_ARCH = 1000 };
    bool is_named[PAST_NEWEST_ARCH] = {false};
    EACH (word, t->options->archs.words) {
        const char *mark = strchr(*word, '_');
        if (mark) is_named[strtoul(mark + 1, NULL, 10) % PAST_NEWEST_ARCH] = true;
    }

    string_list numbers = {0};
    for (unsigned arch = 0; arch < PAST_NEWEST_ARCH; arch++)
        if (is_named[arch]) PUSH(t->memory, numbers, text_format(t->memory, "%u", arch * 10));
    return text_format(t->memory, "-D__CUDA_ARCH_LIST__=%s", text_join(t->memory, numbers, ","));
}

host_text *host_preprocess(tools *t, const char *path) {
    arena *a = t->memory;
    string_list words = compiler_command(t, CUDA_SOURCE);
    WORDS(a, words, "-D__CUDACC__", "-D__NV_NO_HOST_COMPILER_CHECK=1", "-include", hooks_file(t),
          "-include", prelude_file(t), "-isystem", device_header_folder(t));
    if (t->options->archs.names_arch) PUSH(a, words, arch_list(t));
    words_add(a, &words, preprocessor_flags(t));

    span text = output_of(t, words, path, NULL);
    if (strlen(text.data) != text.size) command_fail(a, "%s has a NUL in a string", path);
    forget_scratch_folder(t, (char *)text.data);

    string_list toolkit = {0};
    PUSH(a, toolkit, GLUE_FOLDER);
    EACH (folder, t->header_folders)
        PUSH(a, toolkit, path_join(a, *folder, ""));
    return host_text_read(a, (char *)text.data, toolkit);
}

/* Kiln's tables have these as GCC 12 does with no options. */
#define MACROS_OF_OPTIONS \
    "__STRICT_ANSI__ __PIC__ __pic__ __PIE__ __pie__ __NO_INLINE__ __GXX_RTTI __DEPRECATED linux " \
    "unix"

/* These describe the compiler that reads the code, which is NVRTC. */
#define MACROS_OF_LANGUAGE "__cplusplus __cpp_* __STDC* __EXCEPTIONS __LP64__"

static const char *standard_option(arena *a, unsigned long cplusplus) {
    unsigned year = cplusplus > 201703   ? 20
                    : cplusplus > 201402 ? 17
                    : cplusplus > 201103 ? 14
                                         : 11;
    return text_format(a, "-std=c++%u", year);
}

/* Kiln has its own way with the compiler's headers, the standard library's and the system's. */
static bool is_standard_folder(arena *a, const char *path) {
    string_list marks = text_split(a,
                                   "stddef.h stdio.h syslimits.h cstdio hash_map __config_site "
                                   "bits/c++config.h bits/types.h",
                                   ' ');
    EACH (mark, marks)
        if (file_is_there(a, path_join(a, path, *mark))) return true;
    return text_equal(path, "/usr/local/include");
}

/* The -I and -isystem among the flags, each with its folder. */
static string_list folder_flags(arena *a, string_list flags) {
    string_list found = {0};
    for (size_t i = 0; i + 1 < flags.count; i++)
        if (text_among(flags.items[i], "-I -isystem"))
            WORDS(a, found, flags.items[i], flags.items[i + 1]);
    return found;
}

static bool has_folder(arena *a, string_list folders, const char *path) {
    EACH (folder, folders)
        if (text_equal(path_tidy(a, *folder), path_tidy(a, path))) return true;
    return false;
}

/* The user's, and those of CPATH or of a wrapper such as mpicxx. With -v each has an indented line
 * to itself. The toolkit's are the first of the system's. */
static string_list folders_in(const tools *t, const char *log) {
    arena *a = t->memory;
    string_list lines = text_split(a, file_require(a, log, TEXT_BYTE_LIMIT).data, '\n');
    string_list named = folder_flags(a, t->options->preprocessor_flags), words = {0};
    const char *option = "-I";
    EACH (line, lines) {
        const char *path = *line + 1;
        file_facts facts;
        if (**line != ' ' || file_examine(path, &facts) || !facts.is_folder) continue;

        bool is_toolkits = has_folder(a, t->header_folders, path);
        if (is_toolkits) option = "-isystem";
        if (has_folder(a, named, path) || !(is_toolkits || is_standard_folder(a, path)))
            WORDS(a, words, option, path);
    }
    return words;
}

string_list host_dialect_words(tools *t) {
    arena *a = t->memory;
    string_list words = compiler_command(t, CUDA_SOURCE), dialect = {0};
    WORDS(a, words, "-dM", "-v");
    words_add(a, &words, folder_flags(a, preprocessor_flags(t)));
    const char *log = scratch_name(t, ".log");
    string_list lines = text_split(a, output_of(t, words, "/dev/null", log).data, '\n');

    buffer directives = {0};
    string_list optional = text_split(a, MACROS_OF_OPTIONS, ' ');
    EACH (name, optional)
        buffer_format(a, &directives, "#undef %s\n", *name);

    EACH (line, lines) {
        if (!text_starts(*line, "#define ")) continue;
        const char *rest = *line + strlen("#define "),
                   *name = arena_copy(a, rest, strcspn(rest, " ("));
        if (text_equal(name, "__cplusplus"))
            PUSH(a, dialect, standard_option(a, strtoul(rest + strlen(name), NULL, 10)));
        if (!text_among(name, MACROS_OF_LANGUAGE)) buffer_format(a, &directives, "%s\n", *line);
    }
    WORDS(a, dialect, "--host-macros", directives.items);
    words_add(a, &dialect, folders_in(t, log));
    return dialect;
}
