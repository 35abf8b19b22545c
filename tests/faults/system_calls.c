/* The C library's functions that Kiln calls and that can fail. */
#include "fault.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <stdarg.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <sys/types.h>

/* ---- Memory ---- */

static void *counted(void *block) {
    live_blocks += block != NULL;
    return block;
}

WRAP(void *, malloc, (size_t size)) {
    return fault_is_due(ALLOCATION, "malloc") ? NULL : counted(REAL(malloc)(size));
}

WRAP(void *, calloc, (size_t count, size_t size)) {
    return fault_is_due(ALLOCATION, "calloc") ? NULL : counted(REAL(calloc)(count, size));
}

WRAP(char *, strdup, (const char *text)) {
    return fault_is_due(ALLOCATION, "strdup") ? NULL : counted(REAL(strdup)(text));
}

WRAP(void *, realloc, (void *block, size_t size)) {
    if (fault_is_due(ALLOCATION, "realloc")) return NULL;
    live_blocks += block == NULL;
    return REAL(realloc)(block, size);
}

WRAP(void, free, (void *block)) {
    live_blocks -= block != NULL;
    REAL(free)(block);
}

/* ---- Files ---- */

static bool disk_fails(const char *function) {
    if (!fault_is_due(FILE_OPERATION, function)) return false;
    errno = EIO;
    return true;
}

#define ON_DISK(result, name, failure, parameters, ...) \
    WRAP(result, name, parameters) { \
        return disk_fails(#name) ? (failure) : REAL(name)(__VA_ARGS__); \
    }

ON_DISK(int, stat64, -1, (const char *path, struct stat *facts), path, facts)
ON_DISK(int, lstat64, -1, (const char *path, struct stat *facts), path, facts)
ON_DISK(int, fstat64, -1, (int file, struct stat *facts), file, facts)
ON_DISK(int, statvfs64, -1, (const char *path, struct statvfs *facts), path, facts)
ON_DISK(ssize_t, read, -1, (int file, void *data, size_t size), file, data, size)
ON_DISK(ssize_t, pread64, -1, (int file, void *to, size_t size, off_t at), file, to, size, at)
ON_DISK(ssize_t, pwrite64, -1, (int file, const void *from, size_t size, off_t at), file, from,
        size, at)
ON_DISK(int, fsync, -1, (int file), file)
ON_DISK(int, ftruncate64, -1, (int file, off_t size), file, size)
ON_DISK(int, posix_fallocate64, EIO, (int file, off_t at, off_t size), file, at, size)
ON_DISK(int, rename, -1, (const char *from, const char *to), from, to)
ON_DISK(int, renameat2, -1,
        (int base, const char *from, int new_base, const char *to, unsigned how), base, from,
        new_base, to, how)
ON_DISK(int, unlink, -1, (const char *path), path)
ON_DISK(int, utimensat, -1, (int base, const char *path, const void *times, int how), base, path,
        times, how)
ON_DISK(int, mkdir, -1, (const char *path, mode_t mode), path, mode)
ON_DISK(DIR *, opendir, NULL, (const char *path), path)
ON_DISK(struct dirent *, readdir64, NULL, (DIR * folder), folder)
ON_DISK(char *, realpath, NULL, (const char *path, char *real), path, real)
ON_DISK(char *, getcwd, NULL, (char *path, size_t size), path, size)

/* Kiln always passes the third argument of these two. */
WRAP(int, open64, (const char *path, int flags, ...)) {
    va_list rest;
    va_start(rest, flags);
    mode_t mode = va_arg(rest, mode_t);
    va_end(rest);
    return disk_fails("open") ? -1 : REAL(open64)(path, flags, mode);
}

WRAP(int, fcntl64, (int file, int request, ...)) {
    va_list rest;
    va_start(rest, request);
    struct flock *lock = va_arg(rest, struct flock *);
    va_end(rest);
    return disk_fails("fcntl") ? -1 : REAL(fcntl64)(file, request, lock);
}

/* Linux closes the file even when it reports a failure. */
WRAP(int, close, (int file)) {
    int result = REAL(close)(file);
    return disk_fails("close") ? -1 : result;
}

/* ---- Threads and libraries ---- */

WRAP(int, pthread_join, (pthread_t thread, void **result)) {
    (void)thread, (void)result;
    live_threads--;
    return 0;
}

/* Each thread runs to its end at once, so that the calls come in the same order in every run. */
WRAP(int, pthread_create,
     (pthread_t * thread, const pthread_attr_t *how, void *(*work)(void *), void *context)) {
    if (fault_is_due(THREAD_START, "pthread_create")) return EAGAIN;
    int state;
    pthread_attr_getdetachstate(how, &state);
    live_threads += state == PTHREAD_CREATE_JOINABLE;
    pthread_attr_setdetachstate((pthread_attr_t *)how, PTHREAD_CREATE_JOINABLE);
    int error = REAL(pthread_create)(thread, how, work, context);
    return error ? error : REAL(pthread_join)(*thread, NULL);
}

WRAP(int, pthread_mutex_lock, (pthread_mutex_t * lock)) {
    held_locks++;
    return REAL(pthread_mutex_lock)(lock);
}

WRAP(int, pthread_mutex_unlock, (pthread_mutex_t * lock)) {
    held_locks--;
    return REAL(pthread_mutex_unlock)(lock);
}

WRAP(void *, dlopen, (const char *path, int how)) {
    return REAL(dlopen)(fault_is_due(LIBRARY_LOAD, "dlopen") ? "/unloadable" : path, how);
}
