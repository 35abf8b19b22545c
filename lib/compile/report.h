/* What the user is shown of NVRTC's messages, and of what led to them. */
#ifndef KILN_COMPILE_REPORT_H
#define KILN_COMPILE_REPORT_H

#include "compile/attempt.h"

/* A unit may be compiled several times, and says each thing once. */
typedef struct unit_log {
    arena *memory;
    buffer text;
    map said;
} unit_log;

void log_once(unit_log *log, const char *message);
void log_at(unit_log *log, const token *where, const char *format, ...) PRINTF_LIKE(3, 4);

/* Adds the attempt's warnings and errors. An error about something that was left out comes after
 * the error that it was left out for, which is the one that nvcc would give, if any. */
void report_attempt(unit_log *log, const attempt *t);

/* An error as part of a warning: its first line, without the word "error". */
const char *report_plain_cause(arena *a, const char *error);

/* For a symbol that the code needs and lacks. If the unit has that function's body and left it out,
 * returns the error that says why; else NULL. */
const char *report_missing_body(const attempt *t, const char *missing);

#endif
