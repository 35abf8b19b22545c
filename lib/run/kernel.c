/* What can be asked of a kernel, short of launching it. */
#include "os/thread.h"
#include "run/module.h"

void kiln_kernel_destroy(kiln_kernel *kernel) {
    kiln_module_destroy(kiln_kernel_module(kernel));
}

const kiln_kernel_info *kiln_kernel_get_info(const kiln_kernel *kernel) {
    return kernel ? kernel->info : NULL;
}

kiln_module *kiln_kernel_module(const kiln_kernel *kernel) {
    if (!kernel) return NULL;
    return kernel->module->owner ? kernel->module->owner : kernel->module;
}

const kiln_image *kiln_kernel_image(const kiln_kernel *kernel) {
    return kernel ? kernel->module->image : NULL;
}

kiln_status kiln_kernel_cuda_handles(kiln_kernel *kernel, void **function, void **module) {
    if (function) *function = NULL;
    if (module) *module = NULL;
    REQUIRE(kernel);
    TRY(ON_DEVICE(kernel->module->device, kernel_prepare(kernel)));
    if (function) *function = kernel->function;
    if (module) *module = kernel->module->handles[kernel->info->code];
    return KILN_OK;
}

kiln_status kernel_allow_shared(kiln_kernel *kernel, size_t bytes) {
    if (bytes <= kernel->dynamic_shared_limit) return KILN_OK;
    const kiln_device *device = kernel->module->device;
    size_t most = device->info.max_block_shared_bytes;
    if (bytes > most - kernel->static_shared_bytes)
        return fail(KILN_ERROR_ARGUMENT,
                    "%s: %zu bytes of dynamic shared memory and its %zu static ones are more than "
                    "the %zu that a block can have on %s",
                    kernel->info->name, bytes, kernel->static_shared_bytes, most, device->model);
    CUresult result = CUDA_SUCCESS;
    lock_take(LOCK_MODULE);
    if (bytes > kernel->dynamic_shared_limit) {
        result = driver.cuFuncSetAttribute(
            kernel->function, CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, (int)bytes);
        if (!result) kernel->dynamic_shared_limit = bytes;
    }
    lock_drop(LOCK_MODULE);
    return driver_check(result, "raising a kernel's limit on shared memory");
}

kiln_status kernel_set_carveout(kiln_kernel *kernel, uint32_t carveout) {
    if (carveout > 100)
        return fail(KILN_ERROR_ARGUMENT, "%s: the carveout is a percentage, and cannot be %u",
                    kernel->info->name, carveout);

    lock_take(LOCK_MODULE);
    CUresult result = driver.cuFuncSetAttribute(
        kernel->function, CU_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT,
        carveout ? (int)carveout : CU_SHAREDMEM_CARVEOUT_DEFAULT);
    if (!result) kernel->carveout = carveout;
    lock_drop(LOCK_MODULE);
    return driver_check(result, "setting a kernel's carveout");
}

static kiln_status measure(kiln_kernel *kernel, size_t shared_bytes, kiln_kernel_usage *usage) {
    TRY(kernel_prepare(kernel));
    TRY(kernel_allow_shared(kernel, shared_bytes));
    if (!usage->block_threads) usage->block_threads = kernel_default_block(kernel);
    int registers = 0, local = 0, blocks = 0;
    CUresult result =
        driver.cuFuncGetAttribute(&registers, CU_FUNC_ATTRIBUTE_NUM_REGS, kernel->function);
    if (!result)
        result =
            driver.cuFuncGetAttribute(&local, CU_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES, kernel->function);
    if (!result && usage->block_threads <= kernel->max_block_threads)
        result = driver.cuOccupancyMaxActiveBlocksPerMultiprocessor(
            &blocks, kernel->function, (int)usage->block_threads, shared_bytes);
    usage->registers = (uint32_t)registers;
    usage->max_block_threads = kernel->max_block_threads;
    usage->blocks_per_multiprocessor = (uint32_t)blocks;
    usage->static_shared_bytes = kernel->static_shared_bytes;
    usage->local_bytes = (size_t)local;
    return driver_check(result, "kiln_kernel_get_usage");
}

kiln_status kiln_kernel_get_usage(kiln_kernel *kernel, uint32_t block_threads, size_t shared_bytes,
                                  kiln_kernel_usage *usage) {
    REQUIRE(kernel);
    REQUIRE(usage);
    kiln_kernel_usage ours = {.block_threads = block_threads};
    TRY(ON_DEVICE(kernel->module->device, measure(kernel, shared_bytes, &ours)));
    return sized_write(usage, &ours, sizeof ours, "kiln_kernel_usage");
}
