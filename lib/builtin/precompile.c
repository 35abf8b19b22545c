/* A tool of the build: `precompile OUT.c ARCH...` writes the table of precompiled.h. */
#include "base/handles.h"
#include "builtin/programs.h"
#include "os/file.h"

#include <stdio.h>

static const kiln_image_info *build(arena *a, const recipe *wanted, char **archs) {
    kiln_program *program = own_new_program(a);
    arena_check(a, recipe_describe(wanted, program));
    arena_check(a, kiln_program_add_option(program, "--no-cache"));
    for (; *archs; archs++)
        arena_check(a, kiln_program_add_option(program, text_format(a, "-arch=%s", *archs)));
    kiln_image *image;
    arena_check(a, kiln_image_build(program, NULL, &image));
    return kiln_image_get_info(own_image(a, image));
}

static void write_table(arena *a, void *context) {
    char **args = context;
    buffer text = {0}, entries = {0};
    buffer_text(a, &text, "#include \"builtin/precompiled.h\"\n");
    for (unsigned i = 0; i < USUAL_RECIPES; i++) {
        recipe wanted = usual_recipe(i);
        const kiln_image_info *image = build(a, &wanted, args + 1);
        buffer_format(a, &text, "static const unsigned char bundle_%u[] = {", i);
        for (size_t at = 0; at < image->bundle_size; at++)
            buffer_format(a, &text, "%s%u,", at % 32 ? "" : "\n",
                          ((const unsigned char *)image->bundle)[at]);
        buffer_text(a, &text, "};\n");
        buffer_format(a, &entries, "{\"%s\", bundle_%u, sizeof bundle_%u},\n", wanted.kernel, i, i);
    }
    buffer_format(a, &text, "const precompiled_bundle precompiled_bundles[] = {\n%s{0}};\n",
                  buffer_string(&entries));
    file_save(a, args[0], (span){text.items, text.count});
}

int main(int count, char **args) {
    if (count < 3) {
        fputs("usage: precompile OUT.c ARCH...\n", stderr);
        return 2;
    }
    if (arena_scoped(write_table, args + 1) == KILN_OK) return 0;
    fprintf(stderr, "cannot precompile the ready-made kernels: %s\n", kiln_last_error());
    return 1;
}
