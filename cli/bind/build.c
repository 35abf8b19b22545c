#include "build.h"

#include "embed/trial.h"

static bool builds_for(arena *a, embedding *sources, const char *arch) {
    const kiln_image_info *unused;
    return embedded_try(a, sources, text_format(a, "-w -arch=%s", arch), &unused) == KILN_OK;
}

/* NULL if there is none. Most failures are errors in the code, so the widest choices come first. */
static const char *oldest_arch_that_builds(arena *a, embedding *sources) {
    if (!builds_for(a, sources, "sm_90a"))
        return builds_for(a, sources, "sm_100a") ? "sm_100a" : NULL;
    if (!builds_for(a, sources, "sm_80"))
        return builds_for(a, sources, "sm_90") ? "sm_90" : "sm_90a";

    /* With -Werror, a warning may be all that stopped it. */
    return builds_for(a, sources, "sm_75") ? NULL : "sm_80";
}

bound_build bind_build(arena *a, const request *wanted) {
    bound_build b = {.on_disk = build_from_disk(a, wanted, "--list-files --all-headers -w")};
    b.sources = embedding_of(a, b.on_disk, wanted->words, wanted->kernels, "--layouts");

    /* Only text is embedded. With an object among the inputs, the program gets just a bundle. */
    if (b.sources.binary) {
        if (!wanted->names_arch)
            command_misuse(a, "%s is compiled already, so it can be embedded only with --arch",
                           b.sources.binary);
        b.image = build_from_disk(a, wanted, "--layouts");
        b.on_disk = b.image;
        return b;
    }

    if (embedded_try(a, &b.sources, "", &b.image) == KILN_OK) {
        EACH (note, b.sources.notes)
            command_say(KILN_LOG_WARNING, "%s", *note);
        return b;
    }

    const char *arch = wanted->names_arch ? NULL : oldest_arch_that_builds(a, &b.sources);
    if (arch)
        command_fail(a, "this code does not build for sm_75, the default. Add --arch %s", arch);

    /* The code is wrong, and a build from disk says where. Or else the list lacks a header, as for
     * "#include NAME" under an #if that only NVRTC can decide, and that build finds it. */
    b.on_disk = build_from_disk(a, wanted, "--layouts --all-headers");
    b.sources = embedding_of(a, b.on_disk, wanted->words, wanted->kernels, "--layouts");
    kiln_program *program = embedded_program(a, &b.sources);
    command_check(a, kiln_program_add_option(program, "-w"));
    b.image = kiln_image_get_info(request_image(a, wanted, program, NULL));
    return b;
}
