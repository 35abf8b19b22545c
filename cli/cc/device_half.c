#include "device_half.h"

#include "base/build_options.h"
#include "base/digest.h"
#include "cc/record.h"
#include "compile/object/cubin.h"
#include "compile/object/demangle.h"
#include "embed/trial.h"
#include "preprocess.h"

enum { FIRST_WITH_BLACKWELL = 12080 };

/* With no -arch, code is wrong only if it is wrong for each of these. */
static const char *const checked_archs[] = {"-arch=sm_90a", "-arch=sm_100a", "-arch=sm_120a"};

static const char *named_archs(const tools *t) {
    return text_join(t->memory, t->options->archs.words, " ");
}

static bool uses_library_kernels(entry_list entries) {
    EACH (e, entries)
        if (e->is_librarys) return true;
    return false;
}

/* With __CUDACC_RTC__, the project's files would take another branch than under nvcc. */
static request request_for(tools *t, const char *path) {
    request wanted = {.words = host_dialect_words(t)};
    WORDS(t->memory, wanted.words, "-U__CUDACC_RTC__", "-U__USE_FAST_MATH__");
    if (t->options->is_relocatable) PUSH(t->memory, wanted.words, "-rdc=true");
    words_add(t->memory, &wanted.words, t->options->device_words);
    PUSH(t->memory, wanted.words, path);
    return wanted;
}

const kiln_image_info *device_code_alone(tools *t, const char *path) {
    arena *a = t->memory;
    const cc_options *o = t->options;
    string_list words = {0};
    words_add(a, &words, o->archs.words);
    if (o->all_archs) PUSH(a, words, text_format(a, "-arch=%s", o->all_archs));
    if (!text_equal(o->code_ending, ".cubin")) PUSH(a, words, "--keep-ptx");
    if (o->warnings_are_errors) PUSH(a, words, "-Werror=all-warnings");

    /* A part has a symbol with its number, and may be linked with any other. */
    if (o->is_relocatable || o->keeps_device_functions) {
        uint32_t number = (uint32_t)digest_to_number(digest_of(path, strlen(path)));
        PUSH(a, words, text_format(a, "--part=%u", number));
    }

    request wanted = request_for(t, path);
    return build_from_disk(a, &wanted, text_join(a, words, " "));
}

device_half device_half_list(tools *t, const char *path, entry_list entries) {
    arena *a = t->memory;
    const cc_options *o = t->options;
    request wanted = request_for(t, path);
    PUSH(a, wanted.words, "--device-half");
    if (uses_library_kernels(entries)) PUSH(a, wanted.words, "--read-libraries");

    const char *archs = o->archs.names_arch ? named_archs(t) : checked_archs[0];
    device_half device = {
        .on_disk =
            build_from_disk(a, &wanted, text_format(a, "--list-files --all-headers -w %s", archs))};
    device.sources = embedding_of(a, device.on_disk, wanted.words, (string_list){0}, "");
    return device;
}

/* ---- Building ---- */

typedef struct trial {
    tools *tools;
    embedding sources; /* With the instances. */
    const kiln_image_info *whole, *part;
} trial;

static embedding with_instances(arena *a, embedding sources, entry_list entries) {
    string_list words = {0};
    words_add(a, &words, sources.words);
    EACH (e, entries) {
        if (!e->is_instance || e->template_elsewhere) continue;
        if (e->kind == CC_KERNEL)
            PUSH(a, sources.kernels, e->name);
        else
            WORDS(a, words, "--variable", e->name);
    }
    sources.words = words;
    return sources;
}

/* A unit that cannot be whole needs others, and is a part. */
static kiln_status try_build(trial *r, const char *archs) {
    arena *a = r->tools->memory;
    kiln_status status =
        embedded_try(a, &r->sources, text_format(a, "--layouts %s", archs), &r->whole);
    if (status != KILN_ERROR_LINK) return status;
    return embedded_try(a, &r->sources, text_format(a, "--layouts --part=0 %s", archs), &r->part);
}

static void build(trial *r) {
    const tools *t = r->tools;
    bool names_arch = t->options->archs.names_arch;
    kiln_status status = try_build(r, names_arch ? named_archs(t) : checked_archs[0]);
    if (status == KILN_OK) return;

    const char *message = with_names_on_disk(t->memory, &r->sources, kiln_last_error());
    bool knows_newer = !names_arch && t->cuda.version >= FIRST_WITH_BLACKWELL;
    for (size_t i = 1; knows_newer && i < COUNT_OF(checked_archs); i++)
        if (try_build(r, checked_archs[i]) == KILN_OK) return;
    command_fail(t->memory, "%s", message);
}

/* Only relocatable code shows the functions that other units may call. */
static void build_for_offers(trial *r) {
    arena *a = r->tools->memory;
    const char *options = text_format(a, "-w --part=0 -arch=%s", r->whole->targets[0]->arch);
    if (embedded_try(a, &r->sources, options, &r->part) != KILN_OK)
        command_fail(a, "%s", with_names_on_disk(a, &r->sources, kiln_last_error()));
}

/* ---- Symbols ---- */

static bool is_kilns(const char *mangled) {
    return strstr(mangled, "kiln_facts_") || strstr(mangled, "kiln_unit_");
}

/* Tables of the compiler's and constants of the toolkit's never change. */
static bool may_change(arena *a, const cubin_symbol *s) {
    return s->kind == VARIABLE_SYMBOL &&
           !text_among(s->name, "_ZT* __cudart_* __unnamed_* __func__* __PRETTY_FUNCTION__*") &&
           !text_among(demangle(a, s->name).name, "cuda::* thrust::* cub::* std::*");
}

static void read_symbols(arena *a, device_half *device, const kiln_image_info *image) {
    map defined = {0}, needed = {0};
    string_list undefined = {0};
    for (size_t i = 0; i < image->target_count; i++) {
        const kiln_target *target = image->targets[i];
        for (size_t j = 0; j < target->code_count; j++) {
            span bytes = {target->codes[j]->cubin, target->codes[j]->cubin_size};
            cubin code = cubin_read(a, bytes, "NVRTC's output");
            EACH (s, code.symbols) {
                if (is_kilns(s->name)) continue;
                device->has_variables |= may_change(a, s);
                if (s->kind == UNDEFINED_SYMBOL) PUSH(a, undefined, s->name);

                /* A second code is the device library's, which no other unit needs from here. */
                bool is_defined = s->kind != UNDEFINED_SYMBOL && s->binding != LOCAL_BINDING;
                if (is_defined && map_add(a, &defined, s->name) && j == 0)
                    PUSH(a, device->offers, s->name);
            }
        }
    }

    EACH (name, undefined)
        if (!map_get(&defined, *name) && !symbol_is_from_driver(*name) &&
            !symbol_is_from_device_runtime(*name) && map_add(a, &needed, *name))
            PUSH(a, device->needs, *name);
}

void device_half_build(tools *t, device_half *device, const host_half *host, entry_list entries) {
    arena *a = t->memory;
    trial r = {t, with_instances(a, device->sources, entries), NULL, NULL};
    build(&r);

    const kiln_image_info *checked = r.whole ? r.whole : r.part;
    if (t->options->warnings_are_errors && log_has_warning(checked->log))
        command_fail(a, "stopping at those warnings, as -Werror all-warnings asks");
    device->listing = checked->targets[0];
    if (r.whole && t->options->archs.names_arch)
        device->bundle = (span){r.whole->bundle, r.whole->bundle_size};

    if (r.whole && host->has_shared_functions) build_for_offers(&r);
    read_symbols(a, device, r.part ? r.part : r.whole);

    /* What a template needs shows only in an instance. */
    if (host->templates.count) words_add(a, &device->possible_needs, host->declared);

    /* Whole code drops a function that no kernel calls, with all that it needs. But the functions
     * of a file with no kernel are there for others. */
    if (!r.whole || !device->listing->kernel_count) return;
    EACH (name, device->needs)
        PUSH(a, device->possible_needs, symbol_unqualified_name(a, *name).text);
    device->needs.count = 0;
}
