#include "compile/link/nvjitlink.h"

#include "compile/object/archive.h"
#include "compile/object/demangle.h"
#include "image/image.h"
#include "os/file.h"
#include "os/process.h"

/* ---- nvJitLink ---- */

typedef struct link_call {
    const build_settings *settings;
    const nvjitlink_api *api;
    nvJitLinkHandle handle;
    link_inputs inputs;
    const char *mode; /* One more option, or NULL. */
    span output;
} link_call;

static void check(arena *a, const link_call *c, nvJitLinkResult result, const char *input_name) {
    if (result == NVJITLINK_SUCCESS) return;
    size_t size = 0;
    c->api->nvJitLinkGetErrorLogSize(c->handle, &size);
    char *log = arena_alloc(a, size + 1, 1);
    if (size) c->api->nvJitLinkGetErrorLog(c->handle, log);
    buffer text = {0};
    string_list parts = text_split(a, log, '\''), names = {0};
    EACH (part, parts)
        buffer_format(a, &text, "%s%s", part == parts.items ? "" : "'", demangle_whole(a, *part));
    EACH (in, c->inputs)
        PUSH(a, names, in->name);
    arena_throw(a, KILN_ERROR_LINK, "cannot link %s for %s (nvJitLink's error %u): %s",
                input_name ? input_name : text_join(a, names, ", "),
                arch_name(a, c->settings->arch), result, buffer_string(&text));
}

static void run_linker(arena *a, void *context) {
    link_call *c = context;
    EACH (in, c->inputs)
        check(a, c,
              c->api->nvJitLinkAddData(c->handle, in->kind, in->content.data, in->content.size,
                                       in->name),
              in->name);
    check(a, c, c->api->nvJitLinkComplete(c->handle), NULL);
    bool as_ptx = c->mode && text_equal(c->mode, "-ptx");
    size_t size = 0;
    check(a, c,
          (as_ptx ? c->api->nvJitLinkGetLinkedPtxSize
                  : c->api->nvJitLinkGetLinkedCubinSize)(c->handle, &size),
          NULL);
    char *output = arena_alloc(a, size + 1, 1);
    check(a, c,
          as_ptx ? c->api->nvJitLinkGetLinkedPtx(c->handle, output)
                 : c->api->nvJitLinkGetLinkedCubin(c->handle, output),
          NULL);
    c->output = (span){output, size};
}

/* LTO-IR does not carry all of these, and nvJitLink's own defaults would undo the options. */
static void add_arithmetic_flags(arena *a, const kiln_program *program, string_list *flags) {
    static const struct {
        const char *for_compiler, *for_linker;
        bool in_fast_math;
    } switches[] = {{"-ftz=", "-ftz", true},
                    {"-prec-div=", "-prec-div", false},
                    {"-prec-sqrt=", "-prec-sqrt", false},
                    {"-fmad=", "-fma", true}};
    for (size_t i = 0; i < COUNT_OF(switches); i++) {
        int value = -1;
        EACH (flag, program->compiler_flags) {
            if (text_starts(*flag, switches[i].for_compiler)) value = text_ends(*flag, "true");
            if (text_equal(*flag, "-use_fast_math") && value < 0) value = switches[i].in_fast_math;
        }
        if (value >= 0) PUSH(a, *flags, text_format(a, "%s=%d", switches[i].for_linker, value));
    }
}

static void call_linker(arena *a, void *context) {
    link_call *c = context;
    const build_settings *settings = c->settings;
    string_list flags = {0};
    PUSH(a, flags, text_format(a, "-arch=%s", arch_name(a, settings->arch)));
    if (c->mode) PUSH(a, flags, c->mode);
    bool optimises = settings->program->optimise_link && !(c->mode && text_equal(c->mode, "-r"));
    EACH (in, c->inputs)
        optimises |= in->kind == NVJITLINK_INPUT_LTOIR;
    if (optimises) PUSH(a, flags, "-lto");
    if (optimises) add_arithmetic_flags(a, settings->program, &flags);
    EACH (flag, settings->program->linker_flags)
        PUSH(a, flags, *flag);
    /* Its cache would start the driver. The versions that have none refuse the option. */
    PUSH(a, flags, "-no-cache");
    nvJitLinkResult result =
        c->api->nvJitLinkCreate(&c->handle, (uint32_t)flags.count, flags.items);
    if (result == NVJITLINK_ERROR_UNRECOGNIZED_OPTION)
        result = c->api->nvJitLinkCreate(&c->handle, (uint32_t)--flags.count, flags.items);
    /* A handle that was refused stays as it is: 12.4 crashes in destroying one. */
    if (result != NVJITLINK_SUCCESS)
        arena_throw(a, KILN_ERROR_LINK,
                    "%s does not start with the options %s (nvJitLink's error %u)",
                    settings->kit->nvjitlink, text_join(a, flags, " "), result);
    kiln_status status = arena_run(a, run_linker, c);
    c->api->nvJitLinkDestroy(&c->handle);
    arena_check(a, status);
}

static link_call prepare_call(arena *a, const build_settings *settings, link_inputs inputs,
                              const char *mode) {
    return (link_call){.settings = settings,
                       .api = toolkit_linker(a, settings->kit),
                       .inputs = inputs,
                       .mode = mode};
}

/* ---- Inputs ---- */

static void add_input(arena *a, const build_settings *settings, link_input in,
                      link_inputs *inputs) {
    span symbols = in.content;
    if (in.kind != NVJITLINK_INPUT_CUBIN) {
        /* A relocatable link of one input gives its symbols as a cubin. LTO-IR has none to give. */
        link_call c = prepare_call(a, settings, (link_inputs){&in, 1, 1}, "-r");
        kiln_status status = arena_attempt(a, call_linker, &c);
        if (status == KILN_ERROR_NO_MEMORY) arena_rethrow(a, fail_again(status));
        in.is_opaque = status != KILN_OK;
        symbols = c.output;
    }
    if (!in.is_opaque) in.symbols = cubin_read(a, symbols, in.name);
    in.listing = describe_binary(a, &in.symbols, in.name);
    if (!in.is_opaque && !in.symbols.symbols.count && !in.is_optional &&
        in.kind == NVJITLINK_INPUT_FATBIN)
        arena_throw(a, KILN_ERROR_LINK,
                    "%s has no relocatable code for %s; build it with -rdc=true", in.name,
                    arch_name(a, settings->arch));
    PUSH(a, *inputs, in);
}

void link_add_binary(arena *a, const build_settings *settings, const input *file,
                     link_inputs *inputs) {
    static const unsigned kinds[] = {[PTX_INPUT] = NVJITLINK_INPUT_PTX,
                                     [CUBIN_INPUT] = NVJITLINK_INPUT_CUBIN,
                                     [FATBIN_INPUT] = NVJITLINK_INPUT_FATBIN,
                                     [OBJECT_INPUT] = NVJITLINK_INPUT_OBJECT};
    const char *name = file->where.name;
    size_t before = inputs->count;
    if (file->kind == ARCHIVE_INPUT) {
        member_list members = archive_read(a, file->content, name);
        EACH (member, members) {
            if (!object_is_relocatable(member->content)) continue;
            span aligned = {arena_copy(a, member->content.data, member->content.size),
                            member->content.size};
            add_input(a, settings,
                      (link_input){.name = member->name,
                                   .kind = NVJITLINK_INPUT_OBJECT,
                                   .content = aligned,
                                   .is_optional = true},
                      inputs);
        }
    } else if (file->kind != OBJECT_INPUT || object_is_relocatable(file->content)) {
        span content = file->content;
        if (file->kind == PTX_INPUT && text_starts(content.data, "\xEF\xBB\xBF"))
            content = (span){content.data + 3, content.size - 3};
        add_input(a, settings,
                  (link_input){.name = name, .kind = kinds[file->kind], .content = content},
                  inputs);
    }
    if (inputs->count == before)
        arena_throw(a, KILN_ERROR_LINK,
                    object_has_device_code(file->content)
                        ? "%s was compiled without -dc, so its device code cannot be linked; "
                          "compile it with `nvcc -dc`"
                        : "%s holds no device code; only objects from `nvcc -dc` can be linked",
                    name);
}

kiln_code link_code(arena *a, const build_settings *settings, link_inputs inputs) {
    link_inputs all = {0};
    bool is_all_ir = true;
    EACH (in, inputs) {
        PUSH(a, all, *in);
        is_all_ir &= in->kind == NVJITLINK_INPUT_LTOIR;
    }
    if (link_calls_device_runtime(inputs)) {
        const char *runtime = settings->kit->device_runtime;
        if (!runtime)
            arena_throw(a, KILN_ERROR_NO_COMPILER,
                        "dynamic parallelism needs the library cudadevrt, which is not installed "
                        "with %s. It comes with\n  %s",
                        settings->kit->nvrtc,
                        toolkit_install_command(OS_IS_WINDOWS ? settings->kit->major : 13));
        PUSH(a, all,
             (link_input){.name = runtime,
                          .kind = NVJITLINK_INPUT_LIBRARY,
                          .content = file_require(a, runtime, IMAGE_BYTE_LIMIT)});
        is_all_ir = false;
    }
    link_call c = prepare_call(a, settings, all, NULL);
    call_linker(a, &c);
    kiln_code code = {c.output.data, c.output.size, NULL};
    if (settings->keeps_ptx && is_all_ir) {
        c = prepare_call(a, settings, all, "-ptx");
        call_linker(a, &c);
        code.ptx = c.output.data;
    }
    return code;
}
