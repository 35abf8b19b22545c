#include "builtin/programs.h"

#include "base/embedded.h"
#include "base/error.h"

#include <stdio.h>

const recipe doubling_recipe = {"doubling.cu", "double_i32"};
const recipe addition_recipe = {"addition.cu", "add_f32"};
const recipe messages_recipe = {"messages.cu", "hash_messages"};

recipe nonces_recipe(unsigned block_threads) {
    recipe made = {.unit = "nonces.cu"};
    (void)snprintf(made.kernel, sizeof made.kernel, "make_nonces<%u>", block_threads);
    return made;
}

recipe usual_recipe(unsigned index) {
    const recipe usual[USUAL_RECIPES] = {doubling_recipe,    addition_recipe,
                                         messages_recipe,    nonces_recipe(128),
                                         nonces_recipe(256), nonces_recipe(DEFAULT_NONCE_BLOCK)};
    return usual[index];
}

kiln_status recipe_describe(const recipe *wanted, kiln_program *program) {
    static const char *const headers[] = {"elements.h", "nonce_window.cuh", "nonces.h", "shabal.h"};
    for (size_t i = 0; i < COUNT_OF(headers); i++)
        TRY(kiln_program_add_header(program, headers[i], embedded_text(headers[i])));
    TRY(kiln_program_add_source(program, wanted->unit, embedded_text(wanted->unit)));
    return kiln_program_add_kernel(program, wanted->kernel);
}
