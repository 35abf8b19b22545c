#include "nonces.h"

#include <kiln/device.h>

__device__ void put_big_endian(uint8_t *to, uint64_t value) {
    for (int i = 0; i < 8; i++)
        to[i] = uint8_t(value >> (56 - 8 * i));
}

// Each digest goes in front of the bytes, 4096 at most, that it is the hash of.
__device__ void grow_chain(uint8_t *row, uint64_t account, uint64_t number) {
    put_big_endian(row + nonce_bytes, account);
    put_big_endian(row + nonce_bytes + 8, number);
    for (size_t start = nonce_bytes; start > 0; start -= digest_bytes)
        kiln::shabal256(row + start, min(row_bytes - start, size_t(4096)),
                        row + start - digest_bytes);
}

// This file instantiates nothing. Kiln does that here for the launches in launch.cu.
template <int32_t BLOCK_SIZE>
__global__ void make_nonces(uint64_t account, uint64_t first, size_t count, uint8_t *rows) {
    extern __shared__ uint8_t chain_digests[];
    size_t block_start = size_t(blockIdx.x) * BLOCK_SIZE, mine = block_start + threadIdx.x;
    if (mine < count) {
        uint8_t *row = rows + mine * row_bytes;
        grow_chain(row, account, first + mine);
        kiln::shabal256(row, row_bytes, chain_digests + threadIdx.x * digest_bytes);
    }
    __syncthreads();

    // The whole block masks one chain at a time with that chain's digest.
    for (size_t n = 0; n < BLOCK_SIZE && block_start + n < count; n++) {
        uint8_t *row = rows + (block_start + n) * row_bytes;
        for (size_t i = threadIdx.x; i < nonce_bytes; i += BLOCK_SIZE)
            row[i] ^= chain_digests[n * digest_bytes + i % digest_bytes];
    }
}
