/* Chooses an installation by looking at files alone, so that a cache hit loads nothing. */
#include "base/cuda_versions.h"
#include "base/map.h"
#include "nvidia/driver.h"
#include "nvidia/toolkit.h"
#include "os/file.h"
#include "os/thread.h"

#include <stdlib.h>

enum { NEWEST_MAJOR = 13, OLDEST_MAJOR = 12, HIGHEST_MINOR = 15 };

const char *toolkit_library_name(arena *a, const char *stem, unsigned major) {
    if (!OS_IS_WINDOWS) return text_format(a, "lib%s.so.%u", stem, major);
    return text_format(a, "%s%s_%u0_0.dll", stem, text_equal(stem, "nvrtc") ? "64" : "", major);
}

const char *toolkit_builtins_name(arena *a, unsigned major, unsigned minor) {
    return text_format(a,
                       OS_IS_WINDOWS ? "nvrtc-builtins64_%u%u.dll" : "libnvrtc-builtins.so.%u.%u",
                       major, minor);
}

/* The first of the space-separated folders, relative to `base`, that holds `name`. */
static const char *folder_with(arena *a, const char *base, const char *folders, const char *name) {
    string_list relatives = text_split(a, folders, ' ');
    EACH (relative, relatives) {
        const char *folder = path_tidy(a, path_join(a, base, *relative));
        if (file_is_there(a, path_join(a, folder, name))) return folder;
    }
    return NULL;
}

static const char *file_in(arena *a, const char *base, const char *folders, const char *name) {
    const char *folder = folder_with(a, base, folders, name);
    return folder ? path_join(a, folder, name) : NULL;
}

/* The number that a header defines `macro` as near its top; 0 if it does not. */
static unsigned long header_version(arena *a, const char *folder, const char *name,
                                    const char *macro) {
    char top[16384];
    top[file_read_start(a, path_join(a, folder, name), top, sizeof top - 1)] = '\0';
    const char *definition = text_format(a, "define %s ", macro);
    const char *found = strstr(top, definition);
    return found ? strtoul(found + strlen(definition), NULL, 10) : 0;
}

/* Adds the headers that belong to the libraries in `base`. */
static void find_headers(arena *a, toolkit *kit, const char *base) {
    const char *headers = folder_with(a, base,
                                      "../include ../../cuda_runtime/include ../../include "
                                      "../targets/" PROCESSOR_NAME "-linux/include",
                                      "cuda_runtime_api.h");
    unsigned long version =
        headers ? header_version(a, headers, "cuda_runtime_api.h", "CUDART_VERSION") : 0;
    if (!headers || version / 1000 != kit->major) return;
    kit->headers = headers;
    kit->cccl =
        folder_with(a, headers, "cccl . ../../cuda_cccl/include targets/x64/cccl targets/x64",
                    "cub/version.cuh");
    if (kit->cccl)
        kit->cub_version = header_version(a, kit->cccl, "cub/version.cuh", "CUB_VERSION");
    kit->runtime_version = version;
    PUSH(a, kit->include_folders, headers);
    if (kit->cccl && !text_equal(kit->cccl, headers)) PUSH(a, kit->include_folders, kit->cccl);
    /* CUDA 12 has a wheel, with a folder of its own, for each component. */
    const char *crt = folder_with(a, headers, "../../cuda_nvcc/include", "crt/mma.h");
    const char *curand = folder_with(a, headers, "../../curand/include", "curand_kernel.h");
    if (crt) PUSH(a, kit->include_folders, crt);
    if (curand) PUSH(a, kit->include_folders, curand);
}

/* `nvrtc` has its links resolved. */
static toolkit *describe(arena *a, const char *nvrtc, unsigned major) {
    toolkit *kit = NEW(a, toolkit);
    kit->major = major;
    kit->nvrtc = nvrtc;
    const char *base = path_folder(a, kit->nvrtc);
    for (unsigned minor = 0; minor <= HIGHEST_MINOR && !kit->builtins; minor++) {
        kit->builtins = file_in(a, base, ".", toolkit_builtins_name(a, major, minor));
        if (kit->builtins) kit->version = major * 1000 + minor * 10;
    }
    kit->nvjitlink = file_in(a, base, ". ../../nvjitlink/lib ../../nvjitlink/bin",
                             toolkit_library_name(a, "nvJitLink", major));
    kit->device_runtime =
        file_in(a, base,
                ". ../../cuda_runtime/lib ../../cuda_runtime/lib/x64 ../lib/x64 ../../lib/x64 "
                "../lib ../../lib",
                OS_IS_WINDOWS ? "cudadevrt.lib" : "libcudadevrt.a");
    find_headers(a, kit, base);
    return kit;
}

/* This reads the libraries, so only the chosen installation gets it. */
static void identify(arena *a, toolkit *kit) {
    buffer identity = {0};
    const char *libraries[] = {kit->nvrtc, kit->nvjitlink, kit->device_runtime};
    for (size_t i = 0; i < COUNT_OF(libraries); i++)
        buffer_format(a, &identity, "%s\n", libraries[i] ? library_identity(a, libraries[i]) : "");
    buffer_format(a, &identity, "%lu %lu\n", kit->runtime_version, kit->cub_version);
    buffer_text(a, &identity, text_join(a, kit->include_folders, "\n"));
    kit->identity = identity.items;
}

static toolkit *chosen_by_user(arena *a, const char *path) {
    if (!file_is_there(a, path))
        arena_throw(a, KILN_ERROR_NO_COMPILER,
                    "KILN_NVRTC names %s, which is not a file. Set it to the path of NVRTC's "
                    "library, or unset it",
                    path);
    path = path_real(a, path_absolute(a, path));
    const char *name = path_name(path);
    return describe(a, path, strstr(name, ".so.12") || strstr(name, "_120_") ? 12 : NEWEST_MAJOR);
}

/* Each outweighs all that come after it. The order of the places decides the rest. */
enum { WORKS = 16, SUITS_DRIVER = 8, SUITS_GPU = 4, COMPLETE = 2, MAKES_FAST_CODE = 1 };
enum { GOOD = WORKS + SUITS_DRIVER + SUITS_GPU + COMPLETE, PERFECT = GOOD + MAKES_FAST_CODE };

/* Speed is no reason to load a second NVRTC into a process. */
static bool is_fast_enough(arena *a, const toolkit *kit) {
    if (kit->version >= FIRST_NVRTC_AS_FAST_AS_NVCC) return true;

    string_list loaded = toolkit_loaded(a);
    EACH (path, loaded)
        if (text_equal(path_real(a, *path), kit->nvrtc)) return true;
    return false;
}

static int merit(arena *a, const toolkit *kit, unsigned driver_major, bool old_gpu) {
    return (kit->builtins ? WORKS : 0) +
           (!driver_major || kit->major <= driver_major ? SUITS_DRIVER : 0) +
           (!old_gpu || kit->major == 12 ? SUITS_GPU : 0) +
           (kit->nvjitlink && kit->cccl ? COMPLETE : 0) +
           (is_fast_enough(a, kit) ? MAKES_FAST_CODE : 0);
}

struct search {
    bool old_gpu;
    unsigned driver_major;
    toolkit *best;
    int best_merit;
    map seen; /* Folders, by their ids. One installation has several paths, through links. */
};

static bool is_new_folder(arena *a, struct search *s, const char *path) {
    file_facts facts;
    if (!file_found(a, file_examine(path, &facts), path)) return false;
    if (!facts.id[1]) return true; /* Some network file systems number nothing. */

    size_t known = s->seen.count;
    map_insert(a, &s->seen, (const char *)facts.id, sizeof facts.id);
    return s->seen.count > known;
}

static void look_in(arena *a, struct search *s, string_list places) {
    EACH (place, places) {
        if (!is_new_folder(a, s, *place)) continue;
        for (unsigned major = NEWEST_MAJOR; major >= OLDEST_MAJOR; major--) {
            const char *path = path_join(a, *place, toolkit_library_name(a, "nvrtc", major));
            if (!file_is_there(a, path)) continue;

            toolkit *kit = describe(a, path_real(a, path), major);
            int current = merit(a, kit, s->driver_major, s->old_gpu);
            if (s->best && current <= s->best_merit) continue;
            s->best = kit;
            s->best_merit = current;
            if (current == PERFECT) return;
        }
    }
}

static void choose(arena *a, struct search *s) {
    const char *chosen = environment_get(a, "KILN_NVRTC");
    if (chosen) {
        s->best = chosen_by_user(a, chosen);
        return;
    }
    s->driver_major = driver_version_or_zero() / 1000;
    string_list places = toolkit_places(a);
    look_in(a, s, places);
    if (s->best_merit >= GOOD) return;
    string_list last_places = toolkit_last_places(a, places);
    look_in(a, s, last_places);
    if (s->best) return;
    words_add(a, &places, last_places);
    arena_throw(a, KILN_ERROR_NO_COMPILER,
                "NVRTC, the CUDA compiler library, was not found. Install it with\n  %s\n"
                "or set KILN_NVRTC to its path. Looked in:\n  %s",
                toolkit_install_command(s->driver_major == 12 || s->old_gpu ? 12 : NEWEST_MAJOR),
                text_join(a, places, "\n  "));
}

static void search(arena *a, void *context) {
    struct search *s = context;
    choose(a, s);
    identify(a, s->best);
}

toolkit *toolkit_find(arena *a, unsigned arch) {
    static struct finding {
        arena memory;
        toolkit *kit;
    } found[2];
    static atomic_bool is_found[2];

    struct search s = {.old_gpu = arch < OLDEST_ARCH_OF_13};
    if (is_found[s.old_gpu]) return found[s.old_gpu].kit;

    struct finding own = {0};
    kiln_status status = arena_run(&own.memory, search, &s);
    own.kit = s.best;
    if (status != KILN_OK ||
        !publish_once(&is_found[s.old_gpu], &found[s.old_gpu], &own, sizeof own))
        arena_release(&own.memory);
    arena_check(a, status);
    return found[s.old_gpu].kit;
}
