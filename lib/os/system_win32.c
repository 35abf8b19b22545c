#include "os/system.h"
#include "os/win32.h"

unsigned process_id(void) {
    return GetCurrentProcessId();
}

int64_t clock_now(void) {
    FILETIME now;
    GetSystemTimePreciseAsFileTime(&now);
    return win32_time(now);
}

double clock_seconds(void) {
    LARGE_INTEGER ticks, frequency;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&frequency);
    return (double)ticks.QuadPart / (double)frequency.QuadPart;
}
