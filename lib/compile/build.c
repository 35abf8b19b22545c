/* kiln_image_build(): the architectures, the cache, and putting their targets together. */
#include "base/build_options.h"
#include "base/handles.h"
#include "compile/kept_units.h"
#include "compile/nvrtc/messages.h"
#include "compile/program/cache_key.h"
#include "compile/source_paths.h"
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
    map source_paths;
    toolkit *kit;
    gpu_arch arch;
    bool is_for_gpu; /* A GPU of `arch` must run it, by whatever NVRTC can make. */
    bool keeps_ptx;
    arena *memory;
    build_product product;
} job;

/* ---- One architecture ---- */

/* A GPU that NVRTC does not know gets the newest architecture before it, but no other Tegra's. */
static gpu_arch supported_arch(arena *a, const job *j, const nvrtc_api *nvrtc) {
    unsigned best = 0, tegra = 0;
    for (int i = 0; i < nvrtc->arch_count; i++) {
        gpu_arch known = {.number = (unsigned)nvrtc->archs[i]};
        if (known.number == j->arch.number) return j->arch;
        if (!arch_is_tegra(known.number) && known.number < j->arch.number) best = known.number;
        if (arch_is_tegra(known.number) && arch_cubin_runs(known, j->arch.number))
            tegra = known.number;
    }
    if (tegra) best = tegra;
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
    static atomic_ullong last_number;
    job *j = context;
    build_settings settings = {.number = ++last_number,
                               .program = j->program,
                               .kit = j->kit,
                               .source_paths = j->source_paths,
                               .nvrtc = toolkit_compiler(a, j->kit)};
    settings.wanted_number = j->arch.number;
    settings.arch = supported_arch(a, j, settings.nvrtc);
    bool needs_ptx = !arch_cubin_runs(settings.arch, j->arch.number);
    settings.keeps_ptx = j->keeps_ptx || settings.arch.number != j->arch.number;
    settings.headers = memory_headers_for(a, j->kit);

    size_t count = j->program->units.count;
    const char *work = j->program->lists_files ? "listing the files of" : "compiling";
    log_message(KILN_LOG_INFO, "%s %s%s for %s", work, j->inputs->where.name,
                count > 1 ? " and more" : "", arch_name(a, settings.arch));
    j->product = target_build(a, &settings, j->inputs, count, needs_ptx);
}

static kiln_status run_job(void *context) {
    return arena_run(((job *)context)->memory, compile_job, context);
}

static kiln_status run_job_on_thread(void *context, size_t index, unsigned worker) {
    (void)index, (void)worker;
    return run_job(context);
}

/* Neither the caller's stack nor its locale may be involved. But a program from `kiln cc` may
 * launch from a constructor inside dlopen(), and no other thread can load NVRTC meanwhile. */
static build_product build_cold(arena *a, void *context) {
    job *j = context;
    j->memory = a;
    arena_check(a, j->program->is_device_half ? call_on_own_stack(run_job, j)
                                              : parallel_for(1, 1, run_job_on_thread, j));
    return j->product;
}

/* Fills in the job's product, from the cache if it can. */
static kiln_cache_result finish_job(arena *a, job *j) {
    j->kit = toolkit_find(a, j->arch.number);
    if (j->program->no_cache && !j->program->only_cached) {
        build_cold(a, j);
        return KILN_CACHE_OFF;
    }

    build_circumstances circumstances = {.toolkit = j->kit->identity,
                                         .arch = j->arch,
                                         .is_for_gpu = j->is_for_gpu,
                                         .keeps_ptx = j->keeps_ptx};
    digest key = cache_key_of(a, j->program, j->inputs, circumstances);
    const snapshot *files = program_files(j->program);
    if (!j->program->only_cached) return cache_fetch(a, key, files, build_cold, j, &j->product);

    if (j->program->no_cache || !cache_find(a, key, files, &j->product))
        arena_throw(a, KILN_ERROR_UNSUPPORTED, "it is not in the cache");
    return KILN_CACHE_HIT;
}

/* ---- Which architectures ---- */

typedef struct order {
    const kiln_program *program;
    const char *arch;
    kiln_image **image;
} order;

static int by_age(const void *left, const void *right) {
    const gpu_arch *l = left, *r = right;
    if (l->number != r->number) return l->number < r->number ? -1 : 1;
    return l->variant[0] - r->variant[0];
}

typedef LIST(job) job_list;

/* The options give only a variant here: with -arch=sm_90a, an sm_90 GPU gets sm_90a. */
static job_list jobs_for_gpu(arena *a, job next, const char *gpu) {
    next.is_for_gpu = true;
    next.arch = arch_parse(gpu);
    if (!next.arch.number)
        arena_throw(a, KILN_ERROR_ARGUMENT, "'%s' is not an architecture; write one such as sm_90",
                    gpu);

    gpu_arch best = {0};
    EACH (arch, next.program->archs) {
        bool suits = arch->variant[0] && arch_cubin_runs(*arch, next.arch.number);
        if (suits && by_age(arch, &best) > 0) best = *arch;
    }
    if (best.variant[0]) next.arch.variant[0] = best.variant[0];

    job_list jobs = {0};
    PUSH(a, jobs, next);
    return jobs;
}

typedef LIST(gpu_arch) arch_list;

/* As under nvcc, all-major is the oldest, and the first of each generation. */
static void add_known_archs(arena *a, const kiln_program *program, arch_list *archs) {
    const nvrtc_api *nvrtc = toolkit_compiler(a, toolkit_find(a, DEFAULT_ARCH));
    for (int i = 0; i < nvrtc->arch_count; i++)
        if (program->known_archs == ALL_ARCHS || i == 0 || nvrtc->archs[i] % 10 == 0)
            PUSH(a, *archs, (gpu_arch){.number = (unsigned)nvrtc->archs[i]});
}

/* One for each architecture that the options name, oldest first. */
static job_list jobs_for_options(arena *a, job next) {
    const kiln_program *program = next.program;
    if (program->wants_native)
        arena_throw(a, KILN_ERROR_ARGUMENT,
                    "the architecture 'native' needs a build for a device; to build without one, "
                    "name an architecture such as sm_90");

    arch_list wanted = {0};
    if (program->known_archs != NAMED_ARCHS) add_known_archs(a, program, &wanted);
    EACH (arch, program->archs)
        PUSH(a, wanted, *arch);
    if (!wanted.count) PUSH(a, wanted, (gpu_arch){.number = DEFAULT_ARCH});
    qsort(wanted.items, wanted.count, sizeof *wanted.items, by_age);

    job_list jobs = {0};
    EACH (arch, wanted) {
        bool is_repeat = arch > wanted.items && by_age(arch - 1, arch) == 0;
        next.arch = *arch;
        if (!is_repeat) PUSH(a, jobs, next);
    }

    /* The newest that is no variant keeps its PTX, for newer GPUs. */
    job *newest_plain = NULL;
    EACH (j, jobs)
        if (!j->arch.variant[0]) newest_plain = j;
    if (newest_plain) newest_plain->keeps_ptx = true;
    return jobs;
}

/* ---- The image ---- */

static const input *read_inputs(arena *a, const kiln_program *program, dependency_list *read) {
    if (program->parsing.unfinished.option)
        arena_throw(a, KILN_ERROR_ARGUMENT, "the option %s has no value",
                    program->parsing.unfinished.name);
    if (!program->units.count)
        arena_throw(a, KILN_ERROR_ARGUMENT, "the program is empty; add a file or a source to it");

    input *inputs = arena_copy(a, program->units.items, program->units.count * sizeof *inputs);
    for (input *in = inputs; in < inputs + program->units.count; in++) {
        size_t limit = in->kind == SOURCE_INPUT ? SOURCE_BYTE_LIMIT : IMAGE_BYTE_LIMIT;
        if (!in->where.path) continue;
        dependency file = snapshot_read(a, program_files(program), in->where.path, limit);
        in->content = file.text;
        PUSH(a, *read, file);
    }
    return inputs;
}

static kiln_image *image_of(arena *a, build_product product) {
    if (product.image) return product.image;
    arena_check(a, image_create(product.bundle, "the new image", &product.image));
    return own_image(a, product.image);
}

/* A message that several architectures give is in the log once. */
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

/* ---- What later builds start from ---- */

typedef struct freezing {
    kiln_program *program;
    dependency_list files;
} freezing;

static void freeze(arena *a, void *context) {
    const freezing *f = context;
    f->program->frozen = NEW(a, frozen_sources);
    f->program->frozen->files = snapshot_of(a, f->files);
    arena_defer(a, kept_units_release, f->program->frozen);
}

static void hand_to_image(arena *a, void *program) {
    own_program(a, program);
}

static void keep_sources(arena *a, kiln_image *image, const kiln_program *program,
                         dependency_list files) {
    kiln_program *copy;
    arena_check(a, program_copy(program, &copy));
    arena_check(a, arena_run(&image->memory, hand_to_image, copy));
    if (!copy->frozen) arena_check(a, arena_run(&copy->memory, freeze, &(freezing){copy, files}));
    image->sources = copy;
}

static void build(arena *a, void *context) {
    const order *o = context;
    dependency_list files = {0};
    job common = {.program = o->program, .inputs = read_inputs(a, o->program, &files)};
    common.keeps_ptx = o->program->keeps_ptx;
    common.source_paths = source_paths_of_memory(a, o->program);
    job_list jobs = o->arch ? jobs_for_gpu(a, common, o->arch) : jobs_for_options(a, common);

    /* It is a hit only if every architecture is. */
    kiln_cache_result result = KILN_CACHE_HIT;
    EACH (j, jobs) {
        kiln_cache_result own = finish_job(a, j);
        result = MIN(result, own);
        EACH (d, j->product.dependencies)
            PUSH(a, files, *d);
    }

    kiln_image *image = image_of(a, jobs.count == 1 ? jobs.items->product : merge(a, jobs));
    if (o->program->warnings_are_errors && log_has_warning(image->info.log))
        arena_throw(a, KILN_ERROR_COMPILE,
                    "stopping at warnings, as -Werror all-warnings asks:\n%s", image->info.log);
    arena_check(a, image_set_files(image, files_read(a, o->program, jobs)));
    if (!o->program->is_device_half) keep_sources(a, image, o->program, files);
    image->info.cache = result;
    *o->image = image_retain(image);

    const char *log = image->info.log;
    if (*log) log_text(KILN_LOG_WARNING, arena_copy(a, log, strlen(log) - 1));
}

kiln_status kiln_image_build(const kiln_program *program, const char *arch, kiln_image **image) {
    REQUIRE_RESULT(image);
    REQUIRE(program);
    if (!program->only_cached) return arena_scoped(build, &(order){program, arch, image});

    bool was_muted = error_mute(true);
    kiln_status status = arena_scoped(build, &(order){program, arch, image});
    error_mute(was_muted);
    return status;
}
