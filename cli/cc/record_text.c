#include "record_text.h"

#include "cc/record.h"
#include "compile/object/demangle.h"
#include "os/file.h"

#define RECORD "kiln_cc_record"
#define NAME_MARKER ".device_name"

typedef struct writer {
    tools *tools;
    arena *memory;
    buffer *out, constants;
    size_t constant_count;
} writer;

static void add_pointer(writer *w, const char *mangled) {
    buffer_format(w->memory, w->out, "\t.8byte %s\n", mangled ? mangled : "0");
}

static void add_number(writer *w, size_t number) {
    buffer_format(w->memory, w->out, "\t.8byte %zu\n", number);
}

/* In octal, which every assembler reads alike. */
static const char *quoted(arena *a, const char *text) {
    buffer out = {0};
    for (const unsigned char *c = (const unsigned char *)text; *c; c++)
        buffer_format(a, &out, *c < ' ' || *c > '~' || strchr("\"\\", *c) ? "\\%03o" : "%c", *c);
    return text_format(a, "\"%s\"", buffer_string(&out));
}

static void add_constant(writer *w, const char *directive, const char *text) {
    const char *label = text_format(w->memory, ".Lkiln_constant_%zu", w->constant_count++);
    buffer_format(w->memory, &w->constants, "%s:\n\t%s %s\n", label, directive,
                  quoted(w->memory, text));
    add_pointer(w, label);
}

static void add_text(writer *w, const char *text) {
    add_constant(w, ".asciz", text);
}

static void add_bytes(writer *w, span bytes) {
    add_constant(w, ".incbin", scratch_file(w->tools, ".bin", bytes));
}

static void add_texts(writer *w, string_list texts) {
    buffer all = {0};
    EACH (text, texts)
        buffer_add(w->memory, &all, *text, strlen(*text) + 1);
    add_bytes(w, (span){buffer_string(&all), all.count + 1});
}

/* ---- Markers ---- */

/* "ns::k" gives _ZN2ns1kE.kernel_template. */
static const char *template_marker(arena *a, const char *name) {
    string_list parts = text_split(a, name, ':');
    if (parts.count == 1) return text_format(a, "%s" TEMPLATE_MARKER, name);

    EACH (part, parts)
        *part = text_format(a, "%zu%s", strlen(*part), *part);
    return text_format(a, "_ZN%sE" TEMPLATE_MARKER, text_join(a, parts, ""));
}

/* NULL for a name such as an operator's. */
static const char *name_marker(arena *a, const char *name) {
    return *name && text_equal(name, bare_name(a, name)) ? text_format(a, "%s" NAME_MARKER, name)
                                                         : NULL;
}

/* Protected, so that a library keeps its own function when another has one of that name. */
static void offer(writer *w, map *offered, const char *marker) {
    if (map_add(w->memory, offered, marker))
        buffer_format(w->memory, w->out, "\t.weak %s\n\t.protected %s\n\t.type %s, %%object\n%s:\n",
                      marker, marker, marker, marker);
}

static void add_markers(writer *w, const host_half *host, const device_half *device) {
    map offered = {0};
    EACH (mangled, device->offers) {
        offer(w, &offered, text_format(w->memory, "%s" CODE_MARKER, *mangled));

        const char *by_name =
            name_marker(w->memory, symbol_unqualified_name(w->memory, *mangled).text);
        if (by_name) offer(w, &offered, by_name);
    }
    EACH (name, host->templates)
        offer(w, &offered, template_marker(w->memory, *name));
}

/* ---- The record ---- */

static void add_entry(writer *w, const entry *e) {
    /* Hidden, since each library may have a CUDA runtime of its own. */
    if (e->is_folded)
        buffer_format(w->memory, w->out, "\t.weak %s\n\t.hidden %s\n\t.hidden %s\n", e->symbol,
                      e->symbol, e->slot);

    add_number(w, e->kind);
    add_text(w, e->name);
    add_number(w, e->is_instance);
    add_pointer(w, e->symbol);
    add_pointer(w, e->slot);
    add_pointer(w,
                e->template_elsewhere ? template_marker(w->memory, e->template_elsewhere) : NULL);
}

static void add_runtime(writer *w) {
    static const char *const functions[] = {
        "__cudaRegisterFatBinary",  "__cudaRegisterFunction",     "__cudaRegisterVar",
        "__cudaRegisterManagedVar", "__cudaRegisterFatBinaryEnd", "__cudaInitModule",
        "__cudaUnregisterFatBinary"};
    buffer_text(w->memory, w->out, "\t.hidden __dso_handle\n");
    add_pointer(w, "__dso_handle");
    add_pointer(w, "__cxa_atexit");
    for (size_t i = 0; i < COUNT_OF(functions); i++)
        add_pointer(w, functions[i]);
}

static void add_device_half(writer *w, const device_half *device) {
    arena *a = w->memory;
    const request *archs = &w->tools->options->archs;
    string_list words = {0}, files = {0};
    words_add(a, &words, device->sources.words);
    words_add(a, &words, archs->words);
    EACH (file, device->sources.files)
        WORDS(a, files, file->name, file->text);
    add_texts(w, words);
    add_texts(w, files);

    add_number(w, archs->names_arch);
    if (device->bundle.data)
        add_bytes(w, device->bundle);
    else
        add_pointer(w, NULL);
    add_number(w, device->bundle.size);
    add_number(w, device->has_variables);
}

/* These are weak, so they may be missing, and take no member out of an archive. */
static void add_possible_needs(writer *w, string_list names) {
    EACH (name, names) {
        const char *marker = name_marker(w->memory, *name);
        if (marker) buffer_format(w->memory, w->out, "\t.weak %s\n", marker);
        add_pointer(w, marker);
    }
}

void record_write(tools *t, buffer *to, const char *path, const host_half *host,
                  const device_half *device, entry_list entries) {
    arena *a = t->memory;
    writer w = {.tools = t, .memory = a, .out = to};
    buffer_text(a, to, "\n\t.section .data.rel.ro.kiln,\"aw\",%progbits\n\t.balign 8\n");
    add_markers(&w, host, device);

    buffer_text(a, to, RECORD ":\n");
    add_number(&w, CC_RECORD_VERSION);
    add_text(&w, path_name(path));
    add_runtime(&w);
    add_device_half(&w, device);
    add_pointer(&w, ".Lkiln_entries");
    add_number(&w, entries.count);
    add_pointer(&w, ".Lkiln_needs");
    add_number(&w, device->needs.count);
    add_number(&w, device->possible_needs.count);

    buffer_text(a, to, ".Lkiln_entries:\n");
    EACH (e, entries)
        add_entry(&w, e);
    buffer_text(a, to, ".Lkiln_needs:\n");
    EACH (mangled, device->needs)
        add_pointer(&w, text_format(a, "%s" CODE_MARKER, *mangled));
    add_possible_needs(&w, device->possible_needs);

    buffer_format(a, to, "\t.section .rodata.kiln,\"a\",%%progbits\n%s", w.constants.items);
}
