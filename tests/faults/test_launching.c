/* Faults from starting the driver to launching. The stand-in runs no kernel, so a result is what
 * the copies carried and what the last launch was given. */
#include "made_up.h"
#include "run/device.h"
#include "sweep.h"

#include <kiln/builtin.h>

#include <stdlib.h>

static void add_launches(hasher *result, int launches_before) {
    int launches = stand_in.launches - launches_before;
    hasher_add(result, &launches, sizeof launches);
    hasher_add(result, stand_in.launch.grid, sizeof stand_in.launch.grid);
    hasher_add(result, &stand_in.launch.shared_bytes, sizeof stand_in.launch.shared_bytes);
}

/* ---- Every kind of handle ---- */

enum { MANY_PARAMETERS = 70 }; /* More than a launch holds on its stack. */
static kiln_image *image;

typedef struct handles {
    kiln_module *module;
    kiln_kernel *kernel;
    void *memory, *pinned, *managed, *on_cpu;
    kiln_stream stream;
    kiln_event start, end;
    kiln_texture texture;
} handles;

static kiln_status acquire(handles *h) {
    kiln_device *cpu;
    TRY(kiln_module_load(NULL, image, &h->module));
    TRY(kiln_module_kernel(h->module, "k", &h->kernel));
    TRY(kiln_alloc(NULL, 64, &h->memory));
    TRY(kiln_alloc_pinned(NULL, 64, &h->pinned));
    TRY(kiln_alloc_managed(NULL, 64, &h->managed));
    TRY(kiln_device_get("cpu", &cpu));
    TRY(kiln_alloc(cpu, 64, &h->on_cpu));
    TRY(kiln_stream_create(NULL, &h->stream));
    TRY(kiln_event_create(NULL, &h->start));
    TRY(kiln_event_create(NULL, &h->end));
    kiln_texture_options texels = {sizeof texels, &(int){1}, 1, .kind = KILN_KIND_INT32,
                                   .flags = KILN_TEXTURE_WRITABLE};
    return kiln_texture_create(NULL, &texels, &h->texture);
}

static kiln_status launch_in_each_way(const handles *h) {
    kiln_arg args[MANY_PARAMETERS];
    void *pointers[MANY_PARAMETERS], *addresses[MANY_PARAMETERS];
    for (int i = 0; i < MANY_PARAMETERS; i++) {
        pointers[i] = i % 2 ? h->memory : h->pinned;
        addresses[i] = &pointers[i];
        args[i] = KILN_ARG(pointers[i]);
    }
    kiln_shape shape = {sizeof shape, .threads = 1, .shared_bytes = 65536, .stream = h->stream};
    TRY(kiln_launch(h->kernel, &shape, args, MANY_PARAMETERS));
    TRY(kiln_launch_packed(h->kernel, &shape, pointers, sizeof pointers));
    kiln_module_device(h->module)->info.l2_bytes = 64; /* The stand-in really fills it. */
    kiln_timing timing = {sizeof timing, .launches = 2, .flags = KILN_TIMING_COLD_L2};
    TRY(kiln_launch_timed(h->kernel, &shape, args, MANY_PARAMETERS, &timing));
    shape.cluster.x = 16;
    return kiln_launch_unchecked(h->kernel, &shape, addresses);
}

static kiln_status use_features(const handles *h, hasher *result) {
    int texel = 0;
    size_t stack_bytes;
    kiln_surface surface;
    kiln_tensor_map map;
    kiln_tensor_map_options array = {sizeof array, h->memory, KILN_KIND_INT32, 1, {16}, .box = {4}};
    TRY(kiln_tensor_map_init(NULL, &array, &map));
    TRY(kiln_texture_surface(NULL, h->texture, &surface));
    TRY(kiln_texture_read(NULL, h->texture, &texel, sizeof texel, h->stream));
    TRY(kiln_device_set_limit(NULL, KILN_LIMIT_STACK, 4096));
    TRY(kiln_device_get_limit(NULL, KILN_LIMIT_STACK, &stack_bytes));
    hasher_add(result, &texel, sizeof texel);
    hasher_add(result, &stack_bytes, sizeof stack_bytes);
    return KILN_OK;
}

static kiln_status use(const handles *h, hasher *result) {
    int launches = stand_in.launches, value = 0;
    double seconds;
    size_t free_bytes;
    kiln_kernel_usage usage = {.size = sizeof usage};
    TRY(kiln_event_record(NULL, h->start, h->stream));
    TRY(kiln_fill(NULL, h->memory, 7, 64, h->stream));
    TRY(kiln_module_write(h->module, "counter", h->memory, sizeof value, h->stream));
    TRY(launch_in_each_way(h));
    TRY(use_features(h, result));
    TRY(kiln_module_read(h->module, "counter", &value, sizeof value, h->stream));
    TRY(kiln_event_record(NULL, h->end, h->stream));
    TRY(kiln_stream_wait(NULL, NULL, h->end));
    TRY(kiln_event_elapsed(NULL, h->start, h->end, &seconds));
    TRY(kiln_kernel_get_usage(h->kernel, 0, 0, &usage));
    TRY(kiln_device_available_bytes(NULL, &free_bytes));
    hasher_add(result, &value, sizeof value);
    hasher_add(result, &usage, sizeof usage);
    add_launches(result, launches);
    return kiln_device_synchronize(NULL);
}

static kiln_status first_failure(kiln_status first, kiln_status second) {
    return first ? first : second;
}

static kiln_status use_every_handle(hasher *result) {
    handles h = {0};
    kiln_status status = acquire(&h);
    if (!status) status = use(&h, result);
    kiln_module_destroy(h.module);
    kiln_stream_destroy(h.stream);
    kiln_texture_destroy(NULL, h.texture);
    kiln_event_destroy(h.start);
    kiln_event_destroy(h.end);
    kiln_kernel_destroy(h.kernel);
    status = first_failure(status, kiln_free(h.on_cpu));
    status = first_failure(status, kiln_free(h.managed));
    status = first_failure(status, kiln_free(h.pinned));
    return first_failure(status, kiln_free(h.memory));
}

static void every_kind_of_handle(void) {
    const kiln_type *params[MANY_PARAMETERS + 1] = {0};
    for (int i = 0; i < MANY_PARAMETERS; i++)
        params[i] = pointer_type(number_type(KILN_KIND_INT32));
    image = made_up_image((made_up){.params = params});
    sweep((scenario){.work = use_every_handle,
                     .least_faults = {[ALLOCATION] = 10, [LIBRARY_LOAD] = 1, [DRIVER_CALL] = 150},
                     .survives_exhaustion = true});
    kiln_image_destroy(image);
}

/* ---- Bound functions ---- */

#define SOURCE "__device__ int total;\n__global__ void add(int value) { total += value; }\n"

static kiln_bound_name kernels[] = {{"add", 0}, {0}}, variables[] = {{"total", 0}, {0}};
static kiln_binding binding = {
    sizeof binding, (const char *const[]){"--embedded", "add.cu", NULL},
    (const kiln_bound_file[]){{"add.cu", (const char *const[]){SOURCE, NULL}}, {0}}, kernels,
    .variables = variables};

static kiln_status call_bound_function(hasher *result) {
    int launches = stand_in.launches, value = 5;
    TRY(kiln_binding_launch(&binding, 0, KILN_SHAPE(.threads = 1), (const void *[]){&value}));
    add_launches(result, launches);
    return KILN_OK;
}

static void call_bound_function_once(void) {
    hasher ignored = hasher_start();
    assert_ok(call_bound_function(&ignored));
}

/* Does what `kiln bind --arch` does. */
static void bind_for(const char *arch) {
    kiln_program *program;
    assert_ok(kiln_program_create(&program));
    assert_ok(kiln_program_add_source(program, "add.cu", SOURCE));
    assert_ok(kiln_image_build(program, arch, &image));
    kiln_program_destroy(program);
    const kiln_image_info *info = kiln_image_get_info(image);
    kernels->fingerprint = info->targets[0]->kernels[0]->fingerprint;
    variables->fingerprint = info->targets[0]->variables[0]->fingerprint;
    binding.bundle = info->bundle;
    binding.bundle_size = info->bundle_size;
}

static void a_bound_function_from_its_bundle(void) {
    bind_for("sm_90");
    sweep((scenario){.work = call_bound_function,
                     .least_faults = {[ALLOCATION] = 15, [DRIVER_CALL] = 30},
                     .survives_exhaustion = true});
    kiln_image_destroy(image);
}

static void a_bound_function_from_its_source(void) {
    bind_for("sm_80");
    in_child(call_bound_function_once);
    sweep(
        (scenario){.work = call_bound_function,
                   .least_faults = {[ALLOCATION] = 50, [FILE_OPERATION] = 5, [DRIVER_CALL] = 30}});
    kiln_image_destroy(image);
}

/* ---- Ready-made calls ---- */

enum { BYTES = 4096, NONCES = 2, THREADED_BYTES = 64 << 20 };
static char *pageable, *pinned;

static kiln_status call_each(hasher *result) {
    int launches = stand_in.launches;
    const kiln_builtin_options *small = KILN_BUILTIN_OPTIONS(.memory_limit = BYTES);
    TRY(kiln_double_i32_with(NULL, (int32_t *)pinned, (int32_t *)pinned, BYTES / 8,
                             KILN_BUILTIN_OPTIONS(.memory_limit = BYTES / 2)));
    TRY(kiln_add_f32_with(NULL, (float *)pageable, (float *)pinned, (float *)pinned, 400, small));
    TRY(kiln_shabal256_varying(NULL, pageable, (uint64_t[]){0, 5, 70}, 2, pinned));
    TRY(kiln_nonces(NULL, 1, 0, NONCES, KILN_POC2, pageable));
    add_launches(result, launches);
    return KILN_OK;
}

static void allocate_arrays(void) {
    static char plain[NONCES * KILN_NONCE_BYTES];
    pageable = plain;
    assert_ok(kiln_alloc_pinned(NULL, BYTES, (void **)&pinned));
}

static void call_each_once(void) {
    hasher ignored = hasher_start();
    allocate_arrays();
    assert_ok(call_each(&ignored));
}

static void find_compiler(void) {
    assert_ok(kiln_compiler_get_info(&(kiln_compiler_info){.size = sizeof(kiln_compiler_info)}));
}

static void ready_made_calls(void) {
    find_compiler();
    in_child(call_each_once);
    sweep((scenario){allocate_arrays, call_each,
                     .least_faults = {[ALLOCATION] = 200, [DRIVER_CALL] = 200}});
}

/* Large arrays are copied by several threads, and the CPU hashes on several. */
static kiln_status call_on_threads(hasher *result) {
    enum { MESSAGES = 3, LENGTH = 1 << 20 };
    kiln_device *cpu;
    char digests[MESSAGES * KILN_DIGEST_BYTES];
    TRY(kiln_double_i32(NULL, (int32_t *)pageable, (int32_t *)pageable, THREADED_BYTES / 8));
    TRY(kiln_device_get("cpu", &cpu));
    TRY(kiln_shabal256(cpu, pageable + THREADED_BYTES / 2, LENGTH, MESSAGES, digests));
    hasher_add(result, digests, sizeof digests);
    return KILN_OK;
}

static void load_doubling(void) {
    int32_t ignored;
    assert_ok(kiln_double_value(NULL, 1, &ignored));
}

static void ready_made_calls_on_threads(void) {
    find_compiler();
    in_child(load_doubling);
    pageable = calloc(THREADED_BYTES, 1);
    sweep((scenario){load_doubling, call_on_threads,
                     .least_faults = {[ALLOCATION] = 5, [THREAD_START] = 1}});
    free(pageable);
}

int main(int count, char **args) {
    const struct CMUnitTest tests[] = {
        isolated_test(every_kind_of_handle),
        isolated_test(a_bound_function_from_its_bundle),
        isolated_test(a_bound_function_from_its_source),
        isolated_test(ready_made_calls),
        isolated_test(ready_made_calls_on_threads),
    };
    if (count > 1) cmocka_set_test_filter(args[1]);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
