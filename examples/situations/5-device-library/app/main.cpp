#include "add.h"
#include "gpu.h"

#include <iostream>

int main() {
    kiln_shape shape = kiln_grid(1, 1);
    void *out;
    float sum;
    if (kiln_alloc(nullptr, sizeof sum, &out) ||
        gpu_add_pair(&shape, 5, 5, static_cast<float *>(out)) ||
        kiln_copy(nullptr, &sum, out, sizeof sum, nullptr) || kiln_free(out)) {
        std::cerr << kiln_last_error() << '\n';
        return 1;
    }
    std::cout << "on the host " << add(5, 5) << ", on the GPU " << sum << '\n';
}
