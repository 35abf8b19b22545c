/* `kiln cc` on Windows. */
#include "command.h"

#define NOT_YET \
    "`kiln cc` is not available on Windows yet. Use `kiln bind`, which makes a C function of " \
    "each kernel"

static void refuse(arena *a, char **words) {
    (void)words;
    command_fail(a, NOT_YET);
}

const command cc_command = {"cc", "builds whole .cu files in place of nvcc (not on Windows yet)",
                            "usage: kiln cc\n\n" NOT_YET ".", refuse};
