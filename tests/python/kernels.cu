#include <cuda_bf16.h>
#include <cuda_fp16.h>

struct point {
    short tag;
    float x;
};

struct node {
    node *next;
};

__device__ int counter;
__constant__ float weights[2][3];

#define ECHO(name, type) \
    __global__ void echo_##name(type *out, type value) { *out = value; }
ECHO(bool, bool)
ECHO(int8, signed char)
ECHO(uint8, unsigned char)
ECHO(int16, short)
ECHO(uint16, unsigned short)
ECHO(int32, int)
ECHO(uint32, unsigned)
ECHO(int64, long long)
ECHO(uint64, unsigned long long)
ECHO(float16, __half)
ECHO(bfloat16, __nv_bfloat16)
ECHO(float32, float)
ECHO(float64, double)
ECHO(point, point)

__global__ void nothing() {}

__global__ void walk(node *first) { first->next = first; }

__global__ void scale(float *out, const float *in, float factor, int count) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < count) out[i] = factor * in[i];
}

__global__ void widen(float *out, const __nv_bfloat16 *in) { out[threadIdx.x] = in[threadIdx.x]; }

__global__ void first_of_four(float4 *values) { values->x = values->w; }

__global__ void count(int *out) { *out = ++counter; }

__global__ void weigh(float *out) { *out = weights[1][2]; }

__global__ void sample(float *out, cudaTextureObject_t texture, float x, float y) {
    *out = tex2D<float>(texture, x, y);
}

// Late enough that work which is not ordered after it sees the old value.
__global__ void set_late(float *out, float value, long long cycles) {
    for (long long start = clock64(); clock64() - start < cycles;) {}
    *out = value;
}
