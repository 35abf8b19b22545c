#include "compile/rewrite/prelude.h"

#include "compile/preprocess/host_headers.h"
#include "os/file.h"

/* The toolkit may paste these together, or test them in the headers that NVRTC has built in. */
#define TOOLKIT_SPELLINGS "_* CU* NV* CCCL* LIBCU* THRUST* NDEBUG"

/* ---- The macros that matter ---- */

enum { LONGEST_NAME = 255 };

typedef struct macro_sieve {
    const flat_source *source;
    bool *matters;         /* By symbol. */
    uint32_t lengths[128]; /* By first letter, a bit for each length of the names in question. */
} macro_sieve;

static uint32_t *lengths_of(macro_sieve *sieve, const char *name) {
    return &sieve->lengths[*name & 127];
}

static void note_words(macro_sieve *sieve, const char *text) {
    for (const char *c = text; *c;) {
        size_t length = word_length(c);
        if (length && length <= LONGEST_NAME && *lengths_of(sieve, c) >> length % 32 & 1) {
            char word[LONGEST_NAME + 1] = {0};
            const symbol *known = map_get(&sieve->source->symbols, memcpy(word, c, length));
            if (known) sieve->matters[known->number] = true;
        }
        c += MAX(length, 1);
    }
}

/* A macro that matters may stand for others. Returns whether one of those is new. */
static bool note_definitions(macro_sieve *sieve, size_t count) {
    bool has_grown = false;
    for (size_t i = 0; i < count; i++) {
        macro_change change = sieve->source->macro_changes.items[i];
        if (!change.definition || !sieve->matters[change.name->number]) continue;

        token_range body = change.definition->body;
        for (const token *t = body.begin; t != body.end; t++) {
            has_grown |= !sieve->matters[t->symbol->number];
            sieve->matters[t->symbol->number] = true;

            /* Pasting can make any name. */
            if (is(t, "##")) memset(sieve->matters, true, sieve->source->symbols.count);
        }
    }
    return has_grown;
}

static const char *toolkit_text(arena *a, const char *path) {
    span content = {"", 0};
    file_found(a, file_load(a, path, SOURCE_BYTE_LIMIT, &content), path);
    return content.data;
}

/* Which of the first `count` changes the toolkit's headers could notice, by symbol. */
static const bool *macros_that_matter(arena *a, const flat_source *source, size_t count) {
    macro_sieve sieve = {source, NEW_ARRAY(a, bool, source->symbols.count), {0}};
    bool has_doubt = false;
    for (size_t i = 0; i < count; i++) {
        const symbol *name = source->macro_changes.items[i].name;
        size_t length = strlen(name->text);
        sieve.matters[name->number] =
            text_among(name->text, TOOLKIT_SPELLINGS) || length > LONGEST_NAME;
        if (sieve.matters[name->number]) continue;
        *lengths_of(&sieve, name->text) |= 1U << length % 32;
        has_doubt = true;
    }
    if (!has_doubt) return sieve.matters;

    const map *files = &source->search.toolkit_files;
    for (size_t i = 0; i < files->capacity; i++) {
        const source_file *file = files->entries[i].value;
        if (file && file->text) note_words(&sieve, file->text);
    }
    const map *unread = &source->replayed_files;
    for (size_t i = 0; i < unread->capacity; i++)
        if (unread->entries[i].key) note_words(&sieve, toolkit_text(a, unread->entries[i].key));
    while (note_definitions(&sieve, count))
        continue;
    return sieve.matters;
}

/* ---- The text ---- */

static bool is_needed(const char *header, string_list words) {
    if (!header_is_on_demand(header)) return true;
    EACH (word, words)
        if (header_serves(header, *word)) return true;
    return false;
}

static void apply_change(arena *a, buffer *to, macro_change change) {
    buffer_format(a, to, "#undef %s\n", change.name->text);
    if (!change.definition) return;
    buffer_format(a, to, "#define %s\n", spelling_of(a, change.definition->definition));

    /* NVRTC has defined its assert before it sees this. */
    if (text_equal(change.name->text, "NDEBUG"))
        buffer_text(a, to, "#undef assert\n#define assert(...) (static_cast<void>(0))\n");
}

size_t prelude_write(arena *a, buffer *to, const flat_source *source, string_list words,
                     string_list further_headers) {
    LIST(toolkit_include) needed = {0};
    EACH (include, source->toolkit_includes)
        if (is_needed(include->name, words)) PUSH(a, needed, *include);
    size_t change_count = needed.count ? needed.items[needed.count - 1].changes_before : 0;
    const bool *matters = macros_that_matter(a, source, change_count);

    /* With -default-device, this lets the declarations of host functions stand. */
    buffer_text(a, to, "#undef __host__\n#define __host__\n");

    if (source->search.reads_libraries)
        buffer_text(a, to, "#include <" STAND_IN_FOLDER "libraries.h>\n");

    /* Each header sees the project's macros as they were where it was included. */
    size_t applied = 0;
    EACH (include, needed) {
        for (; applied < include->changes_before; applied++) {
            macro_change change = source->macro_changes.items[applied];
            if (matters[change.name->number]) apply_change(a, to, change);
        }
        buffer_format(a, to, "#include <%s>\n", include->spelling);
    }

    /* A precompiled header ends at the first token. */
    if (needed.count) buffer_text(a, to, "namespace std {}\n");
    size_t size = needed.count ? to->count : 0;

    /* The unit's own tokens are expanded already, so the macros go again. */
    for (size_t i = 0; needed.count && i < source->macro_changes.count; i++) {
        macro_change change = source->macro_changes.items[i];
        if (i < applied || !change.definition)
            buffer_format(a, to, "#undef %s\n", change.name->text);
    }
    EACH (header, further_headers)
        buffer_format(a, to, "#include <%s>\n", *header);
    return size;
}
