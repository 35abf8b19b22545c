#include "os/disk.h"
#include "os/win32.h"

#include <errno.h>
#include <stdatomic.h>

int disk_free_bytes(const char *folder, uint64_t *bytes) {
    wide_path wide;
    ULARGE_INTEGER available = {0};
    int error = win32_widen(folder, &wide);
    if (!error) error = win32_outcome(GetDiskFreeSpaceExW(wide.text, &available, NULL, NULL));
    *bytes = available.QuadPart;
    return error;
}

static int set_size(int file, uint64_t size) {
    FILE_END_OF_FILE_INFO end = {.EndOfFile.QuadPart = (LONGLONG)size};
    return win32_outcome(
        SetFileInformationByHandle(win32_handle(file), FileEndOfFileInfo, &end, sizeof end));
}

/* Windows allocates all of a file that is not marked as sparse. */
int file_reserve(int file, uint64_t size) {
    return set_size(file, size);
}

/* NTFS fills a file only as it is written. */
bool file_reserves_by_filling(int file) {
    (void)file;
    return false;
}

/* Windows has no such limit. */
void file_size_limit_as_error(void) {}

int file_empty(int file) {
    return set_size(file, 0);
}

int file_check_place(int file, const char *path) {
    int other;
    if (file_open(path, FILE_READ, &other)) return EAGAIN;
    BY_HANDLE_FILE_INFORMATION opened, named;
    bool is_same = GetFileInformationByHandle(win32_handle(file), &opened) &&
                   GetFileInformationByHandle(win32_handle(other), &named) &&
                   opened.nFileIndexHigh == named.nFileIndexHigh &&
                   opened.nFileIndexLow == named.nFileIndexLow;
    file_close(other);
    return is_same ? 0 : EAGAIN;
}

int file_rename_new(const char *from, const char *to) {
    wide_path source, target;
    int error = win32_widen(from, &source);
    if (!error) error = win32_widen(to, &target);
    if (error) return error;
    return win32_outcome(MoveFileExW(source.text, target.text, MOVEFILE_WRITE_THROUGH));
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
