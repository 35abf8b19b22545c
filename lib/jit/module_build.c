/* From source to a module or a kernel in one call, written on the public interface. */
#include "base/error.h"

kiln_status kiln_module_build(kiln_device *device, const kiln_program *program,
                              kiln_module **module) {
    REQUIRE_RESULT(module);
    REQUIRE(program);

    if (!device) TRY(kiln_device_get(NULL, &device));
    kiln_device_info info = {.size = sizeof info};
    TRY(kiln_device_get_info(device, &info));

    /* On the CPU the load fails, but only after the source has had its errors shown. */
    kiln_image *image;
    TRY(kiln_image_build(program, info.arch, &image));
    kiln_status status = kiln_module_load(device, image, module);
    kiln_image_destroy(image);
    return status;
}

kiln_status kiln_kernel_build(kiln_device *device, const char *source, const char *name,
                              kiln_kernel **kernel) {
    REQUIRE_RESULT(kernel);
    REQUIRE(source);
    REQUIRE(name);

    kiln_program *program;
    kiln_module *module = NULL;
    TRY(kiln_program_create(&program));
    kiln_status status = kiln_program_add_source(program, "source.cu", source);
    if (status == KILN_OK) status = kiln_program_add_kernel(program, name);
    if (status == KILN_OK) status = kiln_module_build(device, program, &module);
    if (status == KILN_OK) status = kiln_module_kernel(module, name, kernel);

    kiln_module_destroy(module);
    kiln_program_destroy(program);
    return status;
}
