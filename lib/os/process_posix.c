#include "os/process.h"

#include "os/file.h"

#include <dlfcn.h>
#include <elf.h>
#include <errno.h>
#include <limits.h>
#include <link.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

const char *environment_peek(const char *name) {
    /* The variables name code to load, so a set-user-id program ignores them. */
    const char *value = secure_getenv(name);
    return value && *value ? value : NULL;
}

const char *user_cache_folder(arena *a) {
    const char *folder = environment_get(a, "XDG_CACHE_HOME"), *home = environment_get(a, "HOME");
    if (folder && path_is_absolute(folder)) return folder;
    return home && path_is_absolute(home) ? path_join(a, home, ".cache") : NULL;
}

bool system_has_nvidia_gpu(void) {
    /* WSL 2 has /dev/dxg for a GPU of any maker, and NVIDIA's driver adds its library. */
    bool has_one_through_wsl =
        access("/dev/dxg", F_OK) == 0 && access("/usr/lib/wsl/lib/libcuda.so.1", F_OK) == 0;
    return has_one_through_wsl || access("/dev/nvidiactl", F_OK) == 0;
}

void *library_open(const char *path) {
    return dlopen(path, RTLD_LAZY | RTLD_LOCAL);
}

bool library_is_loaded(const char *path) {
    return dlopen(path, RTLD_LAZY | RTLD_NOLOAD) != NULL;
}

const char *library_error(void) {
    const char *message = dlerror();
    return message ? message : "unknown error";
}

any_function library_function(void *library, const char *name) {
    void *address = dlsym(library, name);
    any_function function;
    memcpy(&function, &address, sizeof function);
    return function;
}

/* A path is valid only while the loader holds its lock, and nothing may throw then. */
struct loaded {
    const char *prefix;
    char (*paths)[PATH_MAX];
    size_t count;
};
enum { LOADED_LIMIT = 8 };

static int note_library(struct dl_phdr_info *library, size_t size, void *context) {
    (void)size;
    struct loaded *loaded = context;
    if (text_starts(path_name(library->dlpi_name), loaded->prefix))
        snprintf(loaded->paths[loaded->count++], PATH_MAX, "%s", library->dlpi_name);
    return loaded->count == LOADED_LIMIT;
}

string_list libraries_loaded(arena *a, const char *prefix) {
    char copies[LOADED_LIMIT][PATH_MAX];
    struct loaded loaded = {.prefix = prefix, .paths = copies};
    string_list paths = {0};
    dl_iterate_phdr(note_library, &loaded);
    for (size_t i = 0; i < loaded.count; i++)
        PUSH(a, paths, text_copy(a, copies[i]));
    return paths;
}

const char *own_library_path(arena *a) {
    static const char in_this_library = 0;
    Dl_info library;
    return dladdr(&in_this_library, &library) ? text_copy(a, library.dli_fname) : "";
}

const char *program_path(arena *a) {
    char path[PATH_MAX];
    ssize_t length = readlink("/proc/self/exe", path, sizeof path);
    return length > 0 ? arena_copy(a, path, (size_t)length) : "/proc/self/exe";
}

const char *program_path_as_started(arena *a) {
    const char *real = program_path(a), *started = program_invocation_name;
    file_facts ours, named;
    bool is_this_program = strchr(started, '/') && file_found(a, file_examine(real, &ours), real) &&
                           file_found(a, file_examine(started, &named), started) && ours.id[1] &&
                           memcmp(ours.id, named.id, sizeof ours.id) == 0;
    return is_this_program ? path_tidy(a, path_absolute(a, started)) : real;
}

/* Reads the GNU build id into `id`, and returns its length; 0 if the first page holds none. */
static size_t read_build_id(arena *a, const char *path, unsigned char id[32]) {
    _Alignas(8) unsigned char page[4096];
    size_t size = file_read_start(a, path, page, sizeof page);
    for (size_t at = sizeof(Elf64_Ehdr); at + sizeof(Elf64_Nhdr) + 4 + 32 <= size; at += 4) {
        Elf64_Nhdr note;
        memcpy(&note, page + at, sizeof note);
        const unsigned char *name = page + at + sizeof note;
        if (note.n_type == NT_GNU_BUILD_ID && note.n_namesz == 4 && note.n_descsz <= 32 &&
            memcmp(name, "GNU", 4) == 0) {
            memcpy(id, name + 4, note.n_descsz);
            return note.n_descsz;
        }
    }
    return 0;
}

const char *library_identity(arena *a, const char *path) {
    unsigned char id[32];
    size_t length = read_build_id(a, path, id);
    file_facts facts;
    if (!file_found(a, file_examine(path, &facts), path)) return "";

    buffer identity = {0};
    buffer_format(a, &identity, "%llu ", (unsigned long long)facts.size);
    for (size_t i = 0; i < length; i++)
        buffer_format(a, &identity, "%02x", id[i]);
    if (!length) buffer_format(a, &identity, "%lld %s", (long long)facts.modified, path);
    return identity.items;
}
