/* What a program makes of a relative path. */
#include "compile/program/program.h"
#include "support.h"

#include <unistd.h>

static void one_name_in_two_folders_is_two_units(void **state) {
    (void)state;
    kiln_program *program;
    assert_ok(kiln_program_create(&program));
    const char *folders[] = {"/", scratch_path(""), "/"};
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        assert_int_equal(chdir(folders[i]), 0);
        assert_ok(kiln_program_add_file(program, "k.cu"));
    }
    assert_int_equal(program->units.count, 2);
    kiln_program_destroy(program);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(one_name_in_two_folders_is_two_units)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
