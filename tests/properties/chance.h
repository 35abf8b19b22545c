/* Random choices that are the same in every run, unless KILN_TEST_SEED gives another seed. */
#ifndef KILN_TESTS_CHANCE_H
#define KILN_TESTS_CHANCE_H

#include "support.h"

/* A cmocka setup function, so that no test's choices depend on those before it. */
int chance_start(void **state);
#define SEEDED_TEST(test) cmocka_unit_test_setup(test, chance_start)

uint64_t any_word(void);
size_t any_below(size_t end);

/* Up to 2 to the power of `bits`, with each order of magnitude as likely as the next. */
size_t any_size(unsigned bits);

/* The caller frees them. */
void *any_bytes(size_t count);

#endif
