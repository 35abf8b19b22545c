#include "builtin/lanes.h"

static void release(void *context) {
    lane_set *set = context;
    const call *c = set->owner;
    for (unsigned i = 0; i < set->count; i++) {
        kiln_stream stream = set->lanes[i].stream;
        if (stream == c->options.stream) continue;
        if (set->memory) kiln_stream_synchronize(c->device, stream);
        kiln_stream_destroy(stream);
    }
    if (set->memory) kiln_stream_free(c->device, c->options.stream, set->memory);
    kiln_event_destroy(set->event);
}

static void follow(arena *a, const lane_set *set, kiln_stream leader, kiln_stream follower) {
    if (leader == follower) return;
    arena_check(a, kiln_event_record(set->owner->device, set->event, leader));
    arena_check(a, kiln_stream_wait(set->owner->device, follower, set->event));
}

lane_set *lanes_fork(arena *a, const call *c, unsigned count, size_t bytes) {
    lane_set *set = NEW(a, lane_set);
    set->owner = c;
    arena_defer(a, release, set);
    void *memory;
    arena_check(a, kiln_stream_alloc(c->device, c->options.stream, count * bytes, &memory));
    set->memory = memory;
    if (count > 1) arena_check(a, kiln_event_create(c->device, &set->event));
    for (unsigned i = 0; i < count; i++) {
        kiln_stream stream = c->options.stream;
        if (count > 1) arena_check(a, kiln_stream_create(c->device, &stream));
        set->lanes[set->count++] = (lane){stream, set->memory + i * bytes};
        follow(a, set, c->options.stream, stream);
    }
    return set;
}

void lanes_join(arena *a, lane_set *set) {
    const call *c = set->owner;
    for (unsigned i = 0; i < set->count; i++)
        follow(a, set, set->lanes[i].stream, c->options.stream);
    arena_check(a, kiln_stream_free(c->device, c->options.stream, set->memory));
    set->memory = NULL;
}
