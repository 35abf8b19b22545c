#include "kernels.h"

#include <stdio.h>
#include <stdlib.h>

static void check(kiln_status status) {
    if (status == KILN_OK) return;
    fprintf(stderr, "%s\n", kiln_last_error());
    exit(1);
}

int main(void) {
    int values[3] = {1, 2, 3};
    int *on_gpu;
    kiln_shape shape = kiln_threads(3);
    check(kiln_alloc(NULL, sizeof values, (void **)&on_gpu));
    check(kiln_copy(NULL, on_gpu, values, sizeof values, NULL));
    check(kernels_scale_int(&shape, on_gpu, 3));
    check(kiln_copy(NULL, values, on_gpu, sizeof values, NULL));
    check(kiln_free(on_gpu));
    printf("%d %d %d\n", values[0], values[1], values[2]);
    return 0;
}
