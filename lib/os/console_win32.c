#include "os/console.h"
#include "os/win32.h"

#include <fcntl.h>
#include <shellapi.h>
#include <stdio.h>
#include <stdlib.h>

static UINT shell_code_page;

/* The console outlives the program. */
static void restore_code_page(void) {
    (void)fflush(NULL);
    SetConsoleOutputCP(shell_code_page);
}

static BOOL WINAPI restore_on_interrupt(DWORD event) {
    (void)event;
    SetConsoleOutputCP(shell_code_page);
    return FALSE;
}

/* One block, which lasts as long as the process: the pointers, then their texts. */
static char **narrow_words(wchar_t **wide, size_t count) {
    size_t room = 0;
    for (size_t i = 0; i < count; i++)
        room += 3 * wcslen(wide[i]) + 1;
    char **words = calloc(1, (count + 1) * sizeof *words + room);
    if (!words) return NULL;
    char *text = (char *)(words + count + 1), *end = text + room;
    for (size_t i = 0; i < count; i++) {
        words[i] = text;
        text += WideCharToMultiByte(CP_UTF8, 0, wide[i], -1, text, (int)(end - text), NULL, NULL);
    }
    return words;
}

char **console_start(char **words) {
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    shell_code_page = GetConsoleOutputCP();
    if (shell_code_page && atexit(restore_code_page) == 0) {
        SetConsoleCtrlHandler(restore_on_interrupt, TRUE);
        SetConsoleOutputCP(CP_UTF8);
    }
    int count;
    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), &count);
    words = wide ? narrow_words(wide, (size_t)count) : NULL;
    LocalFree(wide);
    return words;
}
