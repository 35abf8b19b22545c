#include "link.h"

#include "base/embedded.h"
#include "os/file.h"
#include "os/process.h"
#include "preprocess.h"
#include "record_text.h"

#include <stdio.h>

#define HOOK_LINE "KILN_HOOK("

/* So that plain .cpp files, whatever compiled them, call the hooks too. */
static const char *wrap_flag(arena *a) {
    buffer flag = {0};
    map seen = {0};
    buffer_text(a, &flag, "-Wl");
    string_list lines = text_split(a, embedded_text("cc/hooks.h"), '\n');
    EACH (line, lines) {
        if (!text_starts(*line, HOOK_LINE)) continue;
        const char *start = *line + strlen(HOOK_LINE),
                   *name = arena_copy(a, start, strcspn(start, ","));
        if (map_add(a, &seen, name)) buffer_format(a, &flag, ",--wrap=%s", name);
    }
    return flag.items;
}

static const char *runtime_folder(const tools *t) {
    return path_folder(t->memory, t->runtime.archive ? t->runtime.archive : t->runtime.shared);
}

static void add_shared_library(arena *a, string_list *words, const char *path) {
    WORDS(a, *words, path, text_format(a, "-Wl,-rpath,%s", path_folder(a, path)));
}

string_list link_flags(const tools *t) {
    arena *a = t->memory;
    string_list words = {0}, own = libraries_loaded(a, "libkiln.so");
    if (!own.count) command_fail(a, "cannot tell where libkiln.so is");
    PUSH(a, words, wrap_flag(a));
    add_shared_library(a, &words, path_real(a, own.items[0]));

    const char *kind = t->options->runtime_kind, *folder = runtime_folder(t);
    WORDS(a, words, text_format(a, "-L%s", folder), text_format(a, "-L%s/stubs", folder));
    bool is_shared = t->runtime.shared && (text_equal(kind, "shared") || !t->runtime.archive);
    if (text_equal(kind, "none")) return words;

    if (is_shared)
        add_shared_library(a, &words, t->runtime.shared);
    else
        WORDS(a, words, t->runtime.archive, "-lrt", "-lpthread", "-ldl");
    return words;
}

/* NVIDIA's wheels have libcublas.so.13, but no libcublas.so for -lcublas to find. */
static void add_link_flag(const tools *t, string_list *words, const char *flag) {
    arena *a = t->memory;
    if (text_equal(flag, "-lcudadevrt")) return; /* Kiln links it where device code calls it. */

    string_list versions = {0};
    const char *name = text_format(a, "lib%s.so", flag + 2);
    bool is_lacking =
        text_starts(flag, "-l") && !file_is_there(a, path_join(a, runtime_folder(t), name));
    EACH (folder, t->header_folders)
        if (is_lacking && !versions.count)
            versions = path_glob(a, text_format(a, "%s/lib/%s.*", path_folder(a, *folder), name));

    if (versions.count)
        add_shared_library(a, words, versions.items[0]);
    else
        PUSH(a, *words, flag);
}

/* Every object from a .cu file has the hooks. This is for a program that has no such object. */
static const char *hooks_object(tools *t) {
    arena *a = t->memory;
    const char *object = scratch_name(t, ".o");
    string_list words = {0};
    WORDS(a, words, t->compiler, "-w", "-fPIC", "-c", "-x", "c++", hooks_file(t), "-o", object,
          text_format(a, "-D__CUDACC_VER_MAJOR__=%u", t->cuda.version / 1000));
    tool_run(t, words);
    return object;
}

/* As under nvcc, the order of objects and libraries does not matter. */
static string_list link_command(tools *t, string_list inputs, const char *output) {
    arena *a = t->memory;
    const cc_options *o = t->options;
    string_list words = compiler_command(t, LINKER_INPUT);
    if (o->is_shared) PUSH(a, words, "-shared");
    EACH (folder, o->library_folders)
        PUSH(a, words, text_format(a, "-L%s", *folder));

    WORDS(a, words, "-o", output, "-Wl,--start-group");
    words_add(a, &words, inputs);
    PUSH(a, words, hooks_object(t));
    EACH (flag, o->link_flags)
        add_link_flag(t, &words, *flag);
    words_add(a, &words, link_flags(t));
    if (!strstr(path_name(t->compiler), "++")) WORDS(a, words, "-lstdc++", "-lm");
    PUSH(a, words, "-Wl,--end-group");
    return words;
}

static bool names_marker(const char *text) {
    return strstr(text, CODE_MARKER) || strstr(text, TEMPLATE_MARKER);
}

static const char *said_in(arena *a, const char *log) {
    return file_require(a, log, TEXT_BYTE_LIMIT).data;
}

static _Noreturn void refuse_missing_code(arena *a) {
    command_fail(a, "a name that ends in " CODE_MARKER " or " TEMPLATE_MARKER
                    " is one that no file defines for the device. Add the object that does, which "
                    "`kiln cc` must have compiled, or mark the function __device__");
}

/* A shared library may leave host symbols undefined, but no device function. Returns whether it has
 * neither, and so is linked. */
static bool link_strictly(tools *t, string_list usual, const char *log) {
    arena *a = t->memory;
    string_list words = {0};
    words_add(a, &words, usual);
    PUSH(a, words, "-Wl,-z,defs");
    if (tool_try(t, words, log)) return true;

    string_list lines = text_split(a, said_in(a, log), '\n');
    EACH (line, lines)
        if (names_marker(*line)) (void)fprintf(stderr, "%s\n", *line);
    if (names_marker(said_in(a, log))) refuse_missing_code(a);
    return false;
}

void link_program(tools *t, string_list inputs, const char *output) {
    arena *a = t->memory;
    string_list words = link_command(t, inputs, output);
    const char *log = scratch_name(t, ".log");
    bool is_linked =
        (t->options->is_shared && link_strictly(t, words, log)) || tool_try(t, words, log);

    const char *said = said_in(a, log);
    (void)fputs(said, stderr);
    if (!is_linked && names_marker(said)) refuse_missing_code(a);
    if (!is_linked && strstr(said, "__cudaRegisterLinkedBinary"))
        command_fail(a, "an object or archive is from `nvcc -dc`, and needs nvcc's device link. "
                        "Compile its source with `kiln cc`, or take the library's shared form");
    if (!is_linked) command_fail(a, "%s", "");
}
