#include "compile/nvrtc/call.h"

#include "nvidia/driver.h"
#include "os/file.h"
#include "os/process.h"

enum { FIRST_WITH_STACK_OPTION = 12040, FIRST_WITH_MINIMAL = 12040, FIRST_WITH_OWN_CACHE = 12090 };

static string_list flags_for(arena *a, const build_settings *settings, output_kind output) {
    const kiln_program *program = settings->program;
    string_list flags = {0};
    PUSH(a, flags, text_format(a, "-arch=%s", arch_name(a, settings->arch)));
    /* Kiln's own additions need C++14. */
    PUSH(a, flags, text_format(a, "-std=c++%u", MAX(program->standard, 14)));
    PUSH(a, flags, "-default-device");
    if (!OS_IS_WINDOWS) PUSH(a, flags, "-device-int128");
    if (!OS_IS_WINDOWS && settings->nvrtc->version >= FIRST_WITH_STACK_OPTION)
        PUSH(a, flags, "--modify-stack-limit=false");
    /* Its cache would start the driver, after which the process cannot fork. */
    if (settings->nvrtc->version >= FIRST_WITH_OWN_CACHE) PUSH(a, flags, "--no-cache");
    if (output != WHOLE_CUBIN) PUSH(a, flags, "-rdc=true");
    if (output == LTO_IR) PUSH(a, flags, "-dlto");
    EACH (folder, settings->kit->include_folders) {
        const char *spelling = path_for_fopen(a, *folder);
        if (spelling)
            PUSH(a, flags, text_format(a, "--include-path=%s", spelling));
        else
            log_message(KILN_LOG_WARNING,
                        "NVRTC cannot read the CUDA headers in %s; install them in a folder whose "
                        "path is ASCII",
                        *folder);
    }
    EACH (flag, program->compiler_flags)
        PUSH(a, flags, *flag);
    /* The other macros are in the source, where a comma stays a comma. */
    bool no_asserts = false;
    EACH (macro, program->macros)
        if (text_among(*macro + 2, "NDEBUG NDEBUG=*")) no_asserts = (*macro)[1] == 'D';
    if (no_asserts) PUSH(a, flags, "-DNDEBUG");
    return flags;
}

const char *compiler_macros(arena *a, const build_settings *settings, output_kind output) {
    static const char *const cplusplus[] = {"201402L", "201703L", "202002L"};
    unsigned version = settings->nvrtc->version, arch = settings->arch.number;
    buffer text = {0};
    buffer_format(
        a, &text,
        "#define __cplusplus %s\n#define __CUDA_ARCH__ %u0\n#define __CUDA_ARCH_LIST__ %u0\n"
        "#define __CUDACC_VER_MAJOR__ %u\n#define __CUDACC_VER_MINOR__ %u\n#define CUDART_VERSION "
        "%u\n",
        cplusplus[(MAX(settings->program->standard, 14) - 14) / 3], arch, arch,
        VERSION_PARTS(version), version);
    string_list ones =
        text_split(a,
                   "__CUDACC__ __CUDACC_RTC__ __STDC__ __STDC_HOSTED__ __EDG__ __CUDA_RUNTIME_H__ "
                   "__CUDA_RUNTIME_API_H__ __DRIVER_TYPES_H__ __VECTOR_TYPES_H__",
                   ' ');
    PUSH(a, ones, OS_IS_WINDOWS ? "_WIN64" : "__LP64__");
    if (output != WHOLE_CUBIN) PUSH(a, ones, "__CUDACC_RDC__");
    EACH (name, ones)
        buffer_format(a, &text, "#define %s 1\n", *name);
    /* These count as defined, and must still be seen by name. */
    string_list opaque = text_split(
        a,
        "__host__ __device__ __global__ __shared__ __constant__ __forceinline__ __align__ "
        "__launch_bounds__ __has_include __has_cpp_attribute NULL assert CUDARTAPI",
        ' ');
    EACH (name, opaque)
        buffer_format(a, &text, "#define %s %s\n", *name, *name);
    return text.items;
}

typedef struct call {
    const build_settings *settings;
    nvrtcProgram handle;
    string_list expressions;
    output_kind output;
    bool is_minimal;
    compilation result;
} call;

static void check(arena *a, const call *c, nvrtcResult result) {
    if (result == NVRTC_SUCCESS) return;
    kiln_status status = result == NVRTC_ERROR_OUT_OF_MEMORY    ? KILN_ERROR_NO_MEMORY
                         : result == NVRTC_ERROR_INVALID_OPTION ? KILN_ERROR_ARGUMENT
                                                                : KILN_ERROR_NO_COMPILER;
    arena_throw(a, status, "%s failed with %s. %s", c->settings->kit->nvrtc,
                c->settings->nvrtc->nvrtcGetErrorString(result), c->result.log);
}

static span fetch(arena *a, const call *c, nvrtcResult (*get_size)(nvrtcProgram, size_t *),
                  nvrtcResult (*get)(nvrtcProgram, char *)) {
    size_t size = 0;
    check(a, c, get_size(c->handle, &size));
    char *data = arena_alloc(a, size + 1, 1);
    if (size) check(a, c, get(c->handle, data));
    return (span){data, size};
}

static void run(arena *a, void *context) {
    call *c = context;
    const nvrtc_api *nvrtc = c->settings->nvrtc;
    string_list flags = flags_for(a, c->settings, c->output);
    if (c->is_minimal) PUSH(a, flags, "-minimal");
    EACH (expression, c->expressions)
        check(a, c, nvrtc->nvrtcAddNameExpression(c->handle, *expression));
    nvrtcResult result = nvrtc->nvrtcCompileProgram(c->handle, (int)flags.count, flags.items);
    c->result.log = fetch(a, c, nvrtc->nvrtcGetProgramLogSize, nvrtc->nvrtcGetProgramLog).data;
    if (result == NVRTC_ERROR_COMPILATION) return;
    check(a, c, result);
    c->result.succeeded = true;
    if (c->output == LTO_IR) {
        c->result.code = fetch(a, c, nvrtc->nvrtcGetLTOIRSize, nvrtc->nvrtcGetLTOIR);
    } else {
        c->result.code = fetch(a, c, nvrtc->nvrtcGetCUBINSize, nvrtc->nvrtcGetCUBIN);
        c->result.ptx = fetch(a, c, nvrtc->nvrtcGetPTXSize, nvrtc->nvrtcGetPTX).data;
    }
    EACH (expression, c->expressions) {
        const char *lowered = "";
        check(a, c, nvrtc->nvrtcGetLoweredName(c->handle, *expression, &lowered));
        PUSH(a, c->result.lowered, text_copy(a, lowered));
    }
}

static compilation call_nvrtc(arena *a, const build_settings *settings, const char *name,
                              const char *source, string_list expressions, output_kind output,
                              bool is_minimal) {
    call c = {.is_minimal = is_minimal,
              .settings = settings,
              .expressions = expressions,
              .output = output,
              .result.log = ""};
    const memory_headers *headers = &settings->headers;
    double start = clock_seconds();
    check(a, &c,
          settings->nvrtc->nvrtcCreateProgram(&c.handle, source, name, (int)headers->names.count,
                                              headers->texts.items, headers->names.items));
    kiln_status status = arena_run(a, run, &c);
    settings->nvrtc->nvrtcDestroyProgram(&c.handle);
    arena_check(a, status);
    log_message(KILN_LOG_DEBUG, "NVRTC took %.0f ms on %s%s%s", 1e3 * (clock_seconds() - start),
                path_name(name), *c.result.log ? ":\n" : "", c.result.log);
    return c.result;
}

/* -minimal saves a fifth of a small compilation by leaving out the runtime API, textures and
 * surfaces. Source that could so much as test for one of their macros does not get it. */
static bool can_be_minimal(const char *source) {
    static const char *const signs[] = {"cuda", "CUDART", "CUDA_I", "CU_", "_H__", "tex", "surf"};
    for (size_t i = 0; i < COUNT_OF(signs); i++)
        if (strstr(source, signs[i])) return false;
    for (const char *c = source; (c = strstr(c, "#include <")); c++)
        if (!text_starts(c, "#include <kiln-std/std") &&
            !text_starts(c, "#include <kiln-std/builtin") &&
            !text_starts(c, "#include <kiln-std/math"))
            return false;
    return true;
}

compilation compile_source(arena *a, const build_settings *settings, const char *name,
                           const char *source, string_list expressions, output_kind output) {
    if (output == WHOLE_CUBIN && settings->nvrtc->version >= FIRST_WITH_MINIMAL &&
        can_be_minimal(source)) {
        compilation quick = call_nvrtc(a, settings, name, source, expressions, output, true);
        if (quick.succeeded) return quick;
    }
    return call_nvrtc(a, settings, name, source, expressions, output, false);
}
