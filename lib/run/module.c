#include "run/module.h"

#include "image/arch.h"
#include "image/image.h"
#include "nvidia/toolkit.h"
#include "os/thread.h"

#include <stdlib.h>

typedef struct instance {
    struct instance *next;
    kiln_kernel *kernel;
    kiln_module *code; /* NULL if the kernel was there under another name. */
    char name[];
} instance;

static CUresult unload_codes(const kiln_module *module, size_t count) {
    CUresult first_failure = CUDA_SUCCESS;
    for (size_t i = 0; i < count; i++) {
        CUresult result = driver.cuModuleUnload(module->handles[i]);
        if (!first_failure) first_failure = result;
    }
    return first_failure;
}

/* With the context current and LOCK_MODULE held. After a reset the old handles are just dropped. */
static kiln_status load_codes(kiln_module *module) {
    const kiln_target *target = module->target;
    kiln_device *device = module->device;
    if (module->context_id == device->context_id) return KILN_OK;
    bool use_cubin = !module->uses_ptx;
    for (size_t i = 0; i < target->code_count; i++) {
        const kiln_code *code = target->codes[i];
        CUresult result =
            driver.cuModuleLoadData(&module->handles[i], use_cubin ? code->cubin : code->ptx);
        if (result) {
            unload_codes(module, i);
            module->was_refused = result == CUDA_ERROR_NO_BINARY_FOR_GPU;
            return driver_failure(result, "loading %s for %s from CUDA " VERSION_FORMAT " on %s",
                                  use_cubin ? "a cubin" : "PTX", target->arch,
                                  VERSION_PARTS(target->compiler_version), device->name);
        }
    }
    module->context_id = device->context_id;
    return KILN_OK;
}

static void explain_no_target(arena *a, void *context) {
    const kiln_module *module = context;
    string_list archs = {0};
    for (size_t i = 0; i < module->image->info.target_count; i++)
        PUSH(a, archs, module->image->info.targets[i]->arch);
    arena_throw(a, KILN_ERROR_UNSUPPORTED,
                "the image has code for %s, none of which runs on %s (%s). Build it with --arch %s",
                text_join(a, archs, ", "), module->device->model, module->device->arch,
                module->device->arch);
}

static kiln_status load_choice(kiln_device *device, const kiln_image *image, arch_choice choice,
                               kiln_module **module, bool *was_refused) {
    const kiln_target *target = choice.target;
    if (target->compiler_version / 1000 > driver.version / 1000)
        return fail(KILN_ERROR_UNSUPPORTED,
                    "this code is from NVRTC " VERSION_FORMAT
                    ", but the driver runs only CUDA " VERSION_FORMAT
                    ". Update the driver, or build with the NVRTC from\n  %s",
                    VERSION_PARTS(target->compiler_version), VERSION_PARTS(driver.version),
                    toolkit_install_command(driver.version / 1000));
    kiln_module *made = calloc(1, sizeof *made + target->kernel_count * sizeof(kiln_kernel) +
                                      target->code_count * sizeof(CUmodule));
    if (!made) return fail_out_of_memory();
    made->references = 1;
    made->device = device;
    made->image = image_retain(image);
    made->target = target;
    made->uses_ptx = choice.uses_ptx;
    made->handles = (CUmodule *)(made->kernels + target->kernel_count);
    for (size_t i = 0; i < target->kernel_count; i++) {
        made->kernels[i].module = made;
        made->kernels[i].info = target->kernels[i];
    }
    kiln_status status = ON_DEVICE(device, load_codes(made));
    *was_refused = made->was_refused;
    if (status == KILN_OK)
        *module = made;
    else
        kiln_module_destroy(made);
    return status;
}

kiln_status kiln_module_load(kiln_device *device, const kiln_image *image, kiln_module **module) {
    REQUIRE_RESULT(module);
    REQUIRE(image);
    TRY(device_resolve_gpu(&device, "your own kernels"));
    for (size_t rank = 0;; rank++) {
        arch_choice choice = arch_choose(&image->info, device->arch_number, rank);
        if (!choice.target)
            return arena_scoped(explain_no_target,
                                &(kiln_module){.device = device, .image = (kiln_image *)image});

        bool was_refused = false, was_muted = error_mute(true);
        kiln_status status = load_choice(device, image, choice, module, &was_refused);
        error_mute(was_muted);
        if (!was_refused) return status == KILN_OK ? KILN_OK : fail_again(status);
    }
}

/* A garbage collector may get here during a capture, which in any other mode would then fail. */
static CUresult unload(const void *context) {
    const kiln_module *module = context;
    unsigned mode = CU_STREAM_CAPTURE_MODE_RELAXED;
    bool is_relaxed = driver.cuThreadExchangeStreamCaptureMode(&mode) == CUDA_SUCCESS;
    CUresult result = unload_codes(module, module->target->code_count);
    if (is_relaxed) driver.cuThreadExchangeStreamCaptureMode(&mode);
    return result;
}

void kiln_module_destroy(kiln_module *module) {
    if (!module || --module->references) return;
    if (module->context_id && !module->is_captured) {
        driver_note_release(device_release(module->device, module->context_id, unload, module),
                            "a module");
        devices_forget_reached(); /* Its variables are gone. */
    }
    for (instance *each = module->instances, *next; each; each = next) {
        next = each->next;
        kiln_module_destroy(each->code);
        free(each);
    }
    kiln_image_destroy(module->image);
    free(module);
}

const kiln_image *kiln_module_image(const kiln_module *module) {
    return module ? module->image : NULL;
}

const kiln_target *kiln_module_target(const kiln_module *module) {
    return module ? module->target : NULL;
}

kiln_device *kiln_module_device(const kiln_module *module) {
    return module ? module->device : NULL;
}

static kiln_status find_function(kiln_kernel *kernel) {
    kiln_module *module = kernel->module;
    TRY(load_codes(module));
    if (kernel->context_id == module->context_id) return KILN_OK;
    CUfunction function;
    int threads = 0, fixed = 0, dynamic = 0;
    CUresult result = driver.cuModuleGetFunction(&function, module->handles[kernel->info->code],
                                                 kernel->info->symbol);
    if (!result)
        result =
            driver.cuFuncGetAttribute(&threads, CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK, function);
    if (!result)
        result = driver.cuFuncGetAttribute(&fixed, CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES, function);
    if (!result)
        result = driver.cuFuncGetAttribute(
            &dynamic, CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, function);
    if (result) return driver_failure(result, "loading the kernel %s", kernel->info->name);
    kernel->function = function;
    kernel->max_block_threads = (uint32_t)threads;
    kernel->static_shared_bytes = (size_t)fixed;
    kernel->dynamic_shared_limit = (size_t)dynamic;
    kernel->carveout = 0;
    kernel->context_id = module->context_id;
    return KILN_OK;
}

kiln_status kernel_resolve(kiln_kernel *kernel) {
    lock_take(LOCK_MODULE);
    kiln_status status = find_function(kernel);
    lock_drop(LOCK_MODULE);
    return status;
}

static kiln_kernel *kernel_of(kiln_module *module, const kiln_kernel_info *info) {
    kiln_kernel *found = module->kernels;
    while (found->info != info)
        found++;
    return found;
}

static kiln_status take(kiln_module *module, kiln_kernel *found, kiln_kernel **kernel) {
    TRY(ON_DEVICE(module->device, kernel_prepare(found)));
    module->references++;
    *kernel = found;
    return KILN_OK;
}

kiln_status module_take_kernel(kiln_module *module, const kiln_kernel_info *info,
                               kiln_kernel **kernel) {
    return take(module, kernel_of(module, info), kernel);
}

kiln_status module_take_instance(kiln_module *module, const char *name, kiln_kernel **kernel) {
    lock_take(LOCK_MODULE);
    const instance *found = module->instances;
    while (found && !text_equal(found->name, name))
        found = found->next;
    lock_drop(LOCK_MODULE);

    *kernel = NULL;
    return found ? take(module, found->kernel, kernel) : KILN_OK;
}

static bool is_same_kernel(const kiln_kernel *kernel, const kiln_kernel_info *info) {
    return text_equal(kernel->info->symbol, info->symbol) &&
           text_equal(kernel->info->file, info->file);
}

/* `k<4>` and `k<2 * 2>` are one kernel, with one copy of its static variables. */
static kiln_kernel *same_kernel(kiln_module *module, const kiln_kernel_info *info) {
    for (size_t i = 0; i < module->target->kernel_count; i++)
        if (is_same_kernel(&module->kernels[i], info)) return &module->kernels[i];
    for (const instance *each = module->instances; each; each = each->next)
        if (is_same_kernel(each->kernel, info)) return each->kernel;
    return NULL;
}

kiln_status module_add_instance(kiln_module *module, const char *name, const kiln_image *image) {
    const kiln_kernel_info *info;
    kiln_module *code;
    TRY(kiln_target_kernel(image->info.targets[0], name, &info));
    TRY(kiln_module_load(module->device, image, &code));

    instance *made = calloc(1, sizeof *made + strlen(name) + 1);
    if (!made) {
        kiln_module_destroy(code);
        return fail_out_of_memory();
    }
    memcpy(made->name, name, strlen(name) + 1);
    code->owner = module;

    lock_take(LOCK_MODULE);
    kiln_kernel *known = same_kernel(module, info);
    made->kernel = known ? known : kernel_of(code, info);
    made->code = known ? NULL : code;
    made->next = module->instances;
    module->instances = made;
    lock_drop(LOCK_MODULE);

    if (known) kiln_module_destroy(code);
    return KILN_OK;
}

static kiln_status locate(kiln_module *module, const kiln_variable_info *variable,
                          CUdeviceptr *address, size_t *bytes) {
    lock_take(LOCK_MODULE);
    kiln_status status = load_codes(module);
    lock_drop(LOCK_MODULE);
    TRY(status);
    CUresult result =
        driver.cuModuleGetGlobal(address, bytes, module->handles[variable->code], variable->symbol);
    return result ? driver_failure(result, "finding the variable %s", variable->name) : KILN_OK;
}

kiln_status kiln_module_variable(kiln_module *module, const char *name, void **address,
                                 size_t *bytes) {
    if (address) *address = NULL;
    if (bytes) *bytes = 0;
    REQUIRE(module);
    REQUIRE(name);
    const kiln_variable_info *variable;
    TRY(target_variable(module->target, name, &variable));
    CUdeviceptr found = 0;
    size_t size = 0;
    TRY(ON_DEVICE(module->device, locate(module, variable, &found, &size)));
    if (address) *address = device_pointer(found);
    if (bytes) *bytes = size;
    return KILN_OK;
}

static kiln_status whole_variable(kiln_module *module, const char *name, size_t bytes,
                                  void **address) {
    size_t size;
    TRY(kiln_module_variable(module, name, address, &size));
    if (bytes == size) return KILN_OK;
    return fail(KILN_ERROR_ARGUMENT, "the variable %s has %zu bytes, not %zu", name, size, bytes);
}

kiln_status kiln_module_write(kiln_module *module, const char *name, const void *from, size_t bytes,
                              kiln_stream stream) {
    void *address;
    TRY(whole_variable(module, name, bytes, &address));
    return kiln_copy(module->device, address, from, bytes, stream);
}

kiln_status kiln_module_read(kiln_module *module, const char *name, void *to, size_t bytes,
                             kiln_stream stream) {
    void *address;
    TRY(whole_variable(module, name, bytes, &address));
    return kiln_copy(module->device, to, address, bytes, stream);
}
