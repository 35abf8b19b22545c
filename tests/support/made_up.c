#include "made_up.h"

#include "base/kind.h"
#include "image/arch.h"
#include "image/image.h"
#include "stand_in_driver.h"

#include <elf.h>

static arena memory;

const kiln_type *sized_type(kiln_kind kind, size_t size, const kiln_type *element) {
    kiln_type *type = NEW(&memory, kiln_type);
    *type = (kiln_type){kind_name(kind), kind, 0, size, MIN(size, 4), element, 0, NULL};
    return type;
}

const kiln_type *number_type(kiln_kind kind) {
    kiln_type *type = (kiln_type *)sized_type(kind, kind_size(kind), NULL);
    type->alignment = type->size;
    return type;
}

const kiln_type *pointer_type(const kiln_type *element) {
    kiln_type *type = (kiln_type *)number_type(KILN_KIND_POINTER);
    type->name = text_format(&memory, "%s *", element->name);
    type->element = element;
    return type;
}

const kiln_type *const_type(const kiln_type *type) {
    kiln_type *copy = arena_copy(&memory, type, sizeof *type);
    copy->name = text_format(&memory, "const %s", type->name);
    copy->is_const = 1;
    return copy;
}

#define KEPT(type, ...) ((type *)arena_copy(&memory, &(type){__VA_ARGS__}, sizeof(type)))

static const void *list_of(const void *first, const void *second) {
    const void *items[] = {first, second};
    return arena_copy(&memory, items, sizeof items);
}

static const kiln_kernel_info *kernel_info(const kiln_type *const *types) {
    LIST(const kiln_field *) params = {0};
    for (size_t end = 0; types && *types; types++) {
        size_t alignment = (*types)->alignment, offset = (end + alignment - 1) & -alignment;
        const char *name = text_format(&memory, "p%zu", params.count + 1);
        PUSH(&memory, params, KEPT(kiln_field, name, *types, offset));
        end = offset + (*types)->size;
    }
    return KEPT(kiln_kernel_info, "k", "k(...)", "_Z1k", "k.cu", .code = 1,
                .param_count = params.count, .params = params.items);
}

static const kiln_target *target_for(const char *word, made_up wanted) {
    const char *arch = arena_copy(&memory, word, strcspn(word, "+"));
    const Elf64_Ehdr *cubin = KEPT(Elf64_Ehdr, ELFMAG, .e_flags = arch_parse(arch).number);
    const char *ptx =
        text_ends(word, "+") ? text_format(&memory, ".version 8.4\n.target %s\n", arch) : NULL;
    const kiln_code *code = KEPT(kiln_code, cubin, sizeof *cubin, ptx);
    const kiln_variable_info *counter = KEPT(kiln_variable_info, "counter", "counter", "k.cu",
                                             .type = number_type(KILN_KIND_INT32));
    return KEPT(kiln_target, arch, wanted.compiler_version ? wanted.compiler_version : 12040, 2,
                list_of(code, code), 1, list_of(kernel_info(wanted.params), NULL), 1,
                list_of(counter, NULL));
}

kiln_image *made_up_image(made_up wanted) {
    string_list archs = text_split(&memory, wanted.archs ? wanted.archs : "sm_90", ' ');
    LIST(const kiln_target *) targets = {0};
    EACH (arch, archs)
        PUSH(&memory, targets, target_for(*arch, wanted));
    span bundle = bundle_write(
        &memory, &(kiln_image_info){.target_count = targets.count, .targets = targets.items});
    kiln_image *image;
    assert_ok(kiln_image_from_memory(bundle.data, bundle.size, &image));
    return image;
}

kiln_kernel *kernel_of(const kiln_type *const *params) {
    kiln_image *image = made_up_image((made_up){.params = params});
    kiln_module *module;
    kiln_kernel *kernel;
    assert_ok(kiln_module_load(NULL, image, &module));
    kiln_image_destroy(image);
    assert_ok(kiln_module_kernel(module, "k", &kernel));
    kiln_module_destroy(module);
    memset(stand_in.argument_bytes, 0, sizeof stand_in.argument_bytes);
    for (size_t i = 0; params && params[i]; i++)
        stand_in.argument_bytes[i] = MIN(params[i]->size, 8);
    return kernel;
}
