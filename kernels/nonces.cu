/* The nonce kernel: one nonce a thread. */
#include "nonce_window.cuh"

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
        shabal_end_round(&state, m, number, opaque_one());
    }
    return state;
}

template <int32_t BLOCK_SIZE>
__global__ void __launch_bounds__(BLOCK_SIZE, RESIDENT_BLOCKS(BLOCK_SIZE))
    make_nonces(nonce_range range, void *scratch, uint32_t shared_blocks, uint32_t cached_blocks) {
    extern __shared__ piece shared[];

    /* The first warps of all blocks get work first, which spreads a short range over the GPU. */
    uint32_t warp = threadIdx.x / WARP_THREADS, lane = threadIdx.x % WARP_THREADS;
    uint32_t lanes = min((uint32_t)WARP_THREADS, BLOCK_SIZE - warp * WARP_THREADS);
    uint32_t index = warp * WARP_THREADS * gridDim.x + blockIdx.x * lanes + lane;
    if (index >= range.count) return;

    size_t group_start = index - index % WARP_THREADS;
    piece *older =
        (piece *)((char *)scratch + group_start * NONCE_SCRATCH_BYTES) + index % WARP_THREADS;
    /* A shuffle with itself, or the compiler would work this out again for every block. */
    older = (piece *)__shfl_sync(__activemask(), (uintptr_t)older, lane);
    uint8_t *places = (uint8_t *)shared + warp * WARP_SHARED_BYTES(shared_blocks);
    if (lane == 0) choose_places(older, places);
    __syncwarp();
    window last = {(piece *)(places + PLACES_BYTES) + lane, older, places, shared_blocks,
                   cached_blocks};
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
        shabal_finish(&state, m, blocks + 1, opaque_one(), digest);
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
    shabal_finish(&state, seed, NONCE_SCOOPS + 1, opaque_one(), digest);

    /* Through the window, the peers get the digest. PoC2 trades the second halves of scoops. */
    last.push(digest);
    peers.share_scoops([&](int away, uint32_t quarter) {
        piece key = last.newest(away, quarter % 2);
        chain(range, index + away).finish(quarter, key, range.is_poc2 && quarter >= 2);
    });
}
