#include "compile/nvrtc/call.h"

#include "compile/nvrtc/messages.h"
#include "compile/nvrtc/precompiled.h"
#include "nvidia/driver.h"
#include "os/file.h"
#include "os/system.h"

enum { FIRST_WITH_STACK_OPTION = 12040, FIRST_WITH_MINIMAL = 12040, FIRST_WITH_OWN_CACHE = 12090 };

/* Kiln's own additions need it. */
enum { LEAST_STANDARD = 14 };

static void add_include_folders(arena *a, string_list *flags, const toolkit *kit) {
    EACH (folder, kit->include_folders) {
        const char *spelling = path_for_fopen(a, *folder);
        if (spelling)
            PUSH(a, *flags, text_format(a, "--include-path=%s", spelling));
        else
            log_message(KILN_LOG_WARNING,
                        "NVRTC cannot read the CUDA headers in %s; install them in a folder whose "
                        "path is ASCII",
                        *folder);
    }
}

static string_list flags_for(arena *a, const build_settings *settings,
                             const compiler_input *given) {
    const kiln_program *program = settings->program;
    unsigned version = settings->nvrtc->version;
    string_list flags = {0};
    PUSH(a, flags,
         text_format(a, "-arch=%s_%u%s", given->stops_at_ptx ? "compute" : "sm",
                     settings->arch.number, settings->arch.variant));
    unsigned least = given->needs_cxx20 ? 20 : LEAST_STANDARD;
    PUSH(a, flags, text_format(a, "-std=c++%u", MAX(program->standard, least)));
    if (!OS_IS_WINDOWS) PUSH(a, flags, "-device-int128");

    /* Only under NVRTC does cuRAND include libcu++, which would refuse an older standard. */
    PUSH(a, flags, "-DCCCL_IGNORE_DEPRECATED_CPP_DIALECT");

    /* Host functions stay as declarations, which are used and never defined. */
    PUSH(a, flags, "-default-device");
    PUSH(a, flags, "-diag-suppress=114");

    if (!OS_IS_WINDOWS && version >= FIRST_WITH_STACK_OPTION)
        PUSH(a, flags, "--modify-stack-limit=false");

    /* Its cache would start the driver, after which the process cannot fork. */
    if (version >= FIRST_WITH_OWN_CACHE) PUSH(a, flags, "--no-cache");

    /* This saves a fifth of a small compilation. */
    if (given->output == WHOLE_CUBIN && !given->needs_runtime && version >= FIRST_WITH_MINIMAL)
        PUSH(a, flags, "-minimal");

    if (given->output != WHOLE_CUBIN) PUSH(a, flags, "-rdc=true");
    if (given->output == LTO_IR) PUSH(a, flags, "-dlto");

    add_include_folders(a, &flags, settings->kit);
    words_add(a, &flags, program->compiler_flags);
    return flags;
}

typedef struct call {
    const build_settings *settings;
    nvrtcProgram handle;
    const compiler_input *given;
    string_list flags;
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

static int is_given_up(void *program, void *unused) {
    (void)unused;
    const atomic_bool *given_up = ((const kiln_program *)program)->given_up;
    return given_up && *given_up;
}

static void stop_if_given_up(arena *a, const call *c) {
    if (is_given_up((void *)c->settings->program, NULL))
        arena_throw(a, KILN_ERROR_ARGUMENT, GIVEN_UP_MESSAGE);
}

static void run(arena *a, void *context) {
    call *c = context;
    const nvrtc_api *nvrtc = c->settings->nvrtc;
    const kiln_program *program = c->settings->program;
    string_list flags = c->flags;
    stop_if_given_up(a, c);
    if (program->given_up && nvrtc->nvrtcSetFlowCallback)
        check(a, c, nvrtc->nvrtcSetFlowCallback(c->handle, is_given_up, (void *)program));
    EACH (expression, c->given->expressions)
        check(a, c, nvrtc->nvrtcAddNameExpression(c->handle, *expression));

    nvrtcResult result = nvrtc->nvrtcCompileProgram(c->handle, (int)flags.count, flags.items);
    stop_if_given_up(a, c);
    c->result.log = fetch(a, c, nvrtc->nvrtcGetProgramLogSize, nvrtc->nvrtcGetProgramLog).data;
    if (result == NVRTC_ERROR_COMPILATION) return;
    check(a, c, result);

    c->result.succeeded = true;
    if (c->given->output == LTO_IR) {
        c->result.code = fetch(a, c, nvrtc->nvrtcGetLTOIRSize, nvrtc->nvrtcGetLTOIR);
    } else {
        c->result.code = fetch(a, c, nvrtc->nvrtcGetCUBINSize, nvrtc->nvrtcGetCUBIN);
        c->result.ptx = fetch(a, c, nvrtc->nvrtcGetPTXSize, nvrtc->nvrtcGetPTX).data;
    }

    EACH (expression, c->given->expressions) {
        const char *lowered = "";
        check(a, c, nvrtc->nvrtcGetLoweredName(c->handle, *expression, &lowered));
        PUSH(a, c->result.lowered, text_copy(a, lowered));
    }
}

static void create_and_run(arena *a, void *context) {
    call *c = context;
    const nvrtc_api *nvrtc = c->settings->nvrtc;
    const memory_headers *headers = &c->settings->headers;
    check(a, c,
          nvrtc->nvrtcCreateProgram(&c->handle, c->given->source, c->given->name,
                                    (int)headers->names.count, headers->texts.items,
                                    headers->names.items));
    kiln_status status = arena_run(a, run, c);
    nvrtc->nvrtcDestroyProgram(&c->handle);
    arena_check(a, status);
}

static compilation compile_with(arena *a, const build_settings *settings,
                                const compiler_input *given, string_list flags) {
    call c = {.settings = settings, .given = given, .flags = flags, .result.log = ""};
    toolkit_call(a, create_and_run, &c);
    return c.result;
}

/* ---- With a precompiled header ---- */

typedef struct quick_call {
    arena *memory; /* For the result. */
    const build_settings *settings;
    const compiler_input *given;
    string_list flags;
    header_plan plan;
    bool is_done;
    compilation result;
} quick_call;

static digest prelude_key(const quick_call *q) {
    hasher h = hasher_start();
    hasher_text(&h, q->settings->kit->identity);
    EACH (flag, q->flags)
        hasher_text(&h, *flag);
    hasher_add(&h, q->given->source, q->given->prelude_size);
    hasher_add(&h, &q->given->prelude_stamp, sizeof q->given->prelude_stamp);
    return hasher_finish(&h);
}

static void compile_by_plan(arena *a, void *context) {
    quick_call *q = context;
    string_list flags = {0};
    words_add(a, &flags, q->flags);
    PUSH(a, flags, q->plan.flag);
    PUSH(a, flags, "--pch-messages=false");
    PUSH(a, flags, "-diag-suppress=20283"); /* It comes even for a #line past the header's end. */
    q->result = compile_with(a, q->settings, q->given, flags);
}

static void try_precompiled(arena *held, void *context) {
    quick_call *q = context;
    q->plan = precompiled_plan(held, q->settings->nvrtc, prelude_key(q), q->settings->number);
    if (!q->plan.flag) return;

    arena_check(held, arena_run(q->memory, compile_by_plan, q));
    q->is_done = !complains_of_precompiled_header(q->result.log);
    if (!q->is_done) log_message(KILN_LOG_DEBUG, "no precompiled header: %s", q->result.log);
    precompiled_finish(q->plan, !q->is_done);
}

compilation compile_source(arena *a, const build_settings *settings, const compiler_input *given) {
    double start = clock_seconds();
    quick_call q = {
        .memory = a, .settings = settings, .given = given, .flags = flags_for(a, settings, given)};
    if (given->prelude_size) arena_check(a, arena_scoped(try_precompiled, &q));
    if (!q.is_done) q.result = compile_with(a, settings, given, q.flags);

    log_message(KILN_LOG_DEBUG, "NVRTC took %.0f ms on %s%s%s%s", 1e3 * (clock_seconds() - start),
                path_name(given->name),
                q.is_done && !q.plan.new_file ? " with a precompiled header" : "",
                *q.result.log ? ":\n" : "", q.result.log);
    return q.result;
}
