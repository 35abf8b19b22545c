/* A program written for what Kiln 1.1.0 added. It must work, unchanged, with every later release.
 *
 *     consumer BUNDLE [gpu | rehearse]
 *
 * "rehearse" makes the GPU's calls without checking what the kernels computed. */
#include <kiln/dynload.h>
#include <kiln/kiln.h>
#include <kiln/progress.h>
#include <kiln/tune.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define EXPECT(condition) expect(condition, #condition)
#define OK(call) expect((call) == KILN_OK, #call)

static int kernels_run;
static kiln_program *program;
static int32_t *cell;

static void expect(int holds, const char *what) {
    if (holds) return;
    printf("failed: %s\n%s\n", what, kiln_last_error());
    exit(1);
}

static void an_instance_of_a_background_build(void) {
    kiln_device_info gpu = {.size = sizeof gpu};
    kiln_build *build;
    kiln_image *image;
    kiln_module *module;
    kiln_kernel *add;
    OK(kiln_device_get_info(NULL, &gpu));
    OK(kiln_build_start(program, gpu.arch, &build));
    OK(kiln_build_wait(build, &image));
    EXPECT(kiln_build_is_done(build));
    kiln_build_destroy(build);

    OK(kiln_module_load(NULL, image, &module));
    OK(kiln_module_kernel(module, "add<5>", &add));
    EXPECT(kiln_kernel_image(add) && kiln_kernel_image(add) != image);

    int32_t *converted = NULL;
    const kiln_type *pointer = kiln_kernel_get_info(add)->params[0]->type;
    OK(kiln_arg_convert(NULL, pointer, (kiln_arg[]){KILN_ARG(cell)}, NULL, &converted));
    EXPECT(converted == cell);

    const kiln_shape *shape = KILN_SHAPE(.grid = {1}, .block = {1}, .flags = KILN_SHAPE_DEPENDENT,
                                         .priority = -1, .carveout = 50);
    kiln_timing timing = {.size = sizeof timing, .launches = 3, .flags = KILN_TIMING_COLD_L2};
    *cell = 0;
    OK(kiln_launch_timed(add, shape, KILN_ARGS(cell), &timing));
    EXPECT(timing.fastest <= timing.median && timing.median <= timing.slowest);
    OK(kiln_device_synchronize(NULL));
    EXPECT(kiln_stream_is_done(NULL, NULL) && (!kernels_run || *cell == 20));

    kiln_kernel_destroy(add);
    kiln_module_destroy(module);
    kiln_image_destroy(image);
}

static int32_t all_but_three(void *user, const kiln_trial *trial, kiln_shape *shape) {
    (void)user;
    shape->grid.x = shape->block.x = 1;
    return trial->numbers[0] != 3;
}

static void a_tuning(void) {
    const kiln_knob knob = {"N", (const char *const[]){"1", "2", "3", NULL}, 0};
    const kiln_output output = {cell, 1, KILN_KIND_INT32, &(int32_t){2}};
    const kiln_tune_options options = {.size = sizeof options,
                                       .kernel = "add<N>",
                                       .knobs = &knob,
                                       .knob_count = 1,
                                       .rule = all_but_three,
                                       .args = (kiln_arg[]){KILN_ARG(cell)},
                                       .arg_count = 1,
                                       .outputs = &output,
                                       .output_count = 1,
                                       .budget_seconds = 600,
                                       .key = "one",
                                       .flags = KILN_TUNE_AGAIN,
                                       .progress = kiln_show_progress};
    const kiln_tuning *tuning;
    *cell = 0;
    EXPECT(kiln_tune(NULL, program, &options, &tuning) ==
           (kernels_run ? KILN_OK : KILN_ERROR_ARGUMENT));
    EXPECT(*cell == 0);
    if (!kernels_run) return;

    EXPECT(tuning->is_done && tuning->trial_count == 2 && !strcmp(tuning->best->label, "N=2"));
    EXPECT(tuning->trials[0]->outcome == KILN_OUTCOME_WRONG && tuning->trials[0]->problem);
    kiln_tuning_destroy(tuning);
}

static void features(void) {
    size_t bytes;
    OK(kiln_device_set_limit(NULL, KILN_LIMIT_STACK, 4096));
    OK(kiln_device_get_limit(NULL, KILN_LIMIT_STACK, &bytes));
    EXPECT(bytes == 4096);

    int32_t texels[] = {3, 4}, seen[2];
    kiln_texture texture;
    kiln_surface surface;
    kiln_texture_options row = {sizeof row, texels, 2, .kind = KILN_KIND_INT32,
                                .flags = KILN_TEXTURE_WRITABLE};
    OK(kiln_texture_create(NULL, &row, &texture));
    OK(kiln_texture_surface(NULL, texture, &surface));
    OK(kiln_texture_read(NULL, texture, seen, sizeof seen, NULL));
    EXPECT(surface && (!kernels_run || seen[1] == 4));
    kiln_texture_destroy(NULL, texture);

    kiln_tensor_map map;
    kiln_tensor_map_options array = {.size = sizeof array,
                                     .data = cell,
                                     .kind = KILN_KIND_INT32,
                                     .rank = 1,
                                     .extents = {16},
                                     .box = {4},
                                     .l2_fetch_bytes = 64};
    kiln_status status = kiln_tensor_map_init(NULL, &array, &map);
    EXPECT(status == KILN_OK || status == KILN_ERROR_UNSUPPORTED); /* Before sm_90. */
}

int main(int count, char **words) {
    kernels_run = count > 2 && strcmp(words[2], "gpu") == 0;
    kiln_dynload api;
    OK(kiln_dynload_open(&api, NULL));
    EXPECT(api.kiln_version() >= 10100 && api.kiln_tune);
    kiln_dynload_close(&api);

    const char *source = "template <int N> __global__ void add(int *p) { *p += N; }";
    OK(kiln_program_create(&program));
    OK(kiln_program_add_source(program, "add.cu", source));
    OK(kiln_alloc_managed(NULL, 64, (void **)&cell));
    an_instance_of_a_background_build();
    a_tuning();
    features();

    OK(kiln_free(cell));
    kiln_program_destroy(program);
    puts("ok");
}
