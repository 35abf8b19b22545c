#include "base/error.h"

#include <stdatomic.h>
#include <stdio.h>
#include <string.h>

/* Fixed, so that reporting needs no memory and a thread leaves nothing behind. */
enum { MESSAGE_BYTES = 16384, LARGEST_STRUCT = 4096 };
static _Thread_local char last_error[MESSAGE_BYTES];
static _Thread_local bool is_muted;

/* The callback and its pointer change together; readers retry while `log_epoch` is odd or moves. */
static atomic_uint log_epoch;
static _Atomic(kiln_log_fn) log_callback;
static _Atomic(void *) log_user;
static atomic_int log_level;

void kiln_set_log(kiln_log_fn callback, void *user, kiln_log_level level) {
    unsigned epoch;
    do {
        epoch = log_epoch & ~1U;
    } while (!atomic_compare_exchange_weak(&log_epoch, &epoch, epoch + 1));
    log_callback = callback;
    log_user = user;
    log_level = callback ? level : 0;
    log_epoch = epoch + 2;
}

void log_text(kiln_log_level level, const char *text) {
    if (level > log_level) return;
    kiln_log_fn callback;
    void *user;
    unsigned epoch;
    do {
        epoch = log_epoch;
        callback = log_callback;
        user = log_user;
    } while (epoch % 2 || epoch != log_epoch);
    if (callback) callback(user, level, text);
}

static void PRINTF_LIKE(2, 0) format_message(char *message, const char *format, va_list args) {
    static const char cut[] = "\n[message cut short]";
    if (vsnprintf(message, MESSAGE_BYTES, format, args) < MESSAGE_BYTES) return;
    size_t end = MESSAGE_BYTES - sizeof cut;
    while (end > 0 && (message[end] & 0xC0) == 0x80)
        end--; /* Not inside a UTF-8 character. */
    memcpy(message + end, cut, sizeof cut);
}

void log_message(kiln_log_level level, const char *format, ...) {
    if (level > log_level) return;
    char message[MESSAGE_BYTES];
    va_list args;
    va_start(args, format);
    format_message(message, format, args);
    va_end(args);
    log_text(level, message);
}

void error_report_list(const char *format, va_list args) {
    char message[MESSAGE_BYTES]; /* The arguments may quote the previous message. */
    format_message(message, format, args);
    memcpy(last_error, message, strlen(message) + 1);
    if (!is_muted) log_text(KILN_LOG_ERROR, message);
}

void error_report(const char *format, ...) {
    va_list args;
    va_start(args, format);
    error_report_list(format, args);
    va_end(args);
}

bool error_mute(bool muted) {
    bool before = is_muted;
    is_muted = muted;
    return before;
}

const char *kiln_last_error(void) {
    return last_error;
}

uint32_t kiln_version(void) {
    return KILN_VERSION;
}

const char *kiln_status_name(kiln_status status) {
#define NAMED(constant) [constant] = #constant
    static const char *const names[] = {NAMED(KILN_OK),
                                        NAMED(KILN_ERROR_ARGUMENT),
                                        NAMED(KILN_ERROR_NO_MEMORY),
                                        NAMED(KILN_ERROR_NO_DEVICE),
                                        NAMED(KILN_ERROR_NO_COMPILER),
                                        NAMED(KILN_ERROR_UNSUPPORTED),
                                        NAMED(KILN_ERROR_FILE),
                                        NAMED(KILN_ERROR_COMPILE),
                                        NAMED(KILN_ERROR_LINK),
                                        NAMED(KILN_ERROR_NAME),
                                        NAMED(KILN_ERROR_FORMAT),
                                        NAMED(KILN_ERROR_LIMIT),
                                        NAMED(KILN_ERROR_DRIVER),
                                        NAMED(KILN_ERROR_FAULT),
                                        NAMED(KILN_ERROR_FORKED)};
    return status >= 0 && (size_t)status < COUNT_OF(names) ? names[status] : "unknown status";
}

static kiln_status declared_size(const void *theirs, size_t oldest, const char *type,
                                 size_t *size) {
    if (!theirs) return fail(KILN_ERROR_ARGUMENT, "the %s is NULL", type);
    memcpy(size, theirs, sizeof *size);
    if (*size < oldest || *size > LARGEST_STRUCT)
        return fail(KILN_ERROR_ARGUMENT, "%s.size is %zu; set it to sizeof(%s)", type, *size, type);
    return KILN_OK;
}

kiln_status sized_read(void *ours, size_t size, size_t oldest, const void *theirs,
                       const char *type) {
    size_t their_size;
    TRY(declared_size(theirs, oldest, type, &their_size));
    for (size_t i = size; i < their_size; i++)
        if (((const char *)theirs)[i])
            return fail(KILN_ERROR_UNSUPPORTED,
                        "this %s sets a field that needs a newer Kiln; upgrade the library", type);
    memset(ours, 0, size);
    memcpy(ours, theirs, MIN(size, their_size));
    return KILN_OK;
}

kiln_status sized_write(void *theirs, const void *ours, size_t size, const char *type) {
    size_t their_size;
    TRY(declared_size(theirs, sizeof(size_t) + 1, type, &their_size));
    memset(theirs, 0, their_size);
    memcpy(theirs, ours, MIN(size, their_size));
    memcpy(theirs, &their_size, sizeof their_size);
    return KILN_OK;
}
