#include "batches.h"

#include "os/thread.h"

#include <inttypes.h>
#include <stdio.h>

/* A GPU takes nearly as long over a small batch as over a large one, so it needs this many to stay
 * ahead of a fast disk. The CPU's batch is about two seconds of work. */
enum { GPU_BATCH_NONCES = 8192, CORE_BATCH_NONCES = 32 };

/* A device, which fills one of its buffers while the caller reads the other. */
typedef struct worker {
    kiln_device *device;
    const char *name;
    kiln_stream stream;
    plot_range range;
    size_t capacity;
    void *buffers[2];
    relay *way; /* NULL if the buffers are on the host. */
    unsigned side;
    batch current;
    thread *running; /* Until it is joined, the fields above and `failure` are its own. */
    char failure[4096];
} worker;

struct batches {
    LIST(worker *) workers;
    size_t turn;
    uint64_t assigned;
};

bool hashing_take(arena *a, hashing *how, char ***words) {
    const char *name = take_value(a, words, "--device");
    if (name) PUSH(a, how->device_names, name);
    return name || take_number(a, words, "--batch", 1, &how->batch_nonces);
}

static void open_device(arena *a, hashing *how, const char *name) {
    kiln_device *device;
    kiln_status status = kiln_device_get(name, &device);
    if (name && status == KILN_ERROR_ARGUMENT)
        command_misuse(a, "--device takes cuda:N, cpu or all, not '%s'", name);
    command_check(a, status);
    PUSH(a, how->devices, device);
}

static void open_every_gpu(arena *a, hashing *how) {
    int32_t count;
    command_check(a, kiln_gpu_count(&count));
    if (count == 0) command_fail(a, "--device all found no GPU; see `kiln doctor`, or name cpu");
    for (int32_t i = 0; i < count; i++)
        open_device(a, how, text_format(a, "cuda:%" PRId32, i));
}

void hashing_open_devices(arena *a, hashing *how) {
    if (!how->device_names.count) open_device(a, how, NULL);
    EACH (name, how->device_names) {
        if (text_equal(*name, "all"))
            open_every_gpu(a, how);
        else
            open_device(a, how, *name);
    }
}

static kiln_status hash_batch(worker *self) {
    void **out = &self->buffers[self->side];
    /* Pinning is slow, so it happens here, while the caller writes. No later batch is larger. */
    size_t bytes = self->current.count * KILN_NONCE_BYTES;
    if (!*out)
        TRY(self->way ? kiln_alloc(self->device, bytes, out)
                      : kiln_alloc_pinned(self->device, bytes, out));
    self->current.scoops = *out;

    TRY(kiln_nonces_with(self->device, self->range.id, self->range.start + self->current.index,
                         self->current.count, KILN_POC2_PLOT, *out,
                         KILN_BUILTIN_OPTIONS(.stream = self->stream)));
    return kiln_stream_synchronize(self->device, self->stream);
}

static void run_worker(void *context) {
    worker *self = context;
    kiln_status status = hash_batch(self);
    if (status != KILN_OK)
        (void)snprintf(self->failure, sizeof self->failure, "cannot hash %zu nonces on %s%s: %s",
                       self->current.count, self->name,
                       status == KILN_ERROR_NO_MEMORY ? "; try a smaller --batch" : "",
                       kiln_last_error());
}

static void assign_batch(arena *a, batches *all, worker *idle) {
    size_t count = (size_t)MIN(idle->capacity, idle->range.count - all->assigned);
    if (count == 0) return;

    idle->current = (batch){.index = all->assigned, .count = count, .way = idle->way};
    idle->side = !idle->side;
    all->assigned += count;

    command_say(KILN_LOG_DEBUG, "hashing %zu nonces from %" PRIu64 " on %s", count,
                idle->range.start + idle->current.index, idle->name);
    arena_check(a, thread_start(run_worker, idle, &idle->running));
}

static void release_worker(void *context) {
    worker *self = context;
    if (self->running) thread_join(self->running);
    kiln_stream_destroy(self->stream);
    for (size_t i = 0; i < COUNT_OF(self->buffers); i++)
        kiln_free(self->buffers[i]);
}

static uint64_t default_batch(const kiln_device_info *info) {
    if (!info->arch) return (uint64_t)info->multiprocessors * CORE_BATCH_NONCES;
    /* Whole 64s keep the writes on page bounds. */
    size_t share = info->memory_bytes / 8 / KILN_NONCE_BYTES / 64 * 64;
    return MIN(GPU_BATCH_NONCES, MAX(share, 64));
}

/* Spinning disks want batches larger than a small GPU holds. Those wait on the host. */
static bool has_room_on_gpu(arena *a, const worker *self, const kiln_device_info *info) {
    size_t available;
    command_check(a, kiln_device_available_bytes(self->device, &available));
    return info->arch && 2 * self->capacity <= available / 2 / KILN_NONCE_BYTES;
}

batches *batches_start(arena *a, const hashing *how, plot_range range, uint64_t done) {
    batches *all = NEW(a, batches);
    all->assigned = done;
    EACH (device, how->devices) {
        kiln_device_info info = {.size = sizeof info};
        command_check(a, kiln_device_get_info(*device, &info));
        uint64_t wanted = how->batch_nonces ? how->batch_nonces : default_batch(&info);
        uint64_t fair_share = divide_up(range.count - done, how->devices.count);

        worker *added = NEW(a, worker);
        added->device = *device;
        added->name = info.name;
        added->range = range;
        added->capacity = (size_t)MIN(wanted, fair_share);
        arena_defer(a, release_worker, added);

        if (has_room_on_gpu(a, added, &info))
            added->way = relay_create(a, *device, added->capacity);
        command_say(KILN_LOG_DEBUG, "the batches of %s wait in %s memory", info.name,
                    added->way ? "its own" : "host");

        command_check(a, kiln_stream_create(*device, &added->stream));
        PUSH(a, all->workers, added);
        assign_batch(a, all, added);
    }
    return all;
}

bool batches_next(arena *a, batches *all, batch *next) {
    worker *oldest = all->workers.items[all->turn % all->workers.count];
    all->turn++;
    if (!oldest->running) return false;

    thread_join(oldest->running);
    oldest->running = NULL;
    if (*oldest->failure) command_fail(a, "%s", oldest->failure);

    *next = oldest->current;
    assign_batch(a, all, oldest);
    return true;
}
