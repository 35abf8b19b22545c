/* This thread's failure message, and the log. */
#ifndef KILN_BASE_ERROR_H
#define KILN_BASE_ERROR_H

#include "base/numbers.h"

#include <kiln/kiln.h>

#include <stdarg.h>
#include <stdbool.h>

#ifdef _WIN32
#define PRINTF_LIKE(format, first) __attribute__((__format__(gnu_printf, format, first)))
#else
#define PRINTF_LIKE(format, first) __attribute__((__format__(printf, format, first)))
#endif

/* Returns from the caller if `call` fails. */
#define TRY(call) \
    do { \
        kiln_status status_ = (call); \
        if (status_ != KILN_OK) return status_; \
    } while (0)

/* Sets this thread's message, logs it, and is `status`: `return fail(...)`. */
#define fail(status, ...) (error_report(__VA_ARGS__), (kiln_status)(status))

#define OUT_OF_MEMORY_MESSAGE "the host is out of memory; free some and try again"
#define fail_out_of_memory() fail(KILN_ERROR_NO_MEMORY, OUT_OF_MEMORY_MESSAGE)

/* Refuses a NULL argument of a public function. */
#define REQUIRE(argument) \
    do { \
        if (!(argument)) return fail(KILN_ERROR_ARGUMENT, "%s: %s is NULL", __func__, #argument); \
    } while (0)

/* Refuses a NULL result pointer, and clears the result so that a failure leaves no old value. */
#define REQUIRE_RESULT(result) \
    do { \
        REQUIRE(result); \
        *(result) = 0; \
    } while (0)

void error_report(const char *format, ...) PRINTF_LIKE(1, 2);
void error_report_list(const char *format, va_list args) PRINTF_LIKE(1, 0);

/* While muted, failures set this thread's message but stay out of the log. For attempts that may
 * fail harmlessly. Returns the setting to restore. */
bool error_mute(bool muted);

/* Passes on a failure that was muted, so that it reaches the log. */
#define fail_again(status) fail(status, "%s", kiln_last_error())

void log_message(kiln_log_level level, const char *format, ...) PRINTF_LIKE(2, 3);

/* For text of any length. log_message() shortens a long one. */
void log_text(kiln_log_level level, const char *text);

/* Copies a caller's size-led struct into `ours`, of `size` bytes, whose other fields become zero.
 * Refuses a size under `oldest`, and fields from a newer Kiln that are set. */
kiln_status sized_read(void *ours, size_t size, size_t oldest, const void *theirs,
                       const char *type);

/* Fills as much of a caller's size-led struct as it has room for. */
kiln_status sized_write(void *theirs, const void *ours, size_t size, const char *type);

/* The size of a struct in the release where `field` was its last. */
#define SIZE_THROUGH(type, field) (offsetof(type, field) + sizeof(((type *)0)->field))

#endif
