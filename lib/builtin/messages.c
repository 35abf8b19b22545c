/* Shabal-256 of batches of messages. */
#include "base/digest.h"
#include "builtin/batches.h"
#include "os/thread.h"
#include "run/stream.h"

enum { MESSAGES, OFFSETS, DIGESTS };
enum { BLOCK_THREADS = 128, CPU_TASK_BYTES = 1 << 20 };

static kiln_status launch(const job *whole, const batch *some) {
    const part *messages = &whole->parts[MESSAGES];
    uint64_t origin = messages->offsets ? messages->offsets[some->first] : 0;
    kiln_shape shape = batch_shape(some, some->count, BLOCK_THREADS);
    return KILN_LAUNCH(some->kernel, &shape, some->parts[MESSAGES], some->parts[OFFSETS], origin,
                       messages->data.item_bytes, some->count, some->parts[DIGESTS]);
}

typedef struct cpu_tasks {
    const job *whole;
    size_t messages_each;
} cpu_tasks;

static kiln_status run_cpu_task(void *context, size_t index, unsigned worker) {
    (void)worker;
    const cpu_tasks *tasks = context;
    const part *messages = &tasks->whole->parts[MESSAGES];
    const uint64_t *offsets = messages->offsets;
    size_t first = index * tasks->messages_each;
    for (size_t i = first; i < MIN(first + tasks->messages_each, tasks->whole->count); i++) {
        size_t length = offsets ? offsets[i + 1] - offsets[i] : messages->data.item_bytes;
        size_t start = offsets ? offsets[i] - offsets[0] : i * length;
        digest result = digest_of(length ? messages->data.start + start : "", length);
        memcpy(tasks->whole->parts[DIGESTS].data.start + i * sizeof result, &result, sizeof result);
    }
    return KILN_OK;
}

static kiln_status run(const job *whole) {
    const call *c = whole->owner;
    if (!call_is_on_cpu(c)) return job_run(whole);
    /* Finishing a message costs as much as four blocks of it. */
    size_t cost = whole->parts[MESSAGES].data.bytes / whole->count + 4 * SHABAL_BLOCK_BYTES;
    cpu_tasks tasks = {whole, CPU_TASK_BYTES / cost + 1};
    size_t count = divide_up(whole->count, tasks.messages_each);
    if (count == 1) return run_cpu_task(&tasks, 0, 0);
    return parallel_for(count, c->info.multiprocessors, run_cpu_task, &tasks);
}

static kiln_status begin(job *whole, const call *c, size_t count, void *digests) {
    *whole = (job){c, &messages_recipe, launch, count, .part_count = DIGESTS + 1};
    return call_array(c, "digests", digests, count, KILN_DIGEST_BYTES, &whole->parts[DIGESTS].data);
}

kiln_status kiln_shabal256_with(kiln_device *device, const void *messages, size_t length,
                                size_t count, void *digests, const kiln_builtin_options *options) {
    call c;
    job whole;
    TRY(call_begin(&c, "kiln_shabal256", device, options));
    TRY(begin(&whole, &c, count, digests));
    TRY(call_array(&c, "messages", messages, count, length, &whole.parts[MESSAGES].data));
    TRY(call_require_apart(&c, &whole.parts[MESSAGES].data, &whole.parts[DIGESTS].data));
    return count ? run(&whole) : KILN_OK;
}

kiln_status kiln_shabal256(kiln_device *device, const void *messages, size_t length, size_t count,
                           void *digests) {
    return kiln_shabal256_with(device, messages, length, count, digests, NULL);
}

/* Brings the offsets to the host, where they can be checked and divided into batches. */
static void run_with_known_offsets(arena *a, void *context) {
    job *whole = context;
    const call *c = whole->owner;
    part *messages = &whole->parts[MESSAGES];
    const array *theirs = &whole->parts[OFFSETS].data;
    bool is_capturing;
    arena_check(a, stream_is_capturing(c->device, c->options.stream, &is_capturing));
    if (is_capturing)
        arena_throw(a, KILN_ERROR_UNSUPPORTED,
                    "%s: the host would have to read the offsets, which a graph cannot capture. "
                    "Put them and the data in memory from kiln_alloc or kiln_alloc_pinned",
                    c->function);
    uint64_t *offsets = NEW_ARRAY(a, uint64_t, whole->count + 1);
    arena_check(a, kiln_stream_synchronize(c->device, c->options.stream));
    arena_check(a, kiln_copy(c->device, offsets, theirs->start, theirs->bytes, c->options.stream));
    for (size_t i = 0; i < whole->count; i++)
        if (offsets[i + 1] < offsets[i])
            arena_throw(a, KILN_ERROR_ARGUMENT,
                        "%s: offsets[%zu] is less than offsets[%zu]. Offsets must not fall",
                        c->function, i + 1, i);
    array *data = &messages->data;
    arena_check(a, call_array(c, "data", data->start, offsets[whole->count], 1, data));
    if (data->bytes) data->start += offsets[0];
    data->bytes -= offsets[0];
    messages->offsets = offsets;
    arena_check(a, call_require_apart(c, data, &whole->parts[DIGESTS].data));
    arena_check(a, run(whole));
    arena_check(a, kiln_stream_synchronize(c->device, c->options.stream));
}

static bool kernel_reaches(kiln_memory_kind kind) {
    return kind != KILN_MEMORY_PAGEABLE && kind != KILN_MEMORY_OTHER_DEVICE;
}

kiln_status kiln_shabal256_varying_with(kiln_device *device, const void *data,
                                        const uint64_t *offsets, size_t count, void *digests,
                                        const kiln_builtin_options *options) {
    call c;
    job whole;
    TRY(call_begin(&c, "kiln_shabal256_varying", device, options));
    TRY(begin(&whole, &c, count, digests));
    if (count == 0) return KILN_OK;
    part *messages = &whole.parts[MESSAGES], *bounds = &whole.parts[OFFSETS];
    TRY(call_array(&c, "offsets", offsets, count + 1, sizeof *offsets, &bounds->data));
    TRY(call_require_apart(&c, &bounds->data, &whole.parts[DIGESTS].data));
    bounds->extra_bytes = sizeof *offsets;

    /* The data's size is in the offsets, which the host cannot read without waiting. */
    *messages = (part){.data = {"data", (char *)data, .bytes = 1}, .stays = true};
    TRY(kiln_memory_get_kind(c.device, data, &messages->data.kind));
    if (!call_is_on_cpu(&c) && kernel_reaches(messages->data.kind) &&
        kernel_reaches(bounds->data.kind))
        return job_run(&whole);
    messages->stays = false;
    return arena_scoped(run_with_known_offsets, &whole);
}

kiln_status kiln_shabal256_varying(kiln_device *device, const void *data, const uint64_t *offsets,
                                   size_t count, void *digests) {
    return kiln_shabal256_varying_with(device, data, offsets, count, digests, NULL);
}
