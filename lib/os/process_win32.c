#include "os/process.h"

#include "os/file.h"
#include "os/win32.h"

#include <psapi.h>
#include <stdio.h>

static HMODULE own_module;

/* Devices and the libraries that Kiln opened outlive a FreeLibrary(). */
static void __attribute__((constructor)) stay_loaded(void) {
    GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_PIN,
                       (const void *)&own_module, &own_module);
}

/* Not getenv(): it has the ANSI code page, and misses what another C run-time has set. */
const char *environment_peek(const char *name) {
    enum { LONGEST_VALUE = 32768, MOST_BYTES = 3 * LONGEST_VALUE };
    static _Thread_local char value[MOST_BYTES];
    static _Thread_local wchar_t wide[LONGEST_VALUE];
    wchar_t wide_name[64];
    bool is_set = MultiByteToWideChar(CP_UTF8, 0, name, -1, wide_name, COUNT_OF(wide_name)) &&
                  GetEnvironmentVariableW(wide_name, wide, LONGEST_VALUE) &&
                  WideCharToMultiByte(CP_UTF8, 0, wide, -1, value, MOST_BYTES, NULL, NULL);
    return is_set ? value : NULL;
}

const char *user_cache_folder(arena *a) {
    const char *folder = environment_get(a, "LOCALAPPDATA");
    return folder && path_is_absolute(folder) ? path_absolute(a, folder) : NULL;
}

/* The display driver installs this file, and nothing else does. */
bool system_has_nvidia_gpu(void) {
    wchar_t path[2 * MAX_PATH];
    UINT length = GetSystemDirectoryW(path, MAX_PATH);
    return length && length < MAX_PATH &&
           GetFileAttributesW(wcscat(path, L"\\nvcuda.dll")) != INVALID_FILE_ATTRIBUTES;
}

static _Thread_local char load_error[1024];

static void explain_load_failure(const char *path, DWORD code) {
    const char *cause = code == ERROR_MOD_NOT_FOUND    ? "it, or a DLL that it needs, was not found"
                        : code == ERROR_BAD_EXE_FORMAT ? "it is not a 64-bit Windows DLL"
                                                       : "Windows cannot load it";
    (void)snprintf(load_error, sizeof load_error, "%.900s: %s (error %lu)", path, cause, code);
}

/* Neither the current folder nor the PATH is a source of code. */
void *library_open(const char *path) {
    wide_path wide;
    bool has_folder = path_name(path) != path;
    if (has_folder ? win32_widen(path, &wide) != 0
                   : !MultiByteToWideChar(CP_UTF8, 0, path, -1, wide.text, WIDE_PATH_LIMIT)) {
        explain_load_failure(path, ERROR_INVALID_NAME);
        return NULL;
    }
    DWORD places = LOAD_LIBRARY_SEARCH_SYSTEM32, dialogs;
    if (has_folder) places |= LOAD_LIBRARY_SEARCH_DLL_LOAD_DIR;
    SetThreadErrorMode(SEM_FAILCRITICALERRORS, &dialogs);
    HMODULE library = LoadLibraryExW(wide.text, NULL, places);
    if (!library) explain_load_failure(path, GetLastError());
    SetThreadErrorMode(dialogs, NULL);
    return library;
}

/* It tells a forked child from a new process, and Windows has only new ones. */
bool library_is_loaded(const char *path) {
    (void)path;
    return false;
}

const char *library_error(void) {
    return load_error;
}

any_function library_function(void *library, const char *name) {
    return (any_function)GetProcAddress(library, name);
}

static const char *module_path(arena *a, HMODULE module) {
    wide_path path;
    DWORD length = GetModuleFileNameW(module, path.text, WIDE_PATH_LIMIT);
    return length && length < WIDE_PATH_LIMIT ? win32_narrow(a, path.text) : "";
}

string_list libraries_loaded(arena *a, const char *prefix) {
    enum { MODULE_LIMIT = 2048 };
    HMODULE *modules = NEW_ARRAY(a, HMODULE, MODULE_LIMIT);
    DWORD bytes = 0;
    string_list paths = {0};
    K32EnumProcessModules(GetCurrentProcess(), modules, MODULE_LIMIT * sizeof *modules, &bytes);
    for (size_t i = 0; i < MIN(bytes / sizeof *modules, MODULE_LIMIT); i++) {
        const char *path = module_path(a, modules[i]);
        if (_strnicmp(path_name(path), prefix, strlen(prefix)) == 0) PUSH(a, paths, path);
    }
    return paths;
}

const char *own_library_path(arena *a) {
    return module_path(a, own_module);
}

const char *program_path(arena *a) {
    return path_real(a, program_path_as_started(a));
}

const char *program_path_as_started(arena *a) {
    return module_path(a, NULL);
}

/* False if the first page holds no header that the linker has stamped. */
static bool read_header(const char *path, IMAGE_NT_HEADERS64 *header) {
    union {
        IMAGE_DOS_HEADER start;
        char bytes[4096];
    } page = {0};
    size_t size = 0;
    int file;
    if (file_open(path, FILE_READ, &file)) return false;
    file_read(file, &page, sizeof page, &size);
    file_close(file);
    size_t at = (DWORD)page.start.e_lfanew;
    if (at + sizeof *header > size) return false;
    memcpy(header, page.bytes + at, sizeof *header);
    return header->Signature == IMAGE_NT_SIGNATURE && header->FileHeader.TimeDateStamp;
}

const char *library_identity(arena *a, const char *path) {
    IMAGE_NT_HEADERS64 header;
    file_facts facts;
    file_examine(path, &facts);
    if (read_header(path, &header))
        return text_format(a, "%llu %lx %lx", facts.size, header.FileHeader.TimeDateStamp,
                           header.OptionalHeader.CheckSum);
    return text_format(a, "%llu %lld %s", facts.size, facts.modified, path_real(a, path));
}
