#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

// A row holds a nonce, and after it the seed that it grew from.
constexpr size_t digest_bytes = 32, nonce_bytes = 262144, row_bytes = nonce_bytes + 16;

// `block_size` is 128 or 256. Throws std::runtime_error.
std::vector<uint8_t> rows_from_gpu(uint64_t account, uint64_t first, uint32_t count,
                                   uint32_t block_size);

#ifdef __CUDACC__
// Writes the PoC1 nonces from `first` on, one a thread and row. Each thread needs digest_bytes of
// dynamic shared memory.
template <int32_t BLOCK_SIZE>
__global__ void make_nonces(uint64_t account, uint64_t first, size_t count, uint8_t *rows);
#endif
