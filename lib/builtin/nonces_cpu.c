#include "builtin/nonces_cpu.h"

#include "base/digest.h"
#include "os/thread.h"

typedef struct chain {
    digest digests[NONCE_DIGESTS]; /* The newest first. */
    uint32_t seed[NONCE_SEED_BYTES / sizeof(uint32_t)];
} chain;

static kiln_status make_nonce(void *context, size_t index, unsigned worker) {
    (void)worker;
    const nonce_range *range = context;
    chain made; /* Kiln's own threads have the stack for it. */
    nonce_seed(made.seed, range->account, range->first + index);
    for (size_t at = NONCE_DIGESTS; at > 0; at--) {
        size_t start = at * sizeof(digest);
        made.digests[at - 1] = digest_of((const char *)&made + start,
                                         MIN(sizeof made - start, WINDOW_DIGESTS * sizeof(digest)));
    }

    digest whole = digest_of(&made, sizeof made);
    for (size_t at = 0; at < NONCE_DIGESTS; at++) {
        size_t scoop = range->is_poc2 && at % 2 ? NONCE_SCOOPS - 1 - at / 2 : at / 2;
        uint8_t *to = range->out + index * range->nonce_stride + scoop * range->scoop_stride +
                      at % 2 * sizeof(digest);
        for (size_t i = 0; i < sizeof(digest); i++)
            to[i] = made.digests[at].bytes[i] ^ whole.bytes[i];
    }
    return KILN_OK;
}

kiln_status nonces_on_cpu(const call *c, const nonce_range *range) {
    return parallel_for(range->count, c->info.multiprocessors, make_nonce, (void *)range);
}
