/* A file that Windows deletes with its last handle cannot be opened by another library's fopen().
 */
#include "os/scratch.h"

const char *scratch_file_path(arena *a, uint64_t bytes) {
    (void)a, (void)bytes;
    return NULL;
}

const char *path_of_open_file(arena *a, int file) {
    (void)a, (void)file;
    return "";
}
