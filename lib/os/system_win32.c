#include "os/system.h"
#include "os/win32.h"

#include <string.h>
#include <time.h>

unsigned process_id(void) {
    return GetCurrentProcessId();
}

int64_t clock_now(void) {
    FILETIME now;
    GetSystemTimePreciseAsFileTime(&now);
    return win32_time(now);
}

clock_text clock_local_text(void) {
    clock_text now = {"??? ??? ?? ??:??:?? ????"};
    _ctime64_s(now.text, sizeof now.text, &(__time64_t){_time64(NULL)});
    now.text[strcspn(now.text, "\n")] = '\0';
    return now;
}

double clock_seconds(void) {
    LARGE_INTEGER ticks, frequency;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&frequency);
    return (double)ticks.QuadPart / (double)frequency.QuadPart;
}
