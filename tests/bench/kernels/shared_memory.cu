/* Kernels that are bound by shared memory, where the width of its addresses shows. */
#include "timing.h"

constexpr int SIDE = 4096, COUNT = SIDE * SIDE, THREADS = 256;

__host__ __device__ static int value_at(unsigned i) {
    return (int)(i * 2654435761u >> 24);
}

/* Small whole numbers, so that every sum of products is exact. */
__host__ __device__ static float factor_at(unsigned i) {
    return (float)(value_at(i) % 7 - 3);
}

__global__ void fill(int *values, float *factors) {
    unsigned i = blockIdx.x * THREADS + threadIdx.x;
    values[i] = value_at(i);
    factors[i] = factor_at(i);
}

/* A block makes 128 x 128 elements of a * a, and a thread 8 x 8 of those. */
constexpr int TILE = 128, DEPTH = 16, PART = 8;

__global__ __launch_bounds__(THREADS) void square(const float *a, float *product) {
    __shared__ float left[DEPTH][TILE + 4], right[DEPTH][TILE];
    int top = blockIdx.y * TILE, first = blockIdx.x * TILE;
    int row = threadIdx.x / (TILE / PART), column = threadIdx.x % (TILE / PART);
    float sums[PART][PART] = {};

    for (int start = 0; start < SIDE; start += DEPTH) {
        for (int i = threadIdx.x; i < TILE * DEPTH; i += THREADS) {
            left[i % DEPTH][i / DEPTH] = a[(top + i / DEPTH) * SIDE + start + i % DEPTH];
            right[i / TILE][i % TILE] = a[(start + i / TILE) * SIDE + first + i % TILE];
        }
        __syncthreads();
        for (int k = 0; k < DEPTH; k++)
            for (int y = 0; y < PART; y++)
                for (int x = 0; x < PART; x++)
                    sums[y][x] += left[k][row * PART + y] * right[k][x * (TILE / PART) + column];
        __syncthreads();
    }

    for (int y = 0; y < PART; y++)
        for (int x = 0; x < PART; x++)
            product[(top + row * PART + y) * SIDE + first + x * (TILE / PART) + column] =
                sums[y][x];
}

/* A bitonic network sorts each run of this many values. */
constexpr int RUN = 2048;

__global__ void sort_runs(const int *in, int *out) {
    __shared__ int run[RUN];
    for (int i = threadIdx.x; i < RUN; i += THREADS)
        run[i] = in[blockIdx.x * RUN + i];

    for (int length = 2; length <= RUN; length *= 2)
        for (int gap = length / 2; gap > 0; gap /= 2) {
            __syncthreads();
            for (int pair = threadIdx.x; pair < RUN / 2; pair += THREADS) {
                int *low = run + 2 * pair - (pair & (gap - 1)), *high = low + gap;
                int x = *low, y = *high;
                bool rises = ((low - run) & length) == 0;
                *low = rises ? min(x, y) : max(x, y);
                *high = rises ? max(x, y) : min(x, y);
            }
        }

    __syncthreads();
    for (int i = threadIdx.x; i < RUN; i += THREADS)
        out[blockIdx.x * RUN + i] = run[i];
}

template <class T> static std::vector<T> fetched(const T *on_device) {
    std::vector<T> values(COUNT);
    cudaMemcpy(values.data(), on_device, COUNT * sizeof(T), cudaMemcpyDeviceToHost);
    return values;
}

static bool is_the_square(const std::vector<float> &product) {
    for (int i = 0; i < COUNT; i += 16411) {
        float sum = 0;
        for (int k = 0; k < SIDE; k++)
            sum += factor_at(i / SIDE * SIDE + k) * factor_at(k * SIDE + i % SIDE);
        if (product[i] != sum) return false;
    }
    return true;
}

static bool has_sorted_runs(const std::vector<int> &sorted) {
    std::vector<int> run(RUN);
    for (int start = 0; start < COUNT; start += 61 * RUN) {
        for (int i = 0; i < RUN; i++)
            run[i] = value_at(start + i);
        std::sort(run.begin(), run.end());
        if (!std::equal(run.begin(), run.end(), sorted.begin() + start)) return false;
    }
    return true;
}

int main() {
    int *values, *sorted;
    float *factors, *product;
    for (int **each : {&values, &sorted})
        cudaMalloc(each, COUNT * sizeof(int));
    for (float **each : {&factors, &product})
        cudaMalloc(each, COUNT * sizeof(float));
    fill<<<COUNT / THREADS, THREADS>>>(values, factors);

    measure(
        "a tiled matrix product",
        [&] { square<<<dim3(SIDE / TILE, SIDE / TILE), THREADS>>>(factors, product); },
        [&] { return is_the_square(fetched(product)); });
    measure(
        "a bitonic sort", [&] { sort_runs<<<COUNT / RUN, THREADS>>>(values, sorted); },
        [&] { return has_sorted_runs(fetched(sorted)); });
}
