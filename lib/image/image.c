#include "image/image.h"

#include "os/file.h"

#include <stdlib.h>

struct creation {
    kiln_image *image;
    span bundle;
    const char *origin;
};

static void fill(arena *a, void *context) {
    struct creation *c = context;
    span own = {arena_copy(a, c->bundle.data, c->bundle.size), c->bundle.size};
    bundle_read(a, own, c->origin, &c->image->info);
}

kiln_status image_create(span bundle, const char *origin, kiln_image **image) {
    struct creation c = {calloc(1, sizeof(kiln_image)), bundle, origin};
    if (!c.image) return fail_out_of_memory();
    c.image->references = 1;

    kiln_status status = arena_run(&c.image->memory, fill, &c);
    if (status == KILN_OK)
        *image = c.image;
    else
        kiln_image_destroy(c.image);
    return status;
}

static const char *const *copy_texts(arena *a, string_list texts) {
    string_list copies = {0};
    EACH (text, texts)
        PUSH(a, copies, text_copy(a, *text));
    return copies.items;
}

struct origins {
    kiln_image_info *info;
    file_lists files;
};

static void copy_files(arena *a, void *context) {
    struct origins *o = context;
    o->info->files = copy_texts(a, o->files.paths);
    o->info->file_names = copy_texts(a, o->files.names);
    o->info->file_count = o->files.paths.count;
}

kiln_status image_set_files(kiln_image *image, file_lists files) {
    return arena_run(&image->memory, copy_files, &(struct origins){&image->info, files});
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
    return image_create((span){bundle, size}, "the bundle", image);
}

struct transfer {
    const char *path;
    const kiln_image *saved;
    kiln_image **opened;
};

static void open_file(arena *a, void *context) {
    struct transfer *t = context;
    span bundle = file_require(a, t->path, IMAGE_BYTE_LIMIT);
    arena_check(a, image_create(bundle, t->path, t->opened));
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
