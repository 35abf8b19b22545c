/* The real NVRTC and nvJitLink build every ready-made kernel, with no GPU. */
#include "builtin/programs.h"
#include "support.h"

static void check_build(recipe wanted, const char *arch) {
    kiln_program *program;
    kiln_image *image;
    assert_ok(kiln_program_create(&program));
    assert_ok(recipe_describe(&wanted, program));
    assert_ok(kiln_image_build(program, arch, &image));
    const kiln_image_info *info = kiln_image_get_info(image);
    assert_string_equal(info->log, "");
    const kiln_target *target = info->targets[0];
    assert_string_equal(target->arch, arch);
    assert_int_equal(target->code_count, 1);
    assert_memory_equal(target->codes[0]->cubin, "\177ELF", 4);
    assert_int_equal(target->kernel_count, 1);
    assert_string_equal(target->kernels[0]->name, wanted.kernel);
    kiln_image_destroy(image);
    kiln_program_destroy(program);
}

static void every_kernel_builds(void **arch) {
    for (unsigned i = 0; i < USUAL_RECIPES; i++)
        check_build(usual_recipe(i), *arch);
}

static void unusual_block_sizes_build(void **state) {
    (void)state;
    check_build(nonces_recipe(1), "sm_75");
    check_build(nonces_recipe(33), "sm_75");
    check_build(nonces_recipe(1024), "sm_75");
}

#define FOR_ARCH(arch) \
    { \
        .name = "every_kernel_builds_for_" arch, .test_func = every_kernel_builds, \
        .initial_state = (arch) \
    }

int main(void) {
    const struct CMUnitTest tests[] = {
        FOR_ARCH("sm_75"),  FOR_ARCH("sm_80"),
        FOR_ARCH("sm_86"),  FOR_ARCH("sm_89"),
        FOR_ARCH("sm_90"),  FOR_ARCH("sm_100"),
        FOR_ARCH("sm_120"), cmocka_unit_test(unusual_block_sizes_build),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
