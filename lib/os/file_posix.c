#include "os/file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

static int outcome(int result) {
    return result < 0 ? errno : 0;
}

static int describe(int result, const struct stat *status, file_facts *facts) {
    *facts = (file_facts){0};
    if (result < 0) return errno;
    facts->is_folder = S_ISDIR(status->st_mode);
    facts->is_regular = S_ISREG(status->st_mode);
    facts->is_private = (status->st_uid == 0 || status->st_uid == geteuid()) &&
                        !(status->st_mode & (S_IWGRP | S_IWOTH));
    facts->id[0] = status->st_dev;
    facts->id[1] = status->st_ino;
    facts->size = (uint64_t)status->st_size;
    facts->modified = status->st_mtim.tv_sec * INT64_C(1000000000) + status->st_mtim.tv_nsec;
    return 0;
}

int file_examine(const char *path, file_facts *facts) {
    struct stat status;
    return describe(stat(path, &status), &status, facts);
}

int file_examine_open(int file, file_facts *facts) {
    struct stat status;
    return describe(fstat(file, &status), &status, facts);
}

int file_open(const char *path, file_mode mode, int *file) {
    bool is_private = mode == FILE_UPDATE_PRIVATE || mode == FILE_NEW_PRIVATE;
    int flags = mode == FILE_READ ? O_RDONLY : O_RDWR | O_CREAT;
    if (mode == FILE_NEW || mode == FILE_NEW_PRIVATE) flags |= O_EXCL;
    if (is_private) flags |= O_NOFOLLOW;
    return outcome(*file = open(path, flags | O_CLOEXEC, is_private ? 0600 : 0666));
}

int file_close(int file) {
    return outcome(close(file));
}

/* Reads at `offset`, or at the file's position if that is negative. */
static int read_fully(int file, off_t offset, char *data, size_t size, size_t *count) {
    for (*count = 0; *count < size;) {
        ssize_t part = offset < 0
                           ? read(file, data + *count, size - *count)
                           : pread(file, data + *count, size - *count, offset + (off_t)*count);
        if (part == 0) break;
        if (part < 0 && errno != EINTR) return errno;
        if (part > 0) *count += (size_t)part;
    }
    return 0;
}

int file_read(int file, void *data, size_t size, size_t *count) {
    return read_fully(file, -1, data, size, count);
}

int file_read_at(int file, uint64_t offset, void *data, size_t size, size_t *count) {
    *count = 0;
    return offset > INT64_MAX / 2 ? EINVAL : read_fully(file, (off_t)offset, data, size, count);
}

int file_write_at(int file, uint64_t offset, const void *data, size_t size) {
    /* A write past `ulimit -f` would kill the program, whose signals are not the library's. */
    struct rlimit limit;
    if (getrlimit(RLIMIT_FSIZE, &limit) == 0 && offset + size > limit.rlim_cur) return EFBIG;

    for (size_t done = 0; done < size;) {
        ssize_t part = pwrite(file, (const char *)data + done, size - done, (off_t)(offset + done));
        if (part < 0 && errno != EINTR) return errno;
        if (part > 0) done += (size_t)part;
    }
    return 0;
}

int file_sync(int file) {
    return outcome(fsync(file));
}

/* A record lock, unlike flock(), is not inherited by a child that outlives its parent. */
int file_lock(int file, bool wait) {
    struct flock lock = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    int error;
    do {
        error = outcome(fcntl(file, wait ? F_SETLKW : F_SETLK, &lock));
    } while (error == EINTR);
    return error == EACCES ? EAGAIN : error;
}

int file_take_permissions(int file, const char *path) {
    struct stat old;
    if (stat(path, &old) < 0) return errno == ENOENT ? 0 : errno;
    (void)fchmod(file, old.st_mode & ACCESSPERMS);
    return 0;
}

int file_rename(const char *from, const char *to) {
    return outcome(rename(from, to));
}

int file_remove(const char *path) {
    return outcome(unlink(path));
}

int file_touch(const char *path) {
    return outcome(utimensat(AT_FDCWD, path, NULL, 0));
}

int folder_create(const char *path, bool is_private) {
    return outcome(mkdir(path, is_private ? 0700 : 0777));
}

struct listing {
    DIR *folder;
    string_list *names;
    int error;
};

static void read_names(arena *a, void *context) {
    struct listing *listing = context;
    for (;;) {
        errno = 0; /* Only this tells the end from a failure. */
        const struct dirent *entry = readdir(listing->folder);
        if (!entry) break;
        if (!text_among(entry->d_name, ". .."))
            PUSH(a, *listing->names, text_copy(a, entry->d_name));
    }
    listing->error = errno;
}

int folder_read(arena *a, const char *path, string_list *names) {
    struct listing listing = {opendir(path), names, 0};
    if (!listing.folder) return errno;
    kiln_status status = arena_run(a, read_names, &listing);
    closedir(listing.folder);
    arena_check(a, status);
    return listing.error;
}

const char *path_real(arena *a, const char *path) {
    char real[PATH_MAX];
    return file_found(a, realpath(path, real) ? 0 : errno, path) ? text_copy(a, real) : path;
}

const char *path_absolute(arena *a, const char *path) {
    char current[PATH_MAX];
    if (path_is_absolute(path)) return text_copy(a, path);
    if (!getcwd(current, sizeof current))
        arena_throw(a, KILN_ERROR_FILE, "cannot find %s: the current folder: %s", path,
                    strerror(errno));
    return path_join(a, current, path);
}

bool path_is_link(const char *path) {
    char start;
    return readlink(path, &start, 1) > 0;
}

bool path_is_absolute(const char *path) {
    return path[0] == '/';
}

bool path_is_separator(char c) {
    return c == '/';
}

const char *path_for_fopen(arena *a, const char *path) {
    (void)a;
    return path;
}
