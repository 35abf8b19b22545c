#include "base/handles.h"
#include "base/map.h"
#include "os/disk.h"
#include "request.h"
#include "value.h"

#include <stdio.h>

typedef struct run_options {
    request wanted;
    kiln_shape shape;
    string_list saves, arguments;
} run_options;

typedef struct argument {
    value host;
    void *on_device;
    const char *save_path;
} argument;

static kiln_dim3 read_dimensions(arena *a, const char *option, const char *text) {
    uint32_t sizes[] = {1, 1, 1};
    const char *rest = text;
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        size_t length = strcspn(rest, ",");
        uint64_t size;
        if (!text_to_u64(arena_copy(a, rest, length), &size) || !size || size > UINT32_MAX) break;
        sizes[i] = (uint32_t)size;
        if (!rest[length]) return (kiln_dim3){sizes[0], sizes[1], sizes[2]};
        rest += length + 1;
    }
    command_misuse(a, "%s needs X, X,Y or X,Y,Z, each from 1 to 2^32 - 1, not '%s'", option, text);
}

static run_options read_options(arena *a, char **words) {
    run_options options = {.shape = kiln_threads(0)};
    kiln_shape *shape = &options.shape;
    bool counts_threads = false;
    while (*words && !take_flag(&words, "--")) {
        const char *text;
        uint64_t bytes;
        if ((text = take_value(a, &words, "--grid"))) {
            shape->grid = read_dimensions(a, "--grid", text);
        } else if ((text = take_value(a, &words, "--block"))) {
            shape->block = read_dimensions(a, "--block", text);
        } else if (take_number(a, &words, "--threads", 0, &shape->threads)) {
            counts_threads = true;
        } else if (take_number(a, &words, "--shared-bytes", 0, &bytes)) {
            shape->shared_bytes = bytes;
        } else if ((text = take_value(a, &words, "--save"))) {
            const char *equals = strchr(text, '=');
            if (!equals || equals == text || !equals[1])
                command_misuse(a, "--save needs PARAM=PATH, not '%s'", text);
            PUSH(a, options.saves, text);
        } else if (text_equal(*words, "--shared")) { /* It would pass as nvcc's, and be ignored. */
            command_misuse(a, "for dynamic shared memory, write --shared-bytes");
        } else if (text_among(*words, "zeros:* list:* file:*")) {
            command_misuse(a, "the kernel's arguments, such as '%.80s', go after --", *words);
        } else {
            request_take(a, &options.wanted, &words);
        }
    }

    for (; *words; words++)
        PUSH(a, options.arguments, *words);

    if (options.wanted.kernels.count > 1) command_misuse(a, "name only one kernel");
    if (counts_threads && shape->grid.x) command_misuse(a, "give --grid or --threads, not both");
    if (!counts_threads) {
        shape->grid.x = MAX(shape->grid.x, 1);
        shape->block.x = MAX(shape->block.x, 1);
    }
    return options;
}

static void free_memory(void *memory) {
    kiln_free(memory);
}

static const char *only_kernel(arena *a, const kiln_target *target) {
    if (target->kernel_count == 1) return target->kernels[0]->signature;
    if (!target->kernel_count) command_fail(a, NO_KERNELS);

    buffer list = {0};
    for (size_t i = 0; i < target->kernel_count; i++)
        buffer_format(a, &list, "\n  %s", target->kernels[i]->signature);
    command_fail(a, "name one of these with --kernel:%s", buffer_string(&list));
}

static kiln_kernel *load_kernel(arena *a, request *wanted) {
    kiln_program *program = request_program(a, wanted);
    kiln_device_info device = {.size = sizeof device};
    command_check(a, kiln_device_get_info(NULL, &device));
    const kiln_image *image = request_image(a, wanted, program, device.arch);

    kiln_module *module;
    command_check(a, kiln_module_load(NULL, image, &module));
    own_module(a, module);

    const char *name = wanted->kernels.count ? wanted->kernels.items[0]
                                             : only_kernel(a, kiln_module_target(module));
    kiln_kernel *kernel;
    command_check(a, kiln_module_kernel(module, name, &kernel));
    return own_kernel(a, kernel);
}

/* A parameter goes by its name, or by its place from 1. */
static void mark_saved(arena *a, const kiln_kernel_info *kernel, argument *arguments,
                       const char *save) {
    const char *name = arena_copy(a, save, strcspn(save, "="));
    for (size_t i = 0; i < kernel->param_count; i++) {
        bool is_named = text_equal(name, kernel->params[i]->name) ||
                        text_equal(name, text_format(a, "%zu", i + 1));
        if (!is_named || !arguments[i].host.is_array) continue;
        if (arguments[i].save_path) command_misuse(a, "--save names '%s' twice", name);
        arguments[i].save_path = save + strlen(name) + 1;
        return;
    }
    command_fail(a, "--save: '%s' is neither the name nor the place of an array given to %s", name,
                 kernel->signature);
}

/* Before the launch, since the outputs are gone once the command fails. */
static void check_saves(arena *a, const argument *arguments, size_t count) {
    map files = {0};
    for (size_t i = 0; i < count; i++) {
        const char *path = arguments[i].save_path;
        if (!path) continue;
        file_check_savable(a, path);
        if (file_check_place(fileno(stdout), path) == 0)
            command_fail(a, "cannot write %s: it is the standard output", path);

        const char *file = path_absolute(a, path_real(a, path));
        file = path_join(a, path_real(a, path_folder(a, file)), path_name(file));
        if (!map_add(a, &files, file)) command_misuse(a, "--save writes %s twice", path);
    }
}

/* Puts an array on the device, and the parameter's bytes at `slot`. */
static void place(arena *a, argument *given, char *slot) {
    const value *host = &given->host;
    if (!host->is_array) {
        if (host->data) memcpy(slot, host->data, host->bytes);
        return;
    }

    command_check(a, kiln_alloc(NULL, host->bytes, &given->on_device));
    arena_defer(a, free_memory, given->on_device);
    command_check(a, host->data ? kiln_copy(NULL, given->on_device, host->data, host->bytes, NULL)
                                : kiln_fill(NULL, given->on_device, 0, host->bytes, NULL));
    memcpy(slot, &given->on_device, sizeof given->on_device);
}

static void report(arena *a, argument *given) {
    value *host = &given->host;
    if (!host->data) host->data = arena_alloc(a, host->bytes, 1);
    command_check(a, kiln_copy(NULL, host->data, given->on_device, host->bytes, NULL));

    if (given->save_path)
        file_save(a, given->save_path, (span){host->data, host->bytes});
    else
        value_print(host);
}

static void run(arena *a, char **words) {
    run_options options = read_options(a, words);
    kiln_kernel *kernel = load_kernel(a, &options.wanted);
    const kiln_kernel_info *info = kiln_kernel_get_info(kernel);
    size_t count = options.arguments.count;
    if (count != info->param_count)
        command_fail(a, "%s takes %zu argument%s after --, but was given %zu", info->signature,
                     info->param_count, info->param_count == 1 ? "" : "s", count);

    argument *arguments = NEW_ARRAY(a, argument, count);
    for (size_t i = 0; i < count; i++)
        arguments[i].host = value_read(a, info, i, options.arguments.items[i]);
    EACH (save, options.saves)
        mark_saved(a, info, arguments, *save);
    check_saves(a, arguments, count);

    char *packed = arena_alloc(a, info->packed_size, 1);
    for (size_t i = 0; i < count; i++)
        place(a, &arguments[i], packed + info->params[i]->offset);
    command_check(a, kiln_launch_packed(kernel, &options.shape, packed, info->packed_size));
    command_check(a, kiln_device_synchronize(NULL));

    for (size_t i = 0; i < count; i++) {
        bool is_output = arguments[i].host.is_array && !info->params[i]->type->element->is_const;
        if (is_output || arguments[i].save_path) report(a, &arguments[i]);
    }
}

const command run_command = {
    "run", "launches a kernel and prints or saves its outputs",
    "usage: kiln run FILE... [BUILD] [--kernel NAME] [--grid G] [--block B] -- ARG...\n\n"
    "Launches a kernel, then prints each array that it could write, one to a line.\n"
    "--kernel may be left out if there is only one.\n\n"
    "  --grid X[,Y[,Z]]         blocks in the grid; default 1\n"
    "  --block X[,Y[,Z]]        threads in a block; default 1\n"
    "  --threads N              in place of --grid: at least N threads, in whole blocks\n"
    "  --shared-bytes N         dynamic shared memory\n"
    "  --save PARAM=PATH        writes an array's bytes to a file in place of printing it;\n"
    "                           PARAM is the parameter's name, or its place from 1\n\n"
    "ARG, one for each parameter, takes its type from the kernel's signature:\n"
    "  5, -2.5, 0xff, true      a number\n"
    "  zeros:N                  an array of N zeroed elements\n"
    "  list:1,2,3               an array of these numbers\n"
    "  file:PATH                an array of the file's bytes\n"
    "  null                     a null pointer\n\n" REQUEST_HELP,
    run};
