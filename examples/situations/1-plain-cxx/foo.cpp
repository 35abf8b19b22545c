#include "foo.h"

#include "gpu.h"

#include <stdexcept>

int foo(int value) {
    kiln_shape shape = kiln_grid(1, 1);
    void *on_gpu = nullptr;
    int result = 0;
    if (kiln_alloc(nullptr, sizeof result, &on_gpu) ||
        gpu_doubling_twice(&shape, value, static_cast<int *>(on_gpu)) ||
        kiln_copy(nullptr, &result, on_gpu, sizeof result, nullptr)) {
        std::runtime_error error(kiln_last_error());
        kiln_free(on_gpu);
        throw error;
    }
    kiln_free(on_gpu);
    return result;
}
