/* Where pip, conda, NVIDIA's installers and the distributions put NVRTC. */
#include "nvidia/toolkit.h"

#include "base/map.h"
#include "os/file.h"
#include "os/process.h"

typedef struct places {
    string_list folders;
    map seen;
} places;

/* A relative folder would make the current one a source of code. */
static bool is_usable(const char *folder) {
    return folder && path_is_absolute(folder);
}

static void add(arena *a, places *all, const char *root, const char *subfolders) {
    if (!is_usable(root)) return;
    string_list names = text_split(a, subfolders, ' ');
    EACH (name, names) {
        const char *folder = text_equal(*name, ".") ? root : path_join(a, root, *name);
        if (map_add(a, &all->seen, folder)) PUSH(a, all->folders, folder);
    }
}

static void add_wheels(arena *a, places *all, const char *site_packages) {
    add(a, all, site_packages,
        OS_IS_WINDOWS ? "nvidia/cu13/bin/x86_64 nvidia/cuda_nvrtc/bin"
                      : "nvidia/cu13/lib nvidia/cuda_nvrtc/lib");
}

static void add_sites(arena *a, places *all, const char *prefix, const char *pattern) {
    if (!is_usable(prefix)) return;
    string_list sites = path_glob(a, path_join(a, prefix, pattern));
    EACH (site, sites)
        add_wheels(a, all, *site);
}

static void add_python(arena *a, places *all, const char *prefix) {
    if (!is_usable(prefix)) return;
    string_list libs = path_glob(a, path_join(a, prefix, OS_IS_WINDOWS ? "Lib" : "lib/python3*"));
    EACH (lib, libs) {
        add_sites(a, all, *lib, "site-packages");
        add_sites(a, all, *lib, "dist-packages");
    }
}

static void add_toolkit(arena *a, places *all, const char *root) {
    add(a, all, root, OS_IS_WINDOWS ? "bin/x64 bin" : "lib64 lib");
}

static const char *two_up(arena *a, const char *path) {
    return path_folder(a, path_folder(a, path));
}

static void add_all_wheels(arena *a, places *all) {
    /* Kiln's own wheel keeps the library one folder under site-packages. */
    add_wheels(a, all, two_up(a, own_library_path(a)));
    string_list python_path = text_split(a, environment_get(a, "PYTHONPATH"), PATH_LIST_SEPARATOR);
    EACH (folder, python_path)
        add_wheels(a, all, *folder);
    /* The Python of a virtual environment is a link to one elsewhere. */
    const char *own_prefix = two_up(a, program_path_as_started(a));
    if (file_is_there(a, path_join(a, own_prefix, "pyvenv.cfg"))) add_python(a, all, own_prefix);
    add_python(a, all, environment_get(a, "VIRTUAL_ENV"));
    add_python(a, all, environment_get(a, "CONDA_PREFIX"));
    const char *program = program_path(a), *home = environment_get(a, "HOME");
    add_python(a, all, OS_IS_WINDOWS ? path_folder(a, program) : two_up(a, program));
    if (OS_IS_WINDOWS) {
        const char *roaming = environment_get(a, "APPDATA");
        add_sites(a, all, roaming, "Python/Python3*/site-packages");
        return;
    }
    if (home) add_python(a, all, path_join(a, home, ".local"));
    add_python(a, all, "/usr/local");
}

static void add_system(arena *a, places *all) {
    const char *search = environment_get(a, OS_IS_WINDOWS ? "PATH" : "LD_LIBRARY_PATH");
    string_list folders = text_split(a, search, PATH_LIST_SEPARATOR);
    EACH (folder, folders)
        add(a, all, *folder, ".");
    const char *parent = OS_IS_WINDOWS ? environment_get(a, "ProgramFiles") : "/usr/local";
    if (!is_usable(parent)) return;
    if (!OS_IS_WINDOWS) add_toolkit(a, all, "/usr/local/cuda");
    const char *pattern = OS_IS_WINDOWS ? "NVIDIA GPU Computing Toolkit/CUDA/v*" : "cuda-*";
    string_list roots = path_glob(a, path_join(a, parent, pattern));
    EACH (root, roots)
        add_toolkit(a, all, *root);
    if (OS_IS_WINDOWS) return;
    add_toolkit(a, all, "/opt/cuda");
    add(a, all, "/usr", "lib/" PROCESSOR_NAME "-linux-gnu lib64");
}

string_list toolkit_loaded(arena *a) {
    return libraries_loaded(a, OS_IS_WINDOWS ? "nvrtc64_" : "libnvrtc.so");
}

string_list toolkit_places(arena *a) {
    places all = {0};
    string_list loaded = toolkit_loaded(a);
    EACH (library, loaded)
        add(a, &all, path_folder(a, *library), ".");
    add_all_wheels(a, &all);
    add(a, &all, environment_get(a, "CONDA_PREFIX"),
        OS_IS_WINDOWS ? "Library/bin/x64 Library/bin" : "lib");
    add_toolkit(a, &all, environment_get(a, "CUDA_HOME"));
    add_toolkit(a, &all, environment_get(a, "CUDA_PATH"));
    add_system(a, &all);
    return all.folders;
}

string_list toolkit_last_places(arena *a, string_list tried) {
    places all = {0};
    EACH (folder, tried)
        map_add(a, &all.seen, *folder);
    string_list folders = text_split(a, environment_get(a, "PATH"), PATH_LIST_SEPARATOR);
    EACH (folder, folders) {
        const char *prefix = path_folder(a, path_tidy(a, *folder));
        /* pyenv's shims stand for the versions beside them. */
        bool is_shims = text_equal(path_name(*folder), "shims");
        add_python(a, &all, is_shims ? path_join(a, prefix, "versions/*") : prefix);
    }
    return all.folders;
}
