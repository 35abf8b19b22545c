/* What the C tests share. Include this in place of cmocka.h, and link kiln_dep or core_dep. */
#ifndef KILN_TESTS_SUPPORT_H
#define KILN_TESTS_SUPPORT_H

#include <kiln/kiln.h>

#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>

/* The library has a fail() of its own, so tests fail with fail_msg(). */
#pragma push_macro("fail")
#undef fail
#include <cmocka.h>
#undef fail
#pragma pop_macro("fail")

/* Unlike cmocka's, these tell the compiler and the analyser that the test ends here. */
_Noreturn void test_fail_at(const char *file, int line, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
_Noreturn void skip_because(const char *reason);
#undef fail_msg
#define fail_msg(...) test_fail_at(__FILE__, __LINE__, __VA_ARGS__)
#undef assert_non_null
#define assert_non_null(pointer) ((pointer) ? (void)0 : fail_msg("%s is NULL", #pointer))

/* Shows Kiln's message if the call fails. */
#define assert_ok(call) \
    __extension__({ \
        kiln_status outcome_ = (call); \
        if (outcome_ != KILN_OK) \
            fail_msg("%s gave %s: %s", #call, kiln_status_name(outcome_), kiln_last_error()); \
    })

/* The call fails with `status`, and its message holds each of the texts that follow. */
#define assert_fails(call, status, ...) \
    check_failure(call, status, (const char *const[]){__VA_ARGS__, NULL}, __FILE__, __LINE__)
void check_failure(kiln_status got, kiln_status wanted, const char *const *parts, const char *file,
                   int line);

#define assert_contains(text, ...) \
    check_parts(text, (const char *const[]){__VA_ARGS__, NULL}, __FILE__, __LINE__)
void check_parts(const char *text, const char *const *parts, const char *file, int line);

/* Gives cuda:0. Without a GPU it skips the test, or fails it when KILN_TEST_GPU=1. */
kiln_device *require_gpu(void);

/* The texts below last until the program ends, when the scratch folder is removed. Call these from
 * one thread only. */

const char *test_format(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* The absolute path of `name` in this program's scratch folder; "" gives the folder itself. */
const char *scratch_path(const char *name);

/* Writes a file there, with any folders that its name needs, and gives its path. */
const char *scratch_write(const char *name, const char *text);
const char *scratch_write_bytes(const char *name, const void *data, size_t size);

/* A whole file, with a NUL after it. `size` may be NULL. */
char *test_read_file(const char *path, size_t *size);

/* The path of `name` in the folder that KILN_TEST_SHARED names. Skips the test if it is absent. */
const char *require_shared(const char *name);

#endif
