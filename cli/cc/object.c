#include "object.h"

#include "code_file.h"
#include "compile/object/demangle.h"
#include "layouts.h"
#include "os/file.h"
#include "preprocess.h"
#include "record_text.h"

static bool wants_dependencies(const tools *t) {
    return t->options->depfile.is_wanted || t->options->goal == LIST_DEPENDENCIES;
}

/* Those of the device half too, since __CUDA_ARCH__ may choose a header. */
static string_list files_read(const tools *t, const host_text *host,
                              const kiln_image_info *device) {
    arena *a = t->memory;
    string_list files = {0};
    map seen = {0};
    EACH (each, host->files) {
        const host_file *file = *each;
        bool is_real = !text_starts(file->name, "<") && file_is_there(a, file->name);
        bool is_left_out = file->is_system && t->options->depfile.omits_system_headers;
        if (is_real && map_add(a, &seen, path_real(a, file->name)) && !is_left_out)
            PUSH(a, files, file->name);
    }
    for (size_t i = 0; device && i < device->file_count; i++)
        if (map_add(a, &seen, path_real(a, device->files[i])))
            PUSH(a, files, device->file_names[i]);
    return files;
}

/* ---- .cpp and .c ---- */

static string_list make_plain(tools *t, cc_input source, const char *object) {
    arena *a = t->memory;
    string_list words = compiler_command(t, source.language), listing = {0};
    words_add(a, &words, preprocessor_flags(t));
    WORDS(a, words, "-x", source.language == C_SOURCE ? "c" : "c++", source.path);
    words_add(a, &listing, words);

    WORDS(a, words, "-c", "-o", object);
    if (object) tool_run(t, words);
    if (!wants_dependencies(t)) return (string_list){0};

    const char *text = scratch_name(t, ".ii");
    WORDS(a, listing, "-w", "-E", "-o", text);
    tool_run(t, listing);
    char *content = (char *)file_require(a, text, TEXT_BYTE_LIMIT).data;
    return files_read(t, host_text_read(a, content, (string_list){0}), NULL);
}

/* ---- .cu ---- */

/* nvcc rewrites host code so that it draws none of these, so -Werror must not stop at them. */
#define UNSEEN_UNDER_NVCC \
    "dangling-else empty-body logical-not-parentheses misleading-indentation " \
    "missing-declarations parentheses reorder unused-but-set-variable unused-variable"

static string_list leniency_for(const tools *t) {
    arena *a = t->memory;
    const char *given = text_format(a, " %s ", text_join(a, t->options->host_flags, " "));
    string_list warnings = text_split(a, UNSEEN_UNDER_NVCC, ' '), words = {0};
    if (!strstr(given, " -Werror")) return words;

    if (strstr(t->compiler, "clang")) PUSH(a, words, "-Wno-unknown-warning-option");
    EACH (warning, warnings)
        PUSH(a, words, text_format(a, "-Wno-error=%s", *warning));
    return words;
}

/* Without link-time optimisation, which would leave no symbols to read. */
static assembly compile_host_half(tools *t, span text) {
    arena *a = t->memory;
    const char *path = scratch_name(t, ".s");
    string_list words = compiler_command(t, CUDA_SOURCE);
    words_add(a, &words, leniency_for(t));
    WORDS(a, words, "-fno-lto", "-fno-verbose-asm", "-Wno-psabi", "-S",
          scratch_file(t, ".ii", text), "-o", path);
    tool_run(t, words);
    return assembly_read(a, file_require(a, path, TEXT_BYTE_LIMIT).data);
}

static void assemble(tools *t, buffer text, const char *object) {
    string_list words = compiler_command(t, LINKER_INPUT);
    WORDS(t->memory, words, "-fno-lto", "-w", "-Wa,--no-warn", "-c",
          scratch_file(t, ".s", (span){text.items, text.count}), "-o", object);
    tool_run(t, words);
}

/* With -arch, people expect a program that needs only the driver. */
static void note_what_is_not_embedded(arena *a, const char *path, const device_half *device,
                                      entry_list entries) {
    if (device->needs.count)
        command_say(KILN_LOG_WARNING,
                    "%s: note: it uses %s from another file, so the program needs NVRTC and "
                    "nvJitLink when it runs",
                    path, demangle_whole(a, device->needs.items[0]));

    EACH (e, entries) {
        if (!e->template_elsewhere) continue;
        command_say(KILN_LOG_WARNING,
                    "%s: note: %s is defined in another file. Unless that instantiates it, the "
                    "program needs NVRTC when it runs",
                    path, e->name);
        return;
    }
}

/* `#ifdef __CUDA_ARCH__` may hide all of it from the host compiler. */
static bool has_device_code(arena *a, const host_half *host, const char *path) {
    return host->has_device_code ||
           strstr(file_require(a, path, TEXT_BYTE_LIMIT).data, "__CUDA_ARCH__");
}

static string_list make_cuda(tools *t, const char *path, const char *object) {
    arena *a = t->memory;
    const cc_options *o = t->options;
    host_half host = host_half_of(host_preprocess(t, path), o->is_relocatable);
    device_half device = {0};
    bool has_device_half = has_device_code(a, &host, path);
    if (!object) {
        if (has_device_half) device = device_half_list(t, path, (entry_list){0});
        return files_read(t, host.text, device.on_disk);
    }

    span text = host_text_edited(host.text);
    assembly code = compile_host_half(t, text);
    entry_list entries = entries_of(&host, &code, o->is_relocatable);
    if (has_device_half || entries.count) {
        device = device_half_list(t, path, entries);
        device_half_build(t, &device, &host, entries);
        layouts_check(t, text, device.listing, entries);
    }
    if (o->archs.names_arch) note_what_is_not_embedded(a, path, &device, entries);

    buffer whole = assembly_edited(&code);
    record_write(t, &whole, path, &host, &device, entries);
    assemble(t, whole, object);
    return wants_dependencies(t) ? files_read(t, host.text, device.on_disk) : (string_list){0};
}

static string_list make_code_file(tools *t, const char *path, const char *output) {
    const kiln_image_info *image = device_code_alone(t, path);
    code_file_save(t->memory, image, t->options->code_ending, output);

    string_list files = {0};
    for (size_t i = 0; i < image->file_count; i++)
        PUSH(t->memory, files, image->file_names[i]);
    return files;
}

string_list object_make(tools *t, cc_input source, const char *object) {
    if (source.language != CUDA_SOURCE) return make_plain(t, source, object);

    file_require(t->memory, source.path, TEXT_BYTE_LIMIT); /* Says why, if it cannot be read. */
    if (object && t->options->code_ending) return make_code_file(t, source.path, object);
    return make_cuda(t, source.path, object);
}
