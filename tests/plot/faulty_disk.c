/* Preloaded into `kiln plot`. Appends each step that touches the disk to the file DISK_TRACE, and
 * before step number DISK_FAULT_STEP sends signal number DISK_FAULT, or for 0 fails as a full disk.
 * DISK_LIKE_NFS makes it a disk that cannot rename without replacing, and DISK_PLAIN one
 * with no locks and no way to set space aside. */
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define REAL(function) ((__typeof__(&(function)))dlsym(RTLD_NEXT, #function))

enum { WRITES_A_STEP = 2048 }; /* Half a batch. */

static long setting(const char *name) {
    const char *text = getenv(name);
    return text ? strtol(text, NULL, 10) : -1;
}

static const char *role_of(int file) {
    char link[64], path[4096] = "";
    snprintf(link, sizeof link, "/proc/self/fd/%d", file);
    if (readlink(link, path, sizeof path - 1) < 0) abort();
    return strstr(path, ".unfinished") ? "data" : strstr(path, ".progress") ? "record" : "folder";
}

static bool step_fails(const char *action, const char *role) {
    static long steps;
    FILE *trace = fopen(getenv("DISK_TRACE"), "a");
    if (!trace) abort();
    fprintf(trace, "%s %s\n", action, role);
    fclose(trace);
    if (steps++ != setting("DISK_FAULT_STEP")) return false;
    int signal_number = (int)setting("DISK_FAULT");
    if (signal_number) raise(signal_number);
    errno = ENOSPC;
    return signal_number == 0;
}

ssize_t pwrite(int file, const void *data, size_t size, off_t offset) {
    static long data_writes;
    const char *role = role_of(file);
    bool is_step = strcmp(role, "data") != 0 || data_writes++ % WRITES_A_STEP == 0;
    return is_step && step_fails("write", role) ? -1 : REAL(pwrite64)(file, data, size, offset);
}

int fsync(int file) {
    return step_fails("sync", role_of(file)) ? -1 : REAL(fsync)(file);
}

int posix_fallocate(int file, off_t offset, off_t size) {
    if (step_fails("reserve", role_of(file))) return ENOSPC;
    return REAL(posix_fallocate64)(file, offset, size);
}

int fallocate(int file, int mode, off_t offset, off_t size) {
    errno = EOPNOTSUPP;
    return getenv("DISK_PLAIN") ? -1 : REAL(fallocate64)(file, mode, offset, size);
}

int fcntl(int file, int request, ...) {
    va_list rest;
    va_start(rest, request);
    void *argument = va_arg(rest, void *);
    va_end(rest);
    errno = ENOLCK;
    return getenv("DISK_PLAIN") && request == F_SETLK ? -1 : REAL(fcntl64)(file, request, argument);
}

int renameat2(int from_folder, const char *from, int to_folder, const char *to, unsigned flags) {
    if (step_fails("rename", "data")) return -1;
    errno = EINVAL;
    return getenv("DISK_LIKE_NFS") ? -1 : REAL(renameat2)(from_folder, from, to_folder, to, flags);
}
