// For the tests of C, of `kiln bind` and of Python. Some of it needs sm_90.
#include <cuda.h>

constexpr int BOX_ROWS = 2, BOX_COLUMNS = 8;

// One thread copies a box into shared memory, and from there to `out`.
__global__ void fetch_box(const __grid_constant__ CUtensorMap map, int column, int row,
                          float *out) {
    __shared__ alignas(128) float box[BOX_ROWS * BOX_COLUMNS];
    __shared__ alignas(8) unsigned long long arrival;
    unsigned to = __cvta_generic_to_shared(box), barrier = __cvta_generic_to_shared(&arrival);
    asm volatile("mbarrier.init.shared.b64 [%0], 1;"
                 "fence.proxy.async;"
                 "mbarrier.arrive.expect_tx.shared.b64 _, [%0], %1;"
                 "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes"
                 " [%2], [%3, {%4, %5}], [%0];" ::"r"(barrier),
                 "r"((unsigned)sizeof box), "r"(to), "l"(&map), "r"(column), "r"(row)
                 : "memory");
    for (unsigned has_arrived = 0; !has_arrived;)
        asm volatile("{ .reg .pred done; mbarrier.try_wait.parity.shared.b64 done, [%1], 0;"
                     "selp.b32 %0, 1, 0, done; }"
                     : "=r"(has_arrived)
                     : "r"(barrier)
                     : "memory");
    for (int i = 0; i < BOX_ROWS * BOX_COLUMNS; i++)
        out[i] = box[i];
}

struct tag {};
class sealed {
    short low;
    double high;

  public:
    __device__ float sum() const {
        return low + high;
    }
};

__global__ void unseal(tag, sealed value, tag, float *out) {
    *out = value.sum();
}

// flags[1] says whether the next kernel started while this one ran. It gives up after a second.
__global__ void wait_for_next(volatile int *flags) {
    asm volatile("griddepcontrol.launch_dependents;");
    for (long long start = clock64(); !flags[0] && clock64() - start < 2000000000;) {
    }
    flags[1] = flags[0];
    flags[2] = 42;
}

__global__ void follow(volatile int *flags) {
    flags[0] = 1;
    asm volatile("griddepcontrol.wait;" ::: "memory");
    flags[3] = flags[2];
}

__global__ void add_to_texel(cudaSurfaceObject_t surface, int x, int y, float value) {
    int byte = x * sizeof(float);
    surf2Dwrite(surf2Dread<float>(surface, byte, y) + value, surface, byte, y);
}

__global__ void sample(cudaTextureObject_t texture, float x, float y, float *out) {
    *out = tex2D<float>(texture, x, y);
}

__global__ void try_heap(size_t bytes, int *has_room) {
    void *memory = malloc(bytes);
    *has_room = memory != nullptr;
    free(memory);
}

// Each call takes a kilobyte of stack.
__device__ __noinline__ int descend(int depth) {
    volatile int frame[256];
    frame[depth % 256] = 1;
    return (depth ? descend(depth - 1) : 0) + frame[depth % 256];
}

__global__ void recurse(int depth, int *calls) {
    *calls = descend(depth);
}

__global__ void count(int *total) {
    ++*total;
}
