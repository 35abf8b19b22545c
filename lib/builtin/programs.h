/* The programs behind the ready-made kernels: one kernel each. */
#ifndef KILN_BUILTIN_PROGRAMS_H
#define KILN_BUILTIN_PROGRAMS_H

#include <kiln/kiln.h>

typedef struct recipe {
    const char *unit; /* In kernels/. */
    char kernel[32];
} recipe;

enum { DEFAULT_NONCE_BLOCK = 512 };

extern const recipe doubling_recipe, addition_recipe, messages_recipe;
recipe nonces_recipe(unsigned block_threads);

/* The recipes that are worth building ahead of time. */
enum { USUAL_RECIPES = 6 };
recipe usual_recipe(unsigned index);

/* Fills an empty program. */
kiln_status recipe_describe(const recipe *wanted, kiln_program *program);

#endif
