#include "compile/program/cache_key.h"

#include "base/embedded.h"
#include "os/process.h"

static void hash_number(hasher *h, uint64_t number) {
    hasher_add(h, &number, sizeof number);
}

/* Each list starts with its length, so that an item cannot pass for one of the next list. */
static void hash_texts(hasher *h, string_list texts) {
    hash_number(h, texts.count);
    EACH (text, texts)
        hasher_text(h, *text);
}

static void hash_place(hasher *h, place where) {
    hasher_text(h, where.name);
    hasher_text(h, where.path ? where.path : "");
}

static void hash_places(hasher *h, place_list places) {
    hash_number(h, places.count);
    EACH (where, places)
        hash_place(h, *where);
}

static void hash_inputs(hasher *h, const input *inputs, size_t count) {
    hash_number(h, count);
    for (size_t i = 0; i < count; i++) {
        hash_place(h, inputs[i].where);
        hash_number(h, inputs[i].content.size);
        hasher_add(h, inputs[i].content.data, inputs[i].content.size);
    }
}

digest cache_key_of(arena *a, const kiln_program *program, const input *inputs,
                    build_circumstances circumstances) {
    hasher h = hasher_start();

    /* Who builds. */
    hash_number(&h, KILN_VERSION);
    hasher_text(&h, embedded_fingerprint);
    hasher_text(&h, PROCESSOR_NAME);
    hash_number(&h, OS_IS_WINDOWS);
    hasher_text(&h, circumstances.toolkit);

    /* For what. */
    hasher_text(&h, arch_name(a, circumstances.arch));
    hash_number(&h, circumstances.is_for_gpu);
    hash_number(&h, circumstances.keeps_ptx);

    /* How. Notes quote options as they were spelled, and "-I." depends on the current folder. */
    hash_texts(&h, program->keyed_options);
    hash_texts(&h, program->notes);
    hash_number(&h, program->layouts);
    hash_places(&h, program->include_folders);
    hash_places(&h, program->first_includes);

    /* What. */
    hash_number(&h, program->scope);
    hash_texts(&h, program->wanted);
    hash_inputs(&h, program->headers.items, program->headers.count);
    hash_inputs(&h, inputs, program->units.count);
    return hasher_finish(&h);
}
