#include "nvidia/driver.h"
#include "nvidia/toolkit.h"
#include "os/file.h"
#include "os/thread.h"

static void *open_part(arena *a, const toolkit *kit, const char *path) {
    log_message(KILN_LOG_DEBUG, "loading %s", path);
    void *library = library_open(path);
    if (!library)
        arena_throw(a, KILN_ERROR_NO_COMPILER, "cannot load %s: %s. Reinstall it with\n  %s", path,
                    library_error(), toolkit_install_command(kit->major));
    return library;
}

static any_function require_function(arena *a, void *library, const char *path, const char *name) {
    any_function function = library_function(library, name);
    if (!function)
        arena_throw(a, KILN_ERROR_NO_COMPILER,
                    "%s lacks %s, so it is not from CUDA 12 or 13. Install one with\n  %s", path,
                    name, toolkit_install_command(0));
    return function;
}

static void require_answer(arena *a, const toolkit *kit, const nvrtc_api *api, nvrtcResult result) {
    if (result != NVRTC_SUCCESS)
        arena_throw(a, KILN_ERROR_NO_COMPILER, "%s does not say what it supports: %s", kit->nvrtc,
                    api->nvrtcGetErrorString(result));
}

static void load_compiler(arena *a, void *context) {
    toolkit *kit = context;
    void *library = open_part(a, kit, kit->nvrtc);
    nvrtc_api api = {0};
#define LOOK_UP(result, name, suffix, parameters) \
    api.name = (__typeof__(api.name))require_function(a, library, kit->nvrtc, #name);
    NVRTC_FUNCTIONS(LOOK_UP)
#undef LOOK_UP
#define LOOK_UP(result, name, suffix, parameters) \
    api.name = (__typeof__(api.name))library_function(library, #name);
    NEWER_NVRTC_FUNCTIONS(LOOK_UP)
#undef LOOK_UP
    int major = 0, minor = 0;
    require_answer(a, kit, &api, api.nvrtcVersion(&major, &minor));
    api.version = (uint32_t)(major * 1000 + minor * 10);
    require_answer(a, kit, &api, api.nvrtcGetNumSupportedArchs(&api.arch_count));
    if (api.arch_count < 1 || (size_t)api.arch_count > COUNT_OF(api.archs))
        arena_throw(a, KILN_ERROR_NO_COMPILER, "%s reports %d architectures; reinstall it",
                    kit->nvrtc, api.arch_count);
    require_answer(a, kit, &api, api.nvrtcGetSupportedArchs(api.archs));
    /* NVRTC opens its companion by name, and does not look beside itself. */
    const char *folder = path_folder(a, kit->nvrtc);
    const char *builtins = toolkit_builtins_name(a, (unsigned)major, (unsigned)minor);
    if (!file_is_there(a, path_join(a, folder, builtins)))
        arena_throw(a, KILN_ERROR_NO_COMPILER,
                    "NVRTC needs %s, which is missing from %s. Reinstall it with\n  %s", builtins,
                    folder, toolkit_install_command(kit->major));
    open_part(a, kit, path_join(a, folder, builtins));
    publish_once(&kit->has_compiler, &kit->compiler, &api, sizeof api);
}

const nvrtc_api *toolkit_compiler(arena *a, toolkit *kit) {
    if (!kit->has_compiler) arena_check(a, arena_scoped(load_compiler, kit));
    return &kit->compiler;
}

/* Before 12.3 the symbols carry a version, and only that. */
static any_function linker_function(arena *a, void *library, const toolkit *kit, const char *name) {
    if (!library_function(library, name)) name = text_format(a, "__%s_%u_0", name, kit->major);
    return require_function(a, library, kit->nvjitlink, name);
}

static void load_linker(arena *a, void *context) {
    toolkit *kit = context;
    uint32_t compiler_version = toolkit_compiler(a, kit)->version;
    if (!kit->nvjitlink)
        arena_throw(
            a, KILN_ERROR_NO_COMPILER,
            "device linking needs %s, which is not installed with %s. Install it with\n  %s",
            toolkit_library_name(a, "nvJitLink", kit->major), kit->nvrtc,
            toolkit_install_command(kit->major));
    void *library = open_part(a, kit, kit->nvjitlink);
    nvJitLinkResult (*get_version)(unsigned *, unsigned *) =
        (__typeof__(get_version))library_function(library, "nvJitLinkVersion");
    unsigned major, minor;
    if (get_version && get_version(&major, &minor) == NVJITLINK_SUCCESS &&
        major * 1000 + minor * 10 < compiler_version)
        arena_throw(a, KILN_ERROR_NO_COMPILER,
                    "%s is version %u.%u, older than NVRTC " VERSION_FORMAT
                    ". Upgrade both with\n  %s --upgrade",
                    kit->nvjitlink, major, minor, VERSION_PARTS(compiler_version),
                    toolkit_install_command(kit->major));
    nvjitlink_api api;
#define LOOK_UP(result, name, suffix, parameters) \
    api.name = (__typeof__(api.name))linker_function(a, library, kit, #name);
    NVJITLINK_FUNCTIONS(LOOK_UP)
    publish_once(&kit->has_linker, &kit->linker, &api, sizeof api);
}

const nvjitlink_api *toolkit_linker(arena *a, toolkit *kit) {
    if (!kit->has_linker) arena_check(a, arena_scoped(load_linker, kit));
    return &kit->linker;
}

static void describe_compiler(arena *a, void *result) {
    enum { ANY_CURRENT_ARCH = 80 };
    toolkit *kit = toolkit_find(a, ANY_CURRENT_ARCH);
    kiln_compiler_info info = {.version = toolkit_compiler(a, kit)->version,
                               .nvrtc = kit->nvrtc,
                               .nvjitlink = kit->nvjitlink,
                               .headers = kit->headers,
                               .cccl = kit->cccl};
    arena_check(a, sized_write(result, &info, sizeof info, "kiln_compiler_info"));
}

kiln_status kiln_compiler_get_info(kiln_compiler_info *info) {
    REQUIRE(info);
    return arena_scoped(describe_compiler, info);
}

void toolkit_call(arena *a, void (*work)(arena *, void *), void *context) {
    static unsigned running, fork_count_of_running;
    lock_take(LOCK_TOOLKIT);
    bool is_cut_short = running && fork_count_of_running != process_fork_count;
    if (!is_cut_short) {
        running++;
        fork_count_of_running = process_fork_count;
    }
    lock_drop(LOCK_TOOLKIT);
    if (is_cut_short)
        arena_throw(a, KILN_ERROR_FORKED,
                    "NVRTC cannot be used after a fork that came while another thread was "
                    "compiling. Let builds finish first, or start a new program");

    kiln_status status = arena_run(a, work, context);
    lock_take(LOCK_TOOLKIT);
    running--;
    lock_drop(LOCK_TOOLKIT);
    arena_check(a, status);
}
