#include "runtime.h"

#include "os/file.h"

static const char *if_there(arena *a, const char *folder, const char *name) {
    const char *path = path_join(a, folder, name);
    return file_is_there(a, path) ? path : NULL;
}

runtime_library runtime_find(arena *a, const kiln_compiler_info *compiler) {
    runtime_library found = {0};
    if (!compiler->headers) return found;

    /* Wheels of CUDA 12 have a folder for each part. Debian has the libraries apart from the rest.
     */
    const char *root = path_folder(a, compiler->headers);
    const char *folders[] = {path_join(a, root, "lib64"), path_join(a, root, "lib"),
                             path_folder(a, compiler->nvrtc)};
    const char *shared_name = text_format(a, "libcudart.so.%u", compiler->version / 1000);
    for (size_t i = 0; i < COUNT_OF(folders) && !found.archive && !found.shared; i++) {
        found.archive = if_there(a, folders[i], "libcudart_static.a");
        found.shared = if_there(a, folders[i], shared_name);
    }
    return found;
}
