/* Any image survives saving and loading, and one from another system is not misread. */
#include "base/digest.h"
#include "base/handles.h"
#include "base/kind.h"
#include "chance.h"
#include "image/image.h"
#include "run/argument.h"

#include <stdlib.h>

#define COPY(a, value) ((__typeof__(value) *)arena_copy(a, &(value), sizeof(value)))

/* Fills a counted array of pointers with `least` to `most` values of `make`. */
#define ANY_LIST(a, type, count, items, least, most, make) \
    do { \
        (count) = (least) + any_below((most) - (least) + 1); \
        const type **list = NEW_ARRAY(a, const type *, count); \
        for (size_t i = 0; i < (count); i++) \
            list[i] = (make); \
        (items) = list; \
    } while (0)

static const char *any_text(arena *a, size_t least) {
    size_t length = least + any_size(6);
    char *text = arena_alloc(a, length + 1, 1);
    for (size_t i = 0; i < length; i++)
        text[i] = (char)(1 + any_below(UINT8_MAX));
    return text;
}

static const kiln_field *any_field(arena *a, int depth, size_t *end);

static const kiln_type *any_type(arena *a, int depth) {
    kiln_type type = {.name = any_text(a, 0)};
    type.kind = (kiln_kind)(depth && any_below(2) ? KILN_KIND_POINTER + any_below(3)
                                                  : any_below(KILN_KIND_POINTER));
    type.is_const = (int32_t)any_below(2);
    type.size = kind_size(type.kind) ? kind_size(type.kind) : any_size(10);
    type.alignment = (size_t)1 << any_below(8);
    if (type.kind >= KILN_KIND_POINTER && (type.kind != KILN_KIND_STRUCT || any_below(2)))
        type.element = any_type(a, depth - 1);
    size_t end = 0;
    if (type.kind == KILN_KIND_STRUCT)
        ANY_LIST(a, kiln_field, type.field_count, type.fields, 0, 3, any_field(a, depth - 1, &end));
    return COPY(a, type);
}

static const kiln_field *any_field(arena *a, int depth, size_t *end) {
    kiln_field field = {.name = any_text(a, 0)};
    field.type = any_type(a, depth);
    field.offset = *end + any_size(4);
    *end = field.offset + field.type->size;
    return COPY(a, field);
}

enum { TYPE_DEPTH = 4 };

static const kiln_kernel_info *any_kernel(arena *a, size_t codes) {
    kiln_kernel_info k = {.code = any_below(codes)};
    k.name = any_text(a, 0), k.signature = any_text(a, 0);
    k.symbol = any_text(a, 0), k.file = any_text(a, 0);
    ANY_LIST(a, kiln_field, k.param_count, k.params, 0, 8,
             any_field(a, TYPE_DEPTH, &k.packed_size));
    ANY_LIST(a, char, k.alias_count, k.aliases, 0, 2, any_text(a, 0));
    return COPY(a, k);
}

static const kiln_variable_info *any_variable(arena *a, size_t codes) {
    kiln_variable_info v = {.code = any_below(codes)};
    v.name = any_text(a, 0), v.symbol = any_text(a, 0), v.file = any_text(a, 0);
    v.type = any_type(a, TYPE_DEPTH);
    return COPY(a, v);
}

static const kiln_code *any_code(arena *a) {
    kiln_code code = {.cubin_size = any_size(14)};
    void *bytes = any_bytes(code.cubin_size);
    arena_defer(a, free, bytes);
    code.cubin = bytes;
    code.ptx = any_below(2) ? any_text(a, 1) : NULL;
    return COPY(a, code);
}

static const kiln_target *any_target(arena *a, size_t index) {
    kiln_target t = {.arch = text_format(a, "sm_%zu%s", 75 + 5 * index, any_below(2) ? "a" : "")};
    t.compiler_version = (uint32_t)any_word();
    ANY_LIST(a, kiln_code, t.code_count, t.codes, 1, 3, any_code(a));
    ANY_LIST(a, kiln_kernel_info, t.kernel_count, t.kernels, 0, 4, any_kernel(a, t.code_count));
    ANY_LIST(a, kiln_variable_info, t.variable_count, t.variables, 0, 3,
             any_variable(a, t.code_count));
    return COPY(a, t);
}

#define SAME(field) assert_int_equal(got->field, wanted->field)
#define SAME_TEXT(field) assert_string_equal(got->field, wanted->field)
#define SAME_LIST(count, items, compare) \
    do { \
        SAME(count); \
        for (size_t i = 0; i < wanted->count; i++) \
            compare(got->items[i], wanted->items[i]); \
    } while (0)

static void same_field(const kiln_field *got, const kiln_field *wanted);

static void same_type(const kiln_type *got, const kiln_type *wanted) {
    SAME_TEXT(name), SAME(kind), SAME(is_const), SAME(size), SAME(alignment);
    assert_int_equal(!got->element, !wanted->element);
    if (got->element && wanted->element) same_type(got->element, wanted->element);
    SAME_LIST(field_count, fields, same_field);
}

static void same_field(const kiln_field *got, const kiln_field *wanted) {
    SAME_TEXT(name), SAME(offset);
    same_type(got->type, wanted->type);
}

static void same_kernel(const kiln_kernel_info *got, const kiln_kernel_info *wanted) {
    SAME_TEXT(name), SAME_TEXT(signature), SAME_TEXT(symbol), SAME_TEXT(file);
    SAME(code), SAME(packed_size);
    SAME_LIST(param_count, params, same_field);
    SAME_LIST(alias_count, aliases, assert_string_equal);
}

static void same_variable(const kiln_variable_info *got, const kiln_variable_info *wanted) {
    SAME_TEXT(name), SAME_TEXT(symbol), SAME_TEXT(file), SAME(code);
    same_type(got->type, wanted->type);
}

static void same_code(const kiln_code *got, const kiln_code *wanted) {
    SAME(cubin_size);
    assert_memory_equal(got->cubin, wanted->cubin, wanted->cubin_size);
    assert_int_equal((uintptr_t)got->cubin % 8, 0);
    assert_int_equal(!got->ptx, !wanted->ptx);
    if (wanted->ptx) SAME_TEXT(ptx);
}

static void same_target(const kiln_target *got, const kiln_target *wanted) {
    SAME_TEXT(arch), SAME(compiler_version);
    SAME_LIST(code_count, codes, same_code);
    SAME_LIST(kernel_count, kernels, same_kernel);
    SAME_LIST(variable_count, variables, same_variable);
}

static kiln_image *image_from(arena *a, span bundle) {
    kiln_image *image;
    assert_ok(kiln_image_from_memory(bundle.data, bundle.size, &image));
    return own_image(a, image);
}

static void save_and_load(arena *a, void *path) {
    kiln_image_info made = {.log = any_text(a, 0)};
    ANY_LIST(a, kiln_target, made.target_count, made.targets, 1, 3, any_target(a, i));
    span bundle = bundle_write(a, &made);
    assert_ok(kiln_image_save(image_from(a, bundle), path));
    kiln_image *image;
    assert_ok(kiln_image_open(path, &image));
    const kiln_image_info *got = kiln_image_get_info(own_image(a, image)), *wanted = &made;
    SAME_TEXT(log);
    SAME_LIST(target_count, targets, same_target);
    assert_int_equal(got->bundle_size, bundle.size);
    assert_memory_equal(got->bundle, bundle.data, bundle.size);
}

static void any_image_survives_saving_and_loading(void **state) {
    (void)state;
    enum { ROUNDS = 200 };
    const char *path = scratch_path("any.kiln");
    for (int round = 0; round < ROUNDS; round++)
        assert_ok(arena_scoped(save_and_load, (void *)path));
}

static const char *last_warning;

static void note_warning(void *user, kiln_log_level level, const char *text) {
    (void)user;
    if (level == KILN_LOG_WARNING) last_warning = test_format("%s", text);
}

/* The kernel k(type), from a bundle that was built where `long` has `long_size` bytes. */
static const kiln_kernel_info *kernel_from(arena *a, char long_size, kiln_type type) {
    enum { LONG_SIZE_AT = 24 };
    const kiln_field *param = &(kiln_field){"n", &type, 0};
    const kiln_kernel_info *kernel =
        &(kiln_kernel_info){.name = "k", .param_count = 1, .params = &param};
    const kiln_code *code = &(kiln_code){0};
    const kiln_target *target = &(kiln_target){"sm_90", 0, 1, &code, 1, &kernel, 0, NULL};
    span bundle = bundle_write(a, &(kiln_image_info){.target_count = 1, .targets = &target});
    char *bytes = (char *)bundle.data;
    assert_int_equal(bytes[LONG_SIZE_AT], sizeof(long));
    bytes[LONG_SIZE_AT] = long_size;
    digest sum = digest_of(bytes, bundle.size - sizeof sum);
    memcpy(bytes + bundle.size - sizeof sum, &sum, sizeof sum);
    last_warning = "";
    return kiln_image_get_info(image_from(a, bundle))->targets[0]->kernels[0];
}

static kiln_status pass(const kiln_kernel_info *kernel, kiln_arg arg) {
    uint64_t slot;
    void *address;
    parameter first = parameter_of(kernel, 0);
    return argument_convert(&first, &arg, &slot, &address);
}

static void check_windows_bundles(arena *a, void *unused) {
    (void)unused;
    const kiln_type number = {"long", KILN_KIND_INT32, .size = 4, .alignment = 4},
                    pointer = {"long *", KILN_KIND_POINTER, .size = 8, .element = &number},
                    padded = {"padded", KILN_KIND_STRUCT, .size = 16, .alignment = 8};
    long wide = 1L << 40;
    assert_ok(pass(kernel_from(a, 4, number), KILN_ARG(5L)));
    assert_fails(pass(kernel_from(a, 4, number), KILN_ARG(wide)), KILN_ERROR_ARGUMENT, "range");
    assert_fails(pass(kernel_from(a, 4, pointer), KILN_ARG(&wide)), KILN_ERROR_ARGUMENT, "misread");
    assert_string_equal(last_warning, "");
    kernel_from(a, 4, padded);
    assert_contains(last_warning, "built on Windows, where long has 4 bytes", "such as padded");
    kernel_from(a, 8, padded);
    assert_string_equal(last_warning, "");
}

static void a_long_from_windows_is_not_misread_in_silence(void **state) {
    kiln_set_log(note_warning, NULL, KILN_LOG_WARNING);
    assert_ok(arena_scoped(check_windows_bundles, state));
    kiln_set_log(NULL, NULL, KILN_LOG_WARNING);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SEEDED_TEST(any_image_survives_saving_and_loading),
        cmocka_unit_test(a_long_from_windows_is_not_misread_in_silence),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
