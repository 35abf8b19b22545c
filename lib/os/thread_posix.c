#include "os/thread.h"

#include <locale.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <ucontext.h>
#include <unistd.h>

/* NVRTC recurses deeply, and is told not to raise the process's own limit. */
enum { STACK_BYTES = 64 << 20 };

static pthread_mutex_t locks[LOCK_COUNT];
static pthread_cond_t wakers[LOCK_COUNT];
static pthread_once_t locks_ready = PTHREAD_ONCE_INIT;
unsigned process_fork_count;

static void open_locks(void) {
    for (int i = 0; i < LOCK_COUNT; i++) {
        pthread_mutex_init(&locks[i], NULL);
        pthread_cond_init(&wakers[i], NULL);
    }
}

static void enter_child(void) {
    process_fork_count++;
    open_locks();
}

static void prepare_locks(void) {
    open_locks();
    pthread_atfork(NULL, NULL, enter_child);
}

void lock_take(lock_id lock) {
    pthread_once(&locks_ready, prepare_locks);
    pthread_mutex_lock(&locks[lock]);
}

void lock_drop(lock_id lock) {
    pthread_mutex_unlock(&locks[lock]);
}

void lock_wait(lock_id lock) {
    pthread_cond_wait(&wakers[lock], &locks[lock]);
}

void lock_wake(lock_id lock) {
    pthread_cond_broadcast(&wakers[lock]);
}

struct thread {
    pthread_t handle;
    void (*work)(void *);
    void *context;
    bool is_detached;
};

static void call_in_plain_locale(void (*work)(void *), void *context) {
    locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    locale_t before = uselocale(plain);
    work(context);
    uselocale(before);
    if (plain) freelocale(plain);
}

static void *run_thread(void *context) {
    thread *self = context;
    call_in_plain_locale(self->work, self->context);
    if (self->is_detached) free(self);
    return NULL;
}

kiln_status thread_start(void (*work)(void *), void *context, thread **started) {
    thread *self = malloc(sizeof *self);
    if (!self) return fail_out_of_memory();
    *self = (thread){.work = work, .context = context, .is_detached = !started};

    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    if (!started) pthread_attr_setdetachstate(&attributes, PTHREAD_CREATE_DETACHED);

    sigset_t all, before;
    sigfillset(&all);
    sigdelset(&all, SIGSEGV);
    sigdelset(&all, SIGBUS);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    pthread_t handle;
    int error = pthread_create(&handle, &attributes, run_thread, self);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pthread_attr_destroy(&attributes);

    if (error) {
        free(self);
        return fail(KILN_ERROR_NO_MEMORY, "cannot start a thread: %s", strerror(error));
    }
    if (!started) return KILN_OK;
    self->handle = handle;
    *started = self;
    return KILN_OK;
}

void thread_join(thread *started) {
    pthread_join(started->handle, NULL);
    free(started);
}

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl*): glibc's, behind C++'s thread_local. */
int __cxa_thread_atexit_impl(void (*destroy)(void *), void *object, void *library);
extern void *__dso_handle;
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl*) */

static void (*_Atomic stop_at_exit)(void);

static void call_stop(void *unused) {
    (void)unused;
    stop_at_exit();
}

/* NVRTC adds exit handlers as it goes, and the newest run first. Only the destructors of the
 * exiting thread come before them all. */
void before_exit(void (*stop)(void)) {
    static _Thread_local bool is_arranged;
    if (!atomic_exchange(&stop_at_exit, stop)) (void)atexit(stop);
    if (is_arranged || syscall(SYS_gettid) != getpid()) return;
    is_arranged = true;
    __cxa_thread_atexit_impl(call_stop, NULL, &__dso_handle);
}

typedef struct stacked_call {
    kiln_status (*work)(void *);
    void *context;
    kiln_status status;
} stacked_call;

/* makecontext() passes no pointers. */
static _Thread_local stacked_call *starting_call;

static void run_starting_call(void) {
    stacked_call *call = starting_call;
    call->status = call->work(call->context);
}

static void switch_stack(void *stack) {
    ucontext_t caller, callee;
    getcontext(&callee);
    callee.uc_stack = (stack_t){.ss_sp = stack, .ss_size = STACK_BYTES};
    callee.uc_link = &caller;
    makecontext(&callee, run_starting_call, 0);
    swapcontext(&caller, &callee);
}

kiln_status call_on_own_stack(kiln_status (*work)(void *), void *context) {
    void *stack = mmap(NULL, STACK_BYTES, PROT_READ | PROT_WRITE,
                       MAP_PRIVATE | MAP_ANONYMOUS | MAP_STACK, -1, 0);
    if (stack == MAP_FAILED) return fail_out_of_memory();
    mprotect(stack, 1, PROT_NONE); /* An overflow faults, and spoils nothing. */

    stacked_call call = {work, context, KILN_OK};
    starting_call = &call;
    call_in_plain_locale(switch_stack, stack);
    starting_call = NULL;
    munmap(stack, STACK_BYTES);
    return call.status;
}

unsigned processor_count(void) {
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) ? 1 : (unsigned)CPU_COUNT(&allowed);
}
