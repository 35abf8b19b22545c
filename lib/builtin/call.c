#include "builtin/call.h"

/* Every CUDA GPU has this limit. The CPU applies it too, so that a call is valid on both. */
enum { MOST_BLOCK_THREADS = 1024 };

kiln_status call_begin(call *c, const char *function, kiln_device *device,
                       const kiln_builtin_options *options) {
    *c = (call){.function = function, .device = device, .info.size = sizeof c->info};
    if (options)
        TRY(sized_read(&c->options, sizeof c->options,
                       SIZE_THROUGH(kiln_builtin_options, block_threads), options,
                       "kiln_builtin_options"));
    if (c->options.block_threads > MOST_BLOCK_THREADS)
        return fail(KILN_ERROR_ARGUMENT,
                    "%s: a GPU cannot run blocks of %zu threads. Set block_threads to at most %d, "
                    "or to 0 for the default",
                    function, c->options.block_threads, MOST_BLOCK_THREADS);
    if (!device) TRY(kiln_device_get(NULL, &c->device));
    return kiln_device_get_info(c->device, &c->info);
}

kiln_status call_array(const call *c, const char *name, const void *start, size_t count,
                       size_t item_bytes, array *checked) {
    *checked = (array){name, (char *)start, item_bytes, count * item_bytes, KILN_MEMORY_PAGEABLE};
    if (item_bytes && count > PTRDIFF_MAX / item_bytes)
        return fail(KILN_ERROR_ARGUMENT,
                    "%s: the size of %s, %zu times %zu bytes, overflows. Check the count",
                    c->function, name, count, item_bytes);
    if (checked->bytes == 0) return KILN_OK;
    if (!start) return fail(KILN_ERROR_ARGUMENT, "%s: %s is NULL", c->function, name);
    TRY(kiln_memory_get_kind(c->device, start, &checked->kind));
    if (checked->kind == KILN_MEMORY_PAGEABLE) return KILN_OK;
    if (call_is_on_cpu(c) && checked->kind == KILN_MEMORY_OTHER_DEVICE)
        return fail(KILN_ERROR_ARGUMENT,
                    "%s: %s is GPU memory, but the device is the CPU. Pass that GPU as the device",
                    c->function, name);
    kiln_memory_kind last;
    TRY(kiln_memory_get_kind(c->device, checked->start + checked->bytes - 1, &last));
    if (last == checked->kind) return KILN_OK;
    return fail(KILN_ERROR_ARGUMENT, "%s: %s does not hold %zu bytes. Check the count", c->function,
                name, checked->bytes);
}

kiln_status call_require_apart(const call *c, const array *in, const array *out) {
    uintptr_t from = (uintptr_t)in->start, to = (uintptr_t)out->start;
    if (!in->bytes || !out->bytes || (from < to ? to - from >= in->bytes : from - to >= out->bytes))
        return KILN_OK;
    return fail(KILN_ERROR_ARGUMENT, "%s: %s overlaps %s. Give it memory of its own", c->function,
                out->name, in->name);
}

kiln_status call_memory_budget(const call *c, size_t least, size_t *budget) {
    size_t limit = c->options.memory_limit ? c->options.memory_limit : SIZE_MAX, free_bytes;
    if (limit < least)
        return fail(KILN_ERROR_NO_MEMORY,
                    "%s needs %zu bytes of device memory, but memory_limit is %zu. Raise it",
                    c->function, least, limit);
    TRY(kiln_device_available_bytes(c->device, &free_bytes));
    /* What earlier calls still hold in the stream may be free in time, so `least` is worth a try.
     */
    *budget = MAX(least, MIN(limit, free_bytes - free_bytes / 8));
    return KILN_OK;
}
