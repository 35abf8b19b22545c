#include "relay.h"

#include <kiln/builtin.h>

enum { PART_SCOOPS = 16, PARTS = KILN_NONCE_SCOOPS / PART_SCOOPS };

struct relay {
    kiln_device *device;
    kiln_stream stream;
    void *pinned; /* Two parts: the caller reads one while the next arrives. */
};

static size_t part_bytes(size_t nonces) {
    return nonces * KILN_SCOOP_BYTES * PART_SCOOPS;
}

static void release(void *context) {
    relay *self = context;
    kiln_stream_destroy(self->stream);
    kiln_free(self->pinned);
}

relay *relay_create(arena *a, kiln_device *device, size_t capacity) {
    relay *self = NEW(a, relay);
    self->device = device;
    arena_defer(a, release, self);

    command_check(a, kiln_stream_create(device, &self->stream));
    command_check(a, kiln_alloc_pinned(device, 2 * part_bytes(capacity), &self->pinned));
    return self;
}

static char *landing(const batch *from, size_t part) {
    return (char *)from->way->pinned + part % 2 * part_bytes(from->count);
}

static void fetch(arena *a, const batch *from, size_t part) {
    size_t bytes = part_bytes(from->count);
    command_check(a, kiln_copy(from->way->device, landing(from, part), from->scoops + part * bytes,
                               bytes, from->way->stream));
}

const char *batch_scoop(arena *a, const batch *from, size_t scoop) {
    size_t run_bytes = from->count * KILN_SCOOP_BYTES, part = scoop / PART_SCOOPS;
    if (!from->way) return from->scoops + scoop * run_bytes;

    if (scoop == 0) fetch(a, from, 0);
    if (scoop % PART_SCOOPS == 0) {
        command_check(a, kiln_stream_synchronize(from->way->device, from->way->stream));
        if (part + 1 < PARTS) fetch(a, from, part + 1);
    }
    return landing(from, part) + scoop % PART_SCOOPS * run_bytes;
}
