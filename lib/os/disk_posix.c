#include "os/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

int disk_free_bytes(const char *folder, uint64_t *bytes) {
    struct statvfs disk;
    if (statvfs(folder, &disk) < 0) return errno;
    *bytes = (uint64_t)disk.f_bavail * disk.f_frsize;
    return 0;
}

void file_size_limit_as_error(void) {
    struct sigaction ignore = {.sa_handler = SIG_IGN};
    sigaction(SIGXFSZ, &ignore, NULL);
}

int file_reserve(int file, uint64_t size) {
    return posix_fallocate(file, 0, (off_t)size);
}

bool file_reserves_by_filling(int file) {
    return fallocate(file, 0, 0, 1) < 0 && errno == EOPNOTSUPP;
}

int file_empty(int file) {
    return ftruncate(file, 0) < 0 ? errno : 0;
}

int file_check_place(int file, const char *path) {
    struct stat opened, named;
    if (fstat(file, &opened) < 0 || stat(path, &named) < 0) return errno == ENOENT ? EAGAIN : errno;
    return opened.st_dev == named.st_dev && opened.st_ino == named.st_ino ? 0 : EAGAIN;
}

int file_rename_new(const char *from, const char *to) {
    if (renameat2(AT_FDCWD, from, AT_FDCWD, to, RENAME_NOREPLACE) == 0) return 0;
    if (errno != EINVAL) return errno;
    /* NFS and many FUSE file systems cannot check and rename in one step. */
    struct stat existing;
    return lstat(to, &existing) == 0 ? EEXIST : file_rename(from, to);
}

int folder_sync(const char *path) {
    int folder, error = file_open(path, FILE_READ, &folder);
    if (error) return error;
    error = file_sync(folder);
    file_close(folder);
    return error == EINVAL ? 0 : error; /* Network shares have nothing to sync. */
}

static volatile sig_atomic_t noted_signal;

static void note_signal(int number) {
    noted_signal = number;
    (void)signal(SIGINT, SIG_DFL);
    (void)signal(SIGTERM, SIG_DFL);
}

void interrupt_catch(void) {
    struct sigaction action = {.sa_handler = note_signal, .sa_flags = SA_RESTART};
    sigfillset(&action.sa_mask);
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
}

bool interrupt_is_pending(void) {
    return noted_signal != 0;
}

void interrupt_obey(void) {
    (void)raise(noted_signal);
    _Exit(EXIT_FAILURE);
}

bool standard_error_is_terminal(void) {
    return isatty(STDERR_FILENO);
}
