#include "os/file.h"

#include "os/system.h"

#include <errno.h>
#include <stdatomic.h>
#include <stdlib.h>

bool file_found(arena *a, int error, const char *path) {
    if (error == EIO || error == EMFILE || error == ENFILE || error == ENOMEM)
        arena_throw(a, KILN_ERROR_FILE, "cannot read %s: %s", path, strerror(error));
    return !error;
}

bool file_is_there(arena *a, const char *path) {
    file_facts facts;
    return file_found(a, file_examine(path, &facts), path) && !facts.is_folder;
}

int file_load(arena *a, const char *path, size_t limit, span *content) {
    for (;;) {
        file_facts facts;
        int file, error = file_examine(path, &facts);
        if (error) return error;
        if (!facts.is_regular) return facts.is_folder ? EISDIR : ENODEV;
        if (facts.size > limit) return EFBIG;

        /* Allocated first, since that may throw. The spare byte shows a file that grew. */
        char *data = arena_alloc(a, facts.size + 1, 1);
        if ((error = file_open(path, FILE_READ, &file))) return error;
        size_t count = 0;
        error = file_read(file, data, facts.size + 1, &count);
        file_close(file);

        *content = (span){data, count};
        if (error || count <= facts.size) return error;
        file_facts now;
        if (file_examine(path, &now) == 0 && now.size == facts.size) return ENODEV;
    }
}

size_t file_read_start(arena *a, const char *path, void *data, size_t size) {
    size_t count = 0;
    int file;
    if (!file_found(a, file_open(path, FILE_READ, &file), path)) return 0;
    int error = file_read(file, data, size, &count);
    file_close(file);
    return file_found(a, error, path) ? count : 0;
}

span file_require(arena *a, const char *path, size_t limit) {
    span content = {"", 0};
    int error = file_load(a, path, limit, &content);
    if (error == EFBIG)
        arena_throw(a, KILN_ERROR_LIMIT, "%s is larger than the limit of %zu MiB", path,
                    limit >> 20);
    if (error)
        arena_throw(a, KILN_ERROR_FILE, "cannot read %s: %s", path,
                    error == EISDIR   ? "it is a directory, not a file"
                    : error == ENODEV ? "it is not a regular file"
                                      : strerror(error));
    return content;
}

int file_replace(arena *a, const char *path, span content, bool is_private) {
    enum { LONGEST_STEM = 200 }; /* Leaves room for the rest in a name's 255 bytes. */
    static atomic_uint serial;
    const char *stem =
        strlen(path_name(path)) <= LONGEST_STEM ? path : path_join(a, path_folder(a, path), "kiln");
    const char *temporary = text_format(a, "%s.%u-%u-%llu.tmp", stem, process_id(), serial++,
                                        (unsigned long long)clock_now());

    int file, error = file_open(temporary, is_private ? FILE_NEW_PRIVATE : FILE_NEW, &file);
    if (error) return error;
    if (!is_private) error = file_take_permissions(file, path);
    if (!error) error = file_write_at(file, 0, content.data, content.size);
    if (!error && !is_private) error = file_sync(file);

    int close_error = file_close(file);
    if (!error) error = close_error ? close_error : file_rename(temporary, path);
    if (error) file_remove(temporary);
    return error;
}

void file_check_savable(arena *a, const char *path) {
    file_facts facts;
    const char *problem = NULL, *folder = path_folder(a, path);
    if (file_found(a, file_examine(path, &facts), path))
        problem = facts.is_regular ? NULL : "it is not a regular file";
    else if (path_is_link(path))
        problem = "it is a link that leads nowhere";
    else if (*folder && !(file_found(a, file_examine(folder, &facts), folder) && facts.is_folder))
        problem = "its folder is not there";

    if (problem) arena_throw(a, KILN_ERROR_FILE, "cannot write %s: %s", path, problem);
}

void file_save(arena *a, const char *path, span content) {
    file_check_savable(a, path);
    int error = file_replace(a, path_real(a, path), content, false);
    if (error) arena_throw(a, KILN_ERROR_FILE, "cannot write %s: %s", path, strerror(error));
}

int folder_create_all(arena *a, const char *path, bool is_private) {
    file_facts facts;
    if (file_examine(path, &facts) == 0) return facts.is_folder ? 0 : ENOTDIR;

    const char *parent = path_folder(a, path);
    int error = *parent && !text_equal(parent, path) ? folder_create_all(a, parent, is_private) : 0;
    if (!error) error = folder_create(path, is_private);
    return error == EEXIST ? 0 : error;
}

static int newest_first(const void *left, const void *right) {
    const char *l = *(const char *const *)left, *r = *(const char *const *)right;
    while (*l && *l == *r) {
        l++;
        r++;
    }

    /* More digits make a higher number: 12.10 is newer than 12.9. */
    size_t l_digits = strspn(l, "0123456789"), r_digits = strspn(r, "0123456789");
    if (l_digits != r_digits) return l_digits < r_digits ? 1 : -1;
    return strcmp(r, l);
}

static void glob_into(arena *a, const char *pattern, size_t done, string_list *paths) {
    const char *star = strchr(pattern + done, '*');
    file_facts facts;
    if (!star) {
        if (file_found(a, file_examine(pattern, &facts), pattern)) PUSH(a, *paths, pattern);
        return;
    }

    const char *head = arena_copy(a, pattern, (size_t)(star - pattern));
    const char *prefix = path_name(head), *rest = star + strcspn(star, "/");
    const char *suffix = arena_copy(a, star + 1, (size_t)(rest - star - 1));
    const char *folder = arena_copy(a, head, (size_t)(prefix - head));

    string_list names = {0}, matches = {0};
    if (!file_found(a, folder_read(a, folder, &names), folder)) return;
    EACH (name, names)
        if (text_starts(*name, prefix) && text_ends(*name + strlen(prefix), suffix))
            PUSH(a, matches, *name);
    if (matches.count) qsort(matches.items, matches.count, sizeof *matches.items, newest_first);

    EACH (name, matches)
        glob_into(a, text_format(a, "%s%s%s", folder, *name, rest), strlen(folder) + strlen(*name),
                  paths);
}

string_list path_glob(arena *a, const char *pattern) {
    string_list paths = {0};
    glob_into(a, pattern, 0, &paths);
    return paths;
}

const char *path_name(const char *path) {
    const char *name = path + strlen(path);
    while (name > path && !path_is_separator(name[-1]))
        name--;
    return name;
}

const char *path_folder(arena *a, const char *path) {
    size_t length = (size_t)(path_name(path) - path);
    return arena_copy(a, path, length > 1 ? length - 1 : length);
}

const char *path_join(arena *a, const char *folder, const char *name) {
    if (!*folder || path_is_absolute(name)) return name;

    buffer path = {0};
    buffer_text(a, &path, folder);
    if (*path_name(folder)) buffer_text(a, &path, "/");
    buffer_text(a, &path, name);
    return buffer_string(&path);
}

const char *path_tidy(arena *a, const char *path) {
    char *copy = text_copy(a, path);
    for (char *c = copy; *c; c++)
        if (path_is_separator(*c)) *c = '/';

    string_list names = text_split(a, copy, '/'), kept = {0};
    EACH (name, names) {
        const char *last = kept.count ? kept.items[kept.count - 1] : "..";
        if (text_equal(*name, "..") && !text_equal(last, "..")) {
            /* Nothing lies above a drive: C:/.. is C:. */
            bool is_drive = OS_IS_WINDOWS && text_ends(last, ":");
            if (!is_drive) kept.count--;
        } else if (!text_equal(*name, ".")) {
            PUSH(a, kept, *name);
        }
    }

    return text_format(a, "%.*s%s", (int)MIN(strspn(copy, "/"), 2), copy, text_join(a, kept, "/"));
}
