#include "tools.h"

#include "base/cuda_versions.h"
#include "os/file.h"
#include "os/spawn.h"

#include <stdio.h>

static const char *compiler_named(arena *a, const char *given) {
    if (!given) return "c++";
    file_facts facts;
    bool is_folder = strchr(given, '/') && !file_examine(given, &facts) && facts.is_folder;
    return is_folder ? path_join(a, given, "g++") : given;
}

static string_list header_folders_of(arena *a, const kiln_compiler_info *cuda) {
    string_list folders = {0};
    if (!cuda->headers) return folders;

    /* CUDA 12 has a wheel, with a folder of its own, for each part. */
    if (text_ends(cuda->headers, "/cuda_runtime/include"))
        return path_glob(a, path_tidy(a, path_join(a, cuda->headers, "../../*/include")));

    PUSH(a, folders, cuda->headers);
    if (cuda->cccl && !text_equal(cuda->cccl, cuda->headers)) PUSH(a, folders, cuda->cccl);
    return folders;
}

tools tools_find(arena *a, const cc_options *options) {
    tools t = {.memory = a,
               .options = options,
               .compiler = compiler_named(a, options->compiler),
               .cuda.size = sizeof t.cuda};
    command_check(a, kiln_compiler_get_info(&t.cuda));
    t.runtime = runtime_find(a, &t.cuda);

    bool has_headers = false;
    t.header_folders = header_folders_of(a, &t.cuda);
    EACH (folder, t.header_folders)
        has_headers |= file_is_there(a, path_join(a, *folder, "crt/host_defines.h"));
    if (!has_headers || !(t.runtime.archive || t.runtime.shared))
        command_fail(a,
                     "the CUDA runtime or its headers are not installed with %s. Install them "
                     "with\n  %s",
                     t.cuda.nvrtc, toolkit_install_command(t.cuda.version / 1000));
    return t;
}

const char *scratch_name(tools *t, const char *ending) {
    if (!t->scratch) t->scratch = temporary_folder(t->memory);
    return text_format(t->memory, "%s/%u%s", t->scratch, ++t->scratch_count, ending);
}

const char *scratch_file(tools *t, const char *ending, span content) {
    const char *path = scratch_name(t, ending);
    int error = file_replace(t->memory, path, content, true);
    if (error) command_fail(t->memory, "cannot write %s: %s", path, strerror(error));
    return path;
}

string_list compiler_command(const tools *t, language of) {
    string_list words = {0};
    PUSH(t->memory, words, t->compiler);
    if (t->options->standard && of != C_SOURCE && of != LINKER_INPUT)
        PUSH(t->memory, words, t->options->standard);
    words_add(t->memory, &words, t->options->host_flags);
    return words;
}

string_list toolkit_flags(const tools *t) {
    arena *a = t->memory;
    string_list words = {0};
    EACH (folder, t->header_folders)
        WORDS(a, words, "-isystem", *folder);
    return words;
}

string_list preprocessor_flags(const tools *t) {
    arena *a = t->memory;
    unsigned major = t->cuda.version / 1000, minor = t->cuda.version % 1000 / 10;
    string_list words = toolkit_flags(t), given = t->options->preprocessor_flags;

    /* NVRTC does not tell its build's number, so this stands for the last of its release. */
    WORDS(a, words, "-D__NVCC__", "-D__CUDACC_VER_BUILD__=999",
          text_format(a, "-D__CUDACC_VER_MAJOR__=%u", major),
          text_format(a, "-D__CUDACC_VER_MINOR__=%u", minor),
          text_format(a, "-D__CUDA_API_VER_MAJOR__=%u", major),
          text_format(a, "-D__CUDA_API_VER_MINOR__=%u", minor));
    if (t->options->is_relocatable) PUSH(a, words, "-D__CUDACC_RDC__");

    /* As in the device half, an -I of another toolkit must not bring in another version. */
    for (size_t i = 0; i < given.count; i++) {
        bool is_toolkit = text_equal(given.items[i], "-I") && i + 1 < given.count &&
                          file_is_there(a, path_join(a, given.items[i + 1], "cuda_runtime_api.h"));
        PUSH(a, words, is_toolkit ? "-isystem" : given.items[i]);
    }
    return words;
}

int tool_start(const tools *t, string_list words, const char *log) {
    if (t->options->is_verbose) (void)fprintf(stderr, "#$ %s\n", text_join(t->memory, words, " "));
    return program_start(t->memory, words, log);
}

bool tool_try(const tools *t, string_list words, const char *log) {
    return program_wait(t->memory, tool_start(t, words, log), words.items[0]);
}

void tool_run(const tools *t, string_list words) {
    if (!tool_try(t, words, NULL)) command_fail(t->memory, "%s", "");
}
