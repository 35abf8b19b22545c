__global__ void squares(int *values, int count) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < count) values[i] = (i + 1) * (i + 1);
}
