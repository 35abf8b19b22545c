#include "isolated.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { HANG_SECONDS = 240 };

void in_child(void (*work)(void)) {
    fflush(NULL);
    pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0) {
        /* Or cmocka would go on to the next test in this process. */
        setenv("CMOCKA_TEST_ABORT", "1", 1);
        alarm(HANG_SECONDS);
        work();
        exit(0);
    }
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    if (status) fail_msg("the child process ended with wait status %d", status);
}

static const isolated *current;
static const char *cache_folder;

static void run_current(void) {
    setenv("KILN_DRIVER", STAND_IN_PATH, 1);
    setenv("KILN_CACHE_DIR", cache_folder, 1);
    unsetenv("KILN_CACHE");
    unsetenv("KILN_DEVICE");
    current->test();
    assert_int_equal(stand_in.live_objects, 0);
}

void run_isolated(void **state) {
    static int serial;
    current = *state;
    cache_folder = scratch_path(test_format("cache-%d", serial++));
    in_child(run_current);
}

static const char *doomed_function;
static CUresult doomed_result;

static CUresult fail_if_doomed(const char *function) {
    if (strncmp(function, doomed_function, strlen(doomed_function)) != 0) return CUDA_SUCCESS;
    stand_in.verdict = NULL;
    return doomed_result;
}

void fail_next(const char *function, CUresult result) {
    doomed_function = function;
    doomed_result = result;
    stand_in.verdict = fail_if_doomed;
}

kiln_device *device_named(const char *name) {
    kiln_device *device;
    assert_ok(kiln_device_get(name, &device));
    return device;
}

CUcontext current_context(void) {
    CUcontext context = NULL;
    assert_int_equal(cuCtxGetCurrent(&context), CUDA_SUCCESS);
    return context;
}
