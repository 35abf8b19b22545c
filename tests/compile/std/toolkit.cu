// CCCL declares some names in std itself. Its tuple and the standard one must both work.
#include <array>
#include <cooperative_groups.h>
#include <cstdint>
#include <cub/block/block_reduce.cuh>
#include <cuda/std/tuple>
#include <cuda_fp16.h>
#include <tuple>

static_assert(std::tuple_size<const std::tuple<int, __half>>::value == 2, "");
static_assert(sizeof(std::tuple_element_t<0, const std::array<std::int16_t, 2>>) == 2, "");

#if __cplusplus >= 201703L
__global__ void both(std::tuple<int, float> *ours, cuda::std::tuple<int, float> *theirs) {
    const auto [a, b] = *ours;
    auto &[c, d] = *theirs;
    c = a;
    d = b;
}
#endif
