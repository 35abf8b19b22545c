#include "os/system.h"

#include <string.h>
#include <time.h>
#include <unistd.h>

unsigned process_id(void) {
    return (unsigned)getpid();
}

static int64_t read_clock(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return now.tv_sec * INT64_C(1000000000) + now.tv_nsec;
}

int64_t clock_now(void) {
    return read_clock(CLOCK_REALTIME);
}

clock_text clock_local_text(void) {
    clock_text now = {"??? ??? ?? ??:??:?? ????"};
    ctime_r(&(time_t){time(NULL)}, now.text);
    now.text[strcspn(now.text, "\n")] = '\0';
    return now;
}

double clock_seconds(void) {
    return (double)read_clock(CLOCK_MONOTONIC) / 1e9;
}
