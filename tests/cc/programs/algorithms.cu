/* The device-wide algorithms of Thrust and CUB, each checked against the standard library's. */
#include "check.h"

#include <algorithm>
#include <cub/cub.cuh>
#include <numeric>
#include <thrust/copy.h>
#include <thrust/device_vector.h>
#include <thrust/for_each.h>
#include <thrust/reduce.h>
#include <thrust/scan.h>
#include <thrust/sequence.h>
#include <thrust/sort.h>
#include <thrust/transform.h>
#include <vector>

using on_host = std::vector<int>;
using on_device = thrust::device_vector<int>;

struct is_odd {
    __host__ __device__ bool operator()(int x) const {
        return x & 1;
    }
};
struct scaled {
    int factor;
    __host__ __device__ int operator()(int x) const {
        return x * factor;
    }
};
struct negate_in_place {
    __device__ void operator()(int &x) const {
        x = -x;
    }
};
struct by_last_digit {
    __host__ __device__ bool operator()(int a, int b) const {
        return a % 10 < b % 10;
    }
};

static on_host fetched(const on_device &values, size_t count) {
    on_host copy(count);
    thrust::copy_n(values.begin(), count, copy.begin());
    return copy;
}

struct answers {
    on_host sorted, running, before, odd, tripled, negated, order;
    int sum;

    explicit answers(const on_host &in) : sorted(in), order(in.size()) {
        sum = std::accumulate(in.begin(), in.end(), 0);
        std::sort(sorted.begin(), sorted.end());
        std::inclusive_scan(in.begin(), in.end(), std::back_inserter(running));
        std::exclusive_scan(in.begin(), in.end(), std::back_inserter(before), 0);
        std::copy_if(in.begin(), in.end(), std::back_inserter(odd), is_odd());
        std::transform(in.begin(), in.end(), std::back_inserter(tripled), scaled{3});
        std::transform(in.begin(), in.end(), std::back_inserter(negated), scaled{-1});
        std::iota(order.begin(), order.end(), 0);
        std::stable_sort(order.begin(), order.end(),
                         [&](int a, int b) { return by_last_digit()(in[a], in[b]); });
    }
};

static void check_thrust(const on_device &in, const answers &right) {
    size_t n = in.size();
    on_device out(n), keys = in;
    CHECK(thrust::reduce(in.begin(), in.end()) == right.sum);

    thrust::inclusive_scan(in.begin(), in.end(), out.begin());
    CHECK(fetched(out, n) == right.running);
    thrust::exclusive_scan(in.begin(), in.end(), out.begin());
    CHECK(fetched(out, n) == right.before);

    auto end = thrust::copy_if(in.begin(), in.end(), out.begin(), is_odd());
    CHECK(fetched(out, end - out.begin()) == right.odd);
    thrust::transform(in.begin(), in.end(), out.begin(), scaled{3});
    CHECK(fetched(out, n) == right.tripled);

    out = in;
    thrust::for_each(out.begin(), out.end(), negate_in_place());
    CHECK(fetched(out, n) == right.negated);

    out = in;
    thrust::sort(out.begin(), out.end());
    CHECK(fetched(out, n) == right.sorted);

    thrust::sequence(out.begin(), out.end());
    thrust::stable_sort_by_key(keys.begin(), keys.end(), out.begin(), by_last_digit());
    CHECK(fetched(out, n) == right.order);

    keys = in;
    thrust::transform(in.begin(), in.end(), out.begin(), scaled{1});
    thrust::sort_by_key(keys.begin(), keys.end(), out.begin());
    CHECK(fetched(out, n) == right.sorted);
}

/* CUB's functions are called twice: for the size of their scratch memory, and then with it. */
template <class Call> static void with_scratch(Call call) {
    size_t bytes = 0;
    CUDA(call(nullptr, bytes));
    thrust::device_vector<char> scratch(bytes);
    CUDA(call(scratch.data().get(), bytes));
}

static void check_cub(const on_device &values, const answers &right) {
    int n = (int)values.size();
    on_device results(n);
    const int *in = values.data().get();
    int *out = results.data().get();

    with_scratch(
        [&](void *p, size_t &size) { return cub::DeviceReduce::Sum(p, size, in, out, n); });
    CHECK(results[0] == right.sum);

    with_scratch(
        [&](void *p, size_t &size) { return cub::DeviceScan::ExclusiveSum(p, size, in, out, n); });
    CHECK(fetched(results, n) == right.before);

    with_scratch(
        [&](void *p, size_t &size) { return cub::DeviceRadixSort::SortKeys(p, size, in, out, n); });
    CHECK(fetched(results, n) == right.sorted);

    with_scratch([&](void *p, size_t &size) {
        return cub::DeviceSelect::If(p, size, in, out, cell(), n, is_odd());
    });
    CHECK(fetched(results, result()) == right.odd);
}

int main() {
    /* A few elements and many take different kernels. */
    for (size_t count : {100, 1000003}) {
        on_host values(count);
        for (size_t i = 0; i < count; i++)
            values[i] = (int)(i * 2654435761u % 1000);

        on_device in(values.begin(), values.end());
        answers right(values);
        check_thrust(in, right);
        check_cub(in, right);
    }
    std::puts("ok");
}
