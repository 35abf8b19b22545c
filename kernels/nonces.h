/* Proof-of-capacity nonces: what the host and the kernel agree on.
 *
 * A nonce is a chain of 8192 digests. Each hashes the window of up to 128 digests before it, newest
 * first, followed by the seed while there is room. The result is the chain, newest first, xored
 * with the digest of all of it. */
#ifndef KILN_KERNELS_NONCES_H
#define KILN_KERNELS_NONCES_H

#include "shabal.h"

enum {
    NONCE_DIGESTS = 8192,
    NONCE_SCOOPS = NONCE_DIGESTS / 2, /* A scoop is also one Shabal block. */
    NONCE_SEED_BYTES = 16,
    WINDOW_DIGESTS = 128,
    WINDOW_BLOCKS = WINDOW_DIGESTS / 2,
    WARP_THREADS = 32,
    /* The kernel's scratch memory, for each nonce of a count rounded up to whole warps. */
    NONCE_SCRATCH_BYTES = 2 * WINDOW_DIGESTS * SHABAL_DIGEST_BYTES,
    PLACES_BYTES = WINDOW_DIGESTS + 16 /* A warp's table of where in that its digests are. */
};

#define WARP_SHARED_BYTES(shared_blocks) \
    (PLACES_BYTES + (shared_blocks)*WARP_THREADS * SHABAL_BLOCK_BYTES)

/* Sixteen warps a multiprocessor keep its logic units busy; more would only crowd its memory. */
#define BLOCK_WARPS(block_size) (((block_size) + WARP_THREADS - 1) / WARP_THREADS)
#define RESIDENT_BLOCKS(block_size) \
    (BLOCK_WARPS(block_size) < 16 ? 16 / BLOCK_WARPS(block_size) : 1)

/* The nonces first to first + count - 1 of an account, and where they go. */
typedef struct nonce_range {
    uint64_t account, first, count;
    uint8_t *out; /* Scoop s of nonce i is at out + i * nonce_stride + s * scoop_stride. */
    uint64_t nonce_stride, scoop_stride;
    uint32_t is_poc2;
} nonce_range;

SHABAL_INLINE uint32_t swap_bytes(uint32_t x) {
    return x << 24 | (x & 0xFF00) << 8 | (x >> 8 & 0xFF00) | x >> 24;
}

/* Both numbers, most significant byte first, as four Shabal words. */
SHABAL_INLINE void nonce_seed(uint32_t *seed, uint64_t account, uint64_t number) {
    seed[0] = swap_bytes((uint32_t)(account >> 32));
    seed[1] = swap_bytes((uint32_t)account);
    seed[2] = swap_bytes((uint32_t)(number >> 32));
    seed[3] = swap_bytes((uint32_t)number);
}

#ifdef __CUDACC__
/* One nonce a thread, in a 1-D grid of at least range.count threads. range.out is aligned to 16,
 * and `scratch` is best aligned to 8192.
 *
 * The newest `shared_blocks` blocks of each window, at least 1 and fewer than 64, are in dynamic
 * shared memory, which needs WARP_SHARED_BYTES for each warp that has work.
 * The blocks up to `cached_blocks` are meant to stay in L2, and the rest to pass through it. */
template <int32_t BLOCK_SIZE>
__global__ void make_nonces(nonce_range range, void *scratch, uint32_t shared_blocks,
                            uint32_t cached_blocks);
#endif

#endif
