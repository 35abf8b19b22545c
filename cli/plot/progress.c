#include "progress.h"

#include "os/disk.h"
#include "os/process.h"

#include <inttypes.h>
#include <stdio.h>

enum { BAR_CELLS = 20, LINE_COLUMNS = 79 };

struct progress {
    uint64_t done_at_start, total;
    double started;
    bool is_terminal, is_line_open;
};

void progress_end_line(progress *bar) {
    if (bar->is_line_open) (void)fputc('\n', stderr);
    bar->is_line_open = false;
}

static void release(void *bar) {
    progress_end_line(bar);
}

progress *progress_start(arena *a, uint64_t done, uint64_t total) {
    progress *bar = NEW(a, progress);
    *bar = (progress){.done_at_start = done,
                      .total = total,
                      .started = clock_seconds(),
                      .is_terminal = standard_error_is_terminal()};
    arena_defer(a, release, bar);
    progress_show(bar, done);
    return bar;
}

void progress_show(progress *bar, uint64_t done) {
    char pace[64] = "", line[LINE_COLUMNS + 1];
    if (done > bar->done_at_start) {
        double rate = (double)(done - bar->done_at_start) / (clock_seconds() - bar->started);
        uint64_t left = (uint64_t)((double)(bar->total - done) / rate);
        (void)snprintf(pace, sizeof pace, ", %.0f nonces/s, %" PRIu64 ":%02u:%02u left", rate,
                       left / 3600, (unsigned)(left / 60 % 60), (unsigned)(left % 60));
    }

    if (!bar->is_terminal) {
        command_say(KILN_LOG_INFO, "%" PRIu64 " of %" PRIu64 " nonces done%s", done, bar->total,
                    pace);
        return;
    }

    char cells[BAR_CELLS + 1] = "";
    memset(cells, '#', (size_t)(done * BAR_CELLS / bar->total));
    (void)snprintf(line, sizeof line, "[%-*.*s] %3u%%%.50s", BAR_CELLS, BAR_CELLS, cells,
                   (uint8_t)(done * 100 / bar->total), pace);
    (void)fprintf(stderr, "\r%-*s", LINE_COLUMNS, line);
    (void)fflush(stderr);
    bar->is_line_open = true;
}
