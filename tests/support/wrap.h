/* For programs that are linked with --wrap=NAME. */
#ifndef KILN_TESTS_WRAP_H
#define KILN_TESTS_WRAP_H

/* Defines the function that is called in place of `name`, which is then REAL(name). */
/* NOLINTBEGIN(bugprone-macro-parentheses) */
#define REAL(name) __real_##name
#define WRAP(result, name, parameters) \
    result __real_##name parameters; \
    result __wrap_##name parameters; \
    result __wrap_##name parameters
/* NOLINTEND(bugprone-macro-parentheses) */

#endif
