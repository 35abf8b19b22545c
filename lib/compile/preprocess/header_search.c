#include "compile/preprocess/header_search.h"

#include "base/embedded.h"
#include "compile/preprocess/host_headers.h"
#include "os/file.h"
#include "os/system.h"

enum { HEADER_LIMIT = 20000 };

/* ---- Reading ---- */

static void require_text(arena *a, const char *name, span content) {
    const unsigned char *b = (const unsigned char *)content.data;
    if (!memchr(b, 0, content.size)) return;

    bool has_mark = content.size >= 2 && b[0] + b[1] == 0xFE + 0xFF;
    bool alternates = content.size >= 4 && !b[0] != !b[1] && !b[0] == !b[2] && !b[1] == !b[3];
    if (has_mark || alternates)
        arena_throw(a, KILN_ERROR_FORMAT, "%s is UTF-16 or UTF-32 text; save it as UTF-8", name);
    arena_throw(a, KILN_ERROR_FORMAT,
                "%s is a binary file, not CUDA source. Compiled inputs must end in .o, .obj, .a, "
                ".lib, .cubin or .fatbin",
                name);
}

static const char *with_plain_line_ends(arena *a, span content) {
    const char *start = without_byte_order_mark(content).data;
    if (!strchr(start, '\r')) return start;

    char *text = arena_alloc(a, content.size + 1, 1), *to = text;
    for (const char *c = start; *c; c++)
        if (*c != '\r')
            *to++ = *c;
        else if (c[1] != '\n')
            *to++ = '\n';
    return text;
}

/* `real` is the path with its links resolved; NULL for a file in memory. */
static source_file *add_source(header_search *search, place where, const char *real, span content) {
    arena *a = search->memory;
    require_text(a, where.name, content);
    search->bytes += content.size;
    if (search->sources.count >= HEADER_LIMIT || search->bytes > SOURCE_BYTE_LIMIT)
        arena_throw(a, KILN_ERROR_LIMIT,
                    "with %s, one unit is past the limit of %d files or %d MiB of source",
                    where.name, HEADER_LIMIT, SOURCE_BYTE_LIMIT >> 20);

    /* Links on disk become copies in memory, so there the same name and text make the same file. */
    const char *text = with_plain_line_ends(a, content);
    const char *identity = real ? real
                                : text_format(a, "%s %s", path_name(where.name),
                                              digest_to_hex(digest_of(text, strlen(text))).text);

    source_file *file = NEW(a, source_file);
    *file = (source_file){.where = where, .identity = identity, .text = text};
    PUSH(a, search->sources, file);
    return file;
}

source_file *source_from(header_search *search, place where, span content) {
    const snapshot *files = program_files(search->program);
    const char *real = where.path ? snapshot_real(search->memory, files, where.path) : NULL;
    return add_source(search, where, real, content);
}

/* ---- The project's files ---- */

static source_file absent, present;

static source_file *in_memory(header_search *search, const char *name) {
    bool is_ours = text_starts(name, EMBEDDED_FOLDER);
    if (!is_ours && !search->program->headers.count) return NULL;
    arena *a = search->memory;
    name = path_tidy(a, name);
    const char *text = is_ours && text_starts(name, EMBEDDED_FOLDER)
                           ? embedded_text(name + strlen(EMBEDDED_FOLDER))
                           : map_get(&search->program->header_texts, name);
    if (!text) return NULL;
    const char *key = text_format(a, "\n%s", name); /* No path on disk starts like this. */
    if (!map_get(&search->files, key))
        map_put(a, &search->files, key,
                source_from(search, (place){name, NULL}, (span){text, strlen(text)}));
    return map_get(&search->files, key);
}

static bool exists(header_search *search, const char *path) {
    source_file *known = map_get(&search->files, path);
    if (!known) {
        bool is_there = snapshot_has(search->memory, program_files(search->program), path);
        known = is_there ? &present : &absent;
        map_put(search->memory, &search->files, path, known);
        PUSH(search->memory, search->dependencies,
             (dependency){.path = path, .state = known == &present ? WAS_PRESENT : WAS_ABSENT});
    }
    return known != &absent;
}

static source_file *on_disk(header_search *search, place where) {
    arena *a = search->memory;
    const char *key = text_format(a, "%s\n%s", where.path, where.name);
    source_file *file = map_get(&search->files, key);
    if (file || !exists(search, where.path)) return file;

    dependency read =
        snapshot_read(a, program_files(search->program), where.path, SOURCE_BYTE_LIMIT);
    read.name = where.name;
    read.content = digest_of(read.text.data, read.text.size);
    PUSH(a, search->dependencies, read);

    file = add_source(search, where, read.real, read.text);
    map_put(a, &search->files, key, file);
    return file;
}

static source_file *in_folder(header_search *search, place folder, const char *name) {
    arena *a = search->memory;
    place where = {path_join(a, folder.name, name),
                   folder.path ? path_join(a, folder.path, name) : NULL};
    if (path_is_absolute(name) && !search->program->is_embedded) where.path = name;
    source_file *file = in_memory(search, where.name);
    return file || !where.path ? file : on_disk(search, where);
}

/* An -I of a toolkit or of /usr/include must not bring in another version of CUDA's headers, or the
 * host's C library. For all other headers it is a folder like any other. */
static bool is_system_folder(header_search *search, const place *folder) {
    static const char *const marks[] = {"cuda_runtime_api.h", "cub/version.cuh", "stdc-predef.h"};
    for (size_t i = 0; folder->path && i < COUNT_OF(marks); i++)
        if (exists(search, path_join(search->memory, folder->path, marks[i]))) return true;
    return false;
}

/* Debian puts the toolkit's headers into /usr/include, among all the others. */
static bool belongs_to_toolkit(header_search *search, const char *folder, const char *name) {
    arena *a = search->memory;
    if (header_is_nvidias(name) || !file_is_there(a, path_join(a, folder, "stdio.h"))) return true;

    char notice[4096];
    notice[file_read_start(a, path_join(a, folder, name), notice, sizeof notice - 1)] = '\0';
    return strstr(notice, "NVIDIA") != NULL;
}

/* Where the toolkit has the header; NULL if nowhere. */
static const char *path_in_toolkit(header_search *search, const char *name) {
    EACH (folder, search->kit->include_folders) {
        const char *path = path_join(search->memory, *folder, name);
        if (!path_is_absolute(name) && exists(search, path) &&
            belongs_to_toolkit(search, *folder, name))
            return path;
    }
    return NULL;
}

static bool is_provided_for(header_search *search, const char *name) {
    return header_class_of(name) != OTHER_HEADER || path_in_toolkit(search, name);
}

static source_file *on_include_path(header_search *search, const char *name,
                                    const source_file *after) {
    EACH (folder, search->program->include_folders) {
        if (is_system_folder(search, folder) && is_provided_for(search, name)) continue;
        source_file *file = in_folder(search, *folder, name);
        if (file && !after) return file;
        if (file && text_equal(file->identity, after->identity)) after = NULL;
    }
    return NULL;
}

static source_file *beside(header_search *search, const source_file *includer, const char *name) {
    place where = includer->where;
    place folder = {path_folder(search->memory, where.name),
                    where.path ? path_folder(search->memory, where.path) : NULL};
    if (is_system_folder(search, &folder) && is_provided_for(search, name)) return NULL;
    return in_folder(search, folder, name);
}

static source_file *in_project(header_search *search, const char *name, const source_file *includer,
                               const source_file *after) {
    source_file *file = includer && !after ? beside(search, includer, name) : NULL;

    /* A header in memory is found by its name, unless it stands for a file that -I had to find. */
    bool goes_by_name = !search->program->is_embedded || path_is_absolute(name) ||
                        text_starts(name, EMBEDDED_FOLDER);
    if (!file && !after && goes_by_name) file = in_folder(search, (place){"", NULL}, name);

    return file ? file : on_include_path(search, name, after);
}

/* Where nvcc's host compiler looks by itself, after all other folders. */
static const char *const system_folders[] = {
    "/usr/local/include", "/usr/include/" PROCESSOR_NAME "-linux-gnu", "/usr/include"};

static source_file *on_system(header_search *search, const char *name, const source_file *after) {
    for (size_t i = 0; !OS_IS_WINDOWS && i < COUNT_OF(system_folders); i++) {
        place folder = {system_folders[i], search->program->is_embedded ? NULL : system_folders[i]};
        source_file *file = in_folder(search, folder, name);
        if (file && !(after && text_equal(file->identity, after->identity))) return file;
    }
    return NULL;
}

/* ---- The toolkit's files ---- */

static bool is_in_library(const header_search *search, const char *tidy_path) {
    if (!search->kit->cccl) return false;
    const char *folder =
        text_format(search->memory, "%s/", path_tidy(search->memory, search->kit->cccl));
    return text_starts(tidy_path, folder) && header_is_of_library(tidy_path + strlen(folder));
}

uint64_t toolkit_file_stamp(arena *a, const char *path) {
    file_facts facts;
    if (!file_found(a, file_examine(path, &facts), path) || facts.is_folder) return 0;

    uint64_t parts[] = {facts.size, (uint64_t)facts.modified, facts.id[1]};
    return digest_to_number(digest_of(parts, sizeof parts)) | 1;
}

/* They are no dependencies of a build: the toolkit's version is in the cache's key. */
static source_file *toolkit_file(header_search *search, const char *path) {
    arena *a = search->memory;
    source_file *file = map_get(&search->toolkit_files, path);
    if (file) return file == &absent ? NULL : file;

    span content;
    uint64_t stamp = toolkit_file_stamp(a, path);
    if (stamp && file_found(a, file_load(a, path, SOURCE_BYTE_LIMIT, &content), path)) {
        file = NEW(a, source_file);
        const char *tidy = path_tidy(a, path);
        *file = (source_file){.where = {tidy, tidy},
                              .identity = tidy,
                              .text = with_plain_line_ends(a, content),
                              .is_in_library = is_in_library(search, tidy),
                              .stamp = stamp};
    }
    map_put(a, &search->toolkit_files, path, file ? file : &absent);
    return file;
}

source_file *header_find_in_toolkit(header_search *search, const char *name,
                                    const source_file *includer) {
    arena *a = search->memory;
    source_file *file = NULL;
    if (includer)
        file = toolkit_file(search, path_join(a, path_folder(a, includer->identity), name));
    EACH (folder, search->kit->include_folders)
        if (!file) file = toolkit_file(search, path_join(a, *folder, name));
    return file;
}

/* ---- Any header ---- */

static bool is_skipped_by_user(const kiln_program *program, const char *name) {
    EACH (pattern, program->skipped_headers)
        if (text_equal(*pattern, name) || text_among(name, *pattern)) return true;
    return false;
}

static bool is_too_old(const toolkit *kit, const char *name) {
    enum { FIRST_CUB_FOR_NVRTC = 200400 };
    return text_starts(name, "cub/") && header_class_of(name) == OTHER_HEADER && kit->cccl &&
           kit->cub_version < FIRST_CUB_FOR_NVRTC;
}

/* A library such as cuFFT is installed apart from NVRTC, and may be anywhere that nvcc looks. */
static const char *path_of_library_header(header_search *search, const char *name) {
    string_list folders = {0};
    EACH (folder, search->program->include_folders)
        if (folder->path) PUSH(search->memory, folders, folder->path);
    for (size_t i = 0; !OS_IS_WINDOWS && i < COUNT_OF(system_folders); i++)
        PUSH(search->memory, folders, system_folders[i]);

    EACH (folder, folders) {
        const char *path = path_join(search->memory, *folder, name);
        if (exists(search, path)) return path;
    }
    return NULL;
}

static found_header outside_project(header_search *search, const char *name) {
    header_class class = header_class_of(name);
    if (class == HOST_HEADER || class == RUNTIME_HEADER)
        return (found_header){.use = SKIPPED_HEADER};
    if (is_too_old(search->kit, name)) return (found_header){.use = MISSING_HEADER};
    if (header_is_second_half(name)) return (found_header){.use = SKIPPED_HEADER};

    const char *path = path_in_toolkit(search, name);
    source_file *file = path ? toolkit_file(search, path) : NULL;
    if (class == NVIDIA_FOR_HOST) return (found_header){SKIPPED_HEADER, file, NULL};

    /* The whole of CUB has the device-wide algorithms, which NVRTC rejects. */
    if (file && text_equal(name, "cub/cub.cuh"))
        return (found_header){TOOLKIT_HEADER, file, STAND_IN_FOLDER "cub.h"};
    if (file) return (found_header){TOOLKIT_HEADER, file, name};

    path = class == NVIDIA_LIBRARY ? path_of_library_header(search, name) : NULL;
    if (path) return (found_header){TOOLKIT_HEADER, toolkit_file(search, path), path};

    /* Without cuBLAS, kernels still get the types that its header would have passed on. */
    if (header_serves(name, "cublasHandle_t"))
        return (found_header){TOOLKIT_HEADER, NULL, STAND_IN_FOLDER "blas.h"};
    return (found_header){.use = class == NVIDIA_LIBRARY ? SKIPPED_HEADER : MISSING_HEADER};
}

static source_file *in_library(header_search *search, const char *name, const source_file *after) {
    search->has_skipped_library |= !search->reads_libraries;
    if (!search->reads_libraries) return NULL;
    return header_is_nvidias(name) ? header_find_in_toolkit(search, name, NULL)
                                   : on_system(search, name, after);
}

found_header header_find(header_search *search, const char *name, const source_file *includer,
                         const source_file *after) {
    if (is_skipped_by_user(search->program, name)) return (found_header){.use = SKIPPED_BY_USER};
    search->uses_device_library |= text_equal(name, DEVICE_LIBRARY_HEADER);
    if (text_among(name, DEVICE_LIBRARY_HEADER " kiln/view.h"))
        name = text_format(search->memory, EMBEDDED_FOLDER "%s", name);

    /* Beside a library's file there is only more of the toolkit, and nothing of the project. */
    if (includer && includer->is_in_library) {
        source_file *neighbour = header_find_in_toolkit(search, name, includer);
        if (neighbour && neighbour->is_in_library)
            return (found_header){PROJECT_HEADER, neighbour, NULL};
        includer = NULL;
    }

    source_file *file = in_project(search, name, includer, after);
    if (!file && header_is_of_library(name)) file = in_library(search, name, after);
    found_header outside = file ? (found_header){0} : outside_project(search, name);

    /* NVIDIA's headers on the system may be of another version than NVRTC. */
    if (!file && outside.use == MISSING_HEADER && !header_is_nvidias(name))
        file = on_system(search, name, after);
    if (!file && outside.use == MISSING_HEADER && header_may_be_absent(name))
        outside.use = SKIPPED_HEADER;
    return file ? (found_header){PROJECT_HEADER, file, NULL} : outside;
}

bool header_is_on_system(header_search *search, const char *name) {
    for (size_t i = 0; !OS_IS_WINDOWS && i < COUNT_OF(system_folders); i++)
        if (exists(search, path_join(search->memory, system_folders[i], name))) return true;
    return false;
}

const char *header_missing_message(header_search *search, const char *name) {
    const toolkit *kit = search->kit;
    if (is_too_old(kit, name))
        return text_format(search->memory,
                           "the CUB in %s is older than 2.4, and does not compile with NVRTC. "
                           "Upgrade with\n  %s --upgrade",
                           kit->cccl, toolkit_install_command(kit->major));
    if (header_is_nvidias(name) && !(kit->headers && kit->cccl))
        return text_format(search->memory,
                           "cannot find the header \"%s\": the CUDA headers are not installed with "
                           "%s. Install them with\n  %s",
                           name, kit->nvrtc, toolkit_install_command(kit->major));
    return text_format(search->memory,
                       "cannot find the header \"%s\". Add its folder with -I, or pass "
                       "--skip-header %s if only host code needs it",
                       name, name);
}
