#include "builtin/batches.h"

#include "builtin/lanes.h"
#include "builtin/loaded.h"
#include "os/thread.h"
#include "run/stream.h"

enum {
    /* Enough batches in flight to keep both directions of the bus busy. */
    COPY_LANES = 4,
    COPY_LANE_BYTES = 32 << 20,
    /* The driver copies pageable memory on one core. From this size on, several threads are faster,
     * each through pinned memory that fits its core's cache. */
    THREADED_BYTES = 64 << 20,
    THREAD_LANE_BYTES = 2 << 20,
    RELAY_BYTES = 1 << 20,
    /* Long items make larger batches, since each is a single thread's work. */
    WANTED_ITEMS = 256,
    MOST_LANE_BYTES = 256 << 20
};

typedef struct plan {
    const job *whole;
    kiln_kernel *kernel;
    LIST(size_t) bounds; /* Batch i runs from item bounds[i] to item bounds[i + 1]. */
    lane_set *lanes;
    char *relays; /* RELAY_BYTES of pinned memory for each lane, if threads drive them. */
} plan;

static bool is_staged(const part *p) {
    return p->data.bytes && !p->stays && !array_is_resident(&p->data);
}

static size_t part_offset(const part *p, size_t item) {
    return p->offsets ? p->offsets[item] - p->offsets[0] : item * p->data.item_bytes;
}

static size_t part_bytes(const part *p, size_t first, size_t end) {
    return part_offset(p, end) - part_offset(p, first) + p->extra_bytes;
}

static size_t padded(size_t bytes) {
    return round_up(bytes, 16);
}

/* The device memory that items `first` to `end` - 1 need. */
static size_t staged_bytes(const job *whole, size_t first, size_t end) {
    size_t bytes = 0;
    for (const part *p = whole->parts; p < whole->parts + whole->part_count; p++)
        if (is_staged(p)) bytes += padded(part_bytes(p, first, end));
    return bytes;
}

static size_t largest_item_bytes(const job *whole) {
    size_t distinct = whole->parts[0].offsets ? whole->count : 1, largest = padded(1);
    for (size_t i = 0; i < distinct; i++)
        largest = MAX(largest, staged_bytes(whole, i, i + 1));
    return largest;
}

static size_t pageable_bytes(const job *whole) {
    size_t bytes = 0;
    for (const part *p = whole->parts; p < whole->parts + whole->part_count; p++)
        if (p->data.kind == KILN_MEMORY_PAGEABLE) bytes += p->data.bytes;
    return bytes;
}

/* The end of the longest batch from `first` that fits. One item always does. */
static size_t batch_end(const job *whole, size_t first, size_t lane_bytes) {
    size_t fits = first + 1, most = whole->count;
    while (fits < most) {
        size_t middle = most - (most - fits) / 2;
        if (staged_bytes(whole, first, middle) <= lane_bytes)
            fits = middle;
        else
            most = middle - 1;
    }
    return fits;
}

/* Copies a part's items to or from their place on the device. */
static kiln_status transfer(const plan *p, unsigned lane_number, const part *which,
                            const batch *some, bool is_output) {
    kiln_device *device = p->whole->owner->device;
    char *theirs = which->data.start + part_offset(which, some->first);
    char *ours = some->parts[which - p->whole->parts];
    char *to = is_output ? theirs : ours, *from = is_output ? ours : theirs;
    size_t bytes = part_bytes(which, some->first, some->first + some->count);
    if (!p->relays || which->data.kind != KILN_MEMORY_PAGEABLE)
        return kiln_copy(device, to, from, bytes, some->stream);
    char *relay = p->relays + (size_t)lane_number * RELAY_BYTES;
    for (size_t done = 0; done < bytes; done += RELAY_BYTES) {
        size_t step = MIN(bytes - done, (size_t)RELAY_BYTES);
        if (!is_output) memcpy(relay, from + done, step);
        TRY(kiln_copy(device, is_output ? relay : to + done, is_output ? from + done : relay, step,
                      some->stream));
        TRY(kiln_stream_synchronize(device, some->stream));
        if (is_output) memcpy(to + done, relay, step);
    }
    return KILN_OK;
}

static kiln_status run_batch(void *context, size_t index, unsigned lane_number) {
    const plan *p = context;
    const job *whole = p->whole;
    const part *output = &whole->parts[whole->part_count - 1];
    size_t first = p->bounds.items[index], end = p->bounds.items[index + 1];
    lane on = p->lanes->lanes[lane_number];
    batch some = {p->kernel, on.stream, first, end - first, {0}};
    for (unsigned i = 0; i < whole->part_count; i++) {
        const part *which = &whole->parts[i];
        if (is_staged(which)) {
            some.parts[i] = on.memory;
            on.memory += padded(part_bytes(which, first, end));
            if (which != output) TRY(transfer(p, lane_number, which, &some, false));
        } else if (which->data.bytes) {
            some.parts[i] = which->data.start + part_offset(which, first);
        }
    }
    TRY(whole->launch(whole, &some));
    return is_staged(output) ? transfer(p, lane_number, output, &some, true) : KILN_OK;
}

static void free_relays(void *relays) {
    kiln_free(relays);
}

static void run_staged(arena *a, void *context) {
    plan *p = context;
    const job *whole = p->whole;
    const call *c = whole->owner;
    size_t total = staged_bytes(whole, 0, whole->count), least = largest_item_bytes(whole), budget;
    size_t pageable = pageable_bytes(whole);
    arena_check(a, call_memory_budget(c, least, &budget));

    bool is_capturing = false;
    if (pageable) arena_check(a, stream_is_capturing(c->device, c->options.stream, &is_capturing));
    bool has_threads = pageable >= THREADED_BYTES && processor_count() > 1 && !is_capturing;
    size_t lanes = has_threads ? MIN(processor_count(), MOST_LANES) : pageable ? 1 : COPY_LANES;
    lanes = MIN(lanes, budget / least);
    size_t wanted = MIN(total / whole->count, MOST_LANE_BYTES / WANTED_ITEMS) * WANTED_ITEMS;
    wanted = MAX(wanted, has_threads ? THREAD_LANE_BYTES : COPY_LANE_BYTES);
    size_t lane_bytes = MAX(least, MIN(MIN(wanted, total), budget / lanes) / 16 * 16);

    PUSH(a, p->bounds, 0);
    for (size_t end = 0; end < whole->count;) {
        end = batch_end(whole, end, lane_bytes);
        PUSH(a, p->bounds, end);
    }
    size_t batches = p->bounds.count - 1;
    lanes = MIN(lanes, batches);
    if (has_threads && lanes > 1) {
        void *relays;
        arena_check(a, kiln_alloc_pinned(c->device, lanes * RELAY_BYTES, &relays));
        arena_defer(a, free_relays, relays);
        p->relays = relays;
        /* Work in the stream may still be writing what the threads read. */
        arena_check(a, kiln_stream_synchronize(c->device, c->options.stream));
    }

    p->lanes = lanes_fork(a, c, (unsigned)lanes, lane_bytes);
    if (p->relays)
        arena_check(a, parallel_for(batches, p->lanes->count, run_batch, p));
    else
        for (size_t i = 0; i < batches; i++)
            arena_check(a, run_batch(p, i, (unsigned)(i % p->lanes->count)));
    lanes_join(a, p->lanes);
    if (pageable) arena_check(a, stream_finish(c->device, c->options.stream, c->function));
}

kiln_status job_run(const job *whole) {
    plan p = {.whole = whole};
    TRY(loaded_kernel(whole->owner->device, whole->kernel, &p.kernel));
    if (staged_bytes(whole, 0, whole->count)) return arena_scoped(run_staged, &p);
    batch all = {p.kernel, whole->owner->options.stream, 0, whole->count, {0}};
    for (unsigned i = 0; i < whole->part_count; i++)
        all.parts[i] = whole->parts[i].data.start;
    return whole->launch(whole, &all);
}
