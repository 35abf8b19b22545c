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

static kiln_status describe(kiln_program *program, const recipe *wanted) {
    static const char *const headers[] = {"elements.h", "nonce_window.cuh", "nonces.h", "shabal.h"};
    for (size_t i = 0; i < COUNT_OF(headers); i++)
        TRY(kiln_program_add_header(program, headers[i], embedded_text(headers[i])));
    TRY(kiln_program_add_source(program, wanted->unit, embedded_text(wanted->unit)));
    return kiln_program_instantiate(program, wanted->kernel);
}

kiln_status recipe_program(const recipe *wanted, kiln_program **program) {
    TRY(kiln_program_create(program));
    kiln_status status = describe(*program, wanted);
    if (status != KILN_OK) {
        kiln_program_destroy(*program);
        *program = NULL;
    }
    return status;
}
