#include "mixed.h"

#include <kiln/kiln.h>

#include <stdexcept>

std::shared_ptr<void> allocate_on_gpu() {
    kiln_device *gpu;
    void *memory;
    if (kiln_device_get("cuda:0", &gpu) || kiln_alloc(gpu, 1000, &memory))
        throw std::runtime_error(kiln_last_error());
    return {memory, kiln_free};
}
