/* A program written for Kiln 1.0.0. It must work, unchanged, with every later release.
 *
 *     consumer BUNDLE [gpu | rehearse]
 *
 * "rehearse" makes the GPU's calls without checking what the kernels computed. */
#include <kiln/builtin.h>
#include <kiln/dynload.h>
#include <kiln/kiln.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define EXPECT(condition) expect(condition, #condition)
#define OK(call) expect((call) == KILN_OK, #call)

static int kernels_run;

static void expect(int holds, const char *what) {
    if (holds) return;
    printf("failed: %s\n%s\n", what, kiln_last_error());
    exit(1);
}

static void count_message(void *user, kiln_log_level level, const char *text) {
    *(int *)user += level == KILN_LOG_ERROR && *text;
}

static void versions_and_errors(void) {
    EXPECT(kiln_version() >= 10000);
    int failures = 0;
    kiln_device *device;
    kiln_set_log(count_message, &failures, KILN_LOG_ERROR);
    EXPECT(kiln_device_get("abacus", &device) == KILN_ERROR_ARGUMENT && !device);
    EXPECT(strstr(kiln_last_error(), "abacus") && failures == 1);
    kiln_set_log(NULL, NULL, 0);
    EXPECT(strcmp(kiln_status_name(KILN_ERROR_LINK), "KILN_ERROR_LINK") == 0);

    kiln_compiler_info compiler = {.size = sizeof compiler};
    OK(kiln_compiler_get_info(&compiler));
    EXPECT(compiler.version >= 12000 && strstr(compiler.nvrtc, "nvrtc"));
    kiln_cache_info cache = {.size = sizeof cache};
    OK(kiln_cache_clear());
    OK(kiln_cache_get_info(&cache));
    EXPECT(cache.folder && !cache.problem && cache.entries == 0 && cache.byte_limit > 0);

    kiln_dynload api;
    OK(kiln_dynload_open(&api, NULL));
    EXPECT(api.kiln_version() == kiln_version());
    kiln_dynload_close(&api);
}

static void ready_made(const char *name, int check) {
    kiln_device *device;
    kiln_device_info info = {.size = sizeof info};
    OK(kiln_device_get(name, &device));
    OK(kiln_device_get_info(device, &info));
    EXPECT(strcmp(info.name, name) == 0 && info.multiprocessors > 0);

    int32_t numbers[] = {5, -7};
    float sums[] = {1.5F};
    uint8_t digest[KILN_DIGEST_BYTES];
    static uint8_t zeros[64], nonce[KILN_NONCE_BYTES];
    OK(kiln_double_i32_with(device, numbers, numbers, 2,
                            KILN_BUILTIN_OPTIONS(.memory_limit = 1 << 20)));
    OK(kiln_add_f32(device, sums, sums, sums, 1));
    OK(kiln_shabal256(device, zeros, sizeof zeros, 1, digest));
    OK(kiln_nonces(device, 1234, 4321, 1, KILN_POC1, nonce));
    if (!check) return;
    EXPECT(numbers[0] == 10 && numbers[1] == -14 && sums[0] == 3);
    EXPECT(memcmp(digest, "\xda\x8f\x08\xc0", 4) == 0 && memcmp(nonce, "\x46\xc7\xa9\x96", 4) == 0);
}

static kiln_program *own_program(void) {
    kiln_program *program;
    OK(kiln_program_create(&program));
    OK(kiln_program_add_header(program, "pair.h", "struct pair { int a; double b; };"));
    OK(kiln_program_add_source(program, "own.cu",
                               "#include \"pair.h\"\n"
                               "template <int N> __global__ void sum(pair p, double *out) {\n"
                               "    *out = p.a + p.b + N + EXTRA;\n"
                               "}\n"
                               "int main() { sum<1><<<1, 1>>>({}, nullptr); }\n"));
    OK(kiln_program_add_option(program, "-DEXTRA=100"));
    OK(kiln_program_add_option(program, "--layouts"));
    OK(kiln_program_add_kernel(program, "sum<10>"));
    return program;
}

static void build_without_a_gpu(const kiln_program *program) {
    kiln_image *image, *copy;
    OK(kiln_image_build(program, "sm_80", &image));
    const kiln_image_info *info = kiln_image_get_info(image);
    EXPECT(info->cache == KILN_CACHE_MISS && info->target_count == 1);
    OK(kiln_image_from_memory(info->bundle, info->bundle_size, &copy));
    kiln_image_destroy(image);

    const kiln_target *target = kiln_image_get_info(copy)->targets[0];
    const kiln_kernel_info *sum;
    OK(kiln_target_kernel(target, "sum<10>", &sum));
    EXPECT(strcmp(target->arch, "sm_80") == 0 && target->codes[sum->code]->cubin_size > 0);
    EXPECT(strcmp(sum->signature, "sum<10>(pair, double *)") == 0 && sum->packed_size == 24);
    const kiln_type *pair = sum->params[0]->type, *pointer = sum->params[1]->type;
    EXPECT(pair->kind == KILN_KIND_STRUCT && pair->field_count == 2);
    EXPECT(strcmp(pair->fields[1]->name, "b") == 0 && pair->fields[1]->offset == 8);
    EXPECT(pointer->kind == KILN_KIND_POINTER && pointer->element->kind == KILN_KIND_FLOAT64);
    EXPECT(kiln_target_kernel(target, "sum", &sum) == KILN_ERROR_NAME);
    kiln_image_destroy(copy);
}

static void launch_own_kernel(const kiln_program *program) {
    kiln_module *module;
    kiln_kernel *sum;
    double *out;
    OK(kiln_module_build(NULL, program, &module));
    OK(kiln_module_kernel(module, "sum<10>", &sum));
    kiln_module_destroy(module);
    OK(kiln_alloc_pinned(NULL, 4 * sizeof *out, (void **)&out));

    struct sum_args {
        struct {
            int a;
            double b;
        } p;
        double *out;
    } args = {{1, 0.5}, out + 1};
    kiln_shape one = kiln_grid(1, 1);
    OK(KILN_LAUNCH(sum, &one, KILN_STRUCT(args.p), out));
    OK(kiln_launch_packed(sum, &one, &args, sizeof args));
    args.out++;
    struct flat {
        kiln_flat_launch start;
        struct sum_args args;
    } flat = {{sum, offsetof(struct flat, args), sizeof args, one}, args};
    OK(kiln_launch_flat(&flat.start));
    args.out++;
    OK(kiln_launch_unchecked(sum, &one, (void *[]){&args.p, &args.out}));
    EXPECT(KILN_LAUNCH(sum, &one, KILN_STRUCT(args.p), 5) == KILN_ERROR_ARGUMENT);
    OK(kiln_device_synchronize(NULL));
    for (int i = 0; i < 4; i++)
        EXPECT(!kernels_run || out[i] == 111.5);

    kiln_kernel_usage usage = {.size = sizeof usage};
    OK(kiln_kernel_get_usage(sum, 64, 0, &usage));
    EXPECT(usage.block_threads == 64 && usage.max_block_threads >= 64);
    OK(kiln_free(out));
    kiln_kernel_destroy(sum);
}

static void launch_stored_kernel(const kiln_image *stored) {
    kiln_module *module;
    kiln_kernel *scale;
    kiln_stream stream;
    kiln_event done;
    float values[] = {1, 2}, offset = 0.5F, *on_gpu;
    OK(kiln_module_load(NULL, stored, &module));
    OK(kiln_module_kernel(module, "scale<3>", &scale));
    OK(kiln_stream_create(NULL, &stream));
    OK(kiln_event_create(NULL, &done));
    OK(kiln_alloc(NULL, sizeof values, (void **)&on_gpu));
    if (kernels_run) OK(kiln_module_write(module, "offset", &offset, sizeof offset, stream));
    OK(kiln_copy(NULL, on_gpu, values, sizeof values, stream));
    OK(KILN_LAUNCH(scale, KILN_SHAPE(.threads = 2, .stream = stream), on_gpu, on_gpu, 2));
    OK(kiln_event_record(NULL, done, stream));
    OK(kiln_stream_wait(NULL, NULL, done));
    OK(kiln_copy(NULL, values, on_gpu, sizeof values, NULL));
    EXPECT(!kernels_run || (values[0] == 3.5F && values[1] == 6.5F));

    kiln_texture texture;
    kiln_texture_options options = {.size = sizeof options,
                                    .data = values,
                                    .width = 2,
                                    .kind = KILN_KIND_FLOAT32,
                                    .address_mode = KILN_ADDRESS_ZERO};
    OK(kiln_texture_create(NULL, &options, &texture));
    kiln_texture_destroy(NULL, texture);
    OK(kiln_free(on_gpu));
    kiln_event_destroy(done);
    kiln_stream_destroy(stream);
    kiln_kernel_destroy(scale);
    kiln_module_destroy(module);
}

int main(int argc, char **argv) {
    EXPECT(argc > 1);
    versions_and_errors();
    ready_made("cpu", 1);
    kiln_program *program = own_program();
    build_without_a_gpu(program);
    kiln_image *stored;
    OK(kiln_image_open(argv[1], &stored));
    const kiln_image_info *info = kiln_image_get_info(stored);
    EXPECT(info->target_count == 2 && strcmp(info->targets[1]->variables[0]->name, "offset") == 0);
    if (argc > 2) {
        kernels_run = strcmp(argv[2], "gpu") == 0;
        ready_made("cuda:0", kernels_run);
        launch_own_kernel(program);
        launch_stored_kernel(stored);
    }
    kiln_image_destroy(stored);
    kiln_program_destroy(program);
    puts("ok");
    return 0;
}
