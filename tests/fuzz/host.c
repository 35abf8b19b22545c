/* Preprocessed host code, then a NUL and the assembly that a host compiler might make of it. */
#include "harness.h"

#include "cli/cc/entries.h"

static size_t line_count(const char *text) {
    size_t count = 0;
    for (; *text; text++)
        count += *text == '\n';
    return count;
}

void fuzz(arena *a, span bytes) {
    bool is_relocatable = bytes.size % 2;
    const char *source = take_text(a, &bytes);
    assembly code = assembly_read(a, take_text(a, &bytes));

    string_list toolkit = {0};
    PUSH(a, toolkit, "cuda/");
    host_half half = host_half_of(host_text_read(a, text_copy(a, source), toolkit), is_relocatable);

    /* Only a raw string that an edit repeats may add a line. */
    size_t lines = line_count(host_text_edited(half.text).data);
    EXPECT(lines == line_count(source) || (strchr(source, '"') && lines > line_count(source)));

    entry_list entries = entries_of(&half, &code, is_relocatable);
    EACH (e, entries)
        EXPECT(e->name && e->where && (e->symbol || e->slot));
    buffer edited = assembly_edited(&code);
    EXPECT(line_count(buffer_string(&edited)) <= line_count(code.text) + 1);
}
