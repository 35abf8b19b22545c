#include "os/win32.h"

#include <errno.h>
#include <wchar.h>

static const wchar_t long_drive[] = L"\\\\?\\", long_share[] = L"\\\\?\\UNC\\";

int win32_widen(const char *path, wide_path *wide) {
    wide_path given, full;
    if (!*path) return ENOENT;
    if (!MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, given.text, WIDE_PATH_LIMIT))
        return win32_outcome(FALSE);
    DWORD room = WIDE_PATH_LIMIT - COUNT_OF(long_share);
    DWORD length = GetFullPathNameW(given.text, room, full.text, NULL);
    if (!length) return win32_outcome(FALSE);
    if (length >= room) return ENAMETOOLONG;
    /* A folder's path must leave room for an 8.3 name. */
    bool is_long = length >= MAX_PATH - 12 && wcsncmp(full.text, long_drive, 4) != 0;
    bool is_share = full.text[0] == '\\';
    const wchar_t *prefix = !is_long ? L"" : is_share ? long_share : long_drive;
    wcscat(wcscpy(wide->text, prefix), full.text + (is_long && is_share ? 2 : 0));
    return 0;
}

const char *win32_narrow(arena *a, const wchar_t *path) {
    bool is_share = wcsncmp(path, long_share, wcslen(long_share)) == 0;
    if (is_share)
        path += wcslen(long_share);
    else if (wcsncmp(path, long_drive, wcslen(long_drive)) == 0)
        path += wcslen(long_drive);
    int size = WideCharToMultiByte(CP_UTF8, 0, path, -1, NULL, 0, NULL, NULL);
    char *text = arena_alloc(a, (size_t)size + 1, 1);
    WideCharToMultiByte(CP_UTF8, 0, path, -1, text, size, NULL, NULL);
    for (char *c = text; *c; c++)
        if (*c == '\\') *c = '/';
    return is_share ? text_format(a, "//%s", text) : text;
}

int win32_outcome(BOOL succeeded) {
    static const struct {
        DWORD code;
        int error;
    } errors[] = {
        {ERROR_FILE_NOT_FOUND, ENOENT},
        {ERROR_PATH_NOT_FOUND, ENOENT},
        {ERROR_INVALID_DRIVE, ENOENT},
        {ERROR_INVALID_NAME, ENOENT},
        {ERROR_BAD_PATHNAME, ENOENT},
        {ERROR_BAD_NETPATH, ENOENT},
        {ERROR_BAD_NET_NAME, ENOENT},
        {ERROR_DIRECTORY, ENOTDIR},
        {ERROR_FILE_EXISTS, EEXIST},
        {ERROR_ALREADY_EXISTS, EEXIST},
        {ERROR_ACCESS_DENIED, EACCES},
        {ERROR_WRITE_PROTECT, EROFS},
        {ERROR_SHARING_VIOLATION, EBUSY},
        {ERROR_LOCK_VIOLATION, EAGAIN},
        {ERROR_DISK_FULL, ENOSPC},
        {ERROR_HANDLE_DISK_FULL, ENOSPC},
        {ERROR_FILE_TOO_LARGE, EFBIG},
        {ERROR_NOT_SAME_DEVICE, EXDEV},
        {ERROR_TOO_MANY_OPEN_FILES, EMFILE},
        {ERROR_NOT_ENOUGH_MEMORY, ENOMEM},
        {ERROR_OUTOFMEMORY, ENOMEM},
        {ERROR_INVALID_HANDLE, EBADF},
        {ERROR_INVALID_PARAMETER, EINVAL},
        {ERROR_FILENAME_EXCED_RANGE, ENAMETOOLONG},
        {ERROR_INSUFFICIENT_BUFFER, ENAMETOOLONG},
        {ERROR_NO_UNICODE_TRANSLATION, EILSEQ},
    };
    if (succeeded) return 0;
    DWORD code = GetLastError();
    for (size_t i = 0; i < COUNT_OF(errors); i++)
        if (errors[i].code == code) return errors[i].error;
    return EIO;
}

int64_t win32_time(FILETIME time) {
    const int64_t ticks_to_1970 = INT64_C(116444736000000000), most = INT64_MAX / 100;
    int64_t ticks = (int64_t)((uint64_t)time.dwHighDateTime << 32 | time.dwLowDateTime);
    return ticks < ticks_to_1970 ? 0 : MIN(ticks - ticks_to_1970, most) * 100;
}
