__global__ void sample_1d(cudaTextureObject_t texture, float x, float, float, float *out) {
    *out = tex1D<float>(texture, x);
}

__global__ void sample_2d(cudaTextureObject_t texture, float x, float y, float, float *out) {
    *out = tex2D<float>(texture, x, y);
}

__global__ void sample_3d(cudaTextureObject_t texture, float x, float y, float z, float *out) {
    *out = tex3D<float>(texture, x, y, z);
}

__global__ void sample_signed(cudaTextureObject_t texture, float x, float, float, float *out) {
    *out = tex1D<int>(texture, x);
}

__global__ void sample_unsigned(cudaTextureObject_t texture, float x, float, float, float *out) {
    *out = tex1D<unsigned>(texture, x);
}

__global__ void second_of_two(cudaTextureObject_t texture, float x, float, float, float *out) {
    *out = tex1D<float2>(texture, x).y;
}

__global__ void last_of_four(cudaTextureObject_t texture, float x, float y, float, float *out) {
    *out = tex2D<float4>(texture, x, y).w;
}

__global__ void fetch(cudaTextureObject_t texture, int index, float, float, float *out) {
    *out = tex1Dfetch<float>(texture, index);
}
