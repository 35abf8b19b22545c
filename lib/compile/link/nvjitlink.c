#include "compile/link/nvjitlink.h"

#include "compile/object/archive.h"
#include "compile/object/demangle.h"
#include "image/image.h"
#include "os/file.h"
#include "os/process.h"

/* ---- nvJitLink ---- */

typedef enum link_goal {
    FINISHED_CUBIN,
    SYMBOLS_ONLY, /* A relocatable cubin, which shows an input's symbols. */
    LINKED_PTX,
} link_goal;

typedef struct link_call {
    const build_settings *settings;
    const nvjitlink_api *api;
    nvJitLinkHandle handle;
    link_inputs inputs;
    link_goal goal;
    span output;
} link_call;

/* The log quotes symbols, as in "undefined reference to '_Z3addff'". */
static const char *readable_log(arena *a, const link_call *c) {
    size_t size = 0;
    c->api->nvJitLinkGetErrorLogSize(c->handle, &size);
    char *log = arena_alloc(a, size + 1, 1);
    if (size) c->api->nvJitLinkGetErrorLog(c->handle, log);

    string_list parts = text_split(a, log, '\'');
    EACH (part, parts)
        *part = demangle_whole(a, *part);
    return text_join(a, parts, "'");
}

/* `input_name` is NULL where the failure is of all the inputs. */
static void check(arena *a, const link_call *c, nvJitLinkResult result, const char *input_name) {
    if (result == NVJITLINK_SUCCESS) return;

    string_list names = {0};
    EACH (in, c->inputs)
        PUSH(a, names, in->name);
    arena_throw(a, KILN_ERROR_LINK, "cannot link %s for %s (nvJitLink's error %u): %s",
                input_name ? input_name : text_join(a, names, ", "),
                arch_name(a, c->settings->arch), result, readable_log(a, c));
}

static span fetch_output(arena *a, const link_call *c) {
    size_t size = 0;
    char *output;
    if (c->goal == LINKED_PTX) {
        check(a, c, c->api->nvJitLinkGetLinkedPtxSize(c->handle, &size), NULL);
        output = arena_alloc(a, size + 1, 1);
        check(a, c, c->api->nvJitLinkGetLinkedPtx(c->handle, output), NULL);
    } else {
        check(a, c, c->api->nvJitLinkGetLinkedCubinSize(c->handle, &size), NULL);
        output = arena_alloc(a, size + 1, 1);
        check(a, c, c->api->nvJitLinkGetLinkedCubin(c->handle, output), NULL);
    }
    return (span){output, size};
}

static void run_linker(arena *a, void *context) {
    link_call *c = context;
    EACH (in, c->inputs) {
        nvJitLinkResult result = c->api->nvJitLinkAddData(c->handle, in->kind, in->content.data,
                                                          in->content.size, in->name);
        check(a, c, result, in->name);
    }

    check(a, c, c->api->nvJitLinkComplete(c->handle), NULL);
    c->output = fetch_output(a, c);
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
        /* "-ftz=false" wins over -use_fast_math, whichever comes first. */
        enum { UNSET = -1 };
        int value = UNSET;
        EACH (flag, program->compiler_flags) {
            if (text_starts(*flag, switches[i].for_compiler)) value = text_ends(*flag, "true");
            if (text_equal(*flag, "-use_fast_math") && value == UNSET)
                value = switches[i].in_fast_math;
        }

        if (value != UNSET) PUSH(a, *flags, text_format(a, "%s=%d", switches[i].for_linker, value));
    }
}

static string_list flags_for(arena *a, const link_call *c) {
    const kiln_program *program = c->settings->program;
    string_list flags = {0};
    PUSH(a, flags, text_format(a, "-arch=%s", arch_name(a, c->settings->arch)));
    if (c->goal == SYMBOLS_ONLY) PUSH(a, flags, "-r");
    if (c->goal == LINKED_PTX) PUSH(a, flags, "-ptx");

    bool optimises = program->optimise_link && c->goal != SYMBOLS_ONLY;
    EACH (in, c->inputs)
        optimises |= in->kind == NVJITLINK_INPUT_LTOIR;
    if (optimises) {
        PUSH(a, flags, "-lto");
        add_arithmetic_flags(a, program, &flags);
    }

    words_add(a, &flags, program->linker_flags);
    return flags;
}

static void create_and_run(arena *a, void *context) {
    link_call *c = context;
    const build_settings *settings = c->settings;
    string_list flags = flags_for(a, c);

    /* Its cache would start the driver. The versions that have none refuse the option. */
    PUSH(a, flags, "-no-cache");
    nvJitLinkResult result =
        c->api->nvJitLinkCreate(&c->handle, (uint32_t)flags.count, flags.items);
    if (result == NVJITLINK_ERROR_UNRECOGNIZED_OPTION) {
        flags.count--;
        result = c->api->nvJitLinkCreate(&c->handle, (uint32_t)flags.count, flags.items);
    }

    /* A handle that was refused stays as it is: 12.4 crashes in destroying one. */
    if (result != NVJITLINK_SUCCESS)
        arena_throw(a, KILN_ERROR_LINK,
                    "%s does not start with the options %s (nvJitLink's error %u)",
                    settings->kit->nvjitlink, text_join(a, flags, " "), result);

    kiln_status status = arena_run(a, run_linker, c);
    c->api->nvJitLinkDestroy(&c->handle);
    arena_check(a, status);
}

static void call_linker(arena *a, void *context) {
    toolkit_call(a, create_and_run, context);
}

static link_call prepare_call(arena *a, const build_settings *settings, link_inputs inputs,
                              link_goal goal) {
    return (link_call){.settings = settings,
                       .api = toolkit_linker(a, settings->kit),
                       .inputs = inputs,
                       .goal = goal};
}

/* ---- Inputs ---- */

static void add_input(arena *a, const build_settings *settings, link_input in,
                      link_inputs *inputs) {
    span symbols = in.content;
    if (in.kind != NVJITLINK_INPUT_CUBIN) {
        /* A relocatable link of one input gives its symbols as a cubin. LTO-IR has none to give. */
        link_call c = prepare_call(a, settings, (link_inputs){&in, 1, 1}, SYMBOLS_ONLY);
        kiln_status status = arena_attempt(a, call_linker, &c);
        if (status == KILN_ERROR_NO_MEMORY) arena_rethrow(a, fail_again(status));
        in.is_opaque = status != KILN_OK;
        symbols = c.output;
    }

    if (!in.is_opaque) in.symbols = cubin_read(a, symbols, in.name);
    in.listing = describe_binary(a, &in.symbols, in.name);

    gpu_arch built = {.number = in.symbols.arch_number};
    if (in.kind == NVJITLINK_INPUT_CUBIN && !arch_cubin_may_run(built, settings->wanted_number))
        arena_throw(a, KILN_ERROR_LINK, "%s has code for %s, which does not run on sm_%u", in.name,
                    arch_name(a, built), settings->wanted_number);

    bool is_empty = !in.is_opaque && !in.symbols.symbols.count;
    if (is_empty && in.kind == NVJITLINK_INPUT_FATBIN)
        arena_throw(a, KILN_ERROR_LINK,
                    "%s has no relocatable code for %s; build it with -rdc=true", in.name,
                    arch_name(a, settings->arch));
    PUSH(a, *inputs, in);
}

/* Host-only members are passed over. */
static void add_archive(arena *a, const build_settings *settings, const input *file,
                        link_inputs *inputs) {
    member_list members = archive_read(a, file->content, file->where.name);
    EACH (member, members) {
        if (!object_is_relocatable(member->content)) continue;

        /* An archive aligns its members to two bytes only. */
        size_t size = member->content.size;
        link_input in = {.name = member->name,
                         .kind = NVJITLINK_INPUT_OBJECT,
                         .content = {arena_copy(a, member->content.data, size), size},
                         .is_optional = true};
        add_input(a, settings, in, inputs);
    }
}

static void add_file(arena *a, const build_settings *settings, const input *file,
                     link_inputs *inputs) {
    static const unsigned kinds[] = {[PTX_INPUT] = NVJITLINK_INPUT_PTX,
                                     [CUBIN_INPUT] = NVJITLINK_INPUT_CUBIN,
                                     [FATBIN_INPUT] = NVJITLINK_INPUT_FATBIN,
                                     [OBJECT_INPUT] = NVJITLINK_INPUT_OBJECT};
    link_input in = {.name = file->where.name, .kind = kinds[file->kind], .content = file->content};

    /* nvJitLink refuses a byte-order mark. */
    if (file->kind == PTX_INPUT) in.content = without_byte_order_mark(in.content);
    add_input(a, settings, in, inputs);
}

void link_add_binary(arena *a, const build_settings *settings, const input *file,
                     link_inputs *inputs) {
    size_t before = inputs->count;
    if (file->kind == ARCHIVE_INPUT)
        add_archive(a, settings, file, inputs);
    else if (file->kind != OBJECT_INPUT || object_is_relocatable(file->content))
        add_file(a, settings, file, inputs);
    if (inputs->count > before) return;

    if (object_has_device_code(file->content))
        arena_throw(a, KILN_ERROR_LINK,
                    "%s was compiled without -dc, so its device code cannot be linked; "
                    "compile it with `nvcc -dc`",
                    file->where.name);
    arena_throw(a, KILN_ERROR_LINK,
                "%s holds no device code; only objects from `nvcc -dc` can be linked",
                file->where.name);
}

/* ---- Linking ---- */

static link_input device_runtime(arena *a, const toolkit *kit) {
    if (!kit->device_runtime)
        arena_throw(a, KILN_ERROR_NO_COMPILER,
                    "dynamic parallelism needs the library cudadevrt, which is not installed "
                    "with %s. It comes with\n  %s --upgrade",
                    kit->nvrtc, toolkit_install_command(kit->major));
    return (link_input){.name = kit->device_runtime,
                        .kind = NVJITLINK_INPUT_LIBRARY,
                        .content = file_require(a, kit->device_runtime, IMAGE_BYTE_LIMIT)};
}

static span link_for(arena *a, const build_settings *settings, link_inputs inputs, link_goal goal) {
    link_call c = prepare_call(a, settings, inputs, goal);
    call_linker(a, &c);
    return c.output;
}

kiln_code link_code(arena *a, const build_settings *settings, link_inputs inputs) {
    link_inputs all = {0};
    EACH (in, inputs)
        PUSH(a, all, *in);
    if (link_calls_device_runtime(inputs)) PUSH(a, all, device_runtime(a, settings->kit));

    span linked = link_for(a, settings, all, FINISHED_CUBIN);
    kiln_code code = {linked.data, linked.size, NULL};

    /* Only LTO-IR can be linked into PTX. */
    bool is_all_ir = true;
    EACH (in, all)
        is_all_ir &= in->kind == NVJITLINK_INPUT_LTOIR;
    if (settings->keeps_ptx && is_all_ir) code.ptx = link_for(a, settings, all, LINKED_PTX).data;
    return code;
}
