// c = a * b, for square row-major matrices whose side is a multiple of 256.
// A block has WIDTH x HEIGHT threads, and each computes ROWS x COLUMNS entries in its registers.
// The block stages DEPTH columns of a and DEPTH rows of b at a time in shared memory.
template <int WIDTH, int HEIGHT, int ROWS, int COLUMNS, int DEPTH>
__global__ void product(const float *a, const float *b, float *c, int side) {
    constexpr int tile_rows = HEIGHT * ROWS, tile_columns = WIDTH * COLUMNS;
    __shared__ float a_tile[tile_rows][DEPTH], b_tile[DEPTH][tile_columns];
    int x = threadIdx.x, y = threadIdx.y, thread = y * WIDTH + x;
    int top = blockIdx.y * tile_rows, left = blockIdx.x * tile_columns;
    float sums[ROWS][COLUMNS] = {};

    for (int start = 0; start < side; start += DEPTH) {
        for (int i = thread; i < tile_rows * DEPTH; i += WIDTH * HEIGHT)
            a_tile[i / DEPTH][i % DEPTH] = a[(top + i / DEPTH) * side + start + i % DEPTH];
        for (int i = thread; i < DEPTH * tile_columns; i += WIDTH * HEIGHT)
            b_tile[i / tile_columns][i % tile_columns] =
                b[(start + i / tile_columns) * side + left + i % tile_columns];
        __syncthreads();

#pragma unroll
        for (int k = 0; k < DEPTH; k++)
            for (int row = 0; row < ROWS; row++)
                for (int column = 0; column < COLUMNS; column++)
                    sums[row][column] +=
                        a_tile[y + row * HEIGHT][k] * b_tile[k][x + column * WIDTH];
        __syncthreads();
    }

    for (int row = 0; row < ROWS; row++)
        for (int column = 0; column < COLUMNS; column++)
            c[(top + y + row * HEIGHT) * side + left + x + column * WIDTH] = sums[row][column];
}
