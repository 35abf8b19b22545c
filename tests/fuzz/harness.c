#include "harness.h"

#include "base/kind.h"
#include "image/image.h"

#include <stdio.h>
#include <stdlib.h>

void fuzz_failure(const char *file, int line, const char *condition) {
    (void)fprintf(stderr, "%s:%d: expected %s\n", file, line, condition);
    abort();
}

static void run(arena *a, void *context) {
    const span *input = context;
    fuzz(a, (span){arena_copy(a, input->data, input->size), input->size});
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    kiln_status status = arena_scoped(run, &(span){(const char *)data, size});
    EXPECT(status != KILN_ERROR_NO_MEMORY);
    EXPECT(status == KILN_OK || *kiln_last_error());
    return 0;
}

const char *take_text(arena *a, span *input) {
    size_t length = strlen(input->data), taken = MIN(length + 1, input->size);
    const char *text = arena_copy(a, input->data, length);
    *input = (span){input->data + taken, input->size - taken};
    return text;
}

static void inspect_type(const kiln_type *type) {
    EXPECT(strlen(type->name) < IMAGE_BYTE_LIMIT);
    EXPECT(!kind_size(type->kind) || kind_size(type->kind) == type->size);
    EXPECT(type->element || (type->kind != KILN_KIND_POINTER && type->kind != KILN_KIND_ARRAY));
    if (type->element) inspect_type(type->element);
    for (size_t i = 0; i < type->field_count; i++)
        inspect_type(type->fields[i]->type);
}

void inspect_target(arena *a, const kiln_target *target) {
    enum { MOST_LOOKED_UP = 4 };
    for (size_t i = 0; i < target->kernel_count; i++) {
        const kiln_kernel_info *kernel = target->kernels[i], *found;
        EXPECT(kernel->code < target->code_count);
        EXPECT(kernel->packed_size <= PARAMETER_BYTE_LIMIT);
        for (size_t p = 0; p < kernel->param_count; p++) {
            inspect_type(kernel->params[p]->type);
            EXPECT(kernel->params[p]->offset + kernel->params[p]->type->size <=
                   kernel->packed_size);
        }
        if (i >= MOST_LOOKED_UP) continue;
        const char *name = text_format(a, "%s:%s", kernel->file, kernel->signature);
        EXPECT((kiln_target_kernel(target, name, &found) == KILN_OK) == (found != NULL));
    }
    for (size_t i = 0; i < target->variable_count; i++) {
        const kiln_variable_info *variable = target->variables[i], *found;
        EXPECT(variable->code < target->code_count);
        inspect_type(variable->type);
        if (i < MOST_LOOKED_UP) (void)target_variable(target, variable->name, &found);
    }
}

void inspect_saved(arena *a, const kiln_image_info *info) {
    span saved = bundle_write(a, info);
    kiln_image *image;
    EXPECT(kiln_image_from_memory(saved.data, saved.size, &image) == KILN_OK);
    const kiln_image_info *loaded = kiln_image_get_info(image);
    for (size_t i = 0; i < loaded->target_count; i++)
        inspect_target(a, loaded->targets[i]);
    span again = bundle_write(a, loaded);
    EXPECT(again.size == saved.size && memcmp(again.data, saved.data, saved.size) == 0);
    kiln_image_destroy(image);
}
