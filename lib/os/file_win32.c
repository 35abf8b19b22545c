#include "os/file.h"
#include "os/win32.h"

#include <errno.h>
#include <fcntl.h>
#include <wchar.h>

enum { SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, PART_BYTES = 1 << 24 };

/* Readers, indexers and virus scanners hold a file for a moment. The pauses add up to 3 s. */
static bool pause_to_retry(unsigned *attempt) {
    enum { ATTEMPTS = 100, LONGEST_MILLISECONDS = 36 };
    if (++*attempt > ATTEMPTS) return false;
    Sleep(MIN(*attempt, LONGEST_MILLISECONDS));
    return true;
}

static bool has_attribute(const wide_path *path, DWORD attribute) {
    DWORD attributes = GetFileAttributesW(path->text);
    return attributes != INVALID_FILE_ATTRIBUTES && attributes & attribute;
}

static int open_handle(const char *path, DWORD access, DWORD creation, DWORD flags,
                       SECURITY_ATTRIBUTES *security, HANDLE *handle) {
    wide_path wide;
    unsigned attempt = 0;
    int error = win32_widen(path, &wide);
    if (error) return error;
    do {
        *handle = CreateFileW(wide.text, access, SHARE_ALL, security, creation, flags, NULL);
        error = win32_outcome(*handle != INVALID_HANDLE_VALUE);
    } while (error == EBUSY && pause_to_retry(&attempt));
    return error == EACCES && has_attribute(&wide, FILE_ATTRIBUTE_DIRECTORY) ? EISDIR : error;
}

/* A file or a folder, without access to its content. */
static int open_facts(const char *path, DWORD access, HANDLE *handle) {
    return open_handle(path, access, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL, handle);
}

static int describe(HANDLE file, file_facts *facts) {
    *facts = (file_facts){0};
    if (GetFileType(file) != FILE_TYPE_DISK) return 0;
    BY_HANDLE_FILE_INFORMATION status;
    if (!GetFileInformationByHandle(file, &status)) return win32_outcome(FALSE);
    facts->is_folder = status.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY;
    facts->is_regular = !facts->is_folder;
    facts->is_private = win32_is_private(file);
    facts->id[0] = status.dwVolumeSerialNumber;
    facts->id[1] = (uint64_t)status.nFileIndexHigh << 32 | status.nFileIndexLow;
    facts->size = (uint64_t)status.nFileSizeHigh << 32 | status.nFileSizeLow;
    facts->modified = win32_time(status.ftLastWriteTime);
    return 0;
}

int file_examine(const char *path, file_facts *facts) {
    HANDLE file;
    *facts = (file_facts){0};
    int error = open_facts(path, FILE_READ_ATTRIBUTES | READ_CONTROL, &file);
    if (error) return error;
    error = describe(file, facts);
    CloseHandle(file);
    return error;
}

int file_examine_open(int file, file_facts *facts) {
    return describe(win32_handle(file), facts);
}

int file_open(const char *path, file_mode mode, int *file) {
    bool is_private = mode == FILE_UPDATE_PRIVATE || mode == FILE_NEW_PRIVATE;
    bool is_new = mode == FILE_NEW || mode == FILE_NEW_PRIVATE;
    SECURITY_ATTRIBUTES security = {.nLength = sizeof security};
    HANDLE handle;
    *file = -1;
    int error = is_private ? win32_private_attributes(&security) : 0;
    if (error) return error;
    error = mode == FILE_READ
                ? open_handle(path, GENERIC_READ, OPEN_EXISTING, 0, NULL, &handle)
                : open_handle(path, GENERIC_READ | GENERIC_WRITE, is_new ? CREATE_NEW : OPEN_ALWAYS,
                              is_private ? FILE_FLAG_OPEN_REPARSE_POINT : 0, &security, &handle);
    LocalFree(security.lpSecurityDescriptor);
    if (error) return error;
    *file = _open_osfhandle((intptr_t)handle, _O_NOINHERIT);
    if (*file < 0) CloseHandle(handle);
    return *file < 0 ? EMFILE : 0;
}

int file_close(int file) {
    return _close(file) ? errno : 0;
}

static OVERLAPPED position(uint64_t offset) {
    return (OVERLAPPED){.Offset = (DWORD)offset, .OffsetHigh = (DWORD)(offset >> 32)};
}

/* Reads at `offset`, or at the file's position if that is NULL. */
static int read_fully(int file, const uint64_t *offset, char *data, size_t size, size_t *count) {
    for (*count = 0; *count < size;) {
        OVERLAPPED at = position(offset ? *offset + *count : 0);
        DWORD part;
        if (!ReadFile(win32_handle(file), data + *count, (DWORD)MIN(size - *count, PART_BYTES),
                      &part, offset ? &at : NULL))
            return win32_outcome(GetLastError() == ERROR_HANDLE_EOF ||
                                 GetLastError() == ERROR_BROKEN_PIPE);
        if (part == 0) break;
        *count += part;
    }
    return 0;
}

int file_read(int file, void *data, size_t size, size_t *count) {
    return read_fully(file, NULL, data, size, count);
}

int file_read_at(int file, uint64_t offset, void *data, size_t size, size_t *count) {
    *count = 0;
    return offset > INT64_MAX / 2 ? EINVAL : read_fully(file, &offset, data, size, count);
}

int file_write_at(int file, uint64_t offset, const void *data, size_t size) {
    for (size_t done = 0; done < size;) {
        OVERLAPPED at = position(offset + done);
        DWORD part;
        if (!WriteFile(win32_handle(file), (const char *)data + done,
                       (DWORD)MIN(size - done, PART_BYTES), &part, &at))
            return win32_outcome(FALSE);
        done += part;
    }
    return 0;
}

int file_sync(int file) {
    return win32_outcome(FlushFileBuffers(win32_handle(file)));
}

/* Windows keeps readers out of a locked range, so the range is one byte past any content. */
int file_lock(int file, bool wait) {
    OVERLAPPED at = position(INT64_MAX / 2);
    DWORD flags = LOCKFILE_EXCLUSIVE_LOCK | (wait ? 0 : LOCKFILE_FAIL_IMMEDIATELY);
    return win32_outcome(LockFileEx(win32_handle(file), flags, 0, 1, 0, &at));
}

/* Here a file has its folder's. */
int file_take_permissions(int file, const char *path) {
    (void)file, (void)path;
    return 0;
}

int file_rename(const char *from, const char *to) {
    wide_path source, target;
    unsigned attempt = 0;
    int error = win32_widen(from, &source);
    if (!error) error = win32_widen(to, &target);
    if (error) return error;
    /* To replace a file that someone has open is "access denied". */
    do {
        error = win32_outcome(MoveFileExW(source.text, target.text, MOVEFILE_REPLACE_EXISTING));
        if (error == EACCES && has_attribute(&target, FILE_ATTRIBUTE_DIRECTORY)) return EISDIR;
    } while ((error == EBUSY || error == EACCES) && pause_to_retry(&attempt));
    return error;
}

int file_remove(const char *path) {
    wide_path wide;
    unsigned attempt = 0;
    int error = win32_widen(path, &wide);
    if (error) return error;
    do {
        error = win32_outcome(DeleteFileW(wide.text));
    } while (error == EBUSY && pause_to_retry(&attempt));
    return error;
}

int file_touch(const char *path) {
    HANDLE file;
    FILETIME now;
    int error = open_facts(path, FILE_WRITE_ATTRIBUTES, &file);
    if (error) return error;
    GetSystemTimeAsFileTime(&now);
    error = win32_outcome(SetFileTime(file, NULL, &now, &now));
    CloseHandle(file);
    return error;
}

int folder_create(const char *path, bool is_private) {
    wide_path wide;
    SECURITY_ATTRIBUTES security = {.nLength = sizeof security};
    int error = win32_widen(path, &wide);
    if (!error && is_private) error = win32_private_attributes(&security);
    if (!error) error = win32_outcome(CreateDirectoryW(wide.text, &security));
    LocalFree(security.lpSecurityDescriptor);
    return error;
}

struct listing {
    HANDLE search;
    WIN32_FIND_DATAW entry;
    string_list *names;
};

static void read_names(arena *a, void *context) {
    struct listing *listing = context;
    do {
        const char *name = win32_narrow(a, listing->entry.cFileName);
        if (!text_among(name, ". ..")) PUSH(a, *listing->names, name);
    } while (FindNextFileW(listing->search, &listing->entry));
}

int folder_read(arena *a, const char *path, string_list *names) {
    wide_path pattern;
    int error = *path ? win32_widen(path_join(a, path, "*"), &pattern) : ENOENT;
    if (error) return error;
    struct listing listing = {.names = names};
    listing.search = FindFirstFileW(pattern.text, &listing.entry);
    /* The root of an empty drive has not even a dot. */
    if (listing.search == INVALID_HANDLE_VALUE)
        return win32_outcome(GetLastError() == ERROR_FILE_NOT_FOUND);
    kiln_status status = arena_run(a, read_names, &listing);
    FindClose(listing.search);
    arena_check(a, status);
    return 0;
}

const char *path_real(arena *a, const char *path) {
    HANDLE file;
    wide_path real;
    if (open_facts(path, FILE_READ_ATTRIBUTES, &file)) return path;
    DWORD length = GetFinalPathNameByHandleW(file, real.text, WIDE_PATH_LIMIT, 0);
    CloseHandle(file);
    return length && length < WIDE_PATH_LIMIT ? win32_narrow(a, real.text) : path;
}

const char *path_absolute(arena *a, const char *path) {
    wide_path wide;
    int error = win32_widen(*path ? path : ".", &wide);
    if (error)
        arena_throw(a, KILN_ERROR_FILE, "cannot find %s: %s", path,
                    error == EILSEQ ? "the name is not UTF-8" : strerror(error));
    return win32_narrow(a, wide.text);
}

bool path_is_link(const char *path) {
    wide_path wide;
    return !win32_widen(path, &wide) && has_attribute(&wide, FILE_ATTRIBUTE_REPARSE_POINT);
}

bool path_is_absolute(const char *path) {
    return path_is_separator(path[0]) || (path[0] && path[1] == ':' && path_is_separator(path[2]));
}

bool path_is_separator(char c) {
    return c == '/' || c == '\\';
}

static bool is_ascii(const char *text) {
    while (*text && !(*text & 0x80))
        text++;
    return !*text;
}

/* The 8.3 name, which not every volume keeps, or else the name in the ANSI code page. */
const char *path_for_fopen(arena *a, const char *path) {
    wide_path wide, brief;
    if (is_ascii(path)) return path;
    if (win32_widen(path, &wide)) return NULL;
    DWORD length = GetShortPathNameW(wide.text, brief.text, WIDE_PATH_LIMIT);
    const char *short_name =
        length && length < WIDE_PATH_LIMIT ? win32_narrow(a, brief.text) : path;
    if (is_ascii(short_name)) return short_name;
    if (GetACP() == CP_UTF8) return path;
    char ansi[2 * MAX_PATH];
    BOOL is_lossy = FALSE;
    int size = WideCharToMultiByte(CP_ACP, WC_NO_BEST_FIT_CHARS, wide.text, -1, ansi, sizeof ansi,
                                   NULL, &is_lossy);
    return size && !is_lossy ? text_copy(a, ansi) : NULL;
}
