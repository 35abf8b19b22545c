// This file sees only the template's declaration.
#include "nonces.h"

#include <stdexcept>

static void check(cudaError_t error) {
    if (error != cudaSuccess) throw std::runtime_error(cudaGetErrorString(error));
}

std::vector<uint8_t> rows_from_gpu(uint64_t account, uint64_t first, uint32_t count,
                                   uint32_t block_size) {
    std::vector<uint8_t> rows(count * row_bytes);
    uint8_t *on_gpu;
    cudaStream_t stream;
    check(cudaMalloc(&on_gpu, rows.size()));
    check(cudaStreamCreate(&stream));

    uint32_t blocks = (count + block_size - 1) / block_size;
    size_t shared_bytes = block_size * digest_bytes;
    if (block_size == 128)
        make_nonces<128><<<blocks, 128, shared_bytes, stream>>>(account, first, count, on_gpu);
    else
        make_nonces<256><<<blocks, 256, shared_bytes, stream>>>(account, first, count, on_gpu);
    check(cudaGetLastError());

    check(cudaMemcpy(rows.data(), on_gpu, rows.size(), cudaMemcpyDeviceToHost));
    check(cudaStreamDestroy(stream));
    check(cudaFree(on_gpu));
    return rows;
}
