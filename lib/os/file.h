/* Files and folders. Paths are UTF-8. Functions that return an int give 0 or an errno value. */
#ifndef KILN_OS_FILE_H
#define KILN_OS_FILE_H

#include "base/text.h"

typedef struct file_facts {
    bool is_folder, is_regular;
    bool is_private; /* Ours or the administrator's, and no other user can write it. */
    uint64_t size;
    int64_t modified; /* Nanoseconds since 1970. */
    uint64_t id[2];   /* The volume, and the number on it. The same for every path to one file. */
} file_facts;

typedef enum file_mode {
    FILE_READ,
    FILE_UPDATE,         /* Read and write; created if missing. */
    FILE_UPDATE_PRIVATE, /* Likewise, for its owner alone. */
    FILE_NEW,            /* Fails with EEXIST if it is there. */
    FILE_NEW_PRIVATE,
} file_mode;

/* ---- One implementation for each system. ---- */

int file_examine(const char *path, file_facts *facts);
int file_open(const char *path, file_mode mode, int *file);
int file_examine_open(int file, file_facts *facts);
int file_close(int file);

/* Reads on from the file's position until `size` bytes or its end. */
int file_read(int file, void *data, size_t size, size_t *count);
int file_read_at(int file, uint64_t offset, void *data, size_t size, size_t *count);
int file_write_at(int file, uint64_t offset, const void *data, size_t size);
int file_sync(int file);

/* Excludes other processes, but not other threads, until the file is closed or the process ends.
 * Without `wait`, a held lock is EAGAIN. */
int file_lock(int file, bool wait);

/* Gives the open file the permissions of the one at `path`, if there is one and the disk can. */
int file_take_permissions(int file, const char *path);

int file_rename(const char *from, const char *to);
int file_remove(const char *path);
int file_touch(const char *path);
int folder_create(const char *path, bool is_private);
int folder_read(arena *a, const char *path, string_list *names);

/* With links resolved; `path` itself if it is not there. */
const char *path_real(arena *a, const char *path);
const char *path_absolute(arena *a, const char *path);
bool path_is_link(const char *path);
bool path_is_absolute(const char *path);
bool path_is_separator(char c);

/* A spelling of `path` for another library's fopen(), which on Windows does not take UTF-8. NULL if
 * there is none. */
const char *path_for_fopen(arena *a, const char *path);

/* ---- Built on those. ---- */

/* Whether a look at `path` succeeded. Throws if its `error` is the system's trouble, such as EIO or
 * EMFILE, which says nothing about whether the path is there. */
bool file_found(arena *a, int error, const char *path);

/* Whether there is something other than a folder. Throws like file_found(). */
bool file_is_there(arena *a, const char *path);

/* All of a regular file, with a NUL after it. EISDIR for a folder, ENODEV for anything else that is
 * not a regular file, EFBIG past `limit`. */
int file_load(arena *a, const char *path, size_t limit, span *content);

/* Up to `size` bytes from the start of a file; none if it is not there. Throws like file_found().
 */
size_t file_read_start(arena *a, const char *path, void *data, size_t size);

/* Like file_load(), but throws a message that names the file and the cause. */
span file_require(arena *a, const char *path, size_t limit);

/* Writes beside `path` and renames, so that readers see the old bytes or the new. The temporary
 * name is `path`, unless that is very long, a dot, digits and dashes, then ".tmp". A private file
 * is a cache's, and is not worth waiting for the disk. */
int file_replace(arena *a, const char *path, span content, bool is_private);

/* Throws what file_save() would, as far as that can be known without writing. */
void file_check_savable(arena *a, const char *path);

/* Replaces a file that the user named, through any link and with its permissions, or throws. */
void file_save(arena *a, const char *path, span content);

/* Creates the missing parents too. */
int folder_create_all(arena *a, const char *path, bool is_private);

/* The paths that match, in which a '*' stands for any run of characters within one name. Names
 * with higher numbers come first, so that newer versions do. */
string_list path_glob(arena *a, const char *pattern);

const char *path_name(const char *path);

/* Without the last name; empty if there is only one. */
const char *path_folder(arena *a, const char *path);

/* `name` itself if it is absolute or the folder is empty. */
const char *path_join(arena *a, const char *folder, const char *name);

/* Without "." and "name/..", by the text alone. */
const char *path_tidy(arena *a, const char *path);

#endif
