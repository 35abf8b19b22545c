/* A kernel of your own, from source text to result. It needs a GPU. */
#include <kiln/kiln.h>

#include <stdio.h>
#include <stdlib.h>

static const char source[] =
    "__global__ void saxpy(float a, const float *x, float *y, size_t n) {\n"
    "    size_t i = blockIdx.x * (size_t)blockDim.x + threadIdx.x;\n"
    "    if (i < n) y[i] += a * x[i];\n"
    "}\n";

static void check(kiln_status status) {
    if (status == KILN_OK) return;
    fprintf(stderr, "%s\n", kiln_last_error());
    exit(1);
}

int main(void) {
    float x[] = {1, 2, 3}, y[] = {10, 20, 30}, *device_x, *device_y;
    kiln_kernel *saxpy;
    check(kiln_kernel_build(NULL, source, "saxpy", &saxpy));
    check(kiln_alloc(NULL, sizeof x, (void **)&device_x));
    check(kiln_alloc(NULL, sizeof y, (void **)&device_y));
    check(kiln_copy(NULL, device_x, x, sizeof x, NULL));
    check(kiln_copy(NULL, device_y, y, sizeof y, NULL));

    /* The launch knows the signature: 2 arrives as a float, and 3 as a size_t. */
    check(KILN_LAUNCH(saxpy, KILN_SHAPE(.threads = 3), 2, device_x, device_y, 3));

    check(kiln_copy(NULL, y, device_y, sizeof y, NULL));
    printf("%g %g %g\n", y[0], y[1], y[2]);
    check(kiln_free(device_x));
    check(kiln_free(device_y));
    kiln_kernel_destroy(saxpy);
    return 0;
}
