#include "run/timing.h"

#include "run/module.h"
#include "run/stream.h"

#include <stdlib.h>

enum { USUAL_LAUNCHES = 15 };

typedef struct stopwatch {
    const timed_launch *launch;
    kiln_timing *timing;
    kiln_device *device;
    kiln_stream stream;
    void *filler; /* Writing it pushes all else out of the L2 cache. */
    size_t filler_bytes;
} stopwatch;

static void destroy_event(void *event) {
    kiln_event_destroy(event);
}

static void free_filler(void *context) {
    const stopwatch *w = context;
    if (w->filler) kiln_stream_free(w->device, w->stream, w->filler);
}

static int by_size(const void *left, const void *right) {
    double l = *(const double *)left, r = *(const double *)right;
    return (l > r) - (l < r);
}

static kiln_status enqueue_one(const stopwatch *w, const kiln_event *pair) {
    const timed_launch *l = w->launch;
    if (l->before) TRY(l->before(l->context));
    if (w->filler) TRY(kiln_fill(w->device, w->filler, 0, w->filler_bytes, w->stream));
    TRY(kiln_event_record(w->device, pair[0], w->stream));
    TRY(kiln_launch(l->kernel, l->shape, l->args, l->arg_count));
    return kiln_event_record(w->device, pair[1], w->stream);
}

static void measure(arena *a, void *context) {
    stopwatch *w = context;
    size_t count = w->timing->launches;
    kiln_event *events = NEW_ARRAY(a, kiln_event, 2 * count);
    for (size_t i = 0; i < 2 * count; i++) {
        arena_check(a, kiln_event_create(w->device, &events[i]));
        arena_defer(a, destroy_event, events[i]);
    }
    if (w->timing->flags & KILN_TIMING_COLD_L2) {
        w->filler_bytes = 2 * w->device->info.l2_bytes;
        arena_check(a, kiln_stream_alloc(w->device, w->stream, w->filler_bytes, &w->filler));
        arena_defer(a, free_filler, w);
    }

    /* Nothing waits in between, so that the GPU does not wait for the host inside a pair. */
    for (size_t i = 0; i < count; i++)
        arena_check(a, enqueue_one(w, events + 2 * i));
    if (w->filler) arena_check(a, kiln_stream_free(w->device, w->stream, w->filler));
    w->filler = NULL;

    double *seconds = NEW_ARRAY(a, double, count);
    for (size_t i = 0; i < count; i++)
        arena_check(a,
                    kiln_event_elapsed(w->device, events[2 * i], events[2 * i + 1], &seconds[i]));
    qsort(seconds, count, sizeof *seconds, by_size);
    w->timing->fastest = seconds[0];
    w->timing->median = (seconds[(count - 1) / 2] + seconds[count / 2]) / 2;
    w->timing->slowest = seconds[count - 1];
}

kiln_status time_launches(const timed_launch *launch, kiln_timing *timing) {
    stopwatch w = {launch, timing, launch->kernel->module->device, launch->shape->stream, NULL, 0};
    return arena_scoped(measure, &w);
}

kiln_status kiln_launch_timed(kiln_kernel *kernel, const kiln_shape *shape, const kiln_arg *args,
                              size_t count, kiln_timing *timing) {
    REQUIRE(kernel);
    kiln_timing ours;
    kiln_shape known;
    TRY(sized_read(&ours, sizeof ours, SIZE_THROUGH(kiln_timing, slowest), timing, "kiln_timing"));
    TRY(sized_read(&known, sizeof known, SIZE_THROUGH(kiln_shape, device), shape, "kiln_shape"));
    if (ours.flags > KILN_TIMING_COLD_L2)
        return fail(KILN_ERROR_ARGUMENT, "the timing has an unknown flag");
    if (ours.launches > MOST_TIMED_LAUNCHES)
        return fail(KILN_ERROR_LIMIT, "%u launches are past the limit of %d", ours.launches,
                    MOST_TIMED_LAUNCHES);
    if (!ours.launches) ours.launches = USUAL_LAUNCHES;

    bool is_capturing;
    TRY(stream_is_capturing(kernel->module->device, known.stream, &is_capturing));
    if (is_capturing)
        return fail(KILN_ERROR_ARGUMENT, "%s cannot be timed on a stream that is being captured",
                    kernel->info->name);

    TRY(kiln_launch(kernel, shape, args, count));
    TRY(time_launches(&(timed_launch){kernel, shape, args, count, NULL, NULL}, &ours));
    return sized_write(timing, &ours, sizeof ours, "kiln_timing");
}
