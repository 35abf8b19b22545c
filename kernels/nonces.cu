/* The nonce kernel. Each digest needs all 4 KiB of its window, and the windows of a full GPU are
 * several times its on-chip memory, so the layout here is about reading them fast. */
#include "nonces.h"

#define INLINE __device__ __forceinline__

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

/* A nonce's last 128 digests, in two rings that grow downwards: the newest in shared memory, the
 * others in global memory. The second ring is stored twice over, so that reading it never wraps. */
struct window {
    piece *recent, *older;
    uint32_t shared_blocks, cached_blocks;
    uint32_t recent_head, older_head; /* Where the newest digest of each ring is. */

    INLINE uint32_t recent_size() const {
        return shared_blocks * NEXT_BLOCK;
    }

    INLINE uint32_t older_size() const {
        return WINDOW_BLOCKS * NEXT_BLOCK - recent_size();
    }

    /* A piece of the first block of the window that is `lanes_away` from this one. */
    INLINE piece newest(int lanes_away, uint32_t quarter) const {
        uint32_t at = recent_head + quarter * NEXT_PIECE;
        return (recent + lanes_away)[min(at, at - recent_size())];
    }

    INLINE void push(const uint32_t *digest) {
        recent_head = (recent_head ? recent_head : recent_size()) - NEXT_DIGEST;
        older_head = (older_head ? older_head : older_size()) - NEXT_DIGEST;
        for (int half = 0; half < 2; half++) {
            piece *slot = recent + recent_head + half * NEXT_PIECE;
            piece *retired = older + older_head + half * NEXT_PIECE;
            __stcg(retired, *slot);
            __stcs(retired + older_size(), *slot);
            *slot = pack(digest + 4 * half);
        }
    }
};

/* Gives a window's blocks in order. Past the last, it gives bytes of no meaning. */
struct window_reader {
    const window &from;
    uint32_t recent_at;
    const piece *older_at;

    INLINE explicit window_reader(const window &source)
        : from(source), recent_at(source.recent_head),
          older_at(source.older + source.older_head - source.recent_size()) {}

    INLINE void read(uint32_t block, uint32_t *m) {
        if (block % WINDOW_BLOCKS < from.shared_blocks) {
            for (int i = 0; i < 4; i += 2) {
                const piece *digest = from.recent + recent_at;
                unpack(m + 4 * i, digest[0]);
                unpack(m + 4 * i + 4, digest[NEXT_PIECE]);
                recent_at += NEXT_DIGEST;
                recent_at = min(recent_at, recent_at - from.recent_size());
            }
        } else if (block < from.cached_blocks) {
            for (int i = 0; i < 4; i++)
                unpack(m + 4 * i, __ldcg(older_at + i * NEXT_PIECE));
        } else {
            /* Read in a cycle, a window would evict all of itself from L2 without this hint. */
            for (int i = 0; i < 4; i++)
                unpack(m + 4 * i, __ldcs(older_at + i * NEXT_PIECE));
        }
        older_at += NEXT_BLOCK;
    }
};

/* A nonce's place in the output. It holds the plain chain until finish(). */
struct chain {
    uint8_t *start;
    uint64_t scoop_stride;

    INLINE chain(const nonce_range &range, uint32_t index)
        : start(range.out + index * range.nonce_stride), scoop_stride(range.scoop_stride) {}

    INLINE piece *scoop(uint32_t number) const {
        return (piece *)(start + number * scoop_stride);
    }

    INLINE void read(uint32_t block, uint32_t *m) const {
        if (block == NONCE_SCOOPS) return;
        asm volatile("prefetch.global.L2 [%0];" ::"l"(scoop(min(block + 4, NONCE_SCOOPS - 1))));
        for (int i = 0; i < 4; i++)
            unpack(m + 4 * i, scoop(block)[i]);
    }

    /* Xors one piece of every scoop with `key`. With `trades`, opposite scoops also swap it. */
    INLINE void finish(uint32_t quarter, piece key, bool trades) const {
        enum { IN_FLIGHT = 4 };
        for (uint32_t first = 0; first < NONCE_SCOOPS / 2; first += IN_FLIGHT) {
            piece low[IN_FLIGHT], high[IN_FLIGHT];
            for (int i = 0; i < IN_FLIGHT; i++) {
                low[i] = __ldcs(scoop(first + i) + quarter);
                high[i] = __ldcs(scoop(NONCE_SCOOPS - 1 - first - i) + quarter);
            }
            for (int i = 0; i < IN_FLIGHT; i++) {
                __stcs(scoop(first + i) + quarter, (trades ? high[i] : low[i]) ^ key);
                __stcs(scoop(NONCE_SCOOPS - 1 - first - i) + quarter,
                       (trades ? low[i] : high[i]) ^ key);
            }
        }
    }
};

/* The threads of a warp that have a nonce. The others have exited, so no barrier waits for them. */
struct team {
    uint32_t lane, size;

    /* Calls work(lanes_away, quarter) for each quarter of a scoop of each member's nonce. Four
     * neighbouring threads take each scoop, so that it reaches memory in one access. */
    template <class Work> INLINE void share_scoops(Work work) const {
        __syncwarp();
#pragma unroll 1
        for (uint32_t turn = 0; turn < 4; turn++) {
            uint32_t task = turn * size + lane;
            work((int)(task / 4 - lane), task % 4);
        }
        __syncwarp();
    }
};

/* Hashes the first `count` blocks of a source, and leaves the one after them in `next`. Each block
 * is loaded a round before it is needed. Two rounds a turn make exchanging B and C free. */
template <class Source>
static INLINE shabal_state absorb(Source source, uint32_t count, uint32_t *next) {
    shabal_state state = shabal_initial();
    source.read(0, next);
#pragma unroll 2
    for (uint32_t number = 1; number <= count; number++) {
        uint32_t m[16];
        for (int i = 0; i < 16; i++)
            m[i] = next[i];
        shabal_begin_round(&state, m);
        /* Keeps those additions above the next loads: waiting for one load waits for them all. */
        for (int i = 0; i < 16; i++)
            asm volatile("" : "+r"(state.b[i])::"memory");
        source.read(number, next);
        shabal_end_round(&state, m, number);
    }
    return state;
}

template <int32_t BLOCK_SIZE>
__global__ void __launch_bounds__(BLOCK_SIZE, RESIDENT_BLOCKS(BLOCK_SIZE))
    make_nonces(nonce_range range, void *scratch, uint32_t shared_blocks, uint32_t cached_blocks) {
    extern __shared__ piece rings[];

    /* The first warps of all blocks get work first, which spreads a short range over the GPU. */
    uint32_t warp = threadIdx.x / WARP_THREADS, lane = threadIdx.x % WARP_THREADS;
    uint32_t lanes = min((uint32_t)WARP_THREADS, BLOCK_SIZE - warp * WARP_THREADS);
    uint32_t index = warp * WARP_THREADS * gridDim.x + blockIdx.x * lanes + lane;
    if (index >= range.count) return;

    size_t group_start = index - index % WARP_THREADS;
    window last = {rings + warp * shared_blocks * NEXT_BLOCK + lane,
                   (piece *)((char *)scratch + group_start * NONCE_SCRATCH_BYTES) +
                       index % WARP_THREADS,
                   shared_blocks,
                   cached_blocks,
                   0,
                   0};
    team peers = {lane, (uint32_t)min((uint64_t)lanes, range.count - (index - lane))};

    /* The padded seed enters the window as two digests. It is then the end of each short message,
     * until the chain pushes it out. */
    uint32_t m[16] = {0, 0, 0, 0, 0x80}, digest[8];
    nonce_seed(m, range.account, range.first + index);
    last.push(m + 8);
    last.push(m);

    for (uint32_t n = 0; n < NONCE_DIGESTS; n++) {
        uint32_t blocks = min(n / 2, (uint32_t)WINDOW_BLOCKS);
        shabal_state state = absorb(window_reader(last), blocks, m);
        if (blocks == WINDOW_BLOCKS) shabal_load_padded(m, nullptr, 0);
        shabal_finish(&state, m, blocks + 1, digest);
        last.push(digest);
        if (n % 2 == 0) continue;
        peers.share_scoops([&](int away, uint32_t quarter) {
            piece *scoop = chain(range, index + away).scoop(NONCE_SCOOPS - 1 - n / 2);
            __stcs(scoop + quarter, last.newest(away, quarter));
        });
    }

    shabal_state state = absorb(chain(range, index), NONCE_SCOOPS, m);
    uint32_t seed[16] = {0, 0, 0, 0, 0x80};
    nonce_seed(seed, range.account, range.first + index);
    shabal_finish(&state, seed, NONCE_SCOOPS + 1, digest);

    /* Through the window, the peers get the digest. PoC2 trades the second halves of scoops. */
    last.push(digest);
    peers.share_scoops([&](int away, uint32_t quarter) {
        piece key = last.newest(away, quarter % 2);
        chain(range, index + away).finish(quarter, key, range.is_poc2 && quarter >= 2);
    });
}
