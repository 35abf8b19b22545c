/* What the Windows halves of this folder share. */
#ifndef KILN_OS_WIN32_H
#define KILN_OS_WIN32_H

#include "base/text.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <io.h>

/* Linux's limit too. Fixed, so that functions without an arena can convert a path. */
enum { WIDE_PATH_LIMIT = 4096 };

typedef struct wide_path {
    wchar_t text[WIDE_PATH_LIMIT];
} wide_path;

/* The absolute form of `path`, which the system accepts past MAX_PATH. 0 or an errno value. */
int win32_widen(const char *path, wide_path *wide);

/* UTF-8 with forward slashes, and without the prefix for long paths. */
const char *win32_narrow(arena *a, const wchar_t *path);

/* 0 for a call that succeeded, else the errno value nearest to GetLastError(). */
int win32_outcome(BOOL succeeded);

/* Nanoseconds since 1970. */
int64_t win32_time(FILETIME time);

static inline HANDLE win32_handle(int file) {
    return (HANDLE)_get_osfhandle(file); /* NOLINT(performance-no-int-to-ptr) */
}

/* Attributes that admit only this user and the administrators. LocalFree() their descriptor. */
int win32_private_attributes(SECURITY_ATTRIBUTES *attributes);

/* Whether only they own and may change the file, whose handle needs READ_CONTROL. */
bool win32_is_private(HANDLE file);

#endif
