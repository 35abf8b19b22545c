#include "os/thread.h"
#include "os/win32.h"

#include <stdlib.h>

/* NVRTC recurses deeply. Only the address range is taken at first. */
enum { STACK_BYTES = 64 << 20 };

static SRWLOCK locks[LOCK_COUNT];
static CONDITION_VARIABLE wakers[LOCK_COUNT];
unsigned process_fork_count;

void lock_take(lock_id lock) {
    AcquireSRWLockExclusive(&locks[lock]);
}

void lock_drop(lock_id lock) {
    ReleaseSRWLockExclusive(&locks[lock]);
}

void lock_wait(lock_id lock) {
    SleepConditionVariableSRW(&wakers[lock], &locks[lock], INFINITE, 0);
}

void lock_wake(lock_id lock) {
    WakeAllConditionVariable(&wakers[lock]);
}

struct thread {
    HANDLE handle;
    void (*work)(void *);
    void *context;
    bool is_detached;
};

/* NVIDIA's libraries carry their own C run-time, whose locale the program cannot set. */
static DWORD WINAPI run_thread(void *context) {
    thread *self = context;
    self->work(self->context);
    if (self->is_detached) free(self);
    return 0;
}

kiln_status thread_start(void (*work)(void *), void *context, thread **started) {
    thread *self = malloc(sizeof *self);
    if (!self) return fail_out_of_memory();
    *self = (thread){.work = work, .context = context, .is_detached = !started};
    HANDLE handle =
        CreateThread(NULL, STACK_BYTES, run_thread, self, STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
    if (!handle) {
        int error = win32_outcome(FALSE);
        free(self);
        return fail(KILN_ERROR_NO_MEMORY, "cannot start a thread: %s", strerror(error));
    }
    if (started) {
        self->handle = handle;
        *started = self;
    } else {
        CloseHandle(handle);
    }
    return KILN_OK;
}

/* Windows ends the other threads before it unloads any library. */
void before_exit(void (*stop)(void)) {
    (void)stop;
}

void thread_join(thread *started) {
    WaitForSingleObject(started->handle, INFINITE);
    CloseHandle(started->handle);
    free(started);
}

kiln_status call_on_own_stack(kiln_status (*work)(void *), void *context) {
    (void)work, (void)context;
    return fail(KILN_ERROR_UNSUPPORTED, "objects from `kiln cc` do not run on Windows");
}

unsigned processor_count(void) {
    DWORD_PTR allowed = 0, present = 0;
    GetProcessAffinityMask(GetCurrentProcess(), &allowed, &present);
    /* A mask covers one group of at most 64 processors. */
    if (allowed != present) return MAX((unsigned)__builtin_popcountll(allowed), 1);
    return MAX(GetActiveProcessorCount(ALL_PROCESSOR_GROUPS), 1);
}
