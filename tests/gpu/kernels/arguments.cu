#include <cuda_fp16.h>

struct Point {
    char tag;
    double x, y;
};

struct Large {
    int values[1000];
};

enum class Colour : short { red = 1, green = 300 };

__global__ void numbers(bool flag, signed char small, unsigned short medium, int whole, size_t size,
                        float single, double real, __half half, Colour colour, double *out) {
    out[0] = flag, out[1] = small, out[2] = medium, out[3] = whole, out[4] = size;
    out[5] = single, out[6] = real, out[7] = __half2float(half), out[8] = short(colour);
}

__global__ void structs(char tag, Point point, float4 vector, double *out) {
    out[0] = tag, out[1] = point.tag, out[2] = point.y, out[3] = vector.w;
}

__global__ void large(Large table, int index, int *out) {
    *out = table.values[index];
}

extern "C" __global__ void gather(float *out, const float *in, int offset, size_t count) {
    for (size_t i = 0; i < count; i++)
        out[i] = in ? in[offset + (long long)i] : -1;
}
