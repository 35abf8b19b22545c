/* The bytes of an image, as the cache, a .kiln file and `kiln bind` keep them. */
#ifndef KILN_IMAGE_BUNDLE_H
#define KILN_IMAGE_BUNDLE_H

#include "base/text.h"

enum { PARAMETER_BYTE_LIMIT = 32764, TYPE_DEPTH_LIMIT = 32 };

/* The bundle that holds `info`'s log and targets. */
span bundle_write(arena *a, const kiln_image_info *info);

/* Fills `info` with pointers into `bundle`, which is aligned to 8. */
void bundle_read(arena *a, span bundle, const char *origin, kiln_image_info *info);

#endif
