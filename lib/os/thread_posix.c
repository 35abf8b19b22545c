#include "os/thread.h"

#include <locale.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <ucontext.h>

/* NVRTC recurses deeply, and is told not to raise the process's own limit. */
enum { STACK_BYTES = 64 << 20 };

static pthread_mutex_t locks[LOCK_COUNT];
static pthread_once_t locks_ready = PTHREAD_ONCE_INIT;
unsigned process_fork_count;

static void open_locks(void) {
    for (int i = 0; i < LOCK_COUNT; i++)
        pthread_mutex_init(&locks[i], NULL);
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

struct thread {
    pthread_t handle;
    void (*work)(void *);
    void *context;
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
    return NULL;
}

kiln_status thread_start(void (*work)(void *), void *context, thread **started) {
    thread *self = malloc(sizeof *self);
    if (!self) return fail_out_of_memory();
    *self = (thread){.work = work, .context = context};

    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);

    sigset_t all, before;
    sigfillset(&all);
    sigdelset(&all, SIGSEGV);
    sigdelset(&all, SIGBUS);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    int error = pthread_create(&self->handle, &attributes, run_thread, self);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pthread_attr_destroy(&attributes);

    if (error) {
        free(self);
        return fail(KILN_ERROR_NO_MEMORY, "cannot start a thread: %s", strerror(error));
    }
    *started = self;
    return KILN_OK;
}

void thread_join(thread *started) {
    pthread_join(started->handle, NULL);
    free(started);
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
