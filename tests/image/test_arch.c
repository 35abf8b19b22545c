/* Which code a GPU is given, against NVIDIA's rules of compatibility. */
#include "image/arch.h"
#include "made_up.h"

/* For each architecture of CUDA 12 and 13, the GPUs that run its cubins. */
static const struct {
    unsigned code, gpus[3];
} rules[] = {
    {50, {50, 52}},    {52, {52}},        {53, {53}},   {60, {60, 61}},    {61, {61}},
    {62, {62}},        {70, {70, 75}},    {72, {72}},   {75, {75}},        {80, {80, 86, 89}},
    {86, {86, 89}},    {87, {87}},        {88, {88}},   {89, {89}},        {90, {90}},
    {100, {100, 103}}, {101, {101, 110}}, {103, {103}}, {110, {101, 110}}, {120, {120, 121}},
    {121, {121}},
};

static void every_cubin_runs_on_just_its_gpus(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(rules); i++) {
        for (size_t j = 0; j < COUNT_OF(rules); j++) {
            unsigned code = rules[i].code, gpu = rules[j].code;
            const unsigned *gpus = rules[i].gpus;
            bool runs = gpu == gpus[0] || gpu == gpus[1] || gpu == gpus[2];
            bool is_same_gpu = code == gpu || (code == 101 && runs) || (code == 110 && runs);
            assert_int_equal(arch_cubin_runs((gpu_arch){code, ""}, gpu), runs);
            assert_int_equal(arch_cubin_runs((gpu_arch){code, "f"}, gpu), runs);
            assert_int_equal(arch_cubin_runs((gpu_arch){code, "a"}, gpu), is_same_gpu);
        }
    }
}

static void a_cubin_that_may_run_comes_after_ptx(void **state) {
    (void)state;
    kiln_image *image = made_up_image((made_up){.archs = "sm_75+ sm_86 sm_87"});
    const kiln_image_info *info = kiln_image_get_info(image);
    static const char *const for_orin[] = {"sm_87", "sm_75", "sm_86"};
    for (size_t rank = 0; rank < COUNT_OF(for_orin); rank++) {
        assert_string_equal(arch_choose(info, 87, rank).target->arch, for_orin[rank]);
        assert_int_equal(arch_choose(info, 87, rank).uses_ptx, rank == 1);
    }
    assert_null(arch_choose(info, 87, COUNT_OF(for_orin)).target);
    assert_string_equal(arch_best_target(info, 89)->arch, "sm_86");
    kiln_image_destroy(image);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_cubin_runs_on_just_its_gpus),
        cmocka_unit_test(a_cubin_that_may_run_comes_after_ptx),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
