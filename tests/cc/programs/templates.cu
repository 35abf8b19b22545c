/* Instances that only the host compiler can work out. */
#include "check.h"

#include <array>
#include <complex>
#include <cstdint>
#include <cuda_fp16.h>
#include <string>
#include <tuple>
#include <type_traits>
#include <utility>

template <class T> __global__ void size_of(int *p, T) {
    *p = sizeof(T);
}
template <> __global__ void size_of<char>(int *p, char) {
    *p = -1;
}
template <class T> __global__ void size_of(int *p, T, T) {
    *p = 2 * sizeof(T);
}
template __global__ void size_of<short>(int *, short);

template <int N> __global__ void number(int *p) {
    *p = N;
}
template <auto Value> static __global__ void any(int *p) {
    *p = (int)Value * (int)sizeof Value;
}
template <class... Values> __global__ void sum(int *p, Values... values) {
    *p = (0 + ... + (int)values);
}
template <class T, std::enable_if_t<std::is_integral<T>::value, int> = 0>
__global__ void kind(int *p, T) {
    *p = 1;
}
template <class T, std::enable_if_t<!std::is_integral<T>::value, int> = 0>
__global__ void kind(int *p, T) {
    *p = 2;
}

enum class mode : uint8_t { slow, fast };
namespace ops {
struct twice {
    int factor = 2;
    __device__ int operator()(int x) const {
        return factor * x;
    }
};
template <class T> struct box {
    using type = T;
    T value;
};
__device__ int negate(int x) {
    return -x;
}
template <class F, mode M = mode::fast> __global__ void apply(int *p, F f) {
    *p = f(20) + (int)M;
}
} // namespace ops
template <int (*F)(int)> __global__ void call(int *p) {
    *p = F(3);
}
template <template <class> class Box> __global__ void open(int *p, typename Box<int>::type value) {
    *p = value;
}
template <class T> __global__ void second(int *p, T values) {
    *p = (int)std::get<1>(values);
}
__global__ void imaginary(int *p, std::complex<float> z) {
    *p = (int)z.imag();
}

template <int... N> int each(std::integer_sequence<int, N...>) {
    int total = 0;
    ((number<N><<<1, 1>>>(cell()), total += result()), ...);
    return total;
}

template <class T> struct runner {
    static int run(const std::string &name) {
        size_of<<<1, 1>>>(cell(), T{});
        return result() + (int)name.size();
    }
};

int main() {
    int *p = cell();
    CHECK(runner<double>::run("ab") == 10 && runner<char>::run("") == -1);
    CHECK(runner<__half>::run("") == 2 && runner<ops::box<float4>>::run("") == 16);
    CHECK((runner<std::array<int, 3>>::run("") == 12));
    size_of<<<1, 1>>>(p, 1L, 2L);
    CHECK(result() == 16);
    CHECK(each(std::make_integer_sequence<int, 5>()) == 10);
    number<-4><<<1, 1>>>(p);
    CHECK(result() == -4);
    any<5L><<<1, 1>>>(p);
    CHECK(result() == 40);
    any<'a'><<<1, 1>>>(p);
    CHECK(result() == 97);
    sum<<<1, 1>>>(p, 1, 2.0, (char)3);
    CHECK(result() == 6);
    sum<<<1, 1>>>(p);
    CHECK(result() == 0);
    kind<<<1, 1>>>(p, 1);
    CHECK(result() == 1);
    kind<<<1, 1>>>(p, 1.0);
    CHECK(result() == 2);

    auto generic = [&](auto f) { ops::apply<<<1, 1>>>(p, f); };
    generic(ops::twice{});
    CHECK(result() == 41);
    call<ops::negate><<<1, 1>>>(p);
    CHECK(result() == -3);
    open<ops::box><<<1, 1>>>(p, 13);
    CHECK(result() == 13);
    second<<<1, 1>>>(p, std::make_tuple(1, 14.0F));
    CHECK(result() == 14);
    imaginary<<<1, 1>>>(p, {1, 15});
    CHECK(result() == 15);
    std::puts("ok");
}
