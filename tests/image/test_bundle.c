/* Reading and writing bundles, and finding kernels in them by name. */
#include "base/digest.h"
#include "made_up.h"
#include "os/file.h"

#include <unistd.h>

enum { VERSION_AT = 8, SIZE_AT = 16, BODY_AT = 24 };

static const char sample_path[] = SAMPLE_FOLDER "/version-1.kiln";

static kiln_status read_bundle(const void *bundle, size_t size) {
    kiln_image *image;
    kiln_status status = kiln_image_from_memory(bundle, size, &image);
    assert_int_equal(image != NULL, status == KILN_OK);
    kiln_image_destroy(image);
    return status;
}

static char *small_bundle(size_t *size) {
    const kiln_type *params[] = {pointer_type(number_type(KILN_KIND_INT32)), NULL};
    kiln_image *image = made_up_image((made_up){"sm_90+", .params = params});
    assert_ok(kiln_image_save(image, scratch_path("small.kiln")));
    kiln_image_destroy(image);
    return test_read_file(scratch_path("small.kiln"), size);
}

static void renew_checksum(char *bundle, size_t size) {
    digest sum = digest_of(bundle, size - sizeof sum);
    memcpy(bundle + size - sizeof sum, &sum, sizeof sum);
}

static const kiln_kernel_info *kernel_named(const kiln_target *target, const char *name) {
    const kiln_kernel_info *kernel;
    assert_ok(kiln_target_kernel(target, name, &kernel));
    return kernel;
}

static void the_stored_sample_still_reads(void **state) {
    (void)state;
    kiln_image *image;
    assert_ok(kiln_image_open(sample_path, &image));
    const kiln_image_info *info = kiln_image_get_info(image);
    assert_int_equal(info->target_count, 2);
    assert_int_equal(info->file_count, 0);
    assert_contains(info->log, "a stored warning");
    assert_string_equal(info->targets[0]->arch, "sm_75");
    const kiln_target *target = info->targets[1];
    assert_string_equal(target->arch, "sm_90");
    assert_int_equal(target->compiler_version, 12040);
    assert_memory_equal(target->codes[0]->cubin, "\177ELF", 4);
    assert_contains(target->codes[0]->ptx, ".target sm_90");
    const kiln_kernel_info *kernel = kernel_named(target, "scale<3>");
    assert_string_equal(kernel->signature, "ns::scale<3>(const float *, float *, short)");
    assert_string_equal(kernel->file, "sample.cu");
    assert_int_equal(kernel->packed_size, 18);
    assert_string_equal(kernel->params[2]->name, "count");
    assert_int_equal(kernel->params[2]->offset, 16);
    assert_int_equal(kernel->params[2]->type->kind, KILN_KIND_INT16);
    assert_int_equal(kernel->params[0]->type->element->kind, KILN_KIND_FLOAT32);
    assert_true(kernel->params[0]->type->element->is_const);
    assert_string_equal(target->variables[0]->name, "offset");
    assert_int_equal(target->variables[0]->type->size, 4);
    kiln_image_destroy(image);
}

static void memory_is_copied_from_any_address(void **state) {
    (void)state;
    size_t size;
    const char *bundle = small_bundle(&size);
    char *odd = (char *)test_format("%*s", (int)size + 1, "") + 1;
    kiln_image *image;
    assert_ok(kiln_image_from_memory(memcpy(odd, bundle, size), size, &image));
    memset(odd, 0, size);
    assert_int_equal(kiln_image_get_info(image)->bundle_size, size);
    assert_memory_equal(kiln_image_get_info(image)->bundle, bundle, size);
    kiln_image_destroy(image);
}

static void every_cut_is_refused(void **state) {
    (void)state;
    size_t size;
    const char *bundle = small_bundle(&size);
    for (size_t kept = 0; kept < size; kept++)
        assert_fails(read_bundle(bundle, kept), KILN_ERROR_FORMAT, "cut short", "build it again");
    assert_fails(read_bundle(bundle, size + 1), KILN_ERROR_FORMAT, "other bytes follow");
}

static void every_altered_byte_is_refused(void **state) {
    (void)state;
    size_t size;
    char *bundle = small_bundle(&size);
    for (size_t at = 0; at < size; at++) {
        bundle[at] ^= 0x10;
        assert_fails(read_bundle(bundle, size), KILN_ERROR_FORMAT,
                     at < VERSION_AT ? "not a Kiln bundle"
                     : at < SIZE_AT  ? "format version"
                     : at < BODY_AT  ? "damaged"
                                     : "checksum");
        bundle[at] ^= 0x10;
    }
    assert_ok(read_bundle(bundle, size));
}

static void a_newer_format_asks_for_an_upgrade(void **state) {
    (void)state;
    size_t size;
    char *bundle = small_bundle(&size);
    bundle[VERSION_AT] = 2;
    renew_checksum(bundle, size);
    kiln_image *image;
    assert_fails(kiln_image_open(scratch_write_bytes("new.kiln", bundle, size), &image),
                 KILN_ERROR_FORMAT, "new.kiln", "version 2", "up to 1", "Upgrade Kiln");
}

static void wrong_numbers_under_a_right_checksum_are_caught(void **state) {
    (void)state;
    size_t size, refused = 0;
    char *bundle = small_bundle(&size);
    const uint64_t numbers[] = {0, 1, 17, 1000, UINT64_C(1) << 32, UINT64_MAX - 7, UINT64_MAX};
    for (size_t at = BODY_AT; at < size - sizeof(digest); at += 8) {
        uint64_t before;
        memcpy(&before, bundle + at, 8);
        for (size_t i = 0; i < COUNT_OF(numbers); i++) {
            memcpy(bundle + at, &numbers[i], 8);
            renew_checksum(bundle, size);
            kiln_status status = read_bundle(bundle, size);
            if (status) assert_fails(status, KILN_ERROR_FORMAT, "damaged");
            refused += status != KILN_OK;
        }
        memcpy(bundle + at, &before, 8);
    }
    assert_true(refused > 100);
}

static void file_trouble_names_the_file(void **state) {
    (void)state;
    kiln_image *image;
    assert_fails(kiln_image_open(scratch_path("absent.kiln"), &image), KILN_ERROR_FILE,
                 "absent.kiln", "No such file");
    assert_fails(kiln_image_open(scratch_path(""), &image), KILN_ERROR_FILE, "directory");
    assert_fails(kiln_image_open(scratch_write("k.cu", "__global__ void k() {}"), &image),
                 KILN_ERROR_FORMAT, "k.cu is not a Kiln bundle");
    image = made_up_image((made_up){0});
    assert_fails(kiln_image_save(image, scratch_path("absent/a.kiln")), KILN_ERROR_FILE,
                 "absent/a.kiln");
    assert_fails(kiln_image_save(image, scratch_path("")), KILN_ERROR_FILE, "not a regular file");
    kiln_image_destroy(image);
}

static void saving_writes_through_a_link(void **state) {
    (void)state;
    assert_int_equal(symlink(scratch_write("real.kiln", "old"), scratch_path("link.kiln")), 0);
    kiln_image *image = made_up_image((made_up){0});
    assert_ok(kiln_image_save(image, scratch_path("link.kiln")));
    kiln_image_destroy(image);
    assert_ok(kiln_image_open(scratch_path("real.kiln"), &image));
    kiln_image_destroy(image);
}

static void a_name_may_be_as_long_as_the_disk_allows(void **state) {
    (void)state;
    char name[256] = "";
    memset(name, 'n', sizeof name - 1);
    kiln_image *image = made_up_image((made_up){0}), *saved;
    assert_ok(kiln_image_save(image, scratch_path(name)));
    assert_ok(kiln_image_open(scratch_path(name), &saved));
    kiln_image_destroy(saved);
    kiln_image_destroy(image);
}

static void names_may_be_shortened_until_they_are_ambiguous(void **state) {
    (void)state;
#define KERNEL(short_name, parameters, unit) \
    &(const kiln_kernel_info) { \
        short_name, short_name parameters, "_Z" short_name, unit, .code = 0 \
    }
    const kiln_kernel_info *kernels[] = {
        KERNEL("sum", "(int *)", "a.cu"),      KERNEL("ns::sum", "(int *)", "a.cu"),
        KERNEL("ns::hash<128>", "()", "a.cu"), KERNEL("scale", "(float *, int)", "a.cu"),
        KERNEL("scale", "(double *)", "a.cu"), KERNEL("fill", "()", "src/a.cu"),
        KERNEL("fill", "()", "src/extra.cu")};
    kiln_target target = {.kernel_count = COUNT_OF(kernels), .kernels = kernels};
    const char *names[] = {
        "sum",       "ns::sum",          "hash< 128 >", "scale(float*,int)", "scale(double *)",
        "a.cu:fill", "src/extra.cu:fill"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        assert_ptr_equal(kernel_named(&target, names[i]), kernels[i]);
    assert_ptr_equal(kernel_named(&target, "::sum"), kernels[0]);
    assert_ptr_equal(kernel_named(&target, "hash"), kernels[2]);
    const kiln_kernel_info *found;
    assert_fails(kiln_target_kernel(&target, "scale", &found), KILN_ERROR_NAME, "ambiguous",
                 "a.cu:scale(float *, int)", "a.cu:scale(double *)");
    assert_fails(kiln_target_kernel(&target, "hash<256>", &found), KILN_ERROR_NAME, "ns::hash<128>",
                 "its build was asked for");
    const char *unknown[] = {"", ":", "um", "::hash<128>", "tra.cu:fill"};
    for (size_t i = 0; i < COUNT_OF(unknown); i++)
        assert_fails(kiln_target_kernel(&target, unknown[i], &found), KILN_ERROR_NAME, "no kernel");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_stored_sample_still_reads),
        cmocka_unit_test(memory_is_copied_from_any_address),
        cmocka_unit_test(every_cut_is_refused),
        cmocka_unit_test(every_altered_byte_is_refused),
        cmocka_unit_test(a_newer_format_asks_for_an_upgrade),
        cmocka_unit_test(wrong_numbers_under_a_right_checksum_are_caught),
        cmocka_unit_test(file_trouble_names_the_file),
        cmocka_unit_test(saving_writes_through_a_link),
        cmocka_unit_test(a_name_may_be_as_long_as_the_disk_allows),
        cmocka_unit_test(names_may_be_shortened_until_they_are_ambiguous),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
