#include "base/cuda_versions.h"
#include "cache.h"
#include "os/process.h"
#include "runtime.h"

#include <stdio.h>
#include <stdlib.h>

/* A NULL version, path or name is something that was not found. */
typedef struct findings {
    const char *driver_version, *driver_path, *driver_problem;
    LIST(kiln_device_info) gpus;
    const char *device, *device_problem;
    kiln_compiler_info compiler;
    const char *compiler_version, *compiler_problem, *runtime;
    kiln_cache_info cache;
    const char *broken; /* The first part that does not work, or NULL. */
} findings;

static const char *cuda_version(arena *a, uint32_t version) {
    return text_format(a, "%u.%u", version / 1000, version % 1000 / 10);
}

static const char *problem_of(arena *a, kiln_status status) {
    return status == KILN_OK ? NULL : text_copy(a, kiln_last_error());
}

static void examine_gpus(arena *a, findings *found) {
    uint32_t version;
    kiln_device *device;
    kiln_status status = kiln_driver_version(&version);
    if (status == KILN_OK) {
        found->driver_version = cuda_version(a, version);
        string_list loaded = libraries_loaded(a, OS_IS_WINDOWS ? "nvcuda" : "libcuda.so");
        const char *chosen = environment_get(a, "KILN_DRIVER");
        if (chosen)
            found->driver_path = chosen;
        else if (loaded.count)
            found->driver_path = loaded.items[0];
        status = kiln_device_get("cuda:0", &device); /* Says why, where there is none. */
    }
    found->driver_problem = problem_of(a, status);
    if (status != KILN_OK && status != KILN_ERROR_NO_DEVICE) found->broken = "the driver";

    int32_t count = 0;
    if (status == KILN_OK) command_check(a, kiln_gpu_count(&count));
    kiln_device_info info = {.size = sizeof info};
    for (int32_t i = 0; i < count; i++) {
        command_check(a, kiln_device_get(text_format(a, "cuda:%d", i), &device));
        command_check(a, kiln_device_get_info(device, &info));
        PUSH(a, found->gpus, info);
    }

    found->device_problem = problem_of(a, kiln_device_get_info(NULL, &info));
    found->device = found->device_problem ? NULL : info.name;
    if (!found->device && !found->broken) found->broken = "the default device";
}

/* An NVRTC that loads may still lack its builtins, or suit neither the GPU nor its driver. */
static kiln_status try_a_build(bool on_gpu) {
    kiln_program *program;
    kiln_image *image = NULL;
    kiln_module *module = NULL;
    TRY(kiln_program_create(&program));
    kiln_status status = kiln_program_add_source(program, "trial.cu", "__global__ void trial() {}");
    if (status == KILN_OK) status = kiln_program_add_option(program, "--no-cache");
    if (status == KILN_OK)
        status = on_gpu ? kiln_module_build(NULL, program, &module)
                        : kiln_image_build(program, NULL, &image);

    kiln_module_destroy(module);
    kiln_image_destroy(image);
    kiln_program_destroy(program);
    return status;
}

static void examine_compiler(arena *a, findings *found) {
    found->compiler.size = sizeof found->compiler;
    kiln_status status = kiln_compiler_get_info(&found->compiler);
    if (status == KILN_OK) {
        found->compiler_version = cuda_version(a, found->compiler.version);
        runtime_library runtime = runtime_find(a, &found->compiler);
        found->runtime = runtime.archive ? runtime.archive : runtime.shared;
        status = try_a_build(found->device && text_starts(found->device, "cuda"));
    }
    found->compiler_problem = problem_of(a, status);
    if (status != KILN_OK && !found->broken) found->broken = "the compiler";
}

static void print_row(const char *label, const char *text) {
    if (!text) return;

    printf("%-11s", label);
    for (; *text; text++) {
        putchar(*text);
        if (*text == '\n') printf("%11s", "");
    }
    putchar('\n');
}

static void print_part(arena *a, const char *label, const char *path, const char *use,
                       const char *remedy) {
    print_row(label, path ? path : text_format(a, "missing; %s: %s", use, remedy));
}

static bool could_have_faster_nvrtc(const findings *found) {
    uint32_t driver;
    if (kiln_driver_version(&driver) == KILN_OK && driver / 1000 < 13) return false;
    EACH (gpu, found->gpus)
        if (strtoul(gpu->arch + strlen("sm_"), NULL, 10) < OLDEST_ARCH_OF_13) return false;
    return found->compiler.version < FIRST_NVRTC_AS_FAST_AS_NVCC;
}

static void print_text(arena *a, findings *found) {
    if (found->driver_version)
        print_row("driver", text_format(a, "runs CUDA %s, %s", found->driver_version,
                                        found->driver_path ? found->driver_path : "path unknown"));
    print_row(found->driver_version ? "GPUs" : "driver", found->driver_problem);
    EACH (gpu, found->gpus)
        print_row(gpu->name, text_format(a, "%s, %s, %zu MiB", gpu->model, gpu->arch,
                                         gpu->memory_bytes >> 20));

    if (found->device && text_equal(found->device, "cpu"))
        print_row("device", "cpu, which runs only the ready-made kernels");
    else
        print_row("device", found->device ? found->device : found->device_problem);

    const kiln_compiler_info *compiler = &found->compiler;
    if (found->compiler_version) {
        const char *remedy = toolkit_install_command(compiler->version / 1000);
        print_row("NVRTC", text_format(a, "%s, %s", found->compiler_version, compiler->nvrtc));
        if (could_have_faster_nvrtc(found))
            print_row("", text_format(a,
                                      "13.1 or later makes faster code for shared memory. In an "
                                      "active virtual environment:\n%s",
                                      toolkit_install_command(13)));
        print_part(a, "nvJitLink", compiler->nvjitlink, "to link device code", remedy);
        print_part(a, "headers", compiler->headers, "for cuda_fp16.h and its kin", remedy);
        if (!OS_IS_WINDOWS) print_part(a, "runtime", found->runtime, "for `kiln cc`", remedy);
        print_part(a, "CCCL", compiler->cccl, "for CUB and the C++ headers", remedy);
    }
    print_row(found->compiler_version ? "a build" : "NVRTC",
              found->compiler_problem ? found->compiler_problem : "works");

    print_row("cache", cache_describe(a, &found->cache));
}

static void print_json(findings *found) {
    json out = {0};
    json_open(&out, NULL, '{');

    json_open(&out, "driver", '{');
    json_text(&out, "version", found->driver_version);
    json_text(&out, "path", found->driver_path);
    json_text(&out, "problem", found->driver_problem);
    json_close(&out, '}');

    json_open(&out, "gpus", '[');
    EACH (gpu, found->gpus) {
        json_open(&out, NULL, '{');
        json_text(&out, "name", gpu->name);
        json_text(&out, "model", gpu->model);
        json_text(&out, "arch", gpu->arch);
        json_number(&out, "memory_bytes", gpu->memory_bytes);
        json_close(&out, '}');
    }
    json_close(&out, ']');

    json_open(&out, "device", '{');
    json_text(&out, "name", found->device);
    json_text(&out, "problem", found->device_problem);
    json_close(&out, '}');

    json_open(&out, "compiler", '{');
    json_text(&out, "version", found->compiler_version);
    json_text(&out, "nvrtc", found->compiler.nvrtc);
    json_text(&out, "nvjitlink", found->compiler.nvjitlink);
    json_text(&out, "headers", found->compiler.headers);
    json_text(&out, "cccl", found->compiler.cccl);
    json_text(&out, "cudart", found->runtime);
    json_text(&out, "problem", found->compiler_problem);
    json_close(&out, '}');

    cache_write_json(&out, "cache", &found->cache);
    json_close(&out, '}');
}

static void doctor(arena *a, char **words) {
    bool as_json = take_flag(&words, "--json");
    if (*words) refuse_word(a, *words);

    findings found = {0};
    examine_gpus(a, &found);
    examine_compiler(a, &found);
    found.cache = cache_examine(a);

    if (as_json)
        print_json(&found);
    else
        print_text(a, &found);

    if (!found.broken) return;
    (void)fflush(stdout);
    command_fail(a, "%s", as_json ? "" : text_format(a, "%s cannot be used", found.broken));
}

const command doctor_command = {
    "doctor", "says what was found of CUDA, where, and what to install",
    "usage: kiln doctor [--json]\n\n"
    "Reports the driver, the GPUs, NVRTC, the headers, the CUDA runtime and the cache, and tries\n"
    "a small build.\n"
    "Exits with 1 if that build fails, or the driver or the default device is broken.\n"
    "Having no GPU, or no cache, is not a failure. To require a GPU, set KILN_DEVICE=cuda:0.",
    doctor};
