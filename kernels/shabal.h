/* Shabal-256, in the subset of C and CUDA C++ that the host compiler and NVRTC both take. */
#ifndef KILN_KERNELS_SHABAL_H
#define KILN_KERNELS_SHABAL_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

#ifdef __CUDACC__
#define SHABAL_INLINE static __host__ __device__ __forceinline__
#define SHABAL_UNROLL _Pragma("unroll")
#define SHABAL_ROLLED _Pragma("unroll 1")
#else
#define SHABAL_INLINE static inline __attribute__((always_inline, unused))
#define SHABAL_UNROLL _Pragma("GCC unroll 48")
#define SHABAL_ROLLED _Pragma("GCC unroll 1")
#endif

enum { SHABAL_BLOCK_BYTES = 64, SHABAL_DIGEST_BYTES = 32 };

typedef struct shabal_state {
    uint32_t a[12], b[16], c[16];
} shabal_state;

SHABAL_INLINE shabal_state shabal_initial(void) {
    const shabal_state state = {
        {0x52F84552, 0xE54B7999, 0x2D8EE3EC, 0xB9645191, 0xE0078B86, 0xBB7C44C9, 0xD2B5C1CA,
         0xB0D2EB8C, 0x14CE5A45, 0x22AF50DC, 0xEFFDBC6B, 0xEB21B74A},
        {0xB555C6EE, 0x3E710596, 0xA72A652F, 0x9301515F, 0xDA28C1FA, 0x696FD868, 0x9CB6BF72,
         0x0AFE4002, 0xA6E03615, 0x5138C1D4, 0xBE216306, 0xB38B8890, 0x3EA8B96B, 0x3299ACE4,
         0x30924DD4, 0x55CB34A5},
        {0xB405F031, 0xC4233EBA, 0xB3733979, 0xC0DD9D55, 0xC51C28AE, 0xA327B8E1, 0x56C56167,
         0xED614433, 0x88B59D60, 0x60E2CEBA, 0x758B4B8B, 0x83E82A7F, 0xBC968828, 0xE6E00BF7,
         0xBA839E55, 0x9B491C60}};
    return state;
}

SHABAL_INLINE uint32_t shabal_rotate(uint32_t x, int bits) {
#ifdef __CUDA_ARCH__
    return __funnelshift_l(x, x, bits); /* Of shifts, the compiler splits some rotations in two. */
#else
    return x << bits | x >> (32 - bits);
#endif
}

/* A step fits four three-input logic instructions, but from C operators the compiler makes five
 * or more, so the GPU gets each function as a truth table. */
#ifdef __CUDA_ARCH__
#define SHABAL_LOGIC(name, table, expression) \
    SHABAL_INLINE uint32_t name(uint32_t x, uint32_t y, uint32_t z) { \
        uint32_t result; \
        asm("lop3.b32 %0, %1, %2, %3, " #table ";" : "=r"(result) : "r"(x), "r"(y), "r"(z)); \
        return result; \
    }
#else
#define SHABAL_LOGIC(name, table, expression) \
    SHABAL_INLINE uint32_t name(uint32_t x, uint32_t y, uint32_t z) { \
        return expression; \
    }
#endif
SHABAL_LOGIC(shabal_xor3, 0x96, x ^ y ^ z)
SHABAL_LOGIC(shabal_xor_and_not, 0xB4, x ^ (y & ~z))
SHABAL_LOGIC(shabal_xnor3, 0x69, ~(x ^ y ^ z))

/* The 48 steps of the permutation, with the block number mixed in first. */
SHABAL_INLINE void shabal_steps(uint32_t *a, uint32_t *b, const uint32_t *c, const uint32_t *m,
                                uint64_t number) {
    a[0] ^= (uint32_t)number;
    a[1] ^= (uint32_t)(number >> 32);
    /* Every word of B starts with a rotation by 17. The first six meet no other step before their
     * own, where the two rotations merge. */
    SHABAL_UNROLL
    for (int i = 6; i < 16; i++)
        b[i] = shabal_rotate(b[i], 17);
    SHABAL_UNROLL
    for (int t = 0; t < 48; t++) {
        uint32_t v = 5 * shabal_rotate(a[(t + 11) % 12], 15);
        uint32_t u = 3 * shabal_xor3(a[t % 12], v, c[(56 - t) % 16]);
        uint32_t f = shabal_xor_and_not(b[(t + 13) % 16], b[(t + 9) % 16], b[(t + 6) % 16]);
        a[t % 12] = shabal_xor3(u, f, m[t % 16]);
        b[t % 16] = shabal_xnor3(shabal_rotate(b[t % 16], t < 6 ? 18 : 1), a[t % 12], 0);
    }
}

/* The additions that end the permutation. `one` is 1: a caller that hides that from the compiler
 * moves them to a GPU's multipliers. */
SHABAL_INLINE void shabal_feed(uint32_t *a, const uint32_t *c, uint32_t one) {
    SHABAL_UNROLL
    for (int j = 0; j < 12; j++) {
        uint32_t pair = c[j % 8 + 3] * one + c[(j % 8 + 11) % 16]; /* The same for j and j + 8. */
        a[j] += (pair * one + c[(j + 15) % 16]) * one;
    }
}

/* A round has two parts, so that a caller can start loading the next block between them. */
SHABAL_INLINE void shabal_begin_round(shabal_state *s, const uint32_t *m) {
    SHABAL_UNROLL
    for (int i = 0; i < 16; i++)
        s->b[i] += m[i];
}

SHABAL_INLINE void shabal_end_round(shabal_state *s, const uint32_t *m, uint64_t number,
                                    uint32_t one) {
    shabal_steps(s->a, s->b, s->c, m, number);
    shabal_feed(s->a, s->c, one);
    SHABAL_UNROLL
    for (int i = 0; i < 16; i++) {
        uint32_t old = s->b[i];
        s->b[i] = s->c[i] - m[i];
        s->c[i] = old;
    }
}

/* Absorbs block `number`, counted from 1. */
SHABAL_INLINE void shabal_round(shabal_state *s, const uint32_t *m, uint64_t number) {
    shabal_begin_round(s, m);
    shabal_end_round(s, m, number, 1);
}

/* Absorbs the padded last block four times. Between those rounds, subtracting the block and
 * adding it again cancel. */
SHABAL_INLINE void shabal_finish(shabal_state *s, const uint32_t *m, uint64_t number, uint32_t one,
                                 uint32_t *digest) {
    shabal_begin_round(s, m);
    SHABAL_ROLLED
    for (int pair = 0; pair < 2; pair++) {
        shabal_steps(s->a, s->b, s->c, m, number);
        shabal_feed(s->a, s->c, one);
        shabal_steps(s->a, s->c, s->b, m, number);
        if (pair == 1) break;
        shabal_feed(s->a, s->b, one);
    }
    SHABAL_UNROLL
    for (int i = 0; i < 8; i++)
        digest[i] = s->c[8 + i];
}

/* Words are little-endian, like every host that CUDA runs on. */
SHABAL_INLINE void shabal_load(uint32_t *m, const uint8_t *block) {
#ifdef __CUDA_ARCH__
    if ((uintptr_t)block % 16 == 0) {
        SHABAL_UNROLL
        for (int i = 0; i < 4; i++) {
            uint4 words = ((const uint4 *)block)[i];
            m[4 * i] = words.x, m[4 * i + 1] = words.y;
            m[4 * i + 2] = words.z, m[4 * i + 3] = words.w;
        }
        return;
    }
    /* Aligned words serve for all but the two ends, where they would reach outside the block. */
    uint32_t skew = (uintptr_t)block % 4;
    const uint32_t *aligned = (const uint32_t *)(block - skew);
    memcpy(m, block, 4);
    SHABAL_UNROLL
    for (int i = 1; i < 15; i++)
        m[i] = __funnelshift_r(aligned[i], aligned[i + 1], 8 * skew);
    memcpy(m + 15, block + 60, 4);
#else
    memcpy(m, block, SHABAL_BLOCK_BYTES);
#endif
}

/* The last block: `length` bytes, fewer than 64, and the padding. */
SHABAL_INLINE void shabal_load_padded(uint32_t *m, const uint8_t *tail, uint32_t length) {
    SHABAL_UNROLL
    for (uint32_t i = 0; i < 16; i++)
        m[i] = 0;
    m[0] = 0x80;
    if (length == 0) return;
    SHABAL_UNROLL
    for (uint32_t i = 0; i < 16; i++) {
        uint32_t word = 0;
        SHABAL_UNROLL
        for (uint32_t byte = 0; byte < 4; byte++) {
            uint32_t at = 4 * i + byte;
            word |= (at < length ? tail[at] : at == length ? 0x80U : 0U) << 8 * byte;
        }
        m[i] = word;
    }
}

SHABAL_INLINE void shabal_store(uint8_t *to, const uint32_t *digest) {
#ifdef __CUDA_ARCH__
    if ((uintptr_t)to % 16 == 0) {
        ((uint4 *)to)[0] = make_uint4(digest[0], digest[1], digest[2], digest[3]);
        ((uint4 *)to)[1] = make_uint4(digest[4], digest[5], digest[6], digest[7]);
        return;
    }
#endif
    memcpy(to, digest, SHABAL_DIGEST_BYTES);
}

SHABAL_INLINE void shabal_hash(const uint8_t *message, size_t length, uint8_t *out) {
    shabal_state state = shabal_initial();
    uint32_t m[16], digest[8];
    size_t blocks = length / SHABAL_BLOCK_BYTES;
    SHABAL_ROLLED
    for (size_t i = 0; i < blocks; i++) {
        shabal_load(m, message + i * SHABAL_BLOCK_BYTES);
        shabal_round(&state, m, i + 1);
    }
    shabal_load_padded(m, message + blocks * SHABAL_BLOCK_BYTES,
                       (uint32_t)(length % SHABAL_BLOCK_BYTES));
    shabal_finish(&state, m, blocks + 1, 1, digest);
    shabal_store(out, digest);
}

#endif
