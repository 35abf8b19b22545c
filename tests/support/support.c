#include "support.h"

#include <errno.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

void test_fail_at(const char *file, int line, const char *format, ...) {
    va_list args;
    va_start(args, format);
    vprint_error(format, args);
    va_end(args);
    print_error("\n");
    _fail(file, line);
    abort();
}

void skip_because(const char *reason) {
    print_message("# skipped: %s\n", reason);
    skip();
    abort();
}

void check_parts(const char *text, const char *const *parts, const char *file, int line) {
    for (; *parts; parts++)
        if (!text || !strstr(text, *parts))
            test_fail_at(file, line, "'%s' is missing from: %s", *parts, text ? text : "NULL");
}

void check_failure(kiln_status got, kiln_status wanted, const char *const *parts, const char *file,
                   int line) {
    if (got != wanted)
        test_fail_at(file, line, "wanted %s, got %s: %s", kiln_status_name(wanted),
                     kiln_status_name(got), got == KILN_OK ? "" : kiln_last_error());
    check_parts(kiln_last_error(), parts, file, line);
}

kiln_device *require_gpu(void) {
    kiln_device *gpu;
    kiln_status status = kiln_device_get("cuda:0", &gpu);
    if (status == KILN_OK) return gpu;
    const char *required = getenv("KILN_TEST_GPU");
    if (status != KILN_ERROR_NO_DEVICE || (required && strcmp(required, "1") == 0))
        fail_msg("this test needs a GPU: %s", kiln_last_error());
    skip_because("no GPU");
}

/* Everything that was handed out stays on this list, so that leak checkers see only Kiln's. */
static struct kept { _Alignas(16) struct kept *next; } * kept;

static char *keep(size_t size) {
    struct kept *block = calloc(1, sizeof *block + size);
    assert_non_null(block);
    block->next = kept;
    kept = block;
    return (char *)(block + 1);
}

const char *test_format(const char *format, ...) {
    va_list args;
    va_start(args, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, args) + 1;
    va_end(args);
    char *text = keep(size);
    va_start(args, format);
    (void)vsnprintf(text, size, format, args);
    va_end(args);
    return text;
}

static const char *scratch;
static pid_t scratch_owner;

static int remove_entry(const char *path, const struct stat *facts, int type, struct FTW *place) {
    (void)facts, (void)type, (void)place;
    return remove(path);
}

static void remove_scratch(void) {
    if (getpid() == scratch_owner) nftw(scratch, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

const char *scratch_path(const char *name) {
    if (!scratch) {
        const char *parent = getenv("TMPDIR");
        scratch = mkdtemp((char *)test_format("%s/kiln-test-XXXXXX", parent ? parent : "/tmp"));
        assert_non_null(scratch);
        scratch_owner = getpid();
        assert_int_equal(atexit(remove_scratch), 0);
    }
    return test_format("%s%s%s", scratch, *name ? "/" : "", name);
}

const char *scratch_write_bytes(const char *name, const void *data, size_t size) {
    const char *path = scratch_path(name);
    for (const char *slash = strchr(name, '/'); slash; slash = strchr(slash + 1, '/'))
        mkdir(scratch_path(test_format("%.*s", (int)(slash - name), name)), 0700);
    FILE *file = fopen(path, "wb");
    if (!file || fwrite(data, 1, size, file) != size || fclose(file) != 0)
        fail_msg("cannot write %s: %s", path, strerror(errno));
    return path;
}

const char *scratch_write(const char *name, const char *text) {
    return scratch_write_bytes(name, text, strlen(text));
}

char *test_read_file(const char *path, size_t *size) {
    struct stat facts;
    FILE *file = fopen(path, "rb");
    if (!file || fstat(fileno(file), &facts) != 0)
        fail_msg("cannot read %s: %s", path, strerror(errno));
    char *data = keep((size_t)facts.st_size + 1);
    assert_int_equal(fread(data, 1, (size_t)facts.st_size, file), facts.st_size);
    assert_int_equal(fclose(file), 0);
    if (size) *size = (size_t)facts.st_size;
    return data;
}

const char *require_shared(const char *name) {
    const char *folder = getenv("KILN_TEST_SHARED");
    if (!folder || !*folder) skip_because("KILN_TEST_SHARED is not set");
    return test_format("%s/%s", folder, name);
}
