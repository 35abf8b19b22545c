/* kiln_image_build(): the cache key, the architectures, and putting their targets together. */
#include "base/embedded.h"
#include "base/handles.h"
#include "compile/nvrtc/messages.h"
#include "compile/target.h"
#include "nvidia/driver.h"
#include "os/file.h"
#include "os/thread.h"

#include <stdlib.h>

enum { DEFAULT_ARCH = 75 };

/* One architecture of a build. */
typedef struct job {
    const kiln_program *program;
    const input *inputs;
    toolkit *kit;
    gpu_arch arch;
    bool is_for_gpu; /* A GPU of `arch` must run it, by whatever NVRTC can make. */
    bool keeps_ptx;
    arena *memory;
    build_product product;
} job;

static void hash_list(hasher *h, string_list list) {
    hasher_add(h, &list.count, sizeof list.count);
    EACH (text, list)
        hasher_text(h, *text);
}

static void hash_place(hasher *h, const char *label, place where) {
    hasher_text(h, label);
    hasher_text(h, where.name);
    hasher_text(h, where.path ? where.path : "");
}

static void hash_input(hasher *h, const char *label, const input *in) {
    hash_place(h, label, in->where);
    hasher_add(h, &in->content.size, sizeof in->content.size);
    hasher_add(h, in->content.data, in->content.size);
}

static digest key_of(arena *a, const job *j) {
    const kiln_program *p = j->program;
    hasher h = hasher_start();
    hasher_text(&h, text_format(a, "%d %s %s %d %s %d%d c++%u %d%d%d%d%d%d%d", KILN_VERSION,
                                embedded_fingerprint, PROCESSOR_NAME, OS_IS_WINDOWS,
                                arch_name(a, j->arch), j->is_for_gpu, j->keeps_ptx, p->standard,
                                p->relocatable, p->optimise_link, p->keep_host_code, p->no_warnings,
                                p->wants_layouts, p->is_embedded, p->reads_all_headers));
    hasher_text(&h, j->kit->identity);
    const string_list lists[] = {p->wanted,         p->macros,       p->skipped_headers,
                                 p->compiler_flags, p->linker_flags, p->notes};
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        hash_list(&h, lists[i]);
    EACH (folder, p->include_folders)
        hash_place(&h, "-I", *folder);
    EACH (first, p->first_includes)
        hash_place(&h, "-include", *first);
    EACH (header, p->headers)
        hash_input(&h, "header", header);
    for (size_t i = 0; i < p->units.count; i++)
        hash_input(&h, "unit", &j->inputs[i]);
    return hasher_finish(&h);
}

/* A GPU that NVRTC does not know gets the newest architecture before it. */
static gpu_arch supported_arch(arena *a, const job *j, const nvrtc_api *nvrtc) {
    unsigned best = 0;
    for (int i = 0; i < nvrtc->arch_count; i++)
        if ((unsigned)nvrtc->archs[i] <= j->arch.number)
            best = MAX(best, (unsigned)nvrtc->archs[i]);
    if (best == j->arch.number) return j->arch;
    if (best && j->is_for_gpu) return (gpu_arch){.number = best};
    bool twelve_would_do = !best && j->kit->major > 12 && j->arch.number >= 50;
    arena_throw(a, KILN_ERROR_UNSUPPORTED,
                "%s is %s NVRTC " VERSION_FORMAT " (%s), which builds for sm_%d to sm_%d%s%s",
                arch_name(a, j->arch), best ? "unknown to" : "too old for",
                VERSION_PARTS(nvrtc->version), j->kit->nvrtc, nvrtc->archs[0],
                nvrtc->archs[nvrtc->arch_count - 1],
                twelve_would_do ? ". NVRTC 12 would do:\n  " : "",
                twelve_would_do ? toolkit_install_command(12) : "");
}

static void compile_job(arena *a, void *context) {
    job *j = context;
    build_settings settings = {
        .program = j->program, .kit = j->kit, .nvrtc = toolkit_compiler(a, j->kit)};
    settings.arch = supported_arch(a, j, settings.nvrtc);
    bool needs_ptx = !arch_cubin_runs(settings.arch, j->arch.number);
    settings.keeps_ptx = j->keeps_ptx || needs_ptx;
    settings.headers = standard_headers(a, j->kit);
    size_t count = j->program->units.count;
    log_message(KILN_LOG_INFO, "compiling %s%s for %s", j->inputs->where.name,
                count > 1 ? " and more" : "", arch_name(a, settings.arch));
    j->product = target_build(a, &settings, j->inputs, count, needs_ptx);
}

static kiln_status run_job(void *context, size_t index, unsigned worker) {
    (void)index, (void)worker;
    return arena_run(((job *)context)->memory, compile_job, context);
}

/* On a thread of Kiln's, so that neither the caller's stack nor its locale is involved. */
static build_product build_cold(arena *a, void *context) {
    job *j = context;
    j->memory = a;
    arena_check(a, parallel_for(1, 1, run_job, j));
    return j->product;
}

typedef struct order {
    const kiln_program *program;
    const char *arch;
    kiln_image **image;
} order;

static int by_age(const void *left, const void *right) {
    const gpu_arch *l = left, *r = right;
    return l->number != r->number ? (l->number > r->number) - (l->number < r->number)
                                  : l->variant[0] - r->variant[0];
}

typedef LIST(job) job_list;

static job_list plan_jobs(arena *a, const order *o, const input *inputs) {
    job_list jobs = {0};
    job next = {.program = o->program,
                .inputs = inputs,
                .arch = {.number = DEFAULT_ARCH},
                .is_for_gpu = o->arch != NULL};
    size_t count = o->program->archs.count;
    gpu_arch *archs = arena_copy(a, o->program->archs.items, count * sizeof *archs);
    qsort(archs, count, sizeof *archs, by_age);
    if (o->arch) {
        next.arch = arch_parse(o->arch);
        if (!next.arch.number)
            arena_throw(a, KILN_ERROR_ARGUMENT,
                        "'%s' is not an architecture; write one such as sm_90", o->arch);
        for (size_t i = 0; i < count; i++)
            if (archs[i].variant[0] && arch_cubin_runs(archs[i], next.arch.number))
                next.arch.variant[0] = archs[i].variant[0];
    }
    if (!o->arch && o->program->wants_native)
        arena_throw(a, KILN_ERROR_ARGUMENT,
                    "the architecture 'native' needs a build for a device; to build without one, "
                    "name an architecture such as sm_90");
    if (o->arch || !count) PUSH(a, jobs, next);
    for (size_t i = 0; !o->arch && i < count; i++) {
        next.arch = archs[i];
        if (i == 0 || by_age(&archs[i - 1], &archs[i])) PUSH(a, jobs, next);
    }
    /* The newest plain architecture keeps its PTX. */
    for (size_t i = jobs.count; !o->arch && i--;)
        if ((jobs.items[i].keeps_ptx = !jobs.items[i].arch.variant[0])) break;
    return jobs;
}

static const input *read_inputs(arena *a, const kiln_program *program) {
    if (program->unfinished_option)
        arena_throw(a, KILN_ERROR_ARGUMENT, "the option %s has no value",
                    program->unfinished_option);
    if (!program->units.count)
        arena_throw(a, KILN_ERROR_ARGUMENT, "the program is empty; add a file or a source to it");
    input *inputs = arena_copy(a, program->units.items, program->units.count * sizeof *inputs);
    for (input *in = inputs; in < inputs + program->units.count; in++)
        if (in->where.path)
            in->content = file_require(
                a, in->where.path, in->kind == SOURCE_INPUT ? SOURCE_BYTE_LIMIT : IMAGE_BYTE_LIMIT);
    return inputs;
}

static kiln_image *image_of(arena *a, build_product product) {
    if (product.image) return product.image;
    arena_check(a, image_create(product.bundle, "the new image", &product.image));
    return own_image(a, product.image);
}

static build_product merge(arena *a, job_list jobs) {
    LIST(const kiln_target *) targets = {0};
    buffer log = {0};
    map said = {0};
    EACH (j, jobs) {
        kiln_image_info one = image_of(a, j->product)->info;
        PUSH(a, targets, one.targets[0]);
        diagnostic_list messages = diagnostics_of(a, one.log);
        EACH (message, messages)
            if (map_add(a, &said, message->text)) buffer_format(a, &log, "%s\n", message->text);
    }
    kiln_image_info all = {
        .log = buffer_string(&log), .target_count = targets.count, .targets = targets.items};
    return (build_product){.bundle = bundle_write(a, &all)};
}

static void note_file(arena *a, file_lists *files, map *seen, place file) {
    if (!map_add(a, seen, text_format(a, "%s\n%s", file.name, file.path))) return;
    PUSH(a, files->paths, file.path);
    PUSH(a, files->names, file.name);
}

static file_lists files_read(arena *a, const kiln_program *program, job_list jobs) {
    file_lists files = {0};
    map seen = {0};
    EACH (in, program->units)
        if (in->where.path) note_file(a, &files, &seen, in->where);
    EACH (j, jobs)
        EACH (d, j->product.dependencies)
            if (d->state == WAS_READ) note_file(a, &files, &seen, (place){d->name, d->path});
    return files;
}

static void build(arena *a, void *context) {
    const order *o = context;
    job_list jobs = plan_jobs(a, o, read_inputs(a, o->program));
    kiln_cache_result result = KILN_CACHE_HIT;
    EACH (j, jobs) {
        j->kit = toolkit_find(a, j->arch.number);
        kiln_cache_result own = KILN_CACHE_OFF;
        if (o->program->no_cache)
            build_cold(a, j);
        else
            own = cache_fetch(a, key_of(a, j), build_cold, j, &j->product);
        result = MIN(result, own);
    }
    kiln_image *image = image_of(a, jobs.count == 1 ? jobs.items->product : merge(a, jobs));
    arena_check(a, image_set_files(image, files_read(a, o->program, jobs)));
    *o->image = image_retain(image);
    kiln_image_info *info = &image->info;
    info->cache = result;
    if (*info->log) log_message(KILN_LOG_WARNING, "%.*s", (int)strlen(info->log) - 1, info->log);
}

kiln_status kiln_image_build(const kiln_program *program, const char *arch, kiln_image **image) {
    REQUIRE_RESULT(image);
    REQUIRE(program);
    return arena_scoped(build, &(order){program, arch, image});
}
