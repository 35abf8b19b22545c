#include "fault.h"

#include <execinfo.h>
#include <stdint.h>
#include <stdlib.h>

atomic_int live_blocks, held_locks, live_threads, live_compilers;

static fault armed;
static atomic_bool is_armed;
static atomic_int calls[FAULT_KINDS];
static _Atomic(const char *) failed_function;

static call_repeats *noted_repeats;

/* How often this call stack has come by. */
static int count_stack(void) {
    enum { DEPTH = 64, SLOTS = 4 * CALL_LIMIT };
    static struct {
        uint64_t hash;
        int count;
    } seen[SLOTS];
    void *frames[DEPTH];
    uint64_t hash = 0;
    for (int i = backtrace(frames, DEPTH); i--;)
        hash = (hash ^ hash >> 29 ^ (uintptr_t)frames[i]) * 0x9E3779B97F4A7C15U;
    size_t slot = (hash >> 32) % SLOTS;
    while (seen[slot].count && seen[slot].hash != hash)
        slot = (slot + 1) % SLOTS;
    seen[slot].hash = hash;
    return ++seen[slot].count;
}

void fault_arm(fault wanted, call_repeats *repeats) {
    noted_repeats = repeats;
    for (int kind = 0; kind < FAULT_KINDS; kind++)
        calls[kind] = 0;
    failed_function = NULL;
    armed = wanted;
    is_armed = true;
}

fault_report fault_disarm(void) {
    is_armed = false;
    fault_report report = {.function = failed_function};
    for (int kind = 0; kind < FAULT_KINDS; kind++)
        report.calls[kind] = calls[kind];
    return report;
}

bool fault_is_due(fault_kind kind, const char *function) {
    if (!is_armed) return false;
    int number = calls[kind]++;
    if (noted_repeats) {
        if (number >= CALL_LIMIT) abort();
        (*noted_repeats)[kind][number] = count_stack();
    }
    if (kind != armed.kind || armed.number < 0 || number < armed.number) return false;
    if (number == armed.number) failed_function = function;
    return number == armed.number || armed.is_lasting;
}
