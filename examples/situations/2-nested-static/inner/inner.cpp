#include "inner.h"

#include "inner_kernels.h"

#include <memory>
#include <stdexcept>

static void check(kiln_status status) {
    if (status != KILN_OK) throw std::runtime_error(kiln_last_error());
}

std::vector<int> squares(int count) {
    std::vector<int> values(count);
    size_t bytes = values.size() * sizeof(int);
    void *on_gpu;
    check(kiln_alloc(nullptr, bytes, &on_gpu));
    std::unique_ptr<void, decltype(&kiln_free)> owner(on_gpu, kiln_free);
    kiln_shape shape = kiln_threads(count);
    check(inner_kernels_squares(&shape, static_cast<int *>(on_gpu), count));
    check(kiln_copy(nullptr, values.data(), on_gpu, bytes, nullptr));
    return values;
}
