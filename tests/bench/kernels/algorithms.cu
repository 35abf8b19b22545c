/* Thrust's and CUB's device-wide algorithms, on a shuffle of the numbers below 100 million. */
#include "timing.h"

#include <cub/cub.cuh>
#include <thrust/copy.h>
#include <thrust/device_vector.h>
#include <thrust/equal.h>
#include <thrust/for_each.h>
#include <thrust/reduce.h>
#include <thrust/scan.h>
#include <thrust/sort.h>
#include <thrust/tabulate.h>
#include <thrust/transform.h>

constexpr unsigned COUNT = 100000000;
constexpr unsigned SUM = (unsigned)(COUNT * (COUNT - 1ULL) / 2); /* It wraps, as the GPU's does. */

struct shuffled {
    __host__ __device__ unsigned operator()(size_t i) const {
        return i * 48271ULL % COUNT;
    }
};
struct is_odd {
    __host__ __device__ bool operator()(unsigned x) const {
        return x & 1;
    }
};
struct plus_one {
    __host__ __device__ unsigned operator()(unsigned x) const {
        return x + 1;
    }
};
struct add_one {
    __device__ void operator()(unsigned &x) const {
        x++;
    }
};

using numbers = thrust::device_vector<unsigned>;

static bool counts_up(const numbers &values) {
    return thrust::equal(values.begin(), values.end(), thrust::counting_iterator<unsigned>(0));
}

static unsigned sum_of(const numbers &values, size_t count = COUNT) {
    return thrust::reduce(values.begin(), values.begin() + count);
}

static bool holds_the_odd_ones(const numbers &values, size_t count) {
    return count == COUNT / 2 && sum_of(values, count) == (unsigned)(count * count);
}

static void measure_thrust(const numbers &in) {
    numbers out(COUNT), keys(COUNT);
    unsigned sum = 0;
    size_t kept = 0;
    auto refill = [&] { out = keys = in; };

    measure(
        "thrust::reduce", [&] { sum = sum_of(in); }, [&] { return sum == SUM; });
    measure(
        "thrust::inclusive_scan",
        [&] { thrust::inclusive_scan(in.begin(), in.end(), out.begin()); },
        [&] { return out.back() == SUM; });
    measure(
        "thrust::exclusive_scan",
        [&] { thrust::exclusive_scan(in.begin(), in.end(), out.begin()); },
        [&] { return out.back() + in.back() == SUM; });
    measure(
        "thrust::transform",
        [&] { thrust::transform(in.begin(), in.end(), out.begin(), plus_one()); },
        [&] { return sum_of(out) == SUM + COUNT; });
    measure(
        "thrust::for_each", refill, [&] { thrust::for_each(out.begin(), out.end(), add_one()); },
        [&] { return sum_of(out) == SUM + COUNT; });
    measure(
        "thrust::copy_if",
        [&] { kept = thrust::copy_if(in.begin(), in.end(), out.begin(), is_odd()) - out.begin(); },
        [&] { return holds_the_odd_ones(out, kept); });
    measure(
        "thrust::sort", refill, [&] { thrust::sort(out.begin(), out.end()); },
        [&] { return counts_up(out); });
    measure(
        "thrust::sort_by_key", refill,
        [&] { thrust::sort_by_key(keys.begin(), keys.end(), out.begin()); },
        [&] { return counts_up(keys) && counts_up(out); });
}

static void measure_cub(const numbers &values) {
    numbers results(COUNT), kept(1), room(2 * COUNT);
    const unsigned *in = values.data().get();
    unsigned *out = results.data().get();
    void *scratch = room.data().get();
    size_t bytes = room.size() * sizeof(unsigned);
    int n = COUNT;

    measure(
        "cub::DeviceReduce", [&] { cub::DeviceReduce::Sum(scratch, bytes, in, out, n); },
        [&] { return results[0] == SUM; });
    measure(
        "cub::DeviceScan", [&] { cub::DeviceScan::InclusiveSum(scratch, bytes, in, out, n); },
        [&] { return results.back() == SUM; });
    measure(
        "cub::DeviceRadixSort", [&] { cub::DeviceRadixSort::SortKeys(scratch, bytes, in, out, n); },
        [&] { return counts_up(results); });
    measure(
        "cub::DeviceSelect",
        [&] { cub::DeviceSelect::If(scratch, bytes, in, out, kept.data().get(), n, is_odd()); },
        [&] { return holds_the_odd_ones(results, kept[0]); });
}

int main() {
    numbers in(COUNT);
    thrust::tabulate(in.begin(), in.end(), shuffled());
    measure_thrust(in);
    measure_cub(in);
}
