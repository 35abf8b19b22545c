#include "image/image.h"

#include "os/file.h"

#include <stdlib.h>

struct creation {
    kiln_image *image;
    span bundle;
    const char *origin;
    file_lists files;
};

static const char *const *copy_texts(arena *a, string_list texts) {
    string_list copies = {0};
    EACH (text, texts)
        PUSH(a, copies, text_copy(a, *text));
    return copies.items;
}

static void fill(arena *a, void *context) {
    struct creation *c = context;
    kiln_image_info *info = &c->image->info;
    span own = {arena_copy(a, c->bundle.data, c->bundle.size), c->bundle.size};
    bundle_read(a, own, c->origin, info);
    info->file_count = c->files.paths.count;
    info->files = copy_texts(a, c->files.paths);
    info->file_names = copy_texts(a, c->files.names);
}

kiln_status image_create(span bundle, const char *origin, file_lists files, kiln_image **image) {
    struct creation c = {calloc(1, sizeof(kiln_image)), bundle, origin, files};
    if (!c.image) return fail(KILN_ERROR_NO_MEMORY, "the host is out of memory");
    c.image->references = 1;
    kiln_status status = arena_run(&c.image->memory, fill, &c);
    if (status == KILN_OK)
        *image = c.image;
    else
        kiln_image_destroy(c.image);
    return status;
}

kiln_image *image_retain(const kiln_image *image) {
    kiln_image *shared = (kiln_image *)image;
    shared->references++;
    return shared;
}

void kiln_image_destroy(kiln_image *image) {
    if (!image || --image->references) return;
    arena_release(&image->memory);
    free(image);
}

const kiln_image_info *kiln_image_get_info(const kiln_image *image) {
    return image ? &image->info : NULL;
}

kiln_status kiln_image_from_memory(const void *bundle, size_t size, kiln_image **image) {
    REQUIRE_RESULT(image);
    REQUIRE(bundle);
    if (size > IMAGE_BYTE_LIMIT)
        return fail(KILN_ERROR_LIMIT, "a bundle of %zu bytes is past the limit of 1 GiB", size);
    return image_create((span){bundle, size}, "the bundle", (file_lists){0}, image);
}

struct transfer {
    const char *path;
    const kiln_image *saved;
    kiln_image **opened;
};

static void open_file(arena *a, void *context) {
    struct transfer *t = context;
    span bundle = file_require(a, t->path, IMAGE_BYTE_LIMIT);
    arena_check(a, image_create(bundle, t->path, (file_lists){0}, t->opened));
}

kiln_status kiln_image_open(const char *path, kiln_image **image) {
    REQUIRE_RESULT(image);
    REQUIRE(path);
    return arena_scoped(open_file, &(struct transfer){.path = path, .opened = image});
}

static void save_file(arena *a, void *context) {
    struct transfer *t = context;
    file_save(a, t->path, (span){t->saved->info.bundle, t->saved->info.bundle_size});
}

kiln_status kiln_image_save(const kiln_image *image, const char *path) {
    REQUIRE(image);
    REQUIRE(path);
    return arena_scoped(save_file, &(struct transfer){.path = path, .saved = image});
}
