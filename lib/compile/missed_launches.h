/* The launches in host code whose instance was not found. Each template gets one warning. */
#ifndef KILN_COMPILE_MISSED_LAUNCHES_H
#define KILN_COMPILE_MISSED_LAUNCHES_H

#include "compile/report.h"

typedef struct launch_outcome {
    const launch_probe *probe;
    const char *probe_failure; /* Why the probe as a whole did not compile, or NULL. */
    const listing *built;

    /* Templates by their bare names. */
    map failed; /* To why an instance could not be made. */
    map asked;  /* The user has named instances, or another unit defines them. */
} launch_outcome;

void missed_launches_log(unit_log *log, const launch_outcome *outcome);

#endif
