/* A nonce's last 128 digests. Each new one needs all 4 KiB of them, and the windows of a full GPU
 * are several times its on-chip memory, so the layout is about reading them with little energy. */
#ifndef KILN_KERNELS_NONCE_WINDOW_CUH
#define KILN_KERNELS_NONCE_WINDOW_CUH

#include "nonces.h"

#define INLINE __device__ __forceinline__

/* A 1 that the compiler cannot see. Arithmetic that multiplies by it stays on the multipliers, and
 * off the logic units, which Shabal keeps full. */
static INLINE uint32_t opaque_one() {
    return gridDim.y;
}

/* Sixteen bytes, the widest access: a digest is two pieces, and a block four. */
typedef uint4 piece;

static INLINE void unpack(uint32_t *words, piece from) {
    words[0] = from.x, words[1] = from.y, words[2] = from.z, words[3] = from.w;
}

static INLINE piece pack(const uint32_t *words) {
    return make_uint4(words[0], words[1], words[2], words[3]);
}

static INLINE piece operator^(piece a, piece b) {
    return make_uint4(a.x ^ b.x, a.y ^ b.y, a.z ^ b.z, a.w ^ b.w);
}

/* The pieces of a warp's 32 windows are interleaved, so that each access is contiguous. */
enum { NEXT_PIECE = WARP_THREADS, NEXT_DIGEST = 2 * NEXT_PIECE, NEXT_BLOCK = 2 * NEXT_DIGEST };

/* A large GPU's L2 has two halves, which share out memory in pages of 4 KiB. */
enum { PAGE_DIGESTS = 4096 / (NEXT_DIGEST * sizeof(piece)) };

/* The cycles to the page's own half of L2 and back. Only an atomic always goes there. */
static INLINE uint32_t distance_to(piece *page) {
    uint32_t least = UINT32_MAX;
#pragma unroll 1
    for (int attempt = 0; attempt < 8; attempt++) {
        uint32_t start = clock();
        if (atomicExch(&page->x, 0) == 0) least = min(least, (uint32_t)clock() - start);
    }
    return least;
}

/* Of each two pages, takes the nearer, since crossing to the other half of L2 costs power and so
 * clock rate. Any choice gives the same nonces. */
static INLINE void choose_places(piece *older, uint8_t *places) {
#pragma unroll 1
    for (uint32_t first = 0; first < WINDOW_DIGESTS; first += PAGE_DIGESTS) {
        uint32_t page = 2 * first, other = page + PAGE_DIGESTS;
        if (distance_to(older + other * NEXT_DIGEST) < distance_to(older + page * NEXT_DIGEST))
            page = other;
        for (uint32_t i = 0; i < PAGE_DIGESTS; i++)
            places[first + i] = page + i;
    }
    places[WINDOW_DIGESTS] = places[0]; /* For a block that wraps. */
}

/* Two rings that grow downwards: the newest digests in shared memory, the others in global memory.
 * The second ring is scattered: its digest i is at older + places[i] * NEXT_DIGEST. */
struct window {
    piece *recent, *older;
    const uint8_t *places;
    uint32_t shared_blocks, cached_blocks;
    uint32_t recent_head = 0, older_head = 0; /* Where the newest digest of each ring is. */

    INLINE uint32_t recent_size() const {
        return shared_blocks * NEXT_BLOCK;
    }

    INLINE piece *older_digest(uint32_t place) const {
        uint32_t digest_bytes = opaque_one() * NEXT_DIGEST * sizeof(piece);
        return (piece *)((uintptr_t)older + (uint64_t)place * digest_bytes);
    }

    /* A piece of the first block of the window that is `lanes_away` from this one. */
    INLINE piece newest(int lanes_away, uint32_t quarter) const {
        uint32_t at = recent_head + quarter * NEXT_PIECE;
        return (recent + lanes_away)[min(at, at - recent_size())];
    }

    INLINE void push(const uint32_t *digest) {
        recent_head = (recent_head ? recent_head : recent_size()) - NEXT_DIGEST;
        older_head = (older_head - 1) % WINDOW_DIGESTS;
        piece *retired = older_digest(places[older_head]);
        for (int half = 0; half < 2; half++) {
            piece *slot = recent + recent_head + half * NEXT_PIECE;
            __stcg(retired + half * NEXT_PIECE, *slot);
            *slot = pack(digest + 4 * half);
        }
    }
};

/* Gives a window's blocks in order. Past the last, it gives bytes of no meaning. */
struct window_reader {
    const window &from;
    uint32_t recent_at, older_at;

    INLINE explicit window_reader(const window &source)
        : from(source), recent_at(source.recent_head), older_at(source.older_head) {}

    template <class Load> INLINE void read_older(uint32_t *m, Load load) {
        for (int i = 0; i < 2; i++) {
            const piece *digest = from.older_digest((from.places + older_at)[i]);
            unpack(m + 8 * i, load(digest));
            unpack(m + 8 * i + 4, load(digest + NEXT_PIECE));
        }
        older_at = (older_at + 2) % WINDOW_DIGESTS;
    }

    INLINE void read(uint32_t block, uint32_t *m) {
        if (block - from.cached_blocks < WINDOW_BLOCKS - from.cached_blocks) {
            /* Read in a cycle, a window would evict all of itself from L2 without this hint. */
            read_older(m, [](const piece *at) { return __ldcs(at); });
        } else if (block % WINDOW_BLOCKS >= from.shared_blocks) {
            read_older(m, [](const piece *at) { return __ldcg(at); });
        } else {
            for (int i = 0; i < 2; i++) {
                const piece *digest = from.recent + recent_at;
                unpack(m + 8 * i, digest[0]);
                unpack(m + 8 * i + 4, digest[NEXT_PIECE]);
                recent_at += NEXT_DIGEST;
                recent_at = min(recent_at, recent_at - from.recent_size());
            }
        }
    }
};

#endif
