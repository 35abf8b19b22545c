/* The seconds from source to first result, in a new process whose context is ready. */
#include "measure.h"

#include <stdio.h>

enum { THREADS = 64, VALUE = 7, FIRST_NVRTC_WITH_A_CACHE = 12090 };
static const char kernel_name[] = "block_total";

static const char *read_source(const char *path) {
    static char text[4096];
    FILE *file = fopen(path, "rb");
    if (!file) stop(path, "cannot be read");
    EXPECT(fread(text, 1, sizeof text, file) < sizeof text);
    fclose(file);
    return text;
}

static int *zeroed_total(void) {
    int zero = 0, *total = device_memory(sizeof *total);
    OK(kiln_copy(gpu, total, &zero, sizeof zero, NULL));
    OK(kiln_copy(gpu, &zero, total, sizeof zero, NULL));
    return total;
}

static void finish(const int *total, double start) {
    int found;
    OK(kiln_copy(gpu, &found, total, sizeof found, NULL));
    report("seconds", now() - start);
    EXPECT(found == THREADS * VALUE);
}

static void launch_and_finish(kiln_kernel *kernel, int *total, double start) {
    OK(KILN_LAUNCH(kernel, KILN_SHAPE(.grid = {1, 1, 1}, .block = {THREADS, 1, 1}), total, VALUE));
    finish(total, start);
    const kiln_module *module = kiln_kernel_module(kernel);
    report("hit", kiln_image_get_info(kiln_module_image(module))->cache == KILN_CACHE_HIT);
}

void measure_start_by_name(char **args) {
    const char *source = read_source(args[0]);
    int *total = zeroed_total();
    double start = now();
    kiln_kernel *kernel;
    OK(kiln_kernel_build(gpu, source, kernel_name, &kernel));
    launch_and_finish(kernel, total, start);
}

void measure_start_of_file(char **args) {
    int *total = zeroed_total();
    double start = now();
    kiln_program *program;
    kiln_module *module;
    kiln_kernel *kernel;
    OK(kiln_program_create(&program));
    OK(kiln_program_add_file(program, args[0]));
    OK(kiln_module_build(gpu, program, &module));
    OK(kiln_module_kernel(module, kernel_name, &kernel));
    launch_and_finish(kernel, total, start);

    const kiln_target *target = kiln_module_target(module);
    int typed = 0;
    for (size_t k = 0; k < target->kernel_count; k++)
        for (size_t i = 0; i < target->kernels[k]->param_count; i++)
            typed += target->kernels[k]->params[i]->type->kind != KILN_KIND_UNKNOWN;
    report("typed-parameters", typed);
}

static char *compile_bare(const char *source, const char *nvrtc_path) {
    struct {
        NVRTC_FUNCTIONS(NVIDIA_POINTER)
    } nvrtc;
    void *library = open_library(nvrtc_path);
#define LOAD(result, name, suffix, parameters) load_function(library, #name, &nvrtc.name);
    NVRTC_FUNCTIONS(LOAD)
    int major, minor;
    EXPECT(nvrtc.nvrtcVersion(&major, &minor) == NVRTC_SUCCESS);
    char arch[32];
    (void)snprintf(arch, sizeof arch, "-arch=%s", gpu_info.arch);
    const char *options[] = {arch, "--no-cache"};
    int option_count = 1000 * major + 10 * minor >= FIRST_NVRTC_WITH_A_CACHE ? 2 : 1;
    nvrtcProgram program;
    size_t size;
    EXPECT(nvrtc.nvrtcCreateProgram(&program, source, "bare.cu", 0, NULL, NULL) == NVRTC_SUCCESS);
    EXPECT(nvrtc.nvrtcCompileProgram(program, option_count, options) == NVRTC_SUCCESS);
    EXPECT(nvrtc.nvrtcGetCUBINSize(program, &size) == NVRTC_SUCCESS);
    char *cubin = host_memory(size);
    EXPECT(nvrtc.nvrtcGetCUBIN(program, cubin) == NVRTC_SUCCESS);
    return cubin;
}

void measure_bare_start(char **args) {
    const char *source = read_source(args[0]);
    int value = VALUE, *total = zeroed_total();
    double start = now();
    CUmodule module;
    CUfunction function;
    EXPECT(bare.cuModuleLoadData(&module, compile_bare(source, args[1])) == CUDA_SUCCESS);
    EXPECT(bare.cuModuleGetFunction(&function, module, kernel_name) == CUDA_SUCCESS);
    void *launch_args[] = {&total, &value};
    EXPECT(bare.cuLaunchKernel(function, 1, 1, 1, THREADS, 1, 1, 0, NULL, launch_args, NULL) == 0);
    finish(total, start);
}
