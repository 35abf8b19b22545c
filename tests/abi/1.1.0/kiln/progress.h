/* A progress callback for the tuner. It stands apart because it needs the system's headers.
 * @since 1.1 */
#ifndef KILN_PROGRESS_H
#define KILN_PROGRESS_H

#include "tune.h"

#include <stdio.h>
#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

/** Keeps one line up to date on standard error, if that is a terminal. The library never prints. */
static inline int32_t kiln_show_progress(void *user, const kiln_tuning *so_far) {
    (void)user;
#ifdef _WIN32
    if (!_isatty(2)) return 0;
#else
    if (!isatty(2)) return 0;
#endif
    char line[80];
    (void)snprintf(line, sizeof line, "tuning: %lu of %lu; best %.4g ms, %s",
                   (unsigned long)so_far->tried_count, (unsigned long)so_far->trial_count,
                   so_far->best ? 1e3 * so_far->best->seconds : 0.0,
                   so_far->best ? so_far->best->label : "none yet");
    (void)fprintf(stderr, "\r%-79s\r", so_far->is_done ? "" : line);
    return 0;
}

#endif
