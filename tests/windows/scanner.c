/* Holds a file open, as a virus scanner does, until its standard input ends.
 *
 *     scanner FILE read | none       what others may do with the file meanwhile */
#include <windows.h>

#include <stdio.h>

int wmain(int count, wchar_t **words) {
    if (count != 3) return 2;
    DWORD sharing = wcscmp(words[2], L"read") == 0 ? FILE_SHARE_READ : 0;
    HANDLE file = CreateFileW(words[1], GENERIC_READ, sharing, NULL, OPEN_EXISTING, 0, NULL);
    if (file == INVALID_HANDLE_VALUE) return 1;
    puts("holding");
    fflush(stdout);
    getchar();
    return !CloseHandle(file);
}
