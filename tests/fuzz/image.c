/* Bundles. The input is tried as it is, and again with its size and checksum put right. */
#include "harness.h"

#include "base/digest.h"
#include "base/handles.h"
#include "image/arch.h"
#include "image/image.h"

static void load(arena *a, span bundle) {
    kiln_image *image;
    kiln_status status = kiln_image_from_memory(bundle.data, bundle.size, &image);
    EXPECT(status == KILN_OK || (status == KILN_ERROR_FORMAT && !image));
    if (status != KILN_OK) return;
    const kiln_image_info *info = kiln_image_get_info(own_image(a, image));
    for (unsigned gpu = 50; gpu <= 120; gpu += 10) {
        const kiln_target *best = arch_best_target(info, gpu);
        EXPECT(!best || arch_parse(best->arch).number <= gpu);
    }
    inspect_saved(a, info);
}

void fuzz(arena *a, span input) {
    enum { WORD = 8, SIZE_AT = 16 };
    load(a, input);
    uint64_t size = input.size - input.size % WORD;
    if (size < SIZE_AT + WORD + sizeof(digest)) return;
    char *sealed = arena_copy(a, input.data, size);
    memcpy(sealed + SIZE_AT, &size, WORD);
    digest sum = digest_of(sealed, size - sizeof sum);
    memcpy(sealed + size - sizeof sum, &sum, sizeof sum);
    load(a, (span){sealed, size});
}
