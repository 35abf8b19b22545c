/* Every way to write a launch. */
#include "check.h"

#include <functional>
#include <vector>

__global__ void set(int *p, int value = 7) {
    *p = value;
}
__global__ void set(int *p, float value) {
    *p = 1000 + (int)value;
}
static __global__ void own(int *p) {
    *p = 2;
}
extern "C" __global__ void plain(int *__restrict__ p) {
    *p = 3;
}
namespace outer {
inline namespace v1 {
__global__ void __launch_bounds__(64, 2) set(int *p) {
    *p = 4;
}
} // namespace v1
__global__ void later(int *);
} // namespace outer
__global__ void outer::later(int *p) {
    *p = 5;
}
namespace {
struct hidden {
    int value;
};
__global__ void unnamed(int *p, int, float (*)(int), hidden h, const int[3]) {
    *p = h.value;
}
} // namespace
__global__ void same(int *same) {
    *same = 6;
}
__global__ void nothing(void) {
}
__global__ void shape(int *p) {
    extern __shared__ int words[];
    words[threadIdx.x] = 1;
    *p = (int)(gridDim.x * 1000 + gridDim.y * 100 + blockDim.x);
}
struct alignas(32) wide {
    char tag;
    double values[40];
};
__global__ void by_value(char c, const __grid_constant__ wide w, int *p) {
    *p = c + w.tag + (int)w.values[39];
}
__global__ void by_reference(int &target) {
    target = 8;
}

template <class T> constexpr int width = sizeof(T);
#define LAUNCH(kernel, ...) kernel<<<1, 1>>>(__VA_ARGS__)

struct table {
    void (*kernel)(int *);
    static table &get() {
        static table only = {own};
        return only;
    }
};

static int launch_inside() {
    own<<<2, 2>>>(cell());
    return result() + 40;
}

int main() {
    int *p = cell();
    set<<<1, 1>>>(p);
    CHECK(result() == 7);
    set<<<1, 1>>>(p, 2.0F);
    CHECK(result() == 1002);
    set<<<1, 1>>>(p, (short)9);
    CHECK(result() == 9);
    LAUNCH(plain, p);
    CHECK(result() == 3);
    ::outer::set<<<1, 1>>>(p);
    CHECK(result() == 4);
    outer::later<<<1, 1>>>(p);
    CHECK(result() == 5);
    unnamed<<<1, 1>>>(p, 0, nullptr, {11}, nullptr);
    CHECK(result() == 11);
    // clang-format off
    same << <1, 1 >> > (p);
    CHECK(result() == 6);
    shape<<<dim3(8 >> 1, 3),
            p ? 32 : 1,
            32 * (width<int>)>>>(p);
    // clang-format on
    CHECK(result() == 4332);
    nothing<<<1, 1, 0, NULL>>>(), own<<<1, 1>>>(p);
    CHECK(result() == 2);

    wide w = {1, {}};
    w.values[39] = 20;
    by_value<<<1, 1>>>(100, w, p);
    CHECK(result() == 121);
    by_reference<<<1, 1>>>(*p);
    CHECK(result() == 8);

    void (*pointer)(int *) = plain;
    if (p) (*pointer)<<<1, 1>>>(p);
    CHECK(result() == 3);
    table::get().kernel<<<1, 1>>>(p);
    CHECK(result() == 2);
    std::vector<void (*)(int *)> list = {same, plain};
    if (!p)
        nothing<<<1, 1>>>();
    else
        list[0]<<<1, 1>>>(p);
    CHECK(result() == 6);

    std::function<void(int)> lambda = [=](int value) { return set<<<1, 1>>>(p, value); };
    lambda(12);
    CHECK(result() == 12);
    set<<<1, 1>>>(p, launch_inside());
    CHECK(result() == 42);

    nothing<<<1, 4096>>>();
    CHECK(cudaGetLastError() != cudaSuccess);
    CUDA(cudaGetLastError());
    std::puts("ok");
}
