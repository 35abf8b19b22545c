/* Uses kiln.dll through LoadLibrary alone, and prints `name=value` lines.
 *
 *     consumer DLL double | reopen | launch FILE | threads FILE | stall FILE
 *
 * The file has the kernel k(long, size_t, float *). `stall` never finishes its build. */
#include <kiln/dynload.h>

#include "stand_in_driver.h"

#include <stdlib.h>

enum { THREADS = 8 };

static kiln_dynload api;
static char library[4096], action[16], file[4096];

static void check(kiln_status status) {
    if (status == KILN_OK) return;
    fprintf(stderr, "%s: %s\n", api.kiln_status_name(status), api.kiln_last_error());
    exit(1);
}

static void log_line(void *user, kiln_log_level level, const char *text) {
    (void)user, (void)level;
    fprintf(stderr, "%s\n", text);
    fflush(stderr);
    if (strcmp(action, "stall") == 0 && strncmp(text, "compiling ", strlen("compiling ")) == 0)
        Sleep(INFINITE);
}

static void open_library(void) {
    if (kiln_dynload_open(&api, *library ? library : NULL) == KILN_OK) return;
    fprintf(stderr, "%s\n", api.error);
    exit(1);
}

static void show_double(void) {
    int32_t doubled;
    kiln_device_info info = {.size = sizeof info};
    check(api.kiln_double_value(NULL, 5, &doubled));
    check(api.kiln_device_get_info(NULL, &info));
    printf("doubled=%d\ndevice=%s\n", doubled, info.name);
}

/* Kiln says that a device's texts last as long as the process. */
static void reopen(void) {
    kiln_device_info info = {.size = sizeof info};
    check(api.kiln_device_get_info(NULL, &info));
    kiln_dynload_close(&api);
    printf("kept=%s\n", info.name);
    open_library();
    show_double();
}

static kiln_kernel *build(void) {
    kiln_program *program;
    kiln_module *module;
    kiln_kernel *kernel;
    check(api.kiln_program_create(&program));
    check(api.kiln_program_add_file(program, file));
    check(api.kiln_module_build(NULL, program, &module));
    check(api.kiln_module_kernel(module, "k", &kernel));
    api.kiln_module_destroy(module);
    api.kiln_program_destroy(program);
    return kernel;
}

static void launch(void) {
    kiln_kernel *kernel = build();
    struct stand_in *driver = (void *)GetProcAddress(GetModuleHandleA("nvcuda.dll"), "stand_in");
    driver->argument_bytes[0] = sizeof(long);
    driver->argument_bytes[1] = sizeof(size_t);
    float *out;
    check(api.kiln_alloc(NULL, sizeof *out, (void **)&out));
    check(api.kiln_launch(kernel, KILN_SHAPE(.grid = {3}, .block = {32}),
                          KILN_ARGS(-7L, (size_t)1 << 40, out)));
    printf("launch=%u %u %ld %llu\n", driver->launch.grid[0], driver->launch.block[0],
           (long)driver->launch.arguments[0], driver->launch.arguments[1]);
    printf("too_large=%s\n", api.kiln_status_name(api.kiln_launch(kernel, KILN_SHAPE(.threads = 1),
                                                                  KILN_ARGS(1LL << 40, 1, out))));
    check(api.kiln_free(out));
    api.kiln_kernel_destroy(kernel);
    printf("live=%d\nnvrtc=%d\n", driver->live_objects, !!GetModuleHandleA("nvrtc64_130_0.dll"));
}

/* Gives 1 if its own failure's message outlasts those of the other threads. */
static DWORD WINAPI build_and_fail(void *barrier) {
    char name[32];
    kiln_device *device;
    api.kiln_kernel_destroy(build());
    snprintf(name, sizeof name, "thread-%lu-device", GetCurrentThreadId());
    api.kiln_device_get(name, &device);
    InterlockedIncrement(barrier);
    while (InterlockedOr(barrier, 0) < THREADS)
        Sleep(1);
    return strstr(api.kiln_last_error(), name) != NULL;
}

static void use_threads(void) {
    HANDLE threads[THREADS];
    LONG barrier = 0;
    DWORD own_messages = 0, result;
    for (int i = 0; i < THREADS; i++)
        threads[i] = CreateThread(NULL, 0, build_and_fail, &barrier, 0, NULL);
    WaitForMultipleObjects(THREADS, threads, TRUE, INFINITE);
    for (int i = 0; i < THREADS; i++)
        own_messages += GetExitCodeThread(threads[i], &result) && result == 1;
    printf("own_messages=%lu\n", own_messages);
}

int wmain(int count, wchar_t **words) {
    if (count < 3) return 2;
    WideCharToMultiByte(CP_UTF8, 0, words[1], -1, library, sizeof library, NULL, NULL);
    WideCharToMultiByte(CP_UTF8, 0, words[2], -1, action, sizeof action, NULL, NULL);
    if (count > 3) WideCharToMultiByte(CP_UTF8, 0, words[3], -1, file, sizeof file, NULL, NULL);
    open_library();
    api.kiln_set_log(log_line, NULL, KILN_LOG_INFO);
    if (strcmp(action, "double") == 0)
        show_double();
    else if (strcmp(action, "reopen") == 0)
        reopen();
    else if (strcmp(action, "threads") == 0)
        use_threads();
    else
        launch();
    kiln_dynload_close(&api);
    return 0;
}
