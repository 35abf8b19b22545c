#include "os/disk.h"

#include <errno.h>
#include <io.h>
#include <stdatomic.h>
#include <windows.h>

enum { WIDE_PATH_LIMIT = 32768 };

static int outcome(BOOL succeeded) {
    if (succeeded) return 0;
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND: return ENOENT;
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS: return EEXIST;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL: return ENOSPC;
    case ERROR_ACCESS_DENIED:
    case ERROR_SHARING_VIOLATION: return EACCES;
    default: return EIO;
    }
}

static BOOL widen(const char *path, wchar_t *wide) {
    return MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, wide, WIDE_PATH_LIMIT) > 0;
}

static HANDLE handle_of(int file) {
    return (HANDLE)_get_osfhandle(file);
}

int disk_free_bytes(const char *folder, uint64_t *bytes) {
    wchar_t wide[WIDE_PATH_LIMIT];
    ULARGE_INTEGER available = {0};
    int error = outcome(widen(folder, wide) && GetDiskFreeSpaceExW(wide, &available, NULL, NULL));
    *bytes = available.QuadPart;
    return error;
}

static int set_size(int file, uint64_t size) {
    FILE_END_OF_FILE_INFO end = {.EndOfFile.QuadPart = (LONGLONG)size};
    return outcome(
        SetFileInformationByHandle(handle_of(file), FileEndOfFileInfo, &end, sizeof end));
}

/* Windows allocates all of a file that is not marked as sparse. */
int file_reserve(int file, uint64_t size) {
    return set_size(file, size);
}

int file_empty(int file) {
    return set_size(file, 0);
}

bool file_is_at(int file, const char *path) {
    int other;
    if (file_open(path, FILE_READ, &other)) return false;
    BY_HANDLE_FILE_INFORMATION opened, named;
    bool is_same = GetFileInformationByHandle(handle_of(file), &opened) &&
                   GetFileInformationByHandle(handle_of(other), &named) &&
                   opened.nFileIndexHigh == named.nFileIndexHigh &&
                   opened.nFileIndexLow == named.nFileIndexLow;
    file_close(other);
    return is_same;
}

int file_rename_new(const char *from, const char *to) {
    wchar_t wide_from[WIDE_PATH_LIMIT], wide_to[WIDE_PATH_LIMIT];
    return outcome(widen(from, wide_from) && widen(to, wide_to) &&
                   MoveFileExW(wide_from, wide_to, MOVEFILE_WRITE_THROUGH));
}

/* Syncing a file syncs its name too, and file_rename_new() writes through. */
int folder_sync(const char *path) {
    (void)path;
    return 0;
}

static atomic_bool is_interrupted;

static BOOL WINAPI note_event(DWORD event) {
    return (event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT) &&
           !atomic_exchange(&is_interrupted, true);
}

void interrupt_catch(void) {
    SetConsoleCtrlHandler(note_event, TRUE);
}

bool interrupt_is_pending(void) {
    return is_interrupted;
}

void interrupt_obey(void) {
    ExitProcess(STATUS_CONTROL_C_EXIT);
}

/* _isatty() also takes NUL for a terminal. */
bool standard_error_is_terminal(void) {
    DWORD mode;
    return GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode);
}
