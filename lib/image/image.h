/* An image is a bundle's bytes, and a view of them that is made by reading them. */
#ifndef KILN_IMAGE_IMAGE_H
#define KILN_IMAGE_IMAGE_H

#include "base/text.h"
#include "image/bundle.h"

#include <stdatomic.h>

enum { IMAGE_BYTE_LIMIT = 1 << 30 };

typedef struct file_lists {
    string_list paths, names;
} file_lists;

struct kiln_image {
    atomic_size_t references;
    arena memory;
    kiln_image_info info;
    const kiln_program *sources; /* That builds more of the same; NULL if there is none. */
};

/* A new image with its own copy of `bundle`. */
kiln_status image_create(span bundle, const char *origin, kiln_image **image);

/* Gives an image that is not yet shared copies of the paths and names of its build's files. */
kiln_status image_set_files(kiln_image *image, file_lists files);
kiln_image *image_retain(const kiln_image *image);

/* Looks a variable up as kiln_target_kernel() does a kernel. */
kiln_status target_variable(const kiln_target *target, const char *name,
                            const kiln_variable_info **variable);

#endif
