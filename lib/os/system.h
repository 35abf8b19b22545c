/* Which system this is, its clocks, and its number for this process. None of it needs a file. */
#ifndef KILN_OS_SYSTEM_H
#define KILN_OS_SYSTEM_H

#include <stdint.h>

#ifdef _WIN32
enum { OS_IS_WINDOWS = 1, PATH_LIST_SEPARATOR = ';' };
#else
enum { OS_IS_WINDOWS = 0, PATH_LIST_SEPARATOR = ':' };
#endif

#ifdef __aarch64__
#define PROCESSOR_NAME "aarch64"
#else
#define PROCESSOR_NAME "x86_64"
#endif

unsigned process_id(void);

/* Nanoseconds since 1970. */
int64_t clock_now(void);

/* The local time, as in "Sat Dec 26 21:07:52 2026". */
typedef struct clock_text {
    char text[32];
} clock_text;
clock_text clock_local_text(void);

/* Seconds on a clock that never jumps. */
double clock_seconds(void);

#endif
