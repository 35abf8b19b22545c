#pragma once
#include <cstdint>

template <int32_t BLOCK_SIZE> __global__ void mix(uint32_t seed, uint32_t *out);
