#include "run/launch.h"

#include "run/argument.h"
#include "run/module.h"

#include <stdlib.h>

enum { USUAL_ARGUMENTS = 64, GRID_X_LIMIT = INT32_MAX, GRID_YZ_LIMIT = 65535, BLOCK_Z_LIMIT = 64 };
enum { PORTABLE_CLUSTER = 8, MOST_ATTRIBUTES = 4 };

static kiln_dim3 with_defaults(kiln_dim3 size) {
    return (kiln_dim3){size.x, MAX(size.y, 1), MAX(size.z, 1)};
}

static kiln_status refuse_shape(const kiln_kernel *kernel, const char *reason) {
    return fail(KILN_ERROR_ARGUMENT, "%s: %s", kernel->info->name, reason);
}

/* Works out the grid and the block. A grid.x of zero means that there is nothing to do. */
static kiln_status settle(const kiln_kernel *kernel, const kiln_shape *shape, kiln_dim3 *grid,
                          kiln_dim3 *block) {
    *grid = with_defaults(shape->grid);
    *block = with_defaults(shape->block);
    uint64_t blocks = grid->x;
    if (shape->threads) {
        if (shape->grid.x || grid->y > 1 || grid->z > 1 || block->y > 1 || block->z > 1)
            return refuse_shape(kernel,
                                "a shape with `threads` has no `grid`, and a 1D block or none");
        if (!block->x) block->x = kernel_default_block(kernel);
        blocks = divide_up(shape->threads, block->x);
        if (shape->cluster.x > 1 && blocks <= GRID_X_LIMIT)
            blocks = round_up(blocks, shape->cluster.x);
    }
    if (blocks == 0) return KILN_OK;
    if (blocks > GRID_X_LIMIT || grid->y > GRID_YZ_LIMIT || grid->z > GRID_YZ_LIMIT)
        return fail(KILN_ERROR_ARGUMENT,
                    "%s: a grid of %llu x %u x %u is past the limit of %d x %d x %d",
                    kernel->info->name, (unsigned long long)blocks, grid->y, grid->z, GRID_X_LIMIT,
                    GRID_YZ_LIMIT, GRID_YZ_LIMIT);
    grid->x = (uint32_t)blocks;
    if (!block->x) return refuse_shape(kernel, "the shape has a grid, but block.x is 0");
    if (block->z > BLOCK_Z_LIMIT || (uint64_t)block->x * block->y > kernel->max_block_threads ||
        block->x * block->y * block->z > kernel->max_block_threads)
        return fail(
            KILN_ERROR_ARGUMENT,
            "%s: a block of %u x %u x %u is too large; this kernel runs up to %u threads in "
            "a block, and %d along z",
            kernel->info->name, block->x, block->y, block->z, kernel->max_block_threads,
            BLOCK_Z_LIMIT);
    return KILN_OK;
}

static kiln_status check_cluster(const kiln_kernel *kernel, kiln_dim3 grid, kiln_dim3 cluster) {
    const kiln_device *device = kernel->module->device;
    if (device->arch_number < HOPPER)
        return fail(KILN_ERROR_UNSUPPORTED, "%s: clusters need sm_90 or newer, and %s is %s",
                    kernel->info->name, device->model, device->arch);
    if (!cluster.x || grid.x % cluster.x || grid.y % cluster.y || grid.z % cluster.z)
        return refuse_shape(kernel, "the grid must be a whole number of clusters");
    if ((uint64_t)cluster.x * cluster.y * cluster.z <= PORTABLE_CLUSTER) return KILN_OK;
    return driver_check(
        driver.cuFuncSetAttribute(kernel->function,
                                  CU_FUNC_ATTRIBUTE_NON_PORTABLE_CLUSTER_SIZE_ALLOWED, 1),
        "allowing a cluster of more than 8 blocks");
}

static kiln_status check_pointers(const kiln_kernel *kernel, void **args, size_t count,
                                  kiln_stream stream) {
    for (size_t i = 0; i < count; i++) {
        parameter param = parameter_of(kernel->info, i);
        if (param.type->kind != KILN_KIND_POINTER) continue;
        const void *pointer;
        memcpy(&pointer, args[i], sizeof pointer);
        TRY(argument_check_pointer(kernel->module->device, &param, pointer, stream));
    }
    return KILN_OK;
}

static void add_attribute(struct cuda_launch_config *config, unsigned id, kiln_dim3 value) {
    config->attributes[config->attribute_count++] =
        (struct cuda_launch_attribute){id, {value.x, value.y, value.z}};
}

static kiln_status add_attributes(const kiln_kernel *kernel, const kiln_shape *shape,
                                  kiln_dim3 grid, struct cuda_launch_config *config) {
    const kiln_dim3 on = {1, 0, 0};
    if (shape->flags & KILN_SHAPE_COOPERATIVE)
        add_attribute(config, CU_LAUNCH_ATTRIBUTE_COOPERATIVE, on);
    if (shape->priority)
        add_attribute(config, CU_LAUNCH_ATTRIBUTE_PRIORITY,
                      (kiln_dim3){(uint32_t)shape->priority, 0, 0});

    /* An older GPU waits for the whole of the kernel before, which gives the same result. */
    if (shape->flags & KILN_SHAPE_DEPENDENT && kernel->module->device->arch_number >= HOPPER)
        add_attribute(config, CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_STREAM_SERIALIZATION, on);

    if (!shape->cluster.x && !shape->cluster.y && !shape->cluster.z) return KILN_OK;
    add_attribute(config, CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION, with_defaults(shape->cluster));
    return check_cluster(kernel, grid, with_defaults(shape->cluster));
}

/* The default stream cannot be captured. */
static kiln_status note_capture(kiln_module *module, kiln_stream stream) {
    if (!stream || module->is_captured) return KILN_OK;
    unsigned capture;
    TRY(driver_check(driver.cuStreamIsCapturing(stream, &capture), "asking about the stream"));
    if (capture != CU_STREAM_CAPTURE_STATUS_NONE) module->is_captured = true;
    return KILN_OK;
}

/* Checks the pointers among the first `checked` arguments. */
static kiln_status enqueue(kiln_kernel *kernel, const kiln_shape *shape, void **args,
                           size_t checked) {
    kiln_dim3 grid, block;
    TRY(kernel_prepare(kernel));
    TRY(settle(kernel, shape, &grid, &block));
    if (grid.x == 0) return KILN_OK;
    if (shape->shared_bytes) TRY(kernel_allow_shared(kernel, shape->shared_bytes));
    if (shape->carveout != kernel->carveout) TRY(kernel_set_carveout(kernel, shape->carveout));
    if (!(shape->flags & KILN_SHAPE_TRUST_POINTERS))
        TRY(check_pointers(kernel, args, checked, shape->stream));

    struct cuda_launch_attribute attributes[MOST_ATTRIBUTES];
    struct cuda_launch_config config = {.grid = {grid.x, grid.y, grid.z},
                                        .block = {block.x, block.y, block.z},
                                        .shared_bytes = (unsigned)shape->shared_bytes,
                                        .stream = shape->stream,
                                        .attributes = attributes};
    TRY(add_attributes(kernel, shape, grid, &config));
    TRY(note_capture(kernel->module, shape->stream));
    CUresult result = driver.cuLaunchKernelEx(&config, kernel->function, args, NULL);
    return result ? driver_failure(result, "launching %s", kernel->info->name) : KILN_OK;
}

static kiln_status launch(kiln_kernel *kernel, const kiln_shape *shape, void **args,
                          size_t checked) {
    kiln_shape resized;
    if (!shape || shape->size != sizeof *shape) {
        TRY(sized_read(&resized, sizeof resized, SIZE_THROUGH(kiln_shape, device), shape,
                       "kiln_shape"));
        shape = &resized;
    }
    kiln_device *device = kernel->module->device;
    if (shape->flags >= 2 * KILN_SHAPE_DEPENDENT)
        return refuse_shape(kernel, "the shape has an unknown flag");
    if (shape->device && shape->device != device)
        return fail(KILN_ERROR_ARGUMENT, "%s is loaded on %s, but the shape names %s",
                    kernel->info->name, device->name, shape->device->info.name);
    return ON_DEVICE(device, enqueue(kernel, shape, args, checked));
}

/* The address of each argument, and room for its converted value. */
typedef struct argument_table {
    void **addresses;
    uint64_t *slots;
    void *usual_addresses[USUAL_ARGUMENTS];
    uint64_t usual_slots[USUAL_ARGUMENTS];
} argument_table;

static kiln_status table_open(argument_table *table, size_t count) {
    table->addresses = table->usual_addresses;
    table->slots = table->usual_slots;
    if (count <= USUAL_ARGUMENTS) return KILN_OK;
    table->addresses = calloc(count, sizeof(void *) + sizeof(uint64_t));
    if (!table->addresses) return fail_out_of_memory();
    table->slots = (uint64_t *)(table->addresses + count);
    return KILN_OK;
}

static kiln_status table_close(argument_table *table, kiln_status status) {
    if (table->addresses != table->usual_addresses) free(table->addresses);
    return status;
}

kiln_status kiln_launch(kiln_kernel *kernel, const kiln_shape *shape, const kiln_arg *args,
                        size_t count) {
    REQUIRE(kernel);
    const kiln_kernel_info *info = kernel->info;
    if (count != info->param_count)
        return fail(KILN_ERROR_ARGUMENT, "%s takes %zu argument%s, but was given %zu",
                    info->signature, info->param_count, info->param_count == 1 ? "" : "s", count);
    if (count) REQUIRE(args);
    argument_table table;
    TRY(table_open(&table, count));
    kiln_status status = KILN_OK;
    for (size_t i = 0; i < count && status == KILN_OK; i++) {
        parameter param = parameter_of(info, i);
        status = argument_convert(&param, &args[i], &table.slots[i], &table.addresses[i]);
    }
    if (status == KILN_OK) status = launch(kernel, shape, table.addresses, count);
    return table_close(&table, status);
}

static size_t padded_size(const kiln_kernel_info *info) {
    size_t alignment = 1;
    for (size_t i = 0; i < info->param_count; i++)
        alignment = MAX(alignment, info->params[i]->type->alignment);
    return round_up(info->packed_size, alignment);
}

kiln_status kiln_launch_packed(kiln_kernel *kernel, const kiln_shape *shape, const void *args,
                               size_t bytes) {
    REQUIRE(kernel);
    const kiln_kernel_info *info = kernel->info;
    if (bytes != info->packed_size && bytes != padded_size(info))
        return fail(KILN_ERROR_ARGUMENT, "%s takes %zu bytes of arguments, but was given %zu",
                    info->signature, info->packed_size, bytes);
    size_t count = info->param_count;
    if (count) REQUIRE(args);
    argument_table table;
    TRY(table_open(&table, count));
    for (size_t i = 0; i < count; i++)
        table.addresses[i] = (char *)args + info->params[i]->offset;
    return table_close(&table, launch(kernel, shape, table.addresses, count));
}

kiln_status launch_check_flat(const kiln_flat_launch *flat) {
    if (flat->args_bytes &&
        flat->args_offset < offsetof(kiln_flat_launch, shape) + flat->shape.size)
        return fail(KILN_ERROR_ARGUMENT, "an args_offset of %zu is inside the kiln_flat_launch",
                    flat->args_offset);
    return KILN_OK;
}

kiln_status kiln_launch_flat(const kiln_flat_launch *flat) {
    REQUIRE(flat);
    TRY(launch_check_flat(flat));
    return kiln_launch_packed(flat->kernel, &flat->shape, (const char *)flat + flat->args_offset,
                              flat->args_bytes);
}

kiln_status kiln_launch_unchecked(kiln_kernel *kernel, const kiln_shape *shape, void *const *args) {
    REQUIRE(kernel);
    if (kernel->info->param_count) REQUIRE(args);
    return launch(kernel, shape, (void **)args, 0);
}

kiln_status launch_typed(kiln_kernel *kernel, const kiln_shape *shape, const void *const *args) {
    size_t count = kernel->info->param_count;
    if (count) REQUIRE(args);
    return launch(kernel, shape, (void **)args, count);
}
