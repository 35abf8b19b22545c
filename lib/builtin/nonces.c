#include "builtin/nonces_cpu.h"
#include "builtin/nonces_gpu.h"

#include <inttypes.h>

kiln_status kiln_nonces_with(kiln_device *device, uint64_t account, uint64_t start, size_t count,
                             kiln_nonce_format format, void *out,
                             const kiln_builtin_options *options) {
    call c;
    TRY(call_begin(&c, "kiln_nonces", device, options));

    if (format != KILN_POC1 && format != KILN_POC2 && format != KILN_POC2_PLOT)
        return fail(KILN_ERROR_ARGUMENT,
                    "kiln_nonces: %d is not a format. Use KILN_POC1, KILN_POC2 or KILN_POC2_PLOT",
                    format);
    if (count == 0) return KILN_OK;
    if (count - 1 > UINT64_MAX - start)
        return fail(KILN_ERROR_ARGUMENT,
                    "kiln_nonces: %zu nonces from %" PRIu64 " run past the last one, 2^64 - 1. "
                    "Ask for at most %" PRIu64,
                    count, start, UINT64_MAX - start + 1);

    array checked;
    TRY(call_array(&c, "out", out, count, KILN_NONCE_BYTES, &checked));

    bool is_plot = format == KILN_POC2_PLOT;
    nonce_range range = {.account = account,
                         .first = start,
                         .count = count,
                         .out = out,
                         .nonce_stride = is_plot ? KILN_SCOOP_BYTES : KILN_NONCE_BYTES,
                         .scoop_stride = KILN_SCOOP_BYTES * (is_plot ? count : 1),
                         .is_poc2 = format != KILN_POC1};
    return call_is_on_cpu(&c) ? nonces_on_cpu(&c, &range) : nonces_on_gpu(&c, &range, &checked);
}

kiln_status kiln_nonces(kiln_device *device, uint64_t account, uint64_t start, size_t count,
                        kiln_nonce_format format, void *out) {
    return kiln_nonces_with(device, account, start, count, format, out, NULL);
}
