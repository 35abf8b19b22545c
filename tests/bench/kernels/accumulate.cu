__global__ void accumulate(const int *in, int *sum, int weight) {
    *sum += *in * weight;
}
