/* Gives a target each file of a folder, without libFuzzer. */
#include "harness.h"

#include "os/file.h"

#include <stdio.h>

static void replay(arena *a, void *folder) {
    enum { LARGEST = 1 << 24 };
    string_list paths = path_glob(a, path_join(a, folder, "*"));
    EXPECT(paths.count > 0);
    EACH (path, paths) {
        (void)fprintf(stderr, "%s\n", *path);
        span input = file_require(a, *path, LARGEST);
        LLVMFuzzerTestOneInput((const uint8_t *)input.data, input.size);
    }
}

int main(int count, char **words) {
    EXPECT(count == 2);
    return arena_scoped(replay, words[1]) != KILN_OK;
}
