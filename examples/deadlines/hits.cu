#include <kiln/device.h>

#include <stdint.h>
#include <string.h>

constexpr size_t nonce_bytes = 262144, scoop_bytes = 64;

struct signature {
    uint8_t bytes[32];
};

// A nonce's hit is the first 8 bytes, little-endian, of Shabal-256(signature, one of its scoops).
__global__ void find_hits(const uint8_t *nonces, size_t count, signature generation, unsigned scoop,
                          uint64_t *hits) {
    size_t i = blockIdx.x * (size_t)blockDim.x + threadIdx.x;
    if (i >= count) return;
    uint8_t message[sizeof generation + scoop_bytes], digest[32];
    memcpy(message, &generation, sizeof generation);
    memcpy(message + sizeof generation, nonces + i * nonce_bytes + scoop * scoop_bytes,
           scoop_bytes);
    kiln::shabal256(message, sizeof message, digest);
    memcpy(&hits[i], digest, sizeof hits[i]);
}
