// c = a * b, for row-major matrices. Each block computes one TILE x TILE square of c.
template <int TILE>
__global__ void product(const float *a, const float *b, float *c, int rows, int inner,
                        int columns) {
    __shared__ float a_tile[TILE][TILE], b_tile[TILE][TILE];
    int x = threadIdx.x, y = threadIdx.y;
    int row = blockIdx.y * TILE + y, column = blockIdx.x * TILE + x;
    float sum = 0;
    for (int start = 0; start < inner; start += TILE) {
        bool is_in_a = row < rows && start + x < inner;
        bool is_in_b = start + y < inner && column < columns;
        a_tile[y][x] = is_in_a ? a[row * inner + start + x] : 0;
        b_tile[y][x] = is_in_b ? b[(start + y) * columns + column] : 0;
        __syncthreads();
        for (int k = 0; k < TILE; k++)
            sum += a_tile[y][k] * b_tile[k][x];
        __syncthreads();
    }
    if (row < rows && column < columns) c[row * columns + column] = sum;
}
